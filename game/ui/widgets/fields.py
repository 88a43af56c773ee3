"""Fields to type in: one of a single row, and two of several, of which one is written by hand."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.i18n.messages import tr
from game.ui.input.focus import Control
from game.ui.input.typing_line import Shown
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.text.letters import stops
from game.ui.text.theme import Face, Style
from game.ui.text.typesetting import LEADING
from game.ui.widgets.buttons import focus_ring, key_cap

SELECTED = (150, 196, 250)
BUTTON_WIDTH = 52
ROOMY = 300
"""A narrower field shows the button for the on-screen keyboard only while it has the focus."""
_TYPED = Style(Face.BOLD, 34, theme.BLUE_INK)


class _TextRow(NamedTuple):
    """The part of a line that starts at `start` and is written in `box`."""

    text: str
    start: int
    box: Box
    style: Style

    def place_at(self, canvas: Canvas, x: float) -> int:
        places = (self.start + stop for stop in stops(self.text))
        return min(places, key=lambda place: abs(self._x_of(canvas, place) - x))

    def write(self, canvas: Canvas, shown: Shown | None, *, caret: bool = False) -> None:
        """`shown` is given while the field has the focus."""
        if shown and shown.marked[0] < shown.marked[1]:
            left, right = sorted(self._x_of(canvas, place) for place in shown.marked)
            mark = Box(left, self.box.y, right - left, self.box.height)
            if left < right and shown.composing:
                canvas.veil(mark.strip(-3, 3), 1, theme.BLUE_INK)
            elif left < right:
                canvas.veil(mark, 1, SELECTED)
        if self.text:
            # The spare width keeps a row that only just fits from being set smaller.
            canvas.text(self.text, self.box.trimmed(right=-8), self.style)
        if shown and caret:
            bar = Box(self._x_of(canvas, shown.caret), self.box.y, 3, self.box.height)
            canvas.veil(bar, 1, theme.BLUE_INK)
            canvas.focus.caret = bar

    def _x_of(self, canvas: Canvas, place: int) -> float:
        within = min(len(self.text), max(0, place - self.start))
        return self.box.x + canvas.caret_in(self.text, within, self.style)


def _keyboard_button(canvas: Canvas, field: Control, box: Box) -> None:
    """Tab passes it by. For a gamepad it is only a reminder that A does the same."""
    focus = canvas.focus
    call = partial(focus.call_keyboard, field.key)
    tip = tr("Open a keyboard on the screen.")
    canvas.controls.append(button := Control(f"keyboard-{field.key}", box, call, tip=tip, pointer_only=True))
    if focus.caps.pad and focus.key == field.key != focus.keyboard_for:
        key_cap(canvas, box, focus.caps.key_of("confirm"), pad=True)
        return
    lit = focus.hover == button.key or focus.keyboard_for == field.key
    board, ink = Box.around(box.centre, 40, 28), theme.PAPER if lit else theme.FADED_INK
    canvas.rounded(board, theme.TEAL if lit else ink, 5, outline=0 if lit else 2)
    for key in board.trimmed(6, 6, 6, 11).grid(4, 2, 3):
        canvas.veil(key, 1, ink)
    canvas.veil(board.strip(-8, 3, 11), 1, ink)


def _draw_paper(canvas: Canvas, control: Control) -> None:
    canvas.rounded(control.box, theme.PAPER, 10)
    complains = canvas.focus.key == control.key and control.line and control.line.complaint
    edge, thickness = (theme.WINE, 6) if complains else (theme.OAK, 2)
    canvas.rounded(control.box, edge, 10, outline=thickness)


def field(canvas: Canvas, control: Control, placeholder: str, size: float = 34) -> None:
    """Shows `control.line`. A long line scrolls to keep its caret in sight."""
    line = control.line
    assert line is not None
    control.name = control.name or placeholder
    canvas.controls.append(control)
    _draw_paper(canvas, control)
    focused = canvas.focus.key == control.key
    focus_ring(canvas, control, theme.GILT)
    inside = control.box.inset(14, 4)
    if focused or control.box.width >= ROOMY:
        _keyboard_button(canvas, control, control.box.column(-BUTTON_WIDTH - 4, BUTTON_WIDTH))
        inside = inside.trimmed(right=BUTTON_WIDTH - 8)
    tall = max(canvas.smallest_text, min(size * canvas.text_scale, inside.height * 0.8))
    style = Style(Face.BOLD, tall / canvas.text_scale, theme.BLUE_INK).left
    room = Box.around(inside.centre, inside.width, tall * 1.15)
    shown = line.shown
    if not (shown.text if focused else line.text):
        faded = Style(
            Face.ITALIC, max(style.size * 0.9, canvas.smallest_text / canvas.text_scale), theme.FADED_INK
        ).left
        canvas.text(placeholder, inside.trimmed(left=6), faded)
    if focused:
        row = _in_sight(canvas, shown, line.scroll, room, style)
        line.scroll = row.start
        row.write(canvas, shown, caret=True)
    else:
        row = _TextRow(line.text, 0, room, style)
        if line.text:
            canvas.text(line.text, inside, style)

    def place_at(at: Point) -> int:
        """A drag past either end reaches what is out of sight."""
        if at[0] < control.box.x:
            return max(0, row.start - 1)
        return len(line.text) if at[0] > control.box.right else row.place_at(canvas, at[0])

    control.place_at = place_at


def _in_sight(canvas: Canvas, shown: Shown, scroll: int, room: Box, style: Style) -> _TextRow:
    """The row scrolls no more than it must, or it would slide away under a dragging pointer."""

    def fits(start: int, end: int) -> bool:
        return canvas.width_of(shown.text[start:end], style) <= room.width - 4

    places = stops(shown.text)
    start = max(place for place in places if place <= min(scroll, shown.caret))
    start = next(place for place in places if place >= start and fits(place, shown.caret))
    start = next((place for place in places if place < start and fits(place, places[-1])), start)
    end = next(place for place in reversed(places) if fits(start, place))
    return _TextRow(shown.text[start:end], start, room, style)


def notes_field(canvas: Canvas, control: Control, placeholder: str) -> None:
    """For a page of a notebook."""
    canvas.rounded(control.box, theme.PAPER, 8, opacity=0.6)
    _write_in_rows(canvas, control, placeholder, theme.HAND, theme.HAND)


def tall_field(canvas: Canvas, control: Control, placeholder: str) -> None:
    """Like `field`, but of several rows."""
    _draw_paper(canvas, control)
    _write_in_rows(canvas, control, placeholder, _TYPED, Style(Face.ITALIC, 30))


def _write_in_rows(canvas: Canvas, control: Control, placeholder: str, style: Style, faded: Style) -> None:
    """The writing shrinks as it grows. Once it is as small as may be, it scrolls to the caret."""
    line = control.line
    assert line is not None
    control.name = control.name or placeholder
    canvas.controls.append(control)
    focus_ring(canvas, control, theme.GILT)
    corner = control.box.column(-BUTTON_WIDTH - 2, BUTTON_WIDTH).strip(-48, 46)
    _keyboard_button(canvas, control, corner)
    shown = line.shown if canvas.focus.key == control.key else None
    text, room = shown.text if shown else line.text, control.box.trimmed(12, 8, 12, 8)
    rows, seen = _set_rows(canvas, text, room, style)
    caret_row = max(n for n, row in enumerate(rows) if row.start <= (shown.caret if shown else 0))
    hidden = max(0, caret_row + 1 - seen)
    lift = rows[hidden].box.y - room.y
    on_show = [row._replace(box=row.box.moved(0, -lift)) for row in rows[hidden : hidden + seen]]
    if not text:
        canvas.text(placeholder, room.inset(6, 4), faded.coloured(theme.FADED_INK).left, top=True)
    if shown or len(rows) <= seen or canvas.large_text:
        for n, row in enumerate(on_show, hidden):
            row.write(canvas, shown, caret=n == caret_row)
    else:
        canvas.text(text, room, style.left, top=True)

    def place_at(at: Point) -> int:
        return min(on_show, key=lambda row: abs(row.box.centre[1] - at[1])).place_at(canvas, at[0])

    control.place_at = place_at


def _set_rows(canvas: Canvas, text: str, room: Box, usual: Style) -> tuple[list[_TextRow], int]:
    """The rows, and how many of them there is room for. The lowest is kept short of the corner's button."""
    largest, least = usual.size * canvas.text_scale, canvas.smallest_text
    # Larger text passes through the usual sizes, so that it never ends up the smaller.
    sizes = {size for top in (largest, usual.size) for size in (top, (top + least) / 2) if size > least}
    for size in (*sorted(sizes, reverse=True), least):
        style, step = usual.sized(size / canvas.text_scale).left, size * LEADING
        seen, rows, start = int(room.height / step), list[_TextRow](), 0
        new_line = True
        while start < len(text) or new_line:
            box = room.strip(len(rows) * step, step)
            box = box.trimmed(right=(BUTTON_WIDTH - 4) * (box.bottom > room.bottom - 34))
            row = _first_row(canvas, text[start:].partition("\n")[0], box.width - 4, style)
            rows.append(_TextRow(row, start, box, style))
            new_line = text.startswith("\n", start + len(row))
            start += len(row) + new_line
        if len(rows) <= seen:
            break
    return rows, seen


def _first_row(canvas: Canvas, text: str, width: float, style: Style) -> str:
    """As many words as fit, or else as many letters, and never less than one."""
    places = stops(text)
    breaks = [end for start, end in pairwise(places) if text[start:end] == " " or end == len(text)]
    for ends in (breaks, places[1:]):
        row = ""
        for end in ends:
            if canvas.width_of(text[:end], style) > width:
                break
            row = text[:end]
        if row:
            return row
    return text[: places[1]] if text else ""
