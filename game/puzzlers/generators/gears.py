"""Trains of cogs and belts: what rises, what falls, and how many turns come out at the end."""

from fractions import Fraction
from itertools import pairwise
from math import acos, atan2, cos, degrees, dist, lcm, radians, sin
from typing import Literal, NamedTuple

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Figure, Line, Point
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.dealer import AS_WRITTEN
from game.puzzlers.drawing import CREAM, SHADE, Mark, curio_sprite, label
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.things import CHARMS, the_charm

Link = Literal["teeth", "belt", "crossed"]

RADIUS_PER_TOOTH = 4
TOOTH_MARGIN = 10
PULLEY = 19
BELT_GAP = 62
LEATHER = (214, 96, 72)
OUTCOMES = {
    # Translators: `left` and `right` hang from a hoist, and are such as “the owl”.
    (True, True): (msg("Both go up"), msg("{left:cap} goes up and {right} goes up.")),
    (True, False): (msg("Only {left} goes up"), msg("{left:cap} goes up and {right} goes down.")),
    (False, True): (msg("Only {right} goes up"), msg("{left:cap} goes down and {right} goes up.")),
    (False, False): (msg("Both go down"), msg("{left:cap} goes down and {right} goes down.")),
}
"""By whether the left load and the right load rise: the choice, and its explanation."""


class Cog(NamedTuple):
    """`link` joins it to the cog on its left. `phase` is the bearing of one tooth, in degrees."""

    teeth: int
    link: Link
    x: float
    y: float
    phase: float
    low: bool

    @property
    def radius(self) -> float:
        return self.teeth * RADIUS_PER_TOOTH


def make(level: Level, chance: Chance) -> Puzzler:
    return _count_turns(chance) if level == Level.EXPERT else _rise_or_fall(level, chance)


def _rise_or_fall(level: Level, chance: Chance) -> Puzzler:
    if level == Level.CHILD:
        sizes = chance.shuffled((12, 12, 16, 16, 20, 20))[: 4 + chance.below(3)]
        train = _train(sizes, {}, 164, chance)
    else:
        train = _belted_train((10, 10, 10, 10, 12, 12, 12, 16), 166, chance)
    driver = 1 + chance.below(len(train) - 2)
    spins = _spins(train, driver, chance.pick((1, -1)))
    left, right = chance.shuffled(CHARMS)[:2]
    sides = chance.pick((1, -1)), chance.pick((1, -1))
    # Turning clockwise, a drum lifts what hangs from its left side.
    rises = spins[0] != sides[0], spins[-1] != sides[1]
    loads = {"left": the_charm(left), "right": the_charm(right)}
    choices = {outcome: tr(choice, **loads) for outcome, (choice, _) in OUTCOMES.items()}
    marks = [*_machine(train), *_load(train[0], sides[0], left), *_load(train[-1], sides[1], right)]
    principle = hint = tr("Cogs that touch turn opposite ways.")
    if level == Level.FAMILY:
        hint = tr("Cogs that touch turn opposite ways. So do cogs on a crossed belt.")
        principle = sentences(principle, tr("A plain belt keeps the way; a crossed one flips it."))
    return Puzzler(
        title=tr("The Clockwork Hoist"),
        kind="picture",
        level=level,
        question=tr(
            "{host} turns one cog the way its arrow points.\nWhat happens to {left} and {right}?",
            host=AS_WRITTEN,
            **loads,
        ),
        answers=(choices[rises],),
        hints=(
            hint,
            tr("The top of {charm}’s cog moves to the right.", charm=loads["right"])
            if spins[-1] > 0
            else tr("The top of {charm}’s cog moves to the left.", charm=loads["right"]),
            tr("{charm:cap} will move up.", charm=loads["left"])
            if rises[0]
            else tr("{charm:cap} will move down.", charm=loads["left"]),
        ),
        explanation=sentences(principle, tr(OUTCOMES[rises][1], **loads)),
        choices=tuple(choices.values()),
        figure=_works([*marks, _arrow(train[driver], spins[driver])]),
        answer_figure=_works([*marks, *map(_arrow, train, spins)]),
    )


def _count_turns(chance: Chance) -> Puzzler:
    train = first_fit(lambda: _belted_train((8, 8, 8, 12, 12, 12, 16, 16), 190, chance), _is_neat)
    given, first, second, turns = _whole_turns(train)
    by_ends = Fraction(given * train[0].teeth, train[-1].teeth)
    slips = (Fraction(given * given, turns), by_ends, Fraction(turns * 2), Fraction(turns, 2))
    wrong = chance.pick([int(slip) for slip in slips if slip.denominator == 1 and slip not in (1, turns)])
    spins = _spins(train, 0, chance.pick((1, -1)))
    marks = [*_machine(train), *(label(str(cog.teeth), cog.x, cog.y, 26) for cog in train)]
    return Puzzler(
        title=tr("The Infernal Engine"),
        kind="picture",
        level=Level.EXPERT,
        question="\n".join(
            (
                tr_n(
                    "The far left cog makes {count} turn the way its arrow points.",
                    "The far left cog makes {count} turns the way its arrow points.",
                    given,
                ),
                tr("The numbers count teeth. What does the far right cog do?"),
            )
        ),
        answers=(_turning(turns, spins[-1]),),
        hints=(
            tr("Cogs that touch pass on teeth. These belts pass on whole turns."),
            tr("In each run of touching cogs, only the first and last sizes matter."),
            # Translators: `times` is such as “twice” or “6 times”.
            tr("The cogs on the second belt turn {times}.", times=_times(second)),
        ),
        # Translators: each field is such as “twice” or “6 times”.
        explanation=tr(
            "The first belt’s cogs turn {first}, the second’s {second}, the last cog {last}. "
            "Teeth and crossed belts each flip the way.",
            first=_times(first),
            second=_times(second),
            last=_times(turns),
        ),
        choices=tuple(_turning(count, spin) for count in sorted((turns, wrong)) for spin in (1, -1)),
        figure=_works([*marks, _arrow(train[0], spins[0])]),
        answer_figure=_works([*marks, *map(_arrow, train, spins)]),
    )


def _turning(turns: int, spin: int) -> str:
    if spin > 0:
        return tr_n("{count} turn clockwise", "{count} turns clockwise", turns)
    return tr_n("{count} turn anticlockwise", "{count} turns anticlockwise", turns)


def _times(turns: int) -> str:
    return {1: tr("once"), 2: tr("twice")}.get(turns) or tr_n("{count} time", "{count} times", turns)


def _is_neat(train: list[Cog]) -> bool:
    """The numbers are small, and no shortcut happens to give the answer."""
    given, _, second, last = turns = _whole_turns(train)
    return max(turns) <= 18 and len(set(turns)) >= 3 and last not in (given, second)


def _whole_turns(train: list[Cog]) -> list[int]:
    """The turns of the first cog, each belt's cogs and the last cog: all whole, and the ends above one."""
    ratios = [Fraction(1), Fraction(1)]
    for one, other in pairwise(train):
        if other.link == "teeth":
            ratios[-1] *= Fraction(one.teeth, other.teeth)
        else:
            ratios.append(ratios[-1])
    given = lcm(*(ratio.denominator for ratio in ratios))
    if 1 in (given, given * ratios[-1]):
        given *= 2
    return [int(given * ratio) for ratio in ratios]


def _spins(train: list[Cog], driver: int, spin: int) -> list[int]:
    """1 for each cog that turns clockwise, and -1 for the others."""
    spins = [1]
    for cog in train[1:]:
        spins.append(spins[-1] if cog.link == "belt" else -spins[-1])
    return [each * spins[driver] * spin for each in spins]


def _belted_train(sizes: tuple[int, ...], middle: float, chance: Chance) -> list[Cog]:
    """No cog has two belts, and those at the ends have none."""
    places = chance.pick(((2, 4), (2, 5), (2, 6), (3, 5), (3, 6), (4, 6)))
    kinds: list[Link] = ["belt", "crossed", "crossed"]
    belts = dict(zip(places, chance.shuffled(kinds), strict=False))
    return _train(chance.shuffled(sizes), belts, middle, chance)


def _train(sizes: list[int], belts: dict[int, Link], middle: float, chance: Chance) -> list[Cog]:
    drop = chance.pick((-20, 20))
    train = [Cog(sizes[0], "teeth", 0, middle + drop, chance.below(45), drop > 0)]
    for place, teeth in enumerate(sizes[1:], 1):
        last, link = train[-1], belts.get(place, "teeth")
        reach = last.radius + teeth * RADIUS_PER_TOOTH + (0 if link == "teeth" else BELT_GAP)
        y = middle + (10 + chance.below(13)) * (-1 if last.low else 1)
        x = last.x + (reach**2 - (y - last.y) ** 2) ** 0.5
        bearing = degrees(atan2(y - last.y, x - last.x))
        # A gap must face the last cog's tooth where the two touch.
        phase = bearing + 180 + ((bearing - last.phase) * last.teeth + 180) / teeth
        train.append(Cog(teeth, link, x, y, phase % (360 / teeth), not last.low))
    shift = (WIDTH + train[0].radius - train[-1].x - train[-1].radius) / 2
    return [cog._replace(x=cog.x + shift) for cog in train]


def _works(marks: list[Mark]) -> Figure:
    return Figure("curios/works.jpg", tuple(marks))


def _machine(train: list[Cog]) -> list[Mark]:
    cogs = [
        curio_sprite(f"cog-{cog.teeth}", cog.x, cog.y, 2 * (cog.radius + TOOTH_MARGIN), turn=cog.phase)
        for cog in train
    ]
    belts = [mark for one, other in pairwise(train) if other.link != "teeth" for mark in _belt(one, other)]
    return [*cogs, *belts, *(curio_sprite("medal", cog.x, cog.y, 2 * PULLEY + 4) for cog in train)]


def _belt(one: Cog, other: Cog) -> list[Mark]:
    """Two halves, so that one passes over the other if it is crossed."""
    bearing = degrees(atan2(other.y - one.y, other.x - one.x))
    crossed = other.link == "crossed"
    leave = degrees(acos(2 * PULLEY / dist((one.x, one.y), (other.x, other.y)))) if crossed else 90
    halves = []
    for side in (1, -1):
        wrap = [side * (leave + (180 - leave) * step / 6) for step in range(7)]
        near = [_on_pulley(one, bearing + angle) for angle in reversed(wrap)]
        far = [_on_pulley(other, bearing + 180 + (angle if crossed else -angle)) for angle in wrap]
        halves.append((*near, *far))
    under, over = halves
    edges = [Line(half, SHADE, 12) for half in halves]
    return [*edges, Line(under, LEATHER, 7), Line(over[6:8], SHADE, 12), Line(over, LEATHER, 7)]


def _on_pulley(cog: Cog, bearing: float) -> Point:
    return cog.x + (PULLEY + 2) * cos(radians(bearing)), cog.y + (PULLEY + 2) * sin(radians(bearing))


def _load(cog: Cog, side: int, charm: str) -> list[Mark]:
    """A cord wound over the top of the cog's drum, hanging from its left (-1) or right (1) side."""
    wound = [_on_pulley(cog, -90 + side * angle) for angle in range(-120, 91, 15)]
    x = wound[-1][0]
    cord = (*wound, (x, 300))
    return [
        curio_sprite("candlelight", x, 312, 110),
        Line(cord, SHADE, 8),
        Line(cord, CREAM, 4),
        curio_sprite(charm, x, 312, 80),
    ]


def _arrow(cog: Cog, spin: int) -> Mark:
    """On the side of the cog that its neighbours leave free."""
    y = cog.y + (cog.radius + 26) * (1 if cog.low else -1)
    return curio_sprite("arrow", cog.x, y, 76, 38, 180 * cog.low, mirrored=spin < 0)
