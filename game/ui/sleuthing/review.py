"""Looking back on an inquiry: who could have known when, and where each card lay."""

from math import log

from game.bots.sleuthing.review import review
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.english import counted
from game.ui.screens.review import review_page
from game.ui.sleuthing.sitting import SleuthingScreen, SleuthingSitting
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.chart import chart
from game.ui.widgets.prompt import prompt

TABLE = Box(20, 20, 1880, 950)


class InquiryReview(SleuthingScreen):
    def __init__(self, sitting: SleuthingSitting) -> None:
        super().__init__(sitting)
        self._review = review(sitting.inquiry)
        self._showing_cards = False

    def back(self) -> None:
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        if self._showing_cards:
            self._draw_cards(canvas)
            text, other = "Here is where each card lay.", "Who knew when"
        else:
            self._draw_chart(canvas)
            text, other = "A line that reaches 1 had evidence enough to be certain.", "Where the cards lay"
        prompt(
            canvas, None, text, [Option("turn-page", other, self._turn_page), go("done", "Done", self.back)]
        )

    def _turn_page(self) -> None:
        self._showing_cards = not self._showing_cards

    def _draw_chart(self, canvas: Canvas) -> None:
        solutions = self._review.solutions
        knew = [
            f"Could have known after turn {turn}"
            if turn
            else f"Still had {counted(left[-1], 'solution')} left"
            for turn, left in zip(self._review.first_knew, solutions, strict=True)
        ]
        records = [f"{line}\n{self.sitting.feats(seat)}" for seat, line in enumerate(knew)]
        box = review_page(canvas, "Solutions Still Possible", self.names, records)
        lines = [(self.names.guest(seat), left) for seat, left in enumerate(solutions)]
        chart(canvas, box, lines, (1, 3, 10, 30, 100, solutions[0][0]), log)

    def _draw_cards(self, canvas: Canvas) -> None:
        deal = self.sitting.inquiry.revealed
        assert deal is not None
        canvas.cover("scenes/desk.jpg", canvas.window)
        canvas.sheet(TABLE, "textures/baize.jpg")
        cells = TABLE.inset(30, 20).grid(4, 3, 14)
        places = [
            (cell, f"In {self.names.place(cache.room)}", cache.cards)
            for cell, cache in zip(cells, deal.caches, strict=False)
        ]
        file = cells[len(places)]._replace(width=cells[-1].right - cells[len(places)].x)
        for cell, heading, cards in (*places, (file, "In the Case File", deal.solution.cards)):
            canvas.rounded(cell, theme.WINE if cell is file else theme.NIGHT, 14, opacity=0.4)
            canvas.text(heading, cell.strip(10, 46, 12), theme.HEADING)
            for place, card in zip(
                cell.trimmed(12, 62, 12, 12).columns(len(cards), 10, 210), cards, strict=True
            ):
                self.sitting.cards.draw(canvas, card, place)
