"""The questions that end a turn, and their answers, as the whole table sees them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from game.engine.inquiry import Answered, Question, answers, heard_of
from game.engine.roaming.actions import Proceed
from game.engine.seats import SeatId
from game.engine.sleuthing.actions import Ask, AskNext
from game.engine.sleuthing.decisions import Looking, Questioning
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.ui.audio import Cue
from game.ui.banter.bubble import BubbleSpace
from game.ui.banter.reactions import Asked, News
from game.ui.play.game_screen import PRESS_ON, reading_time
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import span
from game.ui.render.layout_cache import cached_layout
from game.ui.render.prefetcher import Prefetch
from game.ui.sleuthing.cards import draw_stamp
from game.ui.sleuthing.context import SleuthingContext, SleuthingScreen
from game.ui.sleuthing.desk import accuse_aloud, ask_at_desk, end_turn_option, notebook_option, prefetch_desk
from game.ui.sleuthing.pickers import QuestionPicker, why_not_ask
from game.ui.sleuthing.words import log_line
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.effects import sparks
from game.ui.widgets.ornaments import cameo
from game.ui.widgets.prompt import how_to_hurry, prompt
from game.ui.widgets.table_plan import dim_board, table_plan

SPARKLE = 1.0
LINGER = 1.6
TIME_TO_WRITE = 4.5
"""A computer player's answer stays this long instead, if anybody keeps a notebook on paper."""


class SeatScreen(SleuthingScreen):
    """It lies on the board, and is about one player."""

    def __init__(self, context: SleuthingContext, seat: SeatId) -> None:
        super().__init__(context)
        self.seat = seat

    def settle(self) -> None:
        """Once the notebook has been hidden, Enter carries on and does not open it again."""
        super().settle()
        if (self.focus.key or "").startswith("notebook"):
            self.focus.key = None

    def prefetch(self) -> Iterator[Prefetch]:
        yield from super().prefetch()
        yield from prefetch_desk(self.context)

    def draw_board(self, canvas: Canvas, *, untold: bool = False) -> None:
        self.context.draw_board(canvas, self.seat, untold=untold)


class LookScreen(SeatScreen):
    """A guest has searched, and cannot yet ask: on another's turn, or first under a Full Moon."""

    def __init__(self, context: SleuthingContext, looking: Looking) -> None:
        super().__init__(context, looking.seat)
        self._room = looking.room

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        name, look = self.names(self.seat), notebook_option(self.context, self.seat, tr("Look again"))
        if self.context.has_looked:
            text = tr("{name}, put the two cards back.", name=name)
            options = [look, go("carry-on", tr("Carry on"), self.does(Proceed()))]
        else:
            room = self.names.place(self._room)
            text = tr("{name}, look at the two cards in {room}.", name=name, room=room)
            options = [go(look.key, tr("Look"), look.press)]
        prompt(canvas, self.names.guest(self.seat), text, options)


class BotThinking(SeatScreen):
    """A pause before a computer player acts. It is as long whatever the player knows."""

    def __init__(self, context: SleuthingContext, seat: SeatId) -> None:
        super().__init__(context, seat)
        self.go_on_after(0.6, context.let_bot_act)

    @property
    def worth_reading(self) -> bool:
        return False

    def bubble_space(self, canvas: Canvas) -> BubbleSpace:
        return BubbleSpace(open_board=True)

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        canvas.controls.clear()
        text = sentences(
            tr("{name} is thinking.", name=self.names(self.seat)), how_to_hurry(canvas.focus.caps)
        )
        prompt(canvas, self.names.guest(self.seat), text, self.skip_option)


class QuestionScreen(SeatScreen):
    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        self.offer_questions(canvas)

    def offer_questions(self, canvas: Canvas) -> None:
        prompt(canvas, self.names.guest(self.seat), *self._offer())

    @property
    def invites_question(self) -> bool:
        return any(option.key == "ask" and option.default for option in self._offer()[1])

    def _offer(self) -> tuple[str, list[Option]]:
        view, turn = self.context.inquiry, self.context.inquiry.pending
        assert isinstance(turn, Questioning)
        name = self.names(self.seat)
        look = notebook_option(self.context, self.seat, tr("Notebook, or accuse") if turn.may_accuse else "")
        ask, stop = Option("ask", tr("Ask"), self._pick), end_turn_option(self)
        if turn.room is not None and not self.context.has_looked:
            text = tr("{name}, look at the two cards in {room}.", name=name, room=self.names.place(turn.room))
            return text, [go("notebook", tr("Look"), look.press)]
        if AskNext() in view.actions:
            text = tr("{name}, ask the next question on your list.", name=name)
            return text, [look, stop, go("ask-next", tr("Ask it"), self.does(AskNext()))]
        if turn.may_accuse and self.context.table.on_paper(self.seat):
            return self._offer_on_paper(ask, stop)
        if turn.may_accuse and self.context.walks_to_accuse:
            # Everybody is offered this, since only the notebook knows who has the answer.
            accuse = Option("accuse", tr("Accuse"), look.press, theme.WINE, default=True, shortcut="A")
            text = tr("{name}, accuse from your notebook, ask a question, or end your turn.", name=name)
            return text, [notebook_option(self.context, self.seat), ask, stop, accuse]
        if reason := why_not_ask(view, self.seat):
            return tr(reason.addressed, name=name), [look, ask, go("end-turn", stop.label, stop.press)]
        if turn.may_accuse:
            text = tr("{name}, ask a question, accuse, or end your turn.", name=name)
        else:
            text = tr("{name}, ask a question or end your turn.", name=name)
        return text, [look, stop, go("ask", ask.label, ask.press)]

    def _offer_on_paper(self, ask: Option, stop: Option) -> tuple[str, list[Option]]:
        """An accusation is spoken anyway, so a player who needs no notebook makes it with no curtain."""
        context, name = self.context, self.names(self.seat)
        look, came_for_it = notebook_option(context, self.seat), context.walks_to_accuse
        accuse = Option("accuse", tr("Accuse"), partial(accuse_aloud, context), theme.WINE, came_for_it, "A")
        text = tr("{name}, ask a question, accuse, or end your turn.", name=name)
        if came_for_it:
            return text, [look, ask, stop, accuse]
        if reason := why_not_ask(context.inquiry, self.seat):
            return tr(reason.addressed, name=name), [look, accuse, ask, go(stop.key, stop.label, stop.press)]
        return text, [look, accuse, stop, go(ask.key, ask.label, ask.press)]

    def _pick(self) -> None:
        context = self.context
        on_paper = context.table.on_paper(self.seat)
        if context.table.needs_curtains or on_paper:
            heard = () if on_paper else heard_of(context.inquiry.record)
            self.ui.screens.push(
                QuestionPicker(context, self.seat, lambda question: context.act(Ask(question)), heard)
            )
        else:
            ask_at_desk(context, self.seat)


def _question_panel(canvas: Canvas) -> Box:
    board = table_plan(canvas).board
    return Box.around(board.centre, min(1320, board.width - 16), 820).moved(0, 36)


@cached_layout
def _draw_question(canvas: Canvas, context: SleuthingContext, asker: SeatId, question: Question) -> None:
    names = context.names
    canvas.panel(panel := _question_panel(canvas), theme.PLUM, lit=True)
    asking, card, asked = panel.strip(176, 420, 40).columns(3, 30)
    spoken = tr(
        "“{name}, have you seen {card}?”", name=names(question.asked), card=names.as_asked(question.card)
    )
    canvas.text(spoken, panel.strip(30, 130, 60), theme.NAME.sized(56))
    context.cards.draw(canvas, question.card, card)
    for box, seat in ((asking, asker), (asked, question.asked)):
        cameo(canvas, box.strip(20, 320), names.guest(seat))
        canvas.text(names(seat), box.strip(356, canvas.grown(50, 84)), theme.NAME.sized(36))


class AnswerScreen(QuestionScreen):
    """If the asker's turn goes on, it does so from here. Otherwise `then` passes it.

    A question that went round the table has several `replies`, of which all but the last are No.
    """

    for_everybody = True
    entrance = 1.3

    def __init__(
        self,
        context: SleuthingContext,
        replies: Sequence[Answered],
        remark: str | None,
        then: Callable[[], None],
    ) -> None:
        *self._passed_by, answer = replies
        super().__init__(context, answer.asker)
        self._first_asked = replies[0].question
        self._goes_on = isinstance(turn := context.inquiry.pending, Questioning) and turn.seat == answer.asker
        self.answer, self._remark, self._then = answer, remark, then
        self._by_bot = context.inquiry.seats[answer.asker].computer
        if self._by_bot:
            on_paper = any(map(context.table.on_paper, range(len(context.inquiry.seats))))
            stay = reading_time(self.ui.settings, TIME_TO_WRITE if on_paper else LINGER)
            self.go_on_after(stay, context.let_bot_act if self._goes_on else then)
        self.ui.aside.hush()
        self.sound(Cue.DEAL)
        self.sound(Cue.YES if answer.yes else Cue.NO, self.entrance)
        self.sound(Cue.PENCIL, self.entrance + SPARKLE)

    @property
    def moving(self) -> bool:
        return self.age < self.entrance + SPARKLE or super().moving

    @property
    def told(self) -> Sequence[News]:
        asked = Asked(self.seat, self._first_asked)
        return [asked] if self.entering else [asked, self.answer]

    def bubble_space(self, canvas: Canvas) -> BubbleSpace:
        foot = _question_panel(canvas).trimmed(14, canvas.grown(592, 620), 14, 12)
        return BubbleSpace(columns=[foot.column(0, 336), foot.column(-336, 336)])

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if not self.entering and self.ui.screens.top is self:
            self.context.ensemble.catch_up(self.context.view)
        if not self.entering:
            self.ui.remark(self._remark)
            self._remark = None

    def prefetch(self) -> Iterator[Prefetch]:
        yield self._draw_told
        yield from super().prefetch()
        yield from self.context.director.prefetch()

    def _draw_told(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        self._draw_reply(canvas)

    def spoken(self) -> Sequence[str]:
        return [log_line(answer, self.names) for answer in (*self._passed_by, self.answer)]

    def draw(self, canvas: Canvas) -> None:
        names, told = self.names, not self.entering
        question = self.answer.question if told else self._first_asked
        self.draw_board(canvas, untold=not told)
        dim_board(canvas)
        canvas.landmarks["question"] = _question_panel(canvas)
        with canvas.read_as(Role.SILENT):
            _draw_question(canvas, self.context, self.seat, question)
        self.ui.aside.draw(canvas, table_plan(canvas).aside)
        self.context.draw_notices(canvas)
        if not told:
            canvas.controls.clear()
            text = tr("The game answers for {name}…", name=names(question.asked))
            prompt(canvas, names.guest(question.asked), text, self.skip_option)
            return
        with canvas.read_as(Role.SILENT):
            self._draw_reply(canvas)
        for line in self.spoken():
            canvas.say(line, PAGE.strip(0, 1))
        if self._by_bot:
            canvas.controls.clear()
            text = sentences(
                log_line(self.answer, names), tr(PRESS_ON) if self.ui.settings.wait_to_read else ""
            )
            prompt(canvas, names.guest(self.seat), text, self.skip_option)
        elif self._goes_on:
            text, options = self._offer()
            news = tr("That card is innocent.") if self.answer.yes else tr("Your first No is free.")
            prompt(canvas, names.guest(self.seat), sentences(news, text), options)
        else:
            text = tr(self._why_it_ends(), name=names(self.seat))
            prompt(canvas, None, text, [go("carry-on", tr("Carry on"), self._then)])

    def _why_it_ends(self) -> str:
        if self._passed_by:
            return msg("Nobody said Yes, so the turn ends. Thank you, {name}.")
        earlier = self.context.inquiry.record[:-1]
        this_turn = takewhile(
            lambda one: isinstance(one, Answered) and one.asker == self.seat, reversed(earlier)
        )
        if all(answer.yes for answer in answers(list(this_turn))):
            return msg("The first No ends the turn. Thank you, {name}.")
        return msg("That No ends the turn. Thank you, {name}.")

    def _draw_reply(self, canvas: Canvas) -> None:
        yes, panel = self.answer.yes, _question_panel(canvas)
        box = Box.around(panel.strip(630, 150).centre, 500, 150)
        passed_by = panel.column(24, 324).strip(630, 150)
        draw_stamp(canvas, box, tr("Yes") if yes else tr("No"), right=yes)
        for place, earlier in zip(
            passed_by.columns(len(self._passed_by), 4, 78), self._passed_by, strict=True
        ):
            cameo(canvas, place.strip(0, 96), self.names.guest(earlier.question.asked))
            canvas.text(tr("No"), place.strip(100, 44), theme.NAME.sized(30))
        # Under a tip no time passes, and the sparks would hang over the word.
        if yes and self.ui.screens.top is self:
            sparks(canvas, box.centre, 380, span(self.age - self.entrance, 0, SPARKLE), 14)
