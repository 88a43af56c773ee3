"""Fog and candlelight. Both go by the canvas's `ambience`, and so stop when the window is left alone."""

from collections.abc import Sequence
from math import sin

from game.ui.draw import pictures
from game.ui.draw.box import Box, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered

WISPS = 3
FLICKERS_A_SECOND = 7
CANDLELIGHT = (255, 181, 80)


def flicker(ambience: float, candle: int) -> float:
    """How brightly one candle burns just now, from 0 to 1. No two keep time."""
    return (int(ambience * FLICKERS_A_SECOND + candle * 0.37) * 7 + candle * candle) * 31 % 11 / 10


def fog(canvas: Canvas, band: Box, opacity: float) -> None:
    """Wisps that drift to and fro within a band."""
    if not (canvas.reduced_motion or canvas.high_contrast):
        canvas.in_the_draught(lambda on: _wisps(on, on.ambience, band, opacity))


@remembered
def _wisps(canvas: Canvas, ambience: float, band: Box, opacity: float) -> None:
    width = band.width * 0.45
    for wisp in range(WISPS):
        drift = 0.5 + 0.5 * sin(ambience * (0.05 + 0.02 * wisp) + 2.1 * wisp)
        box = Box(band.x + (band.width - width) * drift, band.y, width, band.height)
        canvas.stretch(f"ornaments/fog-{wisp + 1}.png", box, opacity)


def flames(canvas: Canvas, wicks: Sequence[Point], side: float) -> None:
    """The candles of a floor whose tiles have this `side`. They flare, over the flames that are painted."""
    if not (canvas.reduced_motion or canvas.high_contrast):
        canvas.in_the_draught(lambda on: _flares(on, on.ambience, wicks, side))


@remembered
def _flares(canvas: Canvas, ambience: float, wicks: Sequence[Point], side: float) -> None:
    low, high = (
        pictures.contained("ornaments/flame.png", (canvas.pixels(side * share),) * 2) for share in (0.6, 0.8)
    )
    for n, wick in enumerate(wicks):
        if (bright := flicker(ambience, n)) > 0.45:
            canvas.place(high if bright > 0.75 else low, wick, bright)


def candle(canvas: Canvas, box: Box) -> None:
    """A candlestick in its own wavering light."""
    flame = Box.around((box.centre[0] - box.width * 0.04, box.y + box.height * 0.24), box.width * 0.2)

    def light(on: Canvas) -> None:
        bright = 0.5 if on.reduced_motion else flicker(on.ambience, 1)
        on.glow(flame, CANDLELIGHT, box.width * 0.9, 0.5 + 0.3 * bright)

    canvas.in_the_draught(light)
    canvas.picture("props/candle.png", box)
