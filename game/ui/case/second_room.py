"""Under a Full Moon, the second room is picked behind the curtain, so that the others look away only once."""

from math import ceil

from game.engine.board import SpaceId
from game.engine.seats import SeatId
from game.engine.sleuthing.actions import Search
from game.engine.sleuthing.advice import freshest
from game.i18n.grammar import listed
from game.i18n.messages import tr
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.context import SecretScreen, SleuthingContext
from game.ui.sleuthing.desk import draw_header
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, pressable
from game.ui.widgets.ornaments import emblem
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

FELT = Box(20, 164, 1880, 812)


class SecondRoom(SecretScreen):
    """It leads straight to a secret, so it is hidden as one, and looks nothing like the board."""

    def __init__(self, context: SleuthingContext, seat: SeatId) -> None:
        super().__init__(context, seat)
        self._rooms = [one.room for one in self.own_view.actions if isinstance(one, Search)]
        self._suggested = freshest(self.own_view, seat, self._rooms)

    def leave_trace(self) -> None:
        """It shows nothing of the notebook."""

    @spread
    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, self, tr("The others still look away."))
        canvas.sheet(FELT, "textures/baize.jpg")
        cells = FELT.inset(30).grid(ceil(len(self._rooms) / 2), 2, 16)
        for cell, room in zip(cells, self._rooms, strict=False):
            self._draw_room(canvas, cell, room)
        text = tr("{name}, pick your second room.", name=self.names(self.seat))
        prompt(canvas, self.names.guest(self.seat), text, [Option("hide", tr("Not now"), self.back)])

    def _draw_room(self, canvas: Canvas, cell: Box, room: SpaceId) -> None:
        names, plate = self.names, cell.strip(-canvas.grown(66, 120), canvas.grown(58, 112), 12)
        pressable(canvas, Control(f"room-{room}", cell, self.does(Search(room)), room == self._suggested))
        self.context.house.draw_room(canvas, room, picture := cell.trimmed(12, 12, 12, plate.height + 12))
        canvas.text(names.room(room), plate, theme.NAME.sized(34))
        seats = [seat for seat in range(len(names.seats)) if room in self.own_view.searched(seat)]
        for place, seat in zip(picture.strip(-64, 56, 8).columns(len(seats), 4, 56), seats, strict=True):
            canvas.picture(emblem(names.guest(seat)), place)
        if seats:
            canvas.say(tr("Searched by {names}.", names=listed(map(names, seats))), cell)
