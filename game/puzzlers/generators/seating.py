"""Who sat where at dinner, from clues of which none can be spared."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from itertools import permutations, product
from operator import and_
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Figure, PicturedChoice, Words
from game.engine.puzzler import Level, Puzzler
from game.puzzlers.generators import parlour
from game.puzzlers.generators.curios import INK
from game.puzzlers.generators.parlour import (
    Marks,
    animal,
    in_order,
    listed,
    medallion,
    name_card,
    prop,
    spread,
)

DINERS = {Level.CHILD: 3, Level.FAMILY: 4, Level.EXPERT: 5}
TABLE_MIDDLE, TABLE_TOP = 256, 296


class ClueWords(NamedTuple):
    """`holds` is given the chairs of the first and second diners named, and the number of the last chair."""

    text: str
    levels: tuple[Level, ...]
    holds: Callable[[int, int, int], bool]


class Clue(NamedTuple):
    """`seatings` has a bit for each order of the diners, set if the clue allows it."""

    text: str
    seatings: int


_EASY, _HARD = (Level.CHILD, Level.FAMILY), (Level.FAMILY, Level.EXPERT)
WORDINGS = (
    ClueWords("{0} is next to {1}.", tuple(Level), lambda a, b, _: abs(a - b) == 1),
    ClueWords("{0} is not next to {1}.", tuple(Level), lambda a, b, _: abs(a - b) > 1),
    ClueWords("{0} is at one end.", tuple(Level), lambda a, _, last: a in (0, last)),
    ClueWords("{0} is not in chair 1.", _EASY, lambda a, _, __: a != 0),
    ClueWords("{0} is not in the last chair.", _EASY, lambda a, _, last: a != last),
    ClueWords("{0} is in chair 1.", (Level.CHILD,), lambda a, _, __: a == 0),
    ClueWords("{0} is in the last chair.", (Level.CHILD,), lambda a, _, last: a == last),
    ClueWords("{0} is just left of {1}.", (Level.FAMILY,), lambda a, b, _: a + 1 == b),
    ClueWords("{0} is at neither end.", _HARD, lambda a, _, last: 0 < a < last),
    ClueWords("{0} is further left than {1}.", _HARD, lambda a, b, _: a < b),
    ClueWords("{0} is two chairs from {1}.", (Level.EXPERT,), lambda a, b, _: abs(a - b) == 2),
    ClueWords("{0} is in an odd chair.", (Level.EXPERT,), lambda a, _, __: a % 2 == 0),
)


def make(level: Level, chance: Chance) -> Puzzler:
    seated = chance.shuffled(parlour.ANIMALS)[: DINERS[level]]
    clues = _fewest(chance.shuffled(_true_clues(seated, level)), len(seated))
    chair = max(chance.shuffled(range(len(seated))), key=lambda chair: _needed(clues, chair, len(seated)))
    others = chance.shuffled(place for place in range(len(seated)) if place != chair)
    opener = min(clues, key=lambda clue: clue.seatings.bit_count())
    # Giving away every other chair would leave nothing to solve.
    places = [f"{seated[place]} is in chair {place + 1}." for place in others[: min(2, len(seated) - 2)]]
    # One chair of five could be guessed by the time the Steals had gone round.
    whole_table = level is Level.EXPERT
    asked = range(len(seated)) if whole_table else [chair]
    task = "Name all five in order, from chair 1." if whole_table else f"Who goes in chair {chair + 1}?"
    return Puzzler(
        title="Places, Please",
        kind="logic",
        level=level,
        question=f"The diners are waiting to sit. All the butler’s notes are true.\n{task}",
        answers=in_order(seated) if whole_table else (seated[chair],),
        hints=(f"Start with note {clues.index(opener) + 1} from the top, and try each way it fits.", *places),
        explanation=f"Only one order fits every note. From chair 1 it runs {listed(seated)}. Soup is served.",
        choices=() if whole_table else tuple(sorted(seated)),
        figure=_figure(seated, clues, asked, solved=False),
        answer_figure=_figure(seated, clues, asked, solved=True),
    )


@cache
def _sittings(diners: int) -> list[list[int]]:
    """For each diner and chair, the seatings that put the one in the other. Bit 0 is the true seating."""
    sittings = [[0] * diners for _ in range(diners)]
    for bit, chairs in enumerate(permutations(range(diners))):
        for diner, chair in enumerate(chairs):
            sittings[diner][chair] |= 1 << bit
    return sittings


def _true_clues(seated: Sequence[str], level: Level) -> Iterator[Clue]:
    sittings, last = _sittings(len(seated)), len(seated) - 1
    for wording in WORDINGS:
        if level in wording.levels:
            pairs = product(range(len(seated)), repeat=2)
            fits = [
                (a, b) for a, b in pairs if (a != b) == ("{1}" in wording.text) and wording.holds(a, b, last)
            ]
            for first, second in fits:
                seatings = sum(sittings[first][a] & sittings[second][b] for a, b in fits)
                yield Clue(wording.text.format(seated[first], seated[second]), seatings)


def _allowed(clues: Sequence[Clue], diners: int) -> int:
    return reduce(and_, (clue.seatings for clue in clues), sum(_sittings(diners)[0]))


def _fewest(true_clues: Sequence[Clue], diners: int) -> list[Clue]:
    """Clues that allow the true seating alone, and would not if any were dropped."""
    clues: list[Clue] = []
    while (left := _allowed(clues, diners)) != 1:
        # The first clue to rule out half will do. Weaker ones would make the list too long for the note.
        half = left.bit_count() // 2
        clues.append(min(true_clues, key=lambda clue: max(half, (clue.seatings & left).bit_count())))
    for clue in list(clues):
        rest = [other for other in clues if other is not clue]
        if _allowed(rest, diners) == 1:
            clues = rest
    return clues


def _needed(clues: Sequence[Clue], chair: int, diners: int) -> int:
    """How many of the clues one cannot do without, to tell who has this chair."""
    wrong = ~_sittings(diners)[chair][chair]
    return sum(bool(_allowed([c for c in clues if c is not clue], diners) & wrong) for clue in clues)


def _figure(seated: Sequence[str], clues: Sequence[Clue], asked: Sequence[int], *, solved: bool) -> Figure:
    places = spread(len(seated), TABLE_MIDDLE, 476 / len(seated))
    marks: Marks = [prop("chair", x, TABLE_TOP - 56, 88, 120) for x in places]
    pictured = []
    if solved:
        for x, name in zip(places, seated, strict=True):
            marks += [animal(name, x, TABLE_TOP - 56, 96), *name_card(name, x, 138)]
    else:
        # They wait in a huddle, in the order of the alphabet, which says nothing of their chairs.
        for x, name in zip(spread(len(seated), TABLE_MIDDLE, 96), sorted(seated), strict=True):
            marks += [animal(name, x, 70, 88), *name_card(name, x, 138)]
            # With the whole table to name, the answer is typed.
            if len(asked) == 1:
                pictured.append(PicturedChoice(name, x, 87, 96, 150))
        for chair in asked:
            marks += medallion("?", places[chair], TABLE_TOP - 52, 62, marked=True)
    marks.append(prop("table", TABLE_MIDDLE, TABLE_TOP + 41, 512, 86))
    for chair, x in enumerate(places):
        marks.append(prop("dish", x, TABLE_TOP + 9, 78, 22))
        marks += medallion(str(chair + 1), x, TABLE_TOP + 48, 46, marked=chair in asked)
    step = min(72, 300 / len(clues))
    for y, clue in zip(spread(len(clues), 190, step), clues, strict=True):
        marks.append(Words(clue.text, 728, y, 416, 38, 32 if len(seated) == 3 else 26, INK))
    return Figure(parlour.backdrop("dining-room"), tuple(marks), pictured=tuple(pictured))
