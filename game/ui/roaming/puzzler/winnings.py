"""Candles that fly from the turned card to whoever won them, and candles that are snuffed."""

from game.i18n.messages import tr, tr_in
from game.ui.render.canvas import Canvas
from game.ui.render.easing import arc, between, glide, span
from game.ui.roaming.puzzler.rail import RailPlace
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.candles import LIT, candle_places, candle_row
from game.ui.widgets.card_face import CARD
from game.ui.widgets.effects import CANDLELIGHT, sparks

FLIGHT = 1.2
"""Seconds, of which the share `LANDING` has gone when a candle lands or goes out."""
LANDING = 0.65
_SIZES = (170, 150, 130, 110, 90, 70, 56)
"""A flying candle dwindles by steps, since each size is a picture to be made."""
_LOSS = (255, 170, 160)


def draw_winnings(
    canvas: Canvas, place: RailPlace, held: int, change: int, share: float, *, ruled: bool
) -> None:
    """A guest's candles, `share` of the way from those `held` to those and the `change`.

    The badge that is left says as much as the motion did, so with reduced motion it is all there is. It lies
    by the candles, unless the guest's try may be `ruled` on and that button is there.
    """
    share = 1 if canvas.reduced_motion else share
    landed = share >= LANDING
    candle_row(canvas, place.candles, held + change * (landed or (change < 0 and share > 0)))
    if not change:
        return
    holder = candle_places(place.candles)[held + min(change, 0)]
    if change > 0 and 0 < share < LANDING:
        _draw_flying(canvas, holder, glide(share / LANDING))
    elif change > 0:
        sparks(canvas, holder.centre, 70, span(share, LANDING, 1), 8)
    elif 0 < share < 1:
        _draw_snuffing(canvas, holder, share)
    if landed:
        on_portrait = Box(place.portrait.x - 14, place.portrait.y - 4, 54, 40)
        _draw_change(canvas, on_portrait if ruled else Box.around(place.corner.centre, 72, 38), change)


def draw_no_room(canvas: Canvas, place: RailPlace) -> None:
    """Beside the candles of a guest who has earned one more, and cannot hold it."""
    # Translators: beside the candles of a guest who holds the most. There is room for five letters.
    _draw_badge(canvas, place.corner.inset(4, 3), tr_in("candles", "Full"), theme.GILT, 28)


def _draw_flying(canvas: Canvas, holder: Box, flown: float) -> None:
    x, y = between(CARD.centre, holder.centre, flown)
    at = x, y - 90 * arc(flown)
    canvas.glow(Box.around(at, 40), CANDLELIGHT, 70, 0.8 * arc(flown))
    canvas.picture(
        LIT, Box.around(at, _SIZES[min(int(flown * len(_SIZES)), len(_SIZES) - 1)]), span(flown, 0, 0.1)
    )


def _draw_snuffing(canvas: Canvas, holder: Box, share: float) -> None:
    """It is lifted up for all to see, and goes out in a wisp of smoke."""
    lifted = Box.around((holder.centre[0], holder.centre[1] - 36 * glide(span(share, 0, LANDING))), 90)
    gone = span(share, LANDING, 1)
    canvas.picture(LIT, lifted, 1 - span(gone, 0, 0.3))
    for puff, side in enumerate((26, 20, 14)):
        at = lifted.centre[0] + 12 * gone * (-1) ** puff, lifted.y + 16 - (24 + 22 * puff) * gone
        canvas.glow(Box.around(at, side), theme.MIST, 12, 0.8 * arc(gone))


def _draw_change(canvas: Canvas, badge: Box, change: int) -> None:
    # Translators: candles that a guest has won, and lost.
    text = tr("+{count}", count=change) if change > 0 else tr("−{count}", count=-change)
    _draw_badge(canvas, badge, text, theme.GILT if change > 0 else _LOSS, 34)


def _draw_badge(canvas: Canvas, badge: Box, text: str, colour: theme.Colour, size: float) -> None:
    canvas.rounded(badge.inset(-3), theme.NIGHT, 23)
    canvas.rounded(badge, colour, 20)
    canvas.text(text, badge.inset(4, 0), theme.NAME.sized(size).coloured(theme.INK))
