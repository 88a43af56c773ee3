"""Skipping to the end of a game that only computer players are still in."""

from collections.abc import Callable

from game.i18n.messages import tr
from game.table.table import AnyTable
from game.ui.input.events import Command, Input
from game.ui.menus.saved_games import how_far
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen, Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.prompt import prompt

SKIP = "skip"
"""The key of the button that asks for it."""
ACTIONS_A_FRAME = 4


class Skipping(Screen):
    """They play just as they would if watched, a little in each frame so that the window stays alive."""

    def __init__(self, ui: Services, table: AnyTable, then: Callable[[], None]) -> None:
        super().__init__(ui)
        self._table, self._then = table, then
        self.ui.silence_host()

    @property
    def has_globe(self) -> bool:
        return False

    @property
    def moving(self) -> bool:
        return True

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._table.play_unwatched(ACTIONS_A_FRAME)
        if self._table.outcome:
            self._then()

    def back(self) -> None:
        self._then()

    def hear(self, heard: Input) -> None:
        super().hear(Command.BACK if heard is Command.MENU else heard)

    def draw(self, canvas: Canvas) -> None:
        canvas.cover("scenes/curtain.jpg", canvas.window)
        inside = headed_panel(canvas, Box.around((960, 500), 900, 340), tr("Later that night…"))
        canvas.text(how_far(self._table.progress), inside, theme.NAME.sized(64))
        watch = Option("watch", tr("Stop and watch"), self.back)
        prompt(canvas, None, tr("The computer players are finishing the game."), [watch])
