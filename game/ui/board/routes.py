"""A move as it is marked on a floor: the spaces where it may end, and the way there."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import dist

from game.engine.board import Ground, SpaceId
from game.engine.routes import Route
from game.mansion.model import Mansion, Spot
from game.ui.board.floor_view import FloorView
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import between
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.candles import LIT
from game.ui.widgets.effects import CANDLELIGHT

DOT_GAP = 0.2
LEAST_NUMBERED = 34
"""On smaller tiles the numbers would hide each other, so only the last is shown, above its space."""
NUMBER = theme.NAME.sized(24)
SPELL_END = (150, 96, 230)


def draw_route(canvas: Canvas, floor_view: FloorView, mansion: Mansion, route: Route) -> None:
    """All but its last step, which belongs over the tokens."""
    for here, there in pairwise(route):
        for start, end in pairwise(mansion.way(here, there)):
            if start.floor == end.floor == floor_view.index:
                _draw_dots(canvas, floor_view, (start.x, start.y), (end.x, end.y))
    for step, at in enumerate(route[1:-1] if floor_view.tile >= LEAST_NUMBERED else (), 1):
        draw_step(canvas, floor_view, mansion.spots[at], step, last=False)


def draw_step(canvas: Canvas, floor_view: FloorView, spot: Spot, step: int, *, last: bool) -> None:
    if spot.floor == floor_view.index:
        growth = max(floor_view.growth, min(canvas.smallest_text / NUMBER.size, floor_view.grain / 36))
        disc = Box.around(floor_view.point(spot.x, spot.y), (42 if last else 34) * growth)
        if floor_view.tile < LEAST_NUMBERED and not any(
            room.holds(spot.x, spot.y) for room in floor_view.floor.rooms
        ):
            disc = disc.moved(0, -(disc.height + floor_view.tile) / 2 - 2)
        canvas.rounded(disc.inset(-2), theme.WHITE if last else theme.MINT, 23 * growth)
        canvas.rounded(disc.inset(0.5), theme.MINT if last else theme.TEAL, 21 * growth)
        style = NUMBER.sized(28).coloured(theme.INK) if last else NUMBER
        with canvas.read_as(Role.SILENT):
            canvas.text(str(step), disc.inset(4, 2), style.sized(style.size * growth))


def _draw_dots(canvas: Canvas, floor_view: FloorView, start: Point, end: Point) -> None:
    dots, size = max(1, round(dist(start, end) / DOT_GAP)), max(5, 7 * floor_view.shrink * floor_view.growth)
    for dot in range(floor_view.tile >= LEAST_NUMBERED, dots):
        canvas.rounded(
            Box.around(floor_view.point(*between(start, end, dot / dots)), size), theme.WHITE, size
        )


def end_box(floor_view: FloorView, mansion: Mansion, end: SpaceId) -> Box:
    return Box.around(floor_view.point(mansion.spots[end].x, mansion.spots[end].y), floor_view.grain * 0.94)


def draw_end(canvas: Canvas, floor_view: FloorView, mansion: Mansion, end: SpaceId, *, chosen: bool) -> None:
    box, shrink = end_box(floor_view, mansion, end), floor_view.shrink
    if mansion.board.spaces[end].ground is Ground.SPELL:
        # Rings in place of a glow, which would hide the eye.
        for ring in (4 * shrink, 8 * shrink, 12 * shrink):
            canvas.rounded(box.inset(-ring), theme.MINT, 8 + ring, outline=ring + 2, opacity=0.28)
    else:
        canvas.glow(box, theme.MINT, 26 * shrink, 1 if chosen else 0.75)
        canvas.rounded(box, theme.TEAL, 8 * shrink)
        canvas.picture("ornaments/spark.png", box.inset(box.width * 0.16), not chosen)
    canvas.rounded(box, theme.WHITE if chosen else theme.MINT, 8 * shrink, outline=4 * shrink)
    if end in mansion.areas:
        canvas.rounded(floor_view.area(mansion.areas[end]), theme.MINT, 12, outline=5 if chosen else 2)


def outline_end(
    canvas: Canvas, floor_view: FloorView, mansion: Mansion, end: SpaceId, *, for_candles: bool
) -> None:
    """For one that a token stands in front of."""
    box, shrink = end_box(floor_view, mansion, end), floor_view.shrink
    canvas.rounded(box.inset(-2), theme.NIGHT, 10 * shrink, outline=4 * shrink + 4)
    canvas.rounded(box, CANDLELIGHT if for_candles else theme.MINT, 8 * shrink, outline=4 * shrink)


def _way_off_box(floor_view: FloorView, spot: Spot) -> Box:
    return Box.around(floor_view.point(spot.x, spot.y), max(LEAST_NUMBERED, floor_view.grain))


def light_way_off(canvas: Canvas, floor_view: FloorView, spot: Spot) -> None:
    """Under the route, whose numbers it would wash out."""
    canvas.glow(box := _way_off_box(floor_view, spot), theme.MINT, box.width * 0.6)


def draw_way_off(canvas: Canvas, floor_view: FloorView, spot: Spot, *, up: bool) -> Box:
    """An arrow on the stairs or trapdoor by which a route leaves the floor. Gives its place."""
    box = _way_off_box(floor_view, spot)
    canvas.rounded(box.inset(-3), theme.WHITE, box.width / 5)
    canvas.rounded(box, theme.MINT, box.width / 6)
    tail, barb, tip = (0.8, 0.48, 0.2) if up else (0.2, 0.52, 0.8)
    for line in (((0.5, tail), (0.5, tip)), ((0.24, barb), (0.5, tip), (0.76, barb))):
        canvas.stroke(box, theme.INK, box.width / 8, *line)
    return box


def draw_candle_end(
    canvas: Canvas, floor_view: FloorView, mansion: Mansion, end: SpaceId, candles: int, *, chosen: bool
) -> None:
    """An end that costs candles shows that many. On a Mystery Spell they leave the eye in sight."""
    box, shrink = end_box(floor_view, mansion, end), floor_view.shrink
    box = Box.around(box.centre, box.width * max(1, 0.42 * candles), box.height)
    spell = mansion.board.spaces[end].ground is Ground.SPELL
    if not spell:
        canvas.rounded(box, theme.INK, 8 * shrink)
    canvas.rounded(box, theme.WHITE if chosen else CANDLELIGHT, 8 * shrink, outline=3 * shrink)
    row = box.moved(box.width * 0.36, -box.height * 0.2).inset(4 * shrink) if spell else box.inset(4 * shrink)
    for place in row.columns(candles):
        canvas.picture(LIT, place)
    if end in mansion.areas:
        canvas.rounded(floor_view.area(mansion.areas[end]), CANDLELIGHT, 12, outline=5 if chosen else 2)


def draw_crowd(canvas: Canvas, floor_view: FloorView, mansion: Mansion, ends: Sequence[SpaceId]) -> None:
    """Hundreds of glows would run into one blaze, so the floor is dimmed instead. Spells are round."""

    def draw(sketch: Canvas, box: Box, *, spell: bool) -> None:
        corner = box.width / (2 if spell else 6)
        sketch.rounded(box, SPELL_END if spell else theme.TEAL, corner)
        sketch.rounded(box, theme.MINT, corner, outline=4 * floor_view.shrink)

    side = floor_view.grain * 0.94
    looks = [canvas.flattened(("end", one), side, side, partial(draw, spell=one)) for one in (False, True)]
    canvas.veil(floor_view.window, 0.45)
    for end in ends:
        spot = mansion.spots[end]
        canvas.place(
            looks[mansion.board.spaces[end].ground is Ground.SPELL], floor_view.point(spot.x, spot.y)
        )
