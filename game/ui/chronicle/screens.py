"""The two screens that only a chapter has: its opening pages, and the card for its turn of events."""

from collections.abc import Sequence

from game.engine.midnight.chapters import Novelty
from game.engine.roaming.actions import Proceed
from game.i18n.messages import tr
from game.ui.chronicle.context import ChapterContext
from game.ui.chronicle.novelties import HOW_TO_BEGIN, NOVELTIES, Explanation
from game.ui.midnight.context import MidnightContext, StoryPage
from game.ui.midnight.opening import STAGE, OpeningScreen
from game.ui.midnight.pictures import draw_drawing_room, draw_omen
from game.ui.midnight.twists import TWISTS
from game.ui.midnight.words import omen_aloud, when_foretold
from game.ui.render.canvas import Canvas
from game.ui.render.measuring import one_size
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

WORDS = theme.BODY.sized(40).coloured(theme.INK)


def _draw_explanation(
    canvas: Canvas, card: Box, explanation: Explanation, style: theme.Style = WORDS
) -> None:
    canvas.sheet(card)
    high = card.height * canvas.grown(0.46, 0.24)
    picture = card.strip(28, high, 28)
    # A painting fills a frame, and a cut-out stands free.
    if explanation.picture.endswith(".jpg"):
        picture = Box.around(picture.centre, min(picture.width, high * 1.57), high)
        canvas.cover(explanation.picture, picture)
        canvas.frame(picture)
    else:
        canvas.picture(explanation.picture, picture)
    heading = card.strip(high + 40, 76, 24)
    canvas.text(tr(explanation.heading), heading, theme.NAME.sized(50).coloured(theme.WINE))
    canvas.text(tr(explanation.text), _words_of(canvas, card), style, top=True)


def _words_of(canvas: Canvas, card: Box) -> Box:
    return card.trimmed(40, card.height * canvas.grown(0.46, 0.24) + 126, 40, 24)


def _aloud(explanations: Sequence[Explanation]) -> list[str]:
    return [tr(words) for one in explanations for words in (one.heading, one.text)]


class ChapterOpening(OpeningScreen):
    """What is new has a page after the facts. Until there are gifts, that page also has the first omen."""

    context: ChapterContext

    def __init__(self, context: ChapterContext) -> None:
        super().__init__(context)
        brings = context.chapter.brings
        self._explanations = HOW_TO_BEGIN if brings is Novelty.BASICS else (NOVELTIES[brings],)
        self._omen = None if self.view.has_gifts else self.view.coming
        *first, odds = self.leaves
        self.leaves = [*first, self._draw_what_is_new, *[odds] * self.view.has_gifts]

    @property
    def _heading(self) -> str:
        return tr("How to Play") if self.context.chapter.brings is Novelty.BASICS else tr("New Tonight")

    def spoken(self) -> Sequence[str]:
        if self.leaf != self._draw_what_is_new:
            return super().spoken()
        omen = omen_aloud(self._omen, when_foretold(self.view), self.names) if self._omen else ""
        return [self._heading, *_aloud(self._explanations), omen, self.caption()]

    def _draw_what_is_new(self, canvas: Canvas, _: MidnightContext, pages: Pages) -> None:
        inside = headed_panel(canvas, STAGE.trimmed(right=620 if self._omen else 0), self._heading)
        shown = pages.shown(canvas, self._explanations, 1)
        cards = inside.columns(len(shown), 24, canvas.grown(1100, 1600))
        style = one_size(canvas, WORDS, (tr(one.text) for one in shown), _words_of(canvas, cards[0]))
        for card, explanation in zip(cards, shown, strict=True):
            _draw_explanation(canvas, card, explanation, style)
        if self._omen:
            draw_omen(
                canvas, STAGE.column(-596, 596).inset(0, 90), self._omen, when_foretold(self.view), self.names
            )


class TwistScreen(StoryPage):
    """It follows the scene that tells why, and says what is about to happen."""

    context: ChapterContext

    @property
    def _card(self) -> Explanation:
        name, picture, rule = TWISTS[self.context.chapter.twist]
        return Explanation(picture, name, rule)

    def spoken(self) -> Sequence[str]:
        return [tr("A Turn of Events"), *_aloud([self._card])]

    @spread
    def draw(self, canvas: Canvas) -> None:
        draw_drawing_room(canvas, self.view)
        box = STAGE.inset(canvas.grown(340, 60), canvas.grown(30, 0))
        _draw_explanation(canvas, headed_panel(canvas, box, tr("A Turn of Events"), theme.WINE), self._card)
        options = [
            Option("menu", tr("Menu"), self.back),
            go("carry-on", tr("Carry on"), self.does(Proceed())),
        ]
        prompt(canvas, None, self.context.billing, options)
