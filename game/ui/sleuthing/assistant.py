"""The Assistant's part of a private desk."""

from msgspec.structs import replace

from game.bots.sleuthing.assistant import Deduction, deductions
from game.engine.clues import Card
from game.engine.notebook import Line, Mark, Marking, Notebook
from game.engine.sleuthing.view import InquiryView
from game.i18n.messages import tr
from game.table.names import Names
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.cards import card_key
from game.ui.system.geometry import Box
from game.ui.text import theme


class Assistant:
    """It has only this player's own view, and deduces nothing unless they have asked for it."""

    def __init__(self, view: InquiryView, names: Names, explained: set[Card]) -> None:
        assert view.secrets is not None
        self._names = names
        self.hired = view.secrets.notebook.jottings.marking is Marking.ASSISTANT
        found = deductions(view, names, names.the_card) if self.hired else ()
        self.deduced: dict[Card, Deduction] = {one.card: one for one in found}
        self._news = max(found, key=lambda one: (one.card not in explained, one.guilty), default=None)
        explained.update(self.deduced)

    def marked(self, notebook: Notebook) -> Notebook:
        return replace(notebook, lines=tuple(map(self._marked, notebook.lines)))

    def _marked(self, line: Line) -> Line:
        if deduction := self.deduced.get(line.card):
            return replace(line, own=Mark.PROVEN if deduction.guilty else Mark.RULED_OUT)
        return line

    def draw(self, canvas: Canvas, slip: Box, pointed_at: str | None) -> None:
        """Explains the card whose row is pointed at, or else the most telling of its new deductions."""
        rows = {
            f"{kind}-{card_key(card)}": one for card, one in self.deduced.items() for kind in ("ask", "mark")
        }
        heading, why = self._words(rows.get(pointed_at or "") or self._news)
        canvas.sheet(slip)
        canvas.picture("ornaments/magnifier.png", slip.column(20, 56))
        words = slip.trimmed(90, 14, 20, 12)
        canvas.text(heading, words.strip(0, 36), theme.NAME.sized(28).coloured(theme.WINE).left)
        canvas.text(why, words.trimmed(top=38), theme.BODY.sized(28).coloured(theme.INK).left)

    def _words(self, deduction: Deduction | None) -> tuple[str, str]:
        """A heading, and what goes under it."""
        if deduction is None:
            return tr("Your Assistant"), tr(
                "Nothing more follows yet. When it does, I shall mark it and tell you why."
            )
        card = self._names.card(deduction.card)
        if deduction.guilty:
            return tr("{card}: in the Case File!", card=card), deduction.why
        return tr("{card}: ruled out", card=card), deduction.why
