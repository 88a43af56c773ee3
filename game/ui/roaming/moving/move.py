"""Choosing where a move ends: steering among the ends, and in a game with candles the forks."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from math import inf

from game.engine.board import SpaceId
from game.engine.die import STEPS_A_CANDLE
from game.engine.roaming.actions import BurnCandles, Leap, Move
from game.engine.roaming.advice import Prospect, best_end, prey_at, prospects, suggestion
from game.engine.roaming.decisions import Moving
from game.engine.roaming.view import RoamingView
from game.engine.spells import Spell
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n
from game.mansion.model import Spot
from game.ui.board.camera import CameraAim
from game.ui.board.floor_view import FloorView
from game.ui.board.viewfinder import Viewfinder
from game.ui.input.events import Direction, Input
from game.ui.render.canvas import Canvas
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.framing import on_the_move
from game.ui.roaming.moving.forks import (
    MOST_FORKS,
    Fork,
    ForkButton,
    draw_forks,
    fork_button,
    forks_of,
    is_open,
    place_for_forks,
)
from game.ui.roaming.moving.marks import MoveMarks, is_crowded
from game.ui.roaming.moving.words import describe_route, why_not
from game.ui.roaming.pick_room import PickRoom
from game.ui.roaming.standings import distances
from game.ui.roaming.words import spell_name
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.candles import LIT
from game.ui.widgets.prompt import prompt


def _in_turn(spots: Sequence[Spot], ends: Collection[SpaceId], first: Sequence[SpaceId]) -> list[SpaceId]:
    """The order in which Left and Right step through the ends."""
    rest = (end for end in ends if end not in first)
    return [*first, *sorted(rest, key=lambda end: (spots[end].floor, spots[end].x, spots[end].y))]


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


class MoveScreen(BoardScreen):
    """The best end starts chosen. Pointing or Left and Right choose another; Up and Down change floors.

    In an open hall, where the ends are hundreds, all four arrows choose.
    The best end is the nearest to `goals`, if the mover has chosen some. `on_heading` hears of a new choice.

    In a game with candles some ends cost them, and the `forks` have buttons. Where none of those is the
    obvious one the mover is `undecided`: nothing starts chosen, so a fork is quicker than being led.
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
        self._crowded = is_crowded(self._mansion.spots, moving.ends)
        self._ways = {way.end: way for way in self._prospects()}
        self._routes = {end: way.route for end, way in self._ways.items()}
        kinds = "end", "far-end", "way-off", "fork"
        self._pointed = {f"{kind}-{end}": end for end in self._routes for kind in kinds}
        self._marks = MoveMarks(
            self._mansion,
            self._ways,
            self.tokens(self.view),
            self._take,
            self._explain,
            crowded=self._crowded,
        )
        self._framed: tuple[tuple[Viewfinder, int], CameraAim] | None = None
        self._weigh(() if moving.seat == self.view.ghost else goals or self.view.goals(moving.seat))
        self._destinations = self.view.players[moving.seat].destinations if self._goals else ()
        self._steps_to = {room: self.view.board.steps_to(room) for room in self._destinations}

    def _prospects(self) -> list[Prospect]:
        """In an open hall, a candle's end is marked only if it gains something."""
        if not self.view.options.has_candles:
            return list(map(Prospect, self._moving.routes))
        return [
            way
            for way in prospects(self.view, self._moving)
            if way.gains or not (way.candles and self._crowded)
        ]

    def _weigh(self, goals: tuple[SpaceId, ...]) -> None:
        """Finds the forks, and the end to suggest."""
        view, ways = self.view, list(self._ways.values())
        self._goals, self._buttons = goals, list[ForkButton]()
        self.forks: list[Fork] = []
        if view.options.has_candles:
            self.forks = forks_of(view, ways, goals or prey_at(view))
            self._buttons = [fork_button(fork, view, self.names, self._take) for fork in self.forks]
            row_is_full = view.one_side and len(self.forks) == MOST_FORKS
            if view.players[self._moving.seat].candles and not row_is_full:
                label = tr_n("{count} more step", "{count} more steps", STEPS_A_CANDLE)
                self._buttons.append(
                    ForkButton(Option("burn", label, self.does(BurnCandles()), theme.NIGHT), LIT)
                )
            own = self.context.presenter.suggest(view, self._moving)
            self._selected = (own if own and own in ways else suggestion(view, self._moving, goals, ways)).end
        else:
            self._selected = best_end(view, self._moving, goals)
        self._suggested, self.undecided = self._selected, is_open(self.forks)

    def reword(self) -> None:
        super().reword()
        selected = self._selected
        self._weigh(self._goals)
        self._selected = selected

    @property
    def chosen(self) -> SpaceId:
        """The end under the pointer or, with none, the one that the keys have selected."""
        return self._selected if self._tried_out is None else self._tried_out

    @property
    def _tried_out(self) -> SpaceId | None:
        """The end that is pointed at, or whose fork has the focus."""
        return self._pointed.get(self.focus.hover or "", self._pointed.get(self.focus.key or ""))

    @property
    def _marked(self) -> SpaceId | None:
        """The end whose route is drawn."""
        return self._tried_out if self.undecided else self.chosen

    def framing(self, finder: Viewfinder) -> CameraAim:
        if not (self._framed and self._framed[0] == (finder, self.context.floor)):
            self._framed = (finder, self.context.floor), on_the_move(finder, self.context.floor, self._moving)
        return self._framed[1]

    def subject(self, view: RoamingView) -> list[Spot]:
        """The way that the keys or a fork have chosen. An end under the pointer is in view already."""
        forks = (key for key in (self.focus.hover, self.focus.key) if key and key.startswith("fork-"))
        end = self._pointed.get(next(forks, ""), None if self.undecided else self._selected)
        return super().subject(view) if end is None else [self._mansion.spots[at] for at in self._routes[end]]

    def hear(self, heard: Input) -> None:
        if isinstance(heard, Direction) and self.ui.settings.screen_reader:
            self.focus.key = "go"
            self._step_by_ear(heard)
        elif not isinstance(heard, Direction) or self.focus.key != "go":
            super().hear(heard)
        elif self._crowded:
            self._select(across_the_floor(self._mansion.spots, self._routes, self.chosen, heard))
        elif heard.value[0]:
            ends = _in_turn(self._mansion.spots, self._routes, [fork.prospect.end for fork in self.forks])
            if self._marked is None:
                self._select(ends[0 if heard is Direction.RIGHT else len(self.forks) - 1])
            else:
                self._select(ends[(ends.index(self.chosen) + heard.value[0]) % len(ends)])
        else:
            self.climb(-heard.value[1])

    def _step_by_ear(self, direction: Direction) -> None:
        """Left and Right go through every end, and Up and Down through the best for each lit room."""
        self.context.steered_by_ear = True
        across, down = direction.value
        ends = self._by_ear if across else self._best_ends
        here = ends.index(self.chosen) if self._marked in ends else -1 if across + down > 0 else 0
        self._select(ends[(here + across + down) % len(ends)])

    @property
    def _by_ear(self) -> list[SpaceId]:
        """The ends that are worth hearing come first, since a player who listens cannot take in the rest."""
        to_goals = self._steps_to_prey or [
            self._steps_to[goal] for goal in self._goals if goal in self._steps_to
        ]

        def away(end: SpaceId) -> tuple[int, float]:
            return self._ways[end].candles, min((steps.get(end, inf) for steps in to_goals), default=inf)

        forks = (fork.prospect.end for fork in self.forks)
        return list(
            dict.fromkeys((*forks, self._suggested, *self._best_ends, *sorted(self._routes, key=away)))
        )

    @property
    def _steps_to_prey(self) -> list[Mapping[SpaceId, int]]:
        view = self.view
        return [view.board.steps_to(at) for at in prey_at(view)] if self._moving.seat == view.ghost else []

    @property
    def _best_ends(self) -> list[SpaceId]:
        """Each lit room that can be reached, even for candles, and then the best free way towards each."""
        reached = sorted((self._ways[room].candles, room) for room in self._steps_to if room in self._ways)
        free = [end for end, way in self._ways.items() if not way.candles] or list(self._ways)
        nearest = sorted(
            min((steps.get(end, inf), end) for end in free)
            for steps in self._steps_to_prey or self._steps_to.values()
        )
        return list(dict.fromkeys(end for _, end in (*reached, *nearest))) or free

    def _say_the_end(self, canvas: Canvas, end: SpaceId | None, about: str) -> None:
        """On the button that takes it, so that each way is told whole, however like the last it is."""
        if end is not None:
            ends, box = self._by_ear, canvas.controls[-1].box
            others = [room for room in self._destinations if room != self._nearest_goal(end)]
            way = tr("Way {number} of {total}.", number=ends.index(end) + 1, total=len(ends))
            canvas.say(sentences(way, about, *list(distances(self.view, end, others, self.names))[:2]), box)
        if not self.context.steered_by_ear:
            canvas.controls[-1].tip = (
                tr("Left and Right try every way. Up and Down try the best towards each guest.")
                if self._steps_to_prey
                else tr("Left and Right try every way. Up and Down try the best to each lit room.")
            )

    def said_instead(self) -> dict[str, str]:
        """The button shows its price as a picture."""
        spoken = tr_n(
            "Burn a candle for {count} more step", "Burn a candle for {count} more steps", STEPS_A_CANDLE
        )
        return {one.label: spoken for one, _ in self._buttons if one.key == "burn"}

    def look_at(self, floor: int) -> None:
        if floor != self.context.floor:
            # The end that was pointed at has gone with its floor.
            self.focus.hover = None
        super().look_at(floor)
        self.focus.key = "go"

    def draw(self, canvas: Canvas) -> None:
        self.buttons_at = (
            place_for_forks(canvas, self.context.house.finder(canvas)) if self._buttons else None
        )
        self.draw_board(canvas)
        seat, end = self._moving.seat, self._marked
        name, steps, about = self.names(seat), self._moving.steps, ""
        if end is None:
            text, accent = tr("{name}, move {steps}. Which way will you go?", name=name, steps=steps), ""
            onward = go("go", tr("Suggest a way"), self._suggest)
        else:
            route, nearest = self._routes[end], self._nearest_goal(end)
            if candles := self._ways[end].candles:
                task = tr_n(
                    "{name}, this burns {count} candle.",
                    "{name}, this burns {count} candles.",
                    candles,
                    name=name,
                )
            else:
                task = self._task()
            leads = describe_route(self.view, route, nearest, self.context.floor, self.names)
            text = sentences(task, leads)
            if canvas.listening:
                about = text if candles else leads
                move = tr("{name}, move {steps}.", name=name, steps=steps)
                text = move if self._tried_out is None else about
            accent = "" if nearest is None else self.names.room(nearest)
            onward = go("go", tr("Go"), partial(self._take, end))
        if self.buttons_at:
            draw_forks(canvas, self.buttons_at, self._buttons, f"fork-{end}")
        if "burn" in (self.focus.hover, self.focus.key):
            text = tr("{name}, burn a candle now, and then choose from further off.", name=name)
        options = [*self.context.presenter.own_options(seat), *self._other_ways(), onward]
        prompt(canvas, self.names.guest(seat), self.refusal or text, options, accent)
        if canvas.listening:
            self._say_the_end(canvas, end, about)

    def _task(self) -> str:
        seat, steps = self._moving.seat, self._moving.steps
        name, penalty = self.names(seat), self.view.players[seat].penalty
        if penalty and seat != self.view.ghost:
            return tr(
                "{name}, move {steps}, as Hints take {penalty} off.", name=name, steps=steps, penalty=penalty
            )
        if len(self._ways) == 1:
            return tr("{name}, move {steps}.", name=name, steps=steps)
        return tr("{name}, move {steps}: pick a glowing space.", name=name, steps=steps)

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
        self.focus.key = "go"
        self._weigh(goals)
        self._select(self._selected)
        self._on_heading(goals)

    def _suggest(self) -> None:
        self._select(self._selected)
        self.settle()

    def _take(self, end: SpaceId) -> None:
        """Burns any candles and walks, in one press."""
        candles = self._ways[end].candles
        self.context.act_in_turn(*([BurnCandles(candles)] if candles else []), Move(end))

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

    def _explain(self, at: SpaceId) -> None:
        self.refuse(why_not(self.view, self._moving, at, self.names))

    def mark_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        self._marks.draw_under_tokens(
            canvas, floor_view, self._marked, self.buttons_at, resting=self.camera_rests
        )

    def draw_over_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        super().draw_over_floor(canvas, floor_view)
        with canvas.clipped(self.context.house.finder(canvas).box):
            self._marks.draw_over_tokens(canvas, floor_view, self._marked, self.buttons_at)
        if extent := self._marks.extent(floor_view):
            canvas.landmarks["move"] = extent

    def mark_small_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        super().mark_small_floor(canvas, floor_view)
        self._marks.draw_small(canvas, floor_view, self._marked, self._select)

    def _select(self, end: SpaceId) -> None:
        self._selected, self.focus.hover, self.undecided = end, None, False
        self.context.floor = self._mansion.spots[end].floor
