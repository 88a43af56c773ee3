"""Paints a floor. It needs no display, so it may run on a worker thread."""

from dataclasses import replace
from pathlib import Path

import pygame

from game.i18n.messages import tr
from game.mansion.errors import MansionError
from game.mansion.model import Floor
from game.mansion.render.blending import straightened
from game.mansion.render.lighting import light_up
from game.mansion.render.sprites import draw_sprites
from game.mansion.things import MapContents

NIGHT = (13, 10, 22)


def paint_floor(floor: Floor, tile: int, *, lit: bool = True) -> pygame.Surface:
    """An opaque picture, `tile` pixels to a tile. Raises MansionError if a picture file is unreadable."""
    across = max(1, round(tile / max(floor.aspect, 1)))
    canvas = pygame.Surface(
        (floor.width * across, max(1, round(floor.height * across * floor.aspect))), depth=32
    )
    canvas.fill(pygame.Color(NIGHT).lerp(floor.background[:3], floor.background[3] / 255))
    draw_sprites(canvas, floor.sprites, across)
    if floor.aspect != 1:
        canvas = pygame.transform.smoothscale(canvas, (floor.width * tile, floor.height * tile))
    if lit and floor.has_lighting:
        light_up(canvas, floor, tile)
    return canvas


def save_picture(contents: MapContents, out: Path) -> None:
    """Draws one map before lighting, as Tiled exports it: pixel for pixel, and transparent where bare."""
    frame, tile = contents.frame, contents.tile[0]
    sprites = [
        replace(each, area=replace(each.area, x=each.area.x - frame.x / tile, y=each.area.y - frame.y / tile))
        for thing in contents.things
        if (each := thing.sprite)
    ]
    canvas = pygame.Surface((frame.width, frame.height), pygame.SRCALPHA, 32)
    draw_sprites(canvas, sprites, tile)
    try:
        pygame.image.save(straightened(canvas), out)
    except (pygame.error, OSError) as error:
        raise MansionError(tr("{where}: cannot be written ({reason}).", where=out, reason=error)) from error
