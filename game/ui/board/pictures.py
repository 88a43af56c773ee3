"""Pictures of floors and rooms, all made from the maps, and the scale at which they are shown."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from math import ceil, floor, hypot
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.engine.board import SpaceId
from game.mansion.model import Area, Flame, Floor, Light, Mansion, MapSprite
from game.mansion.render.painting import paint_floor
from game.ui.board.clear_plan import clear_plan
from game.ui.render.canvas import Canvas
from game.ui.render.pictures import crop_to_fill
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box, Size

BOARD = Box(6, 6, 1452, 978)
HOUSE = BOARD.trimmed(top=50)
"""Where floors and rooms go. The strip above is kept for the host's remarks."""
USUAL_TILE, LARGEST_TILE = 54, 84
SMALLEST_TOKEN, LARGEST_TOKEN = 32, 62
"""Tokens grow and shrink with the tiles, but only between tiles of these sizes."""
LEAST_DETAIL = 200
"""The design units across a room below which its picture is painted afresh, not cut from its floor's."""
WALL_FACE = 0.75
"""How far, in tiles, a room's north wall and what hangs on it reach above its floor."""
Placed = TypeVar("Placed", Area, Flame, Light)
_RECENT: deque["HousePictures"] = deque(maxlen=2)


def fitting_tile(floor: Floor, box: Box) -> float:
    return min(box.width / floor.width, box.height / floor.height)


def tile_sizes(mansion: Mansion) -> list[float]:
    """All floors share one scale, unless a vast floor would make the others needlessly small."""
    fits = [fitting_tile(floor, HOUSE) for floor in mansion.floors]
    shared = min(LARGEST_TILE, *fits)
    return [max(shared, min(fit, USUAL_TILE)) for fit in fits]


def token_sizes(mansion: Mansion) -> list[float]:
    """For each floor, how many times their size in tiles its tokens are drawn."""
    return [min(max(tile, SMALLEST_TOKEN), LARGEST_TOKEN) / tile for tile in tile_sizes(mansion)]


def close_up(whole: Floor, area: Area, tile: int) -> Surface:
    left, top = floor(area.x), floor(area.y)
    width, height = ceil(area.x + area.width) - left, ceil(area.y + area.height) - top
    frame = Area(left, top, width, height)

    def moved(thing: Placed) -> Placed:
        return replace(thing, x=thing.x - left, y=thing.y - top)

    def near(things: Iterable[Placed], margin: float) -> tuple[Placed, ...]:
        return tuple(moved(thing) for thing in things if frame.grown(margin).holds(thing.x, thing.y))

    part = replace(
        whole,
        width=width,
        height=height,
        sprites=tuple(_sprites_in(whole, frame)),
        flames=near(whole.flames, 1),
        lights=near(whole.lights, 1),
        rooms=tuple(moved(room) for room in whole.rooms if _may_touch(room, frame)),
        spaces=(),
    )
    picture = paint_floor(part, tile)
    cut = [round(length * tile) for length in (area.x - left, area.y - top, area.width, area.height)]
    return picture.subsurface(picture.get_rect().clip(cut))


def _sprites_in(whole: Floor, frame: Area) -> Iterator[MapSprite]:
    frame = replace(frame, y=frame.y * whole.aspect, height=frame.height * whole.aspect)
    for sprite in whole.sprites:
        if _may_touch(area := sprite.area, frame):
            yield replace(sprite, area=replace(area, x=area.x - frame.x, y=area.y - frame.y))


def _may_touch(area: Area, frame: Area) -> bool:
    """However it is turned."""
    (x, y), (middle_x, middle_y), reach = area.centre, frame.centre, hypot(area.width, area.height) / 2
    return abs(x - middle_x) < frame.width / 2 + reach and abs(y - middle_y) < frame.height / 2 + reach


class HousePictures:
    """Floors are painted once for each window size, on a worker thread. All else is cut from them."""

    def __init__(self, mansion: Mansion) -> None:
        self.mansion = mansion
        self._painter = ThreadPoolExecutor(1)
        self._tile = 0
        self._floors: list[Future[Surface]] = []

    def prepare(self, canvas: Canvas, floor: int = 0) -> int:
        """Starts painting for this window, if need be. Gives the pixels to one floor's tile."""
        sizes = tile_sizes(self.mansion)
        smallest = max(1, int(min(sizes) * canvas.scale))
        tiles = [int(smallest * (size / min(sizes))) for size in sizes]
        if smallest != self._tile:
            for unwanted in self._floors:
                unwanted.cancel()
            self._tile = smallest
            floors = zip(self.mansion.floors, tiles, strict=True)
            self._floors = [self._painter.submit(paint_floor, each, tile) for each, tile in floors]
        return tiles[floor]

    def floor(self, canvas: Canvas, floor: int) -> Surface:
        self.prepare(canvas)
        return PICTURES.wait_for(self._floors[floor])

    def board(self, canvas: Canvas, floor: int) -> Surface:
        """A floor to walk on."""
        picture = self.floor(canvas, floor)
        if not canvas.high_contrast:
            return picture
        return PICTURES.get(
            (self, "clear", floor, picture.size), lambda: clear_plan(picture, self.mansion, floor)
        )

    def small_floor(self, canvas: Canvas, floor: int, size: Size) -> Surface:
        picture = self.floor(canvas, floor)
        return PICTURES.get((self, "small", floor, size), lambda: pygame.transform.smoothscale(picture, size))

    def room(self, canvas: Canvas, room: SpaceId, size: Size) -> Surface:
        floor, area = self.mansion.spots[room].floor, with_wall(self.mansion.areas[room])

        def cut() -> Surface:
            tile = self.prepare(canvas, floor)
            if max(area.width, area.height) * tile < LEAST_DETAIL * canvas.scale:
                tile = ceil(min(max(size[0] / area.width, size[1] / area.height), max(size) / 2))
                return close_up(self.mansion.floors[floor], area, tile)
            picture = self.floor(canvas, floor)
            return picture.subsurface(scaled(area, tile).clip(picture.get_rect()))

        return PICTURES.get((self, "room", room, size), lambda: crop_to_fill(cut(), size, 0.25))

    def draw_room(self, canvas: Canvas, room: SpaceId, box: Box) -> None:
        canvas.fill(box, lambda size: self.room(canvas, room, size))

    def draw_backdrop(self, canvas: Canvas, floor: int) -> None:
        """A floor out of focus, to lie behind a card."""
        if canvas.high_contrast:
            canvas.wallpaper()
            return
        picture = self.floor(canvas, floor)

        def blurred(size: Size) -> Surface:
            small = pygame.transform.box_blur(crop_to_fill(picture, (size[0] // 6, size[1] // 6)), 2)
            small.fill((135, 125, 155), special_flags=pygame.BLEND_RGB_MULT)
            return pygame.transform.smoothscale(small, size)

        canvas.fill(
            canvas.window, lambda size: PICTURES.get((self, "blur", floor, size), lambda: blurred(size))
        )


def with_wall(area: Area) -> Area:
    return Area(area.x, area.y - WALL_FACE, area.width, area.height + WALL_FACE)


def scaled(area: Area, tile: float) -> Rect:
    return Rect(
        round(area.x * tile), round(area.y * tile), round(area.width * tile), round(area.height * tile)
    )


def pictures_of(mansion: Mansion) -> HousePictures:
    """Painting a house is slow, so the latest two are kept."""
    house = next((one for one in _RECENT if one.mansion is mansion), None)
    if house is None:
        house = HousePictures(mansion)
    else:
        _RECENT.remove(house)
    _RECENT.append(house)
    return house
