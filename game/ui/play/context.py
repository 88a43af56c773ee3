"""What the screens of one game share, whichever game it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import inf, isfinite
from typing import Any, Protocol

from game.content.mansions import title_of
from game.engine.chance import Chance
from game.engine.rules import Action, Event, GameView, Intervention, Over
from game.mansion.layout import layout_of
from game.storage.address import MAIN
from game.storage.profiles import Profiles
from game.storage.save_format import SaveLabel
from game.storage.settings import Settings
from game.table.names import Names
from game.table.saved import LogEntry, SavedGame, copies_of, game_of
from game.table.table import Table
from game.ui.audio import Cue, Tune
from game.ui.board.pictures import HousePictures
from game.ui.host.host import Host
from game.ui.input.events import Clicked, Command, Input, Pointed, Shortcut
from game.ui.input.pointer import DOUBLE_CLICK
from game.ui.menus.how_to_play import HowToPlay, Primer
from game.ui.menus.services import HomeServices
from game.ui.play.log import LONGEST_STORY, LogScreen, intervened
from game.ui.play.pause import ChangePlayers, Pause
from game.ui.play.skipping import Skipping
from game.ui.play.tip import Tip, offer_tip
from game.ui.render.prefetcher import Prefetch, background_job
from game.ui.screen import Screen
from game.ui.widgets.buttons import Option

PRESS_ON = "Press to carry on."


def reading_time(settings: Settings, usual: float) -> float:
    """In seconds. For a table that reads at its own pace, only a press ends it."""
    return inf if settings.wait_to_read else usual


SKIP = "skip"


class Cues(Protocol):
    """What a sitting asks of its director."""

    def follow(self, events: Sequence[Event]) -> None: ...
    def await_decision(self) -> None: ...
    def prefetch(self) -> Iterator[Prefetch]: ...
    def tips(self, screen: Screen) -> Iterable[Tip]: ...


class GameContext(ABC):
    """`view` is the table's public view, and `before` is how it stood before the latest action."""

    primer: Primer
    director: Cues
    has_puzzlers = False
    tune = Tune.WALTZ

    def __init__(self, ui: HomeServices, table: Table[Any, Any], house: HousePictures) -> None:
        self.ui = ui
        self.table = table
        self.house = house
        self.view: GameView = table.view()
        self.before = self.view
        self.names = Names(ui.cast, self.view.board, self.view.seats)
        self.address = MAIN
        self.host = Host(Chance(ui.new_seed()))
        self.story: Sequence[LogEntry] = ()
        self.story_before: Sequence[LogEntry] = ()
        self.paused_unwatched = False
        """Whether the game has paused itself since the window was last watched."""
        self._layout = layout_of(house.mansion)

    @property
    @abstractmethod
    def progress(self) -> str:
        """How far the game has gone, for the list of saved games."""

    @abstractmethod
    def chronicle(self, events: Sequence[Event]) -> Iterator[LogEntry]:
        """The lines that the latest action adds to the story."""

    @property
    def people_in_play(self) -> bool:
        """Once every person is out, the computer players need wait for nobody."""
        return any(not one.computer and seat not in self.view.out for seat, one in enumerate(self.view.seats))

    def act(self, action: Action) -> None:
        self.director.follow(self._play(action))

    def intervene(self, *interventions: Intervention) -> None:
        """Whatever was on show is dropped, and the game is shown afresh."""
        for intervention in interventions:
            self._play(intervention)
        self.director.await_decision()

    def let_bot_act(self) -> None:
        if (seat := self.table.bot_to_move) is not None:
            self.act(self.table.bot_action(seat))

    def skip_to_the_end(self) -> None:
        self.ui.screens.show(Skipping(self))

    def play_unwatched(self, actions: int) -> bool:
        """True once the game is over."""
        self.table.watched = False
        for _ in range(actions):
            if not isinstance(self.view.pending, Over):
                self._play(self.table.unattended_action())
        self.table.watched = True
        return isinstance(self.view.pending, Over)

    def _play(self, action: Action | Intervention) -> Sequence[Event]:
        events = self.table.act(action)
        self.before, self.view = self.view, self.table.view()
        lines = intervened(events, self.names) if isinstance(action, Intervention) else self.chronicle(events)
        self.story_before, self.story = self.story, (*self.story, *lines)[-LONGEST_STORY:]
        self.save()
        return events

    def log_secret(self, line: LogEntry) -> None:
        """Logs that a secret is about to be shown. It is on disk first, so that no kill can lose it."""
        self.story_before, self.story = (*self.story_before, line), (*self.story, line)[-LONGEST_STORY:]
        self.save()
        if self.ui.autosaver:
            self.ui.autosaver.wait()

    def saved(self) -> SavedGame:
        saved = self.table.saved(self._layout)
        saved.story, saved.mansion = tuple(self.story), self.address
        return saved

    def save(self) -> None:
        """While an ending can be taken back the save stays as it was, so that not even a kill loses it."""
        ui, seats = self.ui, self.view.seats
        if ui.autosaver is None:
            return
        if self.table.can_take_back:
            ui.on_leaving = self._conclude
        elif isinstance(self.view.pending, Over):
            self._conclude()
        else:
            saved = self.saved()
            players, guests = tuple(map(self.names, range(len(seats)))), tuple(seat.guest for seat in seats)
            mansion = "" if self.address == MAIN else title_of(self.address)
            ui.autosaver.keep(
                saved, SaveLabel(game_of(saved), players, guests, self.progress, mansion, copies_of(saved))
            )

    def _conclude(self) -> None:
        """The game leaves the shelf, and its winners are credited."""
        ui, ending, game = self.ui, self.view.pending, game_of(self.saved())
        assert ui.autosaver is not None
        assert isinstance(ending, Over)
        ui.autosaver.retire()
        ui.autosaver = None
        for seat in ending.winners:
            ui.home.profiles.change(partial(Profiles.after_winning, winner=self.view.seats[seat], game=game))

    def open_log(self) -> None:
        self.ui.screens.push(LogScreen(self.ui, self.story, self.names))

    def pause(self) -> None:
        self.ui.screens.push(Pause(self.ui, self.primer, self.pause_options()))

    def pause_options(self) -> list[Option]:
        def change_players() -> None:
            self.ui.screens.push(
                ChangePlayers(self.ui, self.names, self.view.seats, self.intervene, levels=self.has_puzzlers)
            )

        tip = "Hand a seat to a computer player, or take it back." + " Or change a level." * self.has_puzzlers
        return [
            Option(
                "log",
                "The story so far",
                self.open_log,
                tip="All that has happened, for somebody who looked away.",
            ),
            Option("change-players", "Change the players", change_players, tip=tip),
            *([] if self.people_in_play else [Option(SKIP, "Skip to the end", self.skip_to_the_end)]),
        ]


class GameScreen(Screen):
    """`refusal` says why the last press did nothing. It lasts until the next."""

    tip_after = 0.2
    most_tips = 1

    def __init__(self, context: GameContext) -> None:
        super().__init__(context.ui)
        self.context = context
        self.names = context.names
        self.refusal = ""
        self._tips_offered = 0

    def prefetch(self) -> Iterator[Prefetch]:
        yield background_job(self.context.table.ponder)

    @property
    def runs_on(self) -> bool:
        """Whether what is on show would pass with no press."""
        return self._going_on is not None and isfinite(self._going_on[0])

    def _pause_if_unwatched(self) -> None:
        """Nothing runs away from a person while the window is out of sight."""
        context = self.context
        if self.ui.watched:
            context.paused_unwatched = False
        # Only once, since whoever then presses Carry on is watching, whatever the desktop says.
        elif self.runs_on and context.people_in_play and not context.paused_unwatched:
            context.paused_unwatched = True
            self.interrupt()

    def tick(self, seconds: float) -> None:
        self._pause_if_unwatched()
        if self.ui.screens.top is not self:
            return
        # A tip stops the screen under it, so it waits for the cards to land.
        landed = self.age >= max(self.entrance, self.tip_after)
        if self.ui.settings.tips and landed and self._tips_offered < self.most_tips:
            self._tips_offered += 1
            offer_tip(self.ui, self.context.director.tips(self))
        if self.ui.screens.top is self:
            super().tick(seconds)

    def hear(self, heard: Input) -> None:
        if not isinstance(heard, Pointed):
            self.refusal = ""
        if self.asks_to_skip(heard):
            self.context.skip_to_the_end()
        elif heard is Command.HELP:
            self.ui.screens.hide_secrets()
            self.ui.screens.push(HowToPlay(self.context.ui, [self.context.primer]))
        elif heard is Command.MENU:
            self.ui.screens.hide_secrets()
            self.interrupt()
        else:
            super().hear(heard)

    @property
    def skip_option(self) -> list[Option]:
        """For the end of the prompt line. It never has the focus, so Enter still only hurries."""
        skip = Option(SKIP, "Skip to the end", self.context.skip_to_the_end, shortcut="E", pointer_only=True)
        return [] if self.context.people_in_play or isinstance(self.context.view.pending, Over) else [skip]

    def asks_to_skip(self, heard: Input) -> bool:
        """These screens come and go too quickly to wait until each is `ready`."""
        if skip := next((control for control in self.controls if control.key == SKIP), None):
            if isinstance(heard, Clicked):
                return skip.box.holds(heard.at) and heard.gap > DOUBLE_CLICK
            return isinstance(heard, Shortcut) and skip.shortcut in heard.letters
        return False

    def back(self) -> None:
        self.context.pause()

    def interrupt(self) -> None:
        if not isinstance(self.context.view.pending, Over):
            self.context.pause()

    def does(self, action: Action) -> Callable[[], None]:
        return lambda: self.context.act(action)

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.ui.sound(Cue.NO)
