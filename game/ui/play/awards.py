"""The ceremony: each guest's award in turn, then all of them together, and the evening's best moments."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple, TypeAlias

from game.engine.feats import Feat, Honours
from game.engine.seats import SeatId
from game.i18n.messages import tr
from game.table.awards.words import Citation, word_award, word_moment
from game.ui.audio import Cue
from game.ui.host.figure import NOSE, HostPose, draw_figure_of_host
from game.ui.input.events import Input
from game.ui.play.context import GameContext
from game.ui.play.game_screen import GameScreen
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.render.measuring import one_size
from game.ui.render.prefetcher import Prefetch
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.effects import CANDLELIGHT, sparks
from game.ui.widgets.expressions import Expression
from game.ui.widgets.ornaments import HOST_CAMEO, cameo, ink_flourish
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.rosette import rosette
from game.ui.widgets.spreading import keeps_shape, spread

HEADING = Box(460, 22, 1000, 112)
BELOW_HEADING = Box(40, 156, 1840, 810)
FACE = Box(70, 160, 430, 470)
PLATE = Box(40, 636, 490, 110)
CERTIFICATE = Box(700, 170, 1170, 570)
ROSETTE = Box(520, 190, 380, 532)
LINE_UP = Box(430, 776, 1450, 190)
HOST = Box(40, 755, 360, 290)
PINNED_AT = 0.9
CELEBRATION = 2.6
ROGUISH = frozenset(
    {"boo", "magpie", "quick-to-pounce", "poker-face", "innocent-face", "sealed-lips", "generous"}
    | {"boldest-challenge", "unshakeable", "not-today", "up-a-sleeve", "abracadabra", "longest-haunting"}
)
"""The feats about which a guest looks smug."""

TITLE = theme.TITLE.coloured(theme.WINE)
WORDS = theme.BODY.coloured(theme.INK)


class Programme(NamedTuple):
    """`order` is that in which the awards are given. `review` makes the game's own look back."""

    honours: Honours
    order: Sequence[SeatId]
    review: Callable[[], Screen]


Part: TypeAlias = Callable[[GameContext, Programme], Screen]


def first_award(context: GameContext, review: Callable[[], Screen]) -> Screen:
    """The winners have had their moment, so they wait until last."""
    outcome = context.table.outcome
    assert outcome is not None
    order = sorted(range(len(context.view.seats)), key=lambda seat: seat in outcome.winners)
    return AwardsScreen(context, Programme(context.table.honours(), order, review), 0)


def _face_for(feat: Feat) -> Expression:
    return Expression.SMUG if feat.key in ROGUISH else Expression.PLEASED


@keeps_shape
def _draw_host(canvas: Canvas, box: Box) -> None:
    """He ends at the waist, so that stays behind the prompt line."""
    height = HOST.height
    draw_figure_of_host(canvas, HostPose.WELCOMING, (box.centre[0], box.bottom - height * (1 - NOSE)), height)


class CeremonyScreen(GameScreen):
    """One part of the ceremony. Each takes the place of the last, over the game's ending."""

    for_everybody = True
    prompt_is_spoken = False
    most_tips = 0

    def __init__(self, context: GameContext, programme: Programme) -> None:
        super().__init__(context)
        self._programme, self._awards = programme, programme.honours.awards
        self._players = list(map(self.names, range(len(self._awards))))

    def reword(self) -> None:
        super().reword()
        self._players = list(map(self.names, range(len(self._awards))))

    def back(self) -> None:
        """Enter is then to go on, and not round the awards again."""
        self.ui.screens.close_top()
        self.context.honoured, self.ui.screens.top.focus.key = self.context.view, None

    @property
    def _parts_ahead(self) -> Sequence[Part]:
        """Those that its buttons lead to."""
        return ()

    def prefetch(self) -> Iterator[Prefetch]:
        yield self._draw_arrived
        for part in self._parts_ahead:
            yield part(self.context, self._programme).draw_offscreen

    def _draw_arrived(self, canvas: Canvas) -> None:
        """As it will look once its entrance is over."""
        later = copy(self)
        later.age = CELEBRATION
        later.draw(canvas)

    def _go_to(self, part: Part) -> None:
        self.ui.screens.close_top()
        self.ui.screens.push(part(self.context, self._programme))

    def _citation(self, seat: SeatId) -> Citation:
        return word_award(self._awards[seat], self._players)

    def _announcement(self, seat: SeatId) -> list[str]:
        title, text = self._citation(seat)
        return [tr("The award for {name}: {title}", name=self.names(seat), title=title), text]

    def _draw_stage(self, canvas: Canvas, heading: str) -> None:
        canvas.cover("scenes/curtain.jpg", canvas.window)
        canvas.veil(canvas.window, 0.4)
        canvas.panel(HEADING, theme.PLUM, lit=True)
        canvas.text(heading, HEADING.inset(30, 12), theme.TITLE.sized(60))

    def _draw_prompt(self, canvas: Canvas, text: str, *options: Option) -> None:
        review = Option("review", tr("Review"), lambda: self.ui.screens.push(self._programme.review()))
        prompt(canvas, None, text, [review, *options])


class AwardsScreen(CeremonyScreen):
    """One guest steps into the light, and the host presents the rosette."""

    entrance = 1.4

    def __init__(self, context: GameContext, programme: Programme, number: int) -> None:
        super().__init__(context, programme)
        self._number, self._seat = number, programme.order[number]
        self.sound(Cue.DEAL)
        self.sound(Cue.DISCOVERY, PINNED_AT)

    @property
    def moving(self) -> bool:
        return self.age < CELEBRATION

    @property
    def _parts_ahead(self) -> Sequence[Part]:
        following = self._number + 1
        return [*[partial(AwardsScreen, number=following)] * (following < len(self._awards)), RollOfHonour]

    def spoken(self) -> Sequence[str]:
        return self._announcement(self._seat)

    @spread
    def draw(self, canvas: Canvas) -> None:
        self._draw_stage(canvas, tr("The Awards"))
        self._draw_guest(canvas)
        self._draw_certificate(canvas)
        self._draw_line_up(canvas)
        total, following = len(self._awards), self._number + 1
        text = tr("Award {number} of {total}.", number=following, total=total)
        roll = partial(self._go_to, RollOfHonour)
        if following < total:
            on = partial(self._go_to, partial(AwardsScreen, number=following))
            self._draw_prompt(
                canvas, text, Option("skip-awards", tr("Skip"), roll), go("on", tr("Go on"), on)
            )
        else:
            self._draw_prompt(canvas, text, go("on", tr("Go on"), roll))

    def _draw_guest(self, canvas: Canvas) -> None:
        since = self.age - PINNED_AT
        face = _face_for(self._awards[self._seat]) if since >= 0 else None
        canvas.glow(FACE.inset(80), CANDLELIGHT, 150, 0.6)
        with canvas.sliding(settle(span(self.age, 0, 0.5)), across=-400):
            cameo(canvas, FACE, self.names.guest(self._seat), expression=face, since=since)
        canvas.panel(PLATE, theme.PLUM, lit=True)
        canvas.text(self.names(self._seat), PLATE.inset(20, 10), canvas.held_to(theme.NAME.sized(46), 54))

    def _draw_certificate(self, canvas: Canvas) -> None:
        title, text = self._citation(self._seat)
        canvas.shadow(CERTIFICATE)
        canvas.sheet(CERTIFICATE)
        canvas.frame(CERTIFICATE)
        inside = CERTIFICATE.trimmed(220, 40, 50, 40)
        with canvas.shifted(opacity=span(self.age, 0.5, PINNED_AT)):
            canvas.text(title, inside.strip(0, 150), canvas.held_to(TITLE.sized(76), 84))
            ink_flourish(canvas, inside.strip(152, 40))
        with canvas.shifted(opacity=span(self.age, PINNED_AT, self.entrance)):
            canvas.text(text, inside.trimmed(top=200), canvas.held_to(WORDS.sized(50), 64))
        with canvas.sliding(settle(span(self.age, 0.3, PINNED_AT)), down=-900):
            rosette(canvas, ROSETTE, self.names.guest(self._seat), self._awards[self._seat].key)
        middle = ROSETTE.strip(0, ROSETTE.width).centre
        sparks(canvas, middle, 290, span(self.age, PINNED_AT, CELEBRATION), 26)

    def _draw_line_up(self, canvas: Canvas) -> None:
        """Those who have been up wear their rosettes."""
        _draw_host(canvas, HOST)
        order = self._programme.order
        for number, (box, seat) in enumerate(zip(LINE_UP.columns(len(order), 10, 250), order, strict=True)):
            guest, award = self.names.guest(seat), self._awards[seat]
            given = number < self._number + (self.age >= PINNED_AT)
            face = Expression.PLEASED if given else None
            cameo(canvas, box.trimmed(left=60), guest, expression=face, opacity=1 if given else 0.75)
            if given:
                rosette(canvas, box.column(0, 100).trimmed(top=50), guest, award.key)


class RollOfHonour(CeremonyScreen):
    """Every award at once, in the order of the table."""

    entrance = 0.4

    def __init__(self, context: GameContext, programme: Programme) -> None:
        super().__init__(context, programme)
        self.pages = Pages()
        self.sound(Cue.WIN)

    @property
    def _parts_ahead(self) -> Sequence[Part]:
        return [BestMoments]

    def hear(self, heard: Input) -> None:
        self.pages.hear(heard)
        super().hear(heard)

    def spoken(self) -> Sequence[str]:
        return [self._announcement(seat)[0] for seat in range(len(self._awards))]

    @spread
    def draw(self, canvas: Canvas) -> None:
        self._draw_stage(canvas, tr("The Roll of Honour"))
        seats = self.pages.shown(canvas, range(len(self._awards)), 3)
        across = 2 if len(seats) > 3 else 1
        rows = -(-len(seats) // across)
        width = BELOW_HEADING.width if across > 1 or canvas.large_text else 1300
        room = Box.around(BELOW_HEADING.centre, width, min(BELOW_HEADING.height, 300 * rows))
        cards = [
            card
            for n, row in enumerate(room.rows(rows, 14))
            for card in row.columns(
                len(seats[n * across :][:across]), 14, (width - 14 * (across - 1)) / across
            )
        ]
        with canvas.sliding(settle(span(self.age, 0, self.entrance)), down=60):
            for card, seat in zip(cards, seats, strict=True):
                self._draw_card(canvas, card, seat, wide=across == 1)
        on = go("on", tr("Best moments"), partial(self._go_to, BestMoments))
        self._draw_prompt(canvas, tr("Well played, all."), *self.pages.options(), on)

    def _draw_card(self, canvas: Canvas, card: Box, seat: SeatId, *, wide: bool) -> None:
        guest, award, (title, text) = self.names.guest(seat), self._awards[seat], self._citation(seat)
        canvas.sheet(card)
        canvas.read_together(card)
        side = 190 if wide else 160
        cameo(canvas, card.column(16, side).inset(0, 16), guest, expression=_face_for(award))
        rosette(canvas, card.column(-side - 12, side).inset(0, 10), guest, award.key)
        words = Box.around(card.centre, card.width - 2 * side - 64, min(card.height - 20, 250))
        name = canvas.held_to(theme.NAME.sized(32).coloured(theme.INK), 42)
        canvas.text(self.names(seat), words.strip(0, 50), name)
        canvas.text(title, words.strip(50, 68), canvas.held_to(TITLE.sized(46), 56))
        canvas.text(text, words.trimmed(top=120), canvas.held_to(WORDS.sized(34 if wide else 30), 46))


class BestMoments(CeremonyScreen):
    BEAT = 0.5
    entrance = 3 * BEAT

    def __init__(self, context: GameContext, programme: Programme) -> None:
        super().__init__(context, programme)
        self._moments = programme.honours.moments
        for number in range(len(self._moments)):
            self.sound(Cue.FLIP, number * self.BEAT)

    def spoken(self) -> Sequence[str]:
        return [tr("The Evening’s Best Moments"), *self._sentences()]

    def _sentences(self) -> list[str]:
        return [word_moment(moment, self._players) for moment in self._moments]

    @spread
    def draw(self, canvas: Canvas) -> None:
        self._draw_stage(canvas, tr("The Evening’s Best Moments"))
        sentences = self._sentences()
        rows = BELOW_HEADING.inset(canvas.grown(140, 0), 6).rows(len(sentences), 24, 260)
        style = one_size(canvas, WORDS.sized(46).left, sentences, rows[0].trimmed(330, 24, 110, 24))
        for number, (row, moment, text) in enumerate(zip(rows, self._moments, sentences, strict=True)):
            since, odd = self.age - number * self.BEAT, number % 2
            face = row.column(-230 if odd else 0, 230)
            sheet = row.trimmed(right=120) if odd else row.trimmed(left=120)
            come = span(since, 0, self.BEAT)
            with canvas.shifted(opacity=come), canvas.sliding(settle(come), across=240 if odd else -240):
                canvas.sheet(sheet.inset(0, 8))
                self._draw_hero(canvas, face, moment)
                canvas.text(text, row.trimmed(70 if odd else 270, 24, 270 if odd else 70, 24), style)
        again = Option("awards-again", tr("The awards"), partial(self._go_to, RollOfHonour))
        self._draw_prompt(canvas, tr("What an evening!"), again, go("done", tr("Done"), self.back))

    def _draw_hero(self, canvas: Canvas, box: Box, moment: Feat) -> None:
        if moment.seat is None:
            canvas.picture(HOST_CAMEO, box)
        else:
            cameo(canvas, box, self.names.guest(moment.seat), expression=_face_for(moment))
