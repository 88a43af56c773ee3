"""What one floor's picture must show. It names no SpaceId, so it compares across versions of the maps."""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from game.engine.board import Board, Ground
from game.mansion.layout import Layout, walled
from game.mansion.model import Area, Point
from game.mansion.things import Cell, Kind

LITTLE_ROOM = "Little Room"


class Way(IntEnum):
    """In the order in which they are painted."""

    UP = 1
    DOWN = 2
    PASSAGE = 3
    DOOR = 4


class Doorway(NamedTuple):
    """A door, stair or trapdoor on `cell`. `heading` is the step onto it from the runner."""

    way: Way
    cell: Cell
    heading: Cell

    def beyond(self, steps: int) -> Cell:
        return self.cell[0] + steps * self.heading[0], self.cell[1] + steps * self.heading[1]


@dataclass(frozen=True)
class Outline:
    width: int
    height: int
    rooms: dict[str, Area]
    spaces: dict[Cell, Kind]
    openings: frozenset[Doorway]
    little_room: str | None = None

    def theme(self, room: str) -> str:
        """The name by which a room is decorated. The Little Room may be called anything."""
        return LITTLE_ROOM if room == self.little_room else room


def outlines(board: Board, layout: Layout) -> list[Outline]:
    """One for each floor."""
    areas = dict(zip(walled(board), layout.areas, strict=True))
    openings = _openings(board, layout)
    made = []
    for index, floor in enumerate(layout.floors):
        here = [at for at, space in enumerate(board.spaces) if space.floor == index]
        rooms = {board.name(at): Area(*areas[at]) for at in here if at in areas}
        spaces = {cell_at(layout.spots[at]): _kind(board, at) for at in here if at not in areas}
        little = board.name(board.little_room) if board.little_room in here else None
        made.append(Outline(floor.width, floor.height, rooms, spaces, frozenset(openings[index]), little))
    return made


def cell_at(point: Point) -> Cell:
    return math.floor(point[0]), math.floor(point[1])


def _kind(board: Board, at: int) -> Kind:
    if at == board.start:
        return Kind.START
    return Kind.SPELL if board.spaces[at].ground is Ground.SPELL else Kind.RUNNER


def _openings(board: Board, layout: Layout) -> list[list[Doorway]]:
    by_floor: list[list[Doorway]] = [[] for _ in layout.floors]
    for threshold in layout.thresholds:
        start, end = threshold.start, threshold.end
        if board.is_room(end):
            ends = [(start, Way.DOOR if end in board.spaces[start].neighbours else Way.PASSAGE)]
        else:
            ends = [(start, Way.UP), (end, Way.DOWN)]
        for (at, way), point in zip(ends, threshold.through, strict=True):
            (x, y), cell = cell_at(layout.spots[at]), cell_at(point)
            by_floor[board.spaces[at].floor].append(Doorway(way, cell, (cell[0] - x, cell[1] - y)))
    return by_floor
