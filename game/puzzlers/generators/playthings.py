"""The playthings, gems and dressed-up ghosts that the `playroom` generators picture, and their names."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.figure import Point, Sprite
from game.i18n.messages import msg, tr
from game.puzzlers.drawing import Mark, spread
from game.puzzlers.generators.offers import playroom_sprite
from game.puzzlers.generators.things import CHARMS, CURIOS

NEW_PLAYTHINGS = {
    # Translators: toys, in pictures.
    "boat": msg("the boat"),
    "boot": msg("the boot"),
    "duck": msg("the duck"),
    "fish": msg("the fish"),
    "horse": msg("the rocking horse"),
    "mouse": msg("the mouse"),
    "snail": msg("the snail"),
    "umbrella": msg("the umbrella"),
}
GEMS = {
    # Translators: beads, each of its own shape and colour.
    "ball": msg("the ball"),
    "diamond": msg("the diamond"),
    "flower": msg("the flower"),
    "heart": msg("the heart"),
    "star": msg("the star"),
    "triangle": msg("the triangle"),
}
_SETS = {
    "parlour": {name: CURIOS[name].definite for name in CURIOS if name != "skull"},
    "curios": {name: CHARMS[name] for name in ("apple", "crown", "moon", "owl", "teddy")},
    "playroom": NEW_PLAYTHINGS | GEMS,
}
FILES = {name: f"{folder}/{name}.png" for folder, names in _SETS.items() for name in names}
_NAMES = {name: words for names in _SETS.values() for name, words in names.items()}
PLAYTHINGS = tuple(name for name in FILES if name not in GEMS)
FACING = ("boot", "duck", "fish", "horse", "mouse", "snail")
"""Those that plainly face to the right."""

WARDROBE = {
    "hat": ("top-hat", "witch-hat", "coronet", "chef-hat"),
    "glasses": ("spectacles", "mask", "star-glasses"),
    "collar": ("bow", "scarf", "necklace"),
    "load": ("balloon", "lantern", "parasol", "broom"),
}
GHOST_WIDTH, GHOST_HEIGHT = 170, 200
_PIPS = {
    1: (1,),
    2: (2,),
    3: (1, 2),
    4: (2, 2),
    5: (2, 1, 2),
    6: (3, 3),
    7: (2, 3, 2),
    8: (3, 2, 3),
    9: (3, 3, 3),
}


class Ghost(NamedTuple):
    """What it wears and carries, in the order of `WARDROBE`. An empty name is nothing."""

    hat: str
    glasses: str
    collar: str
    load: str

    def changed(self, part: int, chance: Chance) -> "Ghost":
        others = [item for item in WARDROBE[self._fields[part]] if item != self[part]]
        return self.wearing(part, chance.pick(others))

    def wearing(self, part: int, item: str) -> "Ghost":
        return self._replace(**{self._fields[part]: item})

    def drawn(self, scale: float, *, mirrored: bool = False) -> list[Mark]:
        size = GHOST_WIDTH * scale, GHOST_HEIGHT * scale
        layers = filter(None, ("ghost", *self))
        return [replace(playroom_sprite(name, 0, 0, *size), mirrored=mirrored) for name in layers]


def any_ghost(chance: Chance) -> Ghost:
    return Ghost(*map(chance.pick, WARDROBE.values()))


def the_plaything(name: str) -> str:
    """Or the gem."""
    return tr(_NAMES[name])


def plaything(name: str, x: float, y: float, size: float, turn: float = 0, mirrored: bool = False) -> Sprite:
    """Or a gem."""
    return Sprite(FILES[name], x, y, size, size, turn, mirrored)


def in_a_row(names: Sequence[str], size: float, step: float = 0) -> list[Mark]:
    places = spread(len(names), 0, step or size)
    return [plaything(name, x, 0, size) for name, x in zip(names, places, strict=True)]


def pips(count: int, step: float) -> list[Point]:
    """Up to nine places about (0, 0), in rows that are easy to count."""
    rows = _PIPS[count]
    heights = spread(len(rows), 0, step * (0.5 if count == 5 else 1))
    across = step * (2 if count == 5 else 1)
    return [(x, y) for row, y in zip(rows, heights, strict=True) for x in spread(row, 0, across)]


def heap(name: str, count: int, size: float) -> list[Mark]:
    return [plaything(name, x, y, size) for x, y in pips(count, size * 1.04)]


def on_ring(place: float, places: int, radius: float) -> Point:
    """Clockwise from the top."""
    return turned_about((0, -radius), 360 * place / places)


def turned_about(point: Point, degrees: float) -> Point:
    """Clockwise about (0, 0)."""
    (x, y), angle = point, radians(degrees)
    return round(x * cos(angle) - y * sin(angle), 2), round(x * sin(angle) + y * cos(angle), 2)
