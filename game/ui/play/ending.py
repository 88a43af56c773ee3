"""What every game's ending offers, and the page on which a finished game is looked back on."""

from collections.abc import Callable, Sequence

from game.i18n.messages import tr
from game.table.names import Names
from game.ui.play.awards import first_award
from game.ui.play.context import GameContext
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.ornaments import cameo, headed_panel

CHART = Box(20, 20, 1340, 950)
GUESTS = Box(1380, 20, 520, 950)


def ending_options(
    canvas: Canvas, context: GameContext, review: Callable[[], Screen], rematch: Callable[[], object]
) -> list[Option]:
    """Enter leads through the awards, and only then on. The corner is clicked unread, so it is harmless."""
    screens = context.ui.screens
    leave = Option("leave", tr("Back to the title"), context.leave)
    awards = Option("awards", tr("Awards"), lambda: screens.push(first_award(context, review)))
    looking_back = Option("review", tr("Review"), lambda: screens.push(review()))
    options = [leave, context.sequel or Option("again", tr("Rematch"), rematch), looking_back, awards]
    if canvas.large_text:
        # There is no room for it, and every page of the awards has it.
        options.remove(looking_back)
    usual = (context.sequel or leave) if context.honoured is context.view else awards
    return [go(one.key, one.label, one.press) if one is usual else one for one in options]


def review_page(canvas: Canvas, heading: str, names: Names, records: Sequence[str]) -> Box:
    """Each guest's record stands at the right. Gives the room for a chart."""
    canvas.wallpaper()
    guests = GUESTS.trimmed(left=(wider := -canvas.grown(0, 120)))
    for seat, (row, record) in enumerate(
        zip(guests.rows(len(records), canvas.grown(10, 4), 190), records, strict=True)
    ):
        canvas.panel(row, theme.PLUM)
        canvas.read_together(row)
        cameo(canvas, row.column(14, 110).inset(0, 10), names.guest(seat))
        words = Box.around(row.centre, row.width, canvas.grown(120, 138)).trimmed(left=138, right=18)
        canvas.text(names(seat), words.strip(0, canvas.grown(44, 50)), theme.NAME.sized(34).left)
        canvas.text(record, words.trimmed(top=canvas.grown(46, 52)), theme.CAPTION.sized(28).left)
    return headed_panel(canvas, CHART.trimmed(right=-wider), heading)
