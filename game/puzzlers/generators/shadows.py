"""A cabinet of curios in a pattern, with one shelf lost in shadow: which of four belongs there?"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Figure, PicturedChoice
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import listed, sentences
from game.i18n.messages import msg, tr
from game.puzzlers.dealer import AS_WRITTEN
from game.puzzlers.drawing import Mark, medallion, parlour_sprite, spread
from game.puzzlers.generators.things import CURIOS, so_many

LETTERS = ("A", "B", "C", "D")
STANDS = {"cushion": msg("a cushion"), "book": msg("a book"), "dish": msg("a dish")}
NICHE_WIDTH, NICHE_HEIGHT = 168, 108
NICHES = tuple((108 + column * 176, 74 + row * 116) for row in range(3) for column in range(3))
OFFERS = tuple((680 + column * 176, 78 + row * 176) for row in range(2) for column in range(2))

# Which of three values each niche gets.
BY_ROW = (0, 0, 0, 1, 1, 1, 2, 2, 2)
BY_COLUMN = (0, 1, 2, 0, 1, 2, 0, 1, 2)
RISING = (0, 1, 2, 1, 2, 0, 2, 0, 1)
FALLING = (0, 1, 2, 2, 0, 1, 1, 2, 0)
UNIFORM = (0,) * 9
NO_REPEATS = msg("No row repeats a curio."), msg("No row repeats a number."), msg("No row repeats a stand.")
RULES = {
    BY_ROW: (
        msg("Each row keeps to its own curio."),
        msg("Each row keeps to its own number."),
        msg("Each row keeps to its own stand."),
    ),
    BY_COLUMN: (
        msg("Each column keeps to its own curio."),
        msg("Each column keeps to its own number."),
        msg("Each column keeps to its own stand."),
    ),
    RISING: NO_REPEATS,
    FALLING: NO_REPEATS,
}
"""Each plan as it is said of the curios, of their numbers and of their stands."""
PAIRED_BY_ROW = (
    msg("Read along each row. The stands have a rule of their own."),
    msg("Lay the first two shelves of a row together. What vanishes?"),
    msg("Count how often each curio appears in a full row."),
    msg("In a row, each curio comes twice or never, and each stand once."),
)
PAIRED_BY_COLUMN = (
    msg("Read along each column. The stands have a rule of their own."),
    msg("Lay the first two shelves of a column together. What vanishes?"),
    msg("Count how often each curio appears in a full column."),
    msg("In a column, each curio comes twice or never, and each stand once."),
)
"""An Expert's three Hints, and then the reason."""
# Every right feature is in just half of the offers, so that counting them up reveals nothing.
SWAPS = ((0, 0, 0), (0, 1, 1), (1, 0, 1), (1, 1, 0))


class Display(NamedTuple):
    curios: tuple[str, ...]
    stand: str

    def worded(self) -> str:
        curios = listed(so_many(self.curios.count(curio), curio) for curio in dict.fromkeys(self.curios))
        # Translators: “2 pears on a cushion”.
        return tr("{curios} on {stand}", curios=curios, stand=tr(STANDS[self.stand]))


class Cabinet(NamedTuple):
    """`offers` begins with the display that belongs in the gap."""

    displays: list[Display]
    gap: int
    offers: list[Display]
    hints: tuple[str, ...]
    reason: str


def make(level: Level, chance: Chance) -> Puzzler:
    cabinet = _paired(chance) if level is Level.EXPERT else _patterned(level, chance)
    missing, offers = cabinet.offers[0], chance.shuffled(cabinet.offers)
    answer = LETTERS[offers.index(missing)]
    return Puzzler(
        title=tr("The Cabinet of Curios"),
        kind="picture",
        level=level,
        question=tr(
            "{host} keeps these curios in a strict pattern.\nWhich set is hiding in the shadows?",
            host=AS_WRITTEN,
        ),
        answers=(answer,),
        hints=cabinet.hints,
        explanation=sentences(cabinet.reason, tr("So: {display}.", display=missing.worded())),
        choices=LETTERS,
        figure=_figure(cabinet, offers, None),
        answer_figure=_figure(cabinet, offers, answer),
    )


def _patterned(level: Level, chance: Chance) -> Cabinet:
    """The curio, its number and its stand each follow a rule of their own."""
    curios, stands = chance.shuffled(CURIOS), chance.shuffled(STANDS)
    if level is Level.CHILD:
        counts, plans = [1, 2, 3], [chance.pick((BY_ROW, RISING, FALLING)), BY_COLUMN, UNIFORM]
    else:
        counts = chance.shuffled((1, 2, 3))
        plans = chance.shuffled((RISING, FALLING, chance.pick((BY_ROW, BY_COLUMN))))

    def display(curio: int, count: int, stand: int) -> Display:
        return Display((curios[curio % 3],) * counts[count % 3], stands[stand % 3])

    gap = chance.below(9)
    slips = [0 if plan == UNIFORM else 1 + chance.below(2) for plan in plans]
    offers = [
        display(*(plan[gap] + slip * swapped for plan, slip, swapped in zip(plans, slips, swap, strict=True)))
        for swap in SWAPS
    ]
    rules = [tr(RULES[plan][feature]) for feature, plan in enumerate(plans) if plan != UNIFORM]
    if level is Level.CHILD:
        look = tr("Ask what is on each shelf, and how many.")
    else:
        look = tr("Ask what is on each shelf, and how many, and on what.")
    displays = [display(*values) for values in zip(*plans, strict=True)]
    return Cabinet(displays, gap, offers, (look, *rules[:2]), sentences(*rules))


def _paired(chance: Chance) -> Cabinet:
    """Along each line a curio comes twice or not at all."""
    curios, stands = chance.shuffled(CURIOS)[:6], chance.shuffled(STANDS)
    # The lines overlap too little for any rule to hold across them by accident.
    lines = [_line((curios * 2)[start : start + 4], chance) for start in (0, 2, 4)]
    by_row = chance.pick((True, False))
    sets = [lines[r][c] if by_row else lines[c][r] for r, c in product(range(3), repeat=2)]
    plan = chance.pick((RISING, FALLING))
    displays = [Display(held, stands[stand]) for held, stand in zip(sets, plan, strict=True)]
    wanted = sets[-1]
    spare = [curio for curio in dict.fromkeys(lines[2][0] + lines[2][1]) if curio not in wanted]
    first, second, *kept = chance.shuffled(wanted)
    # With two curios wanted, one is always kept and a spare one comes and goes instead.
    doubtful = (first, second if kept else chance.pick(spare))
    offers = []
    for *swapped, restood in SWAPS:
        changed = {curio for curio, swap in zip(doubtful, swapped, strict=True) if swap}
        offers.append(Display(tuple(sorted(changed ^ set(wanted))), stands[(plan[-1] + restood) % 3]))
    *hints, reason = map(tr, PAIRED_BY_ROW if by_row else PAIRED_BY_COLUMN)
    return Cabinet(displays, 8, offers, tuple(hints), reason)


def _line(curios: Sequence[str], chance: Chance) -> list[tuple[str, ...]]:
    """Three shelves, with each curio absent from just one."""
    absences = dict(zip(curios, [*chance.shuffled(range(3)), chance.below(3)], strict=True))
    return [tuple(sorted(curio for curio in curios if absences[curio] != shelf)) for shelf in range(3)]


def _figure(cabinet: Cabinet, offers: Sequence[Display], answer: str | None) -> Figure:
    marks: list[Mark] = []
    for place, (display, (x, y)) in enumerate(zip(cabinet.displays, NICHES, strict=True)):
        if place != cabinet.gap:
            marks += _shelf(display, x, y)
        elif answer:
            marks += [parlour_sprite("glow", x, y, NICHE_WIDTH, NICHE_HEIGHT), *_shelf(display, x, y)]
        else:
            marks += [
                parlour_sprite("gloom", x, y, NICHE_WIDTH, NICHE_HEIGHT),
                *medallion("?", x, y, 70, marked=True),
            ]
    for letter, display, (x, y) in zip(LETTERS, offers, OFFERS, strict=True):
        marks += [*_shelf(display, x, y), *medallion(letter, x, y + 82, 54, marked=letter == answer)]
    pictured = tuple(
        PicturedChoice(letter, x, y + 24, NICHE_WIDTH, 170)
        for letter, (x, y) in zip(LETTERS, OFFERS, strict=True)
    )
    return Figure("parlour/cabinet.jpg", tuple(marks), pictured=() if answer else pictured)


def _shelf(display: Display, x: float, y: float) -> list[Mark]:
    places = zip(display.curios, spread(len(display.curios), x, 52), strict=True)
    return [
        parlour_sprite(display.stand, x, y + 36, 164, 40),
        *(parlour_sprite(curio, at, y - 4, 60) for curio, at in places),
    ]
