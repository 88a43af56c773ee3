"""The settings, open from the title and in play."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.menus.dialogs import Dialog
from game.ui.menus.keys import KeysScreen
from game.ui.render.canvas import Canvas
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import OFF_OR_ON, Option, labelled, stepper


class Setting(NamedTuple):
    label: str
    choices: Sequence[tuple[object, str]]
    about: str


VOLUMES = tuple((percent, f"{percent}%" if percent else "Off") for percent in range(0, 101, 20))
SIZES = ((100, "Usual"), (125, "Large"), (150, "Largest"))
SPEEDS = ((100, "Usual"), (175, "Brisk"), (300, "Hasty"), (60, "Leisurely"))
SETTINGS = {
    "muted": Setting(
        "Sound", ((False, "On"), (True, "Muted")), "Silences the music and the effects together."
    ),
    "music": Setting("Music", VOLUMES, "How loud the music is."),
    "effects": Setting("Effects", VOLUMES, "How loud the die, the cards and the footsteps are."),
    "remarks": Setting("The host’s remarks", OFF_OR_ON, "Whether the host comments on your play."),
    "tips": Setting("Tips", OFF_OR_ON, "Each tip is shown once, when it is first of use."),
    "text_size": Setting("Text size", SIZES, "Larger writing, wherever there is room for it."),
    "high_contrast": Setting("High contrast", OFF_OR_ON, "Makes writing and outlines stand out more."),
    "animation_speed": Setting("Animation", SPEEDS, "How quickly the die rolls and the guests walk."),
    "reduced_motion": Setting("Reduced motion", OFF_OR_ON, "Less drifting, flickering and sliding about."),
    "wait_to_read": Setting(
        "Wait while we read", OFF_OR_ON, "Banners and the computer’s news stay until a press."
    ),
    "full_screen": Setting("Full screen", OFF_OR_ON, "Fills the whole screen. Alt+Enter does the same."),
}
ABOUT_BUTTONS = {
    "keys": "See what every key and gamepad button does, and choose other keys.",
    "tips-again": "Brings back the tips that have already been shown.",
}
TIPS_AGAIN = "Every tip will be shown again."
ABOUT_ALL = "Changes take effect at once, and are remembered."


class SettingsScreen(Dialog):
    def __init__(self, ui: Services) -> None:
        super().__init__(ui, "Settings", 1140, 1000)
        self._tips_brought_back = False

    def options(self) -> Sequence[Option]:
        return [
            Option("keys", "Keys", lambda: self.ui.screens.push(KeysScreen(self.ui))),
            Option("tips-again", "Show tips again", self._bring_back_tips),
            *super().options(),
        ]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        rows = inside.trimmed(20, 0, 20, 54).rows(len(SETTINGS), 11)
        for row, (name, setting) in zip(rows, SETTINGS.items(), strict=True):
            place, value = labelled(canvas, row, self._label(name), 0.5), getattr(self.ui.settings, name)
            stepper(canvas, name, place, setting.choices, value, partial(self._set, name))
        canvas.text(self._about(), inside.strip(-38, 44), theme.CAPTION.sized(28))

    def _label(self, name: str) -> str:
        if name != "muted":
            return SETTINGS[name].label
        if self.ui.speaker.has_no_device:
            return "Sound: no device found"
        return f"Sound ({self.ui.bindings.both('mute', 'F9')})"

    def _about(self) -> str:
        name = (self.focus.hover or self.focus.key or "").removesuffix("-back")
        if name == "tips-again" and self._tips_brought_back:
            return TIPS_AGAIN
        return SETTINGS[name].about if name in SETTINGS else ABOUT_BUTTONS.get(name, ABOUT_ALL)

    def _bring_back_tips(self) -> None:
        self.ui.change_settings(tips=True, tips_seen=())
        self._tips_brought_back = True

    def _set(self, name: str, value: object) -> None:
        self.ui.change_settings(**{name: value})
