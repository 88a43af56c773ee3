"""One floor laid out on the page, and what is drawn on it."""

from dataclasses import dataclass

from game.mansion.plan import Area, Floor, Mansion
from game.ui.draw.box import Box, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered
from game.ui.house.pictures import HousePictures
from game.ui.house.scale import HOUSE, fitting_tile
from game.ui.widgets.weather import flames, fog

ROOMY_TILE = 48
"""The least on which marks have their full size."""


@dataclass(frozen=True)
class Stage:
    """`tile` is a tile's side in design units."""

    index: int
    floor: Floor
    box: Box
    tile: float

    @classmethod
    def within(cls, room: Box, mansion: Mansion, index: int, tile: float | None = None) -> "Stage":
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


def draw_floor(canvas: Canvas, house: HousePictures, index: int) -> Stage:
    """A floor at full size, with its candles burning."""
    stage, wicks = _lay_floor(canvas, house, index)
    flames(canvas, wicks, stage.tile)
    fog(canvas, stage.box.strip(-130, 130), 0.4)
    _frame(canvas, stage.box)
    return stage


@remembered
def _lay_floor(canvas: Canvas, house: HousePictures, index: int) -> tuple[Stage, list[Point]]:
    stage = Stage.within(HOUSE, house.mansion, index, house.prepare(canvas, index) / canvas.scale)
    canvas.place(house.board(canvas, index), stage.box.centre)
    return stage, [stage.point(flame.x, flame.y) for flame in stage.floor.flames]


@remembered
def _frame(canvas: Canvas, floor: Box) -> None:
    canvas.frame(floor.inset(-4), 7)
