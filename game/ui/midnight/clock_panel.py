"""The clock in the side panel, with the turns that are left and the omens."""

from collections.abc import Callable

from game.engine.midnight.view import MidnightView
from game.i18n.messages import tr
from game.table.names import Names
from game.ui.banter.cameos import CROWN
from game.ui.input.focus import Control
from game.ui.midnight.pictures import draw_clock
from game.ui.midnight.words import omen_in_brief, time_at, turns_left, with_no_omen
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import pressable
from game.ui.widgets.ornaments import HOST_CAMEO

OMEN_LINE = theme.BODY.sized(25).left


@cached_layout
def draw_clock_panel(
    canvas: Canvas, box: Box, view: MidnightView, names: Names, open_omens: Callable[[], None]
) -> None:
    omens = Control("omens", box, open_omens, tip=tr("Press to read the omens.") * view.has_omens)
    pressable(canvas, omens, theme.WINE if view.host_is_close else theme.PLUM)
    if canvas.large_text and box.height < 240:
        _draw_time_alone(canvas, box, view)
    else:
        _draw_time_and_omens(canvas, box, view, names)
    if view.host_is_close:
        canvas.picture(HOST_CAMEO, host := Box(box.x - 2, box.y + 2, 56, 68))
        canvas.picture(CROWN, Box(host.x - 8, host.y - 10, 42, 42))


def _draw_time_and_omens(canvas: Canvas, box: Box, view: MidnightView, names: Names) -> None:
    draw_clock(canvas, box.column(6, 132).strip(2, 120), view.minutes)
    canvas.text(
        time_at(view.minutes), box.column(10, 124).strip(118, canvas.grown(38, 56)), theme.NAME.sized(36)
    )
    words = box.trimmed(138, 8, 12, 8)
    canvas.text(
        turns_left(view),
        words.strip(0, heading := canvas.grown(32, 56)),
        theme.NAME.coloured(theme.GILT).left,
    )
    lines = []
    if view.in_force:
        lines.append((tr("Now: {omen}", omen=omen_in_brief(view.in_force, names)), theme.MINT))
    if view.coming:
        omen = omen_in_brief(view.coming, names)
        # Translators: {hour} is a figure from 7 to 11, and {omen} a short sentence on what will happen then.
        lines.append((tr("At {hour}: {omen}", hour=view.hour + 1, omen=omen), theme.CREAM))
    lines = lines or [(with_no_omen(view), theme.MIST)]
    for row, (line, colour) in zip(words.trimmed(top=heading).rows(len(lines)), lines, strict=True):
        canvas.text(line, row, OMEN_LINE.coloured(colour))


def _draw_time_alone(canvas: Canvas, box: Box, view: MidnightView) -> None:
    """The omens are a press away."""
    draw_clock(canvas, box.inset(6).column(0, box.height - 12), view.minutes)
    time, turns = box.trimmed(box.height + 6, 8, 16, 8).rows(2)
    canvas.text(time_at(view.minutes), time, theme.NAME.left)
    if view.has_omens:
        canvas.text(
            tr("Omens"), time.trimmed(left=time.width / 2), theme.CAPTION._replace(align=theme.Align.RIGHT)
        )
    canvas.text(turns_left(view), turns, theme.NAME.coloured(theme.GILT).left)
