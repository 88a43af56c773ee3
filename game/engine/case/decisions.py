"""What only a Case can be waiting for."""

from game.engine.case.stirs import Stir
from game.engine.rules import Decision, SeatDecision
from game.i18n.marker import msg


class ChoosingRoom(SeatDecision, frozen=True, tag="ChoosingRoom"):
    awaits = "a room to be searched"
    not_now = msg("Not now: the game is waiting for a room to be searched.")


class Stirring(Decision, frozen=True, tag="Stirring"):
    """Between two rounds, the whole table is being told how the house will stir."""

    awaits = "the next round to begin"
    not_now = msg("Not now: the game is waiting for the next round to begin.")
    stir: Stir
