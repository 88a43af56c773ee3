"""A loaded mansion: the board, and where everything on it is. All lengths are in tiles."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import TypeAlias

from game.engine.board import Board, SpaceId

Point: TypeAlias = tuple[float, float]
Colour: TypeAlias = tuple[int, int, int]
Tint: TypeAlias = tuple[int, int, int, int]

WHITE: Tint = (255, 255, 255, 255)


class Blend(Enum):
    """How a layer mixes with what lies under it, by Tiled's names."""

    NORMAL = "normal"
    ADD = "add"
    MULTIPLY = "multiply"
    SCREEN = "screen"
    OVERLAY = "overlay"
    DARKEN = "darken"
    LIGHTEN = "lighten"
    COLOUR_DODGE = "color-dodge"
    COLOUR_BURN = "color-burn"
    HARD_LIGHT = "hard-light"
    SOFT_LIGHT = "soft-light"
    DIFFERENCE = "difference"
    EXCLUSION = "exclusion"


@dataclass(frozen=True)
class MapText:
    """A text object. `size` is in the map's pixels; `across` and `down` are Tiled's alignments."""

    text: str
    size: float
    colour: Tint
    across: str
    down: str
    wraps: bool
    bold: bool
    italic: bool
    underlined: bool
    struck_out: bool


@dataclass(frozen=True)
class Picture:
    """A tile's pixels: left, top, width and height in a file. It is transposed before it is mirrored.

    With `embedded` or `writing`, the file is only the map or tileset that holds it.
    The colour `clear` is transparent. A picture that `repeats` goes on past its file's edges.
    """

    file: Path
    part: tuple[int, int, int, int]
    transposed: bool = False
    mirrored: bool = False
    upturned: bool = False
    embedded: bytes | None = field(default=None, repr=False)
    writing: MapText | None = None
    clear: Colour | None = None
    repeats: bool = False


@dataclass(frozen=True)
class Spot:
    """Where a token stands or passes."""

    floor: int
    x: float
    y: float


@dataclass(frozen=True)
class Area:
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def grown(self, margin: float) -> "Area":
        return Area(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)


@dataclass(frozen=True)
class MapLabel:
    """A plaque's centre. `space` is the room that it names, if it names one."""

    text: str
    x: float
    y: float
    space: SpaceId | None


@dataclass(frozen=True)
class Flame:
    """A candle flame: the tip of its wick, and its height."""

    x: float
    y: float
    size: float


@dataclass(frozen=True)
class Light:
    """A pool of light, which fades to nothing at `radius`."""

    x: float
    y: float
    radius: float
    colour: Colour
    strength: float


@dataclass(frozen=True)
class MapSprite:
    """A picture stretched over `area`, then turned clockwise about its centre by `rotation` degrees."""

    picture: Picture
    area: Area
    rotation: float = 0
    opacity: float = 1
    tint: Tint = WHITE
    blend: Blend = Blend.NORMAL

    def locate(self, x: float, y: float) -> Point:
        """Where on the floor a pixel of the picture lands."""
        picture = self.picture
        across, down = x / picture.part[2] - 0.5, y / picture.part[3] - 0.5
        if picture.transposed:
            across, down = down, across
        across *= -self.area.width if picture.mirrored else self.area.width
        down *= -self.area.height if picture.upturned else self.area.height
        return turned(self.area.centre, across, down, self.rotation)


@dataclass(frozen=True)
class Floor:
    """One floor as it is seen. `sprites` run from back to front; `spaces` are those outside rooms.

    `aspect` is a tile's height over its width in Tiled. Sprites alone are measured in widths both ways.
    Without `has_lighting` it is shown as painted, not by candlelight.
    """

    name: str
    width: int
    height: int
    labels: tuple[MapLabel, ...]
    flames: tuple[Flame, ...]
    sprites: tuple[MapSprite, ...] = ()
    lights: tuple[Light, ...] = ()
    rooms: tuple[Area, ...] = ()
    spaces: tuple[Point, ...] = ()
    background: Tint = (0, 0, 0, 0)
    aspect: float = 1
    has_lighting: bool = True


@dataclass(frozen=True)
class Mansion:
    """`spots` is indexed by SpaceId. `thresholds` holds the doors, stairs and trapdoors within a step.

    `files` are all that it is read or drawn from. `remarks` name what in them does less than it seems to.
    """

    board: Board
    floors: tuple[Floor, ...]
    spots: tuple[Spot, ...]
    areas: Mapping[SpaceId, Area]
    thresholds: Mapping[tuple[SpaceId, SpaceId], tuple[Spot, ...]]
    files: frozenset[Path] = field(default=frozenset(), compare=False)
    remarks: tuple[str, ...] = field(default=(), compare=False)

    def way(self, a: SpaceId, b: SpaceId) -> tuple[Spot, ...]:
        """The points that a token passes in one step from `a` to `b`, both ends included."""
        return (self.spots[a], *self.thresholds.get((a, b), ()), self.spots[b])


def turned(pivot: Point, across: float, down: float, degrees: float) -> Point:
    """The point at an offset from `pivot`, once the offset is turned clockwise."""
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return pivot[0] + across * cosine - down * sine, pivot[1] + across * sine + down * cosine
