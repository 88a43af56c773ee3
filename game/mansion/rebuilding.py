"""Makes a saved game's mansion again after its maps have changed or gone, as a plain plan."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum, auto
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface, draw

from game.engine.board import Board, Ground, SpaceId
from game.mansion.layout import Layout, check_layout, layout_of, walled
from game.mansion.model import (
    Area,
    Colour,
    Floor,
    Mansion,
    MapLabel,
    MapSprite,
    MapText,
    Picture,
    Point,
    Spot,
)
from game.mansion.render.lighting import NORTH_WALL, SIDE_WALL

_GILT, _CREAM, _MINT, _NIGHT = (232, 190, 104), (251, 239, 210), (143, 245, 224), (13, 10, 22)
_RED, _VIOLET, _BLUE, _OAK = (176, 48, 48), (124, 72, 216), (44, 68, 140), (140, 88, 44)
_HALL, _WALL = (40, 30, 56), (92, 84, 116)
_CARPETS = ((122, 44, 58), (36, 100, 90), (52, 76, 136), (126, 90, 48), (96, 60, 132), (76, 102, 56))
_SIDE = 200
"""A symbol's side, in pixels. It is scaled to one tile."""


class _Symbol(IntEnum):
    """In the order in which they are painted."""

    ORNAMENT = auto()
    STAIR_UP = auto()
    STAIR_DOWN = auto()
    PASSAGE = auto()
    DOOR = auto()
    RUNNER = auto()
    SPELL = auto()
    START = auto()


class _Plan(NamedTuple):
    """All that a floor's picture must show. It has no SpaceId, so it compares across versions of the maps."""

    width: int
    height: int
    rooms: dict[str, Area]
    symbols: set[tuple[_Symbol, Point]]


def rebuild_mansion(board: Board, layout: Layout, today: Mansion | None) -> Mansion:
    """A floor keeps today's picture if that is still true. Raises ValueError as `check_layout` does."""
    check_layout(layout, board)
    painted = list(zip(_plans(today.board, layout_of(today)), today.floors, strict=True)) if today else []
    floors = []
    for name, plan, stored in zip(board.floors, _plans(board, layout), layout.floors, strict=True):
        floor = next((floor for its_plan, floor in painted if its_plan == plan), None) or _drawn(plan)
        labels = tuple(MapLabel(plaque.text, *plaque.at, plaque.room) for plaque in stored.plaques)
        floors.append(replace(floor, name=name, labels=labels))
    spots = tuple(Spot(space.floor, *at) for space, at in zip(board.spaces, layout.spots, strict=True))
    return Mansion(board, tuple(floors), spots, _areas(board, layout), _thresholds(board, layout))


def _areas(board: Board, layout: Layout) -> dict[SpaceId, Area]:
    return {room: Area(*area) for room, area in zip(walled(board), layout.areas, strict=True)}


def _thresholds(board: Board, layout: Layout) -> dict[tuple[SpaceId, SpaceId], tuple[Spot, ...]]:
    thresholds = {}
    for threshold in layout.thresholds:
        step = start, end = threshold.start, threshold.end
        points = zip(step, threshold.through, strict=False)  # Only a stair has a point at its far end.
        thresholds[step] = tuple(Spot(board.spaces[at].floor, *point) for at, point in points)
        if end in board.spaces[start].neighbours:
            thresholds[end, start] = thresholds[step][::-1]
    return thresholds


def _plans(board: Board, layout: Layout) -> list[_Plan]:
    plans, areas = (
        [_Plan(floor.width, floor.height, {}, set()) for floor in layout.floors],
        _areas(board, layout),
    )
    for at, space in enumerate(board.spaces):
        if at in areas:
            plans[space.floor].rooms[space.name] = areas[at]
        else:
            symbol = _Symbol.SPELL if space.ground is Ground.SPELL else _Symbol.RUNNER
            plans[space.floor].symbols.add((_Symbol.START if at == board.start else symbol, layout.spots[at]))
    for way in layout.thresholds:
        start, end = board.spaces[way.start], board.spaces[way.end]
        if way.end in areas:
            symbol = _Symbol.DOOR if way.end in start.neighbours else _Symbol.PASSAGE
            plans[start.floor].symbols.add((symbol, way.through[0]))
        else:
            plans[start.floor].symbols.add((_Symbol.STAIR_UP, way.through[0]))
            plans[end.floor].symbols.add((_Symbol.STAIR_DOWN, way.through[1]))
    return plans


def _drawn(plan: _Plan) -> Floor:
    """It has no name or plaques yet. It needs no file, for the tilesets may have gone too."""
    rooms = tuple(plan.rooms.values())
    sprites = [MapSprite(_plain(_WALL), _with_walls(room)) for room in rooms]
    for number, room in enumerate(rooms):
        sprites += _room(room, _CARPETS[number % len(_CARPETS)])
    for symbol, centre in sorted(plan.symbols):
        sprites.append(MapSprite(_picture_of(symbol), _square(centre, 1)))
        if symbol is _Symbol.START:
            sprites.append(MapSprite(_start_lettering(), _square(centre, 1)))
    spaces = tuple(centre for symbol, centre in sorted(plan.symbols) if symbol >= _Symbol.RUNNER)
    return Floor(
        "",
        plan.width,
        plan.height,
        labels=(),
        flames=(),
        sprites=tuple(sprites),
        rooms=rooms,
        spaces=spaces,
        background=(*_HALL, 255),
        has_lighting=False,
    )


def _with_walls(room: Area) -> Area:
    return replace(room.grown(SIDE_WALL), y=room.y - NORTH_WALL, height=room.height + NORTH_WALL + SIDE_WALL)


def _room(room: Area, carpet: Colour) -> Iterator[MapSprite]:
    """A carpet with a border and an ornament, which is all that the room's card has to show."""
    shorter = min(room.width, room.height)
    for colour, inset in ((carpet, 0), (_GILT, 0.09), (carpet, 0.105)):
        yield MapSprite(_plain(colour), room.grown(-inset * shorter))
    high = room.centre[0], room.y + 0.36 * room.height  # A card shows the room's northern part.
    yield MapSprite(_picture_of(_Symbol.ORNAMENT), _square(high, 0.36 * shorter), opacity=0.6)


def _square(centre: Point, side: float) -> Area:
    return Area(*centre, 0, 0).grown(side / 2)


def _start_lettering() -> Picture:
    """The same word as on the tileset's own Start."""
    word = MapText(
        "START",
        0.27 * _SIDE,
        (*_CREAM, 255),
        "center",
        "center",
        wraps=False,
        bold=True,
        italic=False,
        underlined=False,
        struck_out=False,
    )
    return Picture(Path(), (0, 0, _SIDE, _SIDE), writing=word)


@cache
def _plain(colour: Colour) -> Picture:
    image = Surface((1, 1), pygame.SRCALPHA, 32)
    image.fill(colour)
    return _embedded(image)


@cache
def _picture_of(symbol: _Symbol) -> Picture:
    """Each has a shape of its own, so that none is known by its colour alone."""
    image, middle = Surface((_SIDE, _SIDE), pygame.SRCALPHA, 32), (100, 100)
    match symbol:
        case _Symbol.ORNAMENT:
            draw.polygon(image, _GILT, [(100, 4), (196, 100), (100, 196), (4, 100)], 5)
            draw.polygon(image, _GILT, [(100, 56), (144, 100), (100, 144), (56, 100)])
        case _Symbol.STAIR_UP | _Symbol.STAIR_DOWN:
            image.fill(_NIGHT)
            for step in range(4):
                draw.rect(image, _CREAM, (12 + 44 * step, 144 - 44 * step, 176 - 44 * step, 44))
            tip, base = (104, 172) if symbol is _Symbol.STAIR_UP else (176, 108)
            draw.polygon(image, _NIGHT, [(138, tip), (174, base), (102, base)])
        case _Symbol.PASSAGE:
            draw.circle(image, _NIGHT, middle, 84)
            for radius in (84, 52, 20):
                draw.circle(image, _MINT, middle, radius, 12)
        case _Symbol.DOOR:
            for colour, box in ((_GILT, (30, 4, 140, 192)), (_OAK, (42, 16, 116, 170))):
                draw.rect(image, colour, box, border_top_left_radius=70, border_top_right_radius=70)
            draw.circle(image, _GILT, (132, 116), 12)
        case _Symbol.RUNNER:
            _draw_space(image, _RED, 24)
        case _Symbol.SPELL:
            _draw_space(image, _VIOLET, 24)
            draw.ellipse(image, _CREAM, (36, 64, 128, 72))
            draw.circle(image, _NIGHT, middle, 26)
        case _Symbol.START:
            _draw_space(image, _BLUE, 92)
    return _embedded(image)


def _draw_space(image: Surface, colour: Colour, corner: int) -> None:
    draw.rect(image, _GILT, (8, 8, 184, 184), border_radius=corner)
    draw.rect(image, colour, (16, 16, 168, 168), border_radius=corner - 8)


def _embedded(image: Surface) -> Picture:
    png = BytesIO()
    pygame.image.save(image, png, "png")
    return Picture(Path(), (0, 0, *image.size), embedded=png.getvalue())
