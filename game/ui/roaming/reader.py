"""The Reader's hidden card."""

from game.puzzlers.answers import other_wordings
from game.table.saved import Happening
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.roaming import puzzler_card as card
from game.ui.roaming.sitting import RoamingSitting
from game.ui.screen import Screen
from game.ui.screens.curtain import Curtain
from game.ui.widgets.buttons import go
from game.ui.widgets.portraits import ink_flourish
from game.ui.widgets.prompt import prompt


def show_reader(sitting: RoamingSitting) -> None:
    puzzler = sitting.view.puzzler
    assert puzzler is not None
    if (judge := puzzler.judge) is not None:
        names = sitting.names
        if puzzler.hints or puzzler.hints_left:
            errand = "You are the Reader. You will see the answer and the Hints, so you cannot Steal."
        else:
            errand = "You are the Reader. You will see the answer, so you cannot Steal."
        sitting.app.push(
            Curtain(
                sitting.app, names.guest(judge), names(judge), errand, lambda: ReaderScreen(sitting, judge)
            )
        )


class ReaderScreen(Screen):
    secret = True

    def __init__(self, sitting: RoamingSitting, judge: int) -> None:
        super().__init__(sitting.app)
        self._names, self._judge = sitting.names, judge
        self._puzzler = sitting.table.view(judge).puzzler
        sitting.log_secret(Happening(judge, f"The Reader’s card was opened for {sitting.names(judge)}."))

    def draw(self, canvas: Canvas) -> None:
        puzzler = self._puzzler
        assert puzzler is not None
        assert puzzler.back is not None
        canvas.cover("scenes/desk.jpg", canvas.window)
        canvas.shadow(box := card.CARD.inset(-140, 0))
        inside = card.draw_blank(canvas, box, "Reader’s Card", puzzler.title)
        choices = f"\n{' · '.join(puzzler.choices)}" * bool(puzzler.choices)
        canvas.text(puzzler.question + choices, inside.strip(0, 260), card.QUESTION.sized(34))
        ink_flourish(canvas, inside.strip(264, 32))
        answer, others = puzzler.back.answers[0], other_wordings(puzzler.back.answers)
        canvas.text(answer, inside.strip(300, 70), theme.NAME.sized(58).coloured(theme.TEAL))
        also = f"Also right: {'; '.join(others[:6])}\n" * bool(others)
        canvas.text(
            also + puzzler.back.explanation, inside.strip(376, 150), theme.BODY.sized(28).coloured(theme.INK)
        )
        card.draw_hints(canvas, inside, puzzler.back.hints)
        reader = self._names(self._judge)
        if puzzler.tries or puzzler.hints:
            text = f"{reader}, learn the answer, then hide this card."
        else:
            text = f"{reader}, learn the answer, then hide this card and read the question out."
        prompt(canvas, self._names.guest(self._judge), text, [go("hide", "Hide it", self.back)])
