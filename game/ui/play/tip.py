"""A word of advice from the host, once only, with a light on what it is about."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.seats import Seat
from game.i18n.messages import shown, tr
from game.i18n.rewording import reworded
from game.ui.input.focus import Focus
from game.ui.render.canvas import Canvas, Role
from game.ui.render.measuring import height_of
from game.ui.screen import Screen, Services
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button_row, go
from game.ui.widgets.ornaments import HOST_CAMEO
from game.ui.widgets.spreading import as_spread

CARD = (720, 520)
LARGEST_CARD = (1200, 800)
MARGINS = (42, 122, 42, 122)
WORDS = theme.BODY.sized(34).coloured(theme.INK).left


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
        spot, window = _find(self.tip.spot, canvas), canvas.window
        for box in _around(spot, window) if spot else [window]:
            canvas.dim(box, 0.66)
        canvas.controls.clear()
        if spot:
            canvas.rounded(spot, theme.GILT, 8, outline=5)
        self._draw_card(canvas, _place_for_card(canvas, spot, shown(self.tip.text)))

    def _draw_card(self, canvas: Canvas, card: Box) -> None:
        canvas.dim(card.inset(-220, -40), 0)
        canvas.shadow(card)
        canvas.sheet(card)
        canvas.picture(HOST_CAMEO, Box(card.x + 22, card.y - 30, 120, 145))
        canvas.text(
            shown(self.tip.heading),
            card.trimmed(left=156, right=36).strip(30, 70),
            theme.NAME.sized(46).coloured(theme.WINE).left,
        )
        canvas.text(shown(self.tip.text), card.trimmed(*MARGINS), WORDS)
        options = [
            Option("no-tips", tr("No more tips"), self._stop, theme.OAK),
            go("got-it", tr("Got it"), self.back),
        ]
        button_row(canvas, card.strip(-106, 72, 42), options)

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
    return [box for box in boxes if min(box.width, box.height) > 0]


def _place_for_card(canvas: Canvas, spot: Box | None, text: str) -> Box:
    """Beside the spot, on whichever side has room. Large text has as much of that room as it needs."""
    card = Box.around((PAGE.centre[0], 500), *CARD)
    if spot and spot.y > card.bottom:
        across, down, spot = PAGE.width, 2 * (spot.y - 20 - card.centre[1]), None
    else:
        across, down = max(spot.x, PAGE.right - spot.right) - 64 if spot else PAGE.width, PAGE.height
    if canvas.large_text:
        width = max(card.width, min(across, canvas.grown(CARD[0], LARGEST_CARD[0])))
        wanted = height_of(canvas, text, WORDS, width - 2 * MARGINS[0]) + 2 * MARGINS[1]
        card = Box.around(card.centre, width, max(card.height, min(wanted, down, LARGEST_CARD[1])))
    if spot is None:
        return card
    if spot.x > PAGE.right - spot.right:
        return card._replace(x=max(24, spot.x - card.width - 40))
    return card._replace(x=min(PAGE.right - card.width - 24, spot.right + 40))
