"""What the screens of one Long Night share."""

from msgspec.structs import replace

from game.engine.night.view import NightView
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.table.games import NightTable
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.english import counted
from game.ui.house.pictures import HousePictures
from game.ui.night.staging import NightStaging
from game.ui.night.words import PRIMER
from game.ui.roaming.sitting import RoamingSitting
from game.ui.roaming.tabletop import Tabletop
from game.ui.sleuthing.sitting import SleuthingSitting


class NightSitting(RoamingSitting, SleuthingSitting):
    view: NightView
    before: NightView
    table: NightTable
    primer = PRIMER

    def __init__(self, app: App, table: NightTable, house: HousePictures) -> None:
        super().__init__(app, table, house)
        self.staging = NightStaging(self)
        self._tabletop = Tabletop(self)

    @property
    def inquiry(self) -> InquiryView:
        return self.view.inquiry

    def own_inquiry(self, seat: SeatId) -> InquiryView:
        return self.table.view(seat).inquiry

    def feats(self, seat: SeatId) -> str:
        player = self.view.players[seat]
        return f"{counted(player.solves, 'Puzzler')} solved, {player.steals} stolen"

    def draw_board(self, canvas: Canvas, seat: SeatId, *, untold: bool) -> None:
        """A No has passed the turn on before it is told, so until then the board stands as it did."""
        told = self.view if seat == self.view.turn else replace(self.view, turn=seat)
        self._tabletop.draw_tabletop(canvas, self.before if untold else told)
