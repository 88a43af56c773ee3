"""What decides which screen follows which. Each game has its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from game.cupboard.mansions import Venue
from game.engine.rules import Event, Over
from game.mansion.errors import MansionError
from game.storage.address import MAIN
from game.storage.slot import Slot
from game.table.saved import SavedGame
from game.ui.app import App
from game.ui.foresight import Prospect
from game.ui.house.pictures import HousePictures
from game.ui.screen import Screen
from game.ui.screens.tip import Tip
from game.ui.sitting import Sitting


def house_for(app: App, saved: SavedGame) -> HousePictures:
    today = None if saved.mansion == MAIN else app.cupboard.mansions.of_a_save(saved.mansion)
    return app.box.house_for(saved.state.board, saved.layout, today)


class Director(ABC):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.app = sitting.app
        sitting.director = self

    @abstractmethod
    def follow(self, events: Sequence[Event]) -> None:
        """Shows what an action brought about, and then calls `await_decision`."""

    @abstractmethod
    def screen_for(self) -> Screen:
        """The public screen for what the game is waiting for."""

    @abstractmethod
    def tips(self, screen: Screen) -> Iterable[Tip]:
        """What a newcomer might need to be told on this screen, the most pressing first."""

    def open(self, saved: SavedGame, slot: Slot[SavedGame] | None) -> None:
        """Opens the screens on a game, however far it has gone. The first is always public.

        A new game has no `slot` yet, and is given one of its own.
        """
        self.sitting.story = self.sitting.story_before = saved.story
        self.sitting.address, self.app.house = saved.mansion, self.sitting.house
        self.app.put_game_away()
        self.app.slot = slot or self.app.home.shelf.new()
        if slot is None:
            self.sitting.save()
        self.app.aside.hush()
        self.app.speaker.play_music(self.sitting.tune)
        self.await_decision()

    def rematch(self, sit_down: Callable[[App, Any, Venue], object]) -> None:
        """A fresh deal in the same mansion: as it is today, if it still serves."""
        sitting, mansions = self.sitting, self.app.cupboard.mansions
        venue = Venue(sitting.address, sitting.house.mansion)
        mansions.refresh()
        if (today := mansions.find(sitting.address)) and sitting.primer.suits(today.mansion):
            with suppress(MansionError):
                venue = mansions.book(today)
        sit_down(self.app, sitting.table.rematch(venue.mansion.board, self.app.new_seed()), venue)

    def foresee(self) -> Iterator[Prospect]:
        """The screen that `await_decision` would show. Only the making of an ending may change anything."""
        if not isinstance(self.sitting.view.pending, Over):
            yield self.screen_for().rehearse

    def await_decision(self) -> None:
        self.app.show(self.screen_for())
