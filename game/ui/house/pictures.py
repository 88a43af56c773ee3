"""Pictures of floors and rooms, all made from the maps."""

from concurrent.futures import Future, ThreadPoolExecutor
from math import ceil

import pygame
from pygame import Rect, Surface

from game.engine.board import SpaceId
from game.mansion.painting import paint_floor
from game.mansion.plan import Area, Mansion
from game.ui.draw.box import Box
from game.ui.draw.cache import PICTURES
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import Size, crop_to_fill
from game.ui.house.clear_plan import clear_plan
from game.ui.house.close_up import close_up
from game.ui.house.scale import BOARD as BOARD
from game.ui.house.scale import tile_sizes

LEAST_DETAIL = 200
"""The design units across a room below which its picture is painted afresh, not cut from its floor's."""
WALL_FACE = 0.75
"""How far, in tiles, a room's north wall and what hangs on it reach above its floor."""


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
