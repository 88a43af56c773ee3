"""Skipping to the end of a game that only computer players are still in."""

from typing import TYPE_CHECKING

from game.ui.input.events import Command, Input
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.prompt import prompt

if TYPE_CHECKING:
    from game.ui.play.context import GameContext

ACTIONS_A_FRAME = 4


class Skipping(Screen):
    """They play just as they would if watched, a little in each frame so that the window stays alive."""

    def __init__(self, context: "GameContext") -> None:
        super().__init__(context.ui)
        self._context = context
        self.ui.aside.hush()

    @property
    def moving(self) -> bool:
        return True

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._context.play_unwatched(ACTIONS_A_FRAME):
            self._context.director.await_decision()

    def back(self) -> None:
        self._context.director.await_decision()

    def hear(self, heard: Input) -> None:
        super().hear(Command.BACK if heard is Command.MENU else heard)

    def draw(self, canvas: Canvas) -> None:
        canvas.cover("scenes/curtain.jpg", canvas.window)
        inside = headed_panel(canvas, Box.around((960, 500), 900, 340), "Later that night…")
        canvas.text(self._context.progress, inside, theme.NAME.sized(64))
        watch = Option("watch", "Stop and watch", self.back)
        prompt(canvas, None, "The computer players are finishing the game.", [watch])
