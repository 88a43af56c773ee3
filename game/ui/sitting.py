"""What the screens of one game share, whichever game it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import isfinite
from typing import Any, Protocol

from game.cupboard.listing import title_of
from game.engine.chance import Chance
from game.engine.rules import Action, Event, GameView, Intervention, Over
from game.mansion.layout import layout_of
from game.storage.address import MAIN
from game.storage.label import Label
from game.storage.profiles import Profiles
from game.table.saved import Happening, SavedGame, copies_of, game_of
from game.table.table import Table
from game.ui.app import App
from game.ui.foresight import Prospect, chore
from game.ui.host.host import Host
from game.ui.house.pictures import HousePictures
from game.ui.inputs import Clicked, Command, Input, Pointed, Shortcut
from game.ui.names import Names
from game.ui.pointer import DOUBLE_CLICK
from game.ui.screen import Screen
from game.ui.screens.change_players import ChangePlayers
from game.ui.screens.how_to_play import HowToPlay, Primer
from game.ui.screens.log import LogScreen
from game.ui.screens.pause import Pause
from game.ui.screens.skipping import Skipping
from game.ui.screens.tip import Tip, offer_tip
from game.ui.sound import Cue, Tune
from game.ui.story import LONGEST_STORY, intervened
from game.ui.widgets.buttons import Option

SKIP = "skip"


class Cues(Protocol):
    """What a sitting asks of its director."""

    def follow(self, events: Sequence[Event]) -> None: ...
    def await_decision(self) -> None: ...
    def foresee(self) -> Iterator[Prospect]: ...
    def tips(self, screen: Screen) -> Iterable[Tip]: ...


class Sitting(ABC):
    """`view` is the table's public view, and `before` is how it stood before the latest action."""

    primer: Primer
    director: Cues
    has_puzzlers = False
    tune = Tune.WALTZ

    def __init__(self, app: App, table: Table[Any, Any], house: HousePictures) -> None:
        self.app = app
        self.table = table
        self.house = house
        self.view: GameView = table.view()
        self.before = self.view
        self.names = Names(app.cast, self.view.board, self.view.seats)
        self.address = MAIN
        self.host = Host(Chance(app.new_seed()))
        self.story: Sequence[Happening] = ()
        self.story_before: Sequence[Happening] = ()
        self.paused_unwatched = False
        """Whether the game has paused itself since the window was last watched."""
        self._layout = layout_of(house.mansion)

    @property
    @abstractmethod
    def progress(self) -> str:
        """How far the game has gone, for the list of saved games."""

    @abstractmethod
    def chronicle(self, events: Sequence[Event]) -> Iterator[Happening]:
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
        self.app.show(Skipping(self))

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

    def log_secret(self, line: Happening) -> None:
        """Logs that a secret is about to be shown. It is on disk first, so that no kill can lose it."""
        self.story_before, self.story = (*self.story_before, line), (*self.story, line)[-LONGEST_STORY:]
        self.save()
        if self.app.slot:
            self.app.slot.wait()

    def saved(self) -> SavedGame:
        saved = self.table.saved(self._layout)
        saved.story, saved.mansion = tuple(self.story), self.address
        return saved

    def save(self) -> None:
        """While an ending can be taken back the save stays as it was, so that not even a kill loses it."""
        app, seats = self.app, self.view.seats
        if app.slot is None:
            return
        if self.table.can_take_back:
            app.on_leaving = self._conclude
        elif isinstance(self.view.pending, Over):
            self._conclude()
        else:
            saved = self.saved()
            players, guests = tuple(map(self.names, range(len(seats)))), tuple(seat.guest for seat in seats)
            mansion = "" if self.address == MAIN else title_of(self.address)
            app.slot.keep(
                saved, Label(game_of(saved), players, guests, self.progress, mansion, copies_of(saved))
            )

    def _conclude(self) -> None:
        """The game leaves the shelf, and its winners are credited."""
        app, ending, game = self.app, self.view.pending, game_of(self.saved())
        assert app.slot is not None
        assert isinstance(ending, Over)
        app.slot.retire()
        app.slot = None
        for seat in ending.winners:
            app.home.profiles.change(partial(Profiles.after_winning, winner=self.view.seats[seat], game=game))

    def open_log(self) -> None:
        self.app.push(LogScreen(self.app, self.story, self.names))

    def pause(self) -> None:
        self.app.push(Pause(self.app, self.primer, self.pause_options()))

    def pause_options(self) -> list[Option]:
        def change_players() -> None:
            self.app.push(
                ChangePlayers(self.app, self.names, self.view.seats, self.intervene, levels=self.has_puzzlers)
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

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting
        self.names = sitting.names
        self.refusal = ""
        self._tips_offered = 0

    def foresee(self) -> Iterator[Prospect]:
        yield chore(self.sitting.table.ponder)

    @property
    def runs_on(self) -> bool:
        """Whether what is on show would pass with no press."""
        return self._going_on is not None and isfinite(self._going_on[0])

    def _pause_if_unwatched(self) -> None:
        """Nothing runs away from a person while the window is out of sight."""
        sitting = self.sitting
        if self.app.listener.watched:
            sitting.paused_unwatched = False
        # Only once, since whoever then presses Carry on is watching, whatever the desktop says.
        elif self.runs_on and sitting.people_in_play and not sitting.paused_unwatched:
            sitting.paused_unwatched = True
            self.interrupt()

    def tick(self, seconds: float) -> None:
        self._pause_if_unwatched()
        if self.app.top is not self:
            return
        # A tip stops the screen under it, so it waits for the cards to land.
        landed = self.age >= max(self.entrance, self.tip_after)
        if self.app.settings.tips and landed and self._tips_offered < self.most_tips:
            self._tips_offered += 1
            offer_tip(self.app, self.sitting.director.tips(self))
        if self.app.top is self:
            super().tick(seconds)

    def hear(self, heard: Input) -> None:
        if not isinstance(heard, Pointed):
            self.refusal = ""
        if self.asks_to_skip(heard):
            self.sitting.skip_to_the_end()
        elif heard is Command.HELP:
            self.app.hide_secrets()
            self.app.push(HowToPlay(self.app, [self.sitting.primer]))
        elif heard is Command.MENU:
            self.app.hide_secrets()
            self.interrupt()
        else:
            super().hear(heard)

    @property
    def skip_option(self) -> list[Option]:
        """For the end of the prompt line. It never has the focus, so Enter still only hurries."""
        skip = Option(SKIP, "Skip to the end", self.sitting.skip_to_the_end, shortcut="E", pointer_only=True)
        return [] if self.sitting.people_in_play or isinstance(self.sitting.view.pending, Over) else [skip]

    def asks_to_skip(self, heard: Input) -> bool:
        """These screens come and go too quickly to wait until each is `ready`."""
        if skip := next((control for control in self.controls if control.key == SKIP), None):
            if isinstance(heard, Clicked):
                return skip.box.holds(heard.at) and heard.gap > DOUBLE_CLICK
            return isinstance(heard, Shortcut) and skip.shortcut in heard.letters
        return False

    def back(self) -> None:
        self.sitting.pause()

    def interrupt(self) -> None:
        if not isinstance(self.sitting.view.pending, Over):
            self.sitting.pause()

    def does(self, action: Action) -> Callable[[], None]:
        return lambda: self.sitting.act(action)

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.app.sound(Cue.NO)
