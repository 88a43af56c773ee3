"""What happens only in a Tour. All of it is public."""

from game.engine.board import SpaceId
from game.engine.rules import Deed
from game.engine.seats import SeatId


class RolledForFirst(Deed, frozen=True, tag="RolledForFirst"):
    face: int


class WentFirst(Deed, frozen=True, tag="WentFirst"):
    pass


class Discarded(Deed, frozen=True, tag="Discarded"):
    room: SpaceId
    next_room: SpaceId | None


class PassedCard(Deed, frozen=True, tag="PassedCard"):
    """A bottom card went, unseen, under another pile."""

    to: SeatId


class Escaped(Deed, frozen=True, tag="Escaped"):
    """The winner solved a last Puzzler."""
