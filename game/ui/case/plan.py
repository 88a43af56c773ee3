"""Where the floors and the clue rooms lie on the Case's board."""

from math import ceil, sqrt
from typing import NamedTuple

from game.engine.board import SpaceId
from game.mansion.plan import Mansion
from game.ui.draw.box import Box
from game.ui.house.pictures import with_wall
from game.ui.house.scale import HOUSE, LARGEST_TILE, fitting_tile
from game.ui.house.stage import Stage

SMALLEST_ROOM = (126, 146)
"""It must hold a name, two cards and the marks of those who have searched it."""
LEAST_FILLED = 0.6
MARGIN_WIDTH, CAPTION = 420, 34


class Plan(NamedTuple):
    """With `close_ups` the rooms are drawn apart, beside small floors. Without, they are lit in place."""

    stages: list[Stage]
    rooms: dict[SpaceId, Box]
    close_ups: bool


def plan_house(mansion: Mansion) -> Plan:
    """Floors alone serve if they fill the board, and their clue rooms come out large enough."""
    stages = _arranged(mansion, HOUSE, 0)
    rooms = {
        room: stages[mansion.spots[room].floor].area(with_wall(mansion.areas[room]))
        for room in mansion.board.clue_rooms
    }
    roomy = all(box.width >= SMALLEST_ROOM[0] and box.height >= SMALLEST_ROOM[1] for box in rooms.values())
    filled = sum(stage.box.width * stage.box.height for stage in stages) / (HOUSE.width * HOUSE.height)
    if roomy and filled >= LEAST_FILLED:
        return Plan(stages, rooms, close_ups=False)
    across = ceil(sqrt(len(rooms)))
    cells = HOUSE.trimmed(left=MARGIN_WIDTH + 10).grid(across, ceil(len(rooms) / across), 8)
    highest_first = sorted(rooms, key=lambda room: -mansion.spots[room].floor)
    small = _arranged(mansion, HOUSE.column(0, MARGIN_WIDTH), CAPTION)
    return Plan(small, dict(zip(highest_first, cells, strict=False)), close_ups=True)


def _arranged(mansion: Mansion, box: Box, caption: float) -> list[Stage]:
    """In the grid that shows them largest, the highest floor first. A short last row is centred."""
    count = len(mansion.floors)

    def in_rows_of(across: int) -> list[Stage]:
        width, cells = box.columns(across, 6)[0].width, []
        tallest = max(min(LARGEST_TILE, width / floor.width) * floor.height for floor in mansion.floors)
        rows = box.rows(ceil(count / across), 6, tallest + caption + 6)
        for n, row in enumerate(rows):
            centred = row.moved(0, (box.bottom - rows[-1].bottom) / 2).trimmed(bottom=caption)
            cells += centred.columns(min(across, count - n * across), 6, width)
        return [
            Stage.within(cell, mansion, index, min(LARGEST_TILE, fitting_tile(mansion.floors[index], cell)))
            for index, cell in enumerate(reversed(cells))
        ]

    return max(map(in_rows_of, range(1, count + 1)), key=lambda stages: min(stage.tile for stage in stages))
