"""Pictures of floors and rooms, all made from the maps."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from math import ceil, floor, hypot
from typing import TypeVar

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.board import Ground, SpaceId
from game.mansion.model import Area, Flame, Floor, Light, Mansion, MapSprite, Spot
from game.mansion.render.lighting import wash
from game.mansion.render.painting import paint_floor
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.pictures import crop_to_fill
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box, Size
from game.ui.text import theme

BOARD = Box(6, 6, 1452, 978)
HOUSE = BOARD.trimmed(top=50)
"""Where floors and rooms go. The strip above is kept for the host's remarks."""
USUAL_TILE, LARGEST_TILE = 54, 84
SMALLEST_TOKEN, LARGEST_TOKEN = 32, 62
"""Tokens grow and shrink with the tiles, but only between tiles of these sizes."""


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


Placed = TypeVar("Placed", Area, Flame, Light)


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


HALL_LIGHT, ROOM_LIGHT = (62, 60, 78), (150, 146, 160)
RUNNER, RUNNER_EDGE = (84, 14, 28), (226, 176, 168)


def clear_plan(painted: Surface, mansion: Mansion, index: int) -> Surface:
    """Made from the board itself, so that it is right for any map."""
    tile, board = painted.width / mansion.floors[index].width, mansion.board
    here = [at for at, spot in enumerate(mansion.spots) if spot.floor == index]
    plan = painted.copy()
    wash(plan, HALL_LIGHT, pygame.BLEND_RGB_MULT)
    for room in filter(board.is_room, here):
        floor = _pixels(mansion.areas[room], tile)
        plan.blit(painted, floor, floor)
        wash(plan, ROOM_LIGHT, pygame.BLEND_RGB_MULT, floor)
        pygame.draw.rect(plan, theme.PEWTER, floor, max(1, round(tile / 20)), round(tile / 8))
    for at in here:
        _draw_ways(plan, mansion, at, tile)
        for room in board.spaces[at].passages:
            _draw_passage(plan, painted, mansion.way(at, room)[:-1], tile)
    for at in here:
        if not board.is_room(at):
            spot = mansion.spots[at]
            square = _pixels(Area(spot.x - 0.42, spot.y - 0.42, 0.84, 0.84), tile)
            _draw_space(plan, painted, square, spell=board.spaces[at].ground is Ground.SPELL)
    return plan


def _pixels(area: Area, tile: float) -> Rect:
    return Rect([round(length * tile) for length in (area.x, area.y, area.width, area.height)])


def _draw_ways(plan: Surface, mansion: Mansion, at: SpaceId, tile: float) -> None:
    """A bar to each neighbour. One to a room ends in a dot at the door, and so does one to the stairs."""
    if mansion.board.is_room(at):
        return
    for other in mansion.board.spaces[at].neighbours:
        way = mansion.way(at, other)
        door = mansion.board.is_room(other)
        spots = [spot for spot in (way[:-1] if door else way) if spot.floor == way[0].floor]
        points = [Vector2(spot.x, spot.y) * tile for spot in spots]
        shapes.draw_line(plan, RUNNER_EDGE, points, tile * 0.08)
        if door or way[-1].floor != way[0].floor:
            pygame.draw.aacircle(plan, RUNNER_EDGE, points[-1], tile * 0.17)


def _draw_passage(plan: Surface, painted: Surface, way: Sequence[Spot], tile: float) -> None:
    """Its trapdoor keeps its light, in a round frame."""
    points = [Vector2(spot.x, spot.y) * tile for spot in way if spot.floor == way[0].floor]
    if len(points) > 1:
        shapes.draw_line(plan, theme.MINT, points, tile * 0.08)
    trapdoor = Rect(0, 0, tile * 0.66, tile * 0.66).move_to(center=points[-1])
    plan.blit(painted, trapdoor, trapdoor)
    pygame.draw.aacircle(plan, theme.MINT, points[-1], tile * 0.47, max(1, round(tile / 11)))


def _draw_space(plan: Surface, painted: Surface, square: Rect, *, spell: bool) -> None:
    """A spell space keeps its eye."""
    corner, edge = square.width // 7, max(1, round(square.width / (11 if spell else 20)))
    if spell:
        plan.blit(painted, square, square)
    else:
        plan.blit(shapes.rounded(square.size, RUNNER, corner, 0), square)
    colour = theme.WHITE if spell else RUNNER_EDGE
    plan.blit(shapes.rounded(square.size, colour, 0 if spell else corner, edge), square)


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


_RECENT: deque[HousePictures] = deque(maxlen=2)


def pictures_of(mansion: Mansion) -> HousePictures:
    """Painting a house is slow, so the latest two are kept."""
    house = next((one for one in _RECENT if one.mansion is mansion), None)
    if house is None:
        house = HousePictures(mansion)
    else:
        _RECENT.remove(house)
    _RECENT.append(house)
    return house
