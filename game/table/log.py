"""The log: what has happened in public. It is stored as events, and the screens word it when they show it."""

from collections.abc import Iterator
from typing import Generic, TypeAlias, TypeVar

from game.engine.interventions import Reseated
from game.engine.puzzler import Level
from game.engine.rules import Deed, Event
from game.engine.seats import SeatId, Skill
from game.engine.value import Value

LONGEST_STORY = 600
"""Entries. A Grand Tour has more, and forgets its beginning."""
LONGEST_TEXT = 10_000

Logged = TypeVar("Logged")


class LogEntry(Value, Generic[Logged], frozen=True, omit_defaults=True):
    """One line of the story so far. It is about `seat`, or with None about the whole table.

    A line from a save of format 1 has only its `text`, and any other only its `event`. It goes by the names
    of its day: those at `cast` among the save's `casts`, or with None the game's own.
    """

    seat: SeatId | None
    text: str = ""
    event: Logged | None = None
    cast: int | None = None


class HandedOver(Deed, frozen=True, tag="HandedOver"):
    """The seat went to a computer player, or with None back to its person."""

    bot: Skill | None


class ChangedLevel(Deed, frozen=True, tag="ChangedLevel"):
    level: Level


SeatChange: TypeAlias = HandedOver | ChangedLevel


class PuzzlerSwapped(Event, frozen=True, tag="PuzzlerSwapped"):
    pass


class AnswerShown(Event, frozen=True, tag="AnswerShown"):
    """A Puzzler's card turned. Both are as they were written on it."""

    title: str
    answer: str


class ReadersCardOpened(Deed, frozen=True, tag="ReadersCardOpened"):
    pass


class CaseFileOpened(Deed, frozen=True, tag="CaseFileOpened"):
    pass


class Opening(Value, frozen=True):
    """`seat`'s notebook was opened during the inquiry's turn of this number, counting from 0.

    It was `after_search` if that seat had two cards to look at.
    """

    seat: SeatId
    turn: int
    after_search: bool


class NotebookOpened(Event, frozen=True, tag="NotebookOpened"):
    opening: Opening


def seat_changes(event: Reseated) -> Iterator[SeatChange]:
    if event.before.bot is not event.after.bot:
        yield HandedOver(event.seat, event.after.bot)
    if event.before.level is not event.after.level:
        yield ChangedLevel(event.seat, event.after.level)
