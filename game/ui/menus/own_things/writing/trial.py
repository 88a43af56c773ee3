"""Trying out one of the family's cards, with the game's own judge."""

from collections.abc import Callable
from functools import partial

from game.engine.chance import Chance
from game.engine.puzzler import Puzzler
from game.i18n.grammar import OR, listed
from game.i18n.messages import tr
from game.i18n.rewording import reworded
from game.puzzlers.answers import prepare_to_judge
from game.puzzlers.dealer import as_dealt, at_this_table
from game.puzzlers.packs import LONGEST
from game.puzzlers.rulings import Ruling, rule_on
from game.text_files.plain_text import one_line, quoted
from game.ui.audio import Cue
from game.ui.input.focus import Control
from game.ui.input.typing_line import TypingLine
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.render.photographs import Photograph
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button_row, go
from game.ui.widgets.card_face import card_box, draw_card
from game.ui.widgets.choices import ROW
from game.ui.widgets.fields import field
from game.ui.widgets.prompt import prompt

_MOST_SHOWN = 100
"""Characters of a card's answers. The rest are there for the judge."""


def draw_answer(canvas: Canvas, foot: Box, card: Puzzler) -> None:
    """In the room that `draw_card` leaves. Choices show for themselves which is right."""
    if card.answers and not card.choices:
        answers = card.answers if len("".join(card.answers)) <= _MOST_SHOWN else card.answers[:1]
        text = tr("Answer: {answer}", answer=listed(answers, OR))
        canvas.text(text, foot.strip(0, ROW), theme.NAME.sized(40).coloured(theme.TEAL))
    if card.explanation:
        style = theme.CAPTION.sized(28).coloured(theme.INK)
        canvas.text(card.explanation, foot.strip(-ROW - 10, ROW + 24, -20), style)


class Trial(Screen):
    """With `allow`, a typed try that the judge refused can be made one of the card's right answers."""

    def __init__(
        self,
        ui: HomeServices,
        card: Puzzler,
        photograph: Photograph | None,
        allow: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(ui)
        self._card, self._photograph, self._allow = (
            as_dealt(at_this_table(card), Chance(ui.new_seed())),
            photograph,
            allow,
        )
        prepare_to_judge(self._card.language)
        self._start()

    def reword(self) -> None:
        self._verdict: str = reworded(self._verdict)

    @property
    def moving(self) -> bool:
        return super().moving or bool(self._photograph and self._photograph.loading)

    def draw(self, canvas: Canvas) -> None:
        canvas.wallpaper()
        card, turned = self._card, self._turned
        foot = draw_card(
            canvas,
            card_box(canvas),
            card,
            self._photograph,
            hints=self._hints,
            marked=card.answers * turned,
            pick=None if turned else self._answer,
        )
        if turned:
            draw_answer(canvas, foot, card)
            options = [Option("again", tr("Try it again"), self._start), go("back", tr("Done"), self.back)]
        else:
            self._draw_answering(canvas, foot)
            options = [Option("back", tr("Done"), self.back)]
            if self._missed and self._allow:
                allow = partial(self._leave_allowing, self._allow)
                options.insert(0, Option("allow", tr("Count it as right"), allow))
        prompt(canvas, None, self._verdict, options)

    def _draw_answering(self, canvas: Canvas, foot: Box) -> None:
        options = [Option("hint", tr("Take a Hint"), self._take_a_hint)] * (
            self._hints < len(self._card.hints)
        )
        options.append(Option("turn", tr("Show the answer"), partial(self._turn, tr("The card has turned."))))
        if not self._card.choices:
            give = Option("answer", tr("Answer"), lambda: self._answer(self._line.text), theme.TEAL)
            control = Control("typing", foot.strip(0, ROW), give.press, default=True, line=self._line)
            field(canvas, control, tr("Type an answer"))
            options.append(give)
        button_row(canvas, foot.strip(-ROW, ROW), options)

    def _start(self) -> None:
        self._line = TypingLine(LONGEST["answer"])
        self._hints, self._turned, self._missed = 0, False, ""
        self._came_close = False
        self._verdict = tr("Try a right answer, a wrong one, or one with a slip in it.")
        self.focus.key = None
        self.settle()

    def _take_a_hint(self) -> None:
        self._hints += 1
        self.sound(Cue.HINT)

    def _answer(self, text: str) -> None:
        card = self._card
        if not (text := one_line(text)):
            return
        ruling = Ruling.WRONG if card.choices else rule_on(text, card)
        if text in card.answers or ruling is Ruling.RIGHT:
            self._turn(tr("{answer} is right!", answer=quoted(text)))
            self.sound(Cue.RIGHT)
        else:
            self._line, self._missed = TypingLine(self._line.limit), "" if card.choices else text
            # As in a game, a near miss earns one more try, and no more.
            self._came_close = ruling is Ruling.CLOSE and not self._came_close
            if self._came_close:
                self._verdict = tr("Close! Once more. {answer} would earn a second try.", answer=quoted(text))
            else:
                self._verdict = tr("{answer} would be wrong. Try another.", answer=quoted(text))
            self.sound(Cue.HINT if self._came_close else Cue.WRONG)

    def _turn(self, verdict: str) -> None:
        self._turned, self._verdict, self.focus.key = True, verdict, None
        self.settle()

    def _leave_allowing(self, allow: Callable[[str], object]) -> None:
        self.back()
        allow(self._missed)
