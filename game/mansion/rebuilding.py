"""Makes a saved game's mansion again, after the maps have changed."""

from dataclasses import replace

from game.engine.board import Board, SpaceId
from game.mansion.layout import Layout, check_layout, layout_of, walled
from game.mansion.model import Area, Mansion, MapLabel, Spot
from game.mansion.outline import outlines
from game.mansion.stand_in.drafting import draft_floor


def rebuild_mansion(board: Board, layout: Layout, today: Mansion | None) -> Mansion:
    """A floor keeps today's picture if that is still true. Raises ValueError as `check_layout` does."""
    check_layout(layout, board)
    painted = list(zip(outlines(today.board, layout_of(today)), today.floors, strict=True)) if today else []
    floors = []
    for index, outline in enumerate(outlines(board, layout)):
        name, storey = board.floors[index], index - board.spaces[board.start].floor
        same = (floor for its_outline, floor in painted if its_outline == outline)
        floor = next(same, None) or draft_floor(name, outline, storey, today)
        labels = tuple(
            MapLabel(plaque.text, *plaque.at, plaque.room) for plaque in layout.floors[index].plaques
        )
        floors.append(replace(floor, name=name, labels=labels))
    spots = tuple(Spot(space.floor, *at) for space, at in zip(board.spaces, layout.spots, strict=True))
    areas = {room: Area(*area) for room, area in zip(walled(board), layout.areas, strict=True)}
    return Mansion(board, tuple(floors), spots, areas, _thresholds(board, layout))


def _thresholds(board: Board, layout: Layout) -> dict[tuple[SpaceId, SpaceId], tuple[Spot, ...]]:
    thresholds = {}
    for threshold in layout.thresholds:
        step = start, end = threshold.start, threshold.end
        points = zip(step, threshold.through, strict=False)  # Only a stair has a point at its far end.
        thresholds[step] = tuple(Spot(board.spaces[at].floor, *point) for at, point in points)
        if end in board.spaces[start].neighbours:
            thresholds[end, start] = thresholds[step][::-1]
    return thresholds
