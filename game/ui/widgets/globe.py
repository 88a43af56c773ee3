"""The globe, which stands for the choice of language wherever it is seen."""

from math import cos, sin, tau

from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.buttons import cap_width, key_cap

GLOBE = "globe"
"""The landmark of the badge that can be clicked."""
MARGIN = 10


def _ellipse(width: float) -> tuple[Point, ...]:
    return tuple((0.5 + width * cos(tau * n / 40), 0.5 + 0.46 * sin(tau * n / 40)) for n in range(41))


_LINES = (
    _ellipse(0.46),
    _ellipse(0.21),
    ((0.08, 0.34), (0.92, 0.34)),
    ((0.08, 0.66), (0.92, 0.66)),
)


def globe(canvas: Canvas, box: Box) -> None:
    canvas.rounded(box.inset(box.width * 0.05), theme.TEAL, box.width * 0.45)
    for line in _LINES:
        canvas.stroke(box, theme.GILT, box.width / 15, *line)


def badge_width(canvas: Canvas) -> float:
    key = canvas.focus.caps.key_of("language")
    return _side(canvas) + 2 * MARGIN + (cap_width(canvas, key) + 6 if key else 0)


def globe_badge(canvas: Canvas, row: Box) -> None:
    """The globe and its key, at the left of `row`, if the screen `has_globe`.

    It is no screen's control, so it never takes the focus. A click on it means what its key does.
    """
    if canvas.has_globe:
        box = Box.around(row.column(0, width := badge_width(canvas)).centre, width, _side(canvas) + 16)
        canvas.landmarks[GLOBE] = canvas.on_page(box)
        _draw_badge(canvas, box, canvas.focus.caps.key_of("language"), canvas.focus.caps.pad)


def _side(canvas: Canvas) -> float:
    return canvas.grown(46, 60)


@cached_layout
def _draw_badge(canvas: Canvas, box: Box, key: str, pad: bool) -> None:
    canvas.panel(box, theme.NIGHT)
    inside, side = box.inset(MARGIN, 0), _side(canvas)
    globe(canvas, Box.around(inside.column(0, side).centre, side))
    if key:
        key_cap(canvas, inside.trimmed(left=side + 6), key, pad=pad)
