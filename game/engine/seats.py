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


class Listening(Enum):
    """How far a person relies on speech, and so which Puzzlers they can be dealt."""

    NO = "no"
    READ_ALOUD = "read-aloud"
    WITHOUT_SIGHT = "without-sight"


UNTIMED = 0


class Preferences(Value, frozen=True):
    """A person's own kinds of Puzzler, language for them, and time limit or `UNTIMED`.

    None is as the table has it.
    Somebody who `sees` is dealt pictures even while the screen reader is on for another player.
    """

    without_kinds: tuple[str, ...] | None = None
    time_limit: int | None = None
    listening: Listening = Listening.NO
    sees: bool = False
    language: str | None = None


class Seat(Value, frozen=True):
    """A person, a team (several names) or a computer player. With no names it goes by its guest's."""

    guest: Guest
    names: tuple[str, ...] = ()
    level: Level = Level.FAMILY
    bot: Skill | None = None
    preferences: Preferences = Preferences()

    @property
    def computer(self) -> bool:
        return self.bot is not None

    @property
    def little_one(self) -> bool:
        """Whether this is a person who cannot read."""
        return self.level is Level.LITTLE_ONE and not self.computer

    @property
    def young(self) -> bool:
        """Whether this is a Child or a Little One, whom the rules protect alike."""
        return self.level <= Level.CHILD and not self.computer

    @property
    def can_read(self) -> bool:
        """Whether they could be the Reader."""
        return not (self.computer or self.little_one)

    def can_try(self, level: Level) -> bool:
        """A Little One is never put to a Puzzler that has to be read."""
        return level is Level.LITTLE_ONE or not self.little_one


def check_seats(seats: Sequence[Seat]) -> None:
    """Raises ValueError unless these seats can play together."""
    if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
        raise ValueError(f"A game seats {FEWEST_SEATS} to {MOST_SEATS} guests, not {len(seats)}.")
    if len({seat.guest for seat in seats}) < len(seats):
        raise ValueError("Two seats have picked the same guest.")


def clockwise(after: SeatId, seats: int) -> list[SeatId]:
    """Every other seat, starting with the next."""
    return [(after + step) % seats for step in range(1, seats)]
