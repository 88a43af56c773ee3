"""What decides which screen follows which. Each game has its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from game.content.mansions import Venue
from game.engine.rules import Event, Over
from game.mansion.errors import MansionError
from game.storage.address import MAIN
from game.storage.autosaver import Autosaver
from game.table.saved import SavedGame
from game.ui.board.pictures import HousePictures, pictures_of
from game.ui.menus.services import HomeServices
from game.ui.play.context import GameContext
from game.ui.play.tip import Tip
from game.ui.render.prefetcher import Prefetch
from game.ui.screen import Screen


def house_for(ui: HomeServices, saved: SavedGame) -> HousePictures:
    today = None if saved.mansion == MAIN else ui.user_content.mansions.of_a_save(saved.mansion)
    return pictures_of(ui.bundled.mansion_for(saved.state.board, saved.layout, today))


class Director(ABC):
    def __init__(self, context: GameContext) -> None:
        self.context = context
        self.ui = context.ui
        context.director = self

    @abstractmethod
    def follow(self, events: Sequence[Event]) -> None:
        """Shows what an action brought about, and then calls `await_decision`."""

    @abstractmethod
    def screen_for(self) -> Screen:
        """The public screen for what the game is waiting for."""

    @abstractmethod
    def tips(self, screen: Screen) -> Iterable[Tip]:
        """What a newcomer might need to be told on this screen, the most pressing first."""

    def open(self, saved: SavedGame, autosaver: Autosaver[SavedGame] | None) -> None:
        """Opens the screens on a game, however far it has gone. The first is always public.

        A new game has no `autosaver` yet, and is given one of its own.
        """
        self.context.story = self.context.story_before = saved.story
        self.context.address, self.ui.house = saved.mansion, self.context.house
        self.ui.put_game_away()
        self.ui.autosaver = autosaver or self.ui.home.saves.new()
        if autosaver is None:
            self.context.save()
        self.ui.aside.hush()
        self.ui.speaker.play_music(self.context.tune)
        self.await_decision()

    def rematch(self, sit_down: Callable[[HomeServices, Any, Venue], object]) -> None:
        """A fresh deal in the same mansion: as it is today, if it still serves."""
        context, mansions = self.context, self.ui.user_content.mansions
        venue = Venue(context.address, context.house.mansion)
        mansions.refresh()
        if (today := mansions.find(context.address)) and context.primer.suits(today.mansion):
            with suppress(MansionError):
                venue = mansions.book(today)
        sit_down(self.ui, context.table.rematch(venue.mansion.board, self.ui.new_seed()), venue)

    def prefetch(self) -> Iterator[Prefetch]:
        """The screen that `await_decision` would show. Only the making of an ending may change anything."""
        if not isinstance(self.context.view.pending, Over):
            yield self.screen_for().draw_offscreen

    def await_decision(self) -> None:
        self.ui.screens.show(self.screen_for())
