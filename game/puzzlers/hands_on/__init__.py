"""Puzzlers that are played on the card."""

from collections.abc import Sequence
from typing import Protocol

from game.engine.chance import Chance
from game.engine.puzzler import HandsOn, Level, Puzzler
from game.puzzlers.dealer import Maker
from game.puzzlers.hands_on import cake, knights, maze, portrait, queens, snuffer
from game.puzzlers.hands_on.position import Position
from game.puzzlers.hands_on.scenery import KIND


class Toy(Protocol):
    """What each toy's module provides. A position follows from the layout and the moves alone."""

    NAME: str
    """Saved games hold it, so it never changes."""

    def make(self, level: Level, chance: Chance) -> Puzzler: ...

    def position(self, layout: tuple[int, ...], moves: Sequence[int]) -> Position: ...

    def solution(self, layout: tuple[int, ...]) -> tuple[int, ...]: ...

    def fumble(self, layout: tuple[int, ...], chance: Chance) -> tuple[int, ...]:
        """A try that goes wrong as a person's might, up to the move that fails it."""


_MODULES: tuple[Toy, ...] = cake, knights, maze, portrait, queens, snuffer
_TOYS = {toy.NAME: toy for toy in _MODULES}
TOYS = tuple(Maker(toy.NAME, KIND, toy.make) for toy in _MODULES)


def position_of(hands_on: HandsOn, moves: Sequence[int]) -> Position:
    return _TOYS[hands_on.toy].position(hands_on.layout, moves)


def solution_of(hands_on: HandsOn) -> tuple[int, ...]:
    return _TOYS[hands_on.toy].solution(hands_on.layout)


def fumble_of(hands_on: HandsOn, chance: Chance) -> tuple[int, ...]:
    return _TOYS[hands_on.toy].fumble(hands_on.layout, chance)
