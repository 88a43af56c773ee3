"""A Puzzler's picture, as data that can be saved. The rules only carry it.

Lengths are in the pixels of a 1920x1080 window, from the figure's top left corner.
"""

from typing import TypeAlias

from game.engine.value import Tagged, Value

Point: TypeAlias = tuple[float, float]
Colour: TypeAlias = tuple[int, int, int]

WIDTH = 960
HEIGHT = 380
HANDS_ON_HEIGHT = 470


class Sprite(Tagged, frozen=True, tag="Sprite"):
    """A file in `assets/pictures`, stretched about its centre, mirrored, then turned clockwise in degrees."""

    name: str
    x: float
    y: float
    width: float
    height: float
    turn: float = 0
    mirrored: bool = False
    opacity: float = 1


class Line(Tagged, frozen=True, tag="Line"):
    points: tuple[Point, ...]
    colour: Colour
    width: float


class Patch(Tagged, frozen=True, tag="Patch"):
    """A filled polygon."""

    points: tuple[Point, ...]
    colour: Colour
    opacity: float = 1


class Words(Tagged, frozen=True, tag="Words"):
    """Text, centred on a point and wrapped within `width` by `height`."""

    text: str
    x: float
    y: float
    width: float
    height: float
    size: float
    colour: Colour


class PicturedChoice(Value, frozen=True):
    """The part of a figure that shows one of its Puzzler's choices: its centre and its size."""

    choice: str
    x: float
    y: float
    width: float
    height: float


class Figure(Value, frozen=True):
    """`backdrop` is a picture that fills it. `marks` run from back to front."""

    backdrop: str
    marks: tuple[Sprite | Line | Patch | Words, ...]
    height: float = HEIGHT
    pictured: tuple[PicturedChoice, ...] = ()


def drawable(figure: Figure) -> bool:
    """Whether a figure from outside, such as a save's, is of a size and colours that can be drawn."""
    parts = (*figure.marks, *figure.pictured)
    return 100 <= figure.height <= HANDS_ON_HEIGHT and all(map(_in_bounds, parts))


def _in_bounds(mark: Sprite | Line | Patch | Words | PicturedChoice) -> bool:
    match mark:
        case PicturedChoice():
            return min(mark.width, mark.height) > 0 and _near((mark.x, mark.y), (mark.width, mark.height))
        case Sprite():
            sound = 0 <= mark.opacity <= 1 and abs(mark.turn) <= 36_000 and min(mark.width, mark.height) >= 0
            return sound and _near((mark.x, mark.y), (mark.width, mark.height))
        case Words():
            sound = 0 < mark.size <= 400 and min(mark.width, mark.height) > 0
            sound = sound and _near((mark.x, mark.y), (mark.width, mark.height))
        case Line():
            sound = bool(mark.points) and 0 < mark.width <= 200 and _near(*mark.points)
        case Patch():
            sound = len(mark.points) >= 3 and 0 <= mark.opacity <= 1 and _near(*mark.points)
    return sound and all(0 <= part <= 255 for part in mark.colour)


def _near(*points: Point) -> bool:
    return all(abs(number) <= 3 * WIDTH for point in points for number in point)
