"""What the camera can see of a mansion, and how it frames things. It is all arithmetic, and draws nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.mansion.model import Area, Floor, Mansion, Spot
from game.ui.system.geometry import Box, Point

USUAL_TILE, LARGEST_TILE = 54, 84
LEAST_TILE = 36
"""A floor whose tiles would be smaller than this is shown whole only when that is asked for."""
CLOSE_TILE, CLOSER = 84, 1.4
"""A walk is followed on tiles of this size or, if that is larger, so many times the whole floor's."""
CLOSEST = 2
"""How many times closer than that the camera can come."""
WALL_FACE = 0.75
"""How far, in tiles, a room's north wall and what hangs on it reach above its floor."""
HEADROOM, ELBOW_ROOM = 2.4, 1.5
"""The tiles that are kept in view above a spot, where its token stands up, and on its other sides."""


class BoardShot(NamedTuple):
    """The point of a floor, in tiles, that is in the middle of the view, and a tile's side on the page."""

    floor: int
    x: float
    y: float
    tile: float

    def towards(self, other: "BoardShot", share: float) -> "BoardShot":
        """The view's edges move evenly, so that what both shots show is never out of sight between them."""
        if share >= 1 or self == other:
            return other
        x, y = self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share
        if self.tile == other.tile:
            return BoardShot(other.floor, x, y, other.tile)
        return BoardShot(other.floor, x, y, 1 / ((1 - share) / self.tile + share / other.tile))


def fitting_tile(floor: Floor, box: Box) -> float:
    return min(box.width / floor.width, box.height / floor.height)


def tile_sizes(mansion: Mansion, box: Box) -> list[float]:
    """All floors share one scale, unless a vast floor would make the others needlessly small."""
    fits = [fitting_tile(floor, box) for floor in mansion.floors]
    shared = min(LARGEST_TILE, *fits)
    return [max(shared, min(fit, USUAL_TILE)) for fit in fits]


def with_wall(area: Area) -> Area:
    return Area(area.x, area.y - WALL_FACE, area.width, area.height + WALL_FACE)


@dataclass(frozen=True)
class Viewfinder:
    """A mansion seen through `box`, at `scale` pixels to a unit of the page.

    Every shot that it gives keeps to its floor, and has tiles of a whole number of pixels.
    """

    mansion: Mansion = field(compare=False)
    box: Box
    scale: float

    @cached_property
    def whole_tiles(self) -> list[int]:
        """In pixels, for each floor when all of it is in view."""
        return [max(1, int(tile * self.scale)) for tile in tile_sizes(self.mansion, self.box)]

    def pixels(self, shot: BoardShot) -> int:
        return round(shot.tile * self.scale)

    def floor_box(self, shot: BoardShot) -> Box:
        """Where the whole floor lies on the page, in view or not."""
        (x, y), floor, tile = self.box.centre, self.mansion.floors[shot.floor], shot.tile
        return Box(x - shot.x * tile, y - shot.y * tile, floor.width * tile, floor.height * tile)

    def seen(self, shot: BoardShot) -> Area:
        width, height = self.box.width / shot.tile, self.box.height / shot.tile
        return Area(shot.x - width / 2, shot.y - height / 2, width, height)

    def shows(self, shot: BoardShot, spot: Spot) -> bool:
        return spot.floor == shot.floor and self.seen(shot).holds(spot.x, spot.y)

    def held(self, shot: BoardShot) -> BoardShot:
        """The nearest shot that the camera can take."""
        floor, least = self.mansion.floors[shot.floor], self.whole_tiles[shot.floor]
        most = round(CLOSEST * self.close_tile(shot.floor) * self.scale)
        tile = min(max(self.pixels(shot), least), most) / self.scale
        x = _centred(shot.x, self.box.width / tile, floor.width)
        return BoardShot(shot.floor, x, _centred(shot.y, self.box.height / tile, floor.height), tile)

    def whole(self, floor: int) -> BoardShot:
        return self.held(BoardShot(floor, 0, 0, 0))

    def overview(self, floor: int, spots: Sequence[Spot]) -> BoardShot:
        """The whole floor or, if it is vast, the part that has all of these spots that are on it."""
        whole, here = self.whole(floor), [spot for spot in spots if spot.floor == floor]
        if whole.tile >= LEAST_TILE or not here:
            return whole
        return self._fitted(floor, room_for(here), USUAL_TILE)

    def close(self, spot: Spot) -> BoardShot:
        """On a token that stands there."""
        return self.held(BoardShot(spot.floor, spot.x, spot.y - 0.5, self.close_tile(spot.floor)))

    def inside(self, floor: int, room: Area) -> BoardShot:
        return self._fitted(floor, with_wall(room).grown(0.3), CLOSEST * self.close_tile(floor))

    def zoomed(self, shot: BoardShot, times: float, anchor: Point) -> BoardShot:
        """What lies at `anchor`, on the page, stays there as far as the floor's edges allow."""
        tile = self.held(shot._replace(tile=shot.tile * times)).tile
        (x, y), change = self.box.centre, 1 / shot.tile - 1 / tile
        across, down = (anchor[0] - x) * change, (anchor[1] - y) * change
        return self.held(BoardShot(shot.floor, shot.x + across, shot.y + down, tile))

    def panned(self, shot: BoardShot, across: float, down: float) -> BoardShot:
        """By units of the page."""
        return self.held(shot._replace(x=shot.x + across / shot.tile, y=shot.y + down / shot.tile))

    def showing(self, shot: BoardShot, spots: Sequence[Spot]) -> BoardShot:
        """Panned as little as will show the last of these spots, and as much of the rest as fits."""
        here = [spot for spot in spots if spot.floor == shot.floor]
        for area in (room_for(here), room_for(here[-1:])) if here else ():
            seen = self.seen(shot)
            across = _overhang(area.x, area.width, seen.x, seen.width)
            down = _overhang(area.y, area.height, seen.y, seen.height)
            shot = self.held(shot._replace(x=shot.x + across, y=shot.y + down))
        return shot

    def close_tile(self, floor: int) -> float:
        return round(max(CLOSE_TILE * self.scale, CLOSER * self.whole_tiles[floor])) / self.scale

    def _fitted(self, floor: int, area: Area, largest: float) -> BoardShot:
        tile = min(largest, self.box.width / area.width, self.box.height / area.height)
        return self.held(BoardShot(floor, *area.centre, int(tile * self.scale) / self.scale))


def _centred(middle: float, seen: float, length: float) -> float:
    return length / 2 if seen >= length else min(max(middle, seen / 2), length - seen / 2)


def room_for(spots: Sequence[Spot]) -> Area:
    """The tiles that hold tokens on all these spots, with a margin."""
    left, right = min(spot.x for spot in spots) - ELBOW_ROOM, max(spot.x for spot in spots) + ELBOW_ROOM
    top, bottom = min(spot.y for spot in spots) - HEADROOM, max(spot.y for spot in spots) + ELBOW_ROOM
    return Area(left, top, right - left, bottom - top)


def _overhang(start: float, length: float, seen_from: float, seen: float) -> float:
    """The least that a view must move to hold a stretch or, if that is the longer, to lie within it."""
    before, beyond = start - seen_from, start + length - seen_from - seen
    least: float = min(before, beyond, key=abs)
    # Rounded, so that a view which has been moved once stays exactly where it is.
    return round(least, 6) if before * beyond > 0 else 0
