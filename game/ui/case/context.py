"""What the screens of one Case share."""

from collections.abc import Sequence

from game.engine.board import SpaceId
from game.engine.case.events import Stirred, TurnForfeited
from game.engine.case.view import CaseView
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.i18n.messages import msg, tr
from game.table.case import CaseTable
from game.table.names import Names
from game.ui.audio import Tune
from game.ui.board.pictures import HousePictures
from game.ui.board.pointing import draw_label
from game.ui.board.tokens import Pose
from game.ui.case.side_panel import draw_side, rooms_searched_by, standing
from game.ui.case.stirs import HISTORY, draw_history, stir_line
from game.ui.case.whole_house import WholeHouse
from game.ui.case.words import PRIMER
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas, Role
from game.ui.sleuthing.context import ReviewPage, SleuthingContext
from game.ui.system.geometry import Box
from game.ui.widgets.effects import fog
from game.ui.widgets.table_plan import table_plan


class CaseContext(SleuthingContext):
    view: CaseView
    before: CaseView
    table: CaseTable
    primer = PRIMER
    theme = Tune.PROWL
    after_looking = msg("Now pick a second room.")

    def __init__(self, ui: HomeServices, table: CaseTable, house: HousePictures) -> None:
        super().__init__(ui, table, house)
        self.whole_house = WholeHouse(house, self.names)

    @property
    def inquiry(self) -> CaseView:
        return self.view

    @property
    def lively(self) -> bool:
        return self.view.second_chance

    @property
    def turn(self) -> SeatId:
        return self.view.turns[-1].seat

    def own_inquiry(self, seat: SeatId) -> CaseView:
        return self.table.view(seat)

    def word(self, event: Event, names: Names) -> str:
        if isinstance(event, TurnForfeited):
            return tr("{name} sat out a turn.", name=names(event.seat))
        if isinstance(event, Stirred):
            return stir_line(event.stir, names)
        return super().word(event, names)

    def feats(self, seat: SeatId) -> str:
        return rooms_searched_by(self.view, seat)

    def standings(self) -> list[str]:
        view = self.view
        return [
            tr("Round {round}", round=view.round),
            self.whose_turn(self.turn),
            stir_line(view.stir, self.names) if view.stir else "",
            *(standing(view, seat, self.names) for seat in view.order),
        ]

    def review_pages(self) -> list[ReviewPage]:
        def draw(canvas: Canvas, box: Box) -> None:
            draw_history(canvas, box, self.view.stirs, self.names)

        page = ReviewPage(tr(HISTORY), tr("Here is how the house stirred."), draw)
        return [page] if self.view.stirs else []

    def notice_box(self, canvas: Canvas) -> Box:
        """At the foot of the side panel, since the house has no wall to spare."""
        return canvas.landmarks["notices"]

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
        self.ui.aside.draw(canvas, table_plan(canvas).aside)
        # A No may have ended the round, or used up somebody's forfeit, before it is told.
        view = self.before if untold else self.view
        with canvas.read_as(Role.BACKGROUND):
            self.whole_house.draw(canvas, view, seat, poses, picked)
        fog(canvas, table_plan(canvas).board.strip(-150, 150), 0.35)
        story = self.story_before if untold else self.story
        with canvas.read_as(Role.BACKGROUND):
            draw_side(canvas, self, view, seat, story)
        self.draw_notices(canvas)
        draw_label(canvas)
