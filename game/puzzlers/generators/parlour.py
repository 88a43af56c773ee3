"""What the Puzzlers drawn with `assets/pictures/parlour` share: the curios, the animals and the labels."""

from collections.abc import Sequence
from typing import TypeAlias

from game.engine.chance import Chance
from game.engine.figure import Colour, Sprite, Words
from game.puzzlers.generators.curios import CREAM, INK

Marks: TypeAlias = list[Sprite | Words]

CURIOS = ("skull", "pumpkin", "key", "pear", "bell", "toadstool", "potion", "teapot")
ANIMALS = ("Bat", "Cat", "Fox", "Ghost", "Hare", "Owl", "Toad")


def backdrop(name: str) -> str:
    return f"parlour/{name}.jpg"


def prop(name: str, x: float, y: float, width: float, height: float | None = None) -> Sprite:
    return Sprite(f"parlour/{name.lower()}.png", x, y, width, height or width)


def animal(name: str, x: float, y: float, width: float) -> Sprite:
    """Head and shoulders."""
    return prop(name, x, y, width, width * 1.25)


def medallion(text: str, x: float, y: float, width: float = 50, *, marked: bool = False) -> Marks:
    """A letter or a small number on enamel. The `marked` one is the one asked about."""
    lettering = Words(text, x, y, width, width, max(26, width * 0.52), CREAM if marked else INK)
    return [prop("seal" if marked else "medallion", x, y, width), lettering]


def name_card(name: str, x: float, y: float, colour: Colour = INK) -> Marks:
    return [prop("name-card", x, y, 96, 42), Words(name, x, y, 88, 36, 26, colour)]


def between(chance: Chance, low: int, high: int) -> int:
    """A whole number, which may be either limit."""
    return low + chance.below(high - low + 1)


def spread(count: int, middle: float, step: float) -> list[float]:
    """Evenly spaced places on either side of `middle`."""
    return [middle + (place - (count - 1) / 2) * step for place in range(count)]


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]


def in_order(names: Sequence[str]) -> tuple[str, str]:
    """A list of names as answers, with its "and" and without."""
    return listed(names), " ".join(names)


def counted(count: int, curio: str) -> str:
    return f"{count} {curio}s" if count > 1 else f"a {curio}"


def near_numbers(answer: int, chance: Chance) -> tuple[str, ...]:
    """Four numbers running, as choices, with the answer in any place among them."""
    first = max(1, answer - chance.below(4))
    return tuple(str(first + place) for place in range(4))
