"""What happens only in a Case."""

from game.engine.case.stirs import Stir
from game.engine.rules import Deed, Event
from game.engine.seats import SeatId


class TurnPassed(Event, frozen=True):
    to: SeatId


class TurnForfeited(Deed, frozen=True, tag="TurnForfeited"):
    """A guest sat out a turn, for a wrong accusation."""


class RoundEnded(Event, frozen=True):
    """The house is about to stir. Where it lies still, one round runs on into the next with no such event."""


class Stirred(Event, frozen=True, tag="Stirred"):
    stir: Stir
