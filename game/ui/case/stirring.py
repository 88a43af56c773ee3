"""The announcement that opens a Lively round."""

from collections.abc import Sequence

from game.engine.case.stirs import Stir
from game.engine.roaming.actions import Proceed
from game.i18n.messages import tr
from game.ui.case.context import CaseContext
from game.ui.case.stirs import STIRS, picture_of, worded
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.sleuthing.cards import TURN
from game.ui.sleuthing.context import SleuthingScreen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import go
from game.ui.widgets.effects import sparks
from game.ui.widgets.prompt import prompt
from game.ui.widgets.table_plan import BOARD, dim_board, over_board

PANEL = Box.around(BOARD.centre, 1240, 900)
PICTURES = PANEL.strip(186, 440, 40)
ARRIVING, SPARKLE, UNWATCHED = 0.5, 1.4, 2.5


class StirScreen(SleuthingScreen):
    """It has no entrance to skip, so one press always moves the table on."""

    for_everybody = True
    context: CaseContext

    def __init__(self, context: CaseContext, stir: Stir) -> None:
        super().__init__(context)
        self.stir, self._words = stir, STIRS[stir.kind]
        self.deaf_until = ARRIVING
        self.sound(self._words.cue)
        if not context.people_in_play:
            self.go_on_after(UNWATCHED, self.does(Proceed()))

    @property
    def moving(self) -> bool:
        return self.age < SPARKLE or super().moving

    def cue_host(self) -> None:
        """The announcement lies over his place."""
        self.ui.silence_host()

    def spoken(self) -> Sequence[str]:
        return [tr(self._words.name), tr(self._words.scene), worded(self._words.rule, self.stir, self.names)]

    def draw(self, canvas: Canvas) -> None:
        context, view = self.context, self.context.view
        context.draw_board(canvas, view.turns[-1].seat)
        dim_board(canvas, 0.7)
        with over_board(canvas):
            with canvas.sliding(settle(span(self.age, 0, ARRIVING)), down=90):
                self._draw_announcement(canvas, view.round + 1)
            sparks(canvas, PICTURES.centre, 600, self.age / SPARKLE, 24)
        onward = go("carry-on", tr("Begin the round"), self.does(Proceed()))
        prompt(canvas, None, tr("Everybody look: the house stirs."), [onward, *self.skip_option])

    def _draw_announcement(self, canvas: Canvas, number: int) -> None:
        stir, words = self.stir, self._words
        canvas.glow(PANEL, theme.SPELL, 50, 0.8, hollow=True)
        canvas.panel(PANEL, theme.PLUM, lit=True)
        heading = tr("Round {round}: the house stirs…", round=number)
        canvas.text(heading, PANEL.strip(22, 50, 60), theme.CAPTION.sized(36))
        canvas.text(tr(words.name), PANEL.strip(72, 104, 60), theme.TITLE.sized(84))
        picture = PICTURES.column(0, 690) if stir.card else Box.around(PICTURES.centre, 690, PICTURES.height)
        canvas.cover(picture_of(stir.kind), picture)
        canvas.frame(picture, 14)
        if stir.card:
            self.context.cards.turn(
                canvas, stir.card, PICTURES.column(-440, 440), (self.age - ARRIVING) / TURN
            )
        canvas.text(tr(words.scene), PANEL.strip(638, 80, 60), theme.CAPTION.sized(36))
        canvas.text(
            worded(words.rule, stir, self.names), PANEL.trimmed(60, 722, 60, 26), theme.NAME.sized(48)
        )
