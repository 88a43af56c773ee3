"""What an inquiry can be waiting for."""

from typing import TypeAlias

from game.engine.board import SpaceId
from game.engine.clues import Theory
from game.engine.rules import Outcome, Over, Reason, SeatDecision
from game.engine.value import Value
from game.i18n.marker import msg


class Leeway(Value, frozen=True):
    """What one turn allows beyond the book.

    A `spare_no` does not end the turn. A question that `goes_round` passes clockwise from whoever says No,
    until somebody says Yes. A wrong accusation costs nothing if it is a `free_guess`.
    """

    spare_no: bool = False
    goes_round: bool = False
    free_guess: bool = False


class Questioning(SeatDecision, frozen=True, tag="Questioning"):
    """`seat` may ask or stop. `room` is the one that they have searched this turn, if any."""

    awaits = "a question, an accusation or the end of the turn"
    not_now = msg("Not now: the game is waiting for a question, an accusation or the end of the turn.")
    room: SpaceId | None
    may_accuse: bool = True
    leeway: Leeway = Leeway()


class Looking(SeatDecision, frozen=True, tag="Looking"):
    """`seat` has searched `room` and is looking at its cards, with no questions to follow at once."""

    awaits = "two cards to be put back"
    not_now = msg("Not now: the game is waiting for two cards to be put back.")
    room: SpaceId


class Checking(SeatDecision, frozen=True, tag="Checking"):
    """`seat` has accused aloud, and by the book is looking at the Case File. Nobody else knows yet."""

    awaits = "the accuser to say whether they were right"
    not_now = msg("Not now: the game is waiting for the accuser to say whether they were right.")
    theory: Theory
    free: bool = False


class Closed(Over, frozen=True, tag="Closed"):
    @property
    def outcome(self) -> Outcome:
        reason = Reason.ALL_ACCUSED_WRONGLY if self.winner is None else Reason.ACCUSED_RIGHTLY
        return Outcome(self.winner, self.winners, reason)


SleuthingDecision: TypeAlias = Questioning | Checking | Closed
