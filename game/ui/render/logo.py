"""An edition's name in beaten gold, after our own logo: `tools/art/title/logo.py`."""

import os
from collections.abc import Iterator
from itertools import combinations, groupby, pairwise
from math import cos, pi, sin

import pygame
from pygame import BLEND_RGBA_MAX, BLEND_RGBA_MULT, BLEND_RGBA_SUB, Rect, Surface
from pygame.transform import box_blur, smoothscale, smoothscale_by

from game.paths import ASSETS
from game.ui.text import theme
from game.ui.text.fonts import is_scalable, open_font
from game.ui.text.letters import letters
from game.ui.text.runs import runs
from game.ui.text.theme import WHITE, Colour, Face

SIZE = WIDTH, HEIGHT = 1400, 860
ROOM = 1310, 580
"""For the letters, between the ornaments."""
LARGEST = 400
"""Of the type, in pixels. Every other measure is a share of the type's size."""
BASELINE, CAPITAL, LEADING, SMALL_CAPITAL, TRACKING = 1.15, 0.66, 0.93, 0.77, 0.03
MOST_LINES = 4
_FLOURISH = ASSETS / "pictures" / "ornaments" / "flourish.png"
_TRIAL = 100
_LONGEST_WORD = 16
_GOLD = ((0, (255, 251, 226)), (0.45, (246, 211, 126)), (0.72, (201, 143, 56)), (1, (240, 196, 104)))


def lettered_logo(name: str) -> Surface:
    """It needs fonts, and no window."""
    lines, size = _arranged(name)
    shapes, tops, ink = _stacked(lines, size)
    if ink.height > ROOM[1]:
        shapes, tops, ink = _stacked(lines, size := size * ROOM[1] // ink.height)
    logo, down = theme.clear(SIZE, theme.INK), (HEIGHT - ink.height) // 2 - ink.top - 6
    for shape, top in zip(shapes, tops, strict=True):
        logo.blit(_gilded(shape, size), ((WIDTH - shape.width) // 2, top + down))
    flourish = pygame.image.load(os.fsencode(_FLOURISH)).convert(logo)
    for width, middle in ((680, ink.top + down - 74), (1000, ink.bottom + down + 84)):
        ornament = smoothscale_by(flourish, width / flourish.width)
        logo.blit(ornament, ornament.get_rect(center=(WIDTH // 2, middle)))
    return logo


def _stacked(lines: list[str], size: int) -> tuple[list[Surface], list[int], Rect]:
    """Their shapes, the top of each, and the ink of all. Tails and accents push the lines apart."""
    shapes, tops = [_shape(line, size) for line in lines], [0]
    inks = [shape.get_bounding_rect(128) for shape in shapes]
    for above, below in pairwise(inks):
        tops.append(tops[-1] + round(max(size * LEADING, above.bottom - below.top + size * 0.08)))
    return shapes, tops, inks[0].union(inks[-1].move(0, tops[-1]))


def _arranged(name: str) -> tuple[list[str], int]:
    """The lines that let the type be largest, and its size. Each further line must earn its place."""
    pieces = list(_pieces(name))
    widths = [_line(piece, _TRIAL).width / _TRIAL for piece in pieces]

    def size_for(ends: tuple[int, ...]) -> float:
        widest = max(sum(widths[start:end]) for start, end in pairwise(ends))
        return min(LARGEST, ROOM[0] / widest, ROOM[1] / (CAPITAL + LEADING * (len(ends) - 2)))

    def merit(ends: tuple[int, ...]) -> tuple[float, float]:
        unevenness = sum(sum(widths[start:end]) ** 2 for start, end in pairwise(ends))
        return size_for(ends) * 0.88 ** len(ends), -unevenness

    ways = (breaks for count in range(MOST_LINES) for breaks in combinations(range(1, len(pieces)), count))
    best = max(((0, *breaks, len(pieces)) for breaks in ways), key=merit)
    return ["".join(pieces[start:end]).strip() for start, end in pairwise(best)], int(size_for(best))


def _pieces(name: str) -> Iterator[str]:
    """A line may end after any. Chinese and Japanese have no spaces, and may break between letters."""
    for word in name.replace("-", "-\0").replace(" ", " \0").split("\0"):
        spelt = letters(word)
        unspaced = len(spelt) > 5 and all(letter >= "\u2e80" for letter in spelt[:-1])
        step = 2 if unspaced else len(spelt) if len(spelt) <= _LONGEST_WORD * 2 else _LONGEST_WORD
        yield from ("".join(spelt[at : at + step]) for at in range(0, len(spelt), step or 1))


def _line(text: str, size: int) -> Surface:
    """In white capitals and small capitals."""
    parts = []
    for run in runs(text, Face.BOLD):
        # Letters that join, or have no capitals, are left to their font.
        apart = not (run.kind.shaping.script or run.kind.emoji)
        for small, group in groupby(letters(run.text), str.islower) if apart else [(False, [run.text])]:
            font = open_font(run.file, round(size * (SMALL_CAPITAL if small else 1)), *run.kind.shaping[:2])
            for letter in group:
                if font.size(letter)[0]:
                    part, ascent = font.render(letter.upper(), True, WHITE), font.get_ascent()
                    if not is_scalable(run.file):
                        part, ascent = smoothscale_by(part, size * 0.8 / part.height), round(size * 0.72)
                    parts.append((part, ascent))
    gap, baseline = round(size * TRACKING), round(size * BASELINE)
    line, x = theme.clear((sum(part.width + gap for part, _ in parts) or 1, round(size * 1.6)), WHITE), 0
    for part, ascent in parts:
        line.blit(part, (x, baseline - ascent), special_flags=BLEND_RGBA_MAX)
        x += part.width + gap
    return line


def _shape(text: str, size: int) -> Surface:
    """Thickened, so that even a hairline has room for its bevel, and with a margin for the glow."""
    line = _line(text, size)
    shape = theme.clear((line.width + size // 2, line.height), WHITE)
    shape.blit(line, (size // 4, 0), special_flags=BLEND_RGBA_MAX)
    return _grown(shape, size * 0.006)


def _gilded(shape: Surface, size: int) -> Surface:
    unit = size / 178
    outline = _grown(shape, 4.5 * unit)
    gold = _gold(shape.size, size * (BASELINE - CAPITAL), size * CAPITAL)
    gold.blit(_dyed(_rim(shape, -2.5 * unit, 1.4 * unit), (90, 44, 8), 0.7))
    gold.blit(_dyed(_rim(shape, 2 * unit, 0.8 * unit), WHITE, 0.8))
    gold.blit(shape, special_flags=BLEND_RGBA_MULT)
    made = _dyed(_blurred(shape, 9 * unit), (255, 170, 70), 0.16)
    made.blit(_dyed(_blurred(outline, 4 * unit), (7, 3, 12), 0.9), (2 * unit, 9 * unit))
    made.blit(_dyed(outline, (42, 20, 8)))
    made.blit(_dyed(_grown(shape, 1.8 * unit), (168, 116, 44)))
    made.blit(gold)
    return made


def _gold(size: tuple[int, int], top: float, height: float) -> Surface:
    gold = Surface(size, pygame.SRCALPHA)
    gold.fill(_GOLD[0][1])
    for (start, above), (end, below) in pairwise(_GOLD):
        y = round(top + start * height)
        gold.fill(below, (0, y, *size))
        gold.blit(theme.gradient((size[0], round((end - start) * height)), above, below), (0, y))
    return gold


def _grown(shape: Surface, radius: float) -> Surface:
    grown = shape.copy()
    for x, y in {(round(radius * cos(pi * n / 12)), round(radius * sin(pi * n / 12))) for n in range(24)}:
        grown.blit(shape, (x, y), special_flags=BLEND_RGBA_MAX)
    return grown


def _rim(shape: Surface, offset: float, blur: float) -> Surface:
    """All that the shape does not cover, once it has been moved down and to the right by `offset`."""
    outside = Surface(shape.size, pygame.SRCALPHA)
    outside.fill(WHITE)
    outside.blit(_dyed(shape, (0, 0, 0)), (round(offset), round(offset)), special_flags=BLEND_RGBA_SUB)
    return _blurred(outside, blur)


def _blurred(shape: Surface, blur: float) -> Surface:
    """At a smaller size, where it is many times quicker."""
    small = smoothscale_by(shape, 1 / max(1, blur))
    return smoothscale(box_blur(box_blur(small, 1), 1) if blur > 4 else box_blur(small, 1), shape.size)


def _dyed(shape: Surface, colour: Colour, opacity: float = 1) -> Surface:
    dyed = shape.copy()
    dyed.fill((*colour, round(255 * opacity)), special_flags=BLEND_RGBA_MULT)
    return dyed
