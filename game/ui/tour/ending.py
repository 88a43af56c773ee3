"""The win: a dearest wish, the way out, and a look back on the race."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import ceil

from game.engine.seats import SeatId
from game.i18n.grammar import COMMA, listed, sentences
from game.i18n.messages import tr, tr_n
from game.ui.audio import Cue
from game.ui.host.figure import HostPose, draw_figure_of_host
from game.ui.host.remarks import Occasion
from game.ui.play.awards import first_award
from game.ui.play.ending import ending_options, review_page
from game.ui.play.opening import LITTLE_ROOM
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.render.prefetcher import Prefetch
from game.ui.roaming.sides_review import ABOUT_SIDES, SIDES_AND_CANDLES, draw_sides_review
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.tour.context import TourContext, TourScreen
from game.ui.tour.words import WISHES, place_name
from game.ui.widgets.buttons import Option, button, go
from game.ui.widgets.chart import chart
from game.ui.widgets.effects import sparks
from game.ui.widgets.ornaments import cameo, emblem, flourish
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

PANEL = Box(1070, 30, 820, 936)
CELEBRATION = 6.0
DAWNING = 0.8
"""Seconds in which the Little Room gives way to the morning."""
MOST_NAMED = 2
"""More winners than this are counted instead."""


class RaceReview(TourScreen):
    """A Lively Tour's has a second page."""

    _turned = False

    def back(self) -> None:
        self.ui.screens.close_top()

    @spread
    def draw(self, canvas: Canvas) -> None:
        if self._turned:
            draw_sides_review(canvas, self.view, self.names)
            text, other = tr(ABOUT_SIDES), tr("The race")
        else:
            self._draw_race(canvas)
            text, other = tr("The lower the line, the nearer the Little Room."), tr(SIDES_AND_CANDLES)
        turn = [Option("turn-page", other, self._turn_page)] if self.context.lively else []
        prompt(canvas, None, text, [*turn, go("done", tr("Done"), self.back)])

    def _turn_page(self) -> None:
        self._turned = not self._turned

    def _draw_race(self, canvas: Canvas) -> None:
        view = self.view
        records = [_record(one.solves, one.steals) for one in view.players]
        box = review_page(canvas, tr("The Race: Cards Left"), self.names, records)
        lines = [
            (seat.guest, cards) for seat, cards in zip(view.seats, zip(*view.race, strict=True), strict=True)
        ]
        most = max(map(max, view.race))
        step = ceil(most / 7)
        chart(canvas, box, lines, range(0, most + step, step))
        for seat, (_, cards) in enumerate(lines):
            counts = listed((str(count) for count, _ in groupby(cards)), COMMA)
            canvas.say(tr("{name} held {counts}.", name=self.names(seat), counts=counts), box)


def _record(solves: int, steals: int) -> str:
    solved = tr_n("{count} Puzzler solved", "{count} Puzzlers solved", solves)
    stolen = tr_n("{count} Steal made", "{count} Steals made", steals)
    return f"{solved}\n{stolen}"


class TourEnding(TourScreen):
    entrance = 1.2

    def __init__(self, context: TourContext, winners: Sequence[SeatId], again: Callable[[], object]) -> None:
        super().__init__(context)
        self._winners, self._again = winners, again
        self.pages = Pages()
        self.sound(Cue.WIN)

    def cue_host(self) -> None:
        self.context.play_theme()
        self.remark_for(Occasion.WIN, self._winners[0])

    @property
    def moving(self) -> bool:
        return self.age < CELEBRATION

    def back(self) -> None:
        self.focus.key = "leave"

    def spoken(self) -> Sequence[str]:
        return [self._who_won()]

    def prefetch(self) -> Iterator[Prefetch]:
        yield first_award(self.context, lambda: RaceReview(self.context)).draw_offscreen

    @spread
    def draw(self, canvas: Canvas) -> None:
        if (dawn := span(self.age, 0, DAWNING)) < 1:
            canvas.cover(LITTLE_ROOM, canvas.window)
        with canvas.shifted(opacity=dawn):
            canvas.cover("scenes/dawn.jpg", canvas.window)
            draw_figure_of_host(canvas, HostPose.WELCOMING, (900, canvas.window.bottom - 480), 720)
        with canvas.sliding(settle(span(self.age, 0.3, self.entrance)), across=900):
            self._draw_prize(canvas)
        for more in self.pages.options():
            button(canvas, Box(PANEL.x - 420, PANEL.y + 20, 400, 90), more)
        self.ui.aside.draw(
            canvas, Box(30, 970 - (height := canvas.grown(110, 170)), canvas.grown(760, 1020), height)
        )
        options = ending_options(canvas, self.context, lambda: RaceReview(self.context), self._again)
        if self.context.table.can_take_back:
            options.insert(0, Option("take-back", tr("Take it back and play on"), self.context.take_back))
        if self.view.may_play_on:
            options.insert(0, Option("play-on", tr("Play on for places"), self.context.play_on, theme.SPELL))
        prompt(
            canvas,
            self.names.guest(self._winners[0]),
            sentences(self._who_leaves(), self._who_stays()),
            options,
        )

    def _who_won(self) -> str:
        if (count := len(self._winners)) > MOST_NAMED:
            return tr_n("{count} guest won!", "{count} guests won!", count)
        return tr_n("{names} won!", "{names} won!", count, names=listed(map(self.names, self._winners)))

    def _who_leaves(self) -> str:
        leavers = self.view.out or self._winners
        if (count := len(leavers)) > MOST_NAMED:
            return tr_n("{count} guest may leave.", "{count} guests may leave.", count)
        return tr_n("{names} may leave.", "{names} may leave.", count, names=listed(map(self.names, leavers)))

    def _who_stays(self) -> str:
        losers = [
            seat for seat in range(len(self.view.seats)) if seat not in (*self._winners, *self.view.out)
        ]
        if len(losers) == 1:
            return tr("{name} must stay for breakfast.", name=self.names(losers[0]))
        return tr("The rest must stay for breakfast.") if losers else ""

    def _story(self) -> str:
        """The wish is the guest's, so a player with a name of their own is tied to it."""
        names, winner = self.names, self._winners[0]
        host, guest = names.cast.host, names.cast.guests[names.guest(winner)].name
        wish = tr(WISHES[names.guest(winner)], name=guest)
        if len(self._winners) > 1:
            wish = tr("Each has a dearest wish granted, and no squabbling.")
        elif (name := names(winner)) != guest:
            # Translators: {name} is the player, and {guest} is whom they played.
            kept = tr(
                "{host}’s promise to {name}, alias {guest}, is kept.", host=host, name=name, guest=guest
            )
            return sentences(kept, wish)
        return sentences(tr("{host}’s promise is kept.", host=host), wish, tr("The doors stand open."))

    def _draw_prize(self, canvas: Canvas) -> None:
        names = self.names
        rivals = len(self.view.seats) - len(self._winners)
        height = canvas.grown(720 + 56 * rivals if rivals else 650, PANEL.height)
        panel = Box.around(PANEL.centre, PANEL.width, min(PANEL.height, height))
        canvas.panel(panel, theme.PLUM, lit=True)
        inside = panel.inset(44, 30)
        portrait = inside.strip(0, 280)
        for box, winner in zip(portrait.columns(len(self._winners), 8, 240), self._winners, strict=True):
            cameo(canvas, box, names.guest(winner))
        if self.moving:
            sparks(canvas, portrait.centre, 260, self.age / 1.5 % 1, 24)
        canvas.text(self._who_won(), inside.strip(288, 76), theme.TITLE.sized(62))
        flourish(canvas, inside.strip(366, 32))
        parts = self.pages.shown(canvas, ("story", "rest") if rivals else ("story",), 1)
        below = inside.trimmed(top=404)
        if "story" in parts:
            canvas.text(self._story(), below if canvas.large_text else below.strip(0, 180), theme.BODY)
        if "rest" in parts:
            self._draw_the_rest(canvas, below if canvas.large_text else below.trimmed(top=192))

    def _draw_the_rest(self, canvas: Canvas, box: Box) -> None:
        view, players = self.view, self.view.players
        rest = [seat for seat in view.places if seat not in self._winners]
        heading = tr("The places") if len(view.out) > 1 else tr("Still in the house")
        canvas.text(heading, box.strip(0, canvas.grown(36, 64)), theme.HEADING.sized(30))
        for row, seat in zip(
            box.trimmed(top=canvas.grown(44, 76)).rows(len(rest), 2, canvas.grown(54, 76)), rest, strict=True
        ):
            canvas.picture(
                emblem(self.names.guest(seat)), row.column(canvas.grown(20, 0), canvas.grown(40, 60))
            )
            canvas.text(
                self.names(seat),
                row.column(76, canvas.grown(380, 356)),
                theme.NAME.sized(canvas.grown(30, 42) / canvas.text_scale).left,
            )
            cards = players[seat].cards
            # Translators: beside the name of a guest who did not win.
            left = (
                tr_n("{count} card left", "{count} cards left", cards) if cards else tr("in the Little Room")
            )
            if seat in view.out or len(view.out) == len(players) - 1 > 1:
                left = place_name(view.places.index(seat) + 1)
            canvas.text(
                left,
                row.column(-(width := canvas.grown(264, 296)), width),
                theme.CAPTION.sized(canvas.grown(28, 40) / canvas.text_scale).left,
            )
