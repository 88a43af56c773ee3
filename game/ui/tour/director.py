"""Which screen follows which, from the first roll to the win."""

from collections.abc import Iterable

from game.cupboard.mansions import Venue
from game.engine.chance import Chance
from game.engine.tour.decisions import Forfeiting, RollingForFirst, Won
from game.engine.tour.state import Tour
from game.mansion.layout import layout_of
from game.storage.slot import Slot
from game.table.games import TourTable
from game.table.saved import SavedGame, SavedTour
from game.ui.app import App
from game.ui.director import house_for
from game.ui.roaming.bot_turn import BotTurn
from game.ui.roaming.dealing import fresh_dealing, hire_dealer
from game.ui.roaming.director import RoamingDirector
from game.ui.screen import Screen
from game.ui.screens.tip import Tip
from game.ui.tour.ending import Ending
from game.ui.tour.sitting import TourSitting
from game.ui.tour.tips import tour_tips
from game.ui.tour.turn import FirstRollScreen, ForfeitScreen, TourRollScreen


def sit_down(app: App, tour: Tour, venue: Venue) -> TourSitting:
    whims = Chance(app.new_seed())
    return resume(
        app, SavedTour(layout_of(venue.mansion), whims, tour, fresh_dealing(app), mansion=venue.address)
    )


def resume(app: App, saved: SavedTour, slot: Slot[SavedGame] | None = None) -> TourSitting:
    table = TourTable(saved.state, saved.whims, *hire_dealer(app, saved.dealing, saved.state.options))
    sitting = TourSitting(app, table, house_for(app, saved))
    TourDirector(sitting).open(saved, slot)
    return sitting


class TourDirector(RoamingDirector):
    sitting: TourSitting

    def await_decision(self) -> None:
        if isinstance(self.sitting.view.pending, RollingForFirst):
            self.sitting.die = None
        super().await_decision()

    def tips(self, screen: Screen) -> Iterable[Tip]:
        return tour_tips(screen)

    def own_screen(self) -> Screen:
        sitting = self.sitting
        match pending := sitting.view.pending:
            case RollingForFirst():
                return FirstRollScreen(sitting, pending)
            case Forfeiting(seat):
                return (
                    ForfeitScreen(sitting, seat)
                    if sitting.table.bot_to_move is None
                    else BotTurn(sitting, seat)
                )
            case Won():
                return Ending(sitting, pending.winners, lambda: self.rematch(sit_down))
        return TourRollScreen(sitting)
