"""One floor laid out on the page: where everything on it is, and how much of it is in view."""

from dataclasses import dataclass
from math import log

from game.mansion.model import Area, Floor, Mansion
from game.ui.board.viewfinder import BoardShot, Viewfinder, fitting_tile
from game.ui.system.geometry import Box, Point

ROOMY_TILE = 48
"""The least on which marks have their full size."""
RUNG = 1.05
"""While the camera zooms, marks and tokens grow by steps of this, so that few pictures need be made."""


@dataclass(frozen=True)
class FloorView:
    """The floor covers `box`, of which the part in `window` is seen.

    `tile` is a tile's side in design units, and `grain` is the side to which things on it are drawn.
    """

    index: int
    floor: Floor
    box: Box
    tile: float
    window: Box
    grain: float

    @classmethod
    def within(cls, room: Box, mansion: Mansion, index: int, tile: float | None = None) -> "FloorView":
        floor = mansion.floors[index]
        tile = tile or fitting_tile(floor, room)
        box = Box.around(room.centre, floor.width * tile, floor.height * tile)
        return cls(index, floor, box, tile, box, tile)

    @classmethod
    def through(cls, finder: Viewfinder, shot: BoardShot) -> "FloorView":
        """Its corner is on a pixel, so that all on it moves as one."""
        box, scale, tile = finder.floor_box(shot), finder.scale, shot.tile
        box = box._replace(x=round(box.x * scale) / scale, y=round(box.y * scale) / scale)
        zooming = abs(finder.pixels(shot) - tile * scale) > 1e-6
        grain = RUNG ** round(log(tile, RUNG)) if zooming else tile
        return cls(
            shot.floor, finder.mansion.floors[shot.floor], box, tile, box.overlap(finder.box) or box, grain
        )

    @property
    def zooming(self) -> bool:
        return self.grain != self.tile

    @property
    def shrink(self) -> float:
        """What a mark's size is multiplied by, so that it does not hide the next space."""
        return min(1, self.grain / ROOMY_TILE)

    @property
    def growth(self) -> float:
        """What a mark's size is multiplied by, so that it keeps up with the spaces when they are close."""
        return max(1, self.grain / (1.2 * ROOMY_TILE))

    def point(self, x: float, y: float) -> Point:
        return self.box.x + x * self.tile, self.box.y + y * self.tile

    def area(self, area: Area) -> Box:
        return Box(*self.point(area.x, area.y), area.width * self.tile, area.height * self.tile)

    def seen(self, margin: float = 0) -> Area:
        """The tiles in view, and so many more all round."""
        (x, y, width, height), tile = self.window, self.tile
        return Area((x - self.box.x) / tile, (y - self.box.y) / tile, width / tile, height / tile).grown(
            margin
        )
