"""The page of keys, where any of them can be changed."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from math import ceil

from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.i18n.rewording import reworded
from game.ui.input.bindings import FIXED_KEYS, KEY_JOBS, MOVABLE, is_spare, key_for, key_name
from game.ui.input.events import Clicked, Command, Input, NamedButton, NamedKey, Typed
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation, Dialog
from game.ui.render.canvas import Canvas
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, cap_width, key_cap, pressable

GROUPS = ((msg("Getting about"), 8), (msg("At any time"), 9), (msg("In a game"), 8), (msg("The camera"), 7))
"""Headings, and how many of the `KEY_JOBS` stand under each."""
INVITATION = msg(
    "Press a row to choose its key or button. Enter, Escape, Tab and the arrows always work as well."
)
PAD_COLUMN = 84
_SPACE, _CANCEL, _RESET = "Space", "Escape", ("Backspace", "Delete")  # not a message: keys' stored names


def _label(job: str) -> str:
    return tr(KEY_JOBS[job].label)


def _is_now(job: str, key: str) -> str:
    return tr("“{job}” is now {key}.", job=_label(job), key=key_name(key))


class KeysScreen(Dialog):
    def __init__(self, ui: Services) -> None:
        super().__init__(ui, tr("Keys"), 1896, 1000)
        self._changing: str | None = None
        self._news = ""

    def reword(self) -> None:
        super().reword()
        self._news = reworded(self._news)

    def options(self) -> Sequence[Option]:
        restore = Option("restore", tr("Restore defaults"), self._ask_to_restore, theme.OAK)
        return [*[restore] * bool(self.ui.settings.keys or self.ui.settings.buttons), *super().options()]

    def hear(self, heard: Input) -> None:
        if self._changing is None:
            super().hear(heard)
            return
        match heard:
            case Clicked() | Command.MENU:
                self._cancel()
            case NamedKey(key) if key == _CANCEL:
                self._cancel()
            case NamedButton(button):
                self._give_button(self._changing, button)
            case NamedKey(key) if key in _RESET:
                self._give(self._changing, KEY_JOBS[self._changing].key)
            case NamedKey(key):
                self._give(self._changing, key)
            case Typed(text, held=False):
                self._give(self._changing, _SPACE if text == " " else key_for(text))

    def fill(self, canvas: Canvas, inside: Box) -> None:
        names, foot = iter(KEY_JOBS), canvas.grown(64, 112)
        groups = self.pages.shown(
            canvas, [(heading, [*islice(names, count)]) for heading, count in GROUPS], 1
        )
        for column, (heading, jobs) in zip(
            inside.trimmed(bottom=foot).columns(len(groups), 28), groups, strict=True
        ):
            canvas.text(tr(heading), column.strip(0, canvas.grown(44, 60)), theme.HEADING)
            room = column.trimmed(top=canvas.grown(54, 76))
            if canvas.large_text:
                rows = [row for half in room.columns(2, 28) for row in half.rows(ceil(len(jobs) / 2), 16)]
            else:
                rows = room.rows(len(jobs), 12, 66)
            for row, job in zip(rows, jobs, strict=False):
                self._draw_job(canvas, row, job)
        style = theme.CAPTION.sized(28).coloured(theme.MINT if self._news else theme.MIST)
        canvas.text(self._news or tr(INVITATION), inside.strip(20 - foot, foot - 16), style)

    def _draw_job(self, canvas: Canvas, row: Box, name: str) -> None:
        job, changing = KEY_JOBS[name], name == self._changing
        control = Control(f"deed-{name}", row, partial(self._wait_for, name))
        pressable(canvas, control, theme.TEAL if changing else theme.PLUM)
        pad = canvas.grown(PAD_COLUMN, 140)
        inside = row.trimmed(20, 4, pad + 12, 4)
        if button := self.focus.caps.layout.button_for(job.pad):
            key_cap(canvas, row.column(-pad - 8, pad), button, pad=True)
        if changing or not (key := self.ui.bindings.keys[name]):
            width = canvas.grown(84, 230)
            words = tr("Press a key…") if changing else tr("No key")
            canvas.text(words, inside.column(-width, width), theme.CAPTION.coloured(theme.CREAM))
        else:
            width = cap_width(canvas, key)
            key_cap(canvas, inside.column(-width, width), key)
        canvas.text(
            _label(name),
            inside.trimmed(right=width + 10),
            canvas.held_to(theme.BODY.sized(30), 52).left,
        )
        for held in filter(None, (self.ui.bindings.keys[name], button)):
            canvas.say(tr("Key {key}", key=key_name(held)), row)

    def _wait_for(self, name: str | None, news: str = "") -> None:
        self._changing, self.awaits_key, self._news = name, name is not None, news
        if name:
            self.focus.key = f"deed-{name}"
            pad = self.focus.caps.pad
            if pad and KEY_JOBS[name].pad in MOVABLE:
                request = tr("Press a button for “{job}”.", job=_label(name))
            else:
                request = tr("Press a key for “{job}”.", job=_label(name))
            way_out = (
                tr("Start cancels.") if pad else tr("Backspace brings back the usual one; Escape cancels.")
            )
            self._news = sentences(news or request, way_out)

    def _cancel(self) -> None:
        self._wait_for(None)
        self.settle()

    def _give_button(self, name: str, button: str) -> None:
        job, layout = KEY_JOBS[name], self.focus.caps.layout
        news = tr("Only the keyboard’s key for “{job}” can be changed.", job=_label(name))
        if job.pad in MOVABLE:
            self.ui.change_settings(buttons=layout.giving(job.pad, button))
            news = _is_now(name, button)
            if (old := layout.button_for(job.pad)) != button:
                # Translators: two buttons of a gamepad have traded jobs.
                traded = tr("{old} does what {new} did.", old=key_name(old), new=key_name(button))
                news = sentences(news, traded)
        self._wait_for(None, news)
        self.settle()

    def _give(self, name: str, key: str) -> None:
        bindings = self.ui.bindings
        if not (is_spare(key) or key == KEY_JOBS[name].key):
            if key in FIXED_KEYS or key == _SPACE:
                self._wait_for(name, tr("{key} has its own job. Try another.", key=key_name(key)))
            else:
                self._wait_for(name, tr("Try another key."))
            return
        loser = bindings.holder(key)
        self.ui.change_settings(keys=bindings.giving(name, key))
        news = _is_now(name, key)
        if loser and loser != name:
            if left := self.ui.bindings.keys[loser]:
                loss = tr("“{job}” had that key, and now has {key}.", job=_label(loser), key=key_name(left))
            else:
                loss = tr("“{job}” had that key, and now has none.", job=_label(loser))
            news = sentences(news, loss)
        self._wait_for(None, news)

    def _ask_to_restore(self) -> None:
        text = tr("Every key and button will go back to what it was when the game was new.")
        self.ui.screens.push(
            Confirmation(self.ui, tr("Restore the keys?"), text, tr("Restore"), self._restore)
        )

    def _restore(self) -> None:
        self.ui.change_settings(keys={}, buttons={})
        self._news = tr("Every key is as it was.")
