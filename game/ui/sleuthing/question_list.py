"""The questions that a player lines up at their desk."""

from collections.abc import Collection
from functools import partial

from game.engine.clues import Card
from game.engine.inquiry import Question
from game.engine.sleuthing.actions import Ask, LineUp
from game.engine.sleuthing.decisions import Questioning
from game.i18n.messages import tr
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.context import SecretScreen
from game.ui.sleuthing.pickers import QuestionPicker, pick_whom
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, keyed_button, sign_button
from game.ui.widgets.ornaments import emblem

ROWS = 6


class QuestionList:
    """`capacity` is how many questions it may hold."""

    def __init__(self, desk: SecretScreen) -> None:
        self._desk = desk
        self.capacity = ROWS

    @property
    def planned(self) -> tuple[Question, ...]:
        return self._desk.secrets.lined_up

    @property
    def asks_at_once(self) -> bool:
        """A list saves hand-overs, so a person who has nobody to hide from needs none."""
        return not (self._desk.context.table.needs_curtains or self.planned)

    def pick(self, crossed_off: Collection[Card]) -> None:
        self._desk.ui.screens.push(
            QuestionPicker(self._desk.context, self._desk.seat, self._add, crossed_off)
        )

    def ask_about(self, card: Card) -> None:
        if self._has_space():
            pick_whom(self._desk.context, self._desk.seat, card, self._add)

    def ask(self, question: Question) -> None:
        if self._has_space():
            self._add(question)

    def _has_space(self) -> bool:
        if len(self.planned) >= self.capacity:
            self._desk.refuse(tr("Your list is full. Ask these first, or strike one out."))
        return len(self.planned) < self.capacity

    def _heading(self) -> str:
        turn = self._desk.own_view.pending
        assert isinstance(turn, Questioning)
        if turn.leeway.spare_no:
            return tr("Ask until the second No")
        return tr("Ask until all say No") if turn.leeway.goes_round else tr("Ask until somebody says No")

    def draw(self, canvas: Canvas, box: Box, crossed_off: Collection[Card], *, suggested: bool) -> None:
        names = self._desk.names
        canvas.text(self._heading(), box.strip(0, 38), theme.HEADING)
        rows = box.trimmed(top=50).rows(ROWS, 6)
        for n, (row, question) in enumerate(zip(rows, self.planned, strict=False)):
            canvas.rounded(slip := row.trimmed(right=62), theme.PARCHMENT, 8)
            canvas.picture(emblem(names.guest(question.asked)), slip.column(8, 38))
            words = names.question(question)
            if canvas.large_text:
                # Translators: a question in brief: whom to ask, and about what.
                words = tr("{name}: {card}?", name=names(question.asked), card=names.card(question.card))
            canvas.text(words, slip.trimmed(left=56, right=8), canvas.held_to(theme.HAND.left, 40))
            strike = partial(self._strike, question)
            sign_button(
                canvas,
                row.column(-54, 54),
                Option(f"strike-{n}", "×", strike, theme.WINE, tip=tr("Strike it out.")),
            )
        if len(self.planned) < self.capacity:
            label = tr("Ask a question") if self.asks_at_once else tr("Line up a question")
            colour = theme.TEAL if suggested else theme.PLUM
            add = Option("line-up", label, partial(self.pick, crossed_off), colour, suggested, "Q")
            keyed_button(canvas, rows[len(self.planned)].inset(canvas.grown(160, 120), -2).moved(0, 3), add)

    def _add(self, question: Question) -> None:
        if self.asks_at_once:
            self._desk.context.act(Ask(question))
        elif question not in self.planned:
            self._desk.write(LineUp((*self.planned, question)))
            if self._desk.focus.key == "line-up":
                self._desk.focus.key = "hide"
        else:
            self._desk.refuse(tr("That question is on your list already."))

    def _strike(self, question: Question) -> None:
        self._desk.write(LineUp(tuple(other for other in self.planned if other != question)))
        self._desk.focus.key = "line-up"
