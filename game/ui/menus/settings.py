"""The settings, open from the title and in play."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.edition import edition
from game.i18n.messages import msg, tr
from game.ui.host.clips import VOICE_TEST
from game.ui.menus.dialogs import Dialog
from game.ui.menus.keys import KeysScreen
from game.ui.menus.languages import language_button
from game.ui.menus.services import HomeServices
from game.ui.menus.speech_settings import SpeechSettings
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import OFF_OR_ON, Option, labelled, stepper


class Setting(NamedTuple):
    """Its words are marked with `msg`. A choice's may hold its `{value}`."""

    label: str
    choices: Sequence[tuple[object, str]]
    about: str


VOLUMES = tuple((percent, msg("{value}%") if percent else msg("Off")) for percent in range(0, 101, 20))
SIZES = tuple((percent, msg("{value}%")) for percent in range(100, 201, 25))
SPEEDS = ((100, msg("Usual")), (175, msg("Brisk")), (300, msg("Hasty")), (60, msg("Leisurely")))
SETTINGS = {
    "muted": Setting(
        msg("Sound"),
        ((False, msg("On")), (True, msg("Muted"))),
        msg("Silences the music, the effects and the host together."),
    ),
    "music": Setting(msg("Music"), VOLUMES, msg("How loud the music is.")),
    "effects": Setting(msg("Effects"), VOLUMES, msg("How loud the die, the cards and the footsteps are.")),
    "host_volume": Setting(
        msg("The host’s voice"), VOLUMES, msg("How loud the host is. “Can you hear me, down in the crypt?”")
    ),
    "remarks": Setting(
        msg("The host’s remarks"), OFF_OR_ON, msg("Whether the host and the guests comment on your play.")
    ),
    "tips": Setting(msg("Tips"), OFF_OR_ON, msg("Each tip is shown once, when it is first of use.")),
    "text_size": Setting(msg("Text size"), SIZES, msg("Larger writing, with less on show at a time.")),
    "high_contrast": Setting(
        msg("High contrast"), OFF_OR_ON, msg("Makes writing and outlines stand out more.")
    ),
    "animation_speed": Setting(
        msg("Animation"), SPEEDS, msg("How quickly the die rolls and the guests walk.")
    ),
    "cutscenes": Setting(
        msg("Story scenes"),
        (("once", msg("The first time")), ("always", msg("Every game")), ("never", msg("Never"))),
        msg("The openings, and the welcome to the Little Room."),
    ),
    "reduced_motion": Setting(
        msg("Reduced motion"), OFF_OR_ON, msg("Less drifting, flickering and sliding about.")
    ),
    "wait_to_read": Setting(
        msg("Wait while we read"), OFF_OR_ON, msg("Banners and the computer’s news stay until a press.")
    ),
    "full_screen": Setting(
        msg("Full screen"), OFF_OR_ON, msg("Fills the whole screen. Alt+Enter does the same.")
    ),
}
ABOUT_BUTTONS = {
    "language": msg("Play in another language."),
    "keys": msg("See what every key and gamepad button does, and choose other keys."),
    "speech": msg("Reading aloud, playing without sight, and headphones."),
    "tips-again": msg("Brings back the tips that have already been shown."),
}
TIPS_AGAIN = msg("Every tip will be shown again.")
ABOUT_ALL = msg("Changes take effect at once, and are remembered.")
LARGE_BOX = Box(130, 90, 1660, 840)


def offered_settings() -> dict[str, Setting]:
    """An edition may have no voice to turn down."""
    return {
        name: one for name, one in SETTINGS.items() if name != "host_volume" or not edition().left_out.voice
    }


class SettingsScreen(Dialog):
    ui: HomeServices

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, tr("Settings"), 1140, 1000)
        self._tips_brought_back = False

    @property
    def has_globe(self) -> bool:
        return False

    def box(self, canvas: Canvas) -> Box:
        """At every size of text, the row that changes it lies under the same point."""
        return LARGE_BOX if canvas.large_text else super().box(canvas)

    def options(self) -> Sequence[Option]:
        return [
            Option("keys", tr("Keys"), lambda: self.ui.screens.push(KeysScreen(self.ui))),
            Option("speech", tr("Speech"), lambda: self.ui.screens.push(SpeechSettings(self.ui))),
            Option("tips-again", tr("Show tips again"), self._bring_back_tips),
            *super().options(),
        ]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        foot = 126 if canvas.large_text else 54
        for row, (name, setting) in self.pages.rows(
            canvas, inside.trimmed(20, 0, 20, foot), [*offered_settings().items()], 11, 4
        ):
            place, value = labelled(canvas, row, self._label(name), 0.5), getattr(self.ui.settings, name)
            choices = [(choice, tr(label, value=choice)) for choice, label in setting.choices]
            stepper(canvas, name, place, choices, value, partial(self._set, name))
        canvas.text(self._about(), inside.strip(16 - foot, foot - 10), theme.CAPTION.sized(28))
        wide = canvas.grown(250, 380)
        language_button(canvas, self.box(canvas).strip(26, 66).column(-wide - 96, wide), self.ui, theme.NIGHT)

    def _label(self, name: str) -> str:
        if name != "muted":
            return tr(SETTINGS[name].label)
        if self.ui.speaker.has_no_device:
            return tr("Sound: no device found")
        # Translators: the keys that mute it, as in “Sound (M or F9)”.
        return tr("Sound ({keys})", keys=self.ui.bindings.both("mute", "F9"))

    def _about(self) -> str:
        name = (self.focus.hover or self.focus.key or "").removesuffix("-back")
        if name == "tips-again" and self._tips_brought_back:
            return tr(TIPS_AGAIN)
        return tr(SETTINGS[name].about if name in SETTINGS else ABOUT_BUTTONS.get(name, ABOUT_ALL))

    def _bring_back_tips(self) -> None:
        self.ui.change_settings(tips=True, tips_seen=())
        self._tips_brought_back = True

    def _set(self, name: str, value: object) -> None:
        self.ui.change_settings(**{name: value})
        if name == "text_size":
            self.pages.item = list(offered_settings()).index(name)
        if name == "host_volume":
            self.ui.host_voice.say(VOICE_TEST)
