"""Which key and which gamepad button does what, and what to write on its cap.

Keys and buttons go by English names, which the settings store. `key_name` gives the one to show.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from game.i18n.grammar import OR, listed
from game.i18n.messages import language, msg, tr_in
from game.ui.input.events import Command, Device, Direction, Glance, Input, Shortcut


class KeyJob(NamedTuple):
    """Something that a key can do. `key` is the usual one, and `pad` is the gamepad's button."""

    label: str
    meaning: Input
    key: str
    pad: str = ""


# not a message: the names of keys
KEY_JOBS = {
    "confirm": KeyJob(msg("Press a button"), Command.CONFIRM, "Enter", "A"),
    "back": KeyJob(msg("Go back"), Command.BACK, "Escape", "B"),
    "next": KeyJob(msg("Next button"), Command.NEXT, "Tab", "RB"),
    "previous": KeyJob(msg("Previous button"), Command.PREVIOUS, "Shift+Tab", "LB"),
    "up": KeyJob(msg("Move up"), Direction.UP, "Up"),
    "down": KeyJob(msg("Move down"), Direction.DOWN, "Down"),
    "left": KeyJob(msg("Move left"), Direction.LEFT, "Left"),
    "right": KeyJob(msg("Move right"), Direction.RIGHT, "Right"),
    "page-up": KeyJob(msg("Floor above"), Command.PAGE_UP, "Page Up", "LT"),
    "page-down": KeyJob(msg("Floor below"), Command.PAGE_DOWN, "Page Down", "RT"),
    "help": KeyJob(msg("Help"), Command.HELP, "F1", "View"),
    "menu": KeyJob(msg("Menu"), Command.MENU, "F10", "Start"),
    "full-screen": KeyJob(msg("Full screen"), Command.FULL_SCREEN, "F11"),
    "mute": KeyJob(msg("Mute"), Command.MUTE, "M"),
    "language": KeyJob(msg("Language"), Command.LANGUAGE, "F4", "Start"),
    "repeat": KeyJob(msg("Say it again"), Command.REPEAT, "F2", "LS"),
    "spell": KeyJob(msg("Spell a word"), Command.SPELL, "F3", "RS"),
    "notebook": KeyJob(msg("Notebook or case board"), Shortcut("N"), "N", "X"),
    "question": KeyJob(msg("Ask or line up a question"), Shortcut("Q"), "Q", "X"),
    "accuse": KeyJob(msg("Accuse"), Shortcut("A"), "A"),
    "end-turn": KeyJob(msg("End turn"), Shortcut("E"), "E", "Y"),
    "log": KeyJob(msg("Log"), Shortcut("L"), "L"),
    "roll": KeyJob(msg("Roll instead"), Shortcut("R"), "R", "Y"),
    "other-goal": KeyJob(msg("The other goal"), Shortcut("T"), "T", "Y"),
    "lucky-seven": KeyJob(msg("Lucky Seven"), Shortcut("7"), "7"),
    "zoom-in": KeyJob(msg("Zoom in"), Command.ZOOM_IN, "+", "RT"),
    "zoom-out": KeyJob(msg("Zoom out"), Command.ZOOM_OUT, "-", "LT"),
    "whole-floor": KeyJob(msg("Whole floor"), Command.WHOLE_FLOOR, "F"),
    "look-up": KeyJob(msg("Look up"), Glance(Direction.UP), "Shift+Up"),
    "look-down": KeyJob(msg("Look down"), Glance(Direction.DOWN), "Shift+Down"),
    "look-left": KeyJob(msg("Look left"), Glance(Direction.LEFT), "Shift+Left"),
    "look-right": KeyJob(msg("Look right"), Glance(Direction.RIGHT), "Shift+Right"),
}
# not a message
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
# not a message
SCREEN_READER_KEYS = {
    "F5": Command.SCREEN_READER,
    "F6": Command.READ_SCREEN,
    "F7": Command.READ_STANDINGS,
    "F8": Command.READ_ROW,
}
"""Each gives way to any job that a player has given it."""
# not a message
SPARE_KEYS = {"Page Up", "Page Down", "Insert", "Pause", *(f"F{n}" for n in range(1, 13) if n != 9)}
MOVABLE = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT")
_BY_LETTER = {job.key: name for name, job in KEY_JOBS.items() if isinstance(job.meaning, Shortcut)}


def key_name(key: str) -> str:
    """What a player calls a key or a gamepad's button. Those such as “N”, “F1” and “LB” stay as they are."""
    return _key_names(language()).get(key, key)


@cache
def _key_names(_language: str) -> dict[str, str]:
    # not a message: the stored names
    return {
        "Enter": tr_in("key", "Enter"),
        "Escape": tr_in("key", "Escape"),
        "Tab": tr_in("key", "Tab"),
        "Shift+Tab": tr_in("key", "Shift+Tab"),
        "Shift+Up": tr_in("key", "Shift+Up"),
        "Shift+Down": tr_in("key", "Shift+Down"),
        "Shift+Left": tr_in("key", "Shift+Left"),
        "Shift+Right": tr_in("key", "Shift+Right"),
        "Space": tr_in("key", "Space"),
        "Up": tr_in("key", "Up"),
        "Down": tr_in("key", "Down"),
        "Left": tr_in("key", "Left"),
        "Right": tr_in("key", "Right"),
        "Page Up": tr_in("key", "Page Up"),
        "Page Down": tr_in("key", "Page Down"),
        "Home": tr_in("key", "Home"),
        "End": tr_in("key", "End"),
        "Backspace": tr_in("key", "Backspace"),
        "Delete": tr_in("key", "Delete"),
        "Insert": tr_in("key", "Insert"),
        "Pause": tr_in("key", "Pause"),
        "Start": tr_in("gamepad button", "Start"),
        "View": tr_in("gamepad button", "View"),
    }


def key_for(typed: str) -> str:
    """The capital of ß is two letters, so it stands for itself."""
    return typed.upper() if len(typed.upper()) == 1 else typed


def is_spare(key: str) -> bool:
    """Whether a player may give it to a job."""
    return key in SPARE_KEYS or (len(key) == 1 and key.isprintable() and key != " " and key == key_for(key))


class Bindings:
    """No key ever does two things: whatever in `chosen` makes no sense is passed over."""

    def __init__(self, chosen: Mapping[str, str] | None = None) -> None:
        self.chosen: dict[str, str] = {}
        for name, key in (chosen or {}).items():
            if name in KEY_JOBS and is_spare(key) and key not in self.chosen.values():
                self.chosen[name] = key
        taken = set(self.chosen.values())
        usual = {name: "" if job.key in taken else job.key for name, job in KEY_JOBS.items()}
        self.keys = usual | self.chosen
        """Each job's key, or "" if its usual one has been given away."""

    def holder(self, key: str) -> str | None:
        return next((name for name, held in self.keys.items() if key and held == key), None)

    def meaning(self, key: str) -> Input | None:
        if key in FIXED_KEYS:
            return FIXED_KEYS[key]
        # On many keyboards + is the shifted =, and nobody should have to hold Shift for it.
        name = self.holder(key) or (self.holder("+") if key == "=" else None)
        return KEY_JOBS[name].meaning if name else SCREEN_READER_KEYS.get(key)

    def both(self, name: str, fixed: str) -> str:
        """A job's key and a fixed one that does the same, for a sentence: “M or F9”."""
        return listed((key_name(key) for key in (self.keys[name], fixed) if key), OR)

    def giving(self, name: str, key: str) -> dict[str, str]:
        """The choices once a job has this key. A job that loses it gets the other's old key in exchange."""
        keys = self.keys | {name: key}
        if (loser := self.holder(key)) and loser != name:
            keys[loser] = self.keys[name]
        return {one: held for one, held in keys.items() if is_spare(held) and held != KEY_JOBS[one].key}


class PadLayout:
    """Buttons only ever trade jobs, so no job is lost. Choices that would lose one are passed over."""

    def __init__(self, chosen: Mapping[str, str] | None = None) -> None:
        chosen = chosen or {}
        sound = set(chosen) == set(chosen.values()) <= set(MOVABLE)
        self._buttons = dict(chosen) if sound else {}

    def button_for(self, job: str) -> str:
        return self._buttons.get(job, job)

    def job_of(self, button: str) -> str:
        return next((job for job, held in self._buttons.items() if held == button), button)

    def giving(self, job: str, button: str) -> dict[str, str]:
        """The choices once this job and the one that has `button` have traded."""
        buttons = self._buttons | {self.job_of(button): self.button_for(job), job: button}
        return {one: held for one, held in buttons.items() if one != held}


@dataclass(frozen=True)
class Caps:
    """A cap is "" where there is no key. With the mouse in use, the keyboard's are shown."""

    device: Device = Device.KEYBOARD
    bindings: Bindings = field(default_factory=Bindings)
    layout: PadLayout = field(default_factory=PadLayout)

    @property
    def pad(self) -> bool:
        return self.device is Device.PAD

    def of(self, job: str) -> str:
        """What to call a job's key or button in a sentence."""
        return key_name(self.key_of(job))

    def key_of(self, job: str) -> str:
        return self.layout.button_for(KEY_JOBS[job].pad) if self.pad else self.bindings.keys[job]

    def key_of_shortcut(self, letter: str) -> str:
        """A control's `shortcut` must be the usual key of one of the `KEY_JOBS`."""
        return self.key_of(_BY_LETTER[letter]) if letter else ""
