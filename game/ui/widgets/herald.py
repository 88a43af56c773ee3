"""Announcements that the whole sofa can read."""

from math import cos, sin, tau

from game.engine.seats import Guest
from game.ui.draw import pictures, theme
from game.ui.draw.box import Box, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.easing import appear, arc, settle, span
from game.ui.widgets.portraits import cameo

BANNER = (1000, 190)


def herald(
    canvas: Canvas,
    centre: Point,
    guest: Guest,
    text: str,
    share: float,
    colour: theme.Colour = theme.PLUM,
    *,
    ghost: bool = False,
) -> None:
    """A banner that slides in, stays and fades as `share` runs from 0 to 1."""

    def draw(sketch: Canvas, box: Box) -> None:
        sketch.panel(box.trimmed(left=50, top=20, bottom=20), colour, lit=True)
        cameo(sketch, box.column(0, 160), guest, ghost=ghost)
        sketch.text(text, box.trimmed(190, 36, 40, 36), theme.NAME.sized(44))

    grown = canvas.text_scale - 1
    size = BANNER[0] + 800 * grown, BANNER[1] + 60 * grown
    banner = canvas.flattened(("herald", guest, text, colour, ghost), *size, draw)
    with canvas.sliding(settle(span(share, 0, 0.2)), across=-90):
        canvas.place(banner, centre, appear(share))


def sparks(canvas: Canvas, centre: Point, reach: float, share: float, count: int = 12) -> None:
    """A burst of sparkles that fly outwards and fade."""
    if canvas.reduced_motion or not 0 < share < 1:
        return
    looks = [pictures.contained("ornaments/spark.png", (canvas.pixels(side),) * 2) for side in (22, 32, 42)]
    flown, bright = reach * settle(share), arc(share)
    for n in range(count):
        angle, distance = tau * n / count + n * n, flown * (0.55 + 0.15 * (n % 4))
        at = (centre[0] + cos(angle) * distance, centre[1] + sin(angle) * distance)
        canvas.place(looks[n % len(looks)], at, bright)
