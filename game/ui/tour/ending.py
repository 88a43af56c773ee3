"""The win: a dearest wish, the way out, and a look back on the race."""

from collections.abc import Callable, Sequence
from math import ceil

from game.engine.seats import SeatId
from game.i18n.grammar import counted, listed
from game.i18n.messages import tr
from game.ui.audio import Cue
from game.ui.play.ending import ending_options, review_page
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.tour.context import TourContext, TourScreen
from game.ui.tour.words import WISHES
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.chart import chart
from game.ui.widgets.effects import sparks
from game.ui.widgets.ornaments import cameo, emblem, flourish
from game.ui.widgets.prompt import prompt


class RaceReview(TourScreen):
    def back(self) -> None:
        self.ui.screens.close_top()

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


PANEL = Box(1070, 30, 820, 936)
CELEBRATION = 6.0


class TourEnding(TourScreen):
    entrance = 1.2

    def __init__(self, context: TourContext, winners: Sequence[SeatId], again: Callable[[], object]) -> None:
        super().__init__(context)
        self._winners, self._again = winners, again
        self._who = listed(list(map(self.names, winners))) if len(winners) < 3 else f"{len(winners)} guests"
        self.sound(Cue.WIN)

    @property
    def moving(self) -> bool:
        return self.age < CELEBRATION

    def back(self) -> None:
        self.focus.key = "leave"

    def draw(self, canvas: Canvas) -> None:
        canvas.cover("scenes/dawn.jpg", canvas.window)
        with canvas.sliding(settle(span(self.age, 0.3, self.entrance)), across=900):
            self._draw_prize(canvas)
        self.ui.aside.draw(canvas, Box(30, 860, 760, 110))
        options = ending_options(self.context.ui, lambda: RaceReview(self.context), self._again)
        if self.context.table.can_take_back:
            options.insert(0, Option("take-back", "Take it back and play on", self.context.take_back))
        losers = [self.names(seat) for seat in range(len(self.view.seats)) if seat not in self._winners]
        rest = f" {losers[0] if len(losers) == 1 else 'The rest'} must stay for breakfast." * bool(losers)
        prompt(canvas, self.names.guest(self._winners[0]), f"{self._who} may leave.{rest}", options)

    def _draw_prize(self, canvas: Canvas) -> None:
        names, guest = self.names, self.names.guest(self._winners[0])
        rivals = len(self.view.seats) - len(self._winners)
        panel = Box.around(PANEL.centre, PANEL.width, min(PANEL.height, 720 + 56 * rivals if rivals else 650))
        canvas.panel(panel, theme.PLUM, lit=True)
        inside = panel.inset(44, 30)
        portrait = inside.strip(0, 280)
        for box, winner in zip(portrait.columns(len(self._winners), 8, 240), self._winners, strict=True):
            cameo(canvas, box, names.guest(winner))
        if self.moving:
            sparks(canvas, portrait.centre, 260, self.age / 1.5 % 1, 24)
        canvas.text(f"{self._who} won!", inside.strip(288, 76), theme.TITLE.sized(62))
        flourish(canvas, inside.strip(366, 32))
        wish = tr(WISHES[guest], name=names.cast.guests[guest].name)
        wish = wish if len(self._winners) == 1 else "Each has a dearest wish granted, and no squabbling."
        canvas.text(
            f"{names.cast.host}’s promise is kept. {wish} The doors stand open.",
            inside.strip(404, 180),
            theme.BODY,
        )
        if rivals:
            self._draw_the_rest(canvas, inside.trimmed(top=596))

    def _draw_the_rest(self, canvas: Canvas, box: Box) -> None:
        players = self.view.players
        rest = sorted(
            (seat for seat in range(len(players)) if seat not in self._winners),
            key=lambda seat: players[seat].cards,
        )
        canvas.text("Still in the house", box.strip(0, 36), theme.HEADING.sized(30))
        for row, seat in zip(box.trimmed(top=44).rows(len(rest), 2, 54), rest, strict=True):
            canvas.picture(emblem(self.names.guest(seat)), row.column(20, 40))
            canvas.text(self.names(seat), row.column(76, 380), theme.NAME.left)
            left = (
                f"{counted(players[seat].cards, 'card')} left"
                if players[seat].cards
                else "in the Little Room"
            )
            canvas.text(left, row.column(-260, 250), theme.CAPTION.sized(28).left)
