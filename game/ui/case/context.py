"""What the screens of one Case share."""

from collections.abc import Sequence

from game.engine.board import SpaceId
from game.engine.case.events import TurnForfeited
from game.engine.case.view import CaseView
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.i18n.messages import tr
from game.table.case import CaseTable
from game.table.names import Names
from game.ui.board.pictures import BOARD, HousePictures
from game.ui.board.pointing import draw_label
from game.ui.board.tokens import Pose
from game.ui.case.side_panel import draw_side, rooms_searched_by
from game.ui.case.whole_house import WholeHouse
from game.ui.case.words import PRIMER
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.context import SleuthingContext
from game.ui.system.geometry import Box
from game.ui.widgets.effects import fog
from game.ui.widgets.side_panel import SIDE

NOTICE_HEIGHT = 112


class CaseContext(SleuthingContext):
    view: CaseView
    before: CaseView
    table: CaseTable
    primer = PRIMER

    def __init__(self, ui: HomeServices, table: CaseTable, house: HousePictures) -> None:
        super().__init__(ui, table, house)
        self.whole_house = WholeHouse(house, self.names)

    @property
    def inquiry(self) -> CaseView:
        return self.view

    def own_inquiry(self, seat: SeatId) -> CaseView:
        return self.table.view(seat)

    def word(self, event: Event, names: Names) -> str:
        if isinstance(event, TurnForfeited):
            return tr("{name} sat out a turn.", name=names(event.seat))
        return super().word(event, names)

    def feats(self, seat: SeatId) -> str:
        return rooms_searched_by(self.view, seat)

    @property
    def notice_box(self) -> Box:
        """Under the log, since the house has no wall to spare."""
        height = NOTICE_HEIGHT * len(self.notices)
        return SIDE.trimmed(top=SIDE.height - height)

    def draw_board(
        self,
        canvas: Canvas,
        seat: SeatId,
        *,
        untold: bool = False,
        poses: Sequence[Pose] = (),
        picked: SpaceId | None = None,
    ) -> None:
        canvas.wallpaper()
        self.ui.aside.draw(canvas, self.aside)
        self.whole_house.draw(canvas, self.view, seat, poses, picked)
        fog(canvas, BOARD.strip(-150, 150), 0.35)
        story = self.story_before if untold else self.story
        draw_side(canvas, self, self.view, seat, story, self.notice_box.height)
        self.draw_notices(canvas)
        draw_label(canvas)
