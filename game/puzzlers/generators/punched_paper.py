"""A sheet is folded and punched. How does it look when it is opened out?

The sheet is ruled in squares two units wide about (0, 0), and holes lie at their centres.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from game.engine.chance import Chance
from game.engine.figure import Colour, Line, Patch, Point
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import tr
from game.puzzlers.drawing import CRIMSON, INK, SHADE, Mark, spread
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.geometry import Edge, area, beyond, centres, circle, cut, grid, sides
from game.puzzlers.generators.offers import (
    ABOVE,
    Niche,
    Poser,
    corners,
    moved,
    playroom_sprite,
    posed,
    staged,
)

Outline: TypeAlias = tuple[Point, ...]
PAPER: Colour = 250, 238, 206
BACK: Colour = 236, 196, 140
RULING: Colour = 184, 146, 104
GONE: Colour = 96, 140, 128
ROUND: Point = 0, 0
WAYS = (1, 0), (0, 1), (-1, 0), (0, -1)


class Hole(NamedTuple):
    """It is a triangle that points along `heading`, unless that is `ROUND`."""

    at: Point
    heading: Point


Slip: TypeAlias = Callable[[Hole], Hole]


class Fold(NamedTuple):
    """What lies beyond the crease is the flap. It comes down wholly on the part that is `kept`."""

    crease: Edge
    kept: Outline
    flap: Outline

    @property
    def slanting(self) -> bool:
        return all(self.crease[:2])

    @property
    def halving(self) -> bool:
        return area(self.kept) == area(self.flap)

    def mirrored(self, point: Point) -> Point:
        a, b, _ = self.crease
        far = 2 * beyond(point, self.crease) / (a * a + b * b)
        return point[0] - far * a, point[1] - far * b

    def through(self, hole: Hole) -> Hole:
        (x, y), (a, b) = hole
        at, tip = self.mirrored((x, y)), self.mirrored((x + a, y + b))
        return Hole(at, (tip[0] - at[0], tip[1] - at[1]))

    def twins(self, holes: Iterable[Hole]) -> list[Hole]:
        """The holes that these make in the flap, where it lies once it is opened."""
        return [twin for twin in map(self.through, holes) if _depth(twin.at, self.flap) > 0]


class PaperPlan(NamedTuple):
    """`folds` has a letter for each: Halving and straight, Slanting, or Off-centre and straight."""

    squares: int
    folds: str
    round_holes: int
    pointed_holes: int


# not a message
PLANS = {
    Level.CHILD: (
        PaperPlan(4, "H", 3, 0),
        PaperPlan(4, "H", 1, 1),
        PaperPlan(4, "S", 2, 0),
        PaperPlan(4, "HH", 1, 0),
    ),
    Level.FAMILY: (
        PaperPlan(4, "HH", 1, 1),
        PaperPlan(4, "SS", 0, 1),
        PaperPlan(4, "OH", 1, 1),
        PaperPlan(4, "HS", 1, 1),
    ),
    Level.EXPERT: (
        PaperPlan(6, "HHS", 0, 1),
        PaperPlan(6, "OHS", 1, 1),
        PaperPlan(6, "OOS", 1, 1),
        PaperPlan(6, "HSO", 1, 1),
        PaperPlan(6, "SSH", 0, 1),
    ),
}


def make(level: Level, chance: Chance) -> Puzzler:
    plan = chance.pick(PLANS[level])
    sheet = corners(Niche(0, 0, 2 * plan.squares, 2 * plan.squares))
    folds, stages, wrong = first_fit(lambda: _punched(plan, sheet, chance), lambda made: len(made[2]) >= 3)
    scale = 68 / plan.squares
    outlines = [sheet, *(fold.kept for fold in folds)]

    def scene(opened: bool) -> list[Mark]:
        places = spread(len(outlines), 0, 228)
        marks: list[Mark] = [playroom_sprite("arrow", x, 0, 44, 36) for x in spread(len(folds), 0, 228)]
        for step, x in enumerate(places):
            frame: list[Mark] = [
                Line((*sheet, sheet[0]), GONE, 2),
                *_paper(outlines[step], folds[:step][-1:], plan.squares),
            ]
            if step < len(folds):
                frame += _crease(folds[step], arrow=not opened)
            if opened or step == len(folds):
                frame += _holes(stages[step])
            marks += moved(frame, x, 0, scale * 1.1)
        return staged(marks, ABOVE)

    if not all(fold.halving for fold in folds):
        hint = tr("Where a flap does not reach, the punch goes through fewer layers.")
    elif plan.pointed_holes:
        hint = tr("The crease mirrors the way that each triangle points, too.")
    else:
        hint = tr("Each new hole is just as far from the crease as its twin.")
    poser = Poser(
        ABOVE,
        tr(
            "The paper is folded as shown, and then punched right through.\n"
            "How does it look when it is opened out?"
        ),
        (tr("Open it in your head, last fold first. Each crease is a mirror."), hint),
        tr("Follow the pictures backwards. Each flap opens with a mirror image of the holes beneath it."),
        scene(False),
        [
            moved([*_paper(sheet, (), plan.squares), *_holes(holes)], 0, 0, scale)
            for holes in (stages[0], *wrong)
        ],
        scene(True),
    )
    return posed(tr("The Paper Doily"), level, poser, chance)


@lru_cache(maxsize=4096)
def _depth(point: Point, outline: Outline) -> float:
    """Above zero inside, and zero on the edge. An outline runs clockwise."""
    x, y = point
    return min((c - a) * (y - b) - (d - b) * (x - a) for (a, b), (c, d) in sides(outline))


@cache
def _folds(outline: Outline, letter: str) -> list[Fold]:
    found = []
    for a, b, c in product((-1, 0, 1), (-1, 0, 1), range(-6, 7, 2)):
        fold = Fold((a, b, c), *cut(outline, (a, b, c)))
        kind = "S" if fold.slanting else "H" if fold.halving else "O"  # not a message
        if (a or b) and kind == letter and area(outline) / 8 <= area(fold.flap) <= area(fold.kept):
            found += [fold] * all(_depth(fold.mirrored(point), fold.kept) >= 0 for point in fold.flap)
    halving = [fold for fold in found if fold.halving]
    return halving or found


def _punched(
    plan: PaperPlan, sheet: Outline, chance: Chance
) -> tuple[list[Fold], list[list[Hole]], list[list[Hole]]]:
    """The folds, the holes before each fold and after the last, and the wrong answers, if it can be done."""
    folds: list[Fold] = []
    for letter in plan.folds:
        if not (possible := _folds(folds[-1].kept if folds else sheet, letter)):
            return [], [], []
        folds.append(chance.pick(possible))
    middles = centres(frozenset(grid(plan.squares, plan.squares)), 2)
    clean = [at for at in middles if _depth(at, folds[-1].kept) > 0 and _clear_of_creases(at, folds)]
    headings = [chance.pick(WAYS) for _ in range(plan.pointed_holes)] + [ROUND] * plan.round_holes
    punches = list(map(Hole, chance.shuffled(clean), headings))
    stages = [_opened(punches, folds[step:]) for step in range(len(folds) + 1)]
    if len(punches) < len(headings) or any(len(stages[n]) == len(stages[n + 1]) for n in range(len(folds))):
        return [], [], []
    return folds, stages, _misopened(stages, folds, middles, chance)


def _misopened(
    stages: Sequence[list[Hole]], folds: Sequence[Fold], middles: Sequence[Point], chance: Chance
) -> list[list[Hole]]:
    """Up to three wrong sheets.

    Where it can, the third makes both the others' slips, so that the right one is not the most typical.
    """
    wrong: list[list[Hole]] = []

    def tried(*slips: tuple[int, Slip]) -> bool:
        holes = stages[-1]
        for step, fold in reversed(list(enumerate(folds))):
            new = fold.twins(holes)
            for slip in (slip for at, slip in slips if at == step):
                new = list(map(slip, new))
            holes = sorted(holes + new)
        places = {hole.at for hole in holes}.intersection(middles)
        if fresh := len(places) == len(holes) == len(stages[0]) and holes not in (stages[0], *wrong):
            wrong.append(holes)
        return fresh

    made: list[tuple[int, Slip]] = []
    slips = chance.shuffled((step, slip) for step, fold in enumerate(folds) for slip in _slips(fold))
    # A slip at the first fold spoils the symmetry and is easily seen, so those come last.
    for slip in sorted(slips, key=lambda one: one[0] == 0):
        if len(wrong) < 3 and tried(slip):
            made.append(slip)
            if len(made) == 2:
                tried(*made)
    return wrong


def _clear_of_creases(at: Point, folds: Sequence[Fold]) -> bool:
    """Whether a punch here bites no folded edge in the layers below."""
    holes = [Hole(at, ROUND)]
    for fold in reversed(folds):
        if any(_depth(fold.mirrored(hole.at), fold.flap) == 0 for hole in holes):
            return False
        holes = _opened(holes, [fold])
    return True


def _opened(punches: Iterable[Hole], folds: Sequence[Fold]) -> list[Hole]:
    holes = list(punches)
    for fold in reversed(folds):
        holes += fold.twins(holes)
    return sorted(holes)


def _slips(fold: Fold) -> list[Slip]:
    """The ways of misplacing a flap's holes: mirrored the wrong way, pointing as before, or a square out."""
    xs, ys = zip(*fold.flap, strict=True)
    across, down = min(xs) + max(xs), min(ys) + max(ys)

    def flipping(a: int, b: int) -> Slip:
        return lambda hole: Hole(
            (hole.at[0] if a > 0 else across - hole.at[0], hole.at[1] if b > 0 else down - hole.at[1]),
            (a * hole.heading[0], b * hole.heading[1]),
        )

    def shifting(a: int, b: int) -> Slip:
        return lambda hole: hole._replace(at=(hole.at[0] + 2 * a, hole.at[1] + 2 * b))

    return [
        *(flipping(a, b) for a, b in ((-1, 1), (1, -1), (-1, -1))),
        lambda hole: hole._replace(heading=fold.through(hole).heading),
        lambda hole: hole._replace(heading=(-hole.heading[0], -hole.heading[1])),
        *(shifting(a, b) for a, b in WAYS),
    ]


@cache
def _along(outline: Outline, edge: Edge) -> tuple[Point, ...]:
    return tuple(point for point in cut(outline, edge)[0] if not beyond(point, edge))


def _paper(outline: Outline, last: Sequence[Fold], squares: int) -> list[Mark]:
    flaps = [tuple(map(fold.mirrored, fold.flap)) for fold in last]
    marks: list[Mark] = [Patch(outline, PAPER), *(Patch(flap, BACK) for flap in flaps)]
    for a in (0, 1):
        # One line snakes to and fro, with its bends hidden under the paper's edge.
        rules = (
            sorted(_along(outline, (a, 1 - a, c)), reverse=c % 4 == 0)
            for c in range(-squares, squares + 1, 2)
        )
        marks.append(Line(tuple(point for rule in rules for point in rule), RULING, 1.5))
    return marks + [Line((*edge, edge[0]), INK, 2) for edge in (outline, *flaps)]


def _crease(fold: Fold, *, arrow: bool) -> list[Mark]:
    """With an arrow from the middle of the flap to where that lands."""
    marks: list[Mark] = [Line(_along(fold.kept, fold.crease), CRIMSON, 4)]
    if arrow:
        x, y = (sum(axis) / len(fold.flap) for axis in zip(*fold.flap, strict=True))
        start, end = complex(x, y), complex(*fold.mirrored((x, y)))
        bow = [start + (end - start) * (n / 8 + 0.7j * n / 8 * (1 - n / 8)) for n in range(9)]
        way = (bow[-1] - bow[-2]) / abs(bow[-1] - bow[-2])
        barbs = (end - way * (0.8 + 0.5j), end, end - way * (0.8 - 0.5j))
        marks += [Line(tuple((at.real, at.imag) for at in line), INK, 3) for line in (bow, barbs)]
    return marks


def _holes(holes: Iterable[Hole]) -> list[Mark]:
    marks: list[Mark] = []
    for (x, y), heading in holes:
        tips = (complex(x, y) + complex(*heading) * tip for tip in (0.92, -0.8 + 0.56j, -0.8 - 0.56j))
        points = circle(x, y, 0.6) if heading == ROUND else tuple((at.real, at.imag) for at in tips)
        marks.append(Patch(points, SHADE))
    return marks
