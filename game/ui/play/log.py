"""The story so far: all that has happened in public, for somebody who looked away."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.engine.inquiry import Answered
from game.engine.puzzler import Level
from game.engine.rules import Event
from game.engine.seats import SeatId, Skill
from game.i18n.messages import language, msg, tr, tr_in
from game.storage.cast import Cast
from game.table.log import LONGEST_STORY, HandedOver, LogEntry, NotebookOpened, SeatChange
from game.table.names import Names
from game.table.table import Story
from game.ui.input.focus import Control
from game.ui.menus.dialogs import PagedList
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import least_height
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, pressable
from game.ui.widgets.ornaments import emblem

_LEFT_TO = {
    None: msg("{name} took over from the computer."),
    Skill.NOVICE: msg("{name} left the seat to the novice bot."),
    Skill.CAREFUL: msg("{name} left the seat to the careful bot."),
    Skill.EXPERT: msg("{name} left the seat to the expert bot."),
}
_CHANGED_TO = {
    Level.LITTLE_ONE: msg("{name} changed to Little One Puzzlers."),
    Level.CHILD: msg("{name} changed to Child Puzzlers."),
    Level.FAMILY: msg("{name} changed to Family Puzzlers."),
    Level.EXPERT: msg("{name} changed to Expert Puzzlers."),
}


class LogLine(NamedTuple):
    """An entry of the log, worded. It is about `seat`, or with None about the whole table.

    The `accent` is a part of its text that stands out. A `routine` line is only in the whole log.
    """

    seat: SeatId | None
    text: str
    accent: str = ""
    routine: bool = False


def seat_change_line(change: SeatChange, names: Names) -> str:
    message = _LEFT_TO[change.bot] if isinstance(change, HandedOver) else _CHANGED_TO[change.level]
    return tr(message, name=names(change.seat))


class Narrator:
    """Words a table's log in today's language. Every frame asks for it, so each entry is worded once."""

    def __init__(
        self,
        word: Callable[[Event, Names], str],
        names: Names,
        casts: Mapping[int | None, Cast],
        translated: Callable[[Cast], Cast],
    ) -> None:
        """`casts` are the names of each entry's day, as they were written."""
        self._word, self._names, self._casts, self._translated = word, names, casts, translated
        self._line = lru_cache(2 * LONGEST_STORY)(self._make_line)
        self._told: deque[tuple[Story, str, tuple[LogLine, ...]]] = deque(maxlen=2)

    def tell(self, story: Story) -> tuple[LogLine, ...]:
        now = language()
        for told, then, lines in self._told:
            if told is story and then == now:
                return lines
        lines = tuple(self._line(entry, now) for entry in story)
        self._told.append((story, now, lines))
        return lines

    def _make_line(self, entry: LogEntry[Event], _language: str) -> LogLine:
        if (event := entry.event) is None:
            # not a message
            return LogLine(entry.seat, entry.text, "Yes." if entry.text.endswith(": Yes.") else "")
        text = self._word(event, replace(self._names, cast=self._translated(self._casts[entry.cast])))
        # Translators: the answer, just as it stands in the log's line for a question. It is coloured there.
        accent = tr_in("in the log", "Yes.") if isinstance(event, Answered) and event.yes else ""
        routine = isinstance(event, NotebookOpened) and event.opening.after_search
        return LogLine(entry.seat, text, accent, routine)


def draw_line(canvas: Canvas, row: Box, line: LogLine, names: Names, size: float) -> None:
    canvas.picture(
        emblem(None if line.seat is None else names.guest(line.seat)),
        mark := row.column(0, max(30, size * canvas.text_scale)),
    )
    canvas.text(line.text, row.trimmed(left=mark.width + 10), theme.BODY.sized(size).left, line.accent)


@cached_layout
def log_panel(
    canvas: Canvas, box: Box, story: Sequence[LogLine], names: Names, open_log: Callable[[], object]
) -> Box:
    """As many of the newest lines as it will hold. It opens the whole log. Gives the room for the lines."""
    pressable(canvas, Control("log", box, open_log, shortcut="L"))
    canvas.text(tr("The story so far"), box.strip(14, 40, 20), theme.HEADING.sized(28))
    inside, rows = box.trimmed(20, 58, 16, 12), list[Box]()
    story = [line for line in story if not line.routine]
    for line in reversed(story):
        height = 18 + least_height(
            canvas, line.text, theme.BODY, inside.width - 10 - max(30, canvas.smallest_text)
        )
        if (top := (rows[0].y if rows else inside.bottom) - height) < inside.y:
            break
        rows.insert(0, Box(inside.x, top, inside.width, height))
    for row, line in zip(rows, story[len(story) - len(rows) :], strict=True):
        with canvas.read_as(Role.SILENT):
            draw_line(
                canvas,
                row.moved(0, inside.y - rows[0].y),
                line,
                names,
                canvas.smallest_text / canvas.text_scale,
            )
    return inside


class LogScreen(PagedList[LogLine]):
    """It opens at the end, on a full page."""

    per_page, per_large_page = 10, 6
    if_empty = msg("Nothing has happened yet.")
    from_the_end = True
    turns = (msg("Earlier"), msg("Later"))

    def __init__(
        self,
        ui: Services,
        story: Callable[[], Sequence[LogLine]],
        names: Names,
        opening: Callable[[], object] | None,
    ) -> None:
        super().__init__(ui, tr("The Story So Far"))
        self._story, self._names, self._opening = story, names, opening
        self.turn(len(story()))

    @property
    def items(self) -> Sequence[LogLine]:
        return self._story()

    def options(self) -> Sequence[Option]:
        watch = [Option("opening", tr("The opening"), self._opening)] if self._opening else []
        return [*watch, *super().options()]

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: LogLine) -> None:
        draw_line(canvas, row.inset(0, -5), item, self._names, canvas.grown(30, 52) / canvas.text_scale)
