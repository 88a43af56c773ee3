"""What the screens of one visit share: a sitting of Puzzlers, or the mystery of the day."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from game.engine.parlour.view import SittingView
from game.engine.roaming.view import RoamingView
from game.engine.rules import GameView
from game.engine.seats import SeatId
from game.i18n.messages import msg, tr
from game.table.mystery_words.words import MysteryWords
from game.table.parlour.armchair import ArmchairTable
from game.table.parlour.sitting import PARLOUR, DailyTable, ParlourTable
from game.ui.banter.close_call import CloseCall
from game.ui.board.pictures import HousePictures
from game.ui.input.events import Command, Input
from game.ui.menus.dialogs import Dialog, Notice
from game.ui.menus.languages import language_button
from game.ui.menus.services import HomeServices
from game.ui.menus.settings import SettingsScreen
from game.ui.midnight.context import MidnightContext
from game.ui.midnight.pictures import DRAWING_ROOM
from game.ui.parlour.presenter import SofaPresenter
from game.ui.parlour.words import ABOUT_PUZZLERS, ABOUT_THE_MYSTERY, mystery_title
from game.ui.play.context import GameContext
from game.ui.render.canvas import Canvas
from game.ui.roaming.context import RoamingContext
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go


def draw_parlour(canvas: Canvas) -> None:
    if canvas.high_contrast:
        canvas.wallpaper()
    else:
        canvas.cover(DRAWING_ROOM, canvas.window)
        canvas.veil(canvas.window, 0.45, theme.NIGHT)


class ParlourPause(Dialog):
    ui: HomeServices

    def __init__(self, ui: HomeServices, about: str, leave: Callable[[], Option]) -> None:
        super().__init__(ui, tr(PARLOUR.name), 1300, 540)
        self._about, self._leave = about, leave

    @property
    def has_globe(self) -> bool:
        return False

    def hear(self, heard: Input) -> None:
        super().hear(Command.BACK if heard is Command.MENU else heard)

    def fill(self, canvas: Canvas, inside: Box) -> None:
        canvas.text(tr(self._about), inside, theme.BODY)
        wide = canvas.grown(250, 380)
        language_button(canvas, self.box(canvas).strip(26, 66).column(-wide - 96, wide), self.ui, theme.NIGHT)

    def options(self) -> Sequence[Option]:
        return [
            self._leave(),
            Option("settings", tr("Settings"), lambda: self.ui.screens.push(SettingsScreen(self.ui))),
            go("resume", tr("Carry on"), self.back),
        ]


class VisitContext(GameContext):
    """It has no save, log or How to Play, and is left for the Parlour's first page."""

    about: ClassVar[str]
    way_back: Callable[[], None]

    @property
    def title(self) -> str:
        return tr(PARLOUR.name)

    @property
    def leaving(self) -> Option:
        return Option("leave", tr("Back to the Parlour"), self.leave)

    def leave(self) -> None:
        super().leave()
        self.way_back()

    def pause(self) -> None:
        self.ui.screens.push(ParlourPause(self._menus, self.about, lambda: self.leaving))

    def open_help(self) -> None:
        self.ui.screens.push(Notice(self.ui, self.title, tr(self.about)))

    def close_calls(self, before: GameView, view: GameView) -> list[CloseCall]:
        return []


class SittingContext(VisitContext, RoamingContext):
    view: SittingView
    table: ParlourTable
    about = ABOUT_PUZZLERS

    def __init__(self, ui: HomeServices, table: ParlourTable, house: HousePictures) -> None:
        super().__init__(ui, table, house)
        day = table.day if isinstance(table, DailyTable) else None
        self.may_swap = day is None
        self.presenter = SofaPresenter(self.names, day, self.leave)

    def call_the_turn(self) -> None:
        if len(self.view.seats) > 1:
            super().call_the_turn()

    def standings(self) -> list[str]:
        return [self.whose_turn(self.view.turn)]

    def place_of(self, view: RoamingView, seat: SeatId) -> str:
        return tr("the Parlour")

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_parlour(canvas)


class ArmchairWords(MysteryWords):
    @property
    def challenge(self) -> str:
        return msg(
            "“One of my staff did this,” says {host}. “I have pinned up every clue, to save your legs. "
            "Tell me who, where and with what. Take all day.”"
        )


class ArmchairContext(VisitContext, MidnightContext):
    table: ArmchairTable
    about = ABOUT_THE_MYSTERY

    def __init__(self, ui: HomeServices, table: ArmchairTable, house: HousePictures) -> None:
        super().__init__(ui, table, house)
        self.mystery = ArmchairWords(self.view.casebook.premise, table.board, ui.cast)

    def call_the_turn(self) -> None:
        """It is everybody's."""

    def standings(self) -> list[str]:
        return [mystery_title(self.table.day), self.mystery.title()]
