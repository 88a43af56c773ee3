"""Seat a queen in every row so that none attacks another. Cobwebs leave just one way to do it.

The layout is the board's width, the budget, the fixed queen's square, then the cobwebs' squares.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Colour, Line
from game.engine.puzzler import HandsOn, Level, Puzzler
from game.i18n.grammar import listed, sentences, spelt
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.drawing import Mark
from game.puzzlers.hands_on.grid import Grid, as_bits
from game.puzzlers.hands_on.position import Instruction, Position
from game.puzzlers.hands_on.scenery import KIND, Budget, bearings, board, chequer, scene, solved


class QueensPlan(NamedTuple):
    width: int
    cobwebs: int
    slack: int


NAME = "queens"
PLANS = {
    Level.CHILD: QueensPlan(width=5, cobwebs=3, slack=4),
    Level.FAMILY: QueensPlan(width=6, cobwebs=5, slack=3),
    Level.EXPERT: QueensPlan(width=7, cobwebs=8, slack=3),
}
QUARREL: tuple[tuple[Colour, int], ...] = ((96, 8, 20), 11), ((255, 214, 200), 4)
"""A dark line with a pale core, since plain red is lost on the board to a red-green blind eye."""

LIFT = Instruction(
    msg("Click to lift the queen from {square}."), msg("Press {key} to lift the queen from {square}.")
)
PLACE = Instruction(
    msg("Click to place a queen on {square}."), msg("Press {key} to place a queen on {square}.")
)
PLACE_UNDER_ATTACK = Instruction(
    msg("Click to place a queen on {square}, which is under attack."),
    msg("Press {key} to place a queen on {square}, which is under attack."),
)


def make(level: Level, chance: Chance) -> Puzzler:
    plan = PLANS[level]
    grid = Grid(plan.width, plan.width)
    seatings = _seatings(grid, ())
    seating = chance.pick(seatings)
    fixed = chance.pick(seating)
    rivals = [other for other in seatings if fixed in other and other != seating]
    safe = [square for square in grid.squares if not _in_line(grid, fixed, square)]
    spare = chance.shuffled(square for square in safe if square not in seating)
    cobwebs = _cobwebs(spare, rivals, plan.cobwebs)
    layout = plan.width, plan.width - 1 + plan.slack, fixed, *cobwebs
    way = [queen for queen in seating if queen != fixed]
    # The Hints give away first the rows that leave the most choice.
    rows = [square // plan.width for square in safe if square not in cobwebs]
    names = [grid.name(queen) for queen in sorted(way, key=lambda queen: -rows.count(queen // plan.width))]
    return Puzzler(
        title=tr("The Jealous Queens"),
        kind=KIND,
        level=level,
        question=sentences(
            tr_n(
                "Add {number} queen, so that no two share a row, column or diagonal.",
                "Add {number} queens, so that no two share a row, column or diagonal.",
                len(way),
                number=spelt(len(way)),
            ),
            tr("Avoid cobwebs. Crosses mark attacks. Placing costs a move, even if you lift or Undo."),
        ),
        answers=(tr("Peace at court"),),
        hints=(
            tr("Every row needs a queen. Row {row} has the fewest safe squares.", row=names[-1][1]),
            tr("One queen belongs on {square}.", square=names[0]),
            tr("Queens also belong on {squares}.", squares=listed(names[1:3])),
        ),
        explanation=tr(
            "With the gold queen on {square}, the others keep the peace only on {squares}.",
            square=grid.name(fixed),
            squares=listed(map(grid.name, way)),
        ),
        figure=position(layout, ()).figure,
        answer_figure=position(layout, way).figure,
        hands_on=HandsOn(NAME, layout),
    )


def position(layout: tuple[int, ...], moves: Sequence[int], wasted: int = 0) -> Position:
    width, _, fixed, *cobwebs = layout
    grid = Grid(width, width)
    queens = [fixed]
    for square in moves:
        if square in queens:
            queens.remove(square)
        else:
            queens.append(square)
    quarrels = [pair for pair in combinations(queens, 2) if _in_line(grid, *pair)]
    if len(queens) == width and not quarrels:
        return solved(scene("study", _court(grid, queens, cobwebs, [])), tr("Not a cross word among them!"))
    wanted = width - len(queens)
    budget = _budget(left(layout, moves) - wasted, wanted)
    empty = [square for square in grid.squares if square not in (*queens, *cobwebs)]
    attacked = [square for square in empty if any(_in_line(grid, queen, square) for queen in queens)]
    warnings: list[Mark] = [grid.sprite("cross.png", square, 0.36) for square in attacked]
    warnings += [
        Line((grid.centre(one), grid.centre(other)), colour, width)
        for colour, width in QUARREL
        for one, other in quarrels
    ]
    figure = scene("study", [*_court(grid, queens, cobwebs, warnings), *budget.plaque()])
    targets = [grid.target(queen, LIFT) for queen in queens[1:]]
    if wanted:
        targets += [
            grid.target(square, PLACE_UNDER_ATTACK if square in attacked else PLACE) for square in empty
        ]
    if quarrels:
        return budget.unsolved(figure, targets, tr("Two queens are quarrelling!"))
    # Translators: it counts queens.
    news = tr_n("{number:cap} more to seat.", "{number:cap} more to seat.", wanted, number=spelt(wanted))
    return budget.unsolved(figure, targets, news)


def left(layout: tuple[int, ...], moves: Sequence[int]) -> int:
    """A square's first press places a queen, its second lifts her, and so on."""
    _, allowed, *_ = layout
    return allowed - sum((presses + 1) // 2 for presses in Counter(moves).values())


def solution(layout: tuple[int, ...]) -> tuple[int, ...]:
    width, _, fixed, *cobwebs = layout
    (seating,) = (each for each in _seatings(Grid(width, width), cobwebs) if fixed in each)
    return tuple(queen for queen in seating if queen != fixed)


def fumble(layout: tuple[int, ...], chance: Chance) -> tuple[int, ...]:
    """Starts on a wrong square, seats queens while any square is safe, and lifts the last when none is."""
    width, allowed, fixed, *cobwebs = layout
    grid, right = Grid(width, width), solution(layout)
    free = [square for square in chance.shuffled(grid.squares) if square not in (fixed, *cobwebs)]
    moves: list[int] = []
    placed: list[int] = []
    tried: set[int] = set()

    def is_safe(square: int) -> bool:
        return not any(_in_line(grid, queen, square) for queen in (fixed, *placed))

    # Each lift wastes a move, and the try fails when more are wasted than it could spare.
    while len(moves) - len(placed) <= 2 * (allowed - len(right)):
        untried = [at for at in free if at not in placed and as_bits((*placed, at)) not in tried]
        safe = list(filter(is_safe, untried))
        if placed and (not safe or len(placed) == len(right) - 1):
            moves.append(placed.pop())
            continue
        placed.append(safe[0] if placed else next(at for at in safe + untried if at not in right))
        moves.append(placed[-1])
        tried.add(as_bits(placed))
    return tuple(moves)


def _in_line(grid: Grid, one: int, other: int) -> bool:
    (column, row), (other_column, other_row) = grid.place(one), grid.place(other)
    across, down = abs(column - other_column), abs(row - other_row)
    return across == 0 or down in (0, across)


def _seatings(grid: Grid, cobwebs: Sequence[int]) -> list[tuple[int, ...]]:
    """Every peaceful one, built row by row along with the bits of the squares that its queens attack."""
    attacks = [as_bits(far for far in grid.squares if _in_line(grid, near, far)) for near in grid.squares]
    partial: list[tuple[tuple[int, ...], int]] = [((), as_bits(cobwebs))]
    for first in grid.squares[:: grid.columns]:
        partial = [
            ((*queens, square), barred | attacks[square])
            for queens, barred in partial
            for square in range(first, first + grid.columns)
            if not barred >> square & 1
        ]
    return [queens for queens, _ in partial]


def _cobwebs(spare: Sequence[int], rivals: Sequence[Sequence[int]], count: int) -> list[int]:
    """A square of each rival seating, then others to make up the count."""
    needed = [next(square for square in spare if square in rival) for rival in rivals]
    return sorted(list(dict.fromkeys((*needed, *spare)))[: max(count, len(needed))])


def _budget(left: int, needed: int) -> Budget:
    return Budget(
        left,
        # Translators: on a small plaque, under the number.
        caption=tr_n("move left", "moves left", left),
        some_left=tr_n("{count} move left.", "{count} moves left.", left),
        none_left=tr("No moves left."),
        too_few=tr("Too few moves left to finish."),
        needed=needed,
    )


def _court(grid: Grid, queens: Sequence[int], cobwebs: Sequence[int], warnings: Sequence[Mark]) -> list[Mark]:
    fixed, *placed = queens
    return [
        board(grid),
        *bearings(grid),
        *(chequer(grid, square) for square in grid.squares),
        *(grid.sprite("cobweb.png", square) for square in cobwebs),
        *warnings,
        grid.sprite("queen-fixed.png", fixed),
        *(grid.sprite("queen.png", queen) for queen in placed),
    ]
