"""The end of an inquiry: the three cards, and the story of the crime."""

from collections.abc import Callable

from game.engine.seats import SeatId
from game.ui.draw.canvas import Canvas
from game.ui.screens.review import ending_options
from game.ui.sleuthing.review import InquiryReview
from game.ui.sleuthing.sitting import SleuthingSitting
from game.ui.sleuthing.verdict import DEALT, FELT, Spread
from game.ui.sleuthing.words import crime
from game.ui.sound import Cue
from game.ui.widgets.herald import sparks
from game.ui.widgets.prompt import prompt


class Ending(Spread):
    def __init__(
        self, sitting: SleuthingSitting, winner: SeatId | None, rematch: Callable[[], object]
    ) -> None:
        super().__init__(sitting)
        self._winner, self._rematch = winner, rematch
        self.turn_cards(Cue.LOSE if winner is None else Cue.WIN)

    def back(self) -> None:
        self.focus.key = "leave"

    def draw(self, canvas: Canvas) -> None:
        names, winner, deal = self.names, self._winner, self.sitting.inquiry.revealed
        assert deal is not None
        heading = "Nobody solved the case" if winner is None else f"{names(winner)} solved the case!"
        self.draw_spread(canvas, winner, heading, deal.solution, crime(deal.solution, names))
        if winner is not None and self.moving:
            sparks(canvas, (FELT.centre[0], FELT.y + 80), 700, self.age / DEALT, 30)
        options = ending_options(self.app, lambda: InquiryReview(self.sitting), self._rematch)
        text = "A rematch keeps this table, and the next player goes first."
        prompt(canvas, None if winner is None else names.guest(winner), text, options)
