"""The names on a floor. Where there is no room for them all, pointing at a room gives its name."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from math import ceil
from typing import NamedTuple

from game.engine.board import SpaceId
from game.i18n.grammar import name_of
from game.mansion.model import Area, Mansion, MapLabel
from game.ui.board.floor_view import FloorView
from game.ui.board.pointing import about
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import span
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import height_of
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.table_plan import table_plan

PLAQUE = theme.NAME.sized(24)
GLOW = 18
EDGE = 8
"""They keep so far from the edge of the view, which has a frame."""
PADDING = (12, 5)
NARROWEST, WIDEST = 230, 420
"""Bounds on the width at which a name goes on to another line, at the usual size of text."""
LONGEST_WORD = 900
"""One that is wider than this is broken."""
NARROWING = 12
LEAST_ROOM = 2.2
"""A room that is lower than so many plaques, or tiles, has its plaque hung outside."""
FOOT = 60, 104
"""What buttons may hide of the bottom of the house, at 100% and at 200%. At 100% that is only its wall."""


class HungPlaque(NamedTuple):
    """A name at a place on the page."""

    text: str
    box: Box
    lit: bool = False

    @classmethod
    def around(
        cls, canvas: Canvas, centre: Point, text: str, widest: float, *, lit: bool = False
    ) -> "HungPlaque":
        return cls(text, Box.around(centre, *_size(canvas, text, widest)), lit)

    def draw(self, canvas: Canvas) -> None:
        if self.lit:
            canvas.glow(self.box, theme.MINT, GLOW, 0.7)
        canvas.panel(self.box, theme.TEAL if self.lit else theme.NIGHT, lit=self.lit)
        canvas.text(self.text, self.box.inset(PADDING[0] - 4, PADDING[1] - 2), PLAQUE)


class Nameplate(NamedTuple):
    """Its `centre` is in tiles, and its size in units of the page, so that it keeps that at any zoom."""

    text: str
    centre: Point
    width: float
    height: float
    room: SpaceId | None = None
    lit: bool = False

    def box(self, floor_view: FloorView) -> Box:
        return Box.around(floor_view.point(*self.centre), self.width, self.height)


@cached_layout
def hang_plaques(
    canvas: Canvas, mansion: Mansion, floor: int, tile: float, lit: Sequence[SpaceId], here: SpaceId | None
) -> list[Nameplate]:
    """As many as there is room for on tiles of this size. Lit ones come first, and then the one `here`.

    No plaque hides another, and only a lit one may hide a space.
    """
    floor_view = FloorView.within(Box(0, 0, 0, 0), mansion, floor, tile)
    spaces = {(int(x), int(y)) for x, y in floor_view.floor.spaces}
    if canvas.large_text and (start := mansion.spots[mansion.board.start]).floor == floor:
        # The guests at Start would hide a large name there.
        spaces |= {(int(start.x) + across, int(start.y) - up) for across in (-1, 0, 1) for up in (0, 1, 2)}
    hung: list[Nameplate] = []

    def rank(label: MapLabel) -> tuple[bool, ...]:
        return label.space not in lit, label.space is None, label.space != here

    for label in sorted(floor_view.floor.labels, key=rank):
        text, taken = name_of(label.text), [other.box(floor_view) for other in hung]
        free = [
            box for box in _places(canvas, floor_view, mansion, label) if not any(map(box.overlap, taken))
        ]
        clear = [box for box in free if spaces.isdisjoint(_tiles_under(floor_view, box))]
        if box := next(iter(clear + free * (label.space in lit)), None):
            x, y = box.moved(-floor_view.box.x, -floor_view.box.y).centre
            hung.append(Nameplate(text, (x / tile, y / tile), *box[2:], label.space, label.space in lit))
    return hung


@cached_layout
def mark_named_rooms(
    canvas: Canvas,
    floor_view: FloorView,
    mansion: Mansion,
    plaques: Sequence[Nameplate],
    lit: Sequence[SpaceId],
) -> None:
    """A room whose plaque is missing or overhangs it tells its name when pointed at. If lit, it is ringed."""
    widths = {plaque.room: plaque.width for plaque in plaques}
    for label in floor_view.floor.labels:
        if label.space is not None:
            room = floor_view.area(mansion.areas[label.space])
            fits = widths.get(label.space, room.width + 1) <= room.width
            if label.space in lit and not fits:
                canvas.rounded(room.inset(-2), theme.MINT, 6, outline=3)
            if not fits and (seen := room.overlap(floor_view.window)):
                about(canvas, f"name-{label.space}", seen, name_of(label.text))


@cached_layout
def draw_plaques(
    canvas: Canvas, floor_view: FloorView, mansion: Mansion, plaques: Sequence[Nameplate]
) -> None:
    with canvas.read_as(Role.SILENT):
        for plaque, box, opacity in _in_view(floor_view, mansion, plaques, table_plan(canvas).house):
            with canvas.shifted(opacity=opacity):
                HungPlaque(plaque.text, box, plaque.lit).draw(canvas)


def draw_passing_plaques(
    canvas: Canvas, floor_view: FloorView, mansion: Mansion, plaques: Sequence[Nameplate]
) -> None:
    """Quicker while the camera moves: each is one picture."""
    for plaque, box, opacity in _in_view(floor_view, mansion, plaques, table_plan(canvas).house):
        margin = GLOW * plaque.lit
        size = plaque.width + 2 * margin, plaque.height + 2 * margin
        picture = canvas.flattened((plaque.text, plaque.lit), *size, partial(_sketch, plaque, margin))
        canvas.place(picture, box.centre, opacity)


def _sketch(plaque: Nameplate, margin: float, canvas: Canvas, box: Box) -> None:
    HungPlaque(plaque.text, box.inset(margin), plaque.lit).draw(canvas)


def _in_view(
    floor_view: FloorView, mansion: Mansion, plaques: Sequence[Nameplate], view: Box
) -> Iterator[tuple[Nameplate, Box, float]]:
    """Each with its place and its opacity. One fades as it goes over the edge, so no stump is left."""
    left, top, across, down = clear = view.inset(EDGE)
    near = floor_view.seen(1)
    for plaque in plaques:
        if plaque.room is not None and not _meet(near, mansion.areas[plaque.room]):
            continue
        x, y, width, height = box = plaque.box(floor_view)
        if left <= x < left + across - width and top <= y < top + down - height:
            yield plaque, box, 1
            continue
        if plaque.room is not None:
            box = _kept_in_view(box, floor_view.area(mansion.areas[plaque.room]), clear)
        seen = box.overlap(view)
        if seen and (opacity := span(seen.width * seen.height / (box.width * box.height), 0.8, 0.99)):
            yield plaque, box, opacity


def _meet(one: Area, other: Area) -> bool:
    return -other.width < other.x - one.x < one.width and -other.height < other.y - one.y < one.height


def _kept_in_view(box: Box, room: Box, window: Box) -> Box:
    """As its room slides out of view it stays behind, for as long as it is still in the room."""
    across, down = (new - old for new, old in zip(_inside(box, window), box[:2], strict=False))
    across = min(max(across, min(0, room.x - box.x)), max(0, room.right - box.right))
    return box.moved(across, min(max(down, min(0, room.y - box.y)), max(0, room.bottom - box.bottom)))


def _places(canvas: Canvas, floor_view: FloorView, mansion: Mansion, label: MapLabel) -> list[Box]:
    """Where it might hang, the best first. In its room, it keeps off the place where guests stand."""
    centre, text = floor_view.point(label.x, label.y), name_of(label.text)
    house, floor = table_plan(canvas).house, floor_view.box
    bounds = Box.around(floor.centre, max(house.width, floor.width), max(house.height, floor.height))
    bounds = bounds.inset(EDGE).trimmed(bottom=canvas.grown(*FOOT) * canvas.large_text)
    if label.space is None:
        return [_inside(Box.around(centre, *_size(canvas, text, WIDEST * canvas.text_scale)), bounds)]
    area, spot = mansion.areas[label.space], mansion.spots[label.space]
    room = floor_view.area(area)
    widest = min(WIDEST * canvas.text_scale, max(NARROWEST, room.width + floor_view.tile / 2))
    box = Box.around(centre, *_size(canvas, text, widest))
    if room.height < LEAST_ROOM * max(box.height, floor_view.tile):
        # It would hide the room, so it hangs on the side with no door.
        doors = (mansion.spots[at].y for at in mansion.board.spaces[label.space].neighbours)
        return [
            _inside(
                box._replace(y=room.y - box.height if max(doors) > area.centre[1] else room.bottom), bounds
            )
        ]
    middle = _inside(box, room)._replace(x=room.centre[0] - box.width / 2)
    places = [
        _inside(box, room) if box.width <= room.width else middle,
        middle._replace(y=room.bottom - box.height),
        middle._replace(y=room.y - box.height / 2),
    ]
    standing = Box.around(floor_view.point(spot.x, spot.y), 0.8 * floor_view.tile)
    return sorted((_inside(one, bounds) for one in places), key=lambda one: bool(one.overlap(standing)))


def _size(canvas: Canvas, text: str, widest: float) -> tuple[float, float]:
    """For the whole name at full size, on as few lines as that width allows, and no wider than they need."""
    line = canvas.width_of(text, PLAQUE)
    word = min(LONGEST_WORD, max(canvas.width_of(word, PLAQUE) for word in text.split() or [""]))
    width = max(word, min(line, widest - 2 * PADDING[0]))
    height = height_of(canvas, text, PLAQUE, width + 2)
    while width - NARROWING > word and height_of(canvas, text, PLAQUE, width - NARROWING) <= height:
        width -= NARROWING
    return width + 2 * PADDING[0], height + 2 * PADDING[1]


def _inside(box: Box, bounds: Box) -> Box:
    x = min(max(box.x, bounds.x), bounds.right - box.width)
    return box._replace(x=x, y=min(max(box.y, bounds.y), bounds.bottom - box.height))


def _tiles_under(floor_view: FloorView, box: Box) -> Iterator[tuple[int, int]]:
    """Those whose middles it covers."""

    def covered(start: float, end: float) -> range:
        return range(ceil(start / floor_view.tile - 0.5), ceil(end / floor_view.tile - 0.5))

    box = box.moved(-floor_view.box.x, -floor_view.box.y)
    return product(covered(box.x, box.right), covered(box.y, box.bottom))
