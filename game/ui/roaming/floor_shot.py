"""One frame from the camera: the floor and all that is on it, from the back to the front."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import Surface

from game.engine.board import SpaceId
from game.engine.roaming.view import RoamingView
from game.ui.board.camera import CameraAim
from game.ui.board.floor_picture import darken, draw_ambience, draw_floor, draw_frame, draw_spotlight
from game.ui.board.floor_view import FloorView
from game.ui.board.pictures import HousePictures
from game.ui.board.plaques import (
    Nameplate,
    draw_passing_plaques,
    draw_plaques,
    hang_plaques,
    mark_named_rooms,
)
from game.ui.board.plates import Plate, plates_for
from game.ui.board.pointing import label_floor, label_tokens
from game.ui.board.tokens import (
    Token,
    draw_halo,
    draw_tokens,
    token_size,
)
from game.ui.board.viewfinder import BoardShot
from game.ui.render.canvas import Canvas
from game.ui.render.easing import span
from game.ui.render.layout_cache import cached_layout
from game.ui.roaming.context import RoamingContext
from game.ui.widgets.table_plan import table_plan


class _ShotFrame(NamedTuple):
    context: RoamingContext
    aim: CameraAim
    shot: BoardShot
    floor_view: FloorView
    view: RoamingView
    tokens: list[Token]
    walking: bool


def draw_shot(
    canvas: Canvas,
    context: RoamingContext,
    aim: CameraAim,
    shot: BoardShot,
    view: RoamingView,
    tokens: list[Token],
    walking: bool = False,
    mark: Callable[[Canvas, FloorView], None] | None = None,
) -> FloorView:
    """What can be pointed at is laid out only while the camera rests."""
    floor_view = FloorView.through(finder := context.house.finder(canvas), shot)
    frame = _ShotFrame(context, aim, shot, floor_view, view, tokens, walking)
    # A frame that is on the move never comes again, and would only push the others out of the cache.
    still = shot == aim.shot and not walking
    floor, marks, above = _STILL if still else (_draw_floor, _draw_marks, _draw_above)
    floor(canvas, context.house, floor_view, _plates(canvas, context, aim))
    draw_ambience(canvas, finder, floor_view, flaring=still and not aim.in_hand)
    marks(canvas, frame)
    if mark:
        with canvas.clipped(floor_view.window):
            mark(canvas, floor_view)
    above(canvas, frame)
    return floor_view


def _draw_floor(
    canvas: Canvas, house: HousePictures, floor_view: FloorView, plates: Mapping[Plate, Surface]
) -> None:
    with canvas.clipped(floor_view.window):
        draw_floor(canvas, house, floor_view, plates)


def _draw_marks(canvas: Canvas, frame: _ShotFrame) -> None:
    context, aim, shot, floor_view, view, tokens, walking = frame
    house, size, resting = context.house, token_size(floor_view), aim.rests_at(shot)
    with canvas.clipped(floor_view.window):
        if shown := _marks_shown(aim, shot):
            with canvas.shifted(opacity=shown):
                _mark_rooms(canvas, context, floor_view, view)
        if resting:
            mark_named_rooms(canvas, floor_view, house.mansion, _plaques(canvas, frame), _lit_rooms(view))
            label_floor(canvas, floor_view, house.mansion, context.names, view.has_spells)
        if resting and not walking:
            label_tokens(canvas, floor_view, tokens, context.names, size)
        draw_halo(canvas, floor_view, tokens, size)


def _draw_above(canvas: Canvas, frame: _ShotFrame) -> None:
    context, aim, shot, floor_view, _, tokens, _ = frame
    box, plaques = context.house.finder(canvas).box, _plaques(canvas, frame)
    draw_frame(canvas, floor_view.window)
    with canvas.clipped(box):
        draw = draw_plaques if aim.rests_at(shot) else draw_passing_plaques
        draw(canvas, floor_view, context.house.mansion, plaques)
    draw_spotlight(canvas, floor_view, aim.spotlight)
    headroom = table_plan(canvas).aside.height if floor_view.box.y >= box.y - 1 else 0
    with canvas.clipped(box.trimmed(top=-headroom)):
        draw_tokens(canvas, floor_view, tokens, token_size(floor_view))
    darken(canvas, floor_view.window, aim.dark)


_STILL = cached_layout(_draw_floor), cached_layout(_draw_marks), cached_layout(_draw_above)


def _plaques(canvas: Canvas, frame: _ShotFrame) -> Sequence[Nameplate]:
    """Names are hung for where the camera is going, so that none comes or goes on the way."""
    house, view, floor = frame.context.house, frame.view, frame.shot.floor
    tile, at = min(frame.aim.shot.tile, house.finder(canvas).close_tile(floor)), view.players[view.turn].at
    here = at if view.board.is_room(at) else None
    return hang_plaques(canvas, house.mansion, floor, tile, _lit_rooms(view), here)


def _plates(canvas: Canvas, context: RoamingContext, aim: CameraAim) -> Mapping[Plate, Surface]:
    """A cut waits for its picture. A camera on the move makes do with what there is."""
    house = context.house
    if aim.seconds or aim.by_hand:
        return house.plates.ready(context.plates)
    wanted = plates_for(house.finder(canvas), [aim.shot], clear=canvas.high_contrast)
    return {plate: house.plates.wait_for(plate, canvas.scale) for plate in wanted}


def _marks_shown(aim: CameraAim, shot: BoardShot) -> float:
    """The game's marks on rooms are for choosing. They fade in as the camera comes to rest."""
    if aim.track:
        return 0
    return 1 if aim.by_hand else 1 - span(abs(shot.tile / aim.shot.tile - 1), 0, 0.06)


def _lit_rooms(view: RoamingView) -> tuple[SpaceId, ...]:
    return () if view.turn == view.ghost else view.players[view.turn].destinations


@cached_layout
def _mark_rooms(canvas: Canvas, context: RoamingContext, floor_view: FloorView, view: RoamingView) -> None:
    context.presenter.mark_rooms(canvas, floor_view, view, small=False)
