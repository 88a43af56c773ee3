"""The simple decisions, which are made over the board."""

from abc import abstractmethod

from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Tagging
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.house.pictures import BOARD
from game.ui.roaming.board import BoardScreen
from game.ui.roaming.sitting import RoamingSitting
from game.ui.roaming.tabletop import DIE
from game.ui.screens.pick_guest import guest_row
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.portraits import headed_panel
from game.ui.widgets.prompt import prompt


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
        again = self.sitting.last_rolled_in_turn == view.turns_played
        task = "you have earned another roll" if again else "roll the Magic Die"
        options = [*self.sitting.staging.own_options(view.turn), roll_option(canvas, self)]
        prompt(
            canvas, self.names.guest(view.turn), f"{self.names(view.turn)}, {task}. {errand}", options, accent
        )


class TagScreen(BoardScreen):
    def __init__(self, sitting: RoamingSitting, tagging: Tagging) -> None:
        super().__init__(sitting)
        self._tagging = tagging

    def draw(self, canvas: Canvas) -> None:
        seat, among = self._tagging.seat, self._tagging.among
        self.draw_board(canvas)
        canvas.dim(BOARD)
        box = Box.around(BOARD.centre, max(700, 270 * len(among) + 80), 460)
        inside = headed_panel(canvas, box, "Who is the Ghost now?", theme.SLATE)
        guest_row(canvas, inside, self.names, among, lambda caught: self.sitting.act(do.Tag(caught)))
        text = f"{self.names(seat)}, you have caught more than one guest. Pick the next Ghost."
        prompt(canvas, self.names.guest(seat), text)
