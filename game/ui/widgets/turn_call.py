"""The call that says who is up: a large face and name, on the guest's colour, over whatever is on show."""

from functools import partial

from game.engine.seats import Guest
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.ornaments import CAMEO_SHAPE, GUEST_COLOURS, cameo, ink_on
from game.ui.widgets.table_plan import bar_of, table_plan

SECONDS = 1.8
ARRIVAL, FADE = 0.25, 0.3
WIDEST = 1300
NARROWEST = 640
HEIGHT, LOW_HEIGHT = 290, 150
"""Of the face: over the board, and on the prompt line of any other screen."""
BELOW_TOP = 130
"""Over the board it hangs below the call to look back, which may come at the same moment."""


class TurnCall:
    """It has no control and holds nothing up: a press goes to the screen beneath, and makes it fade."""

    def __init__(self) -> None:
        self.guest: Guest | None = None
        self.text = ""
        self._age, self._waiting = SECONDS, False

    @property
    def on_show(self) -> bool:
        return self._age < SECONDS

    @property
    def moving(self) -> bool:
        return self.on_show and not (self._waiting or ARRIVAL < self._age < SECONDS - FADE)

    def call(self, guest: Guest, text: str) -> None:
        self.guest, self.text, self._age = guest, text, 0.0

    def hurry(self) -> None:
        if not self._waiting:
            self._age = max(self._age, SECONDS - FADE * self._opacity)

    def end(self) -> None:
        self._age = SECONDS

    def tick(self, seconds: float, *, covered: bool = False) -> None:
        """It waits while an opening or a tip covers the table. No tick is long enough to jump its fade."""
        fading_at, self._waiting = SECONDS - FADE, covered
        if self._age >= fading_at:
            self._age += seconds
        elif not covered:
            self._age = min(self._age + seconds, fading_at)

    @property
    def _opacity(self) -> float:
        return min(span(self._age, 0, ARRIVAL / 2), 1 - span(self._age, SECONDS - FADE, SECONDS))

    def draw(self, canvas: Canvas) -> None:
        if not (self.on_show and self.guest):
            return
        if "side" not in canvas.landmarks:
            room, band = _on_the_prompt_line(canvas)
        else:
            plan = table_plan(canvas)
            room = plan.board.strip(BELOW_TOP, HEIGHT * plan.zoom, 20)
            room = Box.around(room.centre, min(room.width, WIDEST * plan.zoom), room.height)
            band = room.inset(0, room.height * 0.1)
        draw = partial(_banner, self.guest, self.text, band.moved(-room.x, -room.y))
        banner = canvas.flattened(("turn", self.guest, self.text), room.width, room.height, draw)
        with canvas.sliding(settle(span(self._age, 0, ARRIVAL)), across=-160):
            canvas.place(banner, room.centre, self._opacity)


def _on_the_prompt_line(canvas: Canvas) -> tuple[Box, Box]:
    """Its whole room, and its band. It covers the prompt's words, so that the page and the buttons show."""
    bar = bar_of(canvas)
    end = min((one.box.x for one in canvas.controls if bar.holds(one.box.centre)), default=bar.right + 12)
    band = bar.column(0, max(NARROWEST, end - 12 - bar.x)).inset(0, -6)
    return band.trimmed(top=min(0, band.height - LOW_HEIGHT)), band


def _banner(guest: Guest, text: str, band: Box, canvas: Canvas, box: Box) -> None:
    face = box.column(0, box.height * CAMEO_SHAPE)
    band = band.trimmed(left=face.width / 2 * (band.bottom < box.bottom - 1))
    canvas.rounded(band, theme.NIGHT, 30)
    canvas.rounded(band.inset(6), GUEST_COLOURS[guest], 24)
    canvas.rounded(band.inset(3), theme.GILT, 27, outline=4)
    cameo(canvas, face, guest)
    line = band.trimmed(face.right - band.x + 24, 14, 34, 14)
    style = theme.NAME.sized(min(line.height, box.height * 0.42) / canvas.text_scale)
    # It shrinks to one line, since it would otherwise wrap inside a name.
    style = style.sized(style.size * min(1, 0.97 * line.width / canvas.width_of(text, style)))
    height = max(canvas.smallest_text, style.size * canvas.text_scale) + 2
    canvas.text(text, Box.around(line.centre, line.width, height), style.coloured(ink_on(guest)))
