"""The mystery of the day: Before Midnight's story, case board and gathering, with no clock."""

from collections.abc import Sequence

from game.engine.roaming.actions import Proceed
from game.i18n.messages import tr
from game.ui.audio import Cue
from game.ui.host.remarks import Occasion
from game.ui.menus.dialogs import Confirmation
from game.ui.midnight.case_board import CaseBoard
from game.ui.midnight.context import StoryPage
from game.ui.midnight.gathering import GatheringScreen
from game.ui.midnight.opening import draw_facts, draw_story, facts_aloud
from game.ui.parlour.context import ArmchairContext, draw_parlour
from game.ui.parlour.words import day_and_month, mystery_title
from game.ui.render.canvas import Canvas
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread


class ArmchairOpening(StoryPage):
    """What has happened, and then the facts."""

    context: ArmchairContext

    def __init__(self, context: ArmchairContext) -> None:
        super().__init__(context)
        self._told = False
        self.pages = Pages()

    def spoken(self) -> Sequence[str]:
        return facts_aloud(self.context) if self._told else [self.mystery.title(), *self.mystery.opening()]

    def back(self) -> None:
        self.context.leave()

    @spread
    def draw(self, canvas: Canvas) -> None:
        draw_parlour(canvas)
        (draw_facts if self._told else draw_story)(canvas, self.context, self.pages)
        if self._told and self.pages.number + 1 == self.pages.count:
            onward = go("on", tr("To the case board"), self.does(Proceed()))
        else:
            onward = go("on", tr("Next page"), self._turn)
        prompt(canvas, None, mystery_title(self.context.table.day), [self.context.leaving, onward])

    def _turn(self) -> None:
        self.pages.turn(1)
        self._told = True
        self.ui.sound(Cue.FLIP)
        self.settle()


class ArmchairBoard(CaseBoard):
    context: ArmchairContext

    def __init__(self, context: ArmchairContext) -> None:
        super().__init__(context)
        self.pages.item = 0

    def back(self) -> None:
        self.context.pause()

    def when(self) -> str:
        return day_and_month(self.context.table.day)

    @spread
    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        text = tr("Press a square for a cross, and again for a tick.")
        give_up = Option("give-up", tr("Give up"), self._ask_to_give_up)
        self.draw_prompt(canvas, None, text, [give_up, Option("menu", tr("Menu"), self.back)])

    def _ask_to_give_up(self) -> None:
        text = tr("You will be shown the answer. If you only want a rest, the board keeps your marks.")
        self.ui.screens.push(Confirmation(self.ui, tr("Give up?"), text, tr("Give up"), self.does(Proceed())))


class ArmchairGathering(GatheringScreen):
    context: ArmchairContext

    def cue_host(self) -> None:
        if self._ending.winners:
            self.remark_for(Occasion.MYSTERY_SOLVED)

    def _headline(self) -> str:
        return super()._headline() if self._ending.winners else tr("The Answer")

    def _outcome(self) -> str:
        return tr("Solved, and from an armchair!") if self._ending.winners else tr("So that is who did it.")

    def _farewells(self, canvas: Canvas) -> list[Option]:
        return [go("leave", tr("Back to the Parlour"), self.context.leave)]
