"""With large text the Puzzler's card is wide, and one column beside it holds only what is needed now."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.roaming.view import RoamingView
from game.engine.seats import SeatId
from game.i18n.messages import tr
from game.table.names import Names
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.render.measuring import least_height
from game.ui.roaming.puzzler import rail
from game.ui.roaming.puzzler.rail import COLUMN, HEAD
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import LABEL, Option, button, pressable
from game.ui.widgets.ornaments import cameo

BELOW_HEAD = COLUMN.trimmed(top=HEAD.height + 10)
GAP = 10
PLAIN, CAPTIONED = 68, 100
"""The heights of a button, without a caption and with one."""
TIGHT, TIGHT_GAP = 56, 6
"""For plain buttons in a column that is full."""
SLIP, FACES = 104, 170
HOST = 480
"""The height that the host needs for a remark."""


class Tool(NamedTuple):
    """Something for the column's foot."""

    height: float
    draw: Callable[[Box], object]


def button_tool(canvas: Canvas, option: Option, caption: str = "") -> Tool:
    """In the column a long caption takes a second line."""
    style = theme.CAPTION.sized(24).coloured(theme.CREAM)
    lines = least_height(canvas, caption, style, COLUMN.width - 32) if caption and canvas.large_text else 0
    if lines < CAPTIONED / 2:
        return Tool(CAPTIONED if caption else PLAIN, lambda box: button(canvas, box, option, caption))

    def draw(box: Box) -> None:
        pressable(canvas, Control(option.key, box, option.press, tip=option.tip), option.colour)
        canvas.text(option.label, box.trimmed(16, 6, 16, lines + 8), LABEL)
        canvas.text(caption, box.strip(-lines - 8, lines, 16), style)

    return Tool(PLAIN + lines - 6, draw)


def draw_head(canvas: Canvas, heading: str, names: Names, seat: SeatId, colour: theme.Colour) -> Box:
    """Whose card it is. Gives the room beside the portrait, under the heading."""
    canvas.shadow(HEAD)
    canvas.panel(HEAD, colour, lit=True)
    canvas.read_together(HEAD)
    inside = HEAD.inset(16, 12)
    cameo(canvas, inside.strip(0, 92).column(0, 80), names.guest(seat))
    canvas.text(heading, inside.strip(0, 46).trimmed(left=88), theme.HEADING)
    canvas.text(names(seat), inside.strip(-46, 46), theme.NAME)
    return inside.strip(48, 44).trimmed(left=88)


def stack(tools: Sequence[Tool], foot: float) -> Box:
    """Draws them one under another, above a `foot` that is kept clear. Gives the room left above them."""
    room = BELOW_HEAD.trimmed(bottom=foot + GAP * bool(foot))
    gap, heights = GAP, [tool.height for tool in tools]
    if sum(heights) + gap * (len(tools) - 1) > room.height:
        gap, heights = TIGHT_GAP, [TIGHT if height == PLAIN else height for height in heights]
    wanted = sum(heights) + gap * len(tools)
    share = min(1, (room.height + gap) / wanted) if tools else 1
    top = room.bottom + gap - wanted * share
    free = room._replace(height=max(0, top - GAP - room.y))
    for tool, height in zip(tools, heights, strict=True):
        tool.draw(COLUMN._replace(y=top, height=(height + gap) * share - gap))
        top += (height + gap) * share
    return free


def draw_others(canvas: Canvas, box: Box, view: RoamingView, names: Names, rivals: Sequence[SeatId]) -> None:
    """The latest tries, if there are any. Or else the `rivals`' faces, each on the colour of their side."""
    puzzler = view.puzzler
    assert puzzler is not None
    room = int((box.height + GAP) // (SLIP + GAP))
    if puzzler.tries and room:
        # What is being challenged stays in sight.
        tries = puzzler.tries[:1] + puzzler.tries[1:][::-1][: room - 1][::-1]
        for row, made in zip(box.rows(len(tries), GAP, SLIP), tries, strict=True):
            canvas.panel(row, theme.OAK if made.seat == puzzler.owner else theme.PLUM)
            cameo(canvas, row.column(8, 70).inset(0, 8), names.guest(made.seat))
            canvas.say(names(made.seat), row)
            rail.draw_slip(canvas, row.trimmed(84, 8, 8, 8), made)
            canvas.read_together(row)
    elif rivals and box.height >= FACES:
        canvas.panel(panel := box.strip(0, FACES), theme.PLUM, lit=True)
        heading = tr("The Table") if view.options.lively else tr("Who May Steal")
        canvas.text(heading, panel.strip(12, 46, 20), theme.HEADING)
        for place, seat in zip(
            panel.trimmed(14, 62, 14, 12).columns(len(rivals), 4, 90), rivals, strict=True
        ):
            if (side := rail.side_of(puzzler, seat)) in rail.SIDE_COLOURS:
                canvas.rounded(place, rail.SIDE_COLOURS[side], 10)
            cameo(canvas, place.inset(2), names.guest(seat))
            canvas.say(names(seat), place)
