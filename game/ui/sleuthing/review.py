"""A finished inquiry, looked back on: who could have known when, and where the cards lay."""

from collections.abc import Sequence
from math import log

from game.bots.sleuthing.review import review
from game.engine.clues import Card
from game.engine.seats import SeatId
from game.engine.sleuthing.decisions import Closed
from game.i18n.messages import tr, tr_n
from game.i18n.rewording import reworded_parts
from game.ui.input.events import Input
from game.ui.play.ending import review_page
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.context import ReviewPage, SleuthingContext, SleuthingScreen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.chart import chart
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

TABLE = Box(20, 20, 1880, 950)


class InquiryReview(SleuthingScreen):
    """Enter turns its pages, and leaves from the last."""

    def __init__(self, context: SleuthingContext) -> None:
        super().__init__(context)
        self._review = review(context.inquiry)
        self.pages = Pages()
        self._topics = [
            ReviewPage(
                tr("Who knew when"),
                tr("A line that reaches 1 had evidence enough to be certain."),
                self._draw_chart,
            ),
            ReviewPage(tr("Where the cards lay"), tr("Here is where each card lay."), self._draw_cards),
            *context.review_pages(),
        ]
        self._unseen = len(self._topics) - 1

    def reword(self) -> None:
        super().reword()
        self._topics = [*map(reworded_parts, self._topics)]

    def back(self) -> None:
        self.ui.screens.close_top()

    @spread
    def draw(self, canvas: Canvas) -> None:
        page, following, *_ = self._topics
        page.draw(canvas, TABLE)
        turn, done = (
            Option("turn-page", following.label, self._turn_page),
            Option("done", tr("Done"), self.back),
        )
        other, onward = (done, turn) if self._unseen else (turn, done)
        prompt(
            canvas,
            None,
            page.text,
            [*self.pages.options(), other, go(onward.key, onward.label, onward.press)],
        )

    def _turn_page(self) -> None:
        self._topics.append(self._topics.pop(0))
        self._unseen, self.focus.key = max(0, self._unseen - 1), None
        self.settle()
        self.pages = Pages()

    def hear(self, heard: Input) -> None:
        self.pages.hear(heard)
        super().hear(heard)

    def _draw_chart(self, canvas: Canvas, _: Box) -> None:
        solutions = self._review.solutions
        records = [f"{self._when_known(seat)}\n{self.context.feats(seat)}" for seat in range(len(solutions))]
        box = review_page(canvas, tr("Solutions Still Possible"), self.names, records)
        lines = [(self.names.guest(seat), left) for seat, left in enumerate(solutions)]
        most = solutions[0][0]
        chart(canvas, box, lines, (*(step for step in (1, 3, 10, 30, 100) if step < most), most), log)

    def _when_known(self, seat: SeatId) -> str:
        view, turn = self.context.inquiry, self._review.first_knew[seat]
        if turn is None:
            left = self._review.solutions[seat][-1]
            return tr_n("Still had {count} solution left", "Still had {count} solutions left", left)
        known = view.turns[turn - 1].round
        if view.pending == Closed(seat) and known == view.round:
            return tr("Solved it in round {round}", round=known)
        if seat in self._review.taught_by_mistake:
            return tr("Knew only after accusing")
        return tr("Could have known in round {round}", round=known)

    def _draw_cards(self, canvas: Canvas, table: Box) -> None:
        deal = self.context.inquiry.revealed
        assert deal is not None
        canvas.cover("scenes/desk.jpg", canvas.window)
        canvas.sheet(table, "textures/baize.jpg")
        file = tr("In the Case File"), deal.solution.cards
        rooms = [(tr("In {room}", room=self.names.place(one.room)), one.cards) for one in deal.caches]
        places: Sequence[tuple[str, Sequence[Card]]] = self.pages.shown(canvas, [*rooms, file], 4)
        across, down = (2, 2) if canvas.large_text else (4, len(rooms) // 4 + 1)
        cells, head = table.inset(30, 20).grid(across, down, 14), canvas.grown(46, 72)
        if not canvas.large_text:
            last = cells[len(rooms)]
            cells[len(rooms)] = last._replace(width=cells[-1].right - last.x)
        for cell, (heading, cards) in zip(cells, places, strict=False):
            canvas.rounded(cell, theme.WINE if cards is file[1] else theme.NIGHT, 14, opacity=0.4)
            canvas.read_together(cell)
            canvas.text(heading, cell.strip(10, head, 12), theme.HEADING)
            for place, card in zip(
                cell.trimmed(12, head + 16, 12, 12).columns(len(cards), 10, cell.height * 0.72),
                cards,
                strict=True,
            ):
                self.context.cards.draw(canvas, card, place)
