"""What the table chooses before a Case."""

from game.engine.clues import CLUE_ROOMS, JUNIOR_ROOMS
from game.engine.value import Value


class CaseOptions(Value, frozen=True):
    """`lively` gives a second chance and makes the house stir. A `junior` Case has 13 cards, not 21."""

    lively: bool = False
    junior: bool = False

    @property
    def rooms(self) -> int:
        return JUNIOR_ROOMS if self.junior else CLUE_ROOMS


USUAL = CaseOptions()
"""By the book, and at full size."""
