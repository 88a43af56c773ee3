"""A pyramid of bottles, each the sum of the pair beneath it, with most of the labels fallen off."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from game.engine.chance import Chance
from game.engine.figure import Figure, Words
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import msg, tr
from game.puzzlers.drawing import CREAM, Mark, medallion, parlour_sprite, spread
from game.puzzlers.generators.choosing import first_fit, near_numbers
from game.puzzlers.generators.mistakes import wrong_numbers

Bottle: TypeAlias = tuple[int, int]
"""Its row from the bottom, and its place from the left."""
Rack: TypeAlias = dict[Bottle, int]
Workings: TypeAlias = dict[Bottle, tuple[str, ...]]
"""For each bottle that can be worked out, the sums that lead to it."""

ROWS = {Level.CHILD: 3, Level.FAMILY: 4, Level.EXPERT: 5}
LARGEST_AT_THE_BOTTOM = {Level.CHILD: 7, Level.FAMILY: 12, Level.EXPERT: 12}
SUMS = {Level.CHILD: 2, Level.FAMILY: 4, Level.EXPERT: 4}
FLOOR = 356
TOUCHING = (0, -1), (0, 1), (1, -1), (1, 0), (-1, 0), (-1, 1)


class Riddle(NamedTuple):
    rack: Rack
    labelled: list[Bottle]
    asked: Bottle
    sums: tuple[str, ...]


def make(level: Level, chance: Chance) -> Puzzler:
    riddle = chance.pick(first_fit(lambda: list(_riddles(level, chance)), bool))
    answer = riddle.rack[riddle.asked]
    # Translators: it joins sums, such as “3 + 4 = 7”.
    sums = reduce(
        lambda earlier, later: tr("{earlier}, then {later}", earlier=earlier, later=later), riddle.sums
    )
    return Puzzler(
        title=tr("The Wine Rack"),
        kind="numbers",
        level=level,
        question=tr(
            "Add any pair of bottles side by side, and you get the bottle on top.\n"
            "Some labels fell off. What number is the question mark?"
        ),
        answers=(str(answer),),
        hints=_hints(level, riddle.sums),
        explanation=tr("Bottle by bottle: {sums}. Your health!", sums=sums),
        choices=near_numbers(answer, chance) if level is Level.CHILD else (),
        decoys=() if level is Level.CHILD else wrong_numbers(answer, _mistakes(riddle)),
        figure=_figure(riddle, ROWS[level], solved=False),
        answer_figure=_figure(riddle, ROWS[level], solved=True),
    )


def _rack(level: Level, chance: Chance) -> Rack:
    numbers = chance.shuffled(range(1, LARGEST_AT_THE_BOTTOM[level] + 1))[: ROWS[level]]
    rack: Rack = {}
    for row in range(ROWS[level]):
        rack |= {(row, place): number for place, number in enumerate(numbers)}
        numbers = [left + right for left, right in pairwise(numbers)]
    return rack


def _riddles(level: Level, chance: Chance) -> Iterator[Riddle]:
    """Labels a new rack just enough to fill it in, and offers each bottle that is hard enough to find."""
    rack = _rack(level, chance)
    workings = _straddle(rack, chance) if level is Level.EXPERT else {}
    for bottle in chance.shuffled(rack):
        if bottle not in workings:
            workings[bottle] = ()
            _work_out(rack, workings)
    labelled = [bottle for bottle, sums in workings.items() if not sums]
    plain: Workings = dict.fromkeys(labelled, ())
    _work_out(rack, plain)
    numbers = list(rack.values())
    for bottle, sums in workings.items():
        # Hints name other bottles' numbers, and an Expert's halve by 2.
        unnamed = numbers.count(rack[bottle]) == 1 and rack[bottle] > 2
        if unnamed and len(sums) == SUMS[level] and (bottle not in plain) == (level is Level.EXPERT):
            yield Riddle(rack, labelled, bottle, sums)


def _straddle(rack: Rack, chance: Chance) -> Workings:
    """Labels the corners of a small pyramid. The bottle between its feet counts twice in its tip."""
    row, place = tip = chance.pick([bottle for bottle in rack if bottle[0] >= 2])
    left, middle, right = ((row - 2, place + step) for step in range(3))
    halving = f"({rack[tip]} − {rack[left]} − {rack[right]}) ÷ 2 = {rack[middle]}"
    workings: Workings = {tip: (), left: (), right: (), middle: (halving,)}
    _work_out(rack, workings)
    return workings


def _work_out(rack: Rack, workings: Workings) -> None:
    """Adds every bottle that plain adding and taking away can reach."""
    trios = [((row, place), (row - 1, place), (row - 1, place + 1)) for row, place in rack if row]
    while ready := [
        (a, b, c) for a, b, c in trios if (a in workings) + (b in workings) + (c in workings) == 2
    ]:
        trio = ready[0]
        first, second = (bottle for bottle in trio if bottle in workings)
        (found,) = (bottle for bottle in trio if bottle not in workings)
        last = f"{rack[first]} {'+' if found == trio[0] else '−'} {rack[second]} = {rack[found]}"
        workings[found] = (*dict.fromkeys(workings[first] + workings[second]), last)


def _mistakes(riddle: Riddle) -> Iterator[int]:
    """Stopping at a bare bottle that touches the right one, and losing a carry."""
    row, place = riddle.asked
    answer = riddle.rack[riddle.asked]
    touching = ((row + up, place + right) for up, right in TOUCHING)
    bare = [riddle.rack[near] for near in touching if near in riddle.rack and near not in riddle.labelled]
    yield from sorted(bare, key=lambda number: abs(number - answer))[:1]
    if answer > 20:
        yield answer - 10


def _hints(level: Level, sums: Sequence[str]) -> tuple[str, ...]:
    opening = tr("Find a little triangle of bottles with just a single label gone.")
    if level is Level.EXPERT:
        opening = tr("A bottle counts double towards the bottle that is straight above it.")
    # Translators: `sum` is such as “3 + 4 = 7”.
    steps = zip((msg("Start with {sum}."), msg("Next comes {sum}.")), sums[:-1], strict=False)
    return opening, *(tr(message, sum=working) for message, working in steps)


def _figure(riddle: Riddle, rows: int, *, solved: bool) -> Figure:
    width = 340 / (1 + (rows - 1) * 0.866)
    marks: list[Mark] = []
    for (row, place), number in riddle.rack.items():
        x, y = spread(rows - row, 480, width)[place], FLOOR - width * (0.5 + row * 0.866)
        marks.append(parlour_sprite("bottle", x, y, width * 1.04))
        if (row, place) == riddle.asked:
            marks += medallion(str(number) if solved else "?", x, y, width * 0.8, marked=True)
        elif (row, place) in riddle.labelled:
            marks += medallion(str(number), x, y, width * 0.8)
        elif solved:
            marks.append(Words(str(number), x, y, width * 0.8, width * 0.6, width * 0.4, CREAM))
    return Figure("parlour/cellar.jpg", tuple(marks))
