"""All that the curtain hides from a player whose notebook is on paper: the two cards just found."""

from game.engine.roaming.actions import Proceed
from game.engine.seats import SeatId
from game.engine.sleuthing.decisions import Looking
from game.i18n.messages import tr
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.cards import TURN
from game.ui.sleuthing.context import SecretScreen, SleuthingContext
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import go
from game.ui.widgets.prompt import prompt

FELT = Box(120, 20, 1680, 956)


class FoundCards(SecretScreen):
    """It stays for as long as the writing takes, and one press leads back to the table."""

    def __init__(self, context: SleuthingContext, seat: SeatId) -> None:
        super().__init__(context, seat)
        assert self.secrets.in_hand is not None
        self._found = self.secrets.in_hand
        context.has_looked = True

    @property
    def moving(self) -> bool:
        return self.age < 2 * TURN

    def leave_trace(self) -> None:
        self.context.table.open_notebook(self.seat)

    def draw(self, canvas: Canvas) -> None:
        names = self.names
        canvas.cover("scenes/desk.jpg", canvas.window)
        canvas.sheet(FELT, "textures/baize.jpg")
        heading = tr("Found in {room}", room=names.place(self._found.room))
        canvas.text(heading, FELT.strip(30, 110, 60), theme.TITLE.sized(72))
        self.context.cards.deal(canvas, self._found.cards, FELT.strip(170, 720, 60), self.age)
        done = self.does(Proceed()) if isinstance(self.own_view.pending, Looking) else self.back
        text = tr("{name}, write both cards down. Neither is in the Case File.", name=names(self.seat))
        prompt(canvas, names.guest(self.seat), text, [go("hide", tr("Written down"), done)])
