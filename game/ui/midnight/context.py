"""What the screens of one game of Before Midnight share."""

from collections.abc import Iterator
from typing import Protocol

from game.engine.midnight.casebook import Casebook
from game.engine.midnight.view import MidnightView
from game.engine.rules import Action, Event, GameView
from game.i18n.messages import tr
from game.table.log import AnswerShown, PuzzlerSwapped, SeatChange
from game.table.midnight import MidnightTable
from game.table.mystery_words.words import MysteryWords
from game.table.names import Names
from game.ui.audio import Tune
from game.ui.banter.close_call import CloseCall
from game.ui.board.pictures import HousePictures
from game.ui.menus.services import HomeServices
from game.ui.midnight.presenter import Links, MidnightPresenter
from game.ui.midnight.primer import PRIMER
from game.ui.midnight.words import ANSWER_IS_NEAR, narrate
from game.ui.play.context import AnyDirector
from game.ui.render.prefetcher import Prefetch
from game.ui.roaming.context import RoamingContext, RoamingScreen
from game.ui.screen import Screen


class AnyMidnightDirector(AnyDirector, Protocol):
    def case_board(self) -> Screen: ...
    def omens(self) -> Screen: ...


class MidnightContext(RoamingContext):
    """`last_cell` is the key of the grid's cell that was pressed last, where the focus goes back to.

    `clues_told` is how many there were when the board last came up for a deduction.
    """

    view: MidnightView
    before: MidnightView
    table: MidnightTable
    presenter: MidnightPresenter
    director: AnyMidnightDirector
    primer = PRIMER
    theme = Tune.CLOCKWORK

    def __init__(self, ui: HomeServices, table: MidnightTable, house: HousePictures) -> None:
        super().__init__(ui, table, house)
        # The view's board changes with the omens, and names must not.
        self.names = Names(ui.cast, table.board, self.view.seats)
        self.mystery = self.word_the_mystery()
        links = Links(
            lambda: self.ui.screens.push(self.director.case_board()),
            lambda: self.ui.screens.push(self.director.omens()),
            lambda: self.floor,
        )
        self.presenter = MidnightPresenter(house, self.names, self.mystery, links)
        self.last_cell = ""
        self.clues_told: int | None = None

    def reword(self) -> None:
        super().reword()
        self.mystery.host = self.names.cast.host

    @property
    def billing(self) -> str:
        """The mystery's title, for where it could be taken for a sentence of the game's."""
        return tr("“{claim}”", claim=self.mystery.title())

    def word_the_mystery(self) -> MysteryWords:
        return MysteryWords(self.view.casebook.premise, self.names.board, self.names.cast)

    def close_calls(self, before: GameView, view: GameView) -> list[CloseCall]:
        assert isinstance(before, MidnightView)
        assert isinstance(view, MidnightView)
        calls = []
        if view.in_last_hour and not before.in_last_hour:
            calls.append(CloseCall(self._host_is_close, tr("It is the last hour before midnight.")))
        if view.casebook.accusations_left < before.casebook.accusations_left:
            calls.append(CloseCall(self._host_is_close, tr("Only one accusation is left.")))
        if view.close_to_winning and not before.close_to_winning:
            guests, why = tuple(seat.guest for seat in view.seats), tr("Nearly every clue has been found.")
            calls.append(CloseCall(tr(ANSWER_IS_NEAR), why, guests, good_news=True))
        return calls

    def who_is_close(self, view: GameView) -> list[str]:
        return [tr(ANSWER_IS_NEAR)] * bool(view.close_to_winning) + [self._host_is_close] * view.host_is_close

    @property
    def _host_is_close(self) -> str:
        return tr("Close to winning: {name}!", name=self.names.cast.host)

    def word(self, event: Event, names: Names) -> str:
        if isinstance(event, SeatChange | AnswerShown | PuzzlerSwapped):
            return super().word(event, names)
        return narrate(event, names, self.mystery)

    def act_on_the_board(self, action: Action) -> None:
        """For pencil marks and the Assistant, after which the same screens stay on show."""
        self.table.act(self.table.actor(action), action)
        self.view = self.table.view()


class MidnightScreen(RoamingScreen):
    for_everybody = True
    context: MidnightContext

    @property
    def view(self) -> MidnightView:
        return self.context.view

    def prefetch(self) -> Iterator[Prefetch]:
        yield from super().prefetch()
        yield self.context.director.case_board().draw_offscreen

    @property
    def book(self) -> Casebook:
        return self.view.casebook

    @property
    def mystery(self) -> MysteryWords:
        return self.context.mystery


class StoryPage(MidnightScreen):
    """A page to be read before play goes on."""

    prompt_is_spoken = False
    most_tips = 0

    @property
    def has_globe(self) -> bool:
        return True


class Overlay(MidnightScreen):
    """One that is opened over whatever the game is waiting for, and closed again."""

    def back(self) -> None:
        self.ui.screens.close_top()
