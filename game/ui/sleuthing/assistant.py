"""The Assistant's slip on a private desk: an offer of help, or the reason for a mark already made."""

from collections.abc import Callable
from itertools import takewhile

from game.bots.sleuthing.advice import Topic
from game.bots.sleuthing.coach import Coach
from game.bots.sleuthing.deductions import Deduction, deductions
from game.bots.sleuthing.lessons import agrees
from game.engine.board import SpaceId
from game.engine.notebook import Marking
from game.engine.sleuthing.view import InquiryView
from game.i18n.messages import tr
from game.table.names import Names
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.render.measuring import least_height
from game.ui.sleuthing.cards import card_key
from game.ui.system.geometry import Box
from game.ui.text import theme


class Assistant:
    """Any player may consult its `coach`. It speaks up unasked only if `hired`, and then names no card."""

    def __init__(self, view: InquiryView, names: Names, at: SpaceId | None) -> None:
        assert view.secrets is not None
        self.coach = Coach(view, names, at)
        self._names, notebook = names, view.secrets.notebook
        self.hired = notebook.jottings.marking is Marking.ASSISTANT
        found = deductions(view, names, names.the_card) if self.hired else ()
        self.deduced = {one.card for one in found if agrees(notebook.line(one.card), guilty=one.guilty)}
        # A reason may rest on any before it, so they stop at the first that the player has yet to find.
        self._explained = list(takewhile(lambda one: one.card in self.deduced, found))

    @property
    def has_news(self) -> bool:
        return self.hired and self.coach.lesson is not None

    def draw(self, canvas: Canvas, slip: Box, pointed_at: str | None, consult: Callable[[], object]) -> None:
        rows = {f"{kind}-{card_key(one.card)}": one for one in self._explained for kind in ("ask", "mark")}
        heading, text = self._reason(rows[pointed_at]) if pointed_at in rows else self._offer()
        canvas.controls.append(Control("slip", slip, consult, pointer_only=True))
        style, top = theme.BODY.sized(28).coloured(theme.INK).left, canvas.grown(38, 44)
        # A long reason lies over the questions for as long as it is pointed at.
        wanted = least_height(canvas, text, style, slip.width - 110) + top + 26
        slip = slip.trimmed(top=min(0, slip.height - wanted) * canvas.large_text)
        canvas.cover_writings(slip)
        canvas.sheet(slip)
        canvas.picture("ornaments/magnifier.png", slip.column(20, 56))
        words = slip.trimmed(90, 14, 20, 12)
        canvas.text(heading, words.strip(0, top - 2), theme.NAME.sized(28).coloured(theme.WINE).left)
        canvas.text(text, words.trimmed(top=top), style)

    def _reason(self, deduction: Deduction) -> tuple[str, str]:
        card = self._names.card(deduction.card)
        if deduction.guilty:
            return tr("{card}: in the Case File!", card=card), deduction.why
        return tr("{card}: ruled out", card=card), deduction.why

    def _offer(self) -> tuple[str, str]:
        if self.coach.lesson:
            return tr("I have spotted something!"), tr(
                "Can you see it too? Press Assistant, and we shall work it out together."
            )
        if self.coach.solved:
            return tr("You have solved it"), tr("Press Assistant, and I shall tell you what to do next.")
        offers = {
            Topic.QUESTION: tr("Not sure what to ask, or where to search next? Press Assistant."),
            Topic.ROOM: tr("Not sure where to search next? Press Assistant."),
            Topic.DEDUCTION: tr("Keep listening. I shall tell you when there is something to work out."),
        }
        return tr("Your Assistant"), offers[self.coach.topic]
