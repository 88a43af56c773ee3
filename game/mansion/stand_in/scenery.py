"""A floor's pictures, lights and flames, gathered from back to front."""

from dataclasses import dataclass, field, replace

from game.mansion.loading import FLAME_HEIGHT
from game.mansion.model import Area, Flame, Light, MapSprite, Picture, Point
from game.mansion.stand_in.tiles import Piece
from game.mansion.things import Cell


@dataclass
class Scenery:
    sprites: list[MapSprite] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    flames: list[Flame] = field(default_factory=list)

    def lay(self, picture: Picture, cell: Cell) -> None:
        self.sprites.append(MapSprite(picture, Area(*cell, 1, 1)))

    def put(self, piece: Piece, centre: Point, scale: float = 1, *, mirrored: bool = False) -> None:
        width, height = (side * scale for side in piece.size)
        area = Area(centre[0] - width / 2, centre[1] - height / 2, width, height)
        self.sprites.append(sprite := MapSprite(replace(piece.picture, mirrored=mirrored), area))
        wicks = (sprite.locate(*wick) for wick in piece.wicks)
        self.flames += (Flame(x, y, FLAME_HEIGHT) for x, y in wicks if area.holds(x, y))
        if piece.glow:
            radius, colour, strength = piece.glow
            self.lights.append(Light(*centre, radius, colour, strength))


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5
