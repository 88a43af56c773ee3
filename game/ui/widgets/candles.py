"""The candles that a guest holds under the Lively rules."""

from game.engine.roaming.candles import MOST_CANDLES
from game.i18n.messages import tr_n
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box

LIT, EMPTY = "ornaments/candle-lit.png", "ornaments/candle-out.png"
CANDLE_SHAPE = 72 / 120
"""The width of either picture over its height."""


def candle_places(box: Box) -> list[Box]:
    """Where each holder of a row stands: as large as fits, about the middle of `box`."""
    return box.columns(MOST_CANDLES, most=box.height * CANDLE_SHAPE)


def candle_row(canvas: Canvas, box: Box, held: int) -> None:
    """So many lit candles, and empty holders for the rest. It fills a box three times as wide as high."""

    def draw(sketch: Canvas, row: Box) -> None:
        for number, place in enumerate(candle_places(row)):
            sketch.picture(LIT if number < held else EMPTY, place)

    canvas.place(canvas.flattened(("candles", held), box.width, box.height, draw), box.centre)


def candles_held(held: int) -> str:
    """The same in words, as a sentence."""
    return tr_n("{count} candle out of {most}.", "{count} candles out of {most}.", held, most=MOST_CANDLES)
