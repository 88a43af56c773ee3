"""A brief word at the top of the window, over whatever screen is there."""

from game.i18n.messages import language
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme

SECONDS = 5.0
WORDS = theme.NAME.sized(28).coloured(theme.INK)


class Bulletin:
    def __init__(self) -> None:
        self._text, self._language = "", language()
        self._age = 0.0

    @property
    def text(self) -> str:
        return self._text if self._language == language() else ""

    def say(self, text: str) -> None:
        self._text, self._language, self._age = text, language(), 0.0

    def tick(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= SECONDS:
            self._text = ""

    def draw(self, canvas: Canvas) -> None:
        if self.text:
            box = Box.around(
                (960, canvas.window.y + 42), min(1800, canvas.width_of(self.text, WORDS) + 80), 68
            )
            canvas.shadow(box)
            canvas.panel(box, theme.PARCHMENT, lit=True)
            canvas.cover_writings(box)
            canvas.text(self.text, box.inset(24, 8), WORDS)
