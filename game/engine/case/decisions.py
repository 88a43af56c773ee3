"""What only a Case can be waiting for."""

from game.engine.rules import SeatDecision
from game.i18n.marker import msg


class ChoosingRoom(SeatDecision, frozen=True, tag="ChoosingRoom"):
    awaits = "a room to be searched"
    not_now = msg("Not now: the game is waiting for a room to be searched.")
