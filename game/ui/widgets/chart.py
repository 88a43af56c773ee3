"""A line for each guest, turn by turn."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, dist

from game.engine.figure import Line
from game.engine.seats import Guest
from game.i18n.messages import tr_in
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import between
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.figure import draw_mark
from game.ui.widgets.ornaments import GUEST_COLOURS, emblem
from game.ui.widgets.spreading import keeps_shape

LABEL = theme.BODY.sized(26).coloured(theme.MIST)
APART = 4
"""Lines are set this far apart, so that guests who are level can all be seen."""
BADGE = 34


@keeps_shape
def chart(
    canvas: Canvas,
    box: Box,
    lines: Sequence[tuple[Guest, Sequence[int]]],
    ticks: Sequence[int],
    scale: Callable[[float], float] = float,
) -> None:
    """`ticks` run from the bottom up. Emblems lie along each line and end it, so colour is not needed."""
    plot, turns = box.trimmed(70, 24, 30, canvas.grown(84, 100)), max(1, len(lines[0][1]) - 1)
    low, high = scale(ticks[0]), scale(ticks[-1])

    def point(turn: float, value: float, nudge: float = 0) -> Point:
        return plot.x + plot.width * turn / turns, plot.bottom - plot.height * (scale(value) - low) / (
            high - low
        ) + nudge

    for value in ticks:
        canvas.veil(Box(plot.x, y := point(0, value)[1], plot.width, 2), 0.2, theme.MIST)
        with canvas.read_as(Role.SILENT):
            canvas.text(
                str(value), Box(box.x, y - 15, canvas.grown(54, 66), 30).inset(0, -canvas.grown(0, 5)), LABEL
            )
    for turn in range(0, turns + 1, ceil(turns / canvas.grown(12, 8))):
        with canvas.read_as(Role.SILENT):
            canvas.text(
                str(turn),
                Box.around((point(turn, ticks[0])[0], plot.bottom + 38), canvas.grown(60, 80), 30),
                LABEL,
            )
    with canvas.read_as(Role.SILENT):
        canvas.text(tr_in("axis of a chart", "Turn"), box.strip(-28, 28), theme.CAPTION)
    paths = [
        tuple(point(turn, value, APART * (n - (len(lines) - 1) / 2)) for turn, value in enumerate(values))
        for n, (_, values) in enumerate(lines)
    ]
    for (guest, _), path in zip(lines, paths, strict=True):
        # Piece by piece, since a whole line would be a picture as large as the chart.
        for piece in pairwise(path):
            draw_mark(canvas, Line(piece, theme.mix(GUEST_COLOURS[guest], theme.WHITE, 0.2), 5))
    _name_the_slopes(canvas, [guest for guest, _ in lines], paths)
    # Of lines that end together, the last to arrive has the end, and the others lie back along their own.
    latest_first = sorted(lines, key=lambda line: line[1].count(line[1][-1]))
    ends = [values[-1] for _, values in latest_first]
    for n, (guest, _) in enumerate(latest_first):
        x, y = point(turns, ends[n])
        canvas.picture(emblem(guest), Box.around((x - 40 * ends[:n].count(ends[n]), y), 40))


def _name_the_slopes(canvas: Canvas, guests: Sequence[Guest], paths: Sequence[Sequence[Point]]) -> None:
    """A line is lost where it parts from the others, so each slope has an emblem if there is room."""
    taken = [path[-1] for path in paths]
    for steps in zip(*map(pairwise, paths), strict=True):
        for guest, (start, end) in zip(guests, steps, strict=True):
            places = (between(start, end, share) for share in (0.5, 0.25, 0.75) if start[1] != end[1])
            if place := next((at for at in places if all(dist(at, one) > BADGE for one in taken)), None):
                taken.append(place)
                canvas.picture(emblem(guest), Box.around(place, BADGE))
