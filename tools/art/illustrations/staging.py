"""Standing things in a scene, whichever part of the art first drew them."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

import numpy as np
import skia

from tools.art.cards.relief import footing
from tools.art.cards.things.curios import candlestick
from tools.art.cast.stauf import STAUF
from tools.art.furniture import catalogue
from tools.art.furniture.piece import REACH, paint
from tools.art.kit.canvas import at, canvas, sheet
from tools.art.kit.light import flame, halo
from tools.art.kit.raster import rgba_bytes
from tools.art.kit.text import GILT, text

Thing: TypeAlias = Callable[[], None]

WIDTH, HEIGHT, GROUND = 900, 220, 196
_furniture = cache(catalogue)


def put(thing: Thing, x: float, scale: float = 1, up: float = 0, turn: float = 0, flip: bool = False) -> None:
    """With its origin `up` above the ground."""
    with at(x, GROUND - up, scale, turn, scale_x=-1 if flip else 1):
        thing()


def curio(thing: Thing, x: float, scale: float = 1) -> None:
    """One of the parlour's, which are drawn about their middles."""
    footing(x, GROUND, 36 * scale)
    put(thing, x, scale, 46 * scale)


def candle(x: float, wax: float = 30) -> None:
    with at(x, GROUND):
        candlestick(wax)


def host(x: float, scale: float = 1.05) -> None:
    """Stauf, leaning in from the front of the picture."""
    with at(x, HEIGHT - 106 * scale, scale):
        STAUF.bust()


def writing(words: str, x: float, y: float, size: float, turn: float = 0) -> None:
    with at(x, y, 1, turn):
        text(words, 0, 0, size, GILT, "bold", 0.5, lift=2)


@cache
def _extent(name: str) -> tuple[float, float, float]:
    """The middle, top and foot of a piece of furniture, less its shadow."""
    with sheet(2 * REACH, 2 * REACH) as surface, at(REACH, REACH):
        paint(name, _furniture()[name])
    rows, columns = np.nonzero(rgba_bytes(surface)[..., 3] > 235)
    return (columns.min() + columns.max()) / 2 - REACH, rows.min() - REACH, rows.max() - REACH


def furnish(name: str, x: float, height: float, up: float = 8) -> None:
    """A piece from the maps, made so tall, with its candles lit."""
    middle, top, foot = _extent(name)
    scale = height / (foot - top)
    with at(x, GROUND - up, scale), at(-middle, -foot):
        lighting = paint(name, _furniture()[name])
    if lighting.light:
        halo(x, GROUND - up - height / 2, height * 1.2, lighting.light.colour, 0.22)
    to_scene = skia.Matrix()
    canvas().getTotalMatrix().invert(to_scene)
    for wick in lighting.wicks:
        point = to_scene.mapXY(*wick)
        flame(point.x(), point.y(), scale * 0.8)
