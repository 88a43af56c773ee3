"""Which screen follows which, from the first search to the ending."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.cupboard.mansions import Venue
from game.engine.case.state import Case
from game.engine.chance import Chance
from game.engine.inquiry import Searched
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.mansion.layout import layout_of
from game.storage.slot import Slot
from game.table.games import CaseTable
from game.table.saved import SavedCase, SavedGame
from game.ui.app import App
from game.ui.case.sitting import CaseSitting
from game.ui.case.tips import case_tips
from game.ui.case.turn import RoomScreen, Travel
from game.ui.director import Director, house_for
from game.ui.screen import Screen
from game.ui.screens.tip import Tip
from game.ui.sleuthing.desk import open_desk
from game.ui.sleuthing.director import inquiry_screen, tell


def sit_down(app: App, case: Case, venue: Venue) -> CaseSitting:
    return resume(
        app, SavedCase(layout_of(venue.mansion), Chance(app.new_seed()), case, mansion=venue.address)
    )


def resume(app: App, saved: SavedCase, slot: Slot[SavedGame] | None = None) -> CaseSitting:
    sitting = CaseSitting(app, CaseTable(saved.state, saved.whims), house_for(app, saved))
    sitting.openings = saved.openings
    CaseDirector(sitting).open(saved, slot)
    return sitting


class CaseDirector(Director):
    sitting: CaseSitting

    def follow(self, events: Sequence[Event]) -> None:
        """An action with no public event, such as a mark in a notebook, leaves the screens as they are."""
        sitting = self.sitting
        if not events or tell(sitting, events, self.await_decision):
            return
        if isinstance(search := events[0], Searched):
            sitting.has_looked = False
            self.app.show(Travel(sitting, search.seat, partial(self._arrive, search.seat)))
        else:
            self.await_decision()
        self.app.remark(sitting.host.remark_on(events, sitting.names))

    def await_decision(self) -> None:
        self.sitting.drop_old_openings()
        super().await_decision()

    def tips(self, screen: Screen) -> Iterable[Tip]:
        return case_tips(screen)

    def screen_for(self) -> Screen:
        sitting = self.sitting
        shared = inquiry_screen(sitting, lambda: self.rematch(sit_down))
        return shared or RoomScreen(sitting, sitting.view.turns[-1].seat)

    def _arrive(self, seat: SeatId) -> None:
        self.await_decision()
        if self.sitting.table.bot_to_move is None:
            open_desk(self.sitting, seat)
