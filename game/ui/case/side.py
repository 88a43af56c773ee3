"""The Case's side panel: the guests, and the story so far."""

from collections.abc import Sequence
from functools import partial

from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.table.saved import Happening
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered
from game.ui.english import counted
from game.ui.pointing import who_is
from game.ui.screens.log import log_panel
from game.ui.sleuthing.desk import open_desk
from game.ui.sleuthing.sitting import SleuthingSitting
from game.ui.sleuthing.words import OUT
from game.ui.widgets.buttons import pressable
from game.ui.widgets.portraits import bot_badge, cameo
from game.ui.widgets.side_panel import side_panel

GUEST_HEIGHT = 78


def rooms_searched_by(view: InquiryView, seat: SeatId) -> str:
    return f"{counted(len(view.searched(seat)), 'room')} searched"


@remembered
def draw_side(
    canvas: Canvas,
    sitting: SleuthingSitting,
    view: InquiryView,
    active: SeatId,
    story: Sequence[Happening],
    for_notices: float,
) -> None:
    side = _draw_heading(canvas, sitting, sitting.primer.title(sitting.app)).trimmed(bottom=for_notices)
    rows = side.rows(len(view.seats), 6, GUEST_HEIGHT)
    for seat, row in enumerate(rows):
        note = None if seat in view.out else rooms_searched_by(view, seat)
        _draw_guest(canvas, seat, note, seat == active, view.seats[seat].computer, row, sitting)
    lines = log_panel(
        canvas, side.trimmed(top=rows[-1].bottom + 8 - side.y), story, sitting.names, sitting.open_log
    )
    if not story:
        canvas.picture("props/case-file.png", lines.strip(10, 230))
        advice = "Press a guest’s name at any time to open their notebook."
        canvas.text(advice, lines.strip(250, 100), theme.CAPTION)


@remembered
def _draw_heading(canvas: Canvas, sitting: SleuthingSitting, title: str) -> Box:
    return side_panel(canvas, title, sitting.pause)


@remembered
def _draw_guest(
    canvas: Canvas,
    seat: SeatId,
    note: str | None,
    active: bool,
    computer: bool,
    row: Box,
    sitting: SleuthingSitting,
) -> None:
    """A guest who is out has no `note`."""
    colour = theme.OAK if active else theme.PLUM
    if computer:
        canvas.panel(row, colour, lit=active)
        bot_badge(canvas, row.column(-60, 46).inset(0, 25))
    else:
        pressable(
            canvas,
            Control(
                f"notebook-{seat}",
                row,
                partial(open_desk, sitting, seat),
                tip=f"{who_is(sitting.names, seat)} Press for this notebook.",
            ),
            colour,
            lit=active,
        )
        canvas.picture("ornaments/magnifier.png", row.column(-58, 40))
    cameo(canvas, row.column(12, 66).inset(0, 3), sitting.names.guest(seat), opacity=1 if note else 0.5)
    above, below = row.trimmed(92, 8, 66, 8).rows(2)
    canvas.text(sitting.names(seat), above, theme.NAME.sized(28).left)
    canvas.text(note or OUT, below, theme.CAPTION.sized(24).left)
