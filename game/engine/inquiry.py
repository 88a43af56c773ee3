"""The public record of a hunt for clues: who looked where, who asked what, and who accused."""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from typing import TypeAlias

from game.engine.board import SpaceId
from game.engine.clues import Card, Clues, Theory
from game.engine.rules import Deed, Event
from game.engine.seats import SeatId
from game.engine.value import Value


class Question(Value, frozen=True):
    """Has `asked` seen `card`?"""

    asked: SeatId
    card: Card


class Searched(Deed, frozen=True, tag="Searched"):
    room: SpaceId


class Answered(Event, frozen=True, tag="Answered"):
    asker: SeatId
    question: Question
    yes: bool


class Accused(Deed, frozen=True, tag="Accused"):
    theory: Theory


class Forfeit(Enum):
    """What a wrong accusation costs."""

    THE_GAME = "game"
    A_TURN = "turn"
    NOTHING = "nothing"


class Judged(Deed, frozen=True, tag="Judged"):
    """All that the table learns of an accusation: whether the three were all right.

    `forfeit` means nothing if they were.
    """

    right: bool
    forfeit: Forfeit = Forfeit.THE_GAME


class Glimpsed(Event, frozen=True, tag="Glimpsed"):
    """The whole table was shown a card that lies in some room. It counts as heard, and never as seen."""

    card: Card


Entry: TypeAlias = Searched | Answered | Accused | Judged | Glimpsed


class Turn(Value, frozen=True):
    """`begins` is how long the record was when it began."""

    seat: SeatId
    round: int
    begins: int


def rooms_searched(record: Sequence[Entry], seat: SeatId) -> tuple[SpaceId, ...]:
    """Each room once, in the order of first visits."""
    searches = (entry for entry in record if isinstance(entry, Searched) and entry.seat == seat)
    return tuple(dict.fromkeys(search.room for search in searches))


def answers(record: Sequence[Entry]) -> list[Answered]:
    return [entry for entry in record if isinstance(entry, Answered)]


def glimpsed(record: Sequence[Entry]) -> set[Card]:
    return {entry.card for entry in record if isinstance(entry, Glimpsed)}


def subject_of(entry: Entry) -> SeatId | None:
    """Whose doing it was, if anybody's."""
    if isinstance(entry, Glimpsed):
        return None
    return entry.asker if isinstance(entry, Answered) else entry.seat


def heard_of(record: Sequence[Entry], asker: SeatId | None = None) -> set[Card]:
    """The cards that all have glimpsed, and those that had a Yes: to this asker, or with None to any."""
    yeses = {one.question.card for one in answers(record) if one.yes and asker in (None, one.asker)}
    return yeses | glimpsed(record)


def outdated_noes(record: Sequence[Entry]) -> set[Question]:
    """The questions last answered No by a guest who has since searched a room that was new to them."""
    searches: set[Searched] = set()
    noes: set[Question] = set()
    outdated: set[Question] = set()
    for entry in record:
        if isinstance(entry, Answered):
            outdated.discard(entry.question)
            (noes.discard if entry.yes else noes.add)(entry.question)
        elif isinstance(entry, Searched) and entry not in searches:
            searches.add(entry)
            outdated.update(question for question in noes if question.asked == entry.seat)
    return outdated


def wrong_accusers(record: Sequence[Entry]) -> tuple[SeatId, ...]:
    """Those whom a wrong accusation has put out of the game."""
    return forfeited(record, Forfeit.THE_GAME)


def forfeited(record: Sequence[Entry], forfeit: Forfeit) -> tuple[SeatId, ...]:
    verdicts = (entry for entry in record if isinstance(entry, Judged) and not entry.right)
    return tuple(verdict.seat for verdict in verdicts if verdict.forfeit is forfeit)


def forfeit_for(record: Sequence[Entry], seat: SeatId, *, second_chance: bool) -> Forfeit:
    """What this seat's next mistake would cost."""
    spare = second_chance and seat not in forfeited(record, Forfeit.A_TURN)
    return Forfeit.A_TURN if spare else Forfeit.THE_GAME


def mistakes(record: Sequence[Entry]) -> dict[Theory, SeatId]:
    """Each theory that has been judged wrong, and who last named it."""
    return {
        named.theory: named.seat
        for named, verdict in pairwise(record)
        if isinstance(named, Accused) and isinstance(verdict, Judged) and not verdict.right
    }


def said_yes(record: Sequence[Entry], question: Question) -> bool:
    return any(answer.yes and answer.question == question for answer in answers(record))


def truthful_answer(clues: Clues, record: Sequence[Entry], question: Question) -> bool:
    """Yes only for a card seen in a room: never one only heard of, nor one of the three set aside."""
    rooms = rooms_searched(record, question.asked)
    return any(question.card in clues.cache_in(room).cards for room in rooms)
