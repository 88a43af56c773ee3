"""A word of advice from the host, once only, with a light on what it is about."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from game.engine.seats import Seat
from game.i18n.messages import shown, tr
from game.i18n.rewording import reworded
from game.ui.input.focus import Focus
from game.ui.play.tip_card import draw_card, place_for_card
from game.ui.render.canvas import Canvas, Role
from game.ui.screen import Screen, Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.spreading import as_spread

DIMMING = 0.66


class Tip(NamedTuple):
    """`key` is how the settings remember it. `heading` and `text` are marked with `msg`, or already worded.

    `spot` is the part of the screen that it is about: a box, a landmark, or the controls whose keys start so.
    `by_ear` is the screen reader's text, where `text` is of no use without sight.
    """

    key: str
    heading: str
    text: str
    spot: Box | str | None = None
    by_ear: str = ""


def offer_tip(ui: Services, tips: Iterable[Tip], seats: Sequence[Seat] = ()) -> None:
    """Shows the first of these that the family has not had."""
    seen = ui.settings.tips_seen
    if tip := next((one for one in tips if one.key not in seen), None):
        ui.screens.push(TipScreen(ui, tip, seats))


class TipScreen(Screen):
    def __init__(self, ui: Services, tip: Tip, seats: Sequence[Seat] = ()) -> None:
        super().__init__(ui)
        self._seats = seats
        self.tip, self._under = tip, ui.screens.top
        self.deaf_until = 0.5
        self._places: dict[Hashable, Box] = {}
        # The host cannot speak in two places at once.
        self._put_off = ui.aside.take_back()
        ui.silence_host()

    def reword(self) -> None:
        self.tip = self.tip._replace(
            heading=reworded(self.tip.heading), text=reworded(self.tip.text), by_ear=reworded(self.tip.by_ear)
        )

    @property
    def has_globe(self) -> bool:
        return False

    def back(self) -> None:
        self.ui.change_settings(tips_seen=(*self.ui.settings.tips_seen, self.tip.key))
        super().back()
        self.ui.remark(self._put_off)

    @property
    def audience(self) -> Sequence[Seat]:
        """It is shown only once, so all who are read to must hear it now."""
        return self._seats

    def spoken(self) -> Sequence[str]:
        return [shown(self.tip.heading), shown(self.tip.text)]

    def said_instead(self) -> dict[str, str]:
        return {shown(self.tip.text): shown(self.tip.by_ear or self.tip.text)}

    def draw(self, canvas: Canvas) -> None:
        canvas.focus = Focus(caps=self.focus.caps)
        with canvas.read_as(Role.SILENT):
            self._under.draw(canvas)
        canvas.focus = self.focus
        spot, window, text = _find(self.tip.spot, canvas), canvas.window, shown(self.tip.text)
        if (looks := (canvas.size, canvas.text_scale, canvas.high_contrast, text)) not in self._places:
            self._places[looks] = place_for_card(canvas, spot, text)
        # In whole pixels, or rounding would leave a bright seam between two of the boxes.
        for box in _around(canvas.box_at(canvas.rect(spot)), window) if spot else [window]:
            canvas.dim(box, DIMMING)
        canvas.controls.clear()
        if spot:
            canvas.rounded(spot, theme.GILT, 8, outline=5)
        options = [
            Option("no-tips", tr("No more tips"), self._stop, theme.OAK),
            go("got-it", tr("Got it"), self.back),
        ]
        draw_card(canvas, self._places[looks], shown(self.tip.heading), text, options)

    def _stop(self) -> None:
        self.ui.change_settings(tips=False)
        self.back()


def _find(spot: Box | str | None, canvas: Canvas) -> Box | None:
    if not isinstance(spot, str):
        return spot and as_spread(canvas, spot)
    if spot in canvas.landmarks:
        return canvas.landmarks[spot].inset(-5)
    if not (boxes := [control.box for control in canvas.controls if control.key.startswith(spot)]):
        return None
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y).inset(-7)


def _around(spot: Box, window: Box) -> list[Box]:
    beside = Box(window.x, spot.y, window.width, spot.height)
    boxes = (
        window.strip(0, spot.y - window.y),
        window.trimmed(top=spot.bottom - window.y),
        beside.column(0, spot.x - window.x),
        beside.trimmed(left=spot.right - window.x),
    )
    return [box for box in boxes if min(box.width, box.height) > 0.01]
