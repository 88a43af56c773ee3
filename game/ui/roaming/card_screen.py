"""What the screens with a Puzzler on the table share."""

from functools import partial

from game.engine.figure import Figure
from game.engine.interventions import SwapPuzzler
from game.engine.roaming.view import PuzzlerView
from game.engine.seats import SeatId
from game.ui.controls import Control
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.roaming import puzzler_card as card
from game.ui.roaming import puzzler_sides as sides
from game.ui.roaming.sitting import RoamingScreen, RoamingSitting
from game.ui.screens.dialogs import Confirmation
from game.ui.widgets.buttons import Option, button, chevron, focus_ring
from game.ui.widgets.figure import draw_figure


class CardScreen(RoamingScreen):
    def __init__(self, sitting: RoamingSitting) -> None:
        super().__init__(sitting)
        self.hints_back = 0
        """How many Hints before the latest the one on show is, where there is room for only one."""

    @property
    def puzzler(self) -> PuzzlerView:
        assert self.view.puzzler is not None
        return self.view.puzzler

    def draw_card(self, canvas: Canvas, trying: SeatId, figure: Figure | None, foot: float) -> Box:
        """Gives the room below the title, of which the last `foot` is left for the answer."""
        puzzler = self.puzzler
        ribbon = "Last Puzzler" if puzzler.last else "Puzzler"
        inside = card.draw_blank(canvas, card.CARD, ribbon, puzzler.title, True)
        room = inside.trimmed(bottom=foot + 12)
        if figure:
            self._draw_caption(canvas, room.trimmed(top=draw_figure(canvas, figure, room).height + 14))
        else:
            card.draw_question(canvas, room, puzzler)
        sides.draw_sides(canvas, trying, self.view, self.sitting)
        self.draw_aside(canvas, len(puzzler.stealers))
        return inside

    def draw_swap(self, canvas: Canvas) -> None:
        button(canvas, sides.SWAP, Option("swap", "Swap this Puzzler", self._ask_to_swap))

    def _ask_to_swap(self) -> None:
        text = (
            "If it is already known, or seems unfair, take another. It costs nothing: its Hints and tries "
            "are forgotten, and any spell used on it comes back."
        )
        self.app.push(
            Confirmation(
                self.app,
                "Does the table agree?",
                text,
                "Swap it",
                partial(self.sitting.intervene, SwapPuzzler()),
            )
        )

    def draw_aside(self, canvas: Canvas, rows_above: int) -> None:
        if rows_above <= sides.ROWS_ABOVE_ASIDE:
            self.app.aside.draw(canvas, sides.ASIDE)

    def _draw_caption(self, canvas: Canvas, box: Box) -> None:
        """A figure leaves room for one Hint, which turns to the others when pressed."""
        hints = self.puzzler.hints
        canvas.text(
            self.puzzler.question, box.trimmed(bottom=card.HINT_HEIGHT * bool(hints)), card.QUESTION.sized(33)
        )
        if not hints:
            return
        row, shown = box.strip(-card.HINT_HEIGHT, card.HINT_HEIGHT), (-1 - self.hints_back) % len(hints)
        card.draw_hint(canvas, row.trimmed(right=40 * (len(hints) > 1)), shown + 1, hints[shown])
        if len(hints) > 1:
            canvas.controls.append(pager := Control("other-hint", row, self._turn_hint))
            chevron(canvas, row.column(-40, 40), 1, card.HINT.colour)
            focus_ring(canvas, pager)

    def _turn_hint(self) -> None:
        self.hints_back -= 1
