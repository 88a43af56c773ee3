"""Everything about a Case in progress, secrets included."""

from collections.abc import Sequence

import msgspec

from game.engine.board import Board
from game.engine.case.decisions import ChoosingRoom
from game.engine.case.options import USUAL, CaseOptions
from game.engine.chance import Chance
from game.engine.notebook import Marking
from game.engine.seats import Seat, SeatId
from game.engine.sleuthing.decisions import SleuthingDecision
from game.engine.sleuthing.state import Inquiry, open_inquiry


class Case(msgspec.Struct):
    """`resting` are the guests who must sit out their next turn."""

    board: Board
    seats: tuple[Seat, ...]
    inquiry: Inquiry
    pending: ChoosingRoom | SleuthingDecision
    options: CaseOptions = USUAL
    resting: list[SeatId] = []


def start_case(
    board: Board,
    seats: Sequence[Seat],
    first: SeatId,
    seed: int,
    markings: Sequence[Marking] = (),
    options: CaseOptions = USUAL,
) -> Case:
    """A Case waiting for `first` to pick a room. Raises ValueError if this table cannot play."""
    inquiry = open_inquiry(board, seats, first, Chance(seed), markings, second_chance=options.lively)
    return Case(board, tuple(seats), inquiry, ChoosingRoom(first), options)
