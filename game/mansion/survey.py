"""Measures a mansion: the figures that say how it will play."""

import json
from dataclasses import asdict, dataclass
from functools import cache
from statistics import fmean

from msgspec.structs import replace

from game.engine.board import Board, Ground
from game.mansion.model import Mansion


@dataclass(frozen=True)
class PassageSaving:
    """A secret passage, and how many steps fewer it takes than walking from its mouth to its room."""

    floor: str
    room: str
    steps_saved: int


@dataclass(frozen=True)
class Survey:
    """`spaces` counts rooms too; `runner_spaces` does not. `stairs` includes the grand stairway."""

    floors: list[str]
    rooms: list[str]
    clue_rooms: list[str]
    spaces: int
    runner_spaces: int
    spell_spaces: int
    stairs: int
    loops: int
    passages: int
    shortcuts: list[PassageSaving]
    mean_distance: float

    def json(self, **more: list[str]) -> str:
        return json.dumps(asdict(self) | more, indent=2)

    def text(self) -> str:
        return "\n".join(
            [
                f"Floors: {len(self.floors)} ({', '.join(self.floors)})",
                f"Rooms: {len(self.rooms)} ({', '.join(self.rooms)})",
                f"Clue rooms: {len(self.clue_rooms)}",
                f"Spaces: {self.spaces}, of which {self.runner_spaces} are on runners",
                f"Mystery Spell spaces: {self.spell_spaces} ({self.spell_spaces / self.runner_spaces:.0%})",
                f"Stairs: {self.stairs}",
                f"Loops: {self.loops}",
                f"Secret passages: {self.passages}",
                *(f"  {cut.floor} to {cut.room}: saves {cut.steps_saved} steps" for cut in self.shortcuts),
                f"Mean distance between rooms: {self.mean_distance:.1f} steps",
            ]
        )


def survey(mansion: Mansion) -> Survey:
    board = mansion.board
    runners = {at: space for at, space in enumerate(board.spaces) if not board.is_room(at)}
    steps = [(a, runners[b]) for at, a in runners.items() for b in a.neighbours if b in runners and b > at]
    shortcuts = _shortcuts(board)
    return Survey(
        floors=list(board.floors),
        rooms=[board.name(room) for room in board.rooms],
        clue_rooms=[board.name(room) for room in board.clue_rooms],
        spaces=len(board.spaces),
        runner_spaces=len(runners),
        spell_spaces=sum(space.ground is Ground.SPELL for space in board.spaces),
        stairs=sum(a.floor != b.floor for a, b in steps),
        # The runners are all joined, so each step past a tree's is a loop.
        loops=len(steps) - len(runners) + 1,
        passages=len(shortcuts),
        shortcuts=shortcuts,
        mean_distance=round(_mean_distance(board), 2),
    )


def _mean_distance(board: Board) -> float:
    steps_to = {goal: board.steps_to(goal) for goal in board.rooms}
    return fmean(steps_to[goal][room] for goal in board.rooms for room in board.rooms if room != goal)


def _shortcuts(board: Board) -> list[PassageSaving]:
    on_foot = replace(board, spaces=tuple(replace(space, passages=()) for space in board.spaces))
    steps_to = cache(on_foot.steps_to)
    return [
        PassageSaving(board.floors[space.floor], board.name(room), steps_to(room)[mouth] - 1)
        for mouth, space in enumerate(board.spaces)
        for room in space.passages
    ]
