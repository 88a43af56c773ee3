"""Changing the language. Nothing on the way needs the present one to be read."""

from functools import partial

from game.i18n.messages import language, language_name, spoken_languages, tr
from game.i18n.tagging import tagged
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Picker
from game.ui.render.canvas import Canvas
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import LABEL, pressable
from game.ui.widgets.globe import globe
from game.ui.widgets.ornaments import tick_badge

MOST_IN_A_COLUMN = 6


def offer_languages(ui: Services) -> None:
    """Over any screen, once secrets are put away. Any dialog stops the game and hides a timed card."""
    if ui.has_languages and not isinstance(ui.screens.top, LanguagePicker):
        ui.screens.hide_secrets()
        ui.screens.push(LanguagePicker(ui))


def language_button(canvas: Canvas, box: Box, ui: Services, colour: theme.Colour = theme.PLUM) -> None:
    """A globe, and what the language that is on calls itself. An edition with one language has none."""
    if not ui.has_languages:
        return
    name, tip = language_name(language()), tr("Play in another language.")
    control = Control(
        "language", box, lambda: ui.screens.push(LanguagePicker(ui)), tip=tip, name=tr("Language")
    )
    pressable(canvas, control, colour)
    inside = box.inset(16, 8)
    side = min(inside.height, canvas.grown(46, 60))
    width = min(canvas.width_of(name, LABEL) + 8, inside.width - side - 12)
    both = Box.around(inside.centre, side + 12 + width, inside.height)
    globe(canvas, Box.around(both.column(0, side).centre, side))
    canvas.text(name, both.column(-width, width), LABEL)


class LanguagePicker(Picker):
    def __init__(self, ui: Services) -> None:
        self._names = {code: language_name(code) for code in spoken_languages()}
        self._across = -(-len(self._names) // MOST_IN_A_COLUMN)
        self._down = -(-len(self._names) // self._across)
        super().__init__(ui, tr("Language"), 300 + 460 * self._across, 270 + 100 * self._down)

    @property
    def has_globe(self) -> bool:
        return False

    def said_instead(self) -> dict[str, str]:
        return {name: tagged(name, code) for code, name in self._names.items()}

    def fill(self, canvas: Canvas, inside: Box) -> None:
        cells = inside.inset(50, 4).grid(self._across, self._down, 16)
        for cell, (code, name) in zip(cells, self._names.items(), strict=False):
            on = code == language()
            control = Control(f"language-{code}", cell, partial(self._pick, code), default=on)
            pressable(canvas, control, theme.TEAL if on else theme.NIGHT)
            canvas.text(name, cell.inset(30, 8), theme.NAME.sized(42))
            if on:
                tick_badge(canvas, (cell.x + 10, cell.y + 6))

    def _pick(self, code: str) -> None:
        self.back()
        self.ui.change_language(code)
