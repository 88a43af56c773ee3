"""The plain ways to put a frame on the screen."""

import time
from collections.abc import Callable
from statistics import median

import pygame
import pytmx

from game.paths import MAPS

BURST = 9


def full_blit(window: pygame.Window) -> Callable[[], None]:
    picture = window.get_surface().copy()

    def draw() -> None:
        window.get_surface().blit(picture)
        window.flip()

    return draw


def tile_by_tile(window: pygame.Window, tile: int) -> Callable[[], None]:
    """The Ground Floor's tiles and furniture, scaled beforehand, with no light, token or panel."""
    tiled = pytmx.load_pygame(str(MAPS / "ground-floor.tmx"))
    scale = tile / tiled.tilewidth
    tiled.images = [image and pygame.transform.smoothscale_by(image, scale) for image in tiled.images]

    def draw() -> None:
        surface = window.get_surface()
        for number in tiled.visible_tile_layers:
            for x, y, image in tiled.layers[number].tiles():
                surface.blit(image, (x * tile, y * tile))
        for thing in tiled.objects:
            if thing.gid:
                surface.blit(thing.image, (thing.x * scale, thing.y * scale))
        window.flip()

    return draw


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def typical(draw: Callable[[], None]) -> float:
    return median(milliseconds(draw) for _ in range(BURST))
