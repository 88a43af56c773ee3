"""The forks of a move: the few ends that are worth a button, and how those buttons look."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from game.engine.board import SpaceId
from game.engine.die import STEPS_A_CANDLE
from game.engine.roaming.advice import Prospect
from game.engine.roaming.view import RoamingView
from game.i18n.messages import tr, tr_n
from game.mansion.model import Spot
from game.table.names import Names
from game.ui.board.steering import beside_the_buttons
from game.ui.board.viewfinder import Viewfinder
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, pressable
from game.ui.widgets.candles import LIT
from game.ui.widgets.ornaments import emblem
from game.ui.widgets.table_plan import table_plan

MOST_FORKS = 4
FEW_GOALS = 2
"""With no more goals than this, each has a fork, however far off it is."""
WELL_AHEAD = 3
"""In steps."""
LABEL = theme.NAME.sized(27)
ICON = 34
TWO_LINES = 96
"""A row that is higher than this has room for a margin, even with two lines of the largest text."""


class Fork(NamedTuple):
    """An end that gains nothing yet is on the way `to` a goal, and falls so many steps `short` of it."""

    prospect: Prospect
    to: SpaceId | None = None
    short: int = 0

    @property
    def key(self) -> str:
        return f"fork-{self.prospect.end}"


def forks_of(view: RoamingView, prospects: Sequence[Prospect], goals: Sequence[SpaceId]) -> list[Fork]:
    """Rooms or guests to be reached, then a spell, then ways to walk on. One at least burns no candle.

    `goals` are the mover's, or where the Ghost's prey stand.
    """
    steps_to = {goal: view.board.steps_to(goal) for goal in goals}

    def steps_left(way: Prospect) -> float:
        away = min((steps.get(way.end, inf) for steps in steps_to.values()), default=0)
        return away + STEPS_A_CANDLE * way.candles

    prizes = [way for way in prospects if way.tags or (way.arrives and way.end in goals)]
    prizes.sort(key=lambda way: (way.candles, -sum(way.end in one.destinations for one in view.players)))
    if view.one_side:
        return _for_a_team(prospects, prizes, steps_to)
    spells = sorted((way for way in prospects if way.spell), key=lambda way: (way.candles, steps_left(way)))
    plain = [way for way in prospects if not (way.gains or way.candles)]
    walks = _walks(plain, steps_to)
    if spells and not spells[0].candles:
        # Walking on is no choice where the spell lies well ahead on the same way.
        ahead = {goal: steps.get(spells[0].end, inf) + WELL_AHEAD for goal, steps in steps_to.items()}
        walks = [walk for walk in walks if walk.to is not None and walk.short < ahead[walk.to]]
    must_walk = not prizes or prizes[0].candles > 0
    reached = {way.end for way in prizes}
    unreached = [walk for walk in walks if walk.to not in reached] if len(goals) <= FEW_GOALS else []
    rest = [*map(Fork, spells[:1]), *_one_to_an_end(unreached or walks[:must_walk])]
    return [*map(Fork, prizes[: MOST_FORKS - len(rest)]), *rest]


def _for_a_team(
    prospects: Sequence[Prospect], prizes: Sequence[Prospect], steps_to: dict[SpaceId, Mapping[SpaceId, int]]
) -> list[Fork]:
    """A team shares out the rooms, so the nearest is not always the one to make for."""
    stops = [Fork(way) for way in prospects if way.on_a_stop and not way.arrives]
    free = [way for way in prospects if not (way.candles or way.arrives or way.on_a_stop)]
    walks = _one_to_an_end(_walks(free, steps_to))
    rest = [*stops, *walks[: MOST_FORKS - len(stops) if not prizes else prizes[0].candles > 0]]
    return [*map(Fork, prizes[: MOST_FORKS - len(rest)]), *rest]


def _one_to_an_end(walks: Sequence[Fork]) -> list[Fork]:
    by_end: dict[SpaceId, Fork] = {}
    for walk in walks:
        by_end.setdefault(walk.prospect.end, walk)
    return list(by_end.values())


def is_open(forks: Sequence[Fork]) -> bool:
    """Whether no fork is the obvious one: the only one, or the only room or guest that costs no candle."""
    free = [way for way, _, _ in forks if (way.arrives or way.tags) and not way.candles]
    return len(forks) > 1 and len(free) != 1


def _walks(plain: Sequence[Prospect], steps_to: dict[SpaceId, Mapping[SpaceId, int]]) -> list[Fork]:
    """The best way towards each goal, the nearest first. A candle to be found makes up for its two steps."""

    def worth(fork: Fork) -> int:
        return fork.short - STEPS_A_CANDLE * fork.prospect.spell

    found = (
        min((Fork(way, goal, steps[way.end]) for way in ways), key=worth)
        for goal, steps in steps_to.items()
        if (ways := [way for way in plain if way.end in steps])
    )
    return sorted(found, key=lambda fork: fork.short)


def fork_label(fork: Fork, view: RoamingView, names: Names) -> str:
    way = fork.prospect
    if fork.to is not None:
        if len(way.route) == 1:
            return tr("Stay here")
        prey = [
            seat for seat in view.in_reach if view.turn == view.ghost and view.players[seat].at == fork.to
        ]
        goal = names(prey[0]) if prey else names.room(fork.to)
        if way.spell:
            # Translators: on a button, for a way that finds a candle, so many steps short of a room.
            return tr("{goal}: {steps} short, +1 candle", goal=goal, steps=fork.short)
        # Translators: on a button. {goal} is a room, or a guest whom the Ghost is chasing.
        return tr_n("{goal}: {count} step short", "{goal}: {count} steps short", fork.short, goal=goal)
    if way.tags:
        name = names(way.tags[0])
        if way.candles:
            return tr_n(
                "Tag {name}, for {count} candle", "Tag {name}, for {count} candles", way.candles, name=name
            )
        return tr("Tag {name}", name=name)
    if way.on_a_stop and not way.arrives:
        if way.candles:
            return tr_n("The Lady, for {count} candle", "The Lady, for {count} candles", way.candles)
        return tr("Send the Lady back")
    if way.spell:
        if way.candles:
            return tr_n("A spell, for {count} candle", "A spell, for {count} candles", way.candles)
        return tr("A spell: go free") if view.turn == view.ghost else tr("A Mystery Spell")
    room = names.room(way.end)
    if way.candles:
        return tr_n("{room}, for {count} candle", "{room}, for {count} candles", way.candles, room=room)
    return tr("{room}: a Puzzler", room=room)


class ForkButton(NamedTuple):
    option: Option
    icon: str = ""


def fork_button(fork: Fork, view: RoamingView, names: Names, take: Callable[[SpaceId], object]) -> ForkButton:
    way = fork.prospect
    colour = (
        theme.SPELL if way.spell else theme.OAK if way.candles else theme.TEAL if way.gains else theme.PLUM
    )
    icon = LIT if way.candles else emblem(names.guest(way.tags[0])) if way.tags else ""
    return ForkButton(Option(fork.key, fork_label(fork, view, names), partial(take, way.end), colour), icon)


@cached_layout
def place_for_forks(canvas: Canvas, finder: Viewfinder) -> Box:
    """Along the bottom wall, just above the prompt line, unless they would hide a space of a whole floor."""
    plan, height = table_plan(canvas), canvas.grown(56, 100)
    foot = plan.board.strip(-height - 4, height, 10)
    clear = _lowest_space(finder, finder.mansion.spots) <= foot.y + canvas.grown(6, 18)
    return foot if clear else beside_the_buttons(plan.aside).trimmed(top=canvas.grown(6, 0), bottom=2)


def _lowest_space(finder: Viewfinder, spots: Sequence[Spot]) -> float:
    shots = [finder.whole(floor) for floor in range(len(finder.mansion.floors))]
    tops = [finder.floor_box(shot).y for shot in shots]
    return max(tops[spot.floor] + (spot.y + 0.5) * shots[spot.floor].tile for spot in spots)


def draw_forks(canvas: Canvas, row: Box, buttons: Sequence[ForkButton], chosen: str) -> None:
    """Each is as wide as its words need, or as its share of the row allows. `chosen` is the key of one."""
    gap, margin = 12, 8 if row.height > TWO_LINES else 0
    needs = [canvas.width_of(option.label, LABEL) + 44 + ICON * bool(icon) for option, icon in buttons]
    squeeze = min(1, (row.width - gap * (len(buttons) - 1)) / sum(needs))
    left = row.centre[0] - (sum(needs) * squeeze + gap * (len(buttons) - 1)) / 2
    for (option, icon), need in zip(buttons, needs, strict=True):
        box = Box(left, row.y, need * squeeze, row.height)
        left = box.right + gap
        canvas.overlay(box, theme.NIGHT)
        pressable(canvas, Control(option.key, box, option.press), option.colour, lit=True)
        if option.key == chosen:
            canvas.rounded(box.inset(2), theme.MINT, 8, outline=4)
        if icon:
            canvas.picture(icon, box.column(10, ICON).inset(0, 5))
        canvas.text(option.label, box.trimmed(10 + ICON * bool(icon), right=10).inset(0, margin), LABEL)
