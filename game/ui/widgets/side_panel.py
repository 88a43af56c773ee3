"""The strip beside the board, with the game's name and the way to the menu."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.engine.seats import Guest
from game.i18n.messages import tr
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import least_width
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import pressable
from game.ui.widgets.ornaments import GUEST_COLOURS
from game.ui.widgets.table_plan import enlarged, table_plan

TITLE = theme.HEADING.sized(38)
LOG = theme.NAME.sized(26)


class SidePlan(NamedTuple):
    """The panel's heading, and its columns below that. Only a wide or upright window has several."""

    heading: Box
    columns: list[Box]


@contextmanager
def side_panel(canvas: Canvas, up: Guest | None) -> Iterator[SidePlan]:
    """The board is edged with the colour of the guest who is `up`."""
    plan = table_plan(canvas)
    canvas.landmarks["side"] = plan.side
    _edge_the_board(canvas, up)
    with enlarged(canvas, plan.side) as side:
        yield _divide(canvas, side)


@cached_layout
def _edge_the_board(canvas: Canvas, up: Guest | None) -> None:
    if up:
        plan = table_plan(canvas)
        canvas.rounded(plan.house.inset(-3), GUEST_COLOURS[up], 14, outline=8 * plan.zoom)


@cached_layout
def _divide(canvas: Canvas, side: Box) -> SidePlan:
    heading = side.strip(0, canvas.grown(50, 64))
    return SidePlan(heading, side.trimmed(top=heading.height + 6).columns(table_plan(canvas).columns, 10))


@cached_layout
def draw_heading(
    canvas: Canvas, box: Box, title: str, pause: Callable[[], object], open_log: Callable[[], object] | None
) -> None:
    menu = Control("menu", box.column(-box.height - 8, box.height + 6).inset(0, 2), pause, name=tr("Menu"))
    width = max(canvas.grown(84, 104), least_width(canvas, tr("Log"), LOG) + 8)
    log = menu.box._replace(x=menu.box.x - width - 6, width=width)
    canvas.text(title, box.trimmed(right=box.right - (log if open_log else menu.box).x + 8), TITLE)
    if open_log:
        pressable(canvas, Control("whole-log", log, open_log, shortcut="L"))
        canvas.text(tr("Log"), log.inset(8, 8), LOG)
    pressable(canvas, menu)
    for bar in Box.around(menu.box.centre, canvas.grown(24, 34), canvas.grown(19, 28)).rows(3, 5):
        canvas.veil(bar, 1, theme.CREAM)
