"""The warning that somebody is close to winning. It takes no press."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.engine.seats import Guest
from game.i18n.grammar import sentences
from game.ui.banter.cameos import CROWN
from game.ui.input.focus import ABOUT
from game.ui.render.canvas import Canvas
from game.ui.render.easing import appear, settle, span
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.expressions import Expression
from game.ui.widgets.ornaments import CAMEO_SHAPE, HOST_CAMEO, cameo

SECONDS = 4.0
LARGE_FOR = 2.2
ARRIVING = 0.3
MOST_PORTRAITS = 3


class CloseCall(NamedTuple):
    """It is about the host if it has no `guests`."""

    heading: str
    reason: str
    guests: tuple[Guest, ...] = ()
    good_news: bool = False

    @property
    def words(self) -> str:
        return sentences(self.heading, self.reason)


def draw_close_call(canvas: Canvas, strip: Box, call: CloseCall, age: float, *, crowded: bool) -> None:
    """It hangs down from the host's strip, unless that would hide a choice, and then keeps to the strip."""
    hanging = strip.strip(4, canvas.grown(116, 150))
    below = hanging.trimmed(top=strip.height)
    choices = (one.box for one in canvas.controls if not one.key.startswith(ABOUT))
    large = age < LARGE_FOR and not (crowded or any(map(below.overlap, choices)))
    box = hanging if large else strip
    picture = canvas.flattened(call, box.width, box.height, partial(_banner, call=call, large=large))
    canvas.cover_writings(box)
    with canvas.sliding(settle(span(age, 0, ARRIVING)), down=-box.height):
        canvas.place(picture, box.centre, appear(age / SECONDS, ARRIVING / SECONDS))


def _banner(canvas: Canvas, box: Box, *, call: CloseCall, large: bool) -> None:
    canvas.panel(box, theme.TEAL if call.good_news else theme.WINE, lit=True)
    inside = box.inset(22, 8 if large else 3)
    guests: Sequence[Guest | None] = call.guests[:MOST_PORTRAITS] or [None]
    width = inside.height * CAMEO_SHAPE
    for place, guest in enumerate(guests):
        portrait = inside.column(place * width * 0.7, width)
        if guest:
            cameo(
                canvas, portrait, guest, expression=Expression.PLEASED if call.good_news else Expression.SMUG
            )
        else:
            canvas.picture(HOST_CAMEO, portrait)
    canvas.picture(CROWN, crown := inside.column(-(side := min(90, inside.height)), side))
    words = inside.trimmed(left=portrait.right - inside.x + 12, right=crown.width + 8)
    heading = words.strip(2, words.height * 0.56) if large else words.inset(0, 3)
    canvas.text(call.heading, heading, theme.NAME.sized(52))
    if large:
        canvas.text(call.reason, words.trimmed(top=words.height * 0.58), theme.BODY.sized(32))
