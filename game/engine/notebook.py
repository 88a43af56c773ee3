"""One player's secret notebook."""

from collections.abc import Sequence
from enum import Enum

from game.engine.board import Board, SpaceId
from game.engine.clues import Cache, Card, all_cards
from game.engine.inquiry import Entry, answers, glimpsed, outdated_noes
from game.engine.seats import SeatId
from game.engine.value import Value

LONGEST_NOTES = 200


class Marking(Enum):
    """Who holds the pen. Beside a notebook on `PAPER`, the game marks a spare that need never be opened."""

    FOR_ME = "for me"  # not a message
    MYSELF = "myself"
    ASSISTANT = "assistant"
    PAPER = "paper"


class Mark(Enum):
    SEEN = "seen"
    HEARD = "heard"
    RULED_OUT = "ruled out"  # not a message
    SUSPECTED = "suspected"
    PROVEN = "proven"


OWN_MARKS = {
    Marking.FOR_ME: (None, Mark.RULED_OUT, Mark.SUSPECTED),
    Marking.ASSISTANT: (None, Mark.RULED_OUT, Mark.SUSPECTED),
    Marking.PAPER: (None, Mark.RULED_OUT, Mark.SUSPECTED),
    Marking.MYSELF: (None, Mark.SEEN, Mark.HEARD, Mark.RULED_OUT, Mark.SUSPECTED),
}
"""The marks that a player may make, in the order in which pressing a card's box gives them."""


class OwnMark(Value, frozen=True):
    card: Card
    mark: Mark


class Jottings(Value, frozen=True):
    """What the player has written for themselves. The rules never read it."""

    marking: Marking = Marking.FOR_ME
    marks: tuple[OwnMark, ...] = ()
    notes: str = ""


class Line(Value, frozen=True):
    """One card's row. Whoever holds the pen, it has each guest's latest answer about the card.

    `noes` still hold. Those who gave `old_noes` have searched a new room since, and may have found it there.
    A card that was `shown` to the whole table is heard of, but from nobody.
    """

    card: Card
    seen_in: SpaceId | None
    heard_from: SeatId | None
    noes: tuple[SeatId, ...]
    own: Mark | None
    old_noes: tuple[SeatId, ...] = ()
    yeses: tuple[SeatId, ...] = ()
    shown: bool = False

    @property
    def mark(self) -> Mark | None:
        """Seeing outranks hearing, and both outrank a guess."""
        if self.seen_in is not None:
            return Mark.SEEN
        return Mark.HEARD if self.heard_from is not None or self.shown else self.own

    @property
    def crossed_off(self) -> bool:
        return self.mark not in (None, Mark.SUSPECTED, Mark.PROVEN)


class Notebook(Value, frozen=True):
    lines: tuple[Line, ...]
    jottings: Jottings

    @property
    def settled(self) -> dict[type[Card], Card]:
        """Of each colour that has only one card left, that card."""
        left = [line.card for line in self.lines if not line.crossed_off]
        colours = list(map(type, left))
        return {type(card): card for card in left if colours.count(type(card)) == 1}

    @property
    def solved(self) -> bool:
        return len(self.settled) == len({type(line.card) for line in self.lines})

    def line(self, card: Card) -> Line:
        return next(line for line in self.lines if line.card == card)


def write_up(board: Board, found: Sequence[Cache], record: Sequence[Entry], jottings: Jottings) -> Notebook:
    """The notebook of a player who has `found` these cards. Everyone hears every answer, so each counts."""
    marked = jottings.marking is not Marking.MYSELF
    seen = {card: cache.room for cache in found for card in cache.cards} if marked else {}
    replies = answers(record)
    # Backwards, so that the first Yes to a card is the one that stays.
    heard = {reply.question.card: reply.question.asked for reply in reversed(replies) if reply.yes and marked}
    latest = {reply.question: reply.yes for reply in replies}
    asked_about, outdated = {question.card for question in latest}, outdated_noes(record)
    own = {made.card: made.mark for made in jottings.marks}
    shown = glimpsed(record) if marked else set()

    def line(card: Card) -> Line:
        if card not in asked_about:
            return Line(card, seen.get(card), None, (), own.get(card), shown=card in shown)
        asked = sorted((one for one in latest if one.card == card), key=lambda one: one.asked)
        noes = tuple(one.asked for one in asked if not latest[one] and one not in outdated)
        old_noes = tuple(one.asked for one in asked if one in outdated)
        yeses = tuple(one.asked for one in asked if latest[one])
        return Line(
            card, seen.get(card), heard.get(card), noes, own.get(card), old_noes, yeses, card in shown
        )

    return Notebook(tuple(map(line, all_cards(board))), jottings)
