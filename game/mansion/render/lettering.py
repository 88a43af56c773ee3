"""Sets a map's text objects, in the game's own typeface.

It uses `pygame.freetype`, which keeps Python's lock throughout and so is safe on the painter's thread, and
shares no font with the screens.
"""

import os
import re
from collections.abc import Iterator
from importlib.resources import files

import pygame
import pygame.freetype
from pygame.freetype import Font

from game.mansion.model import MapText

# As parts of the size. The first two are those of the sans-serif that Tiled usually shows.
ASCENT, LINE, UNDERLINE, STRIKEOUT, RULE = 0.93, 1.17, 0.1, -0.3, 0.06
LARGEST = 1000
SHARES = {"center": 0.5, "right": 1, "bottom": 1}


def lettered(writing: MapText, size: tuple[int, int], scale: float) -> pygame.Surface:
    """The text cut off at its box, premultiplied."""
    height = min(max(writing.size * scale, 1), LARGEST)
    font = _font(writing.bold, writing.italic, height)
    image = pygame.Surface(size, pygame.SRCALPHA, 32)
    image.fill((*writing.colour[:3], 0))
    lines = list(_lines(font, writing, size[0]))
    top = (size[1] - len(lines) * LINE * height) * SHARES.get(writing.down, 0)
    for row, (line, is_last) in enumerate(lines):
        baseline = top + (row * LINE + ASCENT) * height
        if line.strip() and -height < baseline < size[1] + height:
            spread = writing.across == "justify" and not is_last
            _write(image, font, writing, line.split() if spread else [line], baseline, height)
    image.fill((255, 255, 255, writing.colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return image.premul_alpha()


def lacking(text: str) -> str:
    """The letters that the typeface cannot draw."""
    letters = "".join(dict.fromkeys("".join(text.split())))
    glyphs = _font(False, False, 16).get_metrics(letters) if letters else []
    return "".join(letter for letter, glyph in zip(letters, glyphs, strict=True) if not glyph)


def _font(bold: bool, italic: bool, height: float) -> Font:
    pygame.freetype.init()
    style = "Semibold" if bold else "It" if italic else "Regular"  # not a message
    font = Font(os.fsencode(str(files("font_source_serif_pro") / "files" / f"SourceSerifPro-{style}.otf")))
    font.size, font.origin, font.kerning, font.oblique = height, True, True, bold and italic
    return font


def _width(font: Font, text: str) -> int:
    return font.get_rect(text).right if text else 0


def _lines(font: Font, writing: MapText, room: int) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it ends its paragraph. A word too long for any line is broken."""
    for paragraph in writing.text.expandtabs().splitlines():
        line = ""
        for word in re.findall(r" *[^ -]+-?| *-", paragraph):
            if writing.wraps and line and _width(font, line + word) > room:
                yield line, False
                line, word = "", word.lstrip()
            for piece in word if writing.wraps and _width(font, word) > room else [word]:
                if len(piece) < len(word) and line and _width(font, line + piece) > room:
                    yield line, False
                    line = ""
                line += piece
        yield line, True


def _write(
    image: pygame.Surface, font: Font, writing: MapText, pieces: list[str], baseline: float, height: float
) -> None:
    """One line. If it comes in several pieces, they are spread from edge to edge."""
    ink, widths = writing.colour[:3], [_width(font, piece) for piece in pieces]
    spare = image.width - sum(widths)
    gap = spare / (len(pieces) - 1) if len(pieces) > 1 else 0
    x = left = spare * SHARES.get(writing.across, 0)
    for piece, width in zip(pieces, widths, strict=True):
        font.render_to(image, (round(x), round(baseline)), piece, ink)
        x += width + gap
    for ruled, drop in ((writing.underlined, UNDERLINE), (writing.struck_out, STRIKEOUT)):
        if ruled:
            rule = pygame.Rect(left, baseline + drop * height, x - gap - left, max(1, RULE * height))
            image.fill(ink, rule.clip(image.get_rect()))
