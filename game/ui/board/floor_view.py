"""One floor laid out on the page, and what is drawn on it."""

from dataclasses import dataclass

from game.mansion.model import Area, Floor, Mansion
from game.ui.board.pictures import HOUSE, HousePictures, fitting_tile
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.system.geometry import Box, Point
from game.ui.widgets.effects import flames, fog

ROOMY_TILE = 48
"""The least on which marks have their full size."""


@dataclass(frozen=True)
class FloorView:
    """`tile` is a tile's side in design units."""

    index: int
    floor: Floor
    box: Box
    tile: float

    @classmethod
    def within(cls, room: Box, mansion: Mansion, index: int, tile: float | None = None) -> "FloorView":
        floor = mansion.floors[index]
        tile = tile or fitting_tile(floor, room)
        return cls(index, floor, Box.around(room.centre, floor.width * tile, floor.height * tile), tile)

    @property
    def shrink(self) -> float:
        """What a mark's size is multiplied by, so that it does not hide the next space."""
        return min(1, self.tile / ROOMY_TILE)

    def point(self, x: float, y: float) -> Point:
        return self.box.x + x * self.tile, self.box.y + y * self.tile

    def area(self, area: Area) -> Box:
        return Box(*self.point(area.x, area.y), area.width * self.tile, area.height * self.tile)


def draw_floor(canvas: Canvas, house: HousePictures, index: int) -> FloorView:
    """A floor at full size, with its candles burning."""
    floor_view, wicks = _lay_floor(canvas, house, index)
    flames(canvas, wicks, floor_view.tile)
    fog(canvas, floor_view.box.strip(-130, 130), 0.4)
    _frame(canvas, floor_view.box)
    return floor_view


@cached_layout
def _lay_floor(canvas: Canvas, house: HousePictures, index: int) -> tuple[FloorView, list[Point]]:
    floor_view = FloorView.within(HOUSE, house.mansion, index, house.prepare(canvas, index) / canvas.scale)
    canvas.place(house.board(canvas, index), floor_view.box.centre)
    return floor_view, [floor_view.point(flame.x, flame.y) for flame in floor_view.floor.flames]


@cached_layout
def _frame(canvas: Canvas, floor: Box) -> None:
    canvas.frame(floor.inset(-4), 7)
