"""Choosing where a move ends."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.board import SpaceId
from game.engine.roaming.actions import Leap, Move
from game.engine.roaming.advice import best_end
from game.engine.roaming.decisions import Moving
from game.engine.spells import Spell
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.house.ends import draw_crowd, draw_end, end_box
from game.ui.house.route import draw_route, draw_step
from game.ui.house.stage import Stage
from game.ui.inputs import Direction, Input
from game.ui.roaming.board import BoardScreen
from game.ui.roaming.pick_room import PickRoom
from game.ui.roaming.sitting import RoamingSitting
from game.ui.roaming.steering import across_the_floor, crowded, in_turn
from game.ui.roaming.ways import describe, why_not
from game.ui.roaming.words import spell_name
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.prompt import prompt


class MoveScreen(BoardScreen):
    """The best end starts chosen. Pointing or Left and Right choose another; Up and Down change floors.

    In an open hall, where the ends are hundreds, all four arrows choose.
    The best end is the nearest to `goals`, if the mover has chosen some. `on_heading` hears of a new choice.
    """

    def __init__(
        self,
        sitting: RoamingSitting,
        moving: Moving,
        goals: tuple[SpaceId, ...] = (),
        on_heading: Callable[[tuple[SpaceId, ...]], None] = lambda goals: None,
    ) -> None:
        super().__init__(sitting)
        self._moving, self._on_heading = moving, on_heading
        self._mansion = self.sitting.house.mansion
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
        if floor != self.sitting.floor:
            # The end that was pointed at has gone with its floor.
            self.focus.hover = None
        super().look_at(floor)
        self.focus.key = "go"

    def draw(self, canvas: Canvas) -> None:
        stage = self.draw_board(canvas)
        draw_step(
            canvas, stage, self._mansion.spots[self.chosen], len(self._routes[self.chosen]) - 1, last=True
        )
        seat, nearest = self._moving.seat, self._nearest_goal(self.chosen)
        options = [
            *self.sitting.staging.own_options(seat),
            *self._other_ways(),
            go("go", "Go", self.does(Move(self.chosen))),
        ]
        way = describe(self.view, self._routes[self.chosen], nearest, self.sitting.floor, self.names)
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
            self.sitting.act(Leap(rooms[0]))
        else:
            heading = f"{spell_name(Spell.LUCKY_SEVEN)}: which room?"
            self.app.push(PickRoom(self.sitting, heading, rooms, lambda room: self.sitting.act(Leap(room))))

    def _nearest_goal(self, end: SpaceId) -> SpaceId | None:
        if end in self._destinations:
            return end
        within_reach = (goal for goal in self._goals if end in self._steps_to[goal])
        return min(within_reach, key=lambda goal: self._steps_to[goal][end], default=None)

    def _targets_on(self, stage: Stage) -> tuple[list[Control], list[Control]]:
        """The ends, and the rest: a press on one of those says why the move cannot end there."""
        ends, barred = [], []
        for at, spot in enumerate(self._mansion.spots):
            if spot.floor == stage.index:
                area = self._mansion.areas.get(at)
                box = stage.area(area) if area else end_box(stage, self._mansion, at)
                if at in self._routes:
                    ends.append(Control(f"end-{at}", box, self.does(Move(at)), pointer_only=True))
                else:
                    box = box if area else Box.around(box.centre, stage.tile)
                    barred.append(Control(f"barred-{at}", box, partial(self._explain, at), pointer_only=True))
        return ends, barred

    def _explain(self, at: SpaceId) -> None:
        self.refuse(why_not(self.view, self._moving, at, self.names))

    def mark_floor(self, canvas: Canvas, stage: Stage) -> None:
        if (key := (stage.index, stage.box)) not in self._targets:
            self._targets[key] = self._targets_on(stage)
        open_to, barred = self._targets[key]
        canvas.controls[:] = [*barred, *canvas.controls, *open_to]
        ends, chosen = self._ends_on(stage), self.chosen
        if self._crowded and ends:
            draw_crowd(canvas, stage, self.sitting.house, ends)
            ends = [end for end in ends if end == chosen or end in self._mansion.areas]
        for end in ends:
            draw_end(canvas, stage, self._mansion, end, chosen=end == chosen)
        draw_route(canvas, stage, self._mansion, self._routes[self.chosen])

    def mark_small_floor(self, canvas: Canvas, stage: Stage) -> None:
        if ends := self._ends_on(stage):
            canvas.rounded(stage.box.inset(-2), theme.MINT, 4, outline=2)
        for end in {self.chosen}.intersection(ends) if self._crowded else ends:
            box = Box.around(end_box(stage, self._mansion, end).centre, 15 if end == self.chosen else 8)
            canvas.rounded(box.inset(-1.5), theme.NIGHT, 10)
            canvas.rounded(box, theme.WHITE if end == self.chosen else theme.MINT, 8)
            reach = Box.around(box.centre, 9)
            canvas.controls.append(
                Control(f"far-end-{end}", reach, partial(self._select, end), pointer_only=True)
            )

    def _ends_on(self, stage: Stage) -> list[SpaceId]:
        return [end for end in self._routes if self._mansion.spots[end].floor == stage.index]

    def _select(self, end: SpaceId) -> None:
        self._selected, self.focus.hover = end, None
        self.sitting.floor = self._mansion.spots[end].floor
