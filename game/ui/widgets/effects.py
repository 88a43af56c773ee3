"""Fog, candlelight, sparks, and announcements that can be read from across the room."""

from collections.abc import Sequence
from math import cos, sin, tau

from pygame import Surface
from pygame.transform import smoothscale

from game.engine.seats import Guest
from game.ui.render import pictures
from game.ui.render.canvas import Canvas
from game.ui.render.easing import appear, arc, settle, span
from game.ui.render.layout_cache import cached_layout
from game.ui.system.cache import cached
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.ornaments import cameo
from game.ui.widgets.table_plan import BOARD

WISPS = 3
AMBIENT_FRAME = 1 / 7
"""The seconds from one flicker of the candles to the next."""
FLICKERS = 11
"""After so many they repeat."""
CANDLELIGHT = (255, 181, 80)
BANNER = (1000, 190)
UNDER_BANNERS = "under-banners"
"""The landmark of a strip along the board's foot, which a banner keeps above."""


def flicker(ambience: int, candle: int) -> float:
    """How brightly one candle burns just now, from 0 to 1. No two keep time."""
    return (ambience * 8 + candle * (candle + 3) // 2 * 5) % FLICKERS / (FLICKERS - 1)


def fog(canvas: Canvas, band: Box, opacity: float) -> None:
    """Wisps that drift to and fro within a band."""
    if not (canvas.reduced_motion or canvas.high_contrast):
        _wisps(canvas, canvas.ambience, band, opacity)


@cached_layout
def _wisps(canvas: Canvas, ambience: int, band: Box, opacity: float) -> None:
    width = band.width * 0.45
    for wisp in range(WISPS):
        drift = 0.5 + 0.5 * sin(ambience * AMBIENT_FRAME * (0.05 + 0.02 * wisp) + 2.1 * wisp)
        box = Box(band.x + (band.width - width) * drift, band.y, width, band.height)
        canvas.stretch(f"ornaments/fog-{wisp + 1}.png", box, opacity)


def flames(canvas: Canvas, wicks: Sequence[Point], side: float, within: Box) -> None:
    """The candles of a floor whose tiles have this `side`. They flare, over the flames that are painted."""
    if not (canvas.reduced_motion or canvas.high_contrast):
        _flares(canvas, canvas.ambience % FLICKERS, wicks, side, within)


@cached
def _flame(side: int) -> Surface:
    """Each zoom has its own size, so the file is read only once."""
    return smoothscale(pictures.original("ornaments/flame.png"), (side * 3 // 4, side))


@cached_layout
def _flares(canvas: Canvas, ambience: int, wicks: Sequence[Point], side: float, within: Box) -> None:
    low, high = (_flame(canvas.pixels(side * share)) for share in (0.6, 0.8))
    with canvas.clipped(within):
        for n, wick in enumerate(wicks):
            if (bright := flicker(ambience, n)) > 0.45:
                canvas.place(high if bright > 0.75 else low, wick, bright)


def candle(canvas: Canvas, box: Box) -> None:
    """A candlestick in its own wavering light."""
    flame = Box.around((box.centre[0] - box.width * 0.04, box.y + box.height * 0.24), box.width * 0.2)
    bright = 0.5 if canvas.reduced_motion else flicker(canvas.ambience, 1)
    canvas.glow(flame, CANDLELIGHT, box.width * 0.9, 0.5 + 0.3 * bright)
    canvas.picture("props/candle.png", box)


def herald(
    canvas: Canvas,
    centre: Point,
    guest: Guest | str,
    text: str,
    share: float,
    colour: theme.Colour = theme.PLUM,
    *,
    ghost: bool = False,
) -> None:
    """A banner with a guest or a picture. It slides in, stays and fades as `share` runs from 0 to 1."""

    def draw(sketch: Canvas, box: Box) -> None:
        sketch.panel(box.trimmed(left=50, top=20, bottom=20), colour, lit=True)
        if isinstance(guest, Guest):
            cameo(sketch, box.column(0, 160), guest, ghost=ghost)
        else:
            sketch.picture(guest, box.column(0, 170))
        sketch.text(text, box.trimmed(190, 36, 40, 36), theme.NAME.sized(44))

    grown = canvas.text_scale - 1
    size = BANNER[0] + 280 * grown, BANNER[1] + 60 * grown
    lift = canvas.grown(42, 96) * (UNDER_BANNERS in canvas.landmarks)
    centre = centre[0], min(centre[1], BOARD.bottom - 110 - 60 * grown - lift)
    banner = canvas.flattened(("herald", guest, text, colour, ghost), *size, draw)
    with canvas.sliding(settle(span(share, 0, 0.2)), across=-90):
        canvas.place(banner, centre, appear(share))


def sparks(canvas: Canvas, centre: Point, reach: float, share: float, count: int = 12) -> None:
    """A burst of sparkles that fly outwards and fade."""
    if canvas.reduced_motion or canvas.high_contrast or not 0 < share < 1:
        return
    looks = [pictures.contained("ornaments/spark.png", (canvas.pixels(side),) * 2) for side in (22, 32, 42)]
    flown, bright = reach * settle(share), arc(share)
    for n in range(count):
        angle, distance = tau * n / count + n * n, flown * (0.55 + 0.15 * (n % 4))
        at = (centre[0] + cos(angle) * distance, centre[1] + sin(angle) * distance)
        canvas.place(looks[n % len(looks)], at, bright)
