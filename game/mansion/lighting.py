"""Lights a painted floor from the map's own lights."""

import math
from collections import defaultdict
from functools import lru_cache

import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGB_MAX, BLEND_RGB_MULT, BLEND_RGB_SUB, Surface
from pygame.transform import smoothscale

from game.mansion.glows import draw_flames, pool, soft_square
from game.mansion.plan import Area, Floor, Light
from game.mansion.sprites import pixels
from game.mansion.washes import wash

# The light map is small and smooth. In it 128 leaves a colour as painted, so that light can also brighten.
DETAIL = 16
ROOM_AMBIENT = (29, 30, 51)
HALL_AMBIENT = (40, 40, 62)
ON_SPACES = (104, 100, 108)
SPILL = (36, 36, 36)

# A room's light also falls on its papered north wall and its side walls.
NORTH_WALL, SIDE_WALL = 0.75, 0.25


def light_up(canvas: Surface, floor: Floor, tile: int) -> None:
    scratch = smoothscale(_light_map(floor), canvas.get_size())
    canvas.blit(scratch, special_flags=BLEND_RGB_MULT)
    _double(canvas, scratch)
    _bloom(canvas, scratch, floor)
    draw_flames(canvas, floor.flames, tile)


def _light_map(floor: Floor) -> Surface:
    light_map = Surface((floor.width * DETAIL, floor.height * DETAIL), depth=32)
    rooms = [pixels(_with_walls(room), DETAIL) for room in floor.rooms]
    by_room = defaultdict(list)
    reach = Area(0, 0, floor.width, floor.height)
    for light in (light for light in floor.lights if reach.grown(light.radius).holds(light.x, light.y)):
        by_room[pygame.Rect(light.x * DETAIL, light.y * DETAIL, 1, 1).collidelist(rooms)].append(light)
    _add_pools(light_map, by_room.pop(-1, []))
    for room in rooms:
        wash(light_map, SPILL, BLEND_RGB_MULT, room)
    ambient = Surface(light_map.get_size(), depth=32)
    ambient.fill(HALL_AMBIENT)
    for at, room in enumerate(rooms):
        ambient.set_clip(room)
        ambient.fill(ROOM_AMBIENT)
        _add_pools(ambient, by_room[at])
    light_map.blit(ambient, special_flags=BLEND_RGB_ADD)
    _light_spaces(light_map, floor)
    return light_map


def _with_walls(room: Area) -> Area:
    return Area(room.x - SIDE_WALL, room.y - NORTH_WALL, room.width + 2 * SIDE_WALL, room.height + NORTH_WALL)


def _add_pools(light_map: Surface, lights: list[Light]) -> None:
    pool_of = lru_cache(maxsize=16)(pool)
    for light in lights:
        coats = math.ceil(light.strength)  # One coat cannot be brighter than white.
        for _ in range(coats):
            glow = pool_of(round(2 * light.radius * DETAIL), light.colour, light.strength / coats)
            box = glow.get_rect(center=(light.x * DETAIL, light.y * DETAIL))
            light_map.blit(glow, box, special_flags=BLEND_RGB_ADD)


def _light_spaces(light_map: Surface, floor: Floor) -> None:
    """The route is never lost in the dark."""
    glow = soft_square(DETAIL, ON_SPACES)
    for x, y in floor.spaces:
        light_map.blit(glow, glow.get_rect(center=(x * DETAIL, y * DETAIL)), special_flags=BLEND_RGB_MAX)


def _double(canvas: Surface, scratch: Surface) -> None:
    """Undoes the light map's halving, but eases off in the highlights so that they keep their detail."""
    scratch.blit(canvas)
    wash(scratch, (92, 92, 92), BLEND_RGB_SUB)
    wash(scratch, (140, 140, 140), BLEND_RGB_MULT)
    canvas.blit(scratch, special_flags=BLEND_RGB_SUB)
    scratch.blit(canvas)
    canvas.blit(scratch, special_flags=BLEND_RGB_ADD)


def _bloom(canvas: Surface, scratch: Surface, floor: Floor) -> None:
    bright = pygame.transform.scale(canvas, (floor.width * DETAIL, floor.height * DETAIL))
    wash(bright, (140, 140, 140), BLEND_RGB_SUB)
    wash(bright, (115, 115, 115), BLEND_RGB_MULT)
    smoothscale(pygame.transform.box_blur(bright, DETAIL // 3), canvas.get_size(), scratch)
    canvas.blit(scratch, special_flags=BLEND_RGB_ADD)
