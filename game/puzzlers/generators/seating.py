"""Who sat where at dinner, from clues of which none can be spared."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from itertools import accumulate, chain, permutations, product
from operator import and_
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Figure, PicturedChoice, Words
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import listed, sentences
from game.i18n.messages import msg, tr
from game.puzzlers.drawing import (
    INK,
    Mark,
    animal_sprite,
    medallion,
    name_card,
    name_card_width,
    parlour_sprite,
    spread,
)
from game.puzzlers.generators.mistakes import decoys_from
from game.puzzlers.generators.things import ANIMALS, animal_name, in_order

DINERS = {Level.CHILD: 3, Level.FAMILY: 4, Level.EXPERT: 5}
TABLE_MIDDLE, TABLE_TOP = 256, 296
LONGEST_LINE = 32
"""Of a note, in characters."""


class ClueKind(NamedTuple):
    """`holds` is given the chairs of the first and second diners named, and the number of the last chair."""

    message: str
    diners_named: int
    levels: tuple[Level, ...]
    holds: Callable[[int, int, int], bool]


class Clue(NamedTuple):
    """`seatings` has a bit for each order of the diners, set if the clue allows it."""

    kind: ClueKind
    diner: str
    other: str
    seatings: int

    def worded(self) -> str:
        return tr(self.kind.message, name=animal_name(self.diner), other=animal_name(self.other))


_EASY, _HARD = (Level.CHILD, Level.FAMILY), (Level.FAMILY, Level.EXPERT)
CLUE_KINDS = (
    # Translators: the butler's notes on where animals sit, in a row of numbered chairs.
    ClueKind(msg("{name} is next to {other}."), 2, tuple(Level), lambda a, b, _: abs(a - b) == 1),
    ClueKind(msg("{name} is not next to {other}."), 2, tuple(Level), lambda a, b, _: abs(a - b) > 1),
    ClueKind(msg("{name} is at one end."), 1, tuple(Level), lambda a, _, last: a in (0, last)),
    ClueKind(msg("{name} is not in chair 1."), 1, _EASY, lambda a, _, __: a != 0),
    ClueKind(msg("{name} is not in the last chair."), 1, _EASY, lambda a, _, last: a != last),
    ClueKind(msg("{name} is in chair 1."), 1, (Level.CHILD,), lambda a, _, __: a == 0),
    ClueKind(msg("{name} is in the last chair."), 1, (Level.CHILD,), lambda a, _, last: a == last),
    ClueKind(msg("{name} is just left of {other}."), 2, (Level.FAMILY,), lambda a, b, _: a + 1 == b),
    ClueKind(msg("{name} is at neither end."), 1, _HARD, lambda a, _, last: 0 < a < last),
    ClueKind(msg("{name} is further left than {other}."), 2, _HARD, lambda a, b, _: a < b),
    ClueKind(msg("{name} is two chairs from {other}."), 2, (Level.EXPERT,), lambda a, b, _: abs(a - b) == 2),
    ClueKind(msg("{name} is in an odd chair."), 1, (Level.EXPERT,), lambda a, _, __: a % 2 == 0),
)


def make(level: Level, chance: Chance) -> Puzzler:
    seated = chance.shuffled(ANIMALS)[: DINERS[level]]
    clues = _fewest(chance.shuffled(_true_clues(seated, level)), len(seated))
    chair = max(chance.shuffled(range(len(seated))), key=lambda chair: _needed(clues, chair, len(seated)))
    others = chance.shuffled(place for place in range(len(seated)) if place != chair)
    opener = min(clues, key=lambda clue: clue.seatings.bit_count())
    names = [animal_name(diner) for diner in seated]
    # Giving away every other chair would leave nothing to solve.
    places = [
        tr("{name} is in chair {chair}.", name=names[place], chair=place + 1)
        for place in others[: min(2, len(seated) - 2)]
    ]
    # One chair of five could be guessed by the time the Steals had gone round.
    whole_table = level is Level.EXPERT
    asked = range(len(seated)) if whole_table else [chair]
    answers = in_order(names) if whole_table else (names[chair],)
    if whole_table:
        task = tr("Name all five in order, from chair 1.")
    else:
        task = tr("Who goes in chair {chair}?", chair=chair + 1)
    return Puzzler(
        title=tr("Places, Please"),
        kind="logic",
        level=level,
        question="\n".join((tr("The diners are waiting to sit. All the butler’s notes are true."), task)),
        spoken=sentences(_told(seated, clues), task),
        answers=answers,
        decoys=decoys_from(_near_misses(names, clues), answers) if whole_table else (),
        hints=(
            tr(
                "Start with note {note} from the top, and try each way it fits.", note=clues.index(opener) + 1
            ),
            *places,
        ),
        explanation=tr(
            "Only one order fits every note. From chair 1 it runs {names}. Soup is served.",
            names=listed(names),
        ),
        choices=() if whole_table else tuple(map(animal_name, sorted(seated))),
        figure=_figure(seated, clues, asked, solved=False),
        answer_figure=_figure(seated, clues, asked, solved=True),
    )


def _told(seated: Sequence[str], clues: Sequence[Clue]) -> str:
    return sentences(
        tr(
            "{names} are waiting to sit in a row of chairs, numbered 1 to {last} from the left. "
            "All the butler’s notes are true.",
            names=listed(map(animal_name, sorted(seated))),
            last=len(seated),
        ),
        *(tr("Note {number}: {note}", number=at, note=clue.worded()) for at, clue in enumerate(clues, 1)),
    )


@cache
def _seatings_with(diners: int) -> list[list[int]]:
    """For each diner and chair, the seatings that put the one in the other. Bit 0 is the true seating."""
    seatings_with = [[0] * diners for _ in range(diners)]
    for bit, chairs in enumerate(permutations(range(diners))):
        for diner, chair in enumerate(chairs):
            seatings_with[diner][chair] |= 1 << bit
    return seatings_with


def _true_clues(seated: Sequence[str], level: Level) -> Iterator[Clue]:
    seatings_with, last = _seatings_with(len(seated)), len(seated) - 1
    for kind in CLUE_KINDS:
        if level in kind.levels:
            pairs = product(range(len(seated)), repeat=2)
            fits = [
                (a, b) for a, b in pairs if (a != b) == (kind.diners_named == 2) and kind.holds(a, b, last)
            ]
            for first, second in fits:
                seatings = sum(seatings_with[first][a] & seatings_with[second][b] for a, b in fits)
                yield Clue(kind, seated[first], seated[second], seatings)


def _allowed(clues: Sequence[Clue], diners: int) -> int:
    return reduce(and_, (clue.seatings for clue in clues), sum(_seatings_with(diners)[0]))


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
    wrong = ~_seatings_with(diners)[chair][chair]
    return sum(bool(_allowed([c for c in clues if c is not clue], diners) & wrong) for clue in clues)


def _near_misses(names: Sequence[str], clues: Sequence[Clue]) -> Iterator[str]:
    """The seatings that overlook just one note. Since no note can be spared, each note has some."""
    for bit, chairs in enumerate(permutations(range(len(names)))):
        if sum(not clue.seatings >> bit & 1 for clue in clues) == 1:
            yield listed(names[chairs.index(chair)] for chair in range(len(names)))


def _name_cards(diners: Sequence[str], places: Sequence[float], lift: float) -> list[Mark]:
    """If the names are too long to stand in one row, every other one is lifted."""
    names = list(map(animal_name, diners))
    crowded = max(map(name_card_width, names)) > max(96, places[1] - places[0])
    cards = (name_card(name, places[at], 138 - lift * crowded * (at % 2)) for at, name in enumerate(names))
    return list(chain(*cards))


def _notes(notes: Sequence[str], size: float) -> Iterator[Words]:
    """Down the middle of the paper. A long one has room for two lines."""
    needs = [60 if len(note) > LONGEST_LINE else 38 for note in notes]
    gap = min(34, max(0, 300 - sum(needs)) / len(notes))
    shrink = min(1, 350 / sum(needs))
    heights = [min(72, need + gap) * shrink for need in needs]
    for note, height, foot in zip(notes, heights, accumulate(heights), strict=True):
        yield Words(note, 728, 190 + foot - (sum(heights) + height) / 2, 416, height - 1, size, INK)


def _figure(seated: Sequence[str], clues: Sequence[Clue], asked: Sequence[int], *, solved: bool) -> Figure:
    places = spread(len(seated), TABLE_MIDDLE, 476 / len(seated))
    marks: list[Mark] = [parlour_sprite("chair", x, TABLE_TOP - 56, 88, 120) for x in places]
    pictured = []
    if solved:
        marks += [
            animal_sprite(diner, x, TABLE_TOP - 56, 96) for x, diner in zip(places, seated, strict=True)
        ]
        marks += _name_cards(seated, places, 40)
    else:
        # They wait in a huddle, in a fixed order, which says nothing of their chairs.
        widest = max(name_card_width(animal_name(diner)) for diner in seated)
        huddle = spread(len(seated), TABLE_MIDDLE, max(96, min(widest, 476 / len(seated))))
        for x, diner in zip(huddle, sorted(seated), strict=True):
            marks.append(animal_sprite(diner, x, 70, 88))
            # With the whole table to name, the answer is typed.
            if len(asked) == 1:
                pictured.append(PicturedChoice(animal_name(diner), x, 87, 96, 150))
        # One that was lower would seem to mark a chair.
        marks += _name_cards(sorted(seated), huddle, 112)
        for chair in asked:
            marks += medallion("?", places[chair], TABLE_TOP - 52, 62, marked=True)
    marks.append(parlour_sprite("table", TABLE_MIDDLE, TABLE_TOP + 41, 512, 86))
    for chair, x in enumerate(places):
        marks.append(parlour_sprite("dish", x, TABLE_TOP + 9, 78, 22))
        marks += medallion(str(chair + 1), x, TABLE_TOP + 48, 46, marked=chair in asked)
    marks += _notes([clue.worded() for clue in clues], 32 if len(seated) == 3 else 26)
    return Figure("parlour/dining-room.jpg", tuple(marks), pictured=tuple(pictured))
