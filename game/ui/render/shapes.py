"""Panels, glows and other shapes that are wanted in any size and colour. Lengths are in pixels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

import pygame
from pygame import Surface, Vector2
from pygame.transform import smoothscale

from game.mansion.render.wash import wash
from game.ui.render.pictures import original, stretched, tile
from game.ui.system.cache import cached
from game.ui.system.geometry import Size
from game.ui.text.theme import NIGHT, WHITE, Colour, clear, gradient, mix

TARNISH = (176, 164, 176)
OVERSAMPLE = 3
GLOW_COARSENESS = 4
NOTCHES, GILT_FRAME, PICTURE_FRAME = "frames/shape.png", "frames/gilt.png", "frames/picture.png"
RIMS = {NOTCHES: 1 / 3, GILT_FRAME: 1 / 3, PICTURE_FRAME: 1 / 4}
"""The share of each picture's side that a corner takes."""


@cached
def piece(picture: Surface, area: tuple[int, int, int, int]) -> Surface:
    return picture.subsurface(area)


def _border(target: Surface, name: str, corner: int, blend: int = 0, tint: Colour = WHITE) -> None:
    """Lays a square picture's rim just inside `target`, its corners in shape and its edges stretched."""
    corner = max(1, min(corner, target.width // 2, target.height // 2))
    across, down = (list(pairwise((0, corner, side - corner, side))) for side in target.size)
    for (column, row), part in _rim(name, corner, tint).items():
        (left, right), (top, bottom) = across[column], down[row]
        if right > left and bottom > top:
            edge = pygame.transform.scale(part, (right - left, bottom - top))
            target.blit(edge, (left, top), special_flags=blend)


@lru_cache(maxsize=64)
def _rim(name: str, corner: int, tint: Colour) -> dict[tuple[int, int], Surface]:
    """The eight outer parts of a square picture, by column and row."""
    source, parts = original(name), {}
    cut = round(source.width * RIMS[name])
    cuts = list(pairwise((0, cut, source.width - cut, source.width)))
    for column, row in set(product(range(3), range(3))) - {(1, 1)}:
        (left, right), (top, bottom) = cuts[column], cuts[row]
        part = smoothscale(source.subsurface((left, top, right - left, bottom - top)), (corner, corner))
        wash(part, tint, pygame.BLEND_RGB_MULT)
        parts[column, row] = part
    return parts


@cached
def panel(size: Size, colour: Colour, corner: int, lit: bool) -> Surface:
    """A grained, notched panel in a gilt frame, which is tarnished unless `lit`."""
    body = gradient(size, mix(colour, WHITE, 0.07), mix(colour, NIGHT, 0.3 if sum(colour) < 500 else 0.06))
    tile(body, original("textures/grain.png"), pygame.BLEND_RGB_MULT)
    return _framed(body, corner, lit)


@cached
def plain_panel(size: Size, colour: Colour, corner: int, edge: Colour, width: int) -> Surface:
    """The same notched shape in one flat colour, with a solid border."""
    body = _notched(size, edge, corner)
    inner = (max(2, size[0] - 2 * width), max(2, size[1] - 2 * width))
    body.blit(_notched(inner, colour, corner), (width, width))
    return body


def _notched(size: Size, colour: Colour, corner: int) -> Surface:
    body = Surface(size, pygame.SRCALPHA)
    body.fill(colour)
    _border(body, NOTCHES, corner, pygame.BLEND_RGBA_MULT)
    return body


@cached
def outlined(picture: Surface, width: int) -> Surface:
    """A cut-out picture with a white line round it, and a dark one round that."""
    shape = pygame.mask.from_surface(picture, 200)
    whole = clear((picture.width + 4 * width, picture.height + 4 * width))
    for colour, reach in ((NIGHT, 2 * width), (WHITE, width)):
        stamp = shape.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
        whole.blits([(stamp, Vector2(reach, 0).rotate(30 * n) + [2 * width + 0.5] * 2) for n in range(12)])
    whole.blit(picture, (2 * width, 2 * width))
    return whole


@cached
def textured_panel(size: Size, texture: str, corner: int) -> Surface:
    return _framed(stretched(texture, size).convert_alpha(), corner, lit=True)


def _framed(body: Surface, corner: int, lit: bool) -> Surface:
    _border(body, NOTCHES, corner, pygame.BLEND_RGBA_MULT)
    _border(body, GILT_FRAME, corner, tint=WHITE if lit else TARNISH)
    return body


@cached
def picture_frame(size: Size, corner: int) -> Surface:
    _border(frame := Surface(size, pygame.SRCALPHA), PICTURE_FRAME, corner)
    return frame


@cached
def rounded(size: Size, colour: Colour, radius: int, outline: int) -> Surface:
    """A smooth rounded rectangle or disc: solid, or only its `outline`."""
    corner = max(radius, outline) + 2
    short = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    large = clear((short[0] * OVERSAMPLE, short[1] * OVERSAMPLE), colour)
    pygame.draw.rect(large, colour, large.get_rect(), outline * OVERSAMPLE, radius * OVERSAMPLE)
    return _drawn_out(smoothscale(large, short), size)


def _drawn_out(short: Surface, size: Size) -> Surface:
    """A picture with its middle column and row repeated until it is of this size."""
    whole = Surface(size, pygame.SRCALPHA)
    for (x, width, left, across), (y, height, top, down) in product(*map(_thirds, short.size, size)):
        if width and height:
            place = whole.subsurface(left, top, across, down)
            pygame.transform.scale(short.subsurface(x, y, width, height), place.size, place)
    return whole


def _thirds(side: int, full: int) -> list[tuple[int, int, int, int]]:
    """The start and length of each part of a side, before and after its middle is drawn out."""
    first, last = side // 2, (side - 1) // 2
    return [
        (0, first, 0, first),
        (first, 1, first, full - first - last),
        (first + 1, last, full - last, last),
    ]


@cached
def glow(size: Size, colour: Colour, spread: int, radius: int) -> Surface:
    """A soft light or shadow, which fades over the outer `spread` on every side."""
    small = clear((size[0] // GLOW_COARSENESS + 1, size[1] // GLOW_COARSENESS + 1), colour)
    reach = max(1, spread // GLOW_COARSENESS)
    pygame.draw.rect(small, colour, small.get_rect().inflate(-reach * 1.3, -reach * 1.3), 0, radius // 4)
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, reach // 3))
    return smoothscale(small, size)


@cached
def flat(size: Size, colour: Colour, alpha: int) -> Surface:
    surface = Surface(size, pygame.SRCALPHA if alpha < 255 else 0)
    surface.fill((*colour, alpha))
    return surface


@cached
def stroke(size: Size, colour: Colour, width: int, points: tuple[tuple[float, float], ...]) -> Surface:
    """A smooth line through points given as shares of `size`. Our fonts have no ticks or arrows."""
    large = clear((size[0] * OVERSAMPLE, size[1] * OVERSAMPLE), colour)
    corners = [Vector2(x * large.width, y * large.height) for x, y in points]
    draw_line(large, colour, corners, width * OVERSAMPLE / 2)
    return smoothscale(large, size)


def draw_line(surface: Surface, colour: Colour, points: Sequence[Vector2], radius: float) -> None:
    """With round ends and joints, which pygame's own thick lines lack."""
    for start, end in pairwise(points):
        if start != end:
            side = (end - start).rotate(90).normalize() * max(0.5, radius - 0.5)
            pygame.draw.polygon(surface, colour, (start + side, end + side, end - side, start - side))
    for point in points:
        pygame.draw.circle(surface, colour, point, radius)
