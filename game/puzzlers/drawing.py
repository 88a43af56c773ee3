"""What the generators and the toys draw their figures with: colours, sprites and labels.

The generators have two sets of pictures, `curios` and `parlour`, in `assets/pictures`. Saved games hold the
pictures' paths. A third set, `playroom`, has its helpers in `generators/offers.py`.
"""

from typing import TypeAlias

from game.engine.figure import Colour, Line, Patch, Sprite, Words

Mark: TypeAlias = Sprite | Line | Patch | Words

INK: Colour = 42, 26, 22
CRIMSON: Colour = 140, 24, 40
CREAM: Colour = 251, 239, 210
GOLD: Colour = 240, 200, 102
GLOW: Colour = 143, 245, 224
SHADE: Colour = 18, 8, 26


def spread(count: int, middle: float, step: float) -> list[float]:
    """Evenly spaced places on either side of `middle`."""
    return [middle + (place - (count - 1) / 2) * step for place in range(count)]


def label(text: str, x: float, y: float, size: float, colour: Colour = INK, width: float = 0) -> Words:
    """One line of text. Without a width there is room for a letter or two figures."""
    return Words(text, x, y, width or size * 1.25, size * 1.4, size, colour)


def curio_sprite(
    name: str, x: float, y: float, width: float, height: float = 0, turn: float = 0, mirrored: bool = False
) -> Sprite:
    """From the `curios` set. It is square unless it is given a height."""
    return Sprite(f"curios/{name}.png", x, y, width, height or width, turn, mirrored)


def parlour_sprite(name: str, x: float, y: float, width: float, height: float = 0) -> Sprite:
    """From the `parlour` set. It is square unless it is given a height."""
    return Sprite(f"parlour/{name}.png", x, y, width, height or width)


def animal_sprite(animal: str, x: float, y: float, width: float) -> Sprite:
    """Head and shoulders."""
    return parlour_sprite(animal, x, y, width, width * 1.25)


def medal(text: str, x: float, y: float, size: float = 48) -> list[Mark]:
    """A letter or a small number, to go with the `curios` set."""
    return [curio_sprite("medal", x, y, size), label(text, x, y, max(26, size * 0.56))]


def medallion(text: str, x: float, y: float, width: float = 50, *, marked: bool = False) -> list[Mark]:
    """A letter or a small number, to go with the `parlour` set. The `marked` one is the one asked about."""
    lettering = Words(text, x, y, width, width, max(26, width * 0.52), CREAM if marked else INK)
    return [parlour_sprite("seal" if marked else "medallion", x, y, width), lettering]


def name_card_width(name: str) -> float:
    return max(96, 12 + 14.5 * len(name))


def name_card(name: str, x: float, y: float, colour: Colour = INK) -> list[Mark]:
    width = name_card_width(name)
    return [parlour_sprite("name-card", x, y, width, 42), Words(name, x, y, width - 8, 36, 26, colour)]
