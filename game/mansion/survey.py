"""Measures a mansion: the figures that say how it will play."""

import json
from dataclasses import asdict, dataclass
from functools import cache
from statistics import fmean

from msgspec.structs import replace

from game.engine.board import Board, Ground
from game.i18n.messages import tr
from game.mansion.model import Mansion


@dataclass(frozen=True)
class PassageSaving:
    """A secret passage, and how many steps fewer it takes than walking from its mouth to its room."""

    floor: str
    room: str
    steps_saved: int

    def text(self) -> str:
        return tr(
            "{floor} to {room}: saves {steps} steps", floor=self.floor, room=self.room, steps=self.steps_saved
        )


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
        spells = self.spell_spaces
        lines = [
            tr("Floors: {count} ({names})", count=len(self.floors), names=", ".join(self.floors)),
            tr("Rooms: {count} ({names})", count=len(self.rooms), names=", ".join(self.rooms)),
            tr("Clue rooms: {count}", count=len(self.clue_rooms)),
            tr("Spaces: {count}, of which {some} are on runners", count=self.spaces, some=self.runner_spaces),
            tr(
                "Mystery Spell spaces: {count} ({share:.0%})", count=spells, share=spells / self.runner_spaces
            ),
            tr("Stairs: {count}", count=self.stairs),
            tr("Loops: {count}", count=self.loops),
            tr("Secret passages: {count}", count=self.passages),
            *(f"  {shortcut.text()}" for shortcut in self.shortcuts),
            tr("Mean distance between rooms: {steps:.1f} steps", steps=self.mean_distance),
        ]
        return "\n".join(lines)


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
