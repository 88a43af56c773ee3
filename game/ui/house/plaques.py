"""The names on a floor. Where there is no room for them all, pointing at a room gives its name."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from game.engine.board import SpaceId
from game.mansion.plan import Label, Mansion
from game.ui.draw import theme
from game.ui.draw.box import Box, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered
from game.ui.house.scale import HOUSE
from game.ui.house.stage import Stage
from game.ui.pointing import about

PLAQUE = theme.NAME.sized(24)
ONE_LINE, TWO_LINES = 36, 64
NARROWEST, WIDEST = 230, 420
"""Bounds on the width at which a name goes on to a second line."""


class Plaque(NamedTuple):
    text: str
    box: Box
    lit: bool = False

    @classmethod
    def around(
        cls, canvas: Canvas, centre: Point, text: str, widest: float, *, lit: bool = False
    ) -> "Plaque":
        width = canvas.width_of(text, _style(canvas)) + 26
        lines = TWO_LINES if width > 1.15 * widest and " " in text else ONE_LINE
        return cls(text, Box.around(centre, min(width, widest), lines), lit)

    def draw(self, canvas: Canvas) -> None:
        if self.lit:
            canvas.glow(self.box, theme.MINT, 18, 0.7)
        canvas.panel(self.box, theme.TEAL if self.lit else theme.NIGHT, lit=self.lit)
        canvas.text(self.text, self.box.inset(6, 4), _style(canvas))


@remembered
def draw_plaques(canvas: Canvas, plaques: Sequence[Plaque]) -> None:
    for plaque in plaques:
        plaque.draw(canvas)


@remembered
def hang_plaques(canvas: Canvas, stage: Stage, mansion: Mansion, lit: Collection[SpaceId]) -> list[Plaque]:
    """Lit ones come first. No plaque hides another, and only a lit one may hide a space."""
    hung: list[Plaque] = []
    spaces = {(int(x), int(y)) for x, y in stage.floor.spaces}
    for label in sorted(stage.floor.labels, key=lambda label: (label.space not in lit, label.space is None)):
        room = None if label.space is None else stage.area(mansion.areas[label.space])
        plaque = _plaque_for(canvas, stage, mansion, label, lit=label.space in lit)
        clear = plaque.lit or spaces.isdisjoint(_tiles_under(stage, plaque.box))
        if shown := clear and not any(_overlap(plaque.box, other.box) for other in hung):
            hung.append(plaque)
        if room and plaque.lit and not (shown and room.width >= plaque.box.width):
            canvas.rounded(room.inset(-2), theme.MINT, 6, outline=3)
        if room and not (shown and plaque.box.width < NARROWEST):
            about(canvas, f"name-{label.space}", room, label.text)
    return hung


def _plaque_for(canvas: Canvas, stage: Stage, mansion: Mansion, label: Label, *, lit: bool) -> Plaque:
    centre = stage.point(label.x, label.y)
    if label.space is None:
        plaque = Plaque.around(canvas, centre, label.text, WIDEST)
        box = plaque.box
    else:
        room = stage.area(mansion.areas[label.space])
        widest = min(WIDEST, max(NARROWEST, room.width + stage.tile / 2))
        plaque = Plaque.around(canvas, centre, label.text, widest, lit=lit)
        box = _inside(plaque.box, room._replace(x=plaque.box.x, width=plaque.box.width))
        if room.height < 2.5 * box.height:  # It would hide the room, so it hangs on the side with no door.
            doors = (mansion.spots[at].y for at in mansion.board.spaces[label.space].neighbours)
            above = max(doors) > mansion.areas[label.space].centre[1]
            box = box._replace(y=room.y - box.height if above else room.bottom)
    return plaque._replace(box=_inside(box, HOUSE))


def _inside(box: Box, bounds: Box) -> Box:
    x = min(max(box.x, bounds.x), bounds.right - box.width)
    return box._replace(x=x, y=min(max(box.y, bounds.y), bounds.bottom - box.height))


def _tiles_under(stage: Stage, box: Box) -> Iterator[tuple[int, int]]:
    """Those whose middles it covers."""

    def covered(start: float, end: float) -> range:
        return range(ceil(start / stage.tile - 0.5), ceil(end / stage.tile - 0.5))

    box = box.moved(-stage.box.x, -stage.box.y)
    return product(covered(box.x, box.right), covered(box.y, box.bottom))


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def _style(canvas: Canvas) -> theme.Style:
    """Plaques keep their size whatever the text scale, or they would hide the runners."""
    return PLAQUE.sized(PLAQUE.size / canvas.text_scale)
