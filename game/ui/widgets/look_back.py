"""The call to those who have looked away: large words over whatever screen comes next."""

from game.i18n.messages import tr
from game.ui.render.canvas import Canvas
from game.ui.render.easing import span
from game.ui.system.geometry import Box
from game.ui.text import theme

SECONDS = 2.2
FADE = 0.3
BAND = Box(470, 6, 980, 142)
"""Along the top, clear of a question, the side panel and the prompt line."""
WORDS = theme.NAME.sized(96).coloured(theme.INK)


class LookBack:
    """It takes no press. It is told nothing of what was hidden, so it is the same for every secret."""

    def __init__(self) -> None:
        self._looking_away = False
        self._left = 0.0

    @property
    def on_show(self) -> bool:
        return self._left > 0

    def update(self, *, curtain: bool, secret: bool) -> bool:
        """True at the moment of the call. A secret that needed no curtain sent nobody away, and gets none."""
        if curtain:
            self._looking_away, self._left = True, 0
        elif self._looking_away and not secret:
            self._looking_away, self._left = False, SECONDS
            return True
        return False

    def tick(self, seconds: float) -> None:
        self._left = max(0, self._left - seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.on_show:
            with canvas.shifted(down=canvas.window.y, opacity=span(self._left, 0, FADE)):
                canvas.shadow(BAND)
                canvas.panel(BAND, theme.GILT, lit=True)
                canvas.cover_writings(BAND)
                canvas.text(tr("Everyone, look back!"), BAND.inset(30, 10), WORDS)
