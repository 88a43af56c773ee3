"""What the screens of one inquiry share."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any

from game.engine.clues import Card
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.table.table import Table
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.house.pictures import HousePictures
from game.ui.screens.curtain import Curtain
from game.ui.sitting import GameScreen, Sitting
from game.ui.sleuthing.cards import ClueCards
from game.ui.sound import Tune
from game.ui.widgets.side_panel import ASIDE


class SleuthingSitting(Sitting):
    """`has_looked` says whether the cards of the latest search have been seen."""

    tune = Tune.PROWL
    aside = ASIDE

    def __init__(self, app: App, table: Table[Any, Any], house: HousePictures) -> None:
        super().__init__(app, table, house)
        self.cards = ClueCards(house, self.names)
        self.has_looked = False
        self.explained: list[set[Card]] = [set() for _ in self.view.seats]
        """For each seat, the cards that its Assistant has already deduced."""

    @property
    @abstractmethod
    def inquiry(self) -> InquiryView:
        """As the whole table sees it."""

    @abstractmethod
    def own_inquiry(self, seat: SeatId) -> InquiryView:
        """Only a secret screen may ask for this."""

    @abstractmethod
    def draw_board(self, canvas: Canvas, seat: SeatId, *, untold: bool) -> None:
        """The house, with `seat` to play. If the latest answer is `untold`, nothing may give it away."""

    @abstractmethod
    def feats(self, seat: SeatId) -> str:
        """A few words for the review."""

    @property
    def progress(self) -> str:
        return f"Round {self.inquiry.round}"

    def hand_over(self, seat: SeatId, errand: str, secret: Callable[[], "SecretScreen"]) -> None:
        """The one way to a secret screen."""
        if self.table.needs_curtains:
            self.app.push(Curtain(self.app, self.names.guest(seat), self.names(seat), errand, secret))
        else:
            self.app.push(secret())


class SleuthingScreen(GameScreen):
    sitting: SleuthingSitting


class SecretScreen(SleuthingScreen):
    secret = True

    def __init__(self, sitting: SleuthingSitting, seat: SeatId) -> None:
        super().__init__(sitting)
        self.seat = seat
        self._read()

    def back(self) -> None:
        self.app.hide_secrets()

    def write(self, action: Action) -> None:
        self.sitting.act(action)
        self._read()

    def _read(self) -> None:
        self.own_view = self.sitting.own_inquiry(self.seat)
        assert self.own_view.secrets is not None
        self.secrets = self.own_view.secrets
