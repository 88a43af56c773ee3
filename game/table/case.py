"""The Case's table, and its save."""

from collections.abc import Iterator, Sequence

from game.bots.games import case_bot_action
from game.bots.simulation import play_case
from game.engine.board import Board
from game.engine.case.events import Stirred, TurnForfeited
from game.engine.case.options import USUAL
from game.engine.case.rules import CASE
from game.engine.case.soundness import check_case, fits
from game.engine.case.state import Case, start_case
from game.engine.case.view import CaseView
from game.engine.chance import Chance
from game.engine.inquiry import Entry, Glimpsed, subject_of
from game.engine.rules import Action, Event
from game.engine.seats import SeatId
from game.table.log import Opening, SeatChange
from game.table.saved import Saved
from game.table.sleuthing import SleuthingLogged, SleuthingTable, can_tell_of_sleuthing, check_openings
from game.table.table import GameSetup


class SavedCase(
    Saved[Case, SleuthingLogged | SeatChange | TurnForfeited | Stirred], kw_only=True, tag="case"
):
    openings: tuple[Opening, ...] = ()

    def check(self) -> None:
        check_case(self.state)
        check_openings(self.openings, self.state)

    def can_tell(self, event: Event) -> bool:
        if isinstance(event, Stirred):
            return fits(event.stir, self.state)
        return can_tell_of_sleuthing(event, self.state)


class CaseTable(SleuthingTable[Case, CaseView]):
    saved_type = SavedCase
    play_unseen = staticmethod(play_case)
    _rules = CASE

    @classmethod
    def deal(cls, board: Board, setup: GameSetup, seed: int) -> Case:
        return start_case(board, setup.seats, setup.first, seed, setup.markings, setup.options or USUAL)

    @property
    def board(self) -> Board:
        return self._state.whole_board

    @property
    def rematch_setup(self) -> GameSetup:
        return super().rematch_setup._replace(options=self._state.options)

    def _decide(self, state: Case, seat: SeatId, bot_chance: Chance) -> Action:
        return case_bot_action(state, seat, bot_chance)

    def _entries(self, events: Sequence[Event], before: Case) -> Iterator[tuple[SeatId | None, Event]]:
        for event in events:
            # The stir's own line tells of a card that it shows.
            if isinstance(event, Entry) and not isinstance(event, Glimpsed):
                yield subject_of(event), event
            elif isinstance(event, TurnForfeited):
                yield event.seat, event
            elif isinstance(event, Stirred):
                yield None, event


TABLE = CaseTable
