"""What only a Tour can be waiting for."""

from typing import TypeAlias

from game.engine.roaming.decisions import RoamingDecision
from game.engine.rules import Decision, Over, SeatDecision
from game.engine.seats import SeatId
from game.i18n.marker import msg


class RollingForFirst(Decision, frozen=True, tag="RollingForFirst"):
    awaits = "the roll for the first turn"
    not_now = msg("Not now: the game is waiting for the roll for the first turn.")
    contenders: tuple[SeatId, ...]


class Forfeiting(SeatDecision, frozen=True, tag="Forfeiting"):
    """After a blurt `seat` may discard, and then each of `waiting`. With `rolls_on` the turn then goes on."""

    awaits = "a yes or no to a discard"
    not_now = msg("Not now: the game is waiting for a yes or no to a discard.")
    waiting: tuple[SeatId, ...]
    had_missed: bool
    rolls_on: bool = False


class Discarding(SeatDecision, frozen=True, tag="Discarding"):
    """`seat` has earned a discard, and has two Destinations. With `rolls_on` the turn then goes on."""

    awaits = "a Destination to be discarded"
    not_now = msg("Not now: the game is waiting for a Destination to be discarded.")
    rolls_on: bool = False


class Won(Over, frozen=True, tag="Won"):
    """Only a Tour that is ended early can be shared, with those who are `level` with the winner."""

    winner: SeatId
    level: tuple[SeatId, ...] = ()

    @property
    def winners(self) -> tuple[SeatId, ...]:
        return self.winner, *self.level


TourDecision: TypeAlias = RoamingDecision | RollingForFirst | Forfeiting | Discarding | Won
