"""What the toys' figures share: the board and its labels, and the count of what a try may still spend."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.figure import HANDS_ON_HEIGHT, Colour, Figure, Point, Sprite, Words
from game.puzzlers.drawing import CREAM, GOLD, INK, Mark
from game.puzzlers.hands_on.grid import MIDDLE, Grid
from game.puzzlers.hands_on.position import Position, Result, Target

KIND = "hands-on"
BORDER = 29
PLAQUE_X, PLAQUE_Y = 866, 112


def scene(backdrop: str, marks: Iterable[Mark]) -> Figure:
    return Figure(f"toys/{backdrop}.jpg", tuple(marks), HANDS_ON_HEIGHT)


def lettering(text: str, at: Point, colour: Colour = CREAM) -> Words:
    return Words(text, *at, 18 + 14 * len(text), 34, 26, colour)


def badge(text: str, at: Point) -> list[Mark]:
    """A letter or a number on an ivory button."""
    return [Sprite("toys/button.png", *at, 42, 42), lettering(text, at, INK)]


def board(grid: Grid) -> Sprite:
    """What the squares lie on. Its border is broader to the left and below, where they are named."""
    extra = BORDER + 12
    shift = (BORDER - 12) / 2
    width, height = grid.columns * grid.side + extra, grid.rows * grid.side + extra
    return Sprite("toys/board.jpg", MIDDLE[0] - shift, MIDDLE[1] + shift, width, height)


def bearings(grid: Grid) -> list[Mark]:
    """The columns' letters and the rows' numbers, by which Hints name a square."""
    out = 0.5 + (BORDER / 2 - 1) / grid.side
    bottom_row, left_column = grid.squares[-grid.columns :], grid.squares[:: grid.columns]
    return [
        *(lettering(grid.name(square)[0], grid.centre(square, down=out), GOLD) for square in bottom_row),
        *(lettering(grid.name(square)[1], grid.centre(square, right=-out), GOLD) for square in left_column),
    ]


def chequer(grid: Grid, square: int) -> Sprite:
    return grid.sprite("square-dark.jpg" if sum(grid.place(square)) % 2 else "square-light.jpg", square)


def midway(grid: Grid, one: int, other: int) -> Point:
    (x, y), (other_x, other_y) = grid.centre(one), grid.centre(other)
    return (x + other_x) / 2, (y + other_y) / 2


@dataclass(frozen=True)
class Budget:
    """How much of a try is left, worded in the toy's own unit.

    `caption` goes under the number on the plaque. The sentence `some_left` is said while the try goes on,
    `none_left` when all is spent, and `too_few` when less is left than is `needed` to finish.
    """

    left: int
    caption: str
    some_left: str
    none_left: str
    too_few: str = ""
    needed: int = 1

    def plaque(self) -> list[Mark]:
        return [
            Sprite("toys/plaque.png", PLAQUE_X, PLAQUE_Y, 160, 160),
            Words(str(self.left), PLAQUE_X, PLAQUE_Y - 17, 120, 76, 58, GOLD),
            Words(self.caption, PLAQUE_X, PLAQUE_Y + 39, 140, 36, 26, CREAM),
        ]

    def unsolved(self, figure: Figure, targets: Iterable[Target], *news: str, to_press: str = "") -> Position:
        """Open while enough is left, and failed after that. `news` is sentences on how things stand."""
        if self.left <= 0:
            return Position(figure, (), (self.none_left, *news), Result.FAILED)
        if self.left < self.needed:
            return Position(figure, (), (self.too_few,), Result.FAILED)
        return Position(figure, tuple(targets), (self.some_left, *news), Result.OPEN, to_press)


def solved(figure: Figure, cheer: str) -> Position:
    return Position(figure, (), (cheer,), Result.SOLVED)
