"""Cut a cake into equal shares, each in one piece and with one of every topping.

The layout is the columns, the rows, the budget, then the bits of each topping. A share has as many squares
as the cake has columns. A move is a square: one to mark, one to unmark, or one of a share to put back.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Colour, Line, Patch, Point
from game.engine.puzzler import HandsOn, Level, Puzzler
from game.i18n.grammar import listed, sentences, spelt
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.dealer import AS_WRITTEN
from game.puzzlers.drawing import INK, Mark
from game.puzzlers.hands_on.grid import Grid, as_bits, from_bits
from game.puzzlers.hands_on.position import Instruction, Position, Target
from game.puzzlers.hands_on.scenery import KIND, Budget, bearings, board, lettering, scene, solved


class CakePlan(NamedTuple):
    grid: Grid
    toppings: int
    slack: int


NAME = "cake"
PLANS = {
    Level.CHILD: CakePlan(Grid(4, 3), toppings=2, slack=2),
    Level.FAMILY: CakePlan(Grid(5, 4), toppings=3, slack=2),
    Level.EXPERT: CakePlan(Grid(5, 5), toppings=3, slack=1),
}
TOPPINGS = "cherry", "chocolate", "star"
# Translators: the toppings on a share of cake.
ONE_OF_EACH = msg("one cherry"), msg("one chocolate"), msg("one star")
TINTS: tuple[Colour, ...] = (86, 180, 233), (240, 208, 66), (0, 158, 115), (204, 101, 167), (230, 120, 30)
CRUMB: Colour = 58, 26, 16
MARKED: Colour = 70, 20, 150
BAKES = 8
ENOUGH_TO_COUNT = 5

START = Instruction(
    msg("Click to start a share at {square}."), msg("Press {key} to start a share at {square}.")
)
ADD = Instruction(
    msg("Click to add {square} to this share."), msg("Press {key} to add {square} to this share.")
)
UNMARK = Instruction(
    msg("Click to unmark {square} and any marked after it."),
    msg("Press {key} to unmark {square} and any marked after it."),
)
PUT_BACK = Instruction(msg("Click to put this share back."), msg("Press {key} to put this share back."))


@cache
def _whole_shares(grid: Grid, size: int) -> tuple[int, ...]:
    """Every share of `size` squares that is all in one piece."""
    beside = [[1 << near for near in grid.beside(square)] for square in grid.squares]
    edges = {1 << square: beside[square] for square in grid.squares}
    for _ in range(size - 1):
        grown: dict[int, list[int]] = {}
        for share, edge in edges.items():
            for bit in edge:
                if not share & bit and share | bit not in grown:
                    grown[share | bit] = edge + beside[bit.bit_length() - 1]
        edges = grown
    return tuple(edges)


def _joined_up(grid: Grid, squares: Sequence[int]) -> list[int]:
    """Those that are in one piece with the first, each after a square that it touches."""
    joined = [squares[0]]
    for square in joined:
        joined.extend([near for near in grid.beside(square) if near in squares and near not in joined])
    return joined


def _fair(shares: Sequence[int], toppings: Sequence[int]) -> list[int]:
    """Those with just one of each topping."""
    kept = list(shares)
    for topping in toppings:
        kept = [share for share in kept if (share & topping).bit_count() == 1]
    return kept


def _cuttings(grid: Grid, shares: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Each way to divide the whole cake into some of these shares."""
    by_first_square: dict[int, list[int]] = {}
    for share in shares:
        by_first_square.setdefault(share & -share, []).append(share)

    def divide(left: int) -> Iterator[tuple[int, ...]]:
        if not left:
            yield ()
        for share in by_first_square.get(left & -left, ()):
            if share & left == share:
                for others in divide(left ^ share):
                    yield share, *others

    return divide(as_bits(grid.squares))


@dataclass
class Serving:
    """How far the cutting has got."""

    grid: Grid
    toppings: Sequence[int]
    cuts_left: int
    shares: list[int] = field(default_factory=list)
    marked: list[int] = field(default_factory=list)
    news: str = ""

    @property
    def uncut(self) -> list[int]:
        return from_bits(as_bits(self.grid.squares) - sum(self.shares))

    def press(self, square: int) -> None:
        self.news = ""
        if square in self.marked:
            del self.marked[self.marked.index(square) :]
        elif square in self.uncut:
            self.marked.append(square)
            if len(self.marked) == self.grid.columns:
                self._cut()
        else:
            self.shares = [share for share in self.shares if not share >> square & 1]

    def _cut(self) -> None:
        """The last share needs no cut: it is served as soon as it is all that is left, if it is fair."""
        share = _fair([as_bits(self.marked)], self.toppings)
        self.cuts_left -= 1
        self.marked = []
        self.shares += share
        if not share:
            self.news = tr("That share was not fair.")
        elif len(rest := self.uncut) == self.grid.columns:
            if len(_joined_up(self.grid, rest)) == len(rest):
                self.shares.append(as_bits(rest))
            else:
                self.news = tr("The last share is in pieces.")


def make(level: Level, chance: Chance) -> Puzzler:
    plan = PLANS[level]
    grid = plan.grid
    layout = grid.columns, grid.rows, grid.rows - 1 + plan.slack, *_bake(plan, chance)
    way = solution(layout)
    first, second = (sorted(map(grid.name, way[at : at + grid.columns])) for at in (0, grid.columns))
    toppings = listed(map(tr, ONE_OF_EACH[: plan.toppings]))
    return Puzzler(
        title=tr("Fair Shares"),
        kind=KIND,
        level=level,
        # Translators: both numbers are from 3 to 5.
        question=tr(
            "Cut the cake into {shares} shares of {squares} squares joined by their sides, each with one of "
            "every topping. Marking a whole share costs a cut, even if you Undo.",
            shares=grid.rows,
            squares=grid.columns,
        ),
        answers=(
            tr_n(
                "{number:cap} fair share",
                "{number:cap} fair shares",
                grid.rows,
                number=spelt(grid.rows),
            ),
        ),
        hints=(
            tr(
                "Start in a corner. {square} and {other} can go in the same share.",
                square=first[0],
                other=first[-1],
            ),
            tr("One good share is {squares}.", squares=listed(first)),
            tr("Another good share is {squares}.", squares=listed(second)),
        ),
        explanation=sentences(
            tr_n(
                "Each share has {number} square, with {toppings}.",
                "Each share has {number} squares, with {toppings}.",
                grid.columns,
                number=spelt(grid.columns),
                toppings=toppings,
            ),
            tr("{host} keeps the crumbs.", host=AS_WRITTEN),
        ),
        figure=position(layout, ()).figure,
        answer_figure=position(layout, way).figure,
        hands_on=HandsOn(NAME, layout),
    )


def position(layout: tuple[int, ...], moves: Sequence[int], wasted: int = 0) -> Position:
    columns, rows, *_ = layout
    serving = _served(layout, moves)
    if not serving.uncut:
        return solved(scene("study", _cake(serving, [])), tr("Fair to the last crumb!"))
    budget = _budget(serving.cuts_left - wasted, needed=rows - 1 - len(serving.shares))
    joining = [near for square in serving.marked for near in serving.grid.beside(square)]
    next_squares = [square for square in serving.uncut if square in joining and square not in serving.marked]
    figure = scene("study", [*_cake(serving, next_squares), *budget.plaque()])
    news = serving.news or tr(
        "Squares marked: {marked} of {wanted}.", marked=len(serving.marked), wanted=columns
    )
    return budget.unsolved(figure, _targets(serving, next_squares), news)


def left(layout: tuple[int, ...], moves: Sequence[int]) -> int:
    return _served(layout, moves).cuts_left


def solution(layout: tuple[int, ...]) -> tuple[int, ...]:
    columns, rows, _, *toppings = layout
    grid = Grid(columns, rows)
    shares = next(_cuttings(grid, _fair(_whole_shares(grid, columns), toppings)))
    return tuple(square for share in shares[:-1] for square in _joined_up(grid, from_bits(share)))


def fumble(layout: tuple[int, ...], chance: Chance) -> tuple[int, ...]:
    """Cuts one good share, if that leaves room to go wrong, and then shares that are only nearly fair."""
    columns, rows, allowed, *toppings = layout
    grid, slips = Grid(columns, rows), allowed - (rows - 1) + 1
    good = solution(layout)[:columns]
    taken = as_bits(good)

    def unfairness(share: int) -> int:
        return sum(abs((share & topping).bit_count() - 1) for topping in toppings)

    unfair = list(filter(unfairness, _whole_shares(grid, columns)))
    in_the_rest = [share for share in unfair if not share & taken]
    opening, shares = (good, in_the_rest) if len(in_the_rest) >= slips else ((), unfair)
    nearly = chance.shuffled(sorted(shares, key=unfairness)[: 4 * slips])[:slips]
    return *opening, *(square for share in nearly for square in _joined_up(grid, from_bits(share)))


def _served(layout: tuple[int, ...], moves: Sequence[int]) -> Serving:
    columns, rows, allowed, *toppings = layout
    serving = Serving(Grid(columns, rows), toppings, allowed)
    for square in moves:
        serving.press(square)
    return serving


def _bake(plan: CakePlan, chance: Chance) -> list[int]:
    """Toppings are dealt onto one cutting, so it is fair. The deal that allows the fewest others is kept."""
    shares = _whole_shares(plan.grid, plan.grid.columns)
    cutting = [from_bits(share) for share in next(_cuttings(plan.grid, chance.shuffled(shares)))]

    def deal() -> list[int]:
        orders = [chance.shuffled(share) for share in cutting]
        return [as_bits(order[topping] for order in orders) for topping in range(plan.toppings)]

    def fair_cuttings(toppings: list[int]) -> int:
        return len(list(islice(_cuttings(plan.grid, _fair(shares, toppings)), ENOUGH_TO_COUNT)))

    return min((deal() for _ in range(BAKES)), key=fair_cuttings)


def _budget(left: int, needed: int) -> Budget:
    return Budget(
        left,
        # Translators: on a small plaque, under the number.
        caption=tr_n("cut left", "cuts left", left),
        some_left=tr_n("{count} cut left.", "{count} cuts left.", left),
        none_left=tr("No cuts left."),
        too_few=tr("Too few cuts left to finish."),
        needed=needed,
    )


def _targets(serving: Serving, next_squares: Sequence[int]) -> list[Target]:
    if serving.marked:
        presses = dict.fromkeys(serving.marked, UNMARK) | dict.fromkeys(next_squares, ADD)
    else:
        presses = dict.fromkeys(serving.grid.squares, PUT_BACK) | dict.fromkeys(serving.uncut, START)
    return [serving.grid.target(square, instruction) for square, instruction in presses.items()]


def _cake(serving: Serving, next_squares: Sequence[int]) -> list[Mark]:
    grid = serving.grid
    marks = [board(grid), *bearings(grid)]
    marks += [grid.sprite("icing.jpg", square) for square in grid.squares]
    owners = {square: number for number, share in enumerate(serving.shares) for square in from_bits(share)}
    for square, number in owners.items():
        marks += [
            _tinted(grid, square, TINTS[number]),
            lettering(str(number + 1), grid.centre(square, -0.3, -0.3), INK),
        ]
    marks += [
        Line(_boundary(grid, one, other), CRUMB, 8)
        for one, other in grid.pairs()
        if owners.get(one) != owners.get(other)
    ]
    for square in serving.marked:
        marks += [_tinted(grid, square, MARKED), grid.sprite("chosen.png", square)]
    marks += [grid.sprite("invitation.png", square, 0.95) for square in next_squares]
    for name, squares in zip(TOPPINGS, serving.toppings, strict=False):
        marks += [grid.sprite(f"{name}.png", square, 0.62) for square in from_bits(squares)]
    return marks


def _tinted(grid: Grid, square: int, colour: Colour) -> Patch:
    corners = (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)
    return Patch(tuple(grid.centre(square, *corner) for corner in corners), colour, 0.5)


def _boundary(grid: Grid, one: int, other: int) -> tuple[Point, Point]:
    """The side that a square shares with the one to its right, or the one below."""
    return grid.centre(other, -0.5, -0.5), grid.centre(one, 0.5, 0.5)
