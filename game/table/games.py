"""The table for each game."""

from game.bots.games import NIGHT_GAME, TOUR_GAME, case_bot_action
from game.engine.board import Board
from game.engine.case.rules import CASE
from game.engine.case.state import Case, start_case
from game.engine.case.view import CaseView
from game.engine.chance import Chance
from game.engine.interventions import CallTime
from game.engine.night.state import Night, start_night
from game.engine.night.view import NightView
from game.engine.notebook import Marking
from game.engine.rules import Action, Event, IllegalActionError, Intervention
from game.engine.seats import SeatId
from game.engine.sleuthing.state import Inquiry
from game.engine.tour.setup import start_tour
from game.engine.tour.state import Tour
from game.engine.tour.view import TourView
from game.mansion.layout import Layout
from game.table.roaming import RoamingTable
from game.table.saved import SavedCase, SavedNight, SavedTour
from game.table.table import Table


class TourTable(RoamingTable[Tour, TourView]):
    kind = TOUR_GAME
    _before_time_was_called: Tour | None = None

    @property
    def can_take_back(self) -> bool:
        return self._before_time_was_called is not None

    def act(self, action: Action | Intervention) -> tuple[Event, ...]:
        before, events = self._state, super().act(action)
        self._before_time_was_called = before if isinstance(action, CallTime) else None
        return events

    def take_back(self) -> None:
        """Goes back to the moment before the Tour was ended early."""
        if self._before_time_was_called is None:
            raise IllegalActionError("Only a Tour that was ended early can be taken back.")
        self._state, self._before_time_was_called = self._before_time_was_called, None

    def saved(self, layout: Layout) -> SavedTour:
        return SavedTour(layout, self._bot_chance, self._state, self._dealer.dealing)

    def rematch(self, board: Board, seed: int) -> Tour:
        return start_tour(board, self._state.seats, self._state.options, seed)


class CaseTable(Table[Case, CaseView]):
    def __init__(self, case: Case, bot_chance: Chance) -> None:
        super().__init__(CASE, case, case.seats, bot_chance)

    def _decide(self, state: Case, seat: SeatId, bot_chance: Chance) -> Action:
        return case_bot_action(state, seat, bot_chance)

    def saved(self, layout: Layout) -> SavedCase:
        return SavedCase(layout, self._bot_chance, self._state)

    def rematch(self, board: Board, seed: int) -> Case:
        inquiry = self._state.inquiry
        return start_case(board, self._state.seats, _next_first(inquiry), seed, _markings(inquiry))


class NightTable(RoamingTable[Night, NightView]):
    kind = NIGHT_GAME

    def saved(self, layout: Layout) -> SavedNight:
        return SavedNight(layout, self._bot_chance, self._state, self._dealer.dealing)

    def rematch(self, board: Board, seed: int) -> Night:
        night, inquiry = self._state, self._state.inquiry
        return start_night(board, night.seats, night.options, _next_first(inquiry), seed, _markings(inquiry))


def _next_first(inquiry: Inquiry) -> SeatId:
    """The first seat is favoured, so in a rematch the first turn passes on."""
    return (inquiry.first + 1) % len(inquiry.jottings)


def _markings(inquiry: Inquiry) -> list[Marking]:
    return [jottings.marking for jottings in inquiry.jottings]
