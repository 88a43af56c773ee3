"""The story so far: all that has happened in public, for somebody who looked away."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from game.engine.interventions import Reseated, Swapped
from game.engine.rules import Event
from game.table.names import LEVELS, SKILLS, Names
from game.table.saved import LogEntry
from game.ui.input.focus import Control
from game.ui.menus.dialogs import PagedList
from game.ui.render.canvas import Canvas, cached_layout
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.text.theme import SMALLEST_TEXT
from game.ui.widgets.buttons import pressable
from game.ui.widgets.ornaments import emblem

LONGEST_STORY = 600
"""Lines. A Grand Tour has more, and forgets its beginning."""


def intervened(events: Sequence[Event], names: Names) -> Iterator[LogEntry]:
    for event in events:
        match event:
            case Reseated(seat, before, after):
                if before.bot is not after.bot:
                    fate = (
                        f"left the seat to the {SKILLS[after.bot].lower()}"
                        if after.bot
                        else "took over from the computer"
                    )
                    yield LogEntry(seat, f"{names(seat)} {fate}.")
                if before.level is not after.level:
                    yield LogEntry(seat, f"{names(seat)} changed to {LEVELS[after.level]} Puzzlers.")
            case Swapped():
                yield LogEntry(None, "The table swapped the Puzzler for another.")


def draw_line(canvas: Canvas, row: Box, line: LogEntry, names: Names, size: float) -> None:
    canvas.picture(emblem(None if line.seat is None else names.guest(line.seat)), row.column(0, 30))
    canvas.text(
        line.text, row.trimmed(left=40), theme.BODY.sized(size).left, "Yes." * line.text.endswith(": Yes.")
    )


@cached_layout
def log_panel(
    canvas: Canvas, box: Box, story: Sequence[LogEntry], names: Names, open_log: Callable[[], object]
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


class LogScreen(PagedList[LogEntry]):
    """It opens at the end, on a full page."""

    per_page = 10
    if_empty = "Nothing has happened yet."
    from_the_end = True
    turns = ("Earlier", "Later")

    def __init__(self, ui: Services, story: Sequence[LogEntry], names: Names) -> None:
        super().__init__(ui, "The Story So Far")
        self._story, self._names = story, names
        self.turn(len(story))

    @property
    def items(self) -> Sequence[LogEntry]:
        return self._story

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: LogEntry) -> None:
        draw_line(canvas, row.inset(0, -5), item, self._names, 30)
