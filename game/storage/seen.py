"""The family's memory of the Puzzlers that it has met."""

from typing import Literal

from game.engine.value import Value


class SeenPuzzlers(Value, frozen=True):
    """The deck's keys for the Puzzlers that have been used, oldest first, and which game dealt last."""

    format: Literal[1] = 1
    keys: tuple[str, ...] = ()
    dealer: int = 0
