"""The page of keys, where any of them can be changed."""

from collections.abc import Sequence
from functools import partial

from game.ui.input.bindings import FIXED_KEYS, KEY_JOBS, MOVABLE, is_spare, key_for
from game.ui.input.events import Clicked, Command, Input, Pushed, Struck, Typed
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation, Dialog
from game.ui.render.canvas import Canvas
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, cap_width, key_cap, pressable

GROUPS = (("Getting about", 8), ("At any time", 6), ("In a game", 8))
"""Headings, and how many of the deeds stand under each."""
INVITATION = "Press a row to choose its key or button. Enter, Escape, Tab and the arrows always work as well."
PAD_COLUMN = 96


class KeysScreen(Dialog):
    def __init__(self, ui: Services) -> None:
        super().__init__(ui, "Keys", 1840, 1000)
        self._changing: str | None = None
        self._news = ""

    def options(self) -> Sequence[Option]:
        restore = Option("restore", "Restore defaults", self._ask_to_restore, theme.OAK)
        return [*[restore] * bool(self.ui.settings.keys or self.ui.settings.buttons), *super().options()]

    def hear(self, heard: Input) -> None:
        if self._changing is None:
            super().hear(heard)
            return
        match heard:
            case Struck("Escape") | Clicked() | Command.MENU:
                self._wait_for(None)
                self.settle()
            case Pushed(button):
                self._give_button(self._changing, button)
            case Struck("Backspace" | "Delete"):
                self._give(self._changing, KEY_JOBS[self._changing].key)
            case Struck(key):
                self._give(self._changing, key)
            case Typed(text, held=False):
                self._give(self._changing, "Space" if text == " " else key_for(text))

    def fill(self, canvas: Canvas, inside: Box) -> None:
        names = iter(KEY_JOBS)
        columns = inside.trimmed(bottom=64).columns(len(GROUPS), 28)
        for column, (heading, count) in zip(columns, GROUPS, strict=True):
            canvas.text(heading, column.strip(0, 44), theme.HEADING)
            for row in column.trimmed(top=54).rows(count, 12, 66):
                self._draw_deed(canvas, row, next(names))
        style = theme.CAPTION.sized(28).coloured(theme.MINT if self._news else theme.MIST)
        canvas.text(self._news or INVITATION, inside.strip(-44, 48), style)

    def _draw_deed(self, canvas: Canvas, row: Box, name: str) -> None:
        deed, changing = KEY_JOBS[name], name == self._changing
        control = Control(f"deed-{name}", row, partial(self._wait_for, name))
        pressable(canvas, control, theme.TEAL if changing else theme.PLUM)
        inside = row.trimmed(20, 8, PAD_COLUMN + 12, 8)
        if button := self.focus.caps.layout.button_for(deed.pad):
            key_cap(canvas, row.column(-PAD_COLUMN - 8, PAD_COLUMN), button, pad=True)
        if changing or not (key := self.ui.bindings.keys[name]):
            width = 160.0
            words = "Press a key…" if changing else "No key"
            canvas.text(words, inside.column(-width, width), theme.CAPTION.coloured(theme.CREAM))
        else:
            width = cap_width(key)
            key_cap(canvas, inside.column(-width, width), key)
        canvas.text(deed.label, inside.trimmed(right=width + 10), theme.BODY.sized(30).left)

    def _wait_for(self, name: str | None, news: str = "") -> None:
        self._changing, self.awaits_key, self._news = name, name is not None, news
        if name:
            self.focus.key = f"deed-{name}"
            pad = self.focus.caps.pad
            ways_out = "Start cancels." if pad else "Backspace brings back the usual one; Escape cancels."
            wanted = "button" if pad and KEY_JOBS[name].pad in MOVABLE else "key"
            self._news = f"{news or f'Press a {wanted} for “{KEY_JOBS[name].label}”.'} {ways_out}"

    def _give_button(self, name: str, button: str) -> None:
        deed, layout = KEY_JOBS[name], self.focus.caps.layout
        news = f"Only the keyboard’s key for “{deed.label}” can be changed."
        if deed.pad in MOVABLE:
            self.ui.change_settings(buttons=layout.giving(deed.pad, button))
            old = layout.button_for(deed.pad)
            news = f"“{deed.label}” is now {button}." + f" {old} does what {button} did." * (old != button)
        self._wait_for(None, news)
        self.settle()

    def _give(self, name: str, key: str) -> None:
        bindings = self.ui.bindings
        if not (is_spare(key) or key == KEY_JOBS[name].key):
            fixed = key in FIXED_KEYS or key == "Space"
            self._wait_for(name, f"{key} has its own job. Try another." if fixed else "Try another key.")
            return
        loser = bindings.holder(key)
        self.ui.change_settings(keys=bindings.giving(name, key))
        news = f"“{KEY_JOBS[name].label}” is now {key}."
        if loser and loser != name:
            left = self.ui.bindings.keys[loser]
            news += f" “{KEY_JOBS[loser].label}” had that key, and now has {left or 'none'}."
        self._wait_for(None, news)

    def _ask_to_restore(self) -> None:
        text = "Every key and button will go back to what it was when the game was new."
        self.ui.screens.push(Confirmation(self.ui, "Restore the keys?", text, "Restore", self._restore))

    def _restore(self) -> None:
        self.ui.change_settings(keys={}, buttons={})
        self._news = "Every key is as it was."
