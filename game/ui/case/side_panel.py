"""The Case's side panel: the guests, and the story so far."""

from collections.abc import Sequence
from functools import partial

from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n
from game.ui.board.pointing import who_is
from game.ui.input.focus import Control
from game.ui.play.log import LogLine, log_panel
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.sleuthing.context import SleuthingContext
from game.ui.sleuthing.desk import open_desk
from game.ui.sleuthing.words import OUT
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import pressable
from game.ui.widgets.ornaments import bot_badge, cameo
from game.ui.widgets.side_panel import side_panel

GUEST_HEIGHT = 78


def rooms_searched_by(view: InquiryView, seat: SeatId) -> str:
    return tr_n("{count} room searched", "{count} rooms searched", len(view.searched(seat)))


@cached_layout
def draw_side(
    canvas: Canvas,
    context: SleuthingContext,
    view: InquiryView,
    active: SeatId,
    story: Sequence[LogLine],
    for_notices: float,
) -> None:
    side = _draw_heading(canvas, context, context.title).trimmed(bottom=for_notices)
    rows = side.rows(len(view.seats), 6, GUEST_HEIGHT)
    for seat, row in enumerate(rows):
        note = None if seat in view.out else rooms_searched_by(view, seat)
        _draw_guest(canvas, seat, note, seat == active, view.seats[seat].computer, row, context)
    lines = log_panel(
        canvas, side.trimmed(top=rows[-1].bottom + 8 - side.y), story, context.names, context.open_log
    )
    if not story:
        canvas.picture("props/case-file.png", lines.strip(10, 230))
        advice = tr("Press a guest’s name at any time to open their notebook.")
        canvas.text(advice, lines.strip(250, 100), theme.CAPTION)


@cached_layout
def _draw_heading(canvas: Canvas, context: SleuthingContext, title: str) -> Box:
    return side_panel(canvas, title, context.pause)


@cached_layout
def _draw_guest(
    canvas: Canvas,
    seat: SeatId,
    note: str | None,
    active: bool,
    computer: bool,
    row: Box,
    context: SleuthingContext,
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
                partial(open_desk, context, seat),
                tip=sentences(who_is(context.names, seat), tr("Press for this notebook.")),
            ),
            colour,
            lit=active,
        )
        canvas.picture("ornaments/magnifier.png", row.column(-58, 40))
    cameo(canvas, row.column(12, 66).inset(0, 3), context.names.guest(seat), opacity=1 if note else 0.5)
    above, below = row.trimmed(92, 8, 66, 8).rows(2)
    canvas.text(context.names(seat), above, theme.NAME.sized(28).left)
    canvas.text(note or tr(OUT), below, theme.CAPTION.sized(24).left)
