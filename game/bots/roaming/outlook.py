"""How one computer player sees the race: who is bound where, how far that is, and who is ahead."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from game.engine.board import Board, SpaceId
from game.engine.chance import Chance
from game.engine.die import FACES, move_for
from game.engine.roaming.view import RoamingView
from game.engine.seats import SeatId, Skill
from game.engine.spells import Spell

REMEMBERED = 512


@lru_cache(REMEMBERED)
def steps_to(board: Board, goal: SpaceId) -> tuple[int, ...]:
    """The fewest steps from each space. One with no way there counts as further than any other."""
    steps = board.steps_to(goal)
    return tuple(steps.get(at, len(board.spaces)) for at in range(len(board.spaces)))


def moves_of(view: RoamingView, seat: SeatId) -> tuple[int, ...]:
    """What each face of the die is worth to a guest. Counting at least 1 keeps every estimate finite."""
    penalty = 0 if seat == view.ghost else view.players[seat].penalty
    return tuple(move_for(face, doubled=view.options.doubled, penalty=penalty, at_least=1) for face in FACES)


@lru_cache(REMEMBERED)
def rolls_to(board: Board, rooms: tuple[SpaceId, ...], moves: tuple[int, ...]) -> tuple[float, ...]:
    """How many rolls it can be expected to take to reach the nearest of these rooms, from each space."""
    steps = [min(each) for each in zip(*(steps_to(board, room) for room in rooms), strict=True)]
    rolls = [0.0]
    for distance in range(1, max(steps) + 1):
        rolls.append(1 + sum(rolls[distance - move] for move in moves if move < distance) / len(moves))
    return tuple(rolls[distance] for distance in steps)


ROLLS_FOR_A_PRIZE = 2.0
"""About what one discard or one search costs in the main mansion. All worth is counted in rolls saved."""

NOVICE_STRAYS_ONE_IN = 4

WORTH_TO_DRAWER = {
    Spell.EXTRA_TURN: 1.0,
    Spell.DISCARD: ROLLS_FOR_A_PRIZE,
    Spell.SEND_TO_START: 0.1,
    Spell.SEND_TO_ROOM: 0.5,
    Spell.STEAL_EARLY: 0.8 * ROLLS_FOR_A_PRIZE,
    Spell.SOLVE: 0.4,
    Spell.LUCKY_SEVEN: 0.4,
    Spell.SIT_OUT: -1.0,
    Spell.ALLIANCE: 0.1,
    Spell.WARD: 0.4,
    Spell.GHOST: -2 * ROLLS_FOR_A_PRIZE,
}
"""Estimates for the spells that do not move their drawer. Each game adds spells 4 and 14."""


class Outlook(ABC):
    """It is made afresh for each decision. `chance` is the players' own, never the game's."""

    worth_to_drawer: Mapping[Spell, float]
    harm_to_target: Mapping[Spell, float]
    """Of the spells that harm a guest without moving them."""

    def __init__(self, view: RoamingView, seat: SeatId, chance: Chance) -> None:
        if (skill := view.seats[seat].bot) is None:
            raise ValueError(f"Seat {seat} is not a computer player.")
        self.view, self.seat, self.skill, self.chance = view, seat, skill, chance

    @abstractmethod
    def goals(self, seat: SeatId) -> tuple[SpaceId, ...]:
        """Where a guest is bound."""

    @abstractmethod
    def prizes_needed(self, seat: SeatId) -> int:
        """How many discards or searches lie between a guest and the Little Room."""

    def best_room(self, rooms: Sequence[SpaceId]) -> SpaceId:
        """The one of these in which this player would most like to find itself."""
        return min(rooms, key=self.rolls_to_goal(self.seat).__getitem__)

    def rolls_to_goal(self, seat: SeatId) -> tuple[float, ...]:
        return rolls_to(self.view.board, self.goals(seat), moves_of(self.view, seat))

    def rolls_left(self, seat: SeatId) -> float:
        further = max(0, self.prizes_needed(seat) - 1)
        return self.rolls_to_goal(seat)[self.view.players[seat].at] + further * ROLLS_FOR_A_PRIZE

    def leader(self, among: Iterable[SeatId]) -> SeatId:
        return min(among, key=self.rolls_left)

    def hindmost(self, among: Iterable[SeatId]) -> SeatId:
        return max(among, key=self.rolls_left)

    def about_to_win(self, seat: SeatId) -> bool:
        return self.prizes_needed(seat) <= 1

    def awaiting_last_puzzlers(self) -> list[SeatId]:
        """The guests who are sure to face a last Puzzler on their next turn."""
        return []

    def strays(self) -> bool:
        """Whether this choice is made without thinking. Only a novice's ever is."""
        return self.skill is Skill.NOVICE and self.chance.below(NOVICE_STRAYS_ONE_IN) == 0
