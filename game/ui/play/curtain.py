"""The hand-over: a curtain that names who should look, and opens only to a deliberate press."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.seats import Seat
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.i18n.rewording import reworded
from game.ui.audio import Cue
from game.ui.input.events import Input, is_press
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.render.pictures import covering
from game.ui.render.prefetcher import Prefetch
from game.ui.render.shapes import piece
from game.ui.screen import Screen, Services
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.voice.audience import wears_headphones
from game.ui.widgets.buttons import Option, button
from game.ui.widgets.ornaments import cameo, flourish
from game.ui.widgets.prompt import prompt

CLOSING = 0.35
QUIET = 0.8
"""Seconds without a press before the curtain can open. A double click or drumming fingers never get there."""
PANEL = Box(510, 130, 900, 780)
RAIL = 62
"""How far down the picture its rail reaches."""


def draw_curtains(canvas: Canvas, closed: float = 1) -> None:
    """The rail drops into place in one piece, and the cloth runs along it."""
    whole, (width, height) = covering("scenes/curtain.jpg", canvas.size), canvas.size
    zoom = max(width / PAGE.width, height / PAGE.height)
    rail = max(0, round(height / 2 - (PAGE.height / 2 - RAIL) * zoom))  # A wide window crops it away.

    def slide_in(part: tuple[int, int, int, int], share: float, across: float = 0, down: float = 0) -> None:
        box = Box(*canvas.point_at(part[:2]), part[2] / canvas.scale, part[3] / canvas.scale)
        with canvas.sliding(share, across * box.width, down * box.height):
            canvas.place(piece(whole, part), box.centre)

    middle = width // 2
    slide_in((0, rail, middle, height - rail), closed, across=-1)
    slide_in((middle, rail, width - middle, height - rail), closed, across=1)
    if rail:
        slide_in((0, 0, width, rail), span(closed, 0, 0.2), down=-1)


class Curtain(Screen):
    curtain = True

    def __init__(
        self, ui: Services, seat: Seat, name: str, errand: str, secret: Callable[[], Screen]
    ) -> None:
        super().__init__(ui)
        self._seat, self._guest = seat, seat.guest
        self._name, self._errand, self._secret = name, errand, secret
        self._under = ui.screens.top
        self.deaf_until = QUIET
        self.sound(Cue.CURTAIN)

    def reword(self) -> None:
        self._name, self._errand = reworded(self._name), reworded(self._errand)

    @property
    def moving(self) -> bool:
        return self.age < self.deaf_until

    @property
    def worth_reading(self) -> bool:
        return not self.moving

    def hear(self, heard: Input) -> None:
        if self.moving and is_press(heard):
            self.deaf_until = self.age + QUIET
        super().hear(heard)

    def settle(self) -> None:
        self.deaf_until = self.age + QUIET

    @property
    def audience(self) -> Sequence[Seat]:
        return [self._seat]

    def spoken(self) -> Sequence[str]:
        return [tr("Only {name} may look", name=self._name), self._errand, self._warning()]

    def draw(self, canvas: Canvas) -> None:
        if self.age < CLOSING:
            self._draw_closing(canvas, settle(self.age / CLOSING))
            return
        self._draw_closed(canvas)

    def prefetch(self) -> Iterator[Prefetch]:
        yield self._draw_closed

    def _draw_closed(self, canvas: Canvas) -> None:
        canvas.cover("scenes/curtain.jpg", canvas.window)
        panel = PANEL.inset(-canvas.grown(0, 320), -canvas.grown(0, 40))
        canvas.shadow(panel)
        canvas.panel(panel, theme.PLUM, lit=True)
        cameo(canvas, panel.strip(40, 320), self._guest)
        canvas.text(tr("Only {name} may look", name=self._name), panel.strip(376, 76, 40), theme.TITLE)
        flourish(canvas, panel.strip(456, 36))
        canvas.text(sentences(self._errand, self._warning()), panel.trimmed(40, 494, 40, 156), theme.BODY)
        place = panel.strip(-136, 88, 170)
        if self.moving:
            canvas.panel(place, theme.NIGHT)
            canvas.text(tr("Everyone else, look away…"), place.inset(16), theme.CAPTION.sized(30))
            canvas.controls.append(Control("open", place, self._open, default=True))
        else:
            button(
                canvas,
                place,
                Option("open", tr("They have looked away: show me"), self._open, theme.TEAL, True),
            )
        settings = self.ui.settings
        if settings.muted or not settings.effects or self.ui.speaker.has_no_device:
            text = tr("Everyone but {name}, look away from the screen.", name=self._name)
        else:
            text = tr("Everyone but {name}, look away until the bell rings.", name=self._name)
        prompt(
            canvas, self._guest, text, [*self._headphones_option(), Option("back", tr("Not now"), self.back)]
        )

    def _headphones_option(self) -> list[Option]:
        worn = wears_headphones(self.ui.settings, self._seat)
        label = tr("Headphones: on") if worn else tr("Headphones: off")
        change = partial(self.ui.put_on_headphones, self._seat, not worn)
        return [Option("headphones", label, change, theme.SPELL if worn else theme.PLUM)] * self.ui.voice.on

    def _warning(self) -> str:
        """Headphones are remembered from one evening to the next, and may not be on tonight."""
        if not self.ui.voice.on:
            return ""
        if wears_headphones(self.ui.settings, self._seat):
            return tr("Your secrets will be spoken, so put your headphones on.")
        return tr("Secrets are not spoken without headphones.")

    def _draw_closing(self, canvas: Canvas, closed: float) -> None:
        """Only a public screen ever calls for a curtain, so the gap shows no secret."""
        self._under.draw(canvas)
        canvas.dim(canvas.window, 0)
        draw_curtains(canvas, closed)

    def _open(self) -> None:
        self.ui.screens.close_top()
        self.ui.parking.curtain_opened()
        self.ui.screens.push(self._secret())
