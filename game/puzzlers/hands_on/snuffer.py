"""Chained candles: pressing one changes it and all that are chained to it. Put them all out.

The layout is the columns, the budget, the bits of the lit candles, then the bits of each candle's links.
"""

from collections.abc import Callable, Sequence
from string import ascii_uppercase as letters
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Sprite
from game.engine.puzzler import HandsOn, Level, Puzzler
from game.i18n.grammar import listed, spelt
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.drawing import Mark
from game.puzzlers.hands_on.grid import (
    Grid,
    branching_links,
    explore,
    farthest,
    from_bits,
    link,
    muddle,
    unlinked,
)
from game.puzzlers.hands_on.position import Instruction, Position, Target
from game.puzzlers.hands_on.scenery import KIND, Budget, badge, midway, scene, solved


class CandlesPlan(NamedTuple):
    grid: Grid
    loops: int
    moves: int
    slack: int


NAME = "snuffer"
PLANS = {
    Level.CHILD: CandlesPlan(Grid(4, 2), loops=0, moves=3, slack=3),
    Level.FAMILY: CandlesPlan(Grid(3, 3), loops=1, moves=4, slack=2),
    Level.EXPERT: CandlesPlan(Grid(4, 3), loops=2, moves=5, slack=2),
}
LEAST_SLACK = 2

SNUFF = Instruction(
    # Translators: candles are named by letters.
    msg("Click to snuff {candle}, and change {others}."),
    msg("Press {key} to snuff {candle}, and change {others}."),
)
LIGHT = Instruction(
    msg("Click to light {candle}, and change {others}."),
    msg("Press {key} to light {candle}, and change {others}."),
)


def make(level: Level, chance: Chance) -> Puzzler:
    plan = PLANS[level]
    links = branching_links(plan.grid, chance)
    for pair in chance.shuffled(unlinked(plan.grid, links))[: plan.loops]:
        link(links, *pair)
    ways = _ways(links, plan.moves)
    lit = chance.pick(farthest(ways))
    way = sorted(ways[lit])
    names = [letters[candle] for candle in way]
    layout = plan.grid.columns, len(way) + plan.slack, lit, *links
    number = spelt(len(way))
    rings = [plan.grid.sprite("chosen.png", candle) for candle in way]
    return Puzzler(
        title=tr("The Chained Candles"),
        kind=KIND,
        level=level,
        question=tr(
            "Put out every candle. Pressing one changes it and those chained to it: lit ones go out, "
            "and dark ones light. Undo gives no move back."
        ),
        answers=(
            tr_n("{number:cap} move is enough", "{number:cap} moves are enough", len(way), number=number),
        ),
        hints=(
            tr_n(
                "Only {number} candle needs pressing, once.",
                "Only {number} candles need pressing, once each, in any order.",
                len(way),
                number=number,
            ),
            tr("Start with candle {candle}.", candle=names[0]),
            tr("Press {candles}. Then one more will do it.", candles=listed(names[:-1])),
        ),
        explanation=tr(
            "Press {candles}, in any order. Each candle that was lit at the start changes "
            "an odd number of times, and each of the others an even number.",
            candles=listed(names),
        ),
        figure=position(layout, ()).figure,
        answer_figure=scene("hall", [*_candles(plan.grid, links, lit), *rings]),
        hands_on=HandsOn(NAME, layout),
    )


def position(layout: tuple[int, ...], moves: Sequence[int], wasted: int = 0) -> Position:
    columns, _, lit, *links = layout
    grid = Grid(columns, len(links) // columns)
    for candle in moves:
        lit ^= links[candle] | 1 << candle
    budget = _budget(left(layout, moves) - wasted)
    figure = scene("hall", [*_candles(grid, links, lit), *budget.plaque()])
    if not lit:
        return solved(figure, tr("Darkness at last. Sleep well!"))
    targets = (_target(grid, candle, links[candle], lit) for candle in grid.squares)
    count = lit.bit_count()
    # Translators: it counts candles.
    news = tr_n("{number:cap} still burning.", "{number:cap} still burning.", count, number=spelt(count))
    return budget.unsolved(figure, targets, news)


def left(layout: tuple[int, ...], moves: Sequence[int]) -> int:
    _, allowed, *_ = layout
    return allowed - len(moves)


def solution(layout: tuple[int, ...]) -> tuple[int, ...]:
    _, allowed, lit, *links = layout
    return _ways(links, allowed - LEAST_SLACK)[lit]


def fumble(layout: tuple[int, ...], chance: Chance) -> tuple[int, ...]:
    """Presses whichever candle leaves the fewest burning."""
    _, allowed, lit, *links = layout
    return muddle(lit, _presses(links), int.bit_count, allowed, chance)


def _presses(links: Sequence[int]) -> Callable[[int], list[tuple[int, int]]]:
    """From the bits of the lit candles, each press and what it leaves lit."""
    changes = [(candle, bits | 1 << candle) for candle, bits in enumerate(links)]
    return lambda lit: [(candle, lit ^ change) for candle, change in changes]


def _ways(links: Sequence[int], depth: int) -> dict[int, tuple[int, ...]]:
    """Outwards from darkness: the moves that light some candles also put them out."""
    return explore(0, _presses(links), depth)


def _budget(left: int) -> Budget:
    return Budget(
        left,
        # Translators: on a small plaque, under the number.
        caption=tr_n("move left", "moves left", left),
        some_left=tr_n("{count} move left.", "{count} moves left.", left),
        none_left=tr("No moves left."),
    )


def _target(grid: Grid, candle: int, chained: int, lit: int) -> Target:
    others = listed(letters[other] for other in from_bits(chained))
    return grid.target(candle, SNUFF if lit >> candle & 1 else LIGHT, candle=letters[candle], others=others)


def _candles(grid: Grid, links: Sequence[int], lit: int) -> list[Mark]:
    marks: list[Mark] = [
        Sprite("toys/chain.png", *midway(grid, one, other), grid.side, 20, 0 if other == one + 1 else 90)
        for one, other in grid.pairs()
        if links[one] >> other & 1
    ]
    for candle in grid.squares:
        marks.append(grid.sprite("sconce-lit.png" if lit >> candle & 1 else "sconce-out.png", candle))
        marks += badge(letters[candle], grid.centre(candle, down=0.24))
    return marks
