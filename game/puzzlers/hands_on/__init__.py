"""Puzzlers that are played on the card."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Protocol

from game.engine.chance import Chance
from game.engine.puzzler import HandsOn, Level, Puzzler
from game.i18n.messages import in_language
from game.puzzlers.hands_on import cake, knights, maze, portrait, queens, snuffer
from game.puzzlers.hands_on.position import START_AGAIN, UNDO, Position, Result
from game.puzzlers.hands_on.scenery import KIND
from game.puzzlers.languages import or_the_tables
from game.puzzlers.stock import Maker


class Toy(Protocol):
    """What each toy's module provides. A position follows from the layout and the moves alone."""

    NAME: str
    """Saved games hold it, so it never changes."""

    def make(self, level: Level, chance: Chance) -> Puzzler: ...

    def position(self, layout: tuple[int, ...], moves: Sequence[int], wasted: int = 0) -> Position:
        """`wasted` is what the budget has lost to moves that were taken back."""

    def left(self, layout: tuple[int, ...], moves: Sequence[int]) -> int:
        """Of the budget."""

    def solution(self, layout: tuple[int, ...]) -> tuple[int, ...]: ...

    def fumble(self, layout: tuple[int, ...], chance: Chance) -> tuple[int, ...]:
        """A try that goes wrong as a person's might, up to the move that fails it."""


_MODULES: tuple[Toy, ...] = cake, knights, maze, portrait, queens, snuffer
_TOYS = {toy.NAME: toy for toy in _MODULES}
TOYS = tuple(Maker(toy.NAME, KIND, toy.make) for toy in _MODULES)


def position_of(hands_on: HandsOn, moves: Sequence[int], language: str | None = None) -> Position:
    """Worded in its card's `language`.

    `moves` may include UNDO and START_AGAIN. Neither is offered if it would itself lose the try.
    """
    toy, layout = _TOYS[hands_on.toy], hands_on.layout
    standing, wasted = _unwound(hands_on, moves)
    with in_language(or_the_tables(language)):
        position = toy.position(layout, standing, wasted)
    if not standing or position.result is not Result.OPEN:
        return position
    offered = {
        UNDO: toy.position(layout, *_unwound(hands_on, [*moves, UNDO])).result is Result.OPEN,
        START_AGAIN: toy.left(layout, standing) - wasted >= _least_cost(hands_on),
    }
    return replace(position, ways_back=tuple(move for move in offered if offered[move]))


def standing_moves(hands_on: HandsOn, moves: Sequence[int]) -> list[int]:
    """Those that have not been taken back."""
    return _unwound(hands_on, moves)[0]


def solution_of(hands_on: HandsOn) -> tuple[int, ...]:
    return _TOYS[hands_on.toy].solution(hands_on.layout)


def fumble_of(hands_on: HandsOn, chance: Chance) -> tuple[int, ...]:
    return _TOYS[hands_on.toy].fumble(hands_on.layout, chance)


def moves_for(toy: HandsOn, chance: Chance, *, succeed: bool) -> tuple[int, ...]:
    """A computer player's presses. The position is open until the last, which solves it or fails it."""
    return solution_of(toy) if succeed else fumble_of(toy, chance)


def _unwound(hands_on: HandsOn, moves: Sequence[int]) -> tuple[list[int], int]:
    """The moves that still stand, and what the others cost."""
    left = partial(_TOYS[hands_on.toy].left, hands_on.layout)
    standing: list[int] = []
    wasted = 0
    for move in moves:
        if move in (UNDO, START_AGAIN):
            kept = standing[:-1] if move == UNDO else []
            standing, wasted = kept, wasted + left(kept) - left(standing)
        else:
            standing.append(move)
    return standing, wasted


@lru_cache(maxsize=8)
def _least_cost(hands_on: HandsOn) -> int:
    left = partial(_TOYS[hands_on.toy].left, hands_on.layout)
    return left(()) - left(solution_of(hands_on))
