"""The game's own tiles, named here so that no map or tileset has to be read."""

import zlib
from contextlib import suppress
from typing import NamedTuple

from game.mansion.errors import SourceError
from game.mansion.headers import picture_size
from game.mansion.model import Colour, Picture, Point, Tint
from game.mansion.things import Cell, Kind, plain
from game.paths import MAPS

TILESETS = MAPS / "tilesets"
TILE = 112
VARIANTS = 4

CANDLE, MOON, MINT, VIOLET = (255, 192, 118), (140, 176, 255), (111, 240, 176), (160, 112, 255)
UNSEEN: Tint = (0, 0, 0, 0)

# In the order of floors.jpg. The papers follow it as far as the last room.
DECORS = (
    *("Foyer", "Chapel", "Music Room", "Dining Room", "Kitchen", "Library", "Conservatory"),
    *("Landing", "Game Room", "Portrait Gallery", "Doll Room", "Master Bedroom", "Bathroom", "Study"),
    *("Attic Hall", "Observatory", "Toy Workshop", "Trunk Room", "Little Room"),
    *("Cellar Hall", "Crypt", "Wine Cellar", "Laboratory"),
    *("Roof", "Ridge", "Earth"),
)
HALLS = ("Cellar Hall", "Foyer", "Landing", "Attic Hall")
OUTDOORS = ("Roof", "Ridge", "Earth")
PARLOURS = ("Music Room", "Dining Room", "Library", "Game Room", "Portrait Gallery", "Study")


class Piece(NamedTuple):
    """A picture with its light: radius, colour and strength. `wicks` are in the picture's own pixels."""

    picture: Picture
    glow: tuple[float, Colour, float] | None = None
    wicks: tuple[Point, ...] = ()

    @property
    def size(self) -> Point:
        return self.picture.part[2] / TILE, self.picture.part[3] / TILE


def whole(name: str, tint: Tint = UNSEEN) -> Picture:
    """All of a PNG file, whose header gives its size. One that cannot be read takes up one tile."""
    file = TILESETS / f"{name}.png"
    with suppress(SourceError):
        if (size := picture_size(file)) and max(size) <= 8 * TILE:
            return Picture(file, (0, 0, *size), if_unreadable=tint)
    return Picture(file, (0, 0, TILE, TILE), if_unreadable=tint)


def from_sheet(file: str, number: int, tint: Tint = UNSEEN) -> Picture:
    return Picture(TILESETS / file, (number % 8 * TILE, number // 8 * TILE, TILE, TILE), if_unreadable=tint)


def decor_of(room: str) -> str:
    """A room's own decor or, for a name that has none, a parlour's."""
    own = (decor for decor in DECORS if plain(decor) == plain(room) and decor not in OUTDOORS)
    return next(own, PARLOURS[zlib.crc32(room.encode()) % len(PARLOURS)])


def flooring(decor: str, cell: Cell) -> Picture:
    variant = zlib.crc32(str(cell).encode()) // 7 % VARIANTS
    tint = (44, 40, 56, 255) if decor in HALLS + OUTDOORS else (128, 88, 58, 255)
    return from_sheet("floors.jpg", DECORS.index(decor) * VARIANTS + variant, tint)


def paper(decor: str) -> Picture:
    return from_sheet("papers.jpg", DECORS.index(decor))


SPACES = {
    Kind.RUNNER: Piece(from_sheet("runners.png", 0, (190, 62, 56, 255))),
    Kind.SPELL: Piece(from_sheet("runners.png", 1, (150, 96, 230, 255)), (1.8, VIOLET, 0.7)),
    Kind.START: Piece(from_sheet("runners.png", 2, (226, 190, 110, 255)), (2.4, CANDLE, 0.7)),
}

OAK, STONE, WELL = (196, 124, 56, 255), (176, 168, 160, 255), (50, 170, 124, 255)
DOOR = Piece(whole("doors/panelled", OAK), (1.8, CANDLE, 0.6))
PLANK_DOOR = Piece(whole("doors/planks", OAK), (1.8, CANDLE, 0.6))
STARRED_DOOR = Piece(whole("doors/starred", OAK), (1.8, CANDLE, 0.6))
SIDE_DOOR = Piece(whole("doors/side", OAK), (1.8, CANDLE, 0.6))
TRAPDOOR = Piece(whole("doors/trapdoor", WELL), (2.4, MINT, 0.9))

_BRANCHES = ((34, 6), (50, 0), (66, 6), (326, 6), (342, 0), (358, 6))
GRAND_UP, GRAND_DOWN = (
    Piece(whole(file, STONE), (5.1, CANDLE, 0.7), tuple((x, top + y) for x, y in _BRANCHES))
    for file, top in (("stairs/grand-up", 278), ("stairs/grand-down", 34))
)
SIDE_UP = Piece(whole("stairs/side-up", STONE), (3, CANDLE, 0.7))
SIDE_DOWN = Piece(whole("stairs/side-down", STONE), (2.6, MINT, 0.9))
STONE_UP = Piece(whole("stairs/stone-up", STONE), (3.5, CANDLE, 0.9))
SPIRAL = Piece(whole("stairs/spiral-down", STONE), (2.9, CANDLE, 0.8))

SCONCE = Piece(whole("windows/sconce"), (3.2, CANDLE, 0.6), ((56, 58),))
WINDOW = Piece(whole("windows/red-curtains"), (1.3, MOON, 0.9))
CANDLES = Piece(whole("furniture/candle_cluster"), (4, CANDLE, 0.55), ((30, 1), (50, 19), (14, 29), (38, 41)))
PALM = Piece(whole("furniture/palm_small"))
