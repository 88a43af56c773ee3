"""Choosing where a move ends: steering among the ends, and what is said of each."""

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
from game.i18n.grammar import COMMA, listed, sentences, the
from game.i18n.messages import msg, tr, tr_in, tr_n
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
_ROUTES = {
    # Translators: {where} lists phrases of “where a move ends”: “in the Library, 3 steps from the Crypt”.
    (False, False): msg("This way ends {where}."),
    (False, True): msg("This way leads to {floor}, {where}."),
    (True, False): msg("This secret way ends {where}."),
    (True, True): msg("This secret way leads to {floor}, {where}."),
}
"""By whether a route takes a secret passage, and whether it ends on a floor that is not on show."""


def _is_crowded(spots: Sequence[Spot], ends: Collection[SpaceId]) -> bool:
    floors = [spots[end].floor for end in ends]
    return max(map(floors.count, set(floors))) > MOST_IN_TURN


def _next_in_turn(spots: Sequence[Spot], ends: Collection[SpaceId], end: SpaceId, step: int) -> SpaceId:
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


def _describe_route(
    view: RoamingView, route: Route, goal: SpaceId | None, floor_on_show: int, names: Names
) -> str:
    """`goal` is the mover's nearest to the route's end."""
    board, end = view.board, route[-1]
    secret = any(to in board.spaces[at].passages for at, to in pairwise(route))
    if goal == end:
        message = msg("You can reach {room} by a secret passage!") if secret else msg("You can reach {room}!")
        return tr(message, room=names.place(end))
    phrases = _whereabouts(view, end, goal, names) or [tr_in("where a move ends", "on the runner")]
    floor = board.spaces[end].floor
    message = _ROUTES[secret, floor != floor_on_show]
    return tr(message, where=listed(phrases, COMMA), floor=the(board.floors[floor]))


def _whereabouts(view: RoamingView, end: SpaceId, goal: SpaceId | None, names: Names) -> list[str]:
    """Phrases that each say where `end` is, and that can stand alone."""
    board, phrases = view.board, []
    if board.is_room(end):
        phrases.append(tr_in("where a move ends", "in {room}", room=names.place(end)))
    elif board.spaces[end].ground is Ground.SPELL:
        phrases.append(tr_in("where a move ends", "on a Mystery Spell"))
    if view.turn == view.ghost:
        phrases += _nearest_prey(view, end, names)
    elif goal is not None:
        steps, room = board.steps_to(goal)[end], names.place(goal)
        # Translators: where a move ends.
        phrases.append(tr_n("{count} step from {room}", "{count} steps from {room}", steps, room=room))
    return phrases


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
        return [tr_in("where a move ends", "with {name}, who is safe from the Ghost", name=names(safe[0]))]
    if seat is None:
        return []
    if not steps[seat]:
        return [tr_in("where a move ends", "with {name}", name=names(seat))]
    # Translators: where a move ends.
    return [tr_n("{count} step from {name}", "{count} steps from {name}", steps[seat], name=names(seat))]


def _why_not(view: RoamingView, moving: Moving, at: SpaceId, names: Names) -> str:
    match hindrance(view, moving, at):
        case Hindrance.NO_MOVE:
            return tr("You must move, and a move cannot come back to where it began.")
        case Hindrance.SAFE_FROM_THE_GHOST:
            return tr("You cannot enter {room}: it is safe from the Ghost.", room=names.place(at))
        case Hindrance.NOT_A_DESTINATION:
            return tr("You cannot enter {room}: a room opens only if its name is lit.", room=names.place(at))
        case Hindrance.TOO_FAR:
            if away := view.board.steps_to(at).get(view.players[moving.seat].at):
                return tr_n(
                    "That is {count} step away, and this move is {steps}.",
                    "That is {count} steps away, and this move is {steps}.",
                    away,
                    steps=moving.steps,
                )
            return tr("That cannot be reached, and this move is {steps}.", steps=moving.steps)
    return tr_n(
        "This move is one step, so it cannot stop there.",
        "A move uses all {count} steps and never retraces one, so it cannot stop there.",
        moving.steps,
    )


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
        self._crowded = _is_crowded(self._mansion.spots, self._routes)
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
            self._select(_next_in_turn(self._mansion.spots, self._routes, self.chosen, heard.value[0]))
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
            go("go", tr("Go"), self.does(Move(self.chosen))),
        ]
        way = _describe_route(self.view, self._routes[self.chosen], nearest, self.context.floor, self.names)
        task = tr(
            "{name}, move {steps}: pick a glowing space.", name=self.names(seat), steps=self._moving.steps
        )
        accent = "" if nearest is None else self.names.room(nearest)
        prompt(canvas, self.names.guest(seat), self.refusal or sentences(task, way), options, accent)

    def _other_ways(self) -> Iterator[Option]:
        if self._moving.leaps:
            label = tr("Use {spell}", spell=spell_name(Spell.LUCKY_SEVEN))
            yield Option("leap", label, self._leap, theme.SPELL, shortcut="7")
        if others := tuple(room for room in self._destinations if room not in self._goals):
            climbs = others == (self.view.board.little_room,)
            label = tr("To the Little Room") if climbs else tr("To a clue room")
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
            heading = tr("{spell}: which room?", spell=spell_name(Spell.LUCKY_SEVEN))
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
        self.refuse(_why_not(self.view, self._moving, at, self.names))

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
