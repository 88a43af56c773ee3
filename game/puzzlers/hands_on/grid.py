"""The squares that a toy is played on, numbered in reading order from 0, and searching among them."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import TypeVar

from game.engine.chance import Chance
from game.engine.figure import HANDS_ON_HEIGHT, WIDTH, Point, Sprite
from game.puzzlers.hands_on.position import Instruction, Target

MIDDLE = WIDTH / 2, HANDS_ON_HEIGHT / 2 - 10
WIDEST, TALLEST = 540, 392
SIDES = (0, -1), (-1, 0), (1, 0), (0, 1)


@dataclass(frozen=True)
class Grid:
    """As large as fits in the middle of the figure."""

    columns: int
    rows: int

    @property
    def squares(self) -> range:
        return range(self.columns * self.rows)

    @cached_property
    def side(self) -> int:
        """Even, so that squares meet on whole pixels."""
        return min(WIDEST // self.columns, TALLEST // self.rows) // 2 * 2

    def place(self, square: int) -> tuple[int, int]:
        """Its column and its row."""
        return square % self.columns, square // self.columns

    def name(self, square: int) -> str:
        column, row = self.place(square)
        return f"{ascii_uppercase[column]}{row + 1}"

    def centre(self, square: int, right: float = 0, down: float = 0) -> Point:
        """Or a point near it: `right` and `down` are counted in squares."""
        column, row = self.place(square)
        return (
            MIDDLE[0] + (column + right - (self.columns - 1) / 2) * self.side,
            MIDDLE[1] + (row + down - (self.rows - 1) / 2) * self.side,
        )

    def beside(self, square: int, steps: Iterable[tuple[int, int]] = SIDES) -> list[int]:
        """The squares that these steps lead to, leaving out any beyond the edge."""
        column, row = self.place(square)
        return [
            square + right + down * self.columns
            for right, down in steps
            if 0 <= column + right < self.columns and 0 <= row + down < self.rows
        ]

    def pairs(self) -> list[tuple[int, int]]:
        """Every two squares that share a side, the earlier first."""
        across = [(square - 1, square) for square in self.squares if square % self.columns]
        return across + [(square - self.columns, square) for square in self.squares[self.columns :]]

    def sprite(self, name: str, square: int, scale: float = 1, right: float = 0, down: float = 0) -> Sprite:
        return Sprite(f"toys/{name}", *self.centre(square, right, down), self.side * scale, self.side * scale)

    def target(self, at: int, instruction: Instruction, move: int | None = None, **fields: object) -> Target:
        """Its move is the square's own number, unless another is given. The field `square` is its name."""
        fields["square"] = self.name(at)
        return Target(
            at if move is None else move, *self.centre(at), self.side, self.side, instruction, fields
        )


def as_bits(squares: Iterable[int]) -> int:
    """Distinct squares as one number, which is quick to search with and fits in a layout."""
    return sum(1 << square for square in squares)


def from_bits(bits: int) -> list[int]:
    squares = []
    while bits:
        lowest = bits & -bits
        squares.append(lowest.bit_length() - 1)
        bits ^= lowest
    return squares


def branching_links(grid: Grid, chance: Chance) -> list[int]:
    """For each square, the bits of those linked to it, so that just one route joins any two."""
    links = [0 for _ in grid.squares]
    groups = list(grid.squares)
    for one, other in chance.shuffled(grid.pairs()):
        kept, merged = groups[one], groups[other]
        if kept != merged:
            groups = [kept if group == merged else group for group in groups]
            link(links, one, other)
    return links


def link(links: list[int], one: int, other: int) -> None:
    links[one] |= 1 << other
    links[other] |= 1 << one


def unlinked(grid: Grid, links: Iterable[int]) -> list[tuple[int, int]]:
    """The squares that share a side but no link."""
    bits = list(links)
    return [(one, other) for one, other in grid.pairs() if not bits[one] >> other & 1]


State = TypeVar("State", bound=Hashable)
Move = TypeVar("Move")


def explore(
    start: State, onward: Callable[[State], Iterable[tuple[Move, State]]], depth: int
) -> dict[State, tuple[Move, ...]]:
    """A shortest way to every state within `depth` moves, the nearest first."""
    ways: dict[State, tuple[Move, ...]] = {start: ()}
    queue = [start]
    for state in queue:
        way = ways[state]
        if len(way) == depth:
            break
        for move, reached in onward(state):
            if reached not in ways:
                ways[reached] = (*way, move)
                queue.append(reached)
    return ways


def muddle(
    start: State,
    onward: Callable[[State], Iterable[tuple[Move, State]]],
    astray: Callable[[State], int],
    moves: int,
    chance: Chance,
) -> tuple[Move, ...]:
    """So many moves, each to the new state that looks least `astray`, but never to one that is not at all.

    It also keeps more than a move from the goal if it can, since nobody would overlook that move.
    """
    way: list[Move] = []
    visited = [start]

    def drawbacks(step: tuple[Move, State]) -> tuple[int, ...]:
        _, state = step
        obvious = len(way) < moves - 1 and any(not astray(after) for _, after in onward(state))
        return not astray(state), obvious, visited.count(state), astray(state)

    while len(way) < moves:
        move, reached = min(chance.shuffled(onward(visited[-1])), key=drawbacks)
        way.append(move)
        visited.append(reached)
    return tuple(way)


def farthest(ways: dict[State, tuple[Move, ...]]) -> list[State]:
    most = max(map(len, ways.values()))
    return [state for state, way in ways.items() if len(way) == most]
