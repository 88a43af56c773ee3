"""Where a Board's spaces lie: all that the screens need to show it without the maps.

Saves store these values, so their fields must keep their names and meanings. Lengths are in tiles.
"""

import math
from typing import TypeAlias

from game.engine.board import Board, SpaceId
from game.engine.soundness import require
from game.engine.value import Value
from game.mansion.checks import check_board, check_name
from game.mansion.limits import LONGEST_SIDE
from game.mansion.model import Area, Floor, Mansion, Point

Rectangle: TypeAlias = tuple[float, float, float, float]
"""Left, top, width and height."""

MOST_PLAQUES = 250
_DECIMALS = 3


class Plaque(Value, frozen=True, omit_defaults=True):
    text: str
    at: Point
    room: SpaceId | None = None


class FloorLayout(Value, frozen=True):
    width: int
    height: int
    plaques: tuple[Plaque, ...]


class Threshold(Value, frozen=True):
    """The door, the trapdoor or the stair's two ends that a step from the runner space `start` passes.

    It serves for the step back too, if the board has one.
    """

    start: SpaceId
    end: SpaceId
    through: tuple[Point, ...]


class Layout(Value, frozen=True):
    """`floors` and `spots` follow the board's floors and spaces; `areas` its rooms, with the Little Room."""

    floors: tuple[FloorLayout, ...]
    spots: tuple[Point, ...]
    areas: tuple[Rectangle, ...]
    thresholds: tuple[Threshold, ...]


def layout_of(mansion: Mansion) -> Layout:
    areas = (mansion.areas[room] for room in walled(mansion.board))
    return Layout(
        tuple(map(_floor_layout, mansion.floors)),
        tuple(_rounded(spot.x, spot.y) for spot in mansion.spots),
        tuple((*_rounded(area.x, area.y), *_rounded(area.width, area.height)) for area in areas),
        tuple(
            Threshold(*step, tuple(_rounded(spot.x, spot.y) for spot in mansion.thresholds[step]))
            for step in _steps_off_the_runner(mansion.board)
        ),
    )


def check_layout(layout: Layout, board: Board) -> None:
    """Raises ValueError, with the first fault, unless the board is sound and the layout can show it."""
    check_board(board)
    require(len(layout.floors) == len(board.floors), "the layout and the board have different floors")
    require(len(layout.spots) == len(board.spaces), "the layout and the board have different spaces")
    require(len(layout.areas) == len(walled(board)), "the layout and the board have different rooms")
    for index, floor in enumerate(layout.floors):
        _check_floor(floor, index, board)
    _check_spaces(layout, board)
    _check_ways(layout, board)


def walled(board: Board) -> list[SpaceId]:
    """The spaces that have an area."""
    return [at for at in range(len(board.spaces)) if board.is_room(at)]


def _steps_off_the_runner(board: Board) -> list[tuple[SpaceId, SpaceId]]:
    """Each door, passage and stair once. Stairs are taken upwards."""
    return [
        (at, other)
        for at, space in enumerate(board.spaces)
        if not board.is_room(at)
        for other in sorted({*space.neighbours, *space.passages})
        if board.is_room(other) or board.spaces[other].floor > space.floor
    ]


def _rounded(x: float, y: float) -> Point:
    return round(float(x), _DECIMALS), round(float(y), _DECIMALS)


def _floor_layout(floor: Floor) -> FloorLayout:
    plaques = (Plaque(label.text, _rounded(label.x, label.y), label.space) for label in floor.labels)
    return FloorLayout(floor.width, floor.height, tuple(plaques))


def _whole(floor: FloorLayout) -> Area:
    """No comparison holds for NaN, so a point that an area holds is also finite."""
    return Area(0, 0, floor.width, floor.height)


def _check_floor(floor: FloorLayout, index: int, board: Board) -> None:
    name = board.floors[index]
    require(
        all(1 <= side <= LONGEST_SIDE for side in (floor.width, floor.height)), f"the {name} has no sane size"
    )
    require(len(floor.plaques) <= MOST_PLAQUES, f"the {name} has over {MOST_PLAQUES} plaques")
    rooms = {room for room in walled(board) if board.spaces[room].floor == index}
    for plaque in floor.plaques:
        check_name(plaque.text)
        require(
            _whole(floor).grown(1).holds(*plaque.at), f'the plaque "{plaque.text}" lies outside the {name}'
        )
    require(
        {plaque.room for plaque in floor.plaques} - {None} == rooms, f"the {name}'s plaques miss its rooms"
    )


def _check_spaces(layout: Layout, board: Board) -> None:
    areas = dict(zip(walled(board), (Area(*area) for area in layout.areas), strict=True))
    taken = set()
    for at, (space, (x, y)) in enumerate(zip(board.spaces, layout.spots, strict=True)):
        whole, floor = _whole(layout.floors[space.floor]), board.floors[space.floor]
        if area := areas.get(at):
            corners = (area.x, area.y), (area.x + area.width, area.y + area.height)
            inside = whole.holds(*area.centre) and all(whole.grown(1).holds(*corner) for corner in corners)
            require(inside, f"the {space.name} reaches outside the {floor}")
            require(min(area.width, area.height) >= 1, f"the {space.name} is under one tile across")
            require(area.grown(0.01).holds(x, y), f"tokens stand outside the {space.name}")
        else:
            require(
                whole.holds(x, y) and x % 1 == y % 1 == 0.5, f"a space of the {floor} is on none of its tiles"
            )
            require((floor, x, y) not in taken, f"two spaces of the {floor} share a tile")
            taken.add((floor, x, y))


def _check_ways(layout: Layout, board: Board) -> None:
    def touches(at: SpaceId, point: Point) -> bool:
        (x, y), (other_x, other_y) = layout.spots[at], point
        return math.dist((x, y), point) == 1 and (x == other_x or y == other_y)

    steps = [(threshold.start, threshold.end) for threshold in layout.thresholds]
    require(steps == _steps_off_the_runner(board), "the layout and the board have different doors or stairs")
    for step, threshold in zip(steps, layout.thresholds, strict=True):
        ends = [at for at in step if not board.is_room(at)]
        fits = len(ends) == len(threshold.through) and all(map(touches, ends, threshold.through))
        require(fits, f"a door, stair or trapdoor does not touch space {threshold.start}")
    for at, space in enumerate(board.spaces):
        for other in space.neighbours:
            if space.floor == board.spaces[other].floor and not (board.is_room(at) or board.is_room(other)):
                require(touches(at, layout.spots[other]), f"spaces {at} and {other} do not touch")
