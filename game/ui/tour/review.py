"""Looking back on a Tour: the race, and each guest's solves and steals."""

from math import ceil

from game.ui.draw.canvas import Canvas
from game.ui.english import counted
from game.ui.screens.review import review_page
from game.ui.tour.sitting import TourScreen
from game.ui.widgets.buttons import go
from game.ui.widgets.chart import chart
from game.ui.widgets.prompt import prompt


class RaceReview(TourScreen):
    def back(self) -> None:
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        records = [f"{counted(one.solves, 'Puzzler')} solved\n{one.steals} stolen" for one in view.players]
        box = review_page(canvas, "The Race: Cards Left", self.names, records)
        lines = [
            (seat.guest, cards) for seat, cards in zip(view.seats, zip(*view.race, strict=True), strict=True)
        ]
        most = max(map(max, view.race))
        step = ceil(most / 7)
        chart(canvas, box, lines, range(0, most + step, step))
        prompt(
            canvas, None, "The lower the line, the nearer the Little Room.", [go("done", "Done", self.back)]
        )
