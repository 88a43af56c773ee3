"""Everything about a Case in progress, secrets included."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from game.engine.board import Board, SpaceId
from game.engine.case.decisions import ChoosingRoom, Stirring
from game.engine.case.options import USUAL, CaseOptions
from game.engine.case.stirs import Stir, StirKind
from game.engine.chance import Chance
from game.engine.clues import junior_board
from game.engine.inquiry import Searched
from game.engine.notebook import Marking
from game.engine.seats import Seat, SeatId
from game.engine.sleuthing.decisions import Looking, SleuthingDecision
from game.engine.sleuthing.state import Inquiry, open_inquiry


class Case(msgspec.Struct):
    """`resting` are the guests who must sit out their next turn, and `stirs` are those of each round so far.

    The `board` of a Junior Case marks only the clue rooms that are in play, of all that are `marked`.
    """

    board: Board
    seats: tuple[Seat, ...]
    inquiry: Inquiry
    pending: ChoosingRoom | Looking | Stirring | SleuthingDecision
    options: CaseOptions = USUAL
    resting: list[SeatId] = []
    stirs: list[Stir] = []
    chance: Chance = msgspec.field(default_factory=lambda: Chance(0))
    marked: tuple[SpaceId, ...] = ()

    @property
    def whole_board(self) -> Board:
        """As the mansion has it."""
        return replace(self.board, clue_rooms=self.marked) if self.options.junior else self.board

    @property
    def stir(self) -> Stir | None:
        """The one in force."""
        return self.stirs[-1] if self.stirs and not isinstance(self.pending, Stirring) else None

    def stirred_by(self, kind: StirKind) -> bool:
        return self.stir is not None and self.stir.kind is kind

    @property
    def searched_this_turn(self) -> tuple[SpaceId, ...]:
        since = self.inquiry.record[self.inquiry.turns[-1].begins :]
        return tuple(entry.room for entry in since if isinstance(entry, Searched))

    @property
    def shut(self) -> tuple[SpaceId, ...]:
        """The clue rooms that cannot be searched now. A turn's second search is of another room."""
        if isinstance(self.pending, ChoosingRoom) and self.stirred_by(StirKind.FULL_MOON):
            return self.searched_this_turn
        return self.stir.shut if self.stir else ()


def start_case(
    board: Board,
    seats: Sequence[Seat],
    first: SeatId,
    seed: int,
    markings: Sequence[Marking] = (),
    options: CaseOptions = USUAL,
) -> Case:
    """A Case waiting for `first` to pick a room. Raises ValueError if this table cannot play."""
    board, marked = (junior_board(board), board.clue_rooms) if options.junior else (board, ())
    chance = Chance(seed)
    inquiry = open_inquiry(
        board, seats, first, chance, markings, second_chance=options.lively, rooms=options.rooms
    )
    return Case(board, tuple(seats), inquiry, ChoosingRoom(first), options, chance=chance, marked=marked)
