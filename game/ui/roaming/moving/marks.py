"""Where a move may end, as it is marked on the floors and pressed there."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import pairwise

from game.engine.board import SpaceId
from game.engine.roaming.advice import Prospect
from game.i18n.grammar import the
from game.i18n.messages import tr
from game.mansion.model import Mansion, Spot
from game.ui.board.floor_view import FloorView
from game.ui.board.routes import (
    draw_candle_end,
    draw_crowd,
    draw_end,
    draw_route,
    draw_step,
    draw_way_off,
    end_box,
    light_way_off,
    outline_end,
)
from game.ui.board.tokens import Token, hides
from game.ui.board.viewfinder import LEAST_TILE, room_for
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.effects import CANDLELIGHT

MOST_IN_TURN = 40
"""With more ends than this on one floor, stepping through them one by one would take too long."""


def is_crowded(spots: Sequence[Spot], ends: Sequence[SpaceId]) -> bool:
    floors = [spots[end].floor for end in ends]
    return max(map(floors.count, set(floors))) > MOST_IN_TURN


def way_off(mansion: Mansion, route: Sequence[SpaceId], floor: int) -> tuple[Spot, int] | None:
    """The stairs or trapdoor by which a route leaves this floor for good, and the floor that it comes to."""
    spots = [spot for step in pairwise(route) for spot in mansion.way(*step)]
    exits = [(here, there.floor) for here, there in pairwise(spots) if here.floor == floor != there.floor]
    return exits[-1] if exits and spots[-1].floor != floor else None


def _above(row: Box | None, window: Box) -> Box:
    """What a row of buttons leaves of the view."""
    return window._replace(height=row.y - window.y) if row and window.y < row.y < window.bottom else window


class MoveMarks:
    """A press on an end will `take` it, and one on any other space will `explain` why it is none."""

    def __init__(
        self,
        mansion: Mansion,
        ways: Mapping[SpaceId, Prospect],
        tokens: Sequence[Token],
        take: Callable[[SpaceId], object],
        explain: Callable[[SpaceId], object],
        *,
        crowded: bool,
    ) -> None:
        self._mansion, self._ways, self._crowded = mansion, ways, crowded
        self._take, self._explain, self._way_off = take, explain, cache(partial(way_off, mansion))
        self._ends = [
            [end for end in ways if mansion.spots[end].floor == floor] for floor in range(len(mansion.floors))
        ]
        self._hidden = [end for end in ways if any(hides(token, mansion.spots[end]) for token in tokens)]
        spots = [*(mansion.spots[end] for end in ways), *(one.pose.spot for one in tokens if one.active)]
        self._extents = {
            floor: room_for([spot for spot in spots if spot.floor == floor])
            for floor in {spot.floor for spot in spots}
        }
        self._targets: tuple[FloorView, list[Control], list[Control]] | None = None

    def draw_under_tokens(
        self, canvas: Canvas, floor_view: FloorView, chosen: SpaceId | None, row: Box | None, *, resting: bool
    ) -> None:
        """`row` is where buttons lie on the board. Presses are explained only if the camera is `resting`."""
        open_to, barred = self._targets_on(floor_view, row, resting=resting)
        seen, mansion = floor_view.seen(1), self._mansion
        route = () if chosen is None else self._ways[chosen].route
        if leaving := self._way_off(route, floor_view.index):
            # A press that just misses the arrow is not to be told that the space before it is barred.
            before = f"barred-{[at for at in route if mansion.spots[at].floor == floor_view.index][-1]}"
            barred = [control for control in barred if control.key != before]
            light_way_off(canvas, floor_view, leaving[0])
        canvas.controls[:] = [*barred, *canvas.controls, *open_to]
        ends = [
            end
            for end in self._ends[floor_view.index]
            if end in mansion.areas or seen.holds(mansion.spots[end].x, mansion.spots[end].y)
        ]
        for end in ends:
            if candles := self._ways[end].candles:
                draw_candle_end(canvas, floor_view, mansion, end, candles, chosen=end == chosen)
        ends = [end for end in ends if not self._ways[end].candles]
        if self._crowded and ends:
            draw_crowd(canvas, floor_view, mansion, ends)
            ends = [end for end in ends if end == chosen or end in mansion.areas]
        for end in ends:
            draw_end(canvas, floor_view, mansion, end, chosen=end == chosen)
        draw_route(canvas, floor_view, mansion, route)

    def draw_over_tokens(
        self, canvas: Canvas, floor_view: FloorView, chosen: SpaceId | None, row: Box | None
    ) -> None:
        """The outline of an end behind a token, and where the chosen way ends or leaves the floor."""
        mansion = self._mansion
        for end in self._hidden:
            if end != chosen and mansion.spots[end].floor == floor_view.index:
                outline_end(canvas, floor_view, mansion, end, for_candles=self._ways[end].candles > 0)
        if chosen is None:
            return
        route = self._ways[chosen].route
        draw_step(canvas, floor_view, mansion.spots[chosen], len(route) - 1, last=True)
        if leaving := self._way_off(route, floor_view.index):
            spot, floor = leaving
            box = draw_way_off(canvas, floor_view, spot, up=floor > floor_view.index)
            # Where the stairs are a space that is itself an end, a press there means that end.
            free = all(mansion.spots[end] != spot for end in self._ends[floor_view.index])
            if (
                free
                and (seen := box.overlap(_above(row, floor_view.window)))
                and min(seen[2:]) > box.width / 2
            ):
                tip = tr("Press to go this way, to {floor}.", floor=the(mansion.board.floor_name(chosen)))
                take = partial(self._take, chosen)
                canvas.controls.append(Control(f"way-off-{chosen}", seen, take, tip=tip, pointer_only=True))

    def extent(self, floor_view: FloorView) -> Box | None:
        """The part of the view that has the mover and the ends."""
        area = self._extents.get(floor_view.index)
        return floor_view.area(area).overlap(floor_view.window) if area else None

    def draw_small(
        self,
        canvas: Canvas,
        floor_view: FloorView,
        chosen: SpaceId | None,
        select: Callable[[SpaceId], object],
    ) -> None:
        """On a floor in the side panel, where a press only selects an end."""
        if ends := self._ends[floor_view.index]:
            canvas.rounded(floor_view.box.inset(-2), theme.MINT, 4, outline=2)
        for end in (end for end in ends if end == chosen or not self._crowded):
            box = Box.around(end_box(floor_view, self._mansion, end).centre, 15 if end == chosen else 8)
            colour, corner = (CANDLELIGHT, 1) if self._ways[end].candles else (theme.MINT, 8)
            canvas.rounded(box.inset(-1.5), theme.NIGHT, 10)
            canvas.rounded(box, theme.WHITE if end == chosen else colour, corner)
            reach = Box.around(box.centre, 9)
            canvas.controls.append(Control(f"far-end-{end}", reach, partial(select, end), pointer_only=True))

    def _targets_on(
        self, floor_view: FloorView, row: Box | None, *, resting: bool
    ) -> tuple[list[Control], list[Control]]:
        """The ends, and the rest."""
        if self._targets and self._targets[0] == floor_view:
            return self._targets[1:]
        window, ends, barred = _above(row, floor_view.window), [], []
        for at in range(len(self._mansion.spots)) if resting else self._ways:
            if (spot := self._mansion.spots[at]).floor != floor_view.index:
                continue
            side = floor_view.tile * (0.94 if at in self._ways else 1)
            area = self._mansion.areas.get(at)
            whole = floor_view.area(area) if area else Box.around(floor_view.point(spot.x, spot.y), side)
            # A sliver at the edge of the view is too little to press on purpose.
            if (box := whole.overlap(window)) and min(box[2:]) >= min(side * 0.9, LEAST_TILE):
                if at in self._ways:
                    ends.append(Control(f"end-{at}", box, partial(self._take, at), pointer_only=True))
                elif area or min(box[2:]) > side - 1:
                    barred.append(Control(f"barred-{at}", box, partial(self._explain, at), pointer_only=True))
        self._targets = (floor_view, ends, barred) if resting else None
        return ends, barred
