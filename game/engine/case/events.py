"""What happens only in a Case."""

from game.engine.rules import Deed, Event
from game.engine.seats import SeatId


class TurnPassed(Event, frozen=True):
    to: SeatId


class TurnForfeited(Deed, frozen=True, tag="TurnForfeited"):
    """A guest sat out a turn, for a wrong accusation."""
