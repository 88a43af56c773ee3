"""What every table does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from typing import Generic

from game.engine.board import Board
from game.engine.chance import Chance
from game.engine.roaming.actions import Proceed
from game.engine.rules import Action, Event, Intervention, Rules, State, View
from game.engine.seats import Seat, SeatId
from game.mansion.layout import Layout
from game.table.saved import SavedGame

_THINKER = ThreadPoolExecutor(1, "bots")


def _several_people(seats: Sequence[Seat]) -> bool:
    return sum(not seat.computer for seat in seats) > 1


class Table(ABC, Generic[State, View]):
    """`bot_chance` is the computer players' chance, which is never the game's own."""

    def __init__(
        self, rules: Rules[State, View], state: State, seats: Sequence[Seat], bot_chance: Chance
    ) -> None:
        self._rules = rules
        self._state = state
        self._seats = seats
        self._bot_chance = bot_chance
        self.needs_curtains = _several_people(seats)
        self.watched = True
        """False while the game is being skipped through."""
        self._thought: tuple[Future[Action], Chance] | None = None
        """A decision made ahead of time, and the whims as it leaves them."""

    @abstractmethod
    def _decide(self, state: State, seat: SeatId, bot_chance: Chance) -> Action:
        """A computer player gets its own seat's view and nothing else."""

    @abstractmethod
    def rematch(self, board: Board, seed: int) -> State:
        """A fresh deal for the same table."""

    @abstractmethod
    def saved(self, layout: Layout) -> SavedGame:
        """It holds the secrets, and is only for the shelf."""

    def view(self, seat: SeatId | None = None) -> View:
        """What the whole table may see, or one seat behind the curtain."""
        return self._rules.view(self._state, seat)

    @property
    def bot_to_move(self) -> SeatId | None:
        """The computer player that the game is waiting for, if it is waiting for one."""
        seat = self._rules.decider(self._state)
        return seat if seat is not None and self._seats[seat].computer else None

    @property
    def can_take_back(self) -> bool:
        """Whether the game has been ended early, and could still go on."""
        return False

    @property
    def pondering(self) -> bool:
        return self._thought is not None and not self._thought[0].done()

    def ponder(self) -> None:
        """Lets the computer player who is to move think on a worker thread. It will decide no differently."""
        if self._thought is None and (seat := self.bot_to_move) is not None:
            bot_chance = copy(self._bot_chance)
            self._thought = _THINKER.submit(self._decide, self._state, seat, bot_chance), bot_chance

    def bot_action(self, seat: SeatId) -> Action:
        if self._thought is None or seat != self.bot_to_move:
            return self._decide(self._state, seat, self._bot_chance)
        (decision, self._bot_chance), self._thought = self._thought, None
        return decision.result()

    def unattended_action(self) -> Action:
        """The next action of a game that no person is left in."""
        if (seat := self.bot_to_move) is not None:
            return self.bot_action(seat)
        return Proceed()

    def act(self, action: Action | Intervention) -> tuple[Event, ...]:
        """Plays an action and gives the events that everyone may see. Secrets come only by `view`."""
        self._thought = None
        if isinstance(action, Action):
            self._state, events = self._rules.apply(self._state, action)
        else:
            self._state, events = self._rules.intervene(self._state, action)
            self._seats = self.view().seats
            # Somebody who has handed their seat over may still be in the room, and may take it back.
            self.needs_curtains |= _several_people(self._seats)
        return tuple(event for event in events if event.shown_to(None))
