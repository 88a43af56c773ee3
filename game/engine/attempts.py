"""One Puzzler on the table: who has tried it, and who tries next."""

from collections.abc import Iterable
from enum import Enum

import msgspec

from game.engine.puzzler import Puzzler
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.engine.value import Value


class Manner(Enum):
    """How a try was made."""

    TYPED = "typed"
    CHOSEN = "chosen"
    SPOKEN = "spoken"
    PLAYED = "played"
    PONDERED = "pondered"
    MAGIC = "magic"
    PASSED = "passed"
    TIMED_OUT = "timed out"  # not a message


class Try(Value, frozen=True):
    """A guest's one try. An ally shares it."""

    seat: SeatId
    manner: Manner
    right: bool = False
    text: str = ""
    ally: SeatId | None = None


class Attempts(msgspec.Struct):
    """A Puzzler from being drawn until its card has turned.

    `stealers` are the guests who queue to Steal it, clockwise; a last Puzzler has none. `judge` is the Reader
    who has seen the answer; where there is none the Decoder judges. `claimer` is trying it with spell 7.
    `moves` are those of the present try at a hands-on Puzzler, and `spent` the spells used on it.
    """

    puzzler: Puzzler
    owner: SeatId
    last: bool
    hints_offered: int
    stealers: tuple[SeatId, ...]
    reader: SeatId | None
    judge: SeatId | None
    hints_taken: int = 0
    tries: list[Try] = []
    claimer: SeatId | None = None
    ally: SeatId | None = None
    declined: list[SeatId] = []
    moves: list[int] = []
    spent: list[tuple[SeatId, Spell]] = []

    def has_tried(self, seat: SeatId) -> bool:
        return any(seat in (made.seat, made.ally) for made in self.tries)

    def ally_of(self, seat: SeatId) -> SeatId | None:
        """Who shares a guest's try. A steal is never shared."""
        return self.ally if seat == self.owner else None

    def right_try(self) -> Try | None:
        """The earliest right try, which is the one that counts."""
        return next((made for made in self.tries if made.right), None)

    @property
    def solved(self) -> bool:
        """Whether the try that counts is the owner's, and no Steal."""
        return (best := self.right_try()) is not None and best.seat == self.owner

    def untried_choices(self) -> tuple[str, ...]:
        tried = {made.text for made in self.tries}
        return tuple(choice for choice in self.puzzler.choices if choice not in tried)

    def waiting_to_steal(self) -> list[SeatId]:
        """Who is still in the queue."""
        return self.with_a_try_left(self.stealers)

    def with_a_try_left(self, rivals: Iterable[SeatId]) -> list[SeatId]:
        """Which of them may still Steal. With one choice left there is nothing to solve, so none may."""
        if len(self.untried_choices()) == 1:
            return []
        return [seat for seat in rivals if not self.has_tried(seat) and seat != self.ally]

    def next_to_try(self) -> SeatId | None:
        """Whose try it is, or None when all tries are over."""
        if self.right_try():
            return None
        if self.claimer is not None:
            return self.claimer
        if not self.has_tried(self.owner):
            return self.owner
        return next(iter(self.waiting_to_steal()), None)

    def may_accept(self, place: int) -> bool:
        """Whether the table can overrule the Decoder on a try: a typed one, ahead of any right one."""
        if not 0 <= place < len(self.tries):
            return False
        beaten = any(made.right for made in self.tries[: place + 1])
        return self.tries[place].manner is Manner.TYPED and not beaten
