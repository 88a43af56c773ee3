"""What decides which screen follows which. Each game has its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from game.content.mansions import Venue
from game.engine.rules import Event, Over
from game.table.start import mansion_of, rematch_venue, start_game
from game.table.table import AnyTable, GameSetup
from game.ui.board.pictures import pictures_of
from game.ui.host.remarks import Occasion
from game.ui.menus.own_things.waiting import with_own_puzzlers
from game.ui.menus.services import HomeServices
from game.ui.play.context import GameContext
from game.ui.play.tip import Tip
from game.ui.playlist import Situation
from game.ui.render.prefetcher import Prefetch
from game.ui.screen import Screen
from game.ui.staging.cutscene import take_showing
from game.ui.staging.shots import Shot


class Director(ABC):
    context_type: ClassVar[type[GameContext]]
    welcome: ClassVar[Occasion | None] = None
    """What the host remarks on as a new game opens."""

    def __init__(self, ui: HomeServices, context: GameContext) -> None:
        self.ui = ui
        self.context = context
        context.director = self

    @classmethod
    def begin(cls, ui: HomeServices, setup: GameSetup, venue: Venue, *, rematch: bool = False) -> None:
        game = cls.context_type.primer.game
        with_own_puzzlers(
            ui,
            lambda: cls.open_new(ui, start_game(game, setup, venue, ui.new_seed, ui.home), rematch=rematch),
        )

    @classmethod
    def open_new(cls, ui: HomeServices, table: AnyTable, *, rematch: bool) -> None:
        """The opening lies over a game that is already saved. Without it, the host says a word of welcome."""
        context = cls.open(ui, table)
        if not rematch and context.director.opening() and take_showing(ui, table.game.key):
            context.watch_opening()
        elif cls.welcome:
            ui.remark(context.host.remark_for(cls.welcome, context.names))

    @classmethod
    def open(cls, ui: HomeServices, table: AnyTable) -> GameContext:
        """Opens the screens on a game, however far it has gone. The first is always public."""
        try:
            context = cls.context_type(ui, table, pictures_of(mansion_of(table, ui.home)))
        except BaseException:
            table.close()
            raise
        ui.put_game_away()
        ui.table, ui.house = table, context.house
        ui.silence_host()
        context.play_theme()
        cls(ui, context).await_decision()
        return context

    @abstractmethod
    def follow(self, events: Sequence[Event]) -> None:
        """Shows what an action brought about, and then calls `await_decision`."""

    @abstractmethod
    def screen_for(self) -> Screen:
        """The public screen for what the game is waiting for."""

    @abstractmethod
    def tips(self, screen: Screen) -> Iterable[Tip]:
        """What a newcomer might need to be told on this screen, the most pressing first."""

    def opening(self) -> Sequence[Shot]:
        """The cutscene that introduces the game."""
        return ()

    def rematch(self) -> None:
        table, mansion = self.context.table, self.context.house.mansion
        self.begin(self.ui, table.rematch_setup, rematch_venue(table, mansion, self.ui.home), rematch=True)

    def prefetch(self) -> Iterator[Prefetch]:
        """The screen that `await_decision` would show. Only the making of an ending may change anything."""
        if not isinstance(self.context.view.pending, Over):
            yield self.screen_for().draw_offscreen

    def await_decision(self) -> None:
        self.context.ensemble.await_decision(self.context.view, self.context.table.bot_to_move)
        # Until the ending is on show, the music must not tell that the game is over.
        if not isinstance(self.context.view.pending, Over):
            self.ui.playlist.situation = Situation.of(self.context.view, self.context.theme)
        self.context.call_the_turn()
        self.ui.screens.show(self.screen_for())
