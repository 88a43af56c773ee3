"""Tiled's tints and blend modes, which are those of SVG, on premultiplied pictures."""

import math
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

import pygame
from pygame import Surface

from game.mansion.model import Blend, Tint

Mix: TypeAlias = Callable[[float, float], float]
"""A channel's value from its values below and above, each from 0 to 1."""


def _screen(below: float, above: float) -> float:
    return below + above - below * above


def _hard_light(below: float, above: float) -> float:
    return 2 * below * above if above <= 0.5 else _screen(below, 2 * above - 1)


def _soft_light(below: float, above: float) -> float:
    if above <= 0.5:
        return below - (1 - 2 * above) * below * (1 - below)
    lifted = ((16 * below - 12) * below + 4) * below if below <= 0.25 else math.sqrt(below)
    return below + (2 * above - 1) * (lifted - below)


def _divided(part: float, whole: float) -> float:
    return min(1, part / whole) if whole else float(part > 0)


MIXES: dict[Blend, Mix] = {
    Blend.MULTIPLY: lambda below, above: below * above,
    Blend.SCREEN: _screen,
    Blend.OVERLAY: lambda below, above: _hard_light(above, below),
    Blend.DARKEN: min,
    Blend.LIGHTEN: max,
    Blend.COLOUR_DODGE: lambda below, above: _divided(below, 1 - above),
    Blend.COLOUR_BURN: lambda below, above: 1 - _divided(1 - below, above),
    Blend.HARD_LIGHT: _hard_light,
    Blend.SOFT_LIGHT: _soft_light,
    Blend.DIFFERENCE: lambda below, above: abs(below - above),
    Blend.EXCLUSION: lambda below, above: below + above - 2 * below * above,
}


def lay(canvas: Surface, image: Surface, box: pygame.Rect, blend: Blend) -> None:
    if blend is Blend.NORMAL:
        canvas.blit(image, box, special_flags=pygame.BLEND_PREMULTIPLIED)
    elif blend is Blend.ADD:
        canvas.blit(image, box, special_flags=pygame.BLEND_RGBA_ADD)
    elif shown := box.clip(canvas.get_rect()):
        above = image.subsurface(shown.move(-box.x, -box.y))
        mixed = _mixed(canvas.subsurface(shown), above, MIXES[blend])
        canvas.blit(mixed, shown, special_flags=pygame.BLEND_PREMULTIPLIED)


def tinted(image: Surface, tint: Tint) -> Surface:
    """As in Tiled, a half-clear pixel takes on some of the tint itself, as if it lay on white."""
    on_white = Surface(image.size, pygame.SRCALPHA, 32)
    on_white.fill("white")
    on_white.blit(image, special_flags=pygame.BLEND_PREMULTIPLIED)
    veil = image.copy()
    veil.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    veil.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    on_white.blit(veil.premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
    return on_white


def straightened(image: Surface) -> Surface:
    """A premultiplied picture as files hold it."""
    return pygame.image.frombuffer(_straight(image), image.size, "RGBA")


def _mixed(backdrop: Surface, image: Surface, mix: Mix) -> Surface:
    """The image in the colours that it takes on over the backdrop: its own, where that is transparent."""
    below, above = _straight(backdrop), _straight(image)
    alpha, above[3::4] = above[3::4], b"\xff" * (len(above) // 4)
    for channel in range(3):
        below[channel::4] = _looked_up(mix, below[channel::4], above[channel::4])
    mixed = pygame.image.frombuffer(above, image.size, "RGBA")
    mixed.blit(pygame.image.frombuffer(below, image.size, "RGBA"))
    above[3::4] = alpha
    return mixed.premul_alpha()


def _straight(image: Surface) -> bytearray:
    pixels = bytearray(pygame.image.tobytes(image, "RGBA"))
    if (alpha := pixels[3::4]).translate(None, b"\x00\xff"):
        for channel in range(3):
            pixels[channel::4] = _looked_up(_divided, pixels[channel::4], alpha)
    return pixels


def _looked_up(mix: Mix, firsts: bytearray, seconds: bytearray) -> bytes:
    """pygame has no such arithmetic, and a table is the quickest way without NumPy."""
    table = _table(mix)
    return bytes([table[first][second] for first, second in zip(firsts, seconds, strict=True)])


@cache
def _table(mix: Mix) -> list[bytes]:
    return [bytes(round(255 * mix(a / 255, b / 255)) for b in range(256)) for a in range(256)]
