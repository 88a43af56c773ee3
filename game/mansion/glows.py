"""The shapes of light: pools, the glow on a space, and candle flames."""

import math
from collections.abc import Iterable
from functools import cache

import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface
from pygame.transform import smoothscale

from game.mansion.artwork import Colour
from game.mansion.plan import Area, Flame
from game.mansion.washes import wash

PEAK = 0.8
HALO = (255, 154, 54)


def pool(width: int, colour: Colour, strength: float) -> Surface:
    """A round glow on black, to be added. `strength` is from 0 to 1."""
    glow = smoothscale(_falloff(), (width, width))
    red, green, blue = (round(channel * strength) for channel in colour)
    wash(glow, (red, green, blue), BLEND_RGB_MULT)
    return glow


def soft_square(side: int, colour: Colour) -> Surface:
    glow = Surface((2 * side, 2 * side), depth=32)
    glow.fill(colour, glow.get_rect().inflate(2 - side, 2 - side))
    return pygame.transform.box_blur(glow, 1)


def draw_flames(canvas: Surface, flames: Iterable[Flame], tile: int) -> None:
    looks: dict[int, tuple[Surface, Surface]] = {}
    reach = Area(0, 0, canvas.width / tile, canvas.height / tile).grown(1)
    for flame in (flame for flame in flames if reach.holds(flame.x, flame.y)):
        height = max(2, round(flame.size * tile))
        if height not in looks:
            looks[height] = pool(4 * height, HALO, 0.7), smoothscale(_tongue(), (height // 2 + 1, height))
        halo, tongue = looks[height]
        box = tongue.get_rect(midbottom=(round(flame.x * tile), round(flame.y * tile) + 1))
        canvas.blit(halo, halo.get_rect(center=box.center), special_flags=BLEND_RGB_ADD)
        canvas.blit(tongue, box, special_flags=pygame.BLEND_PREMULTIPLIED)


@cache
def _falloff(width: int = 64) -> Surface:
    glow, middle = Surface((width, width), depth=32), (width - 1) / 2
    for y in range(width):
        for x in range(width):
            out = min(1, math.hypot(x - middle, y - middle) / middle)
            glow.set_at((x, y), [round(255 * PEAK * (1 - out) ** 2 / (1 + 6 * out**2))] * 3)
    return glow


@cache
def _tongue() -> Surface:
    tongue = Surface((32, 64), pygame.SRCALPHA, 32)
    turns = [step * math.tau / 32 for step in range(32)]
    for colour, size in (("#ffa030", 1), ("#ffd873", 0.85), ("#fffdf0", 0.62)):
        drop = [
            (16 + 19 * size * math.sin(turn) * math.sin(turn / 2), 63 - 31 * size * (1 + math.cos(turn)))
            for turn in turns
        ]
        pygame.draw.polygon(tongue, colour, drop)
    return tongue
