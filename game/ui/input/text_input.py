"""SDL's text input, which is on only while it is needed, and what keys stand for without it.

While it is on, an input method takes the letters and Space for itself, and the game never hears them.
"""

import sys
from collections.abc import Iterable
from string import ascii_lowercase

import pygame

from game.ui.input.events import Typed
from game.ui.text.letters import is_latin

_DIGITS = "0123456789"
_KEYPAD = {getattr(pygame, f"K_KP{digit}"): digit for digit in _DIGITS}
_PLACES = {getattr(pygame, f"KSCAN_{sign.upper()}"): sign for sign in ascii_lowercase + _DIGITS}
_COMMANDING = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE


class TextInput:
    def __init__(self) -> None:
        self.on: bool | None = None
        """None until the first frame."""
        self._aim: pygame.Rect | None = None

    def switch(self, *, on: bool) -> None:
        """Only a change reaches SDL, which would give up a half-typed letter."""
        if on != self.on:
            self.on = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def aim(self, caret: pygame.Rect) -> None:
        """An input method's list of words opens beside the caret."""
        if caret != self._aim:
            self._aim = caret
            pygame.key.set_text_input_rect(caret)


_HAS_A_PLACE = pygame.key.ScancodeWrapper(map(bool, range(512)))
"""Indexed by key, which it looks up in the keyboard's present layout. Scancode 0 is “no such key”."""


def have_keys(characters: Iterable[str]) -> bool:
    """Whether each has a key to itself on this keyboard. Any other, such as “?”, is heard only as text."""
    return all(_HAS_A_PLACE[ord(character.lower()[0])] for character in characters)


def latin_twin(event: pygame.Event) -> str:
    """The letter or digit that a key also stands for: a Russian й is in Q's place, and a Czech ý in 7's."""
    place = _PLACES.get(event.dict.get("scancode", 0), "")
    own = _character(event)
    return place if (place.isdigit() and not own.isdigit()) or not is_latin(own) else ""


def typed_by(event: pygame.Event, *, held: bool) -> Typed | None:
    """A key as a character. pygame's `unicode` is exact only while text input is on."""
    own = _character(event)
    if not own or event.mod & _COMMANDING:
        return None
    capital = bool(event.mod & pygame.KMOD_SHIFT) != bool(event.mod & pygame.KMOD_CAPS)
    text = event.dict.get("unicode") or (own.upper() if capital and len(own.upper()) == 1 else own)
    return Typed(text, held, "".join(one for one in own + latin_twin(event) if one != text.lower()))


def _character(event: pygame.Event) -> str:
    if event.key in _KEYPAD:
        return _KEYPAD[event.key] if event.mod & pygame.KMOD_NUM or sys.platform == "darwin" else ""
    return chr(event.key) if event.key <= sys.maxunicode and chr(event.key).isprintable() else ""
