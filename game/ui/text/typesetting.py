"""Setting text in a box. Text is only ever text: there is no markup. Lengths are in pixels."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.system.cache import cached
from game.ui.system.geometry import Size
from game.ui.text.fonts import file_of, is_scalable, open_font
from game.ui.text.letters import letters
from game.ui.text.runs import Run, is_plain, runs
from game.ui.text.theme import GILT, MINT, NIGHT, WHITE, Align, Colour, Face, clear, gradient

GILDING = ((255, 244, 190), (250, 200, 96))
PICTURE_HEIGHT = 1.1
"""Of a line of emoji pictures, as a share of the text's size."""
PICTURE_RISE = 0.88
"""How far above the baseline their top is, so that they are centred on the capitals."""
LEADING = 1.22
VERSE_SHRINK = 0.78
"""How far text with its own line breaks may shrink in order to keep them."""
NARROWEST = 0.62
"""How far a line may be squeezed, once it is as small as text may be, before it is cut short."""


class Inked(NamedTuple):
    """`ascent` is how far down the picture the baseline lies."""

    picture: Surface
    ascent: int


class Pen(NamedTuple):
    face: Face
    size: int

    @lru_cache(maxsize=8192)  # noqa: B019 - a pen is a value, so nothing is kept alive
    def width(self, text: str) -> int:
        if is_plain(text, self.face):
            return open_font(file_of(self.face), self.size).size(text)[0]
        return sum(self._width(run, run.text) for run in runs(text, self.face))

    def caret(self, text: str, place: int) -> int:
        """How far from the left the letters before `place` end."""
        for left, run in self._placed(text):
            if run.start < place <= run.start + len(run.text) or run.start == place == 0:
                return left + self._edge(run, place)
        return 0

    def spans(self, text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The left and right edges of `text[start:end]`, in each run that holds some of it."""
        for left, run in self._placed(text):
            edges = left + self._edge(run, start), left + self._edge(run, end)
            if edges[0] != edges[1]:
                yield min(edges), max(edges)

    def draw(self, text: str, colour: Colour) -> Inked:
        parts = [(x, self._draw(run, colour)) for x, run in self._placed(text) if self._width(run, run.text)]
        if len(parts) < 2:
            return parts[0][1] if parts else Inked(clear((1, 1)), 0)
        ascent = max(part.ascent for _, part in parts)
        descent = max(part.picture.height - part.ascent for _, part in parts)
        line = clear((self.width(text), ascent + descent), colour)
        line.blits([(part.picture, (left, ascent - part.ascent)) for left, part in parts])
        return Inked(line, ascent)

    def _placed(self, text: str) -> Iterator[tuple[int, Run]]:
        line = runs(text, self.face)
        return zip(accumulate((self._width(run, run.text) for run in line), initial=0), line, strict=False)

    def _edge(self, run: Run, place: int) -> int:
        whole = self._width(run, run.text)
        before = min(whole, self._width(run, run.text[: max(0, place - run.start)]))
        return whole - before if run.kind.leftward else before

    def _font(self, run: Run) -> pygame.Font:
        return open_font(run.file, self.size, run.kind.shaping.script, run.kind.leftward)

    def _width(self, run: Run, text: str) -> int:
        width, height = self._font(run).size(unicodedata.normalize("NFC", text))
        return width if is_scalable(run.file) else round(width * self.size * PICTURE_HEIGHT / max(1, height))

    def _draw(self, run: Run, colour: Colour) -> Inked:
        font, gilded = self._font(run), colour == GILT and not run.kind.emoji
        picture = font.render(unicodedata.normalize("NFC", run.text), True, WHITE if gilded else colour)
        if gilded:
            picture.blit(gradient(picture.size, *GILDING), special_flags=pygame.BLEND_RGB_MULT)
        if not is_scalable(run.file):
            size = self._width(run, run.text), round(self.size * PICTURE_HEIGHT)
            return Inked(pygame.transform.smoothscale(picture, size), round(self.size * PICTURE_RISE))
        return Inked(picture, font.get_ascent() + _headroom(picture, font))


def _headroom(picture: Surface, font: pygame.Font) -> int:
    """SDL_ttf makes a picture taller for marks that outgrow the font, and does not say at which end."""
    if (extra := picture.height - font.size(" ")[1]) <= 0:
        return 0
    ink = picture.get_bounding_rect()
    above, below = ink.top <= 1, ink.bottom >= picture.height - 1
    return extra * above // (1 + below)


class SetText(NamedTuple):
    """Text broken into lines. It is `whole` unless some had to be left out."""

    lines: tuple[str, ...]
    size: int
    whole: bool


def printable(text: str) -> str:
    """Without control characters, which fonts cannot draw. Line breaks stay."""
    # not a message
    return "".join(c for c in text if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))


@lru_cache(maxsize=2048)
def set_text(text: str, face: Face, largest: int, smallest: int, room: Size) -> SetText:
    """The largest setting that fits, squeezing and then cutting the text only as a last resort."""
    text = printable(text)
    largest = max(smallest, min(largest, room[1]))
    sizes = range(largest, smallest - 1, -max(1, largest // 24))
    if "\n" in text:
        verse = tuple(text.split("\n"))
        for size in sizes:
            if size >= largest * VERSE_SHRINK and _fits(verse, face, size, room):
                return SetText(verse, size, whole=True)
    for size in sizes:
        if _fits(lines := _wrap(text, Pen(face, size), room[0]), face, size, room):
            evener = _wrap(text, Pen(face, size), room[0] * 0.85) if " " not in lines[-1] else lines
            return SetText(evener if len(evener) == len(lines) else lines, size, whole=True)
    pen, most = Pen(face, smallest), _lines_in(room, smallest)
    if _fits(lines := _wrap(_broken_at_hyphens(text, pen, room[0]), pen, room[0]), face, smallest, room):
        return SetText(lines, smallest, whole=True)
    widest = room[0] / NARROWEST
    # Chinese, Japanese and Thai put no spaces between words.
    anywhere = most > 1 and any(pen.width(word) > widest for word in text.split())
    for width in (room[0], (room[0] + widest) / 2, widest):
        if len(lines := _wrap(text, pen, width, anywhere=anywhere)) <= most:
            break
    kept = (*lines[: most - 1], " ".join(lines[most - 1 :])) if len(lines) > most else lines
    cut = tuple(_cut(line, pen, widest) for line in kept)
    return SetText(cut, smallest, whole=cut == kept)


def _fits(lines: tuple[str, ...], face: Face, size: int, room: Size) -> bool:
    return len(lines) <= _lines_in(room, size) and all(Pen(face, size).width(x) <= room[0] for x in lines)


def _lines_in(room: Size, size: int) -> int:
    return 1 + max(0, int((room[1] - size) / (size * LEADING)))


def _wrap(text: str, pen: Pen, width: float, *, anywhere: bool = False) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *rest = (letters(paragraph) or [""]) if anywhere else _words(paragraph)
        lines.append(first)
        for part in rest:
            if pen.width(longer := lines[-1] + part) <= width:
                lines[-1] = longer
            else:
                lines.append(part[1:] if part == " " or not anywhere else part)
    return tuple(lines)


def _broken_at_hyphens(text: str, pen: Pen, width: float) -> str:
    """With line breaks in each compound that is wider than a line, such as “Rez-de-chaussée”."""

    def broken(compound: re.Match[str]) -> str:
        lines: list[str] = []
        for part in re.split("(?<=-)", compound[0]):
            if lines and pen.width(lines[-1] + part) <= width:
                lines[-1] += part
            else:
                lines.append(part)
        return "\n".join(lines)

    return re.sub(r"\b\w+(?:-\w+)+", broken, text)


@lru_cache(maxsize=16)
def _words(paragraph: str) -> list[str]:
    """Each but the first has its space before it. A space that carries an accent is a letter."""
    words = [""]
    for letter in letters(paragraph):
        if letter == " ":
            words.append("")
        words[-1] += letter
    return words


def _cut(line: str, pen: Pen, width: float) -> str:
    kept = letters(line)
    while len(kept) > 1 and pen.width("".join(kept)) > width:
        kept[-2:] = "…"
    return "".join(kept)


@cached
def letter(setting: SetText, face: Face, colour: Colour, align: Align, width: int, accent: str) -> Surface:
    """The lines as a picture whose middle is the middle of their capitals. `accent` is underlined."""
    pen, size = Pen(face, setting.size), setting.size
    lines = [_line(line, pen, colour, accent, width) for line in setting.lines]
    step, margin = round(size * LEADING), round(size * 0.2)
    block = clear((max(line.width for line, _ in lines) + 1, step * len(lines) + 2 * margin), colour)
    for row, (line, ascent) in enumerate(lines):
        baseline = margin + step * (row + 0.5) + size * 0.32
        corner = ((block.width - 1 - line.width) * align.value, round(baseline - ascent))
        if sum(colour) > 450:
            shadow = line.copy()
            shadow.fill((*NIGHT, 170), special_flags=pygame.BLEND_RGBA_MULT)
            block.blit(shadow, (corner[0] + 1, corner[1] + max(1, size // 18)))
        block.blit(line, corner)
    return block


def _line(text: str, pen: Pen, colour: Colour, accent: str, width: int) -> Inked:
    line, ascent = pen.draw(text, colour)
    if accent and accent in text:
        start, bright = text.rindex(accent), pen.draw(text, MINT).picture
        for left, right in pen.spans(text, start, start + len(accent)):
            part = pygame.Rect(left, 0, right - left, line.height)
            line.fill((0, 0, 0, 0), part)
            line.blit(bright, part, part)
            # To a red-green blind eye, mint is the same as cream.
            line.fill(MINT, (left, ascent + pen.size // 7, right - left, max(1, pen.size // 16)))
    if line.width > width:
        line = pygame.transform.smoothscale(line, (width, line.height))
    return Inked(line, ascent)
