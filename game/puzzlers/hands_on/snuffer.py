"""Chained candles: pressing one changes it and all that are chained to it. Put them all out.

The layout is the columns, the budget, the bits of the lit candles, then the bits of each candle's links.
"""

from collections.abc import Sequence
from string import ascii_uppercase as letters
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Sprite
from game.engine.puzzler import HandsOn, Level, Puzzler
from game.puzzlers.hands_on.grid import Grid, branching_links, explore, farthest, from_bits, link, unlinked
from game.puzzlers.hands_on.position import Position
from game.puzzlers.hands_on.scenery import Budget, Mark, badge, between, scene, solved
from game.puzzlers.hands_on.wording import KIND, listed, spelt


class CandlesPlan(NamedTuple):
    grid: Grid
    loops: int
    moves: int


PLANS = {
    Level.CHILD: CandlesPlan(Grid(4, 2), loops=0, moves=3),
    Level.FAMILY: CandlesPlan(Grid(3, 3), loops=1, moves=4),
    Level.EXPERT: CandlesPlan(Grid(4, 3), loops=2, moves=5),
}
SLACK = 2
"""Enough to make one wrong move and to undo it."""


def make(level: Level, chance: Chance) -> Puzzler:
    plan = PLANS[level]
    links = branching_links(plan.grid, chance)
    for pair in chance.shuffled(unlinked(plan.grid, links))[: plan.loops]:
        link(links, *pair)
    ways = _ways(links, plan.moves)
    lit = chance.pick(farthest(ways))
    way = sorted(ways[lit])
    names = [letters[candle] for candle in way]
    layout = plan.grid.columns, len(way) + SLACK, lit, *links
    rings = [plan.grid.sprite("chosen.png", candle) for candle in way]
    return Puzzler(
        title="The Chained Candles",
        kind=KIND,
        level=level,
        question="Put out every candle before your moves run out. Pressing a candle changes it and "
        "those chained to it: lit ones go out, and dark ones light.",
        answers=(f"{spelt(len(way)).capitalize()} moves",),
        hints=(
            f"Only {spelt(len(way))} candles need pressing, once each, in any order.",
            f"Start with candle {names[0]}.",
            f"Press {listed(names[:-1])}. Then one more will do it.",
        ),
        explanation=f"Press {listed(names)}, in any order. Each lit candle changes an odd number of "
        "times, and each dark one an even number.",
        figure=position(layout, ()).figure,
        answer_figure=scene("hall", [*_candles(plan.grid, links, lit), *rings]),
        hands_on=HandsOn("snuffer", layout),
    )


def position(layout: tuple[int, ...], moves: Sequence[int]) -> Position:
    columns, allowed, lit, *links = layout
    grid = Grid(columns, len(links) // columns)
    for candle in moves:
        lit ^= links[candle] | 1 << candle
    budget = Budget(allowed - len(moves), "move")
    figure = scene("hall", [*_candles(grid, links, lit), *budget.plaque()])
    if not lit:
        return solved(figure, "Darkness at last. Sleep well!")
    targets = (grid.target(candle, _tip(candle, links[candle], lit)) for candle in grid.squares)
    return budget.unsolved(figure, targets, f"{spelt(lit.bit_count()).capitalize()} still burning.")


def solution(layout: tuple[int, ...]) -> tuple[int, ...]:
    _, allowed, lit, *links = layout
    return _ways(links, allowed - SLACK)[lit]


def _ways(links: Sequence[int], depth: int) -> dict[int, tuple[int, ...]]:
    """Outwards from darkness: the moves that light some candles also put them out."""
    changes = [(candle, bits | 1 << candle) for candle, bits in enumerate(links)]
    return explore(0, lambda lit: [(candle, lit ^ change) for candle, change in changes], depth)


def _tip(candle: int, chained: int, lit: int) -> str:
    others = listed(letters[other] for other in from_bits(chained))
    return f"{'Snuff' if lit >> candle & 1 else 'Light'} {letters[candle]}, and change {others}"


def _candles(grid: Grid, links: Sequence[int], lit: int) -> list[Mark]:
    marks: list[Mark] = [
        Sprite("toys/chain.png", *between(grid, one, other), grid.side, 20, 0 if other == one + 1 else 90)
        for one, other in grid.pairs()
        if links[one] >> other & 1
    ]
    for candle in grid.squares:
        marks.append(grid.sprite("sconce-lit.png" if lit >> candle & 1 else "sconce-out.png", candle))
        marks += badge(letters[candle], grid.centre(candle, down=0.24))
    return marks
