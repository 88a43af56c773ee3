"""A computer player's decision over the board: a brief pause, so that the table can follow."""

from math import isfinite

from game.engine.roaming import decisions as now
from game.engine.rules import Decision
from game.engine.seats import SeatId
from game.ui.draw.canvas import Canvas
from game.ui.house.pictures import BOARD
from game.ui.reading import PRESS_ON, reading_time
from game.ui.roaming.board import BoardScreen
from game.ui.roaming.cards import spell_card
from game.ui.roaming.sitting import RoamingSitting
from game.ui.widgets.prompt import HURRY, prompt

READING = 2.6
DOING: dict[type[Decision], str] = {
    now.Rolling: "is about to roll",
    now.Moving: "is choosing a way",
    now.Tagging: "is choosing the next Ghost",
    now.Casting: "is reading the spell",
    now.Warding: "is thinking of using a Ward",
}


class BotTurn(BoardScreen):
    def __init__(self, sitting: RoamingSitting, seat: SeatId) -> None:
        super().__init__(sitting)
        self._seat = seat
        pending = self.view.pending
        self._spell = pending.spell if isinstance(pending, now.Casting | now.Warding) else None
        seconds = reading_time(self.app.settings, READING) if self._spell else 0.4
        self._advice = HURRY if isfinite(seconds) else PRESS_ON
        self.go_on_after(seconds, sitting.let_bot_act)

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        canvas.controls.clear()
        if self._spell:
            canvas.dim(BOARD)
            canvas.place(spell_card(canvas, self._spell, self.sitting), BOARD.centre)
        text = f"{self.names(self._seat)} {DOING.get(type(self.view.pending), 'is thinking')}. {self._advice}"
        prompt(canvas, self.names.guest(self._seat), text, self.skip_option)
