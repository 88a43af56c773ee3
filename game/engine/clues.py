"""The Clue Cards, and where they are hidden."""

from enum import Enum
from typing import TypeAlias

from msgspec.structs import replace

from game.engine.board import Board, SpaceId
from game.engine.chance import Chance
from game.engine.seats import Guest
from game.engine.value import Tagged, Value

CLUE_ROOMS = 9
JUNIOR_ROOMS, JUNIOR_SUSPECTS, JUNIOR_WEAPONS = 5, 4, 4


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


def junior_board(board: Board) -> Board:
    """The same mansion with five of its nine clue rooms, spread over its floors. Raises as `deal_clues` does.

    They are the same five in every game, so that a Note Pad can be printed before the deal.
    """
    _require_rooms(board, CLUE_ROOMS)
    floors = [board.spaces[room].floor for room in board.clue_rooms]
    firsts_first = sorted(range(CLUE_ROOMS), key=lambda n: floors[:n].count(floors[n]))
    return replace(board, clue_rooms=tuple(board.clue_rooms[n] for n in sorted(firsts_first[:JUNIOR_ROOMS])))


def suspect_cards(board: Board) -> tuple[SuspectCard, ...]:
    """A junior board has room for fewer cards of every colour."""
    return SUSPECTS[:JUNIOR_SUSPECTS] if len(board.clue_rooms) == JUNIOR_ROOMS else SUSPECTS


def weapon_cards(board: Board) -> tuple[WeaponCard, ...]:
    return WEAPONS[:JUNIOR_WEAPONS] if len(board.clue_rooms) == JUNIOR_ROOMS else WEAPONS


def room_cards(board: Board) -> tuple[RoomCard, ...]:
    return tuple(map(RoomCard, board.clue_rooms))


def all_cards(board: Board) -> tuple[Card, ...]:
    """The 21 cards, or on a junior board the 13, in the notebook's order."""
    return (*suspect_cards(board), *weapon_cards(board), *room_cards(board))


def deal_clues(board: Board, chance: Chance, rooms: int = CLUE_ROOMS) -> Clues:
    """Raises ValueError unless the mansion marks exactly so many clue rooms."""
    _require_rooms(board, rooms)
    solution = Theory(
        chance.pick(suspect_cards(board)), chance.pick(room_cards(board)), chance.pick(weapon_cards(board))
    )
    rest = chance.shuffled(card for card in all_cards(board) if card not in solution.cards)
    return Clues(solution, tuple(Cache(room, (rest.pop(), rest.pop())) for room in board.clue_rooms))


def _require_rooms(board: Board, rooms: int) -> None:
    if (marked := len(board.clue_rooms)) != rooms:
        raise ValueError(f"This game needs exactly {rooms} clue rooms, and the mansion marks {marked}.")
