"""How a hands-on Puzzler stands after some moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.engine.figure import Figure
from game.i18n import grammar
from game.i18n.messages import in_language, language, tr

UNDO, START_AGAIN = -1, -2
"""Moves that every toy has. Neither gives back what the moves that it takes back had cost."""


class Result(Enum):
    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()


class Instruction(NamedTuple):
    """Two messages that say how to make a move. The second has the field `key`."""

    by_click: str
    by_key: str


@dataclass(frozen=True)
class Target:
    """A part of the figure, given by its centre and its size, that makes `move` when pressed."""

    move: int
    x: float
    y: float
    width: float
    height: float
    instruction: Instruction
    fields: Mapping[str, object] = field(hash=False)
    language: str = field(default_factory=language)
    """That of its `fields`, and so of its toy."""
    rim: float = 0
    """The width of what may lie along its edges, such as a wall, which a cursor must not hide."""

    @property
    def by_click(self) -> str:
        """Such as “Click to hop to B2.”"""
        with in_language(self.language):
            return tr(self.instruction.by_click, **self.fields)

    def by_key(self, key: str) -> str:
        """Such as “Press Enter to hop to B2.”"""
        with in_language(self.language):
            return tr(self.instruction.by_key, key=key, **self.fields)


@dataclass(frozen=True)
class Position:
    """`sentences` say how things stand, such as “4 moves left.”, or how the try ended.

    Only an OPEN position has targets, and may tell its player what `to_press`. Its `ways_back` are
    those of UNDO and START_AGAIN that are on offer.
    """

    figure: Figure
    targets: tuple[Target, ...]
    sentences: tuple[str, ...]
    result: Result
    to_press: str = ""
    ways_back: tuple[int, ...] = ()

    @property
    def moves(self) -> tuple[int, ...]:
        """All that may be made."""
        return *(target.move for target in self.targets), *self.ways_back

    @property
    def lines(self) -> tuple[str, ...]:
        """All that its player reads."""
        return (*self.sentences, self.to_press) if self.to_press else self.sentences

    @property
    def status(self) -> str:
        """The same, on one line."""
        return grammar.sentences(*self.lines)
