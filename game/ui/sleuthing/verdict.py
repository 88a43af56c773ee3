"""An accusation made aloud and checked by the game, and what follows a wrong one."""

from collections.abc import Callable, Sequence

from game.engine.clues import Card, Theory
from game.engine.inquiry import Accused, Judged
from game.engine.seats import SeatId
from game.engine.sleuthing.actions import Announce
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.banter.reactions import News
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import settle, span
from game.ui.render.measuring import one_size
from game.ui.sleuthing.cards import TURN, draw_stamp
from game.ui.sleuthing.context import SecretScreen, SleuthingContext, SleuthingScreen
from game.ui.sleuthing.desk import draw_header
from game.ui.sleuthing.openings import STRIP
from game.ui.sleuthing.words import FORFEITS
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.effects import candle
from game.ui.widgets.expressions import STIRS_FOR, Expression
from game.ui.widgets.ornaments import HOST_CAMEO, cameo, cross, tick
from game.ui.widgets.prompt import prompt

FELT = Box(100, 160, 1720, 772)
CARDS = FELT.strip(150, 450, 60)
DEALT = 3 * TURN
UNWATCHED = 3.0


def laid_out(theory: Theory, row: Box = CARDS) -> list[tuple[Box, Card]]:
    """The suspect lies in the middle, to be turned last."""
    places = row.columns(3, 50, row.height)
    return list(zip(places, (theory.room, theory.suspect, theory.weapon), strict=True))


def _theory_aloud(theory: Theory, names: Names) -> str:
    return tr("“It was {suspect}, in {room}, with {weapon}!”", **names.theory_fields(theory))


class BaizeScreen(SleuthingScreen):
    """The baize on which three cards lie for all to see, under a guest's cameo and a heading."""

    for_everybody = True

    def draw_baize(self, canvas: Canvas) -> None:
        canvas.cover("scenes/desk.jpg", canvas.window)
        canvas.shadow(FELT)
        canvas.sheet(FELT, "textures/baize.jpg")

    def draw_heading(
        self, canvas: Canvas, seat: SeatId | None, heading: str, face: Expression, since: float
    ) -> None:
        portrait = Box.around((FELT.x + 130, FELT.y - 6), 230, 280)
        if seat is None:
            canvas.picture(HOST_CAMEO, portrait)
        else:
            cameo(canvas, portrait, self.names.guest(seat), expression=face, since=since)
        candle(canvas, Box.around((FELT.right - 120, FELT.y - 10), 160, 256))
        self.ui.aside.draw(canvas, Box.around((FELT.centre[0], 80), 1240, 136))
        canvas.text(heading, FELT.strip(20, 110, 256), theme.TITLE.sized(76))

    def draw_guess(self, canvas: Canvas, place: Box, card: Card, theory: Theory) -> None:
        """What was named, on a slip that lies on the back of the card that will settle it."""
        canvas.panel(slip := place.strip(-140, 116, 18), theme.PARCHMENT)
        guesses = {one: tr("{card}?", card=self.names.card(one)) for one in theory.cards}
        words = slip.inset(22, 10)
        style = one_size(canvas, theme.NAME.sized(46).coloured(theme.INK), list(guesses.values()), words)
        with canvas.read_as(Role.BACKGROUND):
            canvas.text(guesses[card], words, style)

    def draw_caption(self, canvas: Canvas, text: str) -> None:
        canvas.text(text, FELT.trimmed(50, 610, 50, 12), theme.BODY.sized(48))

    def draw_notices(self, canvas: Canvas) -> None:
        self.context.draw_notices(canvas, Box.around((FELT.centre[0], STRIP.centre[1]), *STRIP[2:]))


class AccusationScreen(BaizeScreen):
    """The Case File's cards lie face down under what was named. Right or wrong, it looks the same."""

    entrance = DEALT

    def __init__(self, context: SleuthingContext, seat: SeatId, theory: Theory) -> None:
        super().__init__(context)
        self._seat, self._theory = seat, theory
        for card in range(3):
            self.sound(Cue.DEAL, card * TURN)
        self.sound(Cue.ACCUSE, DEALT)
        if not context.people_in_play:
            self.go_on_after(UNWATCHED, context.let_bot_act)

    @property
    def told(self) -> Sequence[News]:
        return [] if self.entering else [Accused(self._seat, self._theory)]

    def spoken(self) -> Sequence[str]:
        return [self._who_accuses, _theory_aloud(self._theory, self.names)]

    @property
    def _who_accuses(self) -> str:
        return tr("{name} makes an accusation.", name=self.names(self._seat))

    def said_instead(self) -> dict[str, str]:
        find_out = tr("Press {key} to find out.", key=self.ui.caps.of("confirm"))
        return {tr("“I accuse…”"): self._who_accuses, tr("Well?"): find_out}

    def draw(self, canvas: Canvas) -> None:
        self.draw_baize(canvas)
        self.draw_heading(canvas, self._seat, tr("“I accuse…”"), Expression.SUSPICIOUS, self.age)
        for n, (place, card) in enumerate(laid_out(self._theory)):
            dealt = span(self.age / TURN, n, n + 1)
            with canvas.shifted(opacity=span(dealt, 0, 0.4)), canvas.sliding(settle(dealt), down=120):
                self.context.cards.draw_back(canvas, place)
                self.draw_guess(canvas, place, card, self._theory)
        if not self.entering:
            self.draw_caption(canvas, _theory_aloud(self._theory, self.names))
        self.draw_notices(canvas)
        # By the book a person may be shown the Case File, which nobody else ever is unless the game ends.
        if self.context.inquiry.second_chance or self.context.table.bot_to_move is not None:
            onward = go("well", tr("Well?"), self._check)
        else:
            onward = go("open-file", tr("Open the Case File"), self._check)
        prompt(
            canvas,
            self.names.guest(self._seat),
            tr("Has {name} solved it?", name=self.names(self._seat)),
            [Option("menu", tr("Menu"), self.back), onward, *self.skip_option],
        )

    def _check(self) -> None:
        context = self.context
        if context.table.checks_in_secret():
            errand = tr("Not all three are right. The true cards lie behind this curtain.")
            context.hand_over(self._seat, errand, lambda: CaseFile(context, self._seat, self._theory))
        elif context.table.bot_to_move is None:
            context.act(Announce())
        else:
            context.let_bot_act()


class CaseFile(SecretScreen):
    """A wrong accuser's look at the true cards. The story is kept for the ending."""

    entrance = DEALT

    def __init__(self, context: SleuthingContext, seat: SeatId, theory: Theory) -> None:
        super().__init__(context, seat)
        self._theory = theory

    def leave_trace(self) -> None:
        self.context.table.open_case_file(self.seat)

    def spoken(self) -> Sequence[str]:
        assert self.secrets.case_file is not None
        return [_theory_aloud(self.secrets.case_file, self.names)]

    def draw(self, canvas: Canvas) -> None:
        truth = self.secrets.case_file
        assert truth is not None
        draw_header(canvas, self, tr("You break the seal on the Case File."))
        canvas.sheet(FELT, "textures/baize.jpg")
        true_cards = laid_out(truth, CARDS.moved(0, -90))
        for n, (place, card) in enumerate(true_cards):
            self.context.cards.turn(canvas, card, place, self.age / TURN - n)
        if self.moving:
            prompt(canvas, self.names.guest(self.seat), tr("The cards turn…"))
            return
        for (place, real), (_, named) in zip(true_cards, laid_out(self._theory), strict=True):
            mark = Box.around((place.centre[0], place.bottom + 56), 76)
            (tick if real == named else cross)(canvas, mark, theme.MINT if real == named else theme.CREAM)
            caption = tr("You named {card}", card=self.names.the_card(named))
            canvas.text(caption, place.strip(place.height + 104, 160), theme.BODY.sized(38), top=True)
        caution = tr("Keep what you have seen to yourself.") if self.context.table.needs_curtains else ""
        text = sentences(tr("Alas, you were wrong."), caution)
        prompt(
            canvas,
            self.names.guest(self.seat),
            text,
            [go("announce", tr("Tell the table"), self.does(Announce()))],
        )


class WrongScreen(BaizeScreen):
    """The Case File's cards stay face down. The table learns only that what was named is not all right."""

    def __init__(
        self, context: SleuthingContext, verdict: Judged, theory: Theory, then: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._seat, self._forfeit, self._theory, self._then = verdict.seat, verdict.forfeit, theory, then
        self.sound(Cue.WRONG)

    @property
    def told(self) -> Sequence[News]:
        return [Judged(self._seat, right=False)]

    @property
    def moving(self) -> bool:
        return super().moving or self.age < STIRS_FOR

    def spoken(self) -> Sequence[str]:
        return [tr("A false accusation"), tr("At least one of these three is innocent.")]

    def draw(self, canvas: Canvas) -> None:
        self.draw_baize(canvas)
        self.draw_heading(canvas, self._seat, tr("A false accusation"), Expression.DISMAYED, self.age)
        for place, card in laid_out(self._theory):
            self.context.cards.draw_back(canvas, place)
            self.draw_guess(canvas, place, card, self._theory)
        with canvas.read_as(Role.SILENT):
            draw_stamp(canvas, Box.around(CARDS.strip(0, 310).centre, 760, 170), tr("Not so!"), right=False)
        self.draw_caption(canvas, tr("At least one of these three is innocent."))
        self.draw_notices(canvas)
        text = tr(FORFEITS[self._forfeit].sentence, name=self.names(self._seat))
        if len(self.context.inquiry.out) == len(self.context.inquiry.seats):
            text = tr("Everybody has now accused wrongly.")
        prompt(
            canvas,
            self.names.guest(self._seat),
            text,
            [go("carry-on", tr("Carry on"), self._then), *self.skip_option],
        )
