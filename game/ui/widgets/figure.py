"""Draws a Puzzler's figure."""

from math import ceil

import pygame
from msgspec.structs import replace
from pygame import Surface, Vector2

from game.engine.figure import WIDTH, Figure, Line, Patch, PicturedChoice, Sprite, Words
from game.puzzlers.hands_on.position import Target
from game.ui.render import pictures
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.render.shapes import draw_line
from game.ui.system.cache import cached
from game.ui.system.geometry import Box, Size
from game.ui.text import theme
from game.ui.text.theme import clear

OVERSAMPLE = 2
_LENGTHS = ("x", "y", "width", "height", "size")


@cached_layout
def draw_figure(canvas: Canvas, figure: Figure, room: Box, zoom: float = 1) -> Box:
    """At `zoom` times its own size, in the middle of the top of `room`. Gives the box that it fills."""
    box = Box(room.centre[0] - zoom * WIDTH / 2, room.y, zoom * WIDTH, zoom * figure.height)
    canvas.cover(figure.backdrop, box)
    with canvas.shifted(box.x, box.y):
        for mark in figure.marks:
            draw_mark(canvas, mark if zoom == 1 else _zoomed(mark, zoom))
    canvas.frame(box.inset(-6), 10)
    return box


def part_of_figure(room: Box, part: PicturedChoice | Target | Words, zoom: float = 1) -> Box:
    """Where a part that can be pressed lies, when its figure is drawn in `room`."""
    centre = room.centre[0] + zoom * (part.x - WIDTH / 2), room.y + zoom * part.y
    return Box.around(centre, zoom * part.width, zoom * part.height)


def frame_of(room: Box, figure: Figure, part: PicturedChoice, zoom: float = 1) -> Box:
    """Round a choice's picture, and round a letter that hangs on its edge, which would look struck out."""
    box = part_of_figure(room, part, zoom)
    for mark in figure.marks:
        if isinstance(mark, Words) and mark.text == part.choice and len(mark.text) == 1:
            letter = part_of_figure(room, mark, zoom).inset(-4)
            if box.overlap(letter):
                x, y = min(box.x, letter.x), min(box.y, letter.y)
                return Box(x, y, max(box.right, letter.right) - x, max(box.bottom, letter.bottom) - y)
    return box


def _zoomed(mark: Sprite | Line | Patch | Words, zoom: float) -> Sprite | Line | Patch | Words:
    lengths = {name: zoom * getattr(mark, name) for name in _LENGTHS if name in mark.__struct_fields__}
    if isinstance(mark, Line | Patch):
        return replace(mark, points=tuple((zoom * x, zoom * y) for x, y in mark.points), **lengths)
    return replace(mark, **lengths)


def draw_mark(canvas: Canvas, mark: Sprite | Line | Patch | Words) -> None:
    match mark:
        case Sprite():
            size = canvas.pixels(mark.width), canvas.pixels(mark.height)
            canvas.place(_sprite(mark.name, size, mark.turn, mark.mirrored), (mark.x, mark.y), mark.opacity)
        case Words():
            style = theme.NAME.sized(mark.size / canvas.text_scale).coloured(mark.colour)
            canvas.text(mark.text, Box.around((mark.x, mark.y), mark.width, mark.height), style)
        case Line():
            canvas.place(_shape(mark, canvas.scale), _bounds(mark).centre)
        case Patch():
            canvas.place(_shape(mark, canvas.scale), _bounds(mark).centre, mark.opacity)


@cached
def _sprite(name: str, size: Size, turn: float, mirrored: bool) -> Surface:
    if not turn:
        return pygame.transform.flip(pictures.stretched(name, size), mirrored, False)
    large = pictures.stretched(name, (size[0] * OVERSAMPLE, size[1] * OVERSAMPLE)).convert_alpha()
    return pygame.transform.rotozoom(pygame.transform.flip(large, mirrored, False), -turn, 1 / OVERSAMPLE)


def _bounds(mark: Line | Patch) -> Box:
    xs, ys = zip(*mark.points, strict=True)
    margin = 2 + (mark.width if isinstance(mark, Line) else 0)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-margin)


@cached
def _shape(mark: Line | Patch, scale: float) -> Surface:
    box = _bounds(mark)
    size = ceil(box.width * scale), ceil(box.height * scale)
    large = clear((size[0] * OVERSAMPLE, size[1] * OVERSAMPLE), mark.colour)
    middle = Vector2(large.size) / 2
    points = [middle + (Vector2(point) - box.centre) * scale * OVERSAMPLE for point in mark.points]
    if isinstance(mark, Patch):
        pygame.draw.polygon(large, mark.colour, points)
    else:
        draw_line(large, mark.colour, points, mark.width * scale * OVERSAMPLE / 2)
    return pygame.transform.smoothscale(large, size)
