"""What happens only in a Tour. All of it is public."""

from game.engine.board import SpaceId
from game.engine.rules import Deed
from game.engine.seats import SeatId


class RolledForFirst(Deed, frozen=True, tag="RolledForFirst"):
    face: int


class WentFirst(Deed, frozen=True, tag="WentFirst"):
    pass


class Discarded(Deed, frozen=True, tag="Discarded"):
    """`next_room` now tops the pile. Under the Lively rules `turned_up` has come face up beside it."""

    room: SpaceId
    next_room: SpaceId | None
    turned_up: SpaceId | None = None


class PassedCard(Deed, frozen=True, tag="PassedCard"):
    """A bottom card went, unseen, under another pile. If it lies face up there, it is `turned_up`."""

    to: SeatId
    turned_up: SpaceId | None = None


class LastCall(Deed, frozen=True, tag="LastCall"):
    """A guest has reached the Little Room, and everybody else has one more turn before their last Puzzler."""


class Rested(Deed, frozen=True, tag="Rested"):
    """A turn would have gone on, but has had as many Puzzlers as the Lively rules allow."""


class Escaped(Deed, frozen=True, tag="Escaped"):
    """A guest solved a last Puzzler: the winner, unless the table has played on for places."""

    place: int = 1
