"""What only the Long Night can be waiting for."""

from typing import TypeAlias

from game.engine.roaming.decisions import RoamingDecision
from game.engine.rules import SeatDecision
from game.engine.sleuthing.decisions import Looking, SleuthingDecision
from game.i18n.marker import msg


class SearchingAfar(SeatDecision, frozen=True, tag="SearchingAfar"):
    """`seat` has won a search of any room that they have not searched, without going there."""

    awaits = "a room to be searched"
    not_now = msg("Not now: the game is waiting for a room to be searched.")


NightDecision: TypeAlias = RoamingDecision | SearchingAfar | Looking | SleuthingDecision
