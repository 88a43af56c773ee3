"""The names on a floor. Where there is no room for them all, pointing at a room gives its name."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from game.engine.board import SpaceId
from game.i18n.grammar import name_of
from game.mansion.model import Mansion, MapLabel
from game.ui.board.floor_view import FloorView
from game.ui.board.pictures import HOUSE
from game.ui.board.pointing import about
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.system.geometry import Box, Point
from game.ui.text import theme

PLAQUE = theme.NAME.sized(24)
ONE_LINE, TWO_LINES = 36, 64
NARROWEST, WIDEST = 230, 420
"""Bounds on the width at which a name goes on to a second line."""


class HungPlaque(NamedTuple):
    text: str
    box: Box
    lit: bool = False

    @classmethod
    def around(
        cls, canvas: Canvas, centre: Point, text: str, widest: float, *, lit: bool = False
    ) -> "HungPlaque":
        width = canvas.width_of(text, _style(canvas)) + 26
        lines = TWO_LINES if width > 1.15 * widest and " " in text else ONE_LINE
        return cls(text, Box.around(centre, min(width, widest), lines), lit)

    def draw(self, canvas: Canvas) -> None:
        if self.lit:
            canvas.glow(self.box, theme.MINT, 18, 0.7)
        canvas.panel(self.box, theme.TEAL if self.lit else theme.NIGHT, lit=self.lit)
        canvas.text(self.text, self.box.inset(6, 4), _style(canvas))


@cached_layout
def draw_plaques(canvas: Canvas, plaques: Sequence[HungPlaque]) -> None:
    for plaque in plaques:
        plaque.draw(canvas)


@cached_layout
def hang_plaques(
    canvas: Canvas, floor_view: FloorView, mansion: Mansion, lit: Collection[SpaceId]
) -> list[HungPlaque]:
    """Lit ones come first. No plaque hides another, and only a lit one may hide a space."""
    hung: list[HungPlaque] = []
    spaces = {(int(x), int(y)) for x, y in floor_view.floor.spaces}
    for label in sorted(
        floor_view.floor.labels, key=lambda label: (label.space not in lit, label.space is None)
    ):
        room = None if label.space is None else floor_view.area(mansion.areas[label.space])
        plaque = _plaque_for(canvas, floor_view, mansion, label, lit=label.space in lit)
        clear = plaque.lit or spaces.isdisjoint(_tiles_under(floor_view, plaque.box))
        if shown := clear and not any(_overlap(plaque.box, other.box) for other in hung):
            hung.append(plaque)
        if room and plaque.lit and not (shown and room.width >= plaque.box.width):
            canvas.rounded(room.inset(-2), theme.MINT, 6, outline=3)
        if room and not (shown and plaque.box.width < NARROWEST):
            about(canvas, f"name-{label.space}", room, plaque.text)
    return hung


def _plaque_for(
    canvas: Canvas, floor_view: FloorView, mansion: Mansion, label: MapLabel, *, lit: bool
) -> HungPlaque:
    centre, text = floor_view.point(label.x, label.y), name_of(label.text)
    if label.space is None:
        plaque = HungPlaque.around(canvas, centre, text, WIDEST)
        box = plaque.box
    else:
        room = floor_view.area(mansion.areas[label.space])
        widest = min(WIDEST, max(NARROWEST, room.width + floor_view.tile / 2))
        plaque = HungPlaque.around(canvas, centre, text, widest, lit=lit)
        box = _inside(plaque.box, room._replace(x=plaque.box.x, width=plaque.box.width))
        if room.height < 2.5 * box.height:  # It would hide the room, so it hangs on the side with no door.
            doors = (mansion.spots[at].y for at in mansion.board.spaces[label.space].neighbours)
            above = max(doors) > mansion.areas[label.space].centre[1]
            box = box._replace(y=room.y - box.height if above else room.bottom)
    return plaque._replace(box=_inside(box, HOUSE))


def _inside(box: Box, bounds: Box) -> Box:
    x = min(max(box.x, bounds.x), bounds.right - box.width)
    return box._replace(x=x, y=min(max(box.y, bounds.y), bounds.bottom - box.height))


def _tiles_under(floor_view: FloorView, box: Box) -> Iterator[tuple[int, int]]:
    """Those whose middles it covers."""

    def covered(start: float, end: float) -> range:
        return range(ceil(start / floor_view.tile - 0.5), ceil(end / floor_view.tile - 0.5))

    box = box.moved(-floor_view.box.x, -floor_view.box.y)
    return product(covered(box.x, box.right), covered(box.y, box.bottom))


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def _style(canvas: Canvas) -> theme.Style:
    """Plaques keep their size whatever the text scale, or they would hide the runners."""
    return PLAQUE.sized(PLAQUE.size / canvas.text_scale)
