"""What lets every guest answer at once: two keys of their own, and a gamepad that they have claimed."""

from itertools import chain
from string import ascii_uppercase, digits
from typing import NamedTuple

from game.engine.seats import MOST_SEATS, Guest
from game.ui.input.bindings import Bindings, key_for
from game.ui.input.events import Input, Typed

_NEIGHBOURS = ("12", "90", "XC", "JK", "56", "VB", "OP", "SD", "GH", "34", "UI")  # not a message
"""Side by side on QWERTY, QWERTZ and AZERTY alike. The first pairs lie furthest apart."""
_SPARE = ascii_uppercase + digits + ",.;'/[]`\\"
"""Enough for six pairs, even if every job has been given a letter or a digit."""


class KeyPair(NamedTuple):
    yes: str
    no: str


def guest_keys(bindings: Bindings) -> tuple[KeyPair, ...]:
    """By seat. A pair gives way to any job that a player has put on one of its keys."""
    pairs = [KeyPair(*pair) for pair in _NEIGHBOURS if not any(map(bindings.holder, pair))]
    spare = [key for key in _SPARE if not (bindings.holder(key) or key in chain(*pairs))]
    return (*pairs, *map(KeyPair, spare[::2], spare[1::2]))[:MOST_SEATS]


def keys_struck(heard: Input) -> list[str]:
    """The keys that a character may stand for, the likeliest first. A held key is struck only once."""
    if isinstance(heard, Typed) and len(heard.text) == 1 and not heard.held:
        return [key_for(one) for one in heard.text + heard.also]
    return []


class PadClaims:
    """Which gamepad acts for which guest. A claim outlasts a game, and ends when its pad is unplugged.

    `latest` is the pad that was last heard.
    """

    def __init__(self) -> None:
        self.latest = 0
        self._guests: dict[int, Guest] = {}

    @property
    def guest(self) -> Guest | None:
        """Whom the latest pad acts for."""
        return self._guests.get(self.latest)

    def has_pad(self, guest: Guest) -> bool:
        return guest in self._guests.values()

    def toggle(self, guest: Guest) -> None:
        """The latest pad claims a guest, from any other pad, or lets go of one that it has."""
        claiming = self.guest is not guest
        self._guests = {pad: held for pad, held in self._guests.items() if held is not guest}
        if claiming:
            self._guests[self.latest] = guest

    def release(self, pad: int) -> None:
        self._guests.pop(pad, None)
