"""How the board, the side panel and the prompt line share a window of any shape, at any size of text."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import NamedTuple

from game.ui.render.canvas import Canvas
from game.ui.system.geometry import PAGE, Box, Size

BOARD = Box(6, 6, 1452, 978)
"""At 16:9 and the usual text. The largest text leaves 1298 by 910 of it."""
UPRIGHT = 1800
"""In a window taller than this, the panel lies under the board."""
PANELS_SHARE = 0.7
"""Of the width by which a window is wider than the page. At the largest text the panel takes it all."""
MOST_COLUMNS, NARROWEST_COLUMN = 3, 0.92
DIMMED = "dimmed"
"""The landmark of a board that something lies over."""
PAGES_FOOT = 982
"""A screen without the board keeps above this, and the prompt line below it."""


class TablePlan(NamedTuple):
    """The `house` is the `board` without the `aside`, where the host speaks.

    The `side` panel has room for so many `columns`. In an upright window it is drawn larger, by `zoom`.
    """

    window: Box
    board: Box
    house: Box
    aside: Box
    side: Box
    bar: Box
    columns: int
    zoom: float


def table_plan(canvas: Canvas) -> TablePlan:
    return _plan(canvas.size, canvas.text_scale)


def dim_board(canvas: Canvas, opacity: float = 0.55) -> Box:
    """For something that is about to be laid over the board. Gives the board's box, on the page."""
    with canvas.mapped(PAGE, PAGE):
        canvas.dim(board := table_plan(canvas).board, opacity)
    canvas.landmarks[DIMMED] = board
    return board


def over_board(canvas: Canvas) -> AbstractContextManager[None]:
    """What is drawn within, about the middle of `BOARD`, lands about the middle of the board."""
    plan = table_plan(canvas)
    zoom = max(1, min(plan.zoom, plan.board.width / BOARD.width))
    return canvas.mapped(BOARD, Box.around(plan.board.centre, BOARD.width * zoom, BOARD.height * zoom), zoom)


def bar_of(canvas: Canvas) -> Box:
    """The prompt line's box. The table makes room for a taller one than the page can spare."""
    bar = table_plan(canvas).bar
    if "side" in canvas.landmarks or bar.y >= PAGES_FOOT:
        return bar
    return bar._replace(y=(top := 990 - canvas.grown(0, 8)), height=bar.bottom + canvas.grown(0, 6) - top)


@contextmanager
def enlarged(canvas: Canvas, place: Box) -> Iterator[Box]:
    """Gives a box to draw in. It lands on `place`, with all that is in it larger by the plan's `zoom`."""
    zoom = table_plan(canvas).zoom
    box = Box(place.x, place.y, place.width / zoom, place.height / zoom)
    with canvas.mapped(box, place, zoom):
        yield box


@lru_cache(8)
def _plan(size: Size, text_scale: float) -> TablePlan:
    scale, larger = min(size[0] / PAGE.width, size[1] / PAGE.height), text_scale - 1
    window = Box.around(PAGE.centre, round(size[0] / scale), round(size[1] / scale))
    zoom = min(1.5, max(1, window.height / UPRIGHT))
    column, bar_height = 446 + 154 * larger, (82 + 68 * (1 if zoom > 1 else larger)) * zoom
    bar = window.strip(-8 - bar_height, bar_height, 12)
    above = window.trimmed(6, 6, 10, bar_height + 16)
    if window.height > UPRIGHT:
        height = min(above.height * 0.44, 976 * zoom)
        side, board = above.strip(-height, height, 4), above.trimmed(right=-4, bottom=height + 8)
    else:
        share = PANELS_SHARE + (1 - PANELS_SHARE) * larger
        width = min(column + share * (window.width - PAGE.width), column * (MOST_COLUMNS + 0.6))
        side, board = above.column(-width, width), above.trimmed(right=width + 6, bottom=-2)
    aside = Box(board.x + 8, window.y, board.width - 22, (54 + 30 * larger) * zoom)
    columns = max(1, min(MOST_COLUMNS, int(side.width / zoom / (column * NARROWEST_COLUMN))))
    return TablePlan(window, board, board.trimmed(top=aside.height - 4), aside, side, bar, columns, zoom)
