"""Who sits at the table."""

from collections.abc import Sequence
from enum import Enum
from typing import TypeAlias

from game.engine.puzzler import Level
from game.engine.value import Value

SeatId: TypeAlias = int
"""A place at the table, counted clockwise from 0."""

FEWEST_SEATS = 2
MOST_SEATS = 6
LARGEST_TEAM = 4


class Guest(Enum):
    """The six guests, who are also the six suspects."""

    WREN = "wren"
    TARN = "tarn"
    VESPER = "vesper"
    QUILL = "quill"
    ASHBY = "ashby"
    KATO = "kato"


class Skill(Enum):
    """How well a computer player plays."""

    NOVICE = "novice"
    CAREFUL = "careful"
    EXPERT = "expert"


class Seat(Value, frozen=True):
    """A person, a team (several names) or a computer player. With no names it goes by its guest's."""

    guest: Guest
    names: tuple[str, ...] = ()
    level: Level = Level.FAMILY
    bot: Skill | None = None

    @property
    def computer(self) -> bool:
        return self.bot is not None


def check_seats(seats: Sequence[Seat]) -> None:
    """Raises ValueError unless these seats can play together."""
    if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
        raise ValueError(f"A game seats {FEWEST_SEATS} to {MOST_SEATS} guests, not {len(seats)}.")
    if len({seat.guest for seat in seats}) < len(seats):
        raise ValueError("Two seats have picked the same guest.")


def clockwise(after: SeatId, seats: int) -> list[SeatId]:
    """Every other seat, starting with the next."""
    return [(after + step) % seats for step in range(1, seats)]
