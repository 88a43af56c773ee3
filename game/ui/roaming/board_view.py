"""The board as the roaming games show it: one floor at full size, and the side panel beside it."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.roaming.view import RoamingView
from game.engine.seats import SeatId
from game.i18n.grammar import the
from game.i18n.messages import tr
from game.mansion.model import Area, Spot
from game.ui.board.camera import CameraAim
from game.ui.board.floor_view import FloorView
from game.ui.board.plates import Plate, needed_for, plates_for
from game.ui.board.pointing import draw_label
from game.ui.board.steering import Steering, beside_the_buttons, draw_camera_buttons
from game.ui.board.tokens import (
    TOKEN_SIZE,
    Pose,
    Token,
    standing,
)
from game.ui.board.viewfinder import LEAST_TILE, BoardShot, Viewfinder
from game.ui.input.events import Clicked, Command, Flicked, Glance, Input, Pointed, Released, Tilted, Wheeled
from game.ui.input.focus import ABOUT, Control, control_at
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.prefetcher import Prefetch
from game.ui.roaming.context import RoamingContext, RoamingScreen
from game.ui.roaming.floor_shot import draw_shot
from game.ui.roaming.side_panel import draw_side
from game.ui.roaming.standings import about_a_floor
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.table_plan import table_plan

ON_THE_FLOOR = (ABOUT, "end-", "barred-", "way-off-")
"""The controls that a drag may start on."""


class BoardView:
    """Draws the board for any view of the game. A screen that is played over it is a `BoardScreen`."""

    buttons_at: Box | None = None
    """Where a screen puts buttons of its own on the board. The host and any notices then make way."""

    def __init__(self, context: RoamingContext) -> None:
        self.context = context
        self._at_rest: tuple[RoamingView, list[Token]] | None = None

    def look_at(self, floor: int) -> None:
        self.context.floor = floor

    def subject(self, view: RoamingView) -> list[Spot]:
        """What must stay in view, the most important last."""
        return [self.spot_of(view, view.turn)]

    def spot_of(self, view: RoamingView, seat: SeatId) -> Spot:
        return self.context.house.mansion.spots[view.players[seat].at]

    def film(self, canvas: Canvas, view: RoamingView) -> tuple[CameraAim, BoardShot]:
        """What the camera is aimed at, and what it shows."""
        shot = self.context.house.finder(canvas).overview(self.context.floor, self.subject(view))
        return CameraAim(shot, seconds=0), shot

    def mark_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        """A chance to draw on the floor on show, under its tokens."""

    def draw_over_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        """A chance to draw over the floor and its tokens, before the side panel."""

    def mark_small_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        """A chance to draw on one of the other floors, in the side panel."""

    def resting_poses(self, view: RoamingView) -> list[Pose]:
        """By seat, and then the Lady's if she is a piece."""
        places, lady = [player.at for player in view.players], self.context.presenter.lady(view)
        places += [] if lady is None else [lady]
        return standing(self.context.house.mansion, places, [TOKEN_SIZE] * len(view.board.floors))

    def tokens(self, view: RoamingView, poses: Sequence[Pose] = ()) -> list[Token]:
        if poses:
            guests = (*(seat.guest for seat in view.seats), None)
            return [
                Token(guests[seat], pose, seat == view.ghost, seat == view.turn)
                for seat, pose in enumerate(poses)
                if seat not in view.out
            ]
        if not (self._at_rest and self._at_rest[0] == view):
            self._at_rest = view, self.tokens(view, self.resting_poses(view))
        return self._at_rest[1]

    def draw_board_view(self, canvas: Canvas, view: RoamingView, poses: Sequence[Pose] = ()) -> FloorView:
        with canvas.read_as(Role.BACKGROUND):
            return self._draw_board_view(canvas, view, poses)

    def _draw_board_view(self, canvas: Canvas, view: RoamingView, poses: Sequence[Pose]) -> FloorView:
        context, tokens = self.context, self.tokens(view, poses)
        canvas.wallpaper()
        aside = beside_the_buttons(table_plan(canvas).aside)
        if self.buttons_at is None:
            # First, since a token on a floor's top row stands up into it.
            context.ui.aside.draw(canvas, aside)
        floor_view = self._draw_floor(canvas, view, tokens, walking=bool(poses))
        self.draw_over_floor(canvas, floor_view)
        draw_side(canvas, self, view, tokens)
        foot_taken = self.buttons_at is not None and self.buttons_at.y > aside.bottom
        context.presenter.draw_notices(canvas, aside.inset(0, 4) if foot_taken else None)
        draw_label(canvas)
        return floor_view

    def prefetch_view(self, view: RoamingView, canvas: Canvas) -> None:
        """What a change of view would have to lay out afresh."""
        context = self.context
        self.prefetch_floor(floor := context.floor_of(view, view.turn), view, canvas)
        if context.view.puzzler:
            context.house.draw_backdrop(canvas, floor)
        draw_side(canvas, self, view, self.tokens(view, self.resting_poses(view)), floor)

    def prefetch_floor(self, floor: int, view: RoamingView, canvas: Canvas) -> None:
        """A floor that a token may reach."""
        shot = self.context.house.finder(canvas).whole(floor)
        draw_shot(
            canvas, self.context, CameraAim(shot), shot, view, self.tokens(view, self.resting_poses(view))
        )

    def _draw_floor(
        self, canvas: Canvas, view: RoamingView, tokens: list[Token], *, walking: bool
    ) -> FloorView:
        floor_view = draw_shot(
            canvas, self.context, *self.film(canvas, view), view, tokens, walking, self.mark_floor
        )
        if canvas.listening:
            about = about_a_floor(view, floor_view.index, self.context.names)
            canvas.say(about, floor_view.window, Role.BACKGROUND)
        return floor_view


class BoardScreen(RoamingScreen, BoardView):
    """It aims the camera by its `framing`. Unless it is not `steerable`, the players can take over."""

    steerable = True

    def __init__(self, context: RoamingContext) -> None:
        RoamingScreen.__init__(self, context)
        BoardView.__init__(self, context)
        self._steering = Steering()
        self._finder: Viewfinder | None = None
        self._held: tuple[Clicked, Sequence[Control]] | None = None
        """A press on the floor that may yet become a drag, and the controls that were under it."""
        self.camera_moved = self._offscreen = False
        self._part_seen: Area | None = None
        self._planned: object = None
        """What its `_plates` were chosen for."""
        self._plates: tuple[Plate, ...] = ()
        self.camera_rests = True
        """In the frame that is being drawn."""

    def framing(self, finder: Viewfinder) -> CameraAim:
        """As a rule the floor, with a close shot made ready for whoever is about to walk."""
        shot = finder.overview(self.context.floor, self.subject(self.view))
        return CameraAim(shot, ahead=(finder.close(self.spot_of(self.view, self.view.turn)),))

    def run(self, seconds: float) -> None:
        """A chance for time to pass before the camera is aimed."""

    @property
    def moving(self) -> bool:
        """Plates that are being painted keep it `busy`, but need only one frame, when they are done."""
        return self.camera_moved or self.entering or self.goes_on_by_itself

    @property
    def floor_is_vast(self) -> bool:
        """Whether the camera leaves some of it out of view unless it is asked not to."""
        return bool(self._finder and self._finder.whole(self.context.floor).tile < LEAST_TILE)

    def prefetch(self) -> Iterator[Prefetch]:
        yield from super().prefetch()
        for floor in range(len(self.view.board.floors)):
            yield partial(self.prefetch_floor, floor, self.view)

    def draw_offscreen(self, canvas: Canvas) -> None:
        """As it will look once the camera has come to rest."""
        self._offscreen = True
        try:
            super().draw_offscreen(canvas)
        finally:
            self._offscreen = False

    def film(self, canvas: Canvas, view: RoamingView) -> tuple[CameraAim, BoardShot]:
        self._finder = finder = self.context.house.finder(canvas)
        self.camera_box = finder.box if self.steerable else None
        aim = self._aim(finder)
        if self._offscreen or not (self.context.camera.aim or aim.track or aim.by_hand):
            aim = aim._replace(seconds=0)
        shot = self.context.camera.shot(finder, aim)
        self.camera_rests = aim.rests_at(shot)
        self._part_seen = None if shot == finder.whole(shot.floor) else finder.seen(shot)
        return aim, shot

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.ui.screens.top is self:
            self.run(seconds)
        if self._finder:
            self._move_camera(self._finder, seconds)

    def hear(self, heard: Input) -> None:
        finder = self._finder if self.steerable else None
        if heard in (Command.PAGE_UP, Command.PAGE_DOWN):
            self.climb(1 if heard is Command.PAGE_UP else -1)
        elif finder and isinstance(heard, Flicked):
            if self._aim(finder).shot == finder.whole(self.context.floor):
                self.climb(1 if heard.up else -1)
        elif finder and self._steering.hear(heard, finder, self.framing(finder)):
            if isinstance(heard, Wheeled | Glance | Tilted):
                self.focus.hover = None
        elif not (finder and self._hear_hand(heard, finder)):
            super().hear(heard)

    def climb(self, step: int) -> None:
        self.look_at(min(len(self.view.board.floors) - 1, max(0, self.context.floor + step)))
        floor = the(self.view.board.floors[self.context.floor])
        self.ui.tell_the_sightless(tr("This is {floor}.", floor=floor))

    def draw_board(self, canvas: Canvas, poses: Sequence[Pose] = ()) -> FloorView:
        return self.draw_board_view(canvas, self.view, poses)

    def draw_over_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        _draw_camera_buttons(canvas, self)

    def mark_small_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        """Where the floor on show is among them, it has the camera's view marked on it."""
        if self._part_seen and floor_view.index == self.context.floor:
            canvas.rounded(
                floor_view.area(self._part_seen).overlap(floor_view.box) or floor_view.box, theme.WHITE, 2, 2
            )

    def _aim(self, finder: Viewfinder, usual: CameraAim | None = None) -> CameraAim:
        aim = self._steering.aim(finder, usual or self.framing(finder))
        return aim._replace(seconds=0) if self.ui.settings.reduced_motion else aim

    def _move_camera(self, finder: Viewfinder, seconds: float) -> None:
        context, usual = self.context, self.framing(finder)
        unfinished = self._steering.under_way or self.busy
        self._steering.tick(seconds, finder, usual, self.subject(self.view))
        aim = self._aim(finder, usual)
        self.camera_moved = context.camera.tick(finder, aim, seconds * (1 if aim.by_hand else self.ui.pace))
        if (now := (finder, aim, context.camera.shot(finder, aim), self.ui.settings)) != self._planned:
            self._planned, clear = now, self.ui.settings.high_contrast
            self._plates = plates_for(finder, needed_for(*now[:3]), clear=clear)
        context.plates = self._plates
        self.busy = context.house.plates.want(context.plates, finder.scale)
        if self.camera_moved or unfinished:
            self.ui.screens.redraw()

    def _hear_hand(self, heard: Input, finder: Viewfinder) -> bool:
        """A press on the floor is a click only once the button comes up where it went down."""
        if isinstance(heard, Clicked) and self._grips_floor(heard.at, finder):
            self._held, self.awaits_release = (heard, self.controls), True
            self._steering.grip(heard.at, self.context.camera.shot(finder, self._aim(finder)))
            return True
        if not (self._held and isinstance(heard, Pointed | Released)):
            return False
        if isinstance(heard, Pointed) and heard.dragging:
            self._steering.drag(heard.at, finder)
            self.focus.hover = None if self._steering.dragging else self.focus.hover
            return True
        (click, controls), dragged = self._held, self._steering.dragging
        self._held, self.awaits_release = None, False
        self._steering.let_go()
        if isinstance(heard, Released) and not dragged:
            self.controls = controls
            super().hear(click)
        return isinstance(heard, Released)

    def _grips_floor(self, at: Point, finder: Viewfinder) -> bool:
        control = control_at(self.controls, at)
        on_the_floor = finder.box.holds(at) and (control is None or control.key.startswith(ON_THE_FLOOR))
        return on_the_floor and self.ready and self._going_on is None


@cached_layout
def _draw_camera_buttons(canvas: Canvas, screen: BoardScreen) -> None:
    draw_camera_buttons(canvas, table_plan(canvas).aside, screen.hear)
