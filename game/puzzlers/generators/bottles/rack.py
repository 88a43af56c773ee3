"""The rack of bottles, and its picture."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import TypeAlias

from game.engine.chance import Chance
from game.engine.figure import Figure, Words
from game.engine.puzzler import Level
from game.i18n.grammar import listed, sentences
from game.i18n.messages import msg, tr
from game.puzzlers.drawing import CREAM, Mark, medallion, parlour_sprite, spread

Bottle: TypeAlias = tuple[int, int]
"""Its row from the bottom, and its place from the left."""
Rack: TypeAlias = dict[Bottle, int]

ROWS = {Level.CHILD: 3, Level.FAMILY: 4, Level.EXPERT: 5}
LARGEST_AT_THE_BOTTOM = {Level.CHILD: 7, Level.FAMILY: 12, Level.EXPERT: 12}
FLOOR = 356
RULE = msg("Add any pair side by side to get the bottle that rests on them.")


def any_bottom_row(level: Level, chance: Chance) -> list[int]:
    return chance.shuffled(range(1, LARGEST_AT_THE_BOTTOM[level] + 1))[: ROWS[level]]


def stacked(numbers: Sequence[int]) -> Rack:
    rack: Rack = {}
    for row in range(len(numbers)):
        rack |= {(row, place): number for place, number in enumerate(numbers)}
        numbers = [left + right for left, right in pairwise(numbers)]
    return rack


def trios(rack: Rack) -> list[tuple[Bottle, Bottle, Bottle]]:
    """Each bottle that rests on others, and then those."""
    return [((row, place), (row - 1, place), (row - 1, place + 1)) for row, place in rack if row]


def asking(task: str) -> str:
    return "\n".join((tr(RULE), task))


def telling(
    task: str,
    rack: Rack,
    labelled: Collection[Bottle],
    asked: Collection[Bottle] = (),
    spare: Sequence[int] = (),
) -> str:
    """The question in words, with all that `cellar` shows."""

    def label(bottle: Bottle) -> str:
        if bottle in asked:
            return tr("question mark")
        return str(rack[bottle]) if bottle in labelled else tr("blank")

    rows = range(max(rack)[0] + 1)
    return sentences(
        tr("Bottles are stacked in a triangle, with {number} in the bottom row.", number=len(rows)),
        tr(RULE),
        *(
            tr(
                msg("Next row up: {labels}.") if row else msg("Bottom row: {labels}."),
                labels=", ".join(label((row, place)) for place in range(len(rows) - row)),
            )
            for row in rows[:-1]
        ),
        tr("Top: {label}.", label=label(max(rack))),
        tr("The loose labels are {labels}.", labels=listed(map(str, spare))) if spare else "",
        task,
    )


def cellar(
    rack: Rack,
    labelled: Collection[Bottle],
    asked: Collection[Bottle] = (),
    *,
    solved: bool = False,
    spare: Sequence[int] = (),
) -> Figure:
    """The `asked` bottles have question marks until it is solved. `spare` labels wait beside the rack."""
    rows = max(rack)[0] + 1
    width = 340 / (1 + (rows - 1) * 0.866)
    marks: list[Mark] = []
    for (row, place), number in rack.items():
        x, y = spread(rows - row, 480, width)[place], FLOOR - width * (0.5 + row * 0.866)
        marks.append(parlour_sprite("bottle", x, y, width * 1.04))
        if (row, place) in asked:
            marks += medallion(str(number) if solved else "?", x, y, width * 0.8, marked=True)
        elif (row, place) in labelled:
            marks += medallion(str(number), x, y, width * 0.8)
        elif solved:
            marks.append(Words(str(number), x, y, width * 0.8, width * 0.6, width * 0.4, CREAM))
    for number, x in zip(spare, spread(len(spare), 190, 64), strict=True):
        marks += medallion(str(number), x, 42, 56)
    return Figure("parlour/cellar.jpg", tuple(marks))
