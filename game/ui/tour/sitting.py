"""What the screens of one Tour share."""

from functools import partial

from game.engine.interventions import CallTime
from game.engine.tour.view import TourView
from game.table.games import TourTable
from game.ui.app import App
from game.ui.english import listed
from game.ui.house.pictures import HousePictures
from game.ui.roaming.sitting import RoamingScreen, RoamingSitting
from game.ui.screens.dialogs import Confirmation
from game.ui.tour.staging import TourStaging
from game.ui.tour.words import PRIMER
from game.ui.widgets.buttons import Option


class TourSitting(RoamingSitting):
    view: TourView
    table: TourTable
    staging: TourStaging
    primer = PRIMER

    def __init__(self, app: App, table: TourTable, house: HousePictures) -> None:
        super().__init__(app, table, house)
        self.staging = TourStaging(house, self.names)

    def pause_options(self) -> list[Option]:
        end = Option("end-now", "End the Tour now", self._ask_to_end, tip="Whoever has fewest cards wins.")
        return [*super().pause_options(), end]

    def _ask_to_end(self) -> None:
        ahead, fewest = (
            list(map(self.names, self.view.leaders)),
            self.view.players[self.view.leaders[0]].cards,
        )
        text = f"The fewest cards win: {listed(ahead)}, with {fewest}."
        self.app.push(
            Confirmation(self.app, "End the Tour now?", text, "End it", partial(self.intervene, CallTime()))
        )

    def take_back(self) -> None:
        self.table.take_back()
        self.app.on_leaving = None
        self.view = self.before = self.table.view()
        self.story = self.story_before
        self.app.speaker.stop_effects()
        self.director.await_decision()

    @property
    def progress(self) -> str:
        return f"Turn {self.view.turns_played + 1}"


class TourScreen(RoamingScreen):
    sitting: TourSitting

    @property
    def view(self) -> TourView:
        return self.sitting.view
