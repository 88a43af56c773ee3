"""What an inquiry can be waiting for."""

from typing import TypeAlias

from game.engine.board import SpaceId
from game.engine.clues import Theory
from game.engine.rules import Outcome, Over, Reason, SeatDecision
from game.i18n.marker import msg


class Questioning(SeatDecision, frozen=True, tag="Questioning"):
    """`seat` may ask or stop. `room` is the one that they have searched this turn, if any."""

    awaits = "a question, an accusation or the end of the turn"
    not_now = msg("Not now: the game is waiting for a question, an accusation or the end of the turn.")
    room: SpaceId | None
    may_accuse: bool = True


class Looking(SeatDecision, frozen=True, tag="Looking"):
    """`seat` has searched `room` on another player's turn, and is looking at its cards."""

    awaits = "two cards to be put back"
    not_now = msg("Not now: the game is waiting for two cards to be put back.")
    room: SpaceId


class Checking(SeatDecision, frozen=True, tag="Checking"):
    """`seat` has accused aloud, and by the book is looking at the Case File. Nobody else knows yet."""

    awaits = "the accuser to say whether they were right"
    not_now = msg("Not now: the game is waiting for the accuser to say whether they were right.")
    theory: Theory


class Closed(Over, frozen=True, tag="Closed"):
    @property
    def outcome(self) -> Outcome:
        reason = Reason.ALL_ACCUSED_WRONGLY if self.winner is None else Reason.ACCUSED_RIGHTLY
        return Outcome(self.winner, self.winners, reason)


SleuthingDecision: TypeAlias = Questioning | Checking | Closed
