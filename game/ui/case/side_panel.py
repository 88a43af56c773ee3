"""The Case's side panel: the guests, and the story so far."""

from collections.abc import Sequence
from functools import partial

from game.engine.case.decisions import Stirring
from game.engine.case.stirs import Stir
from game.engine.case.view import CaseView
from game.engine.inquiry import Forfeit, forfeited
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n
from game.table.names import Names
from game.ui.board.pointing import who_is
from game.ui.case.stirs import REMINDER, STIRS, draw_reminder, worded
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Notice
from game.ui.play.log import LogLine, log_panel
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.sleuthing.context import SleuthingContext
from game.ui.sleuthing.desk import open_desk
from game.ui.sleuthing.notebook_pages import who_looked_where
from game.ui.sleuthing.words import OUT
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import chevron, pressable
from game.ui.widgets.guest_row import RowPlace, Sitter, draw_sitter, line_style, share_out
from game.ui.widgets.side_panel import draw_heading, side_panel

LEAST_LOG = 130, 220
"""The log's least height, at 100% and at 200%. With less room it is a button in the heading."""


def rooms_searched_by(view: InquiryView, seat: SeatId) -> str:
    if rooms := len(view.searched(seat)):
        return tr_n("{count} room searched", "{count} rooms searched", rooms)
    # Translators: under the name of a guest who has searched no room.
    return tr("no rooms yet")


def _note(view: CaseView, seat: SeatId) -> str | None:
    if seat in view.out:
        return None
    if seat in view.resting:
        # Translators: under the name of a guest who has accused wrongly once.
        return tr("sits out a turn")
    if seat in forfeited(view.record, Forfeit.A_TURN):
        rooms = len(view.searched(seat))
        # Translators: under a guest's name. They have searched so many rooms, and may accuse once more.
        return tr_n("{count} room; last chance", "{count} rooms; last chance", rooms)
    return rooms_searched_by(view, seat)


def standing(view: CaseView, seat: SeatId, names: Names) -> str:
    note = tr("{name}: {standing}.", name=names(seat), standing=_note(view, seat) or tr(OUT))
    return sentences(note, who_looked_where(view, seat, names))


def draw_side(
    canvas: Canvas, context: SleuthingContext, view: CaseView, active: SeatId, story: Sequence[LogLine]
) -> None:
    """It leaves room for the notices. Between two rounds, nobody is up."""
    up = None if isinstance(view.pending, Stirring) else active
    with side_panel(canvas, None if up is None else context.names.guest(up)) as side:
        # The log has all the columns but the guests'.
        first, *others = side.columns
        last = others[0]._replace(width=others[-1].right - others[0].x) if others else first
        for_notices = min(last.height / 3, canvas.grown(112, 150) * len(context.notices))
        canvas.landmarks["notices"] = canvas.on_page(last.trimmed(top=last.height - for_notices))
        columns = [*[first] * bool(others), last.trimmed(bottom=for_notices + 6 * bool(for_notices))]
        if view.stir:
            reminder = last.strip(0, canvas.grown(REMINDER, 200 if others else 76))
            canvas.landmarks["reminder"] = canvas.on_page(reminder)
            _draw_reminder(canvas, reminder, view.stir, context)
            columns[-1] = columns[-1].trimmed(top=reminder.height + 8)
        _draw_rest(canvas, context, view, up, story, side.heading, columns)


@cached_layout
def _draw_reminder(canvas: Canvas, box: Box, stir: Stir, context: SleuthingContext) -> None:
    """With no room for the rule itself, that is a press away."""
    if box.height < REMINDER:
        name, rule = tr(STIRS[stir.kind].name), worded(STIRS[stir.kind].brief, stir, context.names)
        control = Control(
            "stir", box, lambda: context.ui.screens.push(Notice(context.ui, name, rule)), tip=rule
        )
        pressable(canvas, control, theme.WINE, lit=True)
        canvas.text(name, box.trimmed(20, 8, 50, 8), theme.HEADING.sized(29))
        chevron(canvas, box.column(-50, 40), 1)
    else:
        draw_reminder(canvas, box, stir, context.names)


@cached_layout
def _draw_rest(
    canvas: Canvas,
    context: SleuthingContext,
    view: CaseView,
    active: SeatId | None,
    story: Sequence[LogLine],
    heading: Box,
    columns: Sequence[Box],
) -> None:
    spare = _draw_guests(canvas, context, view, active, columns[0])
    if len(columns) > 1:
        spare = columns[-1]
    has_log = spare.height >= canvas.grown(*LEAST_LOG)
    draw_heading(canvas, heading, context.title, context.pause, None if has_log else context.open_log)
    if has_log:
        lines = log_panel(canvas, spare, story, context.names, context.open_log)
        if not story and lines.height > canvas.grown(200, 320):
            _draw_case_file(canvas, lines)


def _draw_case_file(canvas: Canvas, box: Box) -> None:
    foot = canvas.grown(70, 150)
    box = Box.around(box.centre, box.width - 16, min(box.height, 330 + foot))
    canvas.picture("props/case-file.png", box.trimmed(top=10, bottom=foot + 8))
    advice = tr("Press a guest’s name at any time to open their notebook.")
    canvas.text(advice, box.strip(-foot, foot), theme.CAPTION)


def _draw_guests(
    canvas: Canvas, context: SleuthingContext, view: CaseView, active: SeatId | None, box: Box
) -> Box:
    """Gives the room that is left."""
    # Turns always run down the list, so it is written afresh when the house changes their order.
    reordered = any(stir.lead is not None for stir in view.stirs)
    seats, names = view.order if reordered else range(len(view.seats)), context.names
    sitters = [
        Sitter(
            names.guest(seat),
            names(seat),
            seat == active,
            out=seat in view.out,
            computer=view.seats[seat].computer,
        )
        for seat in seats
    ]
    places = share_out(canvas, box, sitters, [1] * len(sitters), small_tally=True)
    for seat, sitter, place in zip(seats, sitters, places, strict=True):
        _draw_guest(canvas, seat, sitter, _note(view, seat) or tr(OUT), place, context)
    return box.trimmed(top=places[-1].box.bottom + 8 - box.y)


@cached_layout
def _draw_guest(
    canvas: Canvas, seat: SeatId, sitter: Sitter, note: str, place: RowPlace, context: SleuthingContext
) -> None:
    tip = sentences(who_is(context.names, seat), tr("Press for this notebook."))
    notebook = Control(f"notebook-{seat}", place.box, partial(open_desk, context, seat), tip=tip)
    draw_sitter(canvas, place, sitter, None if sitter.computer else notebook)
    if not sitter.computer:
        canvas.picture("ornaments/magnifier.png", Box.around(place.tally.centre, canvas.grown(38, 50)))
    if place.lines:
        canvas.text(note, place.lines[0], line_style(canvas, theme.CAPTION))
    else:
        canvas.say(note, place.box)
