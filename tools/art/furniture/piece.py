"""A piece of furniture is a function that draws about its own origin, 56 units to a tile.

It paints no light. It says where its wicks are and how it shines, and the game does the rest.
"""

import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

import numpy as np
import skia

from game.mansion.floors import CANDLELIGHT
from tools.art.kit.canvas import at, canvas, sheet
from tools.art.kit.raster import rgba_bytes
from tools.art.kit.shapes import Point

Piece: TypeAlias = Callable[[], None]
Cutter: TypeAlias = Callable[[str, float, float], AbstractContextManager[None]]

MOONLIGHT = "#9cbcff"
WITCHLIGHT = "#6ff0b0"

PIXELS_PER_UNIT = 2
REACH = 210
_FAINTEST = 3

chance = random.Random()
"""Seeded afresh from each piece's name, so that changing one piece changes no other."""


@dataclass(frozen=True)
class Light:
    radius: float
    strength: float
    colour: str


@dataclass
class Lighting:
    light: Light | None = None
    wicks: list[Point] = field(default_factory=list)


@dataclass(frozen=True)
class Drawing:
    """A trimmed picture, with its wicks in its own pixels."""

    surface: skia.Surface
    light: Light | None
    wicks: list[Point]


_lightings: list[Lighting] = []
_cutters: list[Cutter] = []


def wick(x: float, y: float) -> None:
    """The game will burn a flame here."""
    point = canvas().getTotalMatrix().mapXY(x, y)
    _lightings[-1].wicks.append((point.x(), point.y()))


def shine(radius: float, strength: float = 1, colour: str = CANDLELIGHT) -> None:
    """Give the piece its one light, reaching `radius` tiles. The last call counts."""
    _lightings[-1].light = Light(radius, strength, colour)


def part(name: str, x: float = 0, y: float = 0) -> AbstractContextManager[None]:
    """What is drawn within may move in the room's moment, about this pivot. See `tools/art/moments`."""
    return _cutters[-1](name, x, y) if _cutters else nullcontext()


@contextmanager
def cutting(cutter: Cutter) -> Iterator[None]:
    """Within it, every part is drawn inside what `cutter` gives."""
    _cutters.append(cutter)
    yield
    _cutters.pop()


def place(piece: Piece, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
    """What is placed is a part, with the name of its function."""
    function = piece.func if isinstance(piece, partial) else piece
    with at(x, y, scale, turn), part(function.__name__.strip("_")):
        piece()


def posed(piece: Piece, scale: float = 1, turn: float = 0) -> Piece:
    return lambda: place(piece, 0, 0, scale, turn)


def named(*pieces: Piece, **variants: Piece) -> dict[str, Piece]:
    """Pieces by their functions' names, and variants by their keywords."""
    return {piece.__name__: piece for piece in pieces} | variants


def painted_area(surface: skia.Surface) -> skia.IRect:
    painted = rgba_bytes(surface)[..., 3] >= _FAINTEST
    columns, rows = np.flatnonzero(painted.any(axis=0)).tolist(), np.flatnonzero(painted.any(axis=1)).tolist()
    return skia.IRect.MakeLTRB(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)


def paint(name: str, piece: Piece) -> Lighting:
    """On the open sheet, in whose pixels the wicks are given."""
    chance.seed(name)
    _lightings.append(Lighting())
    piece()
    return _lightings.pop()


def draw(name: str, piece: Piece) -> Drawing:
    with sheet(2 * REACH, 2 * REACH, PIXELS_PER_UNIT) as whole, at(REACH, REACH):
        lighting = paint(name, piece)
    area = painted_area(whole)
    if not skia.IRect.MakeWH(whole.width(), whole.height()).makeInset(1, 1).contains(area):
        raise ValueError(f"{name} reaches more than {REACH} units from its origin, and would be cut off")
    trimmed = skia.Surface(area.width(), area.height())
    whole.draw(trimmed.getCanvas(), -area.left(), -area.top())
    return Drawing(trimmed, lighting.light, [(x - area.left(), y - area.top()) for x, y in lighting.wicks])
