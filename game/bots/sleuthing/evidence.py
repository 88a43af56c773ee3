"""What one seat knows about where each card can lie, and which solutions that leaves.

By Hall's marriage theorem, the cards left out of a solution can be laid in the rooms unless more of them are
confined to some set of rooms than those rooms hold.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import TypeAlias

from game.engine.board import Board, SpaceId
from game.engine.clues import Cache, Card, RoomCard, SuspectCard, Theory, WeaponCard, all_cards
from game.engine.inquiry import Answered, Entry, Glimpsed, Searched, mistakes
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView, Secrets
from game.engine.value import Value

Rooms: TypeAlias = frozenset[SpaceId]

CARDS_A_ROOM = 2
COLOURS = (SuspectCard, RoomCard, WeaponCard)


class Evidence(Value, frozen=True):
    """All that a seat can reason from. An accuser's look in the Case File is no part of it.

    `rooms` are those that the seat has not searched, and `places` says in which of them each card that it
    has not seen can lie. `candidates` are the cards among those that have had no Yes and no glimpse.
    `noes` gives, for a card and each player who said No to it, the rooms that they had searched by then.
    """

    rooms: Rooms
    places: dict[Card, Rooms]
    candidates: tuple[Card, ...]
    noes: dict[Card, dict[SeatId, Rooms]]
    mistakes: dict[Theory, SeatId]


def secrets_of(view: InquiryView) -> Secrets:
    """Raises ValueError for the table's view."""
    if view.secrets is None:
        raise ValueError("This needs one seat's view, not the table's.")
    return view.secrets


def evidence_in(view: InquiryView) -> Evidence:
    return gather(view.board, secrets_of(view).found, view.record)


def gather(board: Board, found: Sequence[Cache], record: Sequence[Entry]) -> Evidence:
    """A Yes puts a card in the rooms that its giver had searched at the time, and a No keeps it out."""
    rooms = frozenset(board.clue_rooms) - {cache.room for cache in found}
    seen = cards_in(found)
    places = {card: rooms for card in all_cards(board) if card not in seen}
    heard: set[Card] = set()
    noes: dict[Card, dict[SeatId, Rooms]] = {}
    searched: dict[SeatId, Rooms] = {}
    for entry in record:
        if isinstance(entry, Searched):
            searched[entry.seat] = searched.get(entry.seat, frozenset()) | {entry.room}
        elif isinstance(entry, Glimpsed):
            heard.add(entry.card)
        elif isinstance(entry, Answered) and (card := entry.question.card) in places:
            theirs = searched.get(entry.question.asked, frozenset())
            if entry.yes:
                places[card] &= theirs
                heard.add(card)
            else:
                places[card] -= theirs
                noes.setdefault(card, {})[entry.question.asked] = theirs
    return Evidence(
        rooms, places, tuple(card for card in places if card not in heard), noes, mistakes(record)
    )


def cards_in(found: Iterable[Cache]) -> set[Card]:
    return {card for cache in found for card in cache.cards}


def of_colour(card: Card, cards: Iterable[Card]) -> list[Card]:
    """Those of `cards` that have the same colour as `card`."""
    return [other for other in cards if type(other) is type(card)]


class Crowd(Value, frozen=True):
    """Some rooms, and all the cards that can lie in no other room."""

    rooms: Rooms
    cards: tuple[Card, ...]

    @property
    def surplus(self) -> int:
        """At least this many of the cards are in the Case File, for want of space."""
        return len(self.cards) - CARDS_A_ROOM * len(self.rooms)


def theories(cards: Sequence[Card]) -> Iterator[Theory]:
    """Every way to take one card of each colour."""
    suspects = [card for card in cards if isinstance(card, SuspectCard)]
    rooms = [card for card in cards if isinstance(card, RoomCard)]
    weapons = [card for card in cards if isinstance(card, WeaponCard)]
    return (Theory(*three) for three in product(suspects, rooms, weapons))


def crowds(evidence: Evidence) -> list[Crowd]:
    """Those with a surplus, fewest rooms first. The whole house is left out: its surplus is always three."""
    unions: set[Rooms] = set()
    for rooms in set(evidence.places.values()):
        unions |= {rooms, *(rooms | others for others in unions)}
    every = (
        Crowd(rooms, tuple([card for card, places in evidence.places.items() if places <= rooms]))
        for rooms in unions - {evidence.rooms}
    )
    overfull = (crowd for crowd in every if crowd.surplus > 0)
    return sorted(overfull, key=lambda crowd: (len(crowd.rooms), sorted(crowd.rooms)))


def solutions(evidence: Evidence) -> list[Theory]:
    """Exactly the theories that some deal fitting the evidence has in its Case File."""
    left = list(theories(evidence.candidates))
    for crowd in crowds(evidence):
        confined = set(crowd.cards)
        left = [theory for theory in left if len(confined.intersection(theory.cards)) >= crowd.surplus]
    return [theory for theory in left if theory not in evidence.mistakes] if evidence.mistakes else left
