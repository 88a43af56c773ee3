"""Which key does what. A key is a character in capitals, or one of `SPARE_KEYS` or `FIXED_KEYS`."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ui.inputs import Command, Direction, Input, Shortcut


class Deed(NamedTuple):
    """Something that a key can do. `key` is the usual one, and `pad` is the gamepad's button."""

    label: str
    meaning: Input
    key: str
    pad: str = ""


DEEDS = {
    "confirm": Deed("Press a button", Command.CONFIRM, "Enter", "A"),
    "back": Deed("Go back", Command.BACK, "Escape", "B"),
    "next": Deed("Next button", Command.NEXT, "Tab", "RB"),
    "previous": Deed("Previous button", Command.PREVIOUS, "Shift+Tab", "LB"),
    "up": Deed("Move up", Direction.UP, "Up"),
    "down": Deed("Move down", Direction.DOWN, "Down"),
    "left": Deed("Move left", Direction.LEFT, "Left"),
    "right": Deed("Move right", Direction.RIGHT, "Right"),
    "page-up": Deed("Floor above", Command.PAGE_UP, "Page Up", "LT"),
    "page-down": Deed("Floor below", Command.PAGE_DOWN, "Page Down", "RT"),
    "help": Deed("Help", Command.HELP, "F1", "View"),
    "menu": Deed("Menu", Command.MENU, "F10", "Start"),
    "full-screen": Deed("Full screen", Command.FULL_SCREEN, "F11"),
    "mute": Deed("Mute", Command.MUTE, "M"),
    "notebook": Deed("Notebook", Shortcut("N"), "N", "X"),
    "question": Deed("Ask or line up a question", Shortcut("Q"), "Q", "X"),
    "accuse": Deed("Accuse", Shortcut("A"), "A"),
    "end-turn": Deed("End turn", Shortcut("E"), "E", "Y"),
    "log": Deed("Log", Shortcut("L"), "L"),
    "roll": Deed("Roll instead", Shortcut("R"), "R", "Y"),
    "other-goal": Deed("The other goal", Shortcut("T"), "T", "Y"),
    "lucky-seven": Deed("Lucky Seven", Shortcut("7"), "7"),
}
FIXED_KEYS: dict[str, Input] = {
    "Enter": Command.CONFIRM,
    "Escape": Command.BACK,
    "Tab": Command.NEXT,
    "Shift+Tab": Command.PREVIOUS,
    **{direction.name.title(): direction for direction in Direction},
    "Backspace": Command.ERASE,
    "Delete": Command.DELETE,
    "Home": Command.HOME,
    "End": Command.END,
    "F9": Command.MUTE,
}
"""These always work, beside any key that a player has chosen, so that nobody can be locked out."""
SPARE_KEYS = {"Page Up", "Page Down", "Insert", "Pause", *(f"F{n}" for n in range(1, 13) if n != 9)}


def key_for(typed: str) -> str:
    """The capital of ß is two letters, so it stands for itself."""
    return typed.upper() if len(typed.upper()) == 1 else typed


def is_spare(key: str) -> bool:
    """Whether a player may give it to a deed."""
    return key in SPARE_KEYS or (len(key) == 1 and key.isprintable() and key != " " and key == key_for(key))


class Bindings:
    """No key ever does two things: whatever in `chosen` makes no sense is passed over."""

    def __init__(self, chosen: Mapping[str, str] | None = None) -> None:
        self.chosen: dict[str, str] = {}
        for name, key in (chosen or {}).items():
            if name in DEEDS and is_spare(key) and key not in self.chosen.values():
                self.chosen[name] = key
        taken = set(self.chosen.values())
        usual = {name: "" if deed.key in taken else deed.key for name, deed in DEEDS.items()}
        self.keys = usual | self.chosen
        """Each deed's key, or "" if its usual one has been given away."""

    def holder(self, key: str) -> str | None:
        return next((name for name, held in self.keys.items() if key and held == key), None)

    def meaning(self, key: str) -> Input | None:
        if key in FIXED_KEYS:
            return FIXED_KEYS[key]
        return DEEDS[name].meaning if (name := self.holder(key)) else None

    def both(self, name: str, fixed: str) -> str:
        return " or ".join(filter(None, (self.keys[name], fixed)))

    def giving(self, name: str, key: str) -> dict[str, str]:
        """The choices once a deed has this key. A deed that loses it gets the other's old key in exchange."""
        keys = self.keys | {name: key}
        if (loser := self.holder(key)) and loser != name:
            keys[loser] = self.keys[name]
        return {one: held for one, held in keys.items() if is_spare(held) and held != DEEDS[one].key}
