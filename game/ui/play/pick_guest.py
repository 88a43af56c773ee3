"""Choosing one of the guests at the table."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.engine.seats import Seat, SeatId
from game.i18n.rewording import reworded
from game.table.names import Names
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Picker
from game.ui.render.canvas import Canvas
from game.ui.render.measuring import one_size
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import pressable
from game.ui.widgets.ornaments import CAMEO_SHAPE, cameo


def guest_buttons(
    canvas: Canvas,
    box: Box,
    names: Names,
    seats: Sequence[SeatId],
    pick: Callable[[SeatId], object],
    caption: Callable[[SeatId], str] | None = None,
) -> None:
    """With large text the guests stand in two columns, each with their name beside them."""
    places = box.columns(len(seats), 18, 270)
    if canvas.large_text:
        across = min(2, len(seats))
        down = ceil(len(seats) / across)
        places = Box.around(box.centre, min(box.width, 900 * across), min(box.height, 240 * down)).grid(
            across, down, 12
        )
    for place, seat in zip(places, seats, strict=False):
        pressable(
            canvas,
            Control(f"guest-{seat}", place, partial(pick, seat), default=seat == seats[0], name=names(seat)),
        )
        if canvas.large_text:
            _draw_beside(canvas, place.inset(14, 8), names, seat, caption(seat) if caption else "")
            continue
        inside = place.inset(14)
        if caption:
            canvas.text(caption(seat), inside.strip(-62, 60), theme.CAPTION.sized(24))
            inside = inside.trimmed(bottom=62)
        canvas.text(names(seat), inside.strip(-44, 42), theme.NAME.sized(28))
        cameo(canvas, inside.trimmed(top=4, bottom=50), names.guest(seat))


def _draw_beside(canvas: Canvas, box: Box, names: Names, seat: SeatId, caption: str) -> None:
    cameo(canvas, portrait := box.column(0, min(box.height * CAMEO_SHAPE, box.width / 5)), names.guest(seat))
    words = box.trimmed(left=portrait.width + 16)
    name = words.strip(0, words.height * 0.38) if caption else words
    style = one_size(canvas, theme.NAME.sized(28).left, map(names, range(len(names.seats))), name)
    canvas.text(names(seat), name, style)
    if caption:
        canvas.text(caption, words.trimmed(top=name.height), theme.CAPTION.sized(min(24, style.size)).left)


class PickGuest(Picker):
    def __init__(
        self,
        ui: Services,
        heading: str,
        text: str,
        names: Names,
        seats: Sequence[SeatId],
        pick: Callable[[SeatId], object],
        caption: Callable[[SeatId], str] | None = None,
    ) -> None:
        super().__init__(ui, heading, max(1000, 288 * len(seats) + 80), 720 if caption else 660)
        self._text, self._names, self._seats, self._pick = text, names, seats, pick
        self._caption = caption

    def reword(self) -> None:
        super().reword()
        self._text = reworded(self._text)

    @property
    def audience(self) -> Sequence[Seat]:
        return self._under.audience

    def spoken(self) -> Sequence[str]:
        return [self.heading, self._text]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        canvas.text(self._text, inside.strip(0, canvas.grown(84, 130)), theme.BODY.sized(30))
        guest_buttons(
            canvas,
            inside.trimmed(top=canvas.grown(100, 146)),
            self._names,
            self._seats,
            self._picked,
            self._caption,
        )

    def _picked(self, seat: SeatId) -> None:
        self.back()
        self._pick(seat)
