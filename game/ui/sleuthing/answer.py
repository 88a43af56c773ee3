"""A question and its answer, large enough for the whole sofa."""

from collections.abc import Callable, Iterator

from game.engine.inquiry import Answered
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.easing import span
from game.ui.draw.scrapbook import remembered
from game.ui.foresight import Prospect
from game.ui.house.pictures import BOARD
from game.ui.reading import PRESS_ON, reading_time
from game.ui.sleuthing.questions import QuestionScreen
from game.ui.sleuthing.sitting import SleuthingSitting
from game.ui.sleuthing.words import log_line
from game.ui.sound import Cue
from game.ui.widgets.buttons import go
from game.ui.widgets.herald import sparks
from game.ui.widgets.marks import cross, tick
from game.ui.widgets.portraits import cameo
from game.ui.widgets.prompt import prompt

PANEL = Box.around(BOARD.centre, 1320, 820).moved(0, 36)
ASKER, CARD, ASKED = PANEL.strip(176, 420, 40).columns(3, 30)
REPLY = PANEL.strip(630, 150, 360)
SPARKLE = 1.0
LINGER = 1.6


@remembered
def _draw_question(canvas: Canvas, sitting: SleuthingSitting, answer: Answered) -> None:
    names, question = sitting.names, answer.question
    canvas.panel(PANEL, theme.PLUM, lit=True)
    canvas.text(f"“{names.question(question)}”", PANEL.strip(30, 130, 60), theme.NAME.sized(56))
    sitting.cards.draw(canvas, question.card, CARD)
    for box, seat in ((ASKER, answer.asker), (ASKED, question.asked)):
        cameo(canvas, box.strip(20, 320), names.guest(seat))
        canvas.text(names(seat), box.strip(356, 50), theme.NAME.sized(36))


class AnswerScreen(QuestionScreen):
    """After a Yes the asker carries on from here. After a No, `then` passes the turn."""

    entrance = 1.3

    def __init__(
        self, sitting: SleuthingSitting, answer: Answered, remark: str | None, then: Callable[[], None]
    ) -> None:
        super().__init__(sitting, answer.asker)
        self.answer, self._remark, self._then = answer, remark, then
        self._by_bot = sitting.inquiry.seats[answer.asker].computer
        self._advice = f" {PRESS_ON}" if self.app.settings.wait_to_read else ""
        if self._by_bot:
            self.go_on_after(
                reading_time(self.app.settings, LINGER), sitting.let_bot_act if answer.yes else then
            )
        self.app.aside.hush()
        self.sound(Cue.DEAL)
        self.sound(Cue.YES if answer.yes else Cue.NO, self.entrance)
        self.sound(Cue.PENCIL, self.entrance + SPARKLE)

    @property
    def moving(self) -> bool:
        return self.age < self.entrance + SPARKLE or super().moving

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if not self.entering:
            self.app.remark(self._remark)
            self._remark = None

    def foresee(self) -> Iterator[Prospect]:
        yield self._draw_told
        yield from super().foresee()
        yield from self.sitting.director.foresee()

    def _draw_told(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        self._draw_reply(canvas, REPLY)

    def draw(self, canvas: Canvas) -> None:
        names, question, told = self.names, self.answer.question, not self.entering
        self.draw_board(canvas, untold=not told)
        canvas.dim(BOARD)
        _draw_question(canvas, self.sitting, self.answer)
        self.app.aside.draw(canvas, self.sitting.aside)
        self.sitting.draw_notices(canvas)
        if not told:
            canvas.controls.clear()
            text = f"The game answers for {names(question.asked)}…"
            prompt(canvas, names.guest(question.asked), text, self.skip_option)
            return
        self._draw_reply(canvas, REPLY)
        if self._by_bot:
            canvas.controls.clear()
            prompt(
                canvas, names.guest(self.seat), log_line(self.answer, names) + self._advice, self.skip_option
            )
        elif self.answer.yes:
            self.offer_questions(canvas)
        else:
            text = f"The first No ends the turn. Thank you, {names(self.seat)}."
            prompt(canvas, None, text, [go("carry-on", "Carry on", self._then)])

    def _draw_reply(self, canvas: Canvas, box: Box) -> None:
        yes = self.answer.yes
        canvas.panel(box, theme.TEAL if yes else theme.WINE, lit=True)
        (tick if yes else cross)(canvas, Box.around(box.column(90, 100).centre, 84), theme.CREAM)
        canvas.text("Yes" if yes else "No", box.trimmed(200, 10, 90, 10), theme.NAME.sized(104))
        # Under a tip no time passes, and the sparks would hang over the word.
        if yes and self.app.top is self:
            sparks(canvas, box.centre, 380, span(self.age - self.entrance, 0, SPARKLE), 14)
