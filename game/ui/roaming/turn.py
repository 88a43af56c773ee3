"""The simple decisions, a person's or a computer player's, which are made over the board."""

from abc import abstractmethod
from math import isfinite

from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.roaming.decisions import Tagging
from game.engine.rules import Decision
from game.engine.seats import SeatId
from game.ui.board.pictures import BOARD
from game.ui.input.focus import Control
from game.ui.play.context import PRESS_ON, reading_time
from game.ui.play.pick_guest import guest_row
from game.ui.render.canvas import Canvas
from game.ui.roaming.beats import spell_card
from game.ui.roaming.board_view import DIE, BoardScreen
from game.ui.roaming.context import RoamingContext
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.prompt import how_to_hurry, prompt


def roll_option(canvas: Canvas, screen: BoardScreen) -> Option:
    """The die in the side panel can be pressed too."""
    roll = go("roll", "Roll", screen.does(do.Roll()))
    canvas.controls.append(Control("die", DIE, roll.press, pointer_only=True))
    return roll


class RollScreen(BoardScreen):
    @abstractmethod
    def errand(self) -> tuple[str, str]:
        """Where a guest who is not the Ghost is bound, and the words of that to pick out."""

    def draw(self, canvas: Canvas) -> None:
        view, penalty = self.view, self.view.players[self.view.turn].penalty
        self.draw_board(canvas)
        if view.turn == view.ghost:
            patience = ", or wait three turns" * view.options.house.gentle_ghost
            errand, accent = f"You are the Ghost: to go free, land on another guest{patience}.", ""
        else:
            errand, accent = self.errand()
            errand += f" Hints take {penalty} off." * bool(penalty)
        again = self.context.last_rolled_in_turn == view.turns_played
        task = "you have earned another roll" if again else "roll the Magic Die"
        options = [*self.context.presenter.own_options(view.turn), roll_option(canvas, self)]
        prompt(
            canvas, self.names.guest(view.turn), f"{self.names(view.turn)}, {task}. {errand}", options, accent
        )


class TagScreen(BoardScreen):
    def __init__(self, context: RoamingContext, tagging: Tagging) -> None:
        super().__init__(context)
        self._tagging = tagging

    def draw(self, canvas: Canvas) -> None:
        seat, among = self._tagging.seat, self._tagging.among
        self.draw_board(canvas)
        canvas.dim(BOARD)
        box = Box.around(BOARD.centre, max(700, 270 * len(among) + 80), 460)
        inside = headed_panel(canvas, box, "Who is the Ghost now?", theme.SLATE)
        guest_row(canvas, inside, self.names, among, lambda caught: self.context.act(do.Tag(caught)))
        text = f"{self.names(seat)}, you have caught more than one guest. Pick the next Ghost."
        prompt(canvas, self.names.guest(seat), text)


READING = 2.6
DOING: dict[type[Decision], str] = {
    now.Rolling: "is about to roll",
    now.Moving: "is choosing a way",
    now.Tagging: "is choosing the next Ghost",
    now.Casting: "is reading the spell",
    now.Warding: "is thinking of using a Ward",
}


class BotTurn(BoardScreen):
    def __init__(self, context: RoamingContext, seat: SeatId) -> None:
        super().__init__(context)
        self._seat = seat
        pending = self.view.pending
        self._spell = pending.spell if isinstance(pending, now.Casting | now.Warding) else None
        seconds = reading_time(self.ui.settings, READING) if self._spell else 0.4
        self._waits = not isfinite(seconds)
        self.go_on_after(seconds, context.let_bot_act)

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        canvas.controls.clear()
        if self._spell:
            canvas.dim(BOARD)
            canvas.place(spell_card(canvas, self._spell, self.context), BOARD.centre)
        advice = PRESS_ON if self._waits else how_to_hurry(canvas.focus.caps)
        text = f"{self.names(self._seat)} {DOING.get(type(self.view.pending), 'is thinking')}. {advice}"
        prompt(canvas, self.names.guest(self._seat), text, self.skip_option)
