"""The end of an inquiry: the culprit's confession."""

from collections.abc import Callable, Iterator, Sequence

from game.i18n.grammar import COMMA, listed
from game.i18n.messages import tr
from game.i18n.rewording import reworded_parts
from game.table.crime_words.ending import Ending, player_of
from game.ui.audio import Cue
from game.ui.host.remarks import Occasion
from game.ui.play.awards import first_award
from game.ui.play.ending import ending_options
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.render.measuring import height_of, size_to_fit
from game.ui.render.prefetcher import Prefetch
from game.ui.sleuthing.context import SleuthingContext, SleuthingScreen
from game.ui.sleuthing.openings import draw_notices
from game.ui.sleuthing.review import InquiryReview
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option
from game.ui.widgets.effects import sparks
from game.ui.widgets.expressions import Expression
from game.ui.widgets.ornaments import cameo, emblem
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

HEADING = Box(60, 20, 1800, 136)
FACE = Box(60, 180, 540, 520)
PLATE = Box(60, 706, 540, 258)
SPEECH = Box(630, 176, 1230, 430)
WORD = Box(630, 620, 1230, 190)
REMARK = Box(630, 818, 1230, 152)
GAP = 18
NOTICE = 108
FADE = 0.5
CONFESSION_AT, MOTIVE_AT, WORD_AT = 0.7, 3.0, 6.5


class InquiryEnding(SleuthingScreen):
    """The culprit's face, and then one after another the confession, the motive and a word for the player."""

    for_everybody = True
    prompt_is_spoken = False
    entrance = WORD_AT + FADE

    def __init__(
        self,
        context: SleuthingContext,
        ending: Ending,
        retell: Callable[[], None],
        rematch: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self.ending, self._retell, self._rematch = ending, retell, rematch
        self._told = False
        self.sound(Cue.LOSE if ending.winner is None else Cue.WIN)

    def reword(self) -> None:
        super().reword()
        self.ending = reworded_parts(self.ending)

    def cue_host(self) -> None:
        self.context.play_theme()

    def show_at_once(self) -> None:
        self.age = self.entrance
        self.settle()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if not (self.entering or self._told):
            self._told, context, winner = True, self.context, self.ending.winner
            context.table.ending_told()
            occasion = Occasion.UNSOLVED if winner is None else Occasion.RIGHT_ACCUSATION
            self.ui.remark(context.host.remark_in_turn(occasion, self.names, winner or 0, self.ending.remark))

    def back(self) -> None:
        self.focus.key = "leave"

    def spoken(self) -> Sequence[str]:
        ending = self.ending
        cards = listed(map(self.names.card, ending.solution.cards), COMMA)
        return [ending.heading, cards, ending.confession, ending.motive, ending.word]

    def prefetch(self) -> Iterator[Prefetch]:
        yield first_award(self.context, lambda: InquiryReview(self.context)).draw_offscreen

    @spread
    def draw(self, canvas: Canvas) -> None:
        winner = self.ending.winner
        canvas.cover("scenes/dawn.jpg", canvas.window)
        canvas.dim(canvas.window, 0.35)
        self._draw_heading(canvas)
        self._draw_culprit(canvas)
        self._draw_confession(canvas)
        with canvas.shifted(opacity=self._since(WORD_AT)):
            self._draw_word(canvas)
        self.ui.aside.draw(canvas, REMARK)
        options = ending_options(canvas, self.context, lambda: InquiryReview(self.context), self._rematch)
        options.insert(-1, Option("retell", tr("Tell it again"), self._retell))
        guest = None if winner is None else self.names.guest(winner)
        prompt(canvas, guest, tr("In a rematch, the next player goes first."), options)

    def _since(self, start: float) -> float:
        return span(self.age, start, start + FADE)

    def _draw_heading(self, canvas: Canvas) -> None:
        winner = self.ending.winner
        canvas.panel(HEADING, theme.WINE if winner is None else theme.TEAL, lit=True)
        if winner is not None:
            portrait = HEADING.column(20, 130).inset(0, -8)
            cameo(canvas, portrait, self.names.guest(winner), expression=Expression.PLEASED, since=self.age)
            sparks(canvas, HEADING.centre, 700, self.age / 1.5, 30)
        canvas.text(self.ending.heading, HEADING.inset(170, 16), theme.TITLE.sized(72))

    def _draw_culprit(self, canvas: Canvas) -> None:
        truth, caught = self.ending.solution, self.ending.winner is not None
        face = Expression.DISMAYED if caught else Expression.SMUG
        with canvas.sliding(settle(self._since(0)), down=90):
            canvas.glow(FACE.inset(90), theme.GILT if caught else theme.FROST, 130, 0.6)
            cameo(canvas, FACE, truth.suspect.guest, expression=face, since=self.age - FADE)
        canvas.panel(PLATE, theme.PLUM, lit=True)
        canvas.read_together(PLATE)
        words = PLATE.inset(20, 14)
        canvas.text(self.names.card(truth.suspect), words.strip(0, 84), theme.TITLE.sized(56))
        place = tr("in {room}, with {weapon}", **self.names.theory_fields(truth))
        canvas.text(place, words.trimmed(top=84), theme.BODY.sized(36))

    def _draw_confession(self, canvas: Canvas) -> None:
        # Translators: a confession and a motive are one speech, so the first opens the quotation marks.
        first = tr("“{confession}", confession=self.ending.confession)
        # Translators: the second part of a culprit’s speech, which closes the quotation marks.
        second = tr("{motive}”", motive=self.ending.motive)
        sheet = SPEECH
        # Whoever peeked and then accused at once is still shown up.
        if peeks := [notice for notice in self.context.notices if notice.loud]:
            draw_notices(canvas, sheet.strip(0, NOTICE), peeks)
            sheet = sheet.trimmed(top=NOTICE + 8)
        inside, style = sheet.inset(40, 24), theme.BODY.sized(48).coloured(theme.INK).left
        style = style.sized(size_to_fit(canvas, f"{first}\n{second}", style, inside.trimmed(bottom=GAP + 8)))
        upper, lower = (height_of(canvas, text, style, inside.width) for text in (first, second))
        top = max(0, inside.height - upper - GAP - lower) / 2
        with canvas.shifted(opacity=self._since(CONFESSION_AT)):
            canvas.sheet(sheet)
            canvas.text(first, inside.strip(top, upper), style.coloured(theme.WINE))
        with canvas.shifted(opacity=self._since(MOTIVE_AT)):
            canvas.text(second, inside.strip(top + upper + GAP, lower), style)

    def _draw_word(self, canvas: Canvas) -> None:
        player = player_of(self.ending.solution, self.names)
        canvas.panel(WORD, theme.PLUM, lit=True)
        canvas.picture(emblem(None if player is None else self.names.guest(player)), WORD.column(26, 84))
        canvas.text(self.ending.word, WORD.trimmed(134, 16, 30, 16), theme.BODY.sized(40).left)
