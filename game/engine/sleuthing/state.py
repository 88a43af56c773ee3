"""An inquiry in progress, secrets included."""

from collections.abc import Sequence
from typing import Protocol

import msgspec

from game.engine.board import Board
from game.engine.chance import Chance
from game.engine.clues import CLUE_ROOMS, Clues, deal_clues
from game.engine.inquiry import Entry, Forfeit, Question, Turn, forfeited
from game.engine.notebook import Jottings, Marking
from game.engine.rules import Decision
from game.engine.seats import Seat, SeatId, check_seats


class Inquiry(msgspec.Struct):
    """`lined_up` holds the questions that the active player has planned and not yet asked.

    With a `second_chance` the game checks each accusation, and a first mistake forfeits only a turn. It is
    for each game to skip that turn.
    """

    clues: Clues
    jottings: list[Jottings]
    turns: list[Turn]
    record: list[Entry] = []
    lined_up: tuple[Question, ...] = ()
    second_chance: bool = False

    @property
    def first(self) -> SeatId:
        return self.turns[0].seat

    @property
    def lost_a_turn(self) -> bool:
        """Whether the turn in progress has ended in a mistake for which its player must sit out the next."""
        turn = self.turns[-1]
        return turn.seat in forfeited(self.record[turn.begins :], Forfeit.A_TURN)

    def begin_turn(self, seat: SeatId, *, extra: bool = False) -> None:
        """A round begins when the turn comes to the first seat, or goes past it."""
        last, seats = self.turns[-1], len(self.jottings)
        came_round = not extra and (seat - self.first) % seats <= (last.seat - self.first) % seats
        self.turns.append(Turn(seat, last.round + came_round, len(self.record)))


class Sleuthing(Protocol):
    """A game that holds an inquiry."""

    @property
    def board(self) -> Board: ...
    @property
    def seats(self) -> tuple[Seat, ...]: ...
    @property
    def pending(self) -> Decision: ...
    @property
    def inquiry(self) -> Inquiry: ...


def open_inquiry(
    board: Board,
    seats: Sequence[Seat],
    first: SeatId,
    chance: Chance,
    markings: Sequence[Marking],
    *,
    second_chance: bool = False,
    rooms: int = CLUE_ROOMS,
) -> Inquiry:
    """Deals the Clue Cards. Raises ValueError if this table cannot play."""
    check_seats(seats)
    if not 0 <= first < len(seats):
        raise ValueError("The first player has no seat at this table.")
    if markings and len(markings) != len(seats):
        raise ValueError("Each seat needs one notebook setting.")
    jottings = [Jottings(marking) for marking in markings or [Marking.FOR_ME] * len(seats)]
    return Inquiry(
        deal_clues(board, chance, rooms), jottings, [Turn(first, 1, 0)], second_chance=second_chance
    )
