"""The pause menu."""

from collections.abc import Callable, Sequence

from game.i18n.messages import tr
from game.ui.input.events import Command, Input
from game.ui.menus.game_screens import screens_of
from game.ui.menus.how_to_play import HowToPlay, Primer
from game.ui.menus.languages import language_button
from game.ui.menus.services import HomeServices
from game.ui.menus.settings import SettingsScreen
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, go
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.prompt import prompt

RULES = Box(40, 100, 570, 800)
"""The card of the rules that are in play."""


class Pause(Screen):
    """It covers the game, so that a stopped clock buys no time to think. `own` gives the game's choices."""

    ui: HomeServices

    def __init__(
        self, ui: HomeServices, primer: Primer, own: Callable[[], Sequence[Option]], *, lively: bool
    ) -> None:
        super().__init__(ui)
        self._primer, self._own, self._lively = primer, own, lively
        self._cards = screens_of(primer.game).rule_cards

    @property
    def has_globe(self) -> bool:
        return False

    def hear(self, heard: Input) -> None:
        if heard is Command.HELP:
            self._help()
        else:
            super().hear(Command.BACK if heard is Command.MENU else heard)

    def _help(self) -> None:
        self.ui.screens.push(HowToPlay(self.ui, [self._primer], lively=self._lively))

    def draw(self, canvas: Canvas) -> None:
        ui = self.ui
        canvas.cover("scenes/curtain.jpg", canvas.window)
        options = [
            go("resume", tr("Carry on"), self.back),
            Option("how-to-play", tr("How to Play"), self._help),
            Option(
                "settings",
                tr("Settings"),
                lambda: ui.screens.push(SettingsScreen(ui)),
                tip=tr("Sound, text size, motion and keys."),
            ),
            *self._own(),
            Option(
                "leave",
                tr("Save and go to the title"),
                self._leave,
                tip=tr("Back to the title. Continue brings this game back."),
            ),
            Option(
                "quit",
                tr("Save and quit"),
                self._quit,
                tip=tr("Closes the window. Continue brings this game back."),
            ),
        ]
        menu = Box.around((960, 500), 640, 160 + 96 * len(options))
        rules = RULES
        if canvas.large_text:
            rules, menu = (
                RULES._replace(x=90, width=820),
                menu._replace(x=960 if self._cards else 525, width=870),
            )
        if self._cards:
            canvas.shadow(rules)
            canvas.panel(rules, theme.PLUM)
            self._cards.draw(canvas, rules, lively=self._lively)
        # Translators: the heading of the pause menu, as at the theatre.
        heading = tr("Interval")
        inside = headed_panel(canvas, menu, heading)
        for row, option in zip(inside.rows(len(options), 16), options, strict=True):
            button(canvas, row, option)
        wide = canvas.grown(280, 400)
        corner = Box(40, 16, wide, 66) if canvas.large_text else Box(1880 - wide, 24, wide, 66)
        language_button(canvas, corner, ui)
        waiting = tr(
            "{game} is paused. The house can wait; it has had practice.", game=self._primer.title(self.ui)
        )
        prompt(canvas, None, self.focus.tip(canvas.controls) or waiting)

    def _leave(self) -> None:
        self.ui.unless_unsaved(tr("Leave this game?"), tr("Leave"), self.ui.leave_game)

    def _quit(self) -> None:
        self.ui.unless_unsaved(tr("Quit?"), tr("Quit"), self.ui.quit)
