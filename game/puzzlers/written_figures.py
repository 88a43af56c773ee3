"""Reading the figure of a written Puzzler, which a pack gives as one instruction a line.

The instructions are part of the file format, so they are English in every language.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from math import cos, sin, tau

import imagesize

from game.engine.figure import (
    HEIGHT,
    WIDTH,
    Colour,
    Figure,
    Line,
    Patch,
    PicturedChoice,
    Point,
    Sprite,
    Words,
    drawable,
)
from game.i18n.messages import tr
from game.paths import ASSETS
from game.puzzlers import drawing
from game.puzzlers.drawing import Mark
from game.text_files.plain_text import quoted

LOWEST = 100
MOST_MARKS = 600
COLOURS = {
    "ink": drawing.INK,
    "crimson": drawing.CRIMSON,
    "cream": drawing.CREAM,
    "gold": drawing.GOLD,
    "glow": drawing.GLOW,
    "shade": drawing.SHADE,
}
_NUMBER = r"-?\d{1,5}(?:\.\d{1,3})?"
_TERM = re.compile(r'"[^"]*"|\S+')
_PLACE = re.compile(f"({_NUMBER}),({_NUMBER})")
_SIZE = re.compile(f"({_NUMBER})(?:x({_NUMBER}))?")
_PICTURE_NAME = re.compile(r"[\w-]+(/[\w-]+)*", re.ASCII)
_STEPS_IN_A_BEND, _STEPS_IN_A_RING = 10, 48


class FigureError(Exception):
    """The message is a fault, such as can follow a Puzzler's number."""


class _Terms:
    """What follows an instruction's first word. Each term is taken once, so that strays can be reported."""

    def __init__(self, terms: list[str], height: float) -> None:
        self.left = terms
        self._height = height

    def text(self) -> str:
        if not self.left or not (text := self.left.pop(0).strip('"').strip()):
            raise FigureError(tr("a name or some text must follow its first word"))
        return text

    def places(self, fewest: int = 1) -> list[Point]:
        places = [(float(found[1]), float(found[2])) for found in self._take(_PLACE)]
        if len(places) < fewest:
            raise FigureError(tr("it needs {count} or more places, such as 480,190", count=fewest))
        for x, y in places:
            if not (0 <= x <= WIDTH and 0 <= y <= self._height):
                place, corner = f"{x:g},{y:g}", f"{WIDTH},{self._height:g}"
                raise FigureError(
                    tr("{place} is outside the figure, which ends at {corner}", place=place, corner=corner)
                )
        return places

    def size(self, usual: float = 0, shape: float = 1) -> Point:
        """One number is the longer side of something whose width over its height is `shape`."""
        sizes = self._take(_SIZE)
        if len(sizes) > 1 or not (sizes or usual):
            raise FigureError(tr("it needs one size, such as 120 or 120x80"))
        if sizes and sizes[0][2]:
            return float(sizes[0][1]), float(sizes[0][2])
        longer = float(sizes[0][1]) if sizes else usual
        return round(longer * min(1, shape), 1), round(longer / max(1, shape), 1)

    def number(self, name: str, usual: float) -> float:
        found = self._take(re.compile(f"{name}=({_NUMBER})"))
        return float(found[-1][1]) if found else usual

    def flag(self, name: str) -> bool:
        return bool(self._take(re.compile(name)))

    def colour(self) -> Colour:
        if not (found := self._take(re.compile("|".join([*COLOURS, "#[0-9a-fA-F]{6}"])))):
            return drawing.INK
        if (name := found[-1][0]) in COLOURS:
            return COLOURS[name]
        red, green, blue = bytes.fromhex(name[1:])
        return red, green, blue

    def _take(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        found = [pattern.fullmatch(term) for term in self.left]
        self.left = [term for term, match in zip(self.left, found, strict=True) if not match]
        return [match for match in found if match]


def read_figure(text: str, beneath: Figure | None = None) -> Figure:
    """Raises FigureError. Text that names no backdrop is drawn over the figure `beneath`."""
    figure = beneath
    for number, line in enumerate(text.strip().split("\n"), 1):
        terms = _TERM.findall(line)
        if terms and not terms[0].startswith("#"):
            try:
                figure = _after(figure, terms[0], terms[1:], first=figure is beneath)
            except FigureError as error:
                raise FigureError(
                    tr("line {line} ({text}): {fault}", line=number, text=quoted(line.strip()), fault=error)
                ) from error
    if figure is None:
        raise FigureError(tr("a figure starts with its one `backdrop`"))
    return figure


def _after(figure: Figure | None, verb: str, rest: list[str], *, first: bool) -> Figure:
    terms = _Terms(rest, figure.height if figure else HEIGHT)
    if verb == "backdrop" and first:
        figure = _backdrop(terms)
    elif verb == "backdrop" or figure is None:
        raise FigureError(tr("a figure starts with its one `backdrop`"))
    elif verb in _INSTRUCTIONS:
        parts = list(_INSTRUCTIONS[verb](terms))
        marks = tuple(part for part in parts if not isinstance(part, PicturedChoice))
        pictured = tuple(part for part in parts if isinstance(part, PicturedChoice))
        if not drawable(Figure(figure.backdrop, marks, figure.height, pictured)):
            raise FigureError(tr("a size, a turn or an opacity is too large or too small to draw"))
        figure = Figure(figure.backdrop, figure.marks + marks, figure.height, figure.pictured + pictured)
    else:
        raise FigureError(tr("it must start with one of {words}", words=", ".join(_INSTRUCTIONS)))
    if terms.left:
        raise FigureError(tr("{term} means nothing here", term=quoted(terms.left[0])))
    if len(figure.marks) > MOST_MARKS:
        raise FigureError(tr("a figure holds {most} marks at most", most=MOST_MARKS))
    return figure


@cache
def _picture_file(name: str) -> tuple[str, float]:
    """Its name with its ending, and its width over its height."""
    if not _PICTURE_NAME.fullmatch(name):
        raise FigureError(tr("name a picture inside assets/pictures, with no ending, such as curios/apple"))
    for file in (f"{name}.png", f"{name}.jpg", f"{name}.webp"):
        try:
            width, height = imagesize.get(ASSETS / "pictures" / file)
        except (OSError, ValueError):
            continue
        if min(width, height) > 0:
            return file, width / height
    raise FigureError(tr("there is no picture {name} in assets/pictures", name=quoted(name)))


def _backdrop(terms: _Terms) -> Figure:
    file, _ = _picture_file(terms.text())
    if not LOWEST <= (height := terms.number("height", HEIGHT)) <= HEIGHT:
        raise FigureError(tr("its height must be from {least} to {most}", least=LOWEST, most=HEIGHT))
    return Figure(file, (), height)


def _picture(terms: _Terms) -> Iterator[Mark]:
    file, shape = _picture_file(terms.text())
    size, turn, opacity = terms.size(shape=shape), terms.number("turn", 0), terms.number("opacity", 1)
    mirrored = terms.flag("mirrored")
    return (Sprite(file, x, y, *size, turn, mirrored, opacity) for x, y in terms.places())


def _words(terms: _Terms) -> Iterator[Mark]:
    text, (size, _), colour = terms.text(), terms.size(36), terms.colour()
    width = terms.number("width", min(WIDTH, size * (0.65 * len(text) + 0.6)))
    height = size * 1.4 * terms.number("lines", 1)
    return (Words(text, x, y, width, height, size, colour) for x, y in terms.places())


def _medal(terms: _Terms) -> Iterator[Mark]:
    text, (size, _) = terms.text(), terms.size(48)
    return (mark for x, y in terms.places() for mark in drawing.medal(text, x, y, size))


def _line(terms: _Terms) -> Iterator[Mark]:
    places = terms.places(2)
    places += places[:1] * terms.flag("closed")
    yield Line(tuple(_curved(places) if terms.flag("curved") else places), terms.colour(), terms.size(4)[0])


def _curved(places: list[Point]) -> Iterator[Point]:
    """A Catmull-Rom spline, which passes through every place."""
    padded = [complex(*place) for place in (places[0], *places, places[-1])]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (step / _STEPS_IN_A_BEND for step in range(_STEPS_IN_A_BEND)):
            at = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            yield round(at.real, 1), round(at.imag, 1)
    yield places[-1]


def _patch(terms: _Terms) -> Iterator[Mark]:
    yield Patch(tuple(terms.places(3)), terms.colour(), terms.number("opacity", 1))


def _shapes(terms: _Terms, outline: list[Point]) -> Iterator[Mark]:
    """Filled, or drawn as a line if it has an `edge`. The outline runs from -1 to 1 each way."""
    (width, height), colour = terms.size(), terms.colour()
    edge, opacity = terms.number("edge", 0), terms.number("opacity", 1)
    for x, y in terms.places():
        points = tuple((round(x + a * width / 2, 1), round(y + b * height / 2, 1)) for a, b in outline)
        yield Line(points + points[:1], colour, edge) if edge else Patch(points, colour, opacity)


def _box(terms: _Terms) -> Iterator[Mark]:
    return _shapes(terms, [(-1, -1), (1, -1), (1, 1), (-1, 1)])


def _oval(terms: _Terms) -> Iterator[Mark]:
    angles = (tau * step / _STEPS_IN_A_RING for step in range(_STEPS_IN_A_RING))
    return _shapes(terms, [(cos(angle), sin(angle)) for angle in angles])


def _choice(terms: _Terms) -> Iterator[PicturedChoice]:
    choice, size = terms.text(), terms.size()
    return (PicturedChoice(choice, x, y, *size) for x, y in terms.places())


_INSTRUCTIONS: dict[str, Callable[[_Terms], Iterator[Mark | PicturedChoice]]] = {
    "picture": _picture,
    "words": _words,
    "medal": _medal,
    "line": _line,
    "patch": _patch,
    "box": _box,
    "oval": _oval,
    "choice": _choice,
}
