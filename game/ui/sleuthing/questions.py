"""The questions that end a turn, as the whole table sees them."""

from collections.abc import Iterator

from game.engine.seats import SeatId
from game.engine.sleuthing.actions import Ask, AskNext
from game.engine.sleuthing.decisions import Questioning
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.foresight import Prospect
from game.ui.sleuthing.desk import ask_at_desk, end_turn_option, foresee_desk, notebook_option
from game.ui.sleuthing.leads import why_not_ask
from game.ui.sleuthing.pickers import QuestionPicker
from game.ui.sleuthing.sitting import SleuthingScreen, SleuthingSitting
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.prompt import HURRY, prompt


class SeatScreen(SleuthingScreen):
    """It lies on the board, and is about one player."""

    def __init__(self, sitting: SleuthingSitting, seat: SeatId) -> None:
        super().__init__(sitting)
        self.seat = seat

    def settle(self) -> None:
        """Once the notebook has been hidden, Enter carries on and does not open it again."""
        super().settle()
        if (self.focus.key or "").startswith("notebook"):
            self.focus.key = None

    def foresee(self) -> Iterator[Prospect]:
        yield from super().foresee()
        yield from foresee_desk(self.sitting)

    def draw_board(self, canvas: Canvas, *, untold: bool = False) -> None:
        self.sitting.draw_board(canvas, self.seat, untold=untold)


class BotThinking(SeatScreen):
    """A pause before a computer player acts. It is as long whatever the player knows."""

    def __init__(self, sitting: SleuthingSitting, seat: SeatId) -> None:
        super().__init__(sitting, seat)
        self.go_on_after(0.6, sitting.let_bot_act)

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        canvas.controls.clear()
        text = f"{self.names(self.seat)} is thinking. {HURRY}"
        prompt(canvas, self.names.guest(self.seat), text, self.skip_option)


class QuestionScreen(SeatScreen):
    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        self.offer_questions(canvas)

    def offer_questions(self, canvas: Canvas) -> None:
        text, options = self._offer()
        prompt(canvas, self.names.guest(self.seat), f"{self.names(self.seat)}, {text}", options)

    @property
    def invites_question(self) -> bool:
        return any(option.key == "ask" and option.default for option in self._offer()[1])

    def _offer(self) -> tuple[str, list[Option]]:
        view, turn = self.sitting.inquiry, self.sitting.inquiry.pending
        assert isinstance(turn, Questioning)
        look = notebook_option(
            self.sitting, self.seat, "Notebook, or accuse" if turn.may_accuse else "Notebook"
        )
        stop = end_turn_option(self)
        if turn.room is not None and not self.sitting.has_looked:
            return f"look at the two cards in {self.names.place(turn.room)}.", [
                go("notebook", "Look", look.press)
            ]
        if AskNext() in view.actions:
            return "ask the next question on your list.", [
                look,
                stop,
                go("ask-next", "Ask it", self.does(AskNext())),
            ]
        if turn.may_accuse and self.sitting.walks_to_accuse:
            # Everybody is offered this, since only the notebook knows who has the answer.
            accuse = Option("accuse", "Accuse", look.press, theme.WINE, default=True, shortcut="A")
            options = [notebook_option(self.sitting, self.seat), Option("ask", "Ask", self._pick), stop]
            return "accuse from your notebook, ask a question, or end your turn.", [*options, accuse]
        if reason := why_not_ask(view, self.seat):
            options = [look, Option("ask", "Ask", self._pick), go("end-turn", "End turn", stop.press)]
            return reason[0].lower() + reason[1:], options
        also = ", accuse," * turn.may_accuse
        return f"ask a question{also} or end your turn.", [look, stop, go("ask", "Ask", self._pick)]

    def _pick(self) -> None:
        sitting = self.sitting
        if sitting.table.needs_curtains:
            self.app.push(QuestionPicker(sitting, self.seat, lambda question: sitting.act(Ask(question))))
        else:
            ask_at_desk(sitting, self.seat)
