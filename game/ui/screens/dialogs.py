"""Small screens that lie over another."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.ui.controls import Focus
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.inputs import Clicked
from game.ui.screen import Screen
from game.ui.widgets.buttons import Option, button_row, go
from game.ui.widgets.portraits import headed_panel

if TYPE_CHECKING:
    from game.ui.app import App

CENTRE = (960, 510)
SECOND_THOUGHT = 1.0
"""Seconds between two presses in one place, for the second to confirm what the first asked for."""


class Dialog(Screen):
    """A headed panel over the dimmed screen that opened it."""

    def __init__(self, app: "App", heading: str, width: float, height: float) -> None:
        super().__init__(app)
        self.heading = heading
        self._box = Box.around(CENTRE, width, height)
        self._under = app.top

    def draw(self, canvas: Canvas) -> None:
        canvas.focus = Focus(caps=self.focus.caps)
        self._under.draw(canvas)
        canvas.focus = self.focus
        canvas.dim(canvas.window, 0.7)
        inside = headed_panel(canvas, self._box, self.heading)
        self.fill(canvas, inside.trimmed(bottom=92))
        button_row(canvas, inside.strip(-72, 72), self.options())

    @abstractmethod
    def fill(self, canvas: Canvas, inside: Box) -> None: ...

    def options(self) -> Sequence[Option]:
        """The buttons along the bottom."""
        return [go("done", "Done", self.back)]


class Notice(Dialog):
    def __init__(self, app: "App", heading: str, text: str) -> None:
        super().__init__(app, heading, 1300, 520)
        self.text = text

    def fill(self, canvas: Canvas, inside: Box) -> None:
        canvas.text(self.text, inside, theme.BODY)

    def options(self) -> Sequence[Option]:
        return [go("ok", "Very well", self.back)]


class Confirmation(Dialog):
    """Asks before something that cannot be taken back. The focus starts on the safe answer."""

    def __init__(self, app: "App", heading: str, text: str, yes: str, then: Callable[[], object]) -> None:
        super().__init__(app, heading, 1100, 500)
        self.text = text
        self.yes = yes
        self.then = then
        self._asked_at = 0.0

    def is_stray(self, click: Clicked, key: str) -> bool:
        """Neither a slow double click nor drumming fingers may agree."""
        return click.gap < SECOND_THOUGHT if key == "yes" else super().is_stray(click, key)

    def asked_again(self) -> None:
        """What brought this up has been pressed once more. After a pause, that agrees."""
        pause, self._asked_at = self.age - self._asked_at, self.age
        if pause >= SECOND_THOUGHT:
            self._agree()

    def fill(self, canvas: Canvas, inside: Box) -> None:
        canvas.text(self.text, inside, theme.BODY)

    def options(self) -> Sequence[Option]:
        return [
            Option("no", "Go back", self.back, default=True),
            Option("yes", self.yes, self._agree, theme.WINE),
        ]

    def _agree(self) -> None:
        self.back()
        self.then()


class Picker(Dialog):
    """A dialog that picking something closes, so that its only button is the way back."""

    def options(self) -> Sequence[Option]:
        return [Option("back", "Go back", self.back)]
