"""What every table does: it acts for a seat, runs the computer players, logs, saves and credits wins."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from datetime import datetime
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias

from msgspec.structs import replace

from game.bots.simulation import Conditions, Match
from game.content.mansions import title_of
from game.engine.board import Board
from game.engine.chance import Chance
from game.engine.feats import Feat, Honours
from game.engine.interventions import CallTime, Reseated, Swapped
from game.engine.notebook import Marking
from game.engine.roaming.actions import Proceed, Roll
from game.engine.rules import Action, Event, IllegalActionError, Intervention, Outcome, Rules, View
from game.engine.seats import LARGEST_TEAM, Seat, SeatId
from game.i18n.messages import ENGLISH, in_language, msg
from game.storage.address import MAIN
from game.storage.autosaver import Autosaver
from game.storage.finished_game import FinishedGame, Signature
from game.storage.profiles import Profiles
from game.storage.save_format import Progress, SaveLabel
from game.table.awards.choosing import choose, feats_of_anybody
from game.table.games import GAMES, GameEntry
from game.table.home import Home
from game.table.log import LONGEST_STORY, LogEntry, PuzzlerSwapped, seat_changes
from game.table.names import seat_name
from game.table.saved import SavedGame, State

_THINKER = ThreadPoolExecutor(1, "bots")

Seeds: TypeAlias = Callable[[], int]
"""Gives a fresh seed at each call."""
Story: TypeAlias = tuple[LogEntry[Event], ...]


class GameSetup(NamedTuple):
    """What is chosen before a game. Each game takes the parts that it has a use for.

    `options` are of the game's own type, or None for its usual ones. `markings` is by seat.
    """

    seats: Sequence[Seat]
    options: Any = None
    first: SeatId = 0
    markings: Sequence[Marking] = ()


class Table(ABC, Generic[State, View]):
    """One game in progress. It keeps the state to itself, and gives out only views and public events.

    Each game has a subclass, which says how the game is dealt, saved, logged and played by the computer.
    A table with no `home` reads none of the family's files, and one with no `autosaver` writes no save.
    """

    saved_type: ClassVar[type[SavedGame]]
    play_unseen: ClassVar["staticmethod[[Board, Sequence[Seat], int, Chance, Conditions], Match]"]
    """Plays one game between computer players for `simulate`, with no table."""
    _rules: Rules[State, View]

    def __init__(
        self, saved: SavedGame, home: Home | None = None, autosaver: Autosaver[SavedGame] | None = None
    ) -> None:
        self._opened, self._home = saved, home
        self._state: State = saved.state
        self._bot_chance = saved.bot_chance
        self._thought: tuple[Future[Action], Chance] | None = None
        """A decision made ahead of time, and the computer players' chance as it leaves it."""
        self._before_early_end: State | None = None
        self._watched = True
        self.game = self._game_of(saved)
        self.address, self.layout = saved.mansion, saved.layout
        self.autosaver = autosaver
        """None once the game has ended for good, or has been closed."""
        self.needs_curtains = _several_people(self.seats)
        self.story: Story = saved.story
        self.story_before = self.story
        """As it stood before the latest action."""
        self.casts = saved.casts
        self._cast = home.user_content.names.as_written if home else None
        self._cast_number = self._number_the_cast()

    def _game_of(self, saved: SavedGame) -> GameEntry:
        return GAMES[saved.game]

    @classmethod
    @abstractmethod
    def deal(cls, board: Board, setup: GameSetup, seed: int) -> State:
        """A new game. Raises ValueError if these seats or this mansion cannot play it."""

    @classmethod
    def apply_profiles(cls, state: State, home: Home) -> None:
        """Brings what the house remembers of its people into a game that has just been dealt."""

    @classmethod
    def fresh_parts(cls, seeds: Seeds, home: Home | None) -> dict[str, Any]:
        """The fields that a new game's save needs besides those of `Saved`."""
        return {}

    @classmethod
    def conditions(cls, *, lively: bool) -> Conditions:
        """For one run of `play_unseen`."""
        return Conditions(lively)

    @property
    @abstractmethod
    def rematch_setup(self) -> GameSetup: ...

    @property
    @abstractmethod
    def progress(self) -> Progress:
        """How far the game has gone."""

    @abstractmethod
    def _decide(self, state: State, seat: SeatId, bot_chance: Chance) -> Action:
        """A computer player gets its own seat's view and nothing else."""

    @abstractmethod
    def _entries(self, events: Sequence[Event], before: State) -> Iterator[tuple[SeatId | None, Event]]:
        """What an action adds to the log, and whom each line is about."""

    def view(self, seat: SeatId | None = None) -> View:
        """What one seat may know, or with None the whole table."""
        return self._rules.view(self._state, seat)

    @property
    def board(self) -> Board:
        """As the mansion has it. A game may be played on less, and its view then says so."""
        return self._state.board

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._state.seats

    @property
    def outcome(self) -> Outcome | None:
        return self._rules.outcome(self._state)

    def honours(self) -> Honours:
        """An award for each seat, and the best moments. Raises ValueError until the game is over."""
        if (outcome := self.outcome) is None:
            raise ValueError("The game is not over.")
        return choose(self._feats([entry.event for entry in self.story if entry.event], outcome))

    def _feats(self, events: Sequence[Event], outcome: Outcome) -> Iterator[Feat]:
        """All that is true and worth telling of a finished game. Each part and each game adds its own."""
        return feats_of_anybody(self._rules.view(self._state))

    @property
    def decider(self) -> SeatId | None:
        """The seat that the game is waiting for; None if it waits for the whole table, or is over."""
        return self._rules.decider(self._state)

    def actor(self, action: Action) -> SeatId | None:
        """Whose action this is, were it legal: a seat's, or with None the whole table's."""
        return self.decider

    def actions(self, seat: SeatId | None) -> tuple[Action, ...]:
        """All that a seat, or with None the whole table, may do now."""
        return tuple(action for action in self._rules.actions(self._state) if self.actor(action) == seat)

    def act(self, seat: SeatId | None, action: Action) -> tuple[Event, ...]:
        """Plays, logs and saves an action, and gives the events that everyone may see.

        Raises IllegalActionError, and changes nothing, if the rules forbid it or it is not `seat`'s to do.
        """
        if objection := self._rules.objection(self._state, action):
            raise IllegalActionError(objection)
        if (actor := self.actor(action)) != seat:
            raise IllegalActionError(
                msg("That is for the whole table to do.")
                if actor is None
                else msg("That is for another seat to do.")
            )
        before = self._state
        events = self._play(action)
        self._before_early_end = None
        self._log(self._entries(events, before))
        return events

    def intervene(self, intervention: Intervention) -> tuple[Event, ...]:
        """As `act`, for what the whole table does from outside the rules."""
        before = self._state
        self._state, events = self._rules.intervene(before, intervention)
        events = _public(events) + self._follow_up()
        self._thought = None
        self._before_early_end = before if isinstance(intervention, CallTime) else None
        # Somebody who has handed their seat over may still be in the room, and may take it back.
        self.needs_curtains |= _several_people(self.seats)
        self._log(self._intervened(events))
        return events

    def _intervened(self, events: Sequence[Event]) -> Iterator[tuple[SeatId | None, Event]]:
        """What an intervention adds to the log."""
        for event in events:
            if isinstance(event, Reseated):
                yield from ((event.seat, change) for change in seat_changes(event))
            elif isinstance(event, Swapped):
                yield None, PuzzlerSwapped()

    def _play(self, action: Action) -> tuple[Event, ...]:
        return self._apply(action) + self._follow_up()

    def _apply(self, action: Action) -> tuple[Event, ...]:
        self._state, events = self._rules.apply(self._state, action)
        self._thought = None
        return _public(events)

    def _follow_up(self) -> tuple[Event, ...]:
        """Plays whatever falls to the table itself after an action."""
        return ()

    @property
    def can_take_back(self) -> bool:
        """Whether the game has been ended early, and could still go on."""
        return self._before_early_end is not None

    def take_back(self) -> None:
        """Goes back to the moment before the game was ended early."""
        if self._before_early_end is None:
            raise IllegalActionError(msg("Only a Tour that was ended early can be taken back."))
        self._state, self._before_early_end = self._before_early_end, None
        self.story = self.story_before

    @property
    def bot_to_move(self) -> SeatId | None:
        """The computer player that the game is waiting for, if it is waiting for one."""
        seat = self.decider
        return seat if seat is not None and self.seats[seat].computer else None

    @property
    def pondering(self) -> bool:
        return self._thought is not None and not self._thought[0].done()

    def ponder(self) -> None:
        """Lets the computer player who is to move think on a worker thread. It will decide no differently."""
        if self._thought is None and (seat := self.bot_to_move) is not None:
            bot_chance = copy(self._bot_chance)
            self._thought = _THINKER.submit(self._decide, self._state, seat, bot_chance), bot_chance

    def let_bot_act(self) -> tuple[Event, ...]:
        """As `act`, for the computer player who is to move."""
        if (seat := self.bot_to_move) is None:
            raise IllegalActionError(msg("The game is not waiting for a computer player."))
        return self.act(seat, self._bot_action(seat))

    def play_unwatched(self, actions: int) -> None:
        """Plays on, up to so many actions, in a game that no person is left in."""
        self._watched = False
        for _ in range(actions):
            if self.bot_to_move is not None:
                self.let_bot_act()
            elif not self.outcome:
                self.act(self.decider, Roll() if Roll() in self.actions(None) else Proceed())
        self._watched = True

    def _bot_action(self, seat: SeatId) -> Action:
        if self._thought is None:
            return self._decide(self._state, seat, self._bot_chance)
        (decision, self._bot_chance), self._thought = self._thought, None
        return decision.result()

    def _number_the_cast(self) -> int | None:
        """Its place among the `casts`, or None if the family has renamed nobody."""
        if not (self._home and self._cast) or self._cast == self._home.user_content.bundled_cast():
            return None
        if self._cast not in self.casts:
            self.casts += (self._cast,)
        return self.casts.index(self._cast)

    def _log(self, lines: Iterator[tuple[SeatId | None, Event]]) -> None:
        added = (LogEntry(seat, event=event, cast=self._cast_number) for seat, event in lines)
        self.story_before, self.story = self.story, (*self.story, *added)[-LONGEST_STORY:]
        self.save()

    def _log_secret(self, seat: SeatId, event: Event) -> None:
        """Logs that a secret is about to be shown. It is on disk first, so that no kill can lose it."""
        entry = LogEntry(seat, event=event, cast=self._cast_number)
        self.story_before, self.story = (*self.story_before, entry), (*self.story, entry)[-LONGEST_STORY:]
        self.save()
        if self.autosaver:
            self.autosaver.wait()

    def _saved(self) -> SavedGame:
        changed = {"state": self._state, "bot_chance": self._bot_chance, "story": self.story}
        return replace(self._opened, **changed, casts=self.casts, **self._saved_parts())

    def _saved_parts(self) -> dict[str, Any]:
        """The fields of the save that this game adds, as they stand."""
        return {}

    def save(self) -> None:
        """While an ending can be taken back the save stays as it was, so that not even a kill loses it."""
        if self.autosaver is None or self.can_take_back:
            return
        if self.outcome:
            self._conclude()
        else:
            self.autosaver.keep(saved := self._saved(), self._label(saved))

    @property
    def _mansion_title(self) -> str:
        """The main mansion goes unnamed."""
        return "" if self.address == MAIN else title_of(self.address)

    def _label(self, saved: SavedGame) -> SaveLabel:
        cast = self._cast
        with in_language(ENGLISH):
            players = tuple(seat_name(seat, cast) for seat in self.seats) if cast else ()
        return SaveLabel(
            saved.game,
            players=players,
            guests=tuple(seat.guest for seat in self.seats),
            mansion=self._mansion_title,
            copies=saved.copies,
            reached=self.progress,
        )

    def is_safe(self) -> bool:
        """Whether the game could be left now with nothing lost. It waits for the disk."""
        return self.autosaver is None or self.can_take_back or self.autosaver.wait()

    def close(self, *, conclude: bool = True) -> None:
        """Lets go of the save. An early ending becomes final, unless it is not to `conclude`."""
        if conclude and self.can_take_back:
            self._before_early_end = None
            self._conclude()
        if self.autosaver:
            self.autosaver.close()
        self.autosaver = None
        if self._home:
            self._home.seen.wait()
            self._home.profiles.wait()

    @property
    def _credited(self) -> bool:
        """Whether the win has been credited already, in a game that went on after it."""
        return False

    def _conclude(self) -> None:
        """The save is deleted last. If it outlives a kill the game ends again, but its id counts once."""
        autosaver, self.autosaver = self.autosaver, None
        if autosaver and self._home and (outcome := self.outcome):
            self._home.guest_book.write_in(finished := self._finished(outcome))
            for seat in () if self._credited else outcome.winners:
                self._home.profiles.change(
                    partial(
                        Profiles.after_winning,
                        winner=self.seats[seat],
                        game=finished.game,
                        game_id=finished.id,
                    )
                )
            autosaver.retire()

    def _finished(self, outcome: Outcome) -> FinishedGame:
        """The game as the guest book keeps it. Each part and each game adds its own."""
        honours = self.honours()
        seats = (
            Signature(
                seat.guest,
                () if seat.computer else seat.names[:LARGEST_TEAM],
                seat.level,
                seat.computer,
                at in outcome.winners,
                honours.awards[at],
            )
            for at, seat in enumerate(self.seats)
        )
        return FinishedGame(
            self._opened.id or f"{self.game.key}-{self._bot_chance.seed}",
            datetime.now().astimezone().date(),
            self.game.key,
            outcome.reason.value if outcome.reason else "",
            mansion=self._mansion_title,
            seats=tuple(seats),
            moments=honours.moments,
        )


AnyTable: TypeAlias = Table[Any, Any]


def _several_people(seats: Sequence[Seat]) -> bool:
    return sum(not seat.computer for seat in seats) > 1


def _public(events: Sequence[Event]) -> tuple[Event, ...]:
    return tuple(event for event in events if event.shown_to(None))
