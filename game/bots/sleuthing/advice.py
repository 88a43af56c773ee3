"""What the Assistant says when it is asked: a few steps of words, each lighting a part of the notebook."""

from enum import Enum
from typing import Protocol

from game.engine.board import SpaceId
from game.engine.clues import Card
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.engine.value import Value


class Naming(Protocol):
    """What to call a player, a room and a card in a sentence."""

    def __call__(self, seat: SeatId) -> str: ...
    def place(self, at: SpaceId) -> str: ...
    def as_asked(self, card: Card) -> str: ...


class Topic(Enum):
    DEDUCTION = "deduction"
    QUESTION = "question"
    ROOM = "room"


class AdviceStep(Value, frozen=True):
    """`cards` are the notebook's lines to ring. `rooms` and `seats` are ringed in Who Looked Where."""

    heading: str
    text: str
    cards: tuple[Card, ...] = ()
    rooms: tuple[SpaceId, ...] = ()
    seats: tuple[SeatId, ...] = ()


class Advice(Value, frozen=True):
    """`action` would follow it, and is legal now. `goal` is the room to make for, now or on a later turn.

    If it is `stepwise` the player asks for each next step, so as to have the chance of getting there first.
    """

    steps: tuple[AdviceStep, ...]
    action: Action | None = None
    goal: SpaceId | None = None
    stepwise: bool = False
