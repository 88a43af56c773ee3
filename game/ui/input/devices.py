"""Turns the keyboard's, the mouse's and the window's events into abstract input."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.ui.input.bindings import Bindings
from game.ui.input.events import (
    Clicked,
    Command,
    Composing,
    Direction,
    Dropped,
    Editing,
    Glance,
    Input,
    NamedKey,
    Pasted,
    Pointed,
    Released,
    RightClicked,
    Typed,
)
from game.ui.input.text_input import latin_twin, typed_by
from game.ui.system import clipboard
from game.ui.system.geometry import Point

QUICKEST_NOTCH = 0.07
"""Seconds. X11 reports a swipe as whole notches, so there only its pace gives it away."""
SWIPE_OVER, COASTING_OVER = 0.3, 1.0
"""Seconds of silence that end a swipe. pygame tells only of whole notches, so a slowing one has long gaps."""


class Wheel:
    """It judges a frame's events together. They carry no time, so a slow frame would pass for a pause."""

    def __init__(self) -> None:
        self._events: list[pygame.Event] = []
        self._looked = self._turned = 0.0
        self._speed = 0.0
        self._swiping = False
        self._stepped: Command | None = None

    def note(self, event: pygame.Event) -> None:
        if _speed(event) > abs(event.dict.get("precise_x", 0)):
            self._events.append(event)

    @property
    def notches(self) -> int:
        """Since the last frame."""
        return sum(event.y for event in self._events)

    def step(self, now: float) -> Command | None:
        """What the events since the last frame come to."""
        events, self._events, looked, self._looked = self._events, [], self._looked, now
        if not events:
            return None
        silence, self._turned = looked - self._turned + (now - looked) / len(events), now
        going_on = silence < self._longest_gap(_speed(events[0]))
        self._speed = _speed(events[-1])
        self._swiping = going_on or len(events) > 1 or bool(self._speed % 1)
        if not going_on:
            self._stepped = None
        notches = sum(event.y for event in events)
        way = Command.PAGE_UP if notches > 0 else Command.PAGE_DOWN
        if not notches or way is self._stepped:
            return None
        self._stepped = way
        return way

    def _longest_gap(self, speed: float) -> float:
        if not self._swiping:
            return QUICKEST_NOTCH
        return COASTING_OVER if speed < min(1, self._speed) else SWIPE_OVER


def _speed(event: pygame.Event) -> float:
    """In notches. A trackpad gives fractions, which SDL adds up in `y`."""
    return abs(float(event.dict.get("precise_y", event.y)))


# not a message: the stored names of keys
_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_PAGEUP: "Page Up",
    pygame.K_PAGEDOWN: "Page Down",
    **{
        getattr(pygame, f"K_{name.upper()}"): name
        for name in (
            *("Escape", "Tab", "Left", "Right", "Up", "Down", "Backspace", "Delete", "Home", "End"),
            *("Insert", "Pause", *(f"F{n}" for n in range(1, 13))),
        )
    },
}
_EDITS = (Direction.LEFT, Direction.RIGHT, Command.HOME, Command.END, Command.ERASE, Command.DELETE)
REPEATING = {
    *Direction,
    *map(Glance, Direction),
    *_EDITS,
    *(Command.NEXT, Command.PREVIOUS, Command.PAGE_UP, Command.PAGE_DOWN, Command.ZOOM_IN, Command.ZOOM_OUT),
}
_CHORDS = {"a": Command.SELECT_ALL, "c": Command.COPY, "x": Command.CUT}
_OFF_THE_PAGE = (-1e6, -1e6)
_WINDOW: dict[int, Input] = {
    pygame.WINDOWFOCUSLOST: Command.LOOK_AWAY,
    pygame.WINDOWMINIMIZED: Command.LOOK_AWAY,
    pygame.WINDOWFOCUSGAINED: Command.LOOK_BACK,
    pygame.QUIT: Command.CLOSE,
}


class Devices:
    """A held key confirms only once, so that it cannot run on into the next screen.

    While `naming`, a key that types nothing is heard by its name. While `typing` in a field, characters
    come from SDL's text input, and otherwise from the keys themselves. While `looking` through a camera,
    an arrow with Shift is a key of its own.
    """

    def __init__(self) -> None:
        self.bindings = Bindings()
        self.naming = False
        self.typing = False
        self.looking = False
        self._heard_as_text: int | None = None
        """The key that is down and has given its character, which must not come again as text."""
        self._down: set[int] = set()
        self._repeating = False
        self._dropping: list[Path] | None = None

    def translate(self, event: pygame.Event, to_page: Callable[[Point], Point]) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._down.discard(event.key)
                self._repeating = False
                if event.key == self._heard_as_text:
                    self._heard_as_text = None
            case pygame.TEXTINPUT if self._heard_as_text is None:
                repeating, self._repeating = self._repeating, bool(self._down)
                return Typed(event.text, held=repeating)
            case pygame.TEXTEDITING:
                if event.text:  # An input method has the keys, and may keep their release to itself.
                    self._heard_as_text = None
                return Composing(event.text, event.start)
            case pygame.MOUSEMOTION:
                return Pointed(to_page(event.pos), dragging=bool(event.dict.get("buttons", (0,))[0]))
            case pygame.WINDOWLEAVE:
                return Pointed(_OFF_THE_PAGE)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                shifted = bool(self._down & {pygame.K_LSHIFT, pygame.K_RSHIFT})
                return Clicked(to_page(event.pos), event.dict.get("clicks", 1), shifted)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return RightClicked(to_page(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Released()
            case pygame.DROPBEGIN | pygame.DROPFILE | pygame.DROPCOMPLETE:
                return self._drop(event)
        return _WINDOW.get(event.type)

    def _drop(self, event: pygame.Event) -> Dropped | None:
        if event.type == pygame.DROPBEGIN:
            self._dropping = []
        elif event.type == pygame.DROPCOMPLETE:
            paths, self._dropping = self._dropping, None
            return Dropped(tuple(paths)) if paths else None
        elif self._dropping is None:
            return Dropped((Path(event.file),))
        else:
            self._dropping.append(Path(event.file))
        return None

    def _key(self, event: pygame.Event) -> Input | None:
        self._repeating = event.key in self._down
        self._down.add(event.key)
        if not self.typing and (typed := typed_by(event, held=self._repeating)):
            self._heard_as_text = event.key
            return typed
        if not self._repeating:
            self._heard_as_text = None
        name = _NAMES.get(event.key, "")
        if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
            name = "Shift+Tab"
        if self.naming:
            return NamedKey(name) if name and not self._repeating else None
        if chord := _chord(event):
            return None if self._repeating else chord
        meaning = self.bindings.meaning(name)
        if isinstance(meaning, Direction) and event.mod & pygame.KMOD_SHIFT and self.looking:
            meaning = self.bindings.meaning(f"Shift+{name}") or meaning  # not a message
        if isinstance(meaning, Direction | Command) and meaning in _EDITS:
            return _edit(meaning, event.mod)
        return meaning if meaning in REPEATING or not self._repeating else None


def _edit(key: Direction | Command, modifiers: int) -> Input:
    """Words go by Ctrl or, as on a Mac, by Alt. There Cmd with an arrow goes to the end of the line."""
    if modifiers & pygame.KMOD_GUI and isinstance(key, Direction):
        key = Command.HOME if key is Direction.LEFT else Command.END
    selecting = bool(modifiers & pygame.KMOD_SHIFT)
    by_word = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_ALT))
    return Editing(key, selecting, by_word) if selecting or by_word else key


def _chord(event: pygame.Event) -> Input | None:
    if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and event.mod & pygame.KMOD_ALT:
        return Command.FULL_SCREEN
    # Windows reports AltGr, which types letters, as Ctrl with Alt.
    commanded = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
    # A Russian or Greek keyboard has no V, so there it is the key in V's place.
    letter = chr(event.key) if event.key < 128 else latin_twin(event)
    if (commanded and letter == "v") or (event.key == pygame.K_INSERT and event.mod & pygame.KMOD_SHIFT):
        return Pasted(clipboard.get())
    return _CHORDS.get(letter) if commanded else None
