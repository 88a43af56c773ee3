"""Walk to the stairs before the candle burns down, fetching a key for each door on the way.

The layout is the columns, the candle's steps, the start, then what lies on each square, then the bits of
each square's links. A move is a square in a straight line from the walker.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from game.engine.chance import Chance
from game.engine.figure import Figure, Line, Point, Sprite
from game.engine.puzzler import HandsOn, Level, Puzzler
from game.i18n.grammar import listed
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.drawing import GLOW, Mark
from game.puzzlers.hands_on.grid import (
    SIDES,
    Grid,
    as_bits,
    branching_links,
    explore,
    farthest,
    from_bits,
    link,
    unlinked,
)
from game.puzzlers.hands_on.position import Instruction, Position, Target
from game.puzzlers.hands_on.scenery import KIND, Budget, bearings, board, midway, scene, solved

SIGNS = "sun", "moon", "heart"
# Translators: the signs on keys and doors.
SIGN_NAMES = msg("sun"), msg("moon"), msg("heart")
NOTHING, STAIRS, KEY, DOOR = 0, 1, 2, 2 + len(SIGNS)
"""What lies on a square. A key or a door has the number of its sign added."""
KEYS_TO_A_DOOR = 2

Walker: TypeAlias = tuple[int, int]
"""A square, and the bits of the signs of the keys in hand."""


class CellarPlan(NamedTuple):
    grid: Grid
    doors: int
    loops: int
    slack: int
    digs: int


NAME = "maze"
PLANS = {
    Level.CHILD: CellarPlan(Grid(7, 5), doors=1, loops=2, slack=10, digs=1),
    Level.FAMILY: CellarPlan(Grid(8, 5), doors=2, loops=3, slack=2, digs=4),
    Level.EXPERT: CellarPlan(Grid(9, 6), doors=3, loops=5, slack=0, digs=3),
}
PICTURES = {
    STAIRS: "stairs",
    **{KEY + number: f"key-{sign}" for number, sign in enumerate(SIGNS)},
    **{DOOR + number: f"door-{sign}" for number, sign in enumerate(SIGNS)},
}
KEEP_RIGHT = 0.13
WALL = 16
CANDLE_X, CANDLE_FOOT, TALLEST_WAX = 96, 372, 230

WALK = Instruction(
    # Translators: `steps` is such as “3 steps”.
    msg("Click to walk {steps} to {square}."),
    msg("Press {key} to walk {steps} to {square}."),
)


@dataclass(frozen=True)
class Cellar:
    grid: Grid
    start: int
    things: list[int]
    links: list[int]

    @cached_property
    def _exits(self) -> list[list[int]]:
        return [from_bits(bits) for bits in self.links]

    def onward(self, walker: Walker) -> Iterator[tuple[int, Walker]]:
        """Each step that no wall or locked door prevents. There is no going on from the stairs."""
        here, keys = walker
        if self.things[here] == STAIRS:
            return
        for square in self._exits[here]:
            thing = self.things[square]
            if thing < DOOR or keys >> (thing - DOOR) & 1:
                yield square, (square, keys | 1 << (thing - KEY) if KEY <= thing < DOOR else keys)

    def ways_from(self, walker: Walker) -> dict[Walker, tuple[int, ...]]:
        return explore(walker, self.onward, len(self.things) * DOOR)

    def way_out(self, walker: Walker | None = None) -> tuple[int, ...]:
        """The squares of a shortest one, after the walker's own or the start."""
        ways = self.ways_from(walker or (self.start, 0))
        return next(way for (square, _), way in ways.items() if self.things[square] == STAIRS)

    def hasty_steps(self, walker: Walker) -> int:
        """The steps to the stairs for one who always makes for the nearest new key."""
        keys = walker[1]
        ways = explore(walker, lambda now: self.onward(now) if now[1] == keys else (), len(self.things))
        stop = next(now for now in ways if now[1] != keys or self.things[now[0]] == STAIRS)
        return len(ways[stop]) + (0 if stop[1] == keys else self.hasty_steps(stop))

    def keys_taken(self, walked: Iterable[int]) -> list[int]:
        """The square of the first key of each sign, in the order they were found."""
        first: dict[int, int] = {}
        for square in walked:
            if KEY <= self.things[square] < DOOR:
                first.setdefault(self.things[square], square)
        return list(first.values())


def dig(plan: CellarPlan, chance: Chance) -> tuple[Cellar, tuple[int, ...]]:
    """A cellar and its way out: if one of the plan's digs gives it, one where haste burns the candle down."""
    for _ in range(plan.digs):
        cellar = _any_cellar(plan, chance)
        way = cellar.way_out()
        if cellar.hasty_steps((cellar.start, 0)) > len(way) + plan.slack:
            break
    return cellar, way


def _any_cellar(plan: CellarPlan, chance: Chance) -> Cellar:
    """Every door bars the way to the stairs, and its keys lie somewhere on the near side of it."""
    grid = plan.grid
    links = branching_links(grid, chance)
    start = chance.pick(grid.squares[:: grid.columns])
    ways = explore(start, lambda square: [(near, near) for near in from_bits(links[square])], len(links))
    route = ways[chance.pick(farthest(ways))]
    doors = [route[(len(route) - 1) * (door + 2) // (plan.doors + 2)] for door in range(plan.doors)]
    behind = [sum(door in ways[square] for door in doors) for square in grid.squares]
    detours = [sum(step not in route for step in ways[square]) for square in grid.squares]
    things = [NOTHING for _ in grid.squares]
    things[route[-1]] = STAIRS
    for sign, door in enumerate(doors):
        things[door] = DOOR + sign
    for sign in range(plan.doors):
        free = [at for at in grid.squares if behind[at] <= sign and not things[at] and at != start]
        # Dead ends make the best hiding places, and then whatever is farthest off the route.
        nooks = sorted(
            chance.shuffled(free), key=lambda at: (links[at].bit_count() > 1, -min(detours[at], 3))
        )
        for square in nooks[:KEYS_TO_A_DOOR]:
            things[square] = KEY + sign
    shortcuts = [
        (one, other)
        for one, other in unlinked(grid, links)
        if behind[one] == behind[other] and not things[one] and not things[other]
    ]
    for pair in chance.shuffled(shortcuts)[: plan.loops]:
        link(links, *pair)
    return Cellar(grid, start, things, links)


def make(level: Level, chance: Chance) -> Puzzler:
    plan = PLANS[level]
    cellar, way = dig(plan, chance)
    grid = cellar.grid
    layout = grid.columns, len(way) + plan.slack, cellar.start, *cellar.things, *cellar.links
    keys = [grid.name(square) for square in cellar.keys_taken(way)]
    trail = Line(_trail(grid, (cellar.start, *way)), GLOW, 5)
    return Puzzler(
        title=tr("The Cellar by Candlelight"),
        kind=KIND,
        level=level,
        question=tr(
            "Reach the stairs before your candle dies. Press a dot to walk: each square is a step. "
            "A door opens to any key with its sign. Undo gives no step back."
        ),
        answers=(tr_n("{count} step is enough", "{count} steps are enough", len(way)),),
        hints=(
            tr("Each door has two keys, and you need just one. Count before you walk."),
            tr("Fetch the key on {square} first.", square=keys[0]),
            tr("Fetch the keys on {squares}, and no other.", squares=listed(keys))
            if len(keys) > 1
            else tr("A shortest way starts {squares}.", squares=", ".join(map(grid.name, way[:6]))),
        ),
        explanation=tr_n(
            "A shortest way out takes the key on {squares}, and follows the glowing thread to the stairs.",
            "A shortest way out takes the keys on {squares}, and follows the glowing thread to the stairs.",
            len(keys),
            squares=listed(keys),
        ),
        figure=position(layout, ()).figure,
        answer_figure=_figure(cellar, (), [trail]),
        hands_on=HandsOn(NAME, layout),
    )


def position(layout: tuple[int, ...], moves: Sequence[int], wasted: int = 0) -> Position:
    cellar, allowed = _read(layout)
    grid = cellar.grid
    walked = _walked(cellar, moves)
    budget = _budget(left(layout, moves) - wasted)
    gauges = [*_candle(budget.left / allowed), *budget.plaque()]
    if cellar.things[walked[-1]] == STAIRS:
        return solved(_figure(cellar, walked, gauges), tr("Up the stairs, and still alight!"))
    keys = [cellar.things[square] - KEY for square in cellar.keys_taken(walked)]
    ahead = list(_in_sight(cellar, walked[-1], as_bits(keys), budget.left))
    dots = [grid.sprite("dot.png", square, 0.34, *_dot_place(cellar, square)) for square, _ in ahead]
    targets = (_target(grid, square, steps) for square, steps in ahead)
    news = (
        tr("Keys: {signs}.", signs=listed(tr(SIGN_NAMES[key]) for key in keys)) if keys else tr("No key yet.")
    )
    return budget.unsolved(_figure(cellar, walked, [*dots, *gauges]), targets, news)


def left(layout: tuple[int, ...], moves: Sequence[int]) -> int:
    cellar, allowed = _read(layout)
    return allowed - len(_walked(cellar, moves)) + 1


def solution(layout: tuple[int, ...]) -> tuple[int, ...]:
    cellar, _ = _read(layout)
    return _corners((cellar.start, *cellar.way_out()))


def fumble(layout: tuple[int, ...], chance: Chance) -> tuple[int, ...]:
    """Looks into dead ends nearby until the candle cannot last, and only then makes for the stairs."""
    cellar, allowed = _read(layout)
    walker, walked = (cellar.start, 0), [cellar.start]
    while len(walked) - 1 + len(way_out := cellar.way_out(walker)) <= allowed:
        ways = cellar.ways_from(walker)
        stops = [stop for stop, way in ways.items() if way and cellar.things[stop[0]] != STAIRS]
        nooks = [stop for stop in stops if stop[0] not in walked and cellar.links[stop[0]].bit_count() == 1]
        walker = chance.pick(nooks[:2] or stops)
        walked += ways[walker]
    return _corners([*walked, *way_out][: allowed + 1])


def _walked(cellar: Cellar, moves: Sequence[int]) -> list[int]:
    """Every square, from the start."""
    grid, walked = cellar.grid, [cellar.start]
    for square in moves:
        stride = 1 if grid.place(square)[1] == grid.place(walked[-1])[1] else grid.columns
        step = stride if square > walked[-1] else -stride
        walked += range(walked[-1] + step, square + step, step)
    return walked


def _corners(walked: Sequence[int]) -> tuple[int, ...]:
    """The presses for a walk: each square where it turns, and the last."""
    steps = zip(walked, walked[1:], walked[2:], strict=False)
    return *(here for before, here, after in steps if here - before != after - here), walked[-1]


def _read(layout: tuple[int, ...]) -> tuple[Cellar, int]:
    columns, allowed, start, *rest = layout
    squares = len(rest) // 2
    return Cellar(Grid(columns, squares // columns), start, rest[:squares], rest[squares:]), allowed


def _in_sight(cellar: Cellar, here: int, keys: int, most: int) -> Iterator[tuple[int, int]]:
    """The squares that a straight walk of at most `most` steps can reach, and the steps to each."""
    for side in SIDES:
        square, held = here, keys
        for steps in range(1, most + 1):
            onward = dict(cellar.onward((square, held)))
            ahead = [near for near in cellar.grid.beside(square, [side]) if near in onward]
            if not ahead:
                break
            square, held = onward[ahead[0]]
            yield square, steps


def _budget(left: int) -> Budget:
    return Budget(
        left,
        # Translators: on a small plaque, under the number.
        caption=tr_n("step left", "steps left", left),
        some_left=tr_n("{count} step left.", "{count} steps left.", left),
        none_left=tr("No steps left."),
    )


def _target(grid: Grid, square: int, steps: int) -> Target:
    target = grid.target(square, WALK, steps=tr_n("{count} step", "{count} steps", steps))
    return replace(target, rim=WALL / 2)


def _dot_place(cellar: Cellar, square: int) -> Point:
    """In a corner, if it would hide something in the middle."""
    return (0.26, 0.26) if cellar.things[square] else (0, 0)


def _trail(grid: Grid, squares: Sequence[int]) -> tuple[Point, ...]:
    """It keeps to the right, so that a walk there and back shows as two threads."""
    points = []
    for here, there in pairwise(squares):
        right, down = (far - near for far, near in zip(grid.place(there), grid.place(here), strict=True))
        points += [
            grid.centre(here, (right - down) * KEEP_RIGHT, (down + right) * KEEP_RIGHT),
            grid.centre(there, (-right - down) * KEEP_RIGHT, (right - down) * KEEP_RIGHT),
        ]
    return tuple(points)


def _candle(share_left: float) -> list[Mark]:
    wax = round(16 + TALLEST_WAX * share_left)
    top = CANDLE_FOOT - wax
    return [
        Sprite("toys/wax.png", CANDLE_X, top + wax / 2, 40, wax),
        Sprite(f"toys/wick-{'lit' if share_left else 'out'}.png", CANDLE_X, top - 16, 130, 130),
        Sprite("toys/holder.png", CANDLE_X, CANDLE_FOOT + 26, 100, 100),
    ]


def _figure(cellar: Cellar, walked: Sequence[int], extras: Sequence[Mark]) -> Figure:
    grid = cellar.grid
    marks = [board(grid), *bearings(grid), *(grid.sprite("flagstone.jpg", at) for at in grid.squares)]
    marks += [
        Sprite(
            "toys/wall.png", *midway(grid, one, other), grid.side + 10, WALL, 90 if other == one + 1 else 0
        )
        for one, other in unlinked(grid, cellar.links)
    ]
    marks += [
        grid.sprite(f"{PICTURES[thing]}.png", square, 0.9)
        for square, thing in enumerate(cellar.things)
        if thing == STAIRS or (thing and square not in walked)
    ]
    walker = grid.sprite("walker.png", walked[-1] if walked else cellar.start)
    return scene("gallery", [*marks, *extras, walker])
