"""A cabinet of curios in a pattern, with one shelf lost in shadow: which of four belongs there?"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Figure, PicturedChoice
from game.engine.puzzler import Level, Puzzler
from game.puzzlers.generators import parlour
from game.puzzlers.generators.parlour import Marks, counted, listed, medallion, prop, spread

LETTERS = ("A", "B", "C", "D")
STANDS = ("cushion", "book", "dish")
NICHE_WIDTH, NICHE_HEIGHT = 168, 108
NICHES = tuple((108 + column * 176, 74 + row * 116) for row in range(3) for column in range(3))
OFFERS = tuple((680 + column * 176, 78 + row * 176) for row in range(2) for column in range(2))

# Which of three values each niche gets.
BY_ROW = (0, 0, 0, 1, 1, 1, 2, 2, 2)
BY_COLUMN = (0, 1, 2, 0, 1, 2, 0, 1, 2)
RISING = (0, 1, 2, 1, 2, 0, 2, 0, 1)
FALLING = (0, 1, 2, 2, 0, 1, 1, 2, 0)
UNIFORM = (0,) * 9
RULES = {
    BY_ROW: "Each row keeps to its own {}.",
    BY_COLUMN: "Each column keeps to its own {}.",
    RISING: "No row repeats a {}.",
    FALLING: "No row repeats a {}.",
}
# Every right feature is in just half of the offers, so that counting them up reveals nothing.
SWAPS = ((0, 0, 0), (0, 1, 1), (1, 0, 1), (1, 1, 0))


class Display(NamedTuple):
    curios: tuple[str, ...]
    stand: str

    def __str__(self) -> str:
        things = [counted(self.curios.count(curio), curio) for curio in dict.fromkeys(self.curios)]
        return f"{listed(things)} on a {self.stand}"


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
        title="The Cabinet of Curios",
        kind="picture",
        level=level,
        question="Stauf keeps these curios in a strict pattern.\nWhich set is hiding in the shadows?",
        answers=(answer,),
        hints=cabinet.hints,
        explanation=f"{cabinet.reason} So: {missing}.",
        choices=LETTERS,
        figure=_figure(cabinet, offers, None),
        answer_figure=_figure(cabinet, offers, answer),
    )


def _patterned(level: Level, chance: Chance) -> Cabinet:
    """The curio, its number and its stand each follow a rule of their own."""
    curios, stands = chance.shuffled(parlour.CURIOS), chance.shuffled(STANDS)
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
    features = zip(plans, ("curio", "number", "stand"), strict=True)
    rules = [RULES[plan].format(feature) for plan, feature in features if plan != UNIFORM]
    look = "Ask what is on each shelf, and how many" + ("." if level is Level.CHILD else ", and on what.")
    displays = [display(*values) for values in zip(*plans, strict=True)]
    return Cabinet(displays, gap, offers, (look, *rules[:2]), " ".join(rules))


def _paired(chance: Chance) -> Cabinet:
    """Along each line a curio comes twice or not at all."""
    curios, stands = chance.shuffled(parlour.CURIOS)[:6], chance.shuffled(STANDS)
    # The lines overlap too little for any rule to hold across them by accident.
    lines = [_line((curios * 2)[start : start + 4], chance) for start in (0, 2, 4)]
    way = chance.pick(("row", "column"))
    sets = [lines[r][c] if way == "row" else lines[c][r] for r, c in product(range(3), repeat=2)]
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
    hints = (
        f"Read along each {way}. The stands have a rule of their own.",
        f"Lay the first two shelves of a {way} together. What vanishes?",
        f"Count how often each curio appears in a full {way}.",
    )
    reason = f"In a {way}, each curio comes twice or never, and each stand once."
    return Cabinet(displays, 8, offers, hints, reason)


def _line(curios: Sequence[str], chance: Chance) -> list[tuple[str, ...]]:
    """Three shelves, with each curio absent from just one."""
    absences = dict(zip(curios, [*chance.shuffled(range(3)), chance.below(3)], strict=True))
    return [tuple(sorted(curio for curio in curios if absences[curio] != shelf)) for shelf in range(3)]


def _figure(cabinet: Cabinet, offers: Sequence[Display], answer: str | None) -> Figure:
    marks: Marks = []
    for place, (display, (x, y)) in enumerate(zip(cabinet.displays, NICHES, strict=True)):
        if place != cabinet.gap:
            marks += _shelf(display, x, y)
        elif answer:
            marks += [prop("glow", x, y, NICHE_WIDTH, NICHE_HEIGHT), *_shelf(display, x, y)]
        else:
            marks += [prop("gloom", x, y, NICHE_WIDTH, NICHE_HEIGHT), *medallion("?", x, y, 70, marked=True)]
    for letter, display, (x, y) in zip(LETTERS, offers, OFFERS, strict=True):
        marks += [*_shelf(display, x, y), *medallion(letter, x, y + 82, 54, marked=letter == answer)]
    pictured = tuple(
        PicturedChoice(letter, x, y + 24, NICHE_WIDTH, 170)
        for letter, (x, y) in zip(LETTERS, OFFERS, strict=True)
    )
    return Figure(parlour.backdrop("cabinet"), tuple(marks), pictured=() if answer else pictured)


def _shelf(display: Display, x: float, y: float) -> Marks:
    places = zip(display.curios, spread(len(display.curios), x, 52), strict=True)
    return [prop(display.stand, x, y + 36, 164, 40), *(prop(curio, at, y - 4, 60) for curio, at in places)]
