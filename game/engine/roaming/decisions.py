"""What a roaming game can be waiting for."""

from typing import TypeAlias

from game.engine.board import SpaceId
from game.engine.puzzler import Level
from game.engine.roaming.actions import Aim
from game.engine.routes import Route
from game.engine.rules import Decision, SeatDecision
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.i18n.marker import msg


class Rolling(SeatDecision, frozen=True, tag="Rolling"):
    awaits = "a roll"
    not_now = msg("Not now: the game is waiting for a roll.")


class Moving(SeatDecision, frozen=True, tag="Moving"):
    """`leaps` are the rooms to which spell 9 could take the mover instead."""

    awaits = "a move"
    not_now = msg("Not now: the game is waiting for a move.")
    face: int
    steps: int
    routes: tuple[Route, ...]
    leaps: tuple[SpaceId, ...] = ()

    @property
    def ends(self) -> list[SpaceId]:
        return [route[-1] for route in self.routes]


class Tagging(SeatDecision, frozen=True, tag="Tagging"):
    """The Ghost has landed on several guests."""

    awaits = "the Ghost to pick a guest"
    not_now = msg("Not now: the game is waiting for the Ghost to pick a guest.")
    among: tuple[SeatId, ...]


class Casting(SeatDecision, frozen=True, tag="Casting"):
    """A drawn spell waits to be obeyed, or for one of its `aims`. An `idle` one will do nothing."""

    awaits = "a spell to be obeyed"
    not_now = msg("Not now: the game is waiting for a spell to be obeyed.")
    spell: Spell
    aims: tuple[Aim, ...] = ()
    idle: bool = False

    @property
    def targets(self) -> tuple[SeatId, ...]:
        return tuple(dict.fromkeys(aim.target for aim in self.aims if aim.target is not None))

    def rooms_for(self, target: SeatId | None) -> list[SpaceId]:
        return [aim.room for aim in self.aims if aim.target == target and aim.room is not None]


class Warding(SeatDecision, frozen=True, tag="Warding"):
    """`seat` holds a ward against the spell of the guest whose turn it is."""

    awaits = "a yes or no to a ward"
    not_now = msg("Not now: the game is waiting for a yes or no to a ward.")
    spell: Spell
    target: SeatId | None = None
    room: SpaceId | None = None


class Drawing(SeatDecision, frozen=True, tag="Drawing"):
    """The engine holds no Puzzlers: it waits to be dealt one of this level."""

    awaits = "a Puzzler to be dealt"
    not_now = msg("Not now: the game is waiting for a Puzzler to be dealt.")
    level: Level


class Solving(SeatDecision, frozen=True, tag="Solving"):
    """It is `seat`'s try, though a person allied to a computer player makes it: see `Roaming.decider`."""

    awaits = "a try at the Puzzler"
    not_now = msg("Not now: the game is waiting for a try at the Puzzler.")


class Allying(SeatDecision, frozen=True, tag="Allying"):
    """`seat` is invited to share a Puzzler."""

    awaits = "a yes or no to an alliance"
    not_now = msg("Not now: the game is waiting for a yes or no to an alliance.")


class Siding(Decision, frozen=True, tag="Siding"):
    """The other guests agree, challenge or stay out, in any order, until the table goes on."""

    awaits = "sides to be taken"
    not_now = msg("Not now: the game is waiting for sides to be taken.")


class Revealing(Decision, frozen=True, tag="Revealing"):
    """The Puzzler's card has turned, and nobody is rewarded yet."""

    awaits = "the turned Puzzler to be put away"
    not_now = msg("Not now: the game is waiting for the turned Puzzler to be put away.")


RoamingDecision: TypeAlias = (
    Rolling | Moving | Tagging | Casting | Warding | Drawing | Solving | Allying | Siding | Revealing
)
