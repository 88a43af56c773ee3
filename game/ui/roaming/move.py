"""Choosing where a move ends."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.engine.board import Ground, SpaceId
from game.engine.roaming.actions import Leap, Move
from game.engine.roaming.advice import Hindrance, best_end, hindrance
from game.engine.roaming.decisions import Moving
from game.engine.roaming.view import RoamingView
from game.engine.routes import Route
from game.engine.spells import Spell
from game.i18n.grammar import counted, the
from game.mansion.model import Spot
from game.table.names import Names
from game.ui.board.floor_view import FloorView
from game.ui.board.routes import draw_crowd, draw_end, draw_route, draw_step, end_box
from game.ui.input.events import Direction, Input
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.pick_room import PickRoom
from game.ui.roaming.words import spell_name
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.prompt import prompt

MOST_IN_TURN = 40
"""With more ends than this on one floor, stepping through them one by one would take too long."""


def crowded(spots: Sequence[Spot], ends: Collection[SpaceId]) -> bool:
    floors = [spots[end].floor for end in ends]
    return max(map(floors.count, set(floors))) > MOST_IN_TURN


def in_turn(spots: Sequence[Spot], ends: Collection[SpaceId], end: SpaceId, step: int) -> SpaceId:
    ordered = sorted(ends, key=lambda end: (spots[end].floor, spots[end].x, spots[end].y))
    return ordered[(ordered.index(end) + step) % len(ordered)]


def across_the_floor(
    spots: Sequence[Spot], ends: Collection[SpaceId], end: SpaceId, direction: Direction
) -> SpaceId:
    """Up and Down keep to a column of tiles. Left and Right change column, and after the last, floor."""
    columns: dict[tuple[int, int], list[SpaceId]] = {}
    for each in sorted(ends, key=lambda each: (spots[each].floor, int(spots[each].x), spots[each].y)):
        columns.setdefault((spots[each].floor, int(spots[each].x)), []).append(each)
    ordered, (across, down) = list(columns.values()), direction.value
    own = next(n for n, column in enumerate(ordered) if end in column)
    column = ordered[(own + across) % len(ordered)]
    if down:
        return column[min(len(column) - 1, max(0, column.index(end) + down))]
    # On a chequerboard two are equally near. Taking the upper and the lower by turns keeps a line level.
    lean = 0.1 if int(spots[end].y) % 2 else -0.1
    return min(column, key=lambda each: abs(spots[each].y - spots[end].y + lean))


def describe(view: RoamingView, route: Route, goal: SpaceId | None, floor_on_show: int, names: Names) -> str:
    """`goal` is the mover's nearest to the route's end."""
    board, end = view.board, route[-1]
    secret = any(to in board.spaces[at].passages for at, to in pairwise(route))
    if goal == end:
        return f"You can reach {names.place(end)}{' by a secret passage' * secret}!"
    space = board.spaces[end]
    facts = [f"in {names.place(end)}"] * board.is_room(end) + ["on a Mystery Spell"] * (
        space.ground is Ground.SPELL
    )
    if view.turn == view.ghost:
        facts += _nearest_prey(view, end, names)
    elif goal is not None:
        facts += [f"{counted(board.steps_to(goal)[end], 'step')} from {names.place(goal)}"]
    leads = f"leads to {the(board.floors[space.floor])}," if space.floor != floor_on_show else "ends"
    return f"This {'secret ' * secret}way {leads} {', '.join(facts or ['on the runner'])}."


def _nearest_prey(view: RoamingView, end: SpaceId, names: Names) -> list[str]:
    steps = {
        seat: away
        for seat in view.in_reach
        if not view.players[seat].safe
        and (away := view.board.steps_to(view.players[seat].at).get(end)) is not None
    }
    seat = min(steps, key=steps.__getitem__, default=None)
    safe = [one for one in view.in_reach if view.players[one].safe and view.players[one].at == end]
    if safe and (seat is None or steps[seat]):
        return [f"with {names(safe[0])}, who is safe from the Ghost"]
    if seat is None:
        return []
    return [f"{counted(steps[seat], 'step')} from {names(seat)}" if steps[seat] else f"with {names(seat)}"]


def why_not(view: RoamingView, moving: Moving, at: SpaceId, names: Names) -> str:
    match hindrance(view, moving, at):
        case Hindrance.NO_MOVE:
            return "You must move, and a move cannot come back to where it began."
        case Hindrance.SAFE_FROM_THE_GHOST:
            return f"You cannot enter {names.place(at)}: it is safe from the Ghost."
        case Hindrance.NOT_A_DESTINATION:
            return f"You cannot enter {names.place(at)}: a room opens only if its name is lit."
        case Hindrance.TOO_FAR:
            steps = view.board.steps_to(at).get(view.players[moving.seat].at)
            far = f"is {counted(steps, 'step')} away" if steps else "cannot be reached"
            return f"That {far}, and this move is {moving.steps}."
    if moving.steps == 1:
        return "This move is one step, so it cannot stop there."
    return f"A move uses all {moving.steps} steps and never retraces one, so it cannot stop there."


class MoveScreen(BoardScreen):
    """The best end starts chosen. Pointing or Left and Right choose another; Up and Down change floors.

    In an open hall, where the ends are hundreds, all four arrows choose.
    The best end is the nearest to `goals`, if the mover has chosen some. `on_heading` hears of a new choice.
    """

    def __init__(
        self,
        context: RoamingContext,
        moving: Moving,
        goals: tuple[SpaceId, ...] = (),
        on_heading: Callable[[tuple[SpaceId, ...]], None] = lambda goals: None,
    ) -> None:
        super().__init__(context)
        self._moving, self._on_heading = moving, on_heading
        self._mansion = self.context.house.mansion
        self._routes = {route[-1]: route for route in moving.routes}
        self._pointed = {f"{kind}-{end}": end for end in self._routes for kind in ("end", "far-end")}
        self._crowded = crowded(self._mansion.spots, self._routes)
        self._targets: dict[tuple[int, Box], tuple[list[Control], list[Control]]] = {}
        self._goals = () if moving.seat == self.view.ghost else goals or self.view.goals(moving.seat)
        self._selected = best_end(self.view, moving, self._goals)
        self._destinations = self.view.players[moving.seat].destinations if self._goals else ()
        self._steps_to = {room: self.view.board.steps_to(room) for room in self._destinations}

    @property
    def chosen(self) -> SpaceId:
        """The end under the pointer or, with none, the one that the keys have selected."""
        return self._pointed.get(self.focus.hover or "", self._selected)

    def hear(self, heard: Input) -> None:
        if not isinstance(heard, Direction) or self.focus.key != "go":
            super().hear(heard)
        elif self._crowded:
            self._select(across_the_floor(self._mansion.spots, self._routes, self.chosen, heard))
        elif heard.value[0]:
            self._select(in_turn(self._mansion.spots, self._routes, self.chosen, heard.value[0]))
        else:
            self.climb(-heard.value[1])

    def look_at(self, floor: int) -> None:
        if floor != self.context.floor:
            # The end that was pointed at has gone with its floor.
            self.focus.hover = None
        super().look_at(floor)
        self.focus.key = "go"

    def draw(self, canvas: Canvas) -> None:
        floor_view = self.draw_board(canvas)
        draw_step(
            canvas,
            floor_view,
            self._mansion.spots[self.chosen],
            len(self._routes[self.chosen]) - 1,
            last=True,
        )
        seat, nearest = self._moving.seat, self._nearest_goal(self.chosen)
        options = [
            *self.context.presenter.own_options(seat),
            *self._other_ways(),
            go("go", "Go", self.does(Move(self.chosen))),
        ]
        way = describe(self.view, self._routes[self.chosen], nearest, self.context.floor, self.names)
        text = f"{self.names(seat)}, move {self._moving.steps}: pick a glowing space. {way}"
        text = self.refusal or text
        accent = "" if nearest is None else self.view.board.name(nearest)
        prompt(canvas, self.names.guest(seat), text, options, accent)

    def _other_ways(self) -> Iterator[Option]:
        if self._moving.leaps:
            yield Option(
                "leap", f"Use {spell_name(Spell.LUCKY_SEVEN)}", self._leap, theme.SPELL, shortcut="7"
            )
        if others := tuple(room for room in self._destinations if room not in self._goals):
            label = "To the Little Room" if others == (self.view.board.little_room,) else "To a clue room"
            yield Option("head-for", label, partial(self._head_for, others), shortcut="T")

    def _head_for(self, goals: tuple[SpaceId, ...]) -> None:
        """Suggests the way to the Little Room in place of the way to a room, or the other way about."""
        self._goals, self.focus.key = goals, "go"
        self._select(best_end(self.view, self._moving, goals))
        self._on_heading(goals)

    def _leap(self) -> None:
        if len(rooms := self._moving.leaps) == 1:
            self.context.act(Leap(rooms[0]))
        else:
            heading = f"{spell_name(Spell.LUCKY_SEVEN)}: which room?"
            self.ui.screens.push(
                PickRoom(self.context, heading, rooms, lambda room: self.context.act(Leap(room)))
            )

    def _nearest_goal(self, end: SpaceId) -> SpaceId | None:
        if end in self._destinations:
            return end
        within_reach = (goal for goal in self._goals if end in self._steps_to[goal])
        return min(within_reach, key=lambda goal: self._steps_to[goal][end], default=None)

    def _targets_on(self, floor_view: FloorView) -> tuple[list[Control], list[Control]]:
        """The ends, and the rest: a press on one of those says why the move cannot end there."""
        ends, barred = [], []
        for at, spot in enumerate(self._mansion.spots):
            if spot.floor == floor_view.index:
                area = self._mansion.areas.get(at)
                box = floor_view.area(area) if area else end_box(floor_view, self._mansion, at)
                if at in self._routes:
                    ends.append(Control(f"end-{at}", box, self.does(Move(at)), pointer_only=True))
                else:
                    box = box if area else Box.around(box.centre, floor_view.tile)
                    barred.append(Control(f"barred-{at}", box, partial(self._explain, at), pointer_only=True))
        return ends, barred

    def _explain(self, at: SpaceId) -> None:
        self.refuse(why_not(self.view, self._moving, at, self.names))

    def mark_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        if (key := (floor_view.index, floor_view.box)) not in self._targets:
            self._targets[key] = self._targets_on(floor_view)
        open_to, barred = self._targets[key]
        canvas.controls[:] = [*barred, *canvas.controls, *open_to]
        ends, chosen = self._ends_on(floor_view), self.chosen
        if self._crowded and ends:
            draw_crowd(canvas, floor_view, self.context.house, ends)
            ends = [end for end in ends if end == chosen or end in self._mansion.areas]
        for end in ends:
            draw_end(canvas, floor_view, self._mansion, end, chosen=end == chosen)
        draw_route(canvas, floor_view, self._mansion, self._routes[self.chosen])

    def mark_small_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        if ends := self._ends_on(floor_view):
            canvas.rounded(floor_view.box.inset(-2), theme.MINT, 4, outline=2)
        for end in {self.chosen}.intersection(ends) if self._crowded else ends:
            box = Box.around(end_box(floor_view, self._mansion, end).centre, 15 if end == self.chosen else 8)
            canvas.rounded(box.inset(-1.5), theme.NIGHT, 10)
            canvas.rounded(box, theme.WHITE if end == self.chosen else theme.MINT, 8)
            reach = Box.around(box.centre, 9)
            canvas.controls.append(
                Control(f"far-end-{end}", reach, partial(self._select, end), pointer_only=True)
            )

    def _ends_on(self, floor_view: FloorView) -> list[SpaceId]:
        return [end for end in self._routes if self._mansion.spots[end].floor == floor_view.index]

    def _select(self, end: SpaceId) -> None:
        self._selected, self.focus.hover = end, None
        self.context.floor = self._mansion.spots[end].floor
