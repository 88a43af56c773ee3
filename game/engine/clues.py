"""The Clue Cards, and where they are hidden."""

from enum import Enum
from typing import TypeAlias

from game.engine.board import Board, SpaceId
from game.engine.chance import Chance
from game.engine.seats import Guest
from game.engine.value import Tagged, Value

CLUE_ROOMS = 9


class Weapon(Enum):
    POISON_BOTTLE = "poison-bottle"
    FIRE_POKER = "fire-poker"
    LETTER_OPENER = "letter-opener"
    MARBLE_BUST = "marble-bust"
    GARDEN_SHEARS = "garden-shears"
    FLATIRON = "flatiron"


class SuspectCard(Tagged, frozen=True, tag="SuspectCard"):
    guest: Guest


class WeaponCard(Tagged, frozen=True, tag="WeaponCard"):
    weapon: Weapon


class RoomCard(Tagged, frozen=True, tag="RoomCard"):
    room: SpaceId


Card: TypeAlias = SuspectCard | WeaponCard | RoomCard

SUSPECTS = tuple(map(SuspectCard, Guest))
WEAPONS = tuple(map(WeaponCard, Weapon))


class Theory(Value, frozen=True):
    """Who killed Mr. Boddy, where, and with what."""

    suspect: SuspectCard
    room: RoomCard
    weapon: WeaponCard

    @property
    def cards(self) -> tuple[Card, Card, Card]:
        return self.suspect, self.room, self.weapon


class Cache(Value, frozen=True):
    """The two cards that lie in one clue room."""

    room: SpaceId
    cards: tuple[Card, Card]


class Clues(Value, frozen=True):
    """One deal: three cards set aside, and two in each clue room."""

    solution: Theory
    caches: tuple[Cache, ...]

    def cache_in(self, room: SpaceId) -> Cache:
        return next(cache for cache in self.caches if cache.room == room)


def room_cards(board: Board) -> tuple[RoomCard, ...]:
    return tuple(map(RoomCard, board.clue_rooms))


def all_cards(board: Board) -> tuple[Card, ...]:
    """The 21 cards, in the notebook's order."""
    return (*SUSPECTS, *WEAPONS, *room_cards(board))


def deal_clues(board: Board, chance: Chance) -> Clues:
    """Raises ValueError unless the mansion marks exactly nine clue rooms."""
    if (marked := len(board.clue_rooms)) != CLUE_ROOMS:
        raise ValueError(f"This game needs exactly {CLUE_ROOMS} clue rooms, and the mansion marks {marked}.")
    solution = Theory(chance.pick(SUSPECTS), chance.pick(room_cards(board)), chance.pick(WEAPONS))
    rest = chance.shuffled(card for card in all_cards(board) if card not in solution.cards)
    return Clues(solution, tuple(Cache(room, (rest.pop(), rest.pop())) for room in board.clue_rooms))
