"""The story so far: all that has happened in public, for somebody who looked away."""

from collections.abc import Callable, Sequence
from math import ceil

from game.table.saved import Happening
from game.ui.app import App
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered
from game.ui.draw.theme import SMALLEST_TEXT
from game.ui.names import Names
from game.ui.screens.paged_list import PagedList
from game.ui.widgets.buttons import pressable
from game.ui.widgets.portraits import emblem


def draw_line(canvas: Canvas, row: Box, line: Happening, names: Names, size: float) -> None:
    canvas.picture(emblem(None if line.seat is None else names.guest(line.seat)), row.column(0, 30))
    canvas.text(
        line.text, row.trimmed(left=40), theme.BODY.sized(size).left, "Yes." * line.text.endswith(": Yes.")
    )


@remembered
def log_panel(
    canvas: Canvas, box: Box, story: Sequence[Happening], names: Names, open_log: Callable[[], object]
) -> Box:
    """As many of the newest lines as it will hold. It opens the whole log. Gives the room for the lines."""
    pressable(canvas, Control("log", box, open_log, shortcut="L"))
    canvas.text("The story so far", box.strip(14, 40, 20), theme.HEADING.sized(28))
    inside, rows = box.trimmed(20, 58, 16, 12), list[Box]()
    for line in reversed(story):
        length = canvas.width_of(line.text, theme.BODY.sized(SMALLEST_TEXT))
        height = 14 + SMALLEST_TEXT * 1.25 * canvas.text_scale * ceil(length / (inside.width - 70))
        if (top := (rows[0].y if rows else inside.bottom) - height) < inside.y:
            break
        rows.insert(0, Box(inside.x, top, inside.width, height))
    for row, line in zip(rows, story[len(story) - len(rows) :], strict=True):
        draw_line(canvas, row.moved(0, inside.y - rows[0].y), line, names, SMALLEST_TEXT)
    return inside


class LogScreen(PagedList[Happening]):
    """It opens at the end, on a full page."""

    per_page = 10
    if_empty = "Nothing has happened yet."
    from_the_end = True
    turns = ("Earlier", "Later")

    def __init__(self, app: App, story: Sequence[Happening], names: Names) -> None:
        super().__init__(app, "The Story So Far")
        self._story, self._names = story, names
        self.turn(len(story))

    @property
    def items(self) -> Sequence[Happening]:
        return self._story

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: Happening) -> None:
        draw_line(canvas, row.inset(0, -5), item, self._names, 30)
