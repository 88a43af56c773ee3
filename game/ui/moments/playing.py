"""Draws a room's moment over its floor, at any second and any zoom."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, partial

from pygame import Rect, Surface, transform

from game.engine.board import SpaceId
from game.mansion.model import Area, Floor, Mansion
from game.ui.moments.acts import MOMENT, Placing
from game.ui.moments.scenery import RoomScenery, on_floor, paint_room, paint_scenery, with_walls
from game.ui.render.canvas import Canvas
from game.ui.render.easing import appear, glide, span
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box, Size

TABLEAU = 0.75
"""The second that is shown, still, with reduced motion."""
HANDOVER = 0.04
"""The seconds in which the puppets fade in over the still picture, and then those in which it fades out."""
_PAINTER = ThreadPoolExecutor(1, "moments")


class _RoomPictures:
    """One room's scenery, and each of its pictures as it was last drawn."""

    def __init__(self, floor: Floor, room: Area) -> None:
        self.floor, self.room = floor, room
        self.scenery: Future[RoomScenery] = _PAINTER.submit(paint_scenery, floor, room)
        self._last: dict[Surface, tuple[tuple[Size, int, bool], Surface]] = {}

    @cached_property
    def close_up(self) -> Future[Surface]:
        return _PAINTER.submit(paint_room, self.floor, self.room)

    def posed(self, picture: Surface, size: Size, turn: int = 0, *, roughly: bool = False) -> Surface:
        if (last := self._last.get(picture)) is None or last[0] != (size, turn, roughly):
            width, height = size
            scale = transform.scale if roughly else transform.smoothscale
            shown = scale(picture, (width, abs(height)))
            if height < 0:
                shown = transform.flip(shown, False, True)
            if turn:
                shown = transform.rotate(shown, -turn) if roughly else transform.rotozoom(shown, -turn, 1)
            last = self._last[picture] = (size, turn, roughly), shown
        return last[1]


_RECENT: deque[_RoomPictures] = deque(maxlen=3)


def ready_moment(mansion: Mansion, room: SpaceId) -> None:
    """Starts painting what the room's moment needs, so that its first frame need not wait."""
    _pictures_for(mansion, room)


def ready_close_up(mansion: Mansion, room: SpaceId) -> Future[Surface]:
    """As `ready_moment`, for a close-up."""
    return _pictures_for(mansion, room).close_up


def _pictures_for(mansion: Mansion, room: SpaceId) -> _RoomPictures:
    floor, area = mansion.floors[mansion.spots[room].floor], mansion.areas[room]
    pictures = next((one for one in _RECENT if one.floor is floor and one.room == area), None)
    if pictures is None:
        _RECENT.append(pictures := _RoomPictures(floor, area))
    return pictures


def draw_moment(
    canvas: Canvas,
    mansion: Mansion,
    room: SpaceId,
    floor_box: Box,
    seconds: float,
    within: Box,
    *,
    zooming: bool = False,
) -> None:
    """`floor_box` is where the room's whole floor lies on the page. Nothing is drawn outside `within`.

    While the camera is `zooming`, it is scaled as roughly and as quickly as the floor is.
    """
    if 0 < seconds < MOMENT:
        with canvas.clipped(within):
            pictures, whole = _pictures_for(mansion, room), canvas.rect(floor_box)
            _play(canvas, pictures, whole, seconds, dim=canvas.high_contrast, roughly=zooming)


def draw_close_up(canvas: Canvas, mansion: Mansion, room: SpaceId, box: Box, seconds: float) -> None:
    """A room by itself, with its moment. The box should have the shape of `with_walls` of the room."""
    pictures = _pictures_for(mansion, room)
    area, picture = with_walls(pictures.room), PICTURES.wait_for(pictures.close_up)
    canvas.fill(box, partial(pictures.posed, picture))
    tile, floor = box.width / area.width, pictures.floor
    whole = Box(box.x - area.x * tile, box.y - area.y * tile, floor.width * tile, floor.height * tile)
    if 0 < seconds < MOMENT:
        with canvas.clipped(box):
            _play(canvas, pictures, canvas.rect(whole), seconds, dim=False, roughly=False)


def _play(
    canvas: Canvas, pictures: _RoomPictures, whole: Rect, seconds: float, *, dim: bool, roughly: bool
) -> None:
    scenery, tile = PICTURES.wait_for(pictures.scenery), whole.width / pictures.floor.width

    def lay(picture: Surface, x: int, y: int, opacity: float) -> None:
        centre = whole.x + x + picture.width / 2, whole.y + y + picture.height / 2
        canvas.place(picture, canvas.point_at(centre), opacity)

    if canvas.reduced_motion:
        patched = shown = glide(appear(seconds / MOMENT, 0.25))
        seconds = TABLEAU
    else:
        from_rest = min(seconds, MOMENT - seconds) / HANDOVER
        shown, patched = span(from_rest, 0, 1), span(from_rest, 0.5, 1.5)
    for picture, dimmed, area in scenery.patches:
        left, top = round(area.x * tile), round(area.y * tile)
        size = round((area.x + area.width) * tile) - left, round((area.y + area.height) * tile) - top
        lay(pictures.posed(dimmed if dim else picture, size, roughly=roughly), left, top, patched)
    for picture, puppet, sprite in scenery.puppets:
        placing = on_floor(puppet.at(seconds), sprite, pictures.floor.aspect, pictures.room)
        if placing.opacity > 0 and all(size := _size(placing, tile)):
            posed = pictures.posed(picture, size, round(placing.turn), roughly=roughly)
            x, y = placing.x * tile - posed.width / 2, placing.y * tile - posed.height / 2
            lay(posed, round(x), round(y), placing.opacity * shown)


def _size(placing: Placing, tile: float) -> Size:
    return round(placing.width * tile), round(placing.height * tile)
