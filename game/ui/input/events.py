"""Abstract input. Screens hear these, and need not know which device sent them."""

from enum import Enum, auto
from math import inf
from pathlib import Path
from typing import TypeAlias

from game.engine.value import Value
from game.ui.system.geometry import Point


class Direction(Enum):
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    PAD = auto()


class Command(Enum):
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    WHOLE_FLOOR = auto()
    ERASE = auto()
    DELETE = auto()
    HOME = auto()
    END = auto()
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
    HELP = auto()
    MENU = auto()
    FULL_SCREEN = auto()
    MUTE = auto()
    LANGUAGE = auto()
    REPEAT = auto()
    SPELL = auto()
    SCREEN_READER = auto()
    READ_SCREEN = auto()
    READ_STANDINGS = auto()
    READ_ROW = auto()
    LOOK_AWAY = auto()
    LOOK_BACK = auto()
    PLUGGED = auto()
    UNPLUGGED = auto()
    CLOSE = auto()


class Pointed(Value, frozen=True):
    at: Point
    dragging: bool = False


class Clicked(Value, frozen=True):
    """`count` is 2 for the second click of a double click. `gap` is the seconds since the last one here."""

    at: Point
    count: int = 1
    selecting: bool = False
    gap: float = inf


class Released(Value, frozen=True):
    """The mouse's button has come up. Only a screen that `awaits_release` hears it."""


class Wheeled(Value, frozen=True):
    """Over a camera's view. Notches away from the player count as more than 0."""

    notches: int
    at: Point


class Glance(Value, frozen=True):
    """Pans a camera by a step. Where there is none, it is the plain direction."""

    direction: Direction


class Tilted(Value, frozen=True):
    """A camera hears this in every frame for which a right stick is pushed. Each is from -1 to 1."""

    across: float
    down: float


class Flicked(Value, frozen=True):
    """A camera hears this once as a right stick is pushed `up`, or down."""

    up: bool


class RightClicked(Value, frozen=True):
    """It presses nothing. It gives one place a second meaning, where the pointer must not tell which."""

    at: Point


class Typed(Value, frozen=True):
    """`held` text comes from a key that is repeating: it may be written, but presses nothing.

    As a shortcut, its key `also` stands for these characters, the likeliest first.
    """

    text: str
    held: bool = False
    also: str = ""


class Pasted(Value, frozen=True):
    """The clipboard's text, which may be anything or nothing. It presses nothing."""

    text: str


class Composing(Value, frozen=True):
    """What an input method has made so far of a word, and its caret. It is empty if the word is given up."""

    text: str
    caret: int = 0


class Editing(Value, frozen=True):
    """A key held with Shift or Ctrl. Outside a field it is the plain key."""

    key: Direction | Command
    selecting: bool = False
    by_word: bool = False


class Shortcut(Value, frozen=True):
    """Presses the control whose `shortcut` is one of these letters, whichever key now stands for it."""

    letters: str


class NamedKey(Value, frozen=True):
    """A key by its name, for a screen that `awaits_key`."""

    name: str


class NamedButton(Value, frozen=True):
    """A gamepad's button by its name, for a screen that `awaits_key`."""

    name: str


class Dropped(Value, frozen=True):
    """Files and folders that were dragged onto the window together."""

    paths: tuple[Path, ...]


Input: TypeAlias = (
    Direction
    | Command
    | Pointed
    | Clicked
    | Released
    | Wheeled
    | Glance
    | Tilted
    | Flicked
    | RightClicked
    | Typed
    | Pasted
    | Composing
    | Editing
    | Shortcut
    | NamedKey
    | NamedButton
    | Dropped
)


def is_press(heard: Input) -> bool:
    """Whether it would press a button: a click, Enter or Space."""
    return heard is Command.CONFIRM or isinstance(heard, Clicked) or heard == Typed(" ")
