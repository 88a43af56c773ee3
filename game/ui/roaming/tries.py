"""Beside a Puzzler's answer: every try that was made, and who solved it."""

from functools import partial

from game.engine.attempts import Try
from game.engine.roaming.actions import Accept
from game.engine.roaming.view import RoamingView
from game.engine.seats import SeatId
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered
from game.ui.names import Names
from game.ui.roaming import puzzler_sides as sides
from game.ui.roaming.sitting import RoamingSitting
from game.ui.roaming.words import what_was_tried
from game.ui.widgets.buttons import Option, button
from game.ui.widgets.marks import cross, tick
from game.ui.widgets.portraits import cameo, emblem, headed_panel

WINNER = sides.SOLVER.strip(0, 460)


@remembered
def draw_winner(canvas: Canvas, seat: SeatId, heading: str, names: Names) -> None:
    inside = headed_panel(canvas, WINNER, heading, theme.TEAL).inset(-16, 0)
    cameo(canvas, inside.trimmed(bottom=50), names.guest(seat))
    canvas.text(names(seat), inside.strip(-42, 48), theme.NAME.sized(40))


@remembered
def draw_tries(canvas: Canvas, view: RoamingView, sitting: RoamingSitting) -> None:
    tries = view.puzzler.tries if view.puzzler else ()
    box = Box(sides.STEALERS.x, 34, sides.STEALERS.width, min(940, 84 + 150 * len(tries)))
    canvas.shadow(box)
    canvas.panel(box, theme.PLUM, lit=True)
    canvas.text("The Tries", box.strip(20, 44, 20), theme.HEADING)
    for place, row in enumerate(box.trimmed(16, 68, 16, 16).rows(len(tries), 6)):
        accept = Option(f"accept-{place}", "Accept", partial(sitting.act, Accept(place)))
        _draw_try(canvas, row, tries[place], sitting.names, accept if Accept(place) in view.actions else None)


def _draw_try(canvas: Canvas, row: Box, made: Try, names: Names, accept: Option | None) -> None:
    canvas.rounded(row, theme.PARCHMENT, 10)
    heading, style = row.strip(4, 38, 8), theme.NAME.sized(26).coloured(theme.INK).left
    canvas.picture(emblem(names.guest(made.seat)), heading.column(0, 34))
    canvas.text(names(made.seat), heading.trimmed(left=42, right=36), style)
    (tick if made.right else cross)(canvas, Box.around(heading.column(-30, 30).centre, 30))
    said = row.trimmed(12, 42, 8, 6)
    if accept:
        button(canvas, said.column(-116, 116).strip(-58, 54), accept)
        said = said.trimmed(right=122)
    canvas.text(what_was_tried(made), said, theme.HAND.left)
