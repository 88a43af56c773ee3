"""What the table chooses before a Case."""

from game.engine.value import Value


class CaseOptions(Value, frozen=True):
    """`lively` gives a second chance and makes the house stir. A `junior` Case has 13 cards, not 21."""

    lively: bool = False
    junior: bool = False


USUAL = CaseOptions()
"""By the book, and at full size."""
