"""Balanced scales of curios: how many of the lightest will balance the last?"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from game.engine.chance import Chance
from game.engine.figure import Figure
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import listed, sentences
from game.i18n.messages import tr
from game.puzzlers.drawing import Mark, medallion, parlour_sprite, spread
from game.puzzlers.generators.choosing import between, near_numbers
from game.puzzlers.generators.mistakes import wrong_numbers
from game.puzzlers.generators.things import CURIOS, so_many

Load: TypeAlias = tuple[int, ...]
"""How many there are of each curio but the lightest, by rising weight. Those below zero go in the far pan."""

SHELVES = (178, 360)
PAN_REACH = 122
PAN_HEIGHT = 56
CURIO_SIZE = 60
LOWER_ROW, PANFUL = 4, 7

_PAIRS: tuple[Load, ...] = ((-1, 1), (-2, 1), (1, 1), (-3, 1), (-3, 2))
_TRIOS: tuple[Load, ...] = ((-1, -1, 1), (0, -2, 1), (1, -2, 1), (-2, -1, 1), (1, -1, 1))
# Each scale draws on its own list. No load is a multiple of another, so every scale tells something new.
LOADS: dict[Level, tuple[tuple[Load, ...], ...]] = {
    Level.CHILD: (((1,),), ((-1, 1), (-2, 1))),
    Level.FAMILY: (((1,), (2,)), _PAIRS, _TRIOS),
    Level.EXPERT: (_PAIRS, _PAIRS, _TRIOS),
}
ASKED: dict[Level, tuple[Load, ...]] = {
    Level.CHILD: ((0, 1),),
    Level.FAMILY: ((1, 0, 1), (0, 1, 1)),
    Level.EXPERT: ((1, 1, 1), (0, 1, 1), (1, 0, 2), (2, 0, 1)),
}


class Scale(NamedTuple):
    left: list[str]
    right: list[str]


def make(level: Level, chance: Chance) -> Puzzler:
    weights = dict(zip(chance.shuffled(CURIOS), _weights(level, chance), strict=False))
    unit = next(iter(weights))
    scales = _balanced_scales(level, weights, chance)
    asked = _scale(chance.pick(ASKED[level]), weights).left
    answer = sum(weights[curio] for curio in asked)
    units = tr(CURIOS[unit].plural)
    total = " + ".join(str(weights[curio]) for curio in asked)
    if len(asked) > 1:
        ending = tr("So the last pan needs {sum} = {answer}.", sum=total, answer=answer)
    else:
        ending = tr("Cook is never wrong.")
    return Puzzler(
        title=tr("The Pantry Scales"),
        kind="picture",
        level=level,
        question=tr(
            "Cook’s scales must all balance.\nHow many {units} go in the pan with the question mark?",
            units=units,
        ),
        spoken=_told(scales, asked, units),
        answers=(str(answer), so_many(answer, unit)),
        hints=_hints(level, weights),
        explanation=sentences(_what_each_weighs(weights), ending),
        choices=near_numbers(answer, chance) if level is Level.CHILD else (),
        decoys=() if level is Level.CHILD else wrong_numbers(answer, _mistakes(asked, weights)),
        figure=_figure([*scales, Scale(asked, [])], "?", {}),
        answer_figure=_figure([*scales, Scale(asked, [])], str(answer), weights),
    )


def _told(scales: Sequence[Scale], asked: Sequence[str], units: str) -> str:
    def panful(curios: Sequence[str]) -> str:
        return listed(so_many(count, curio) for curio, count in Counter(curios).items())

    return sentences(
        tr("Cook’s scales all balance."),
        *(
            # Translators: “Scales 1: a bell and a key, against 3 pears.”
            tr("Scales {number}: {left}, against {right}.", number=at, left=panful(left), right=panful(right))
            for at, (left, right) in enumerate(scales, 1)
        ),
        tr("How many {units} will balance {load}?", units=units, load=panful(asked)),
    )


def _weights(level: Level, chance: Chance) -> tuple[int, ...]:
    light = between(chance, 2, 4)
    if level is Level.CHILD:
        return 1, light, 2 * light + chance.below(3)
    middling = between(chance, light + 1, 6)
    return 1, light, middling, between(chance, middling + 1, 9)


def _scale(load: Load, weights: dict[str, int]) -> Scale:
    """The load, with enough of the lightest curio to level it."""
    unit, *others = weights
    counts = dict(zip(others, load, strict=False))
    counts = {unit: -sum(weights[curio] * count for curio, count in counts.items())} | counts
    left, right = ([curio for curio in reversed(counts) for _ in range(counts[curio] * s)] for s in (1, -1))
    return Scale(left, right)


def _balanced_scales(level: Level, weights: dict[str, int], chance: Chance) -> list[Scale]:
    scales: list[Scale] = []
    for loads in LOADS[level]:
        options = (_scale(load, weights) for load in loads)
        scales.append(chance.pick([s for s in options if max(map(len, s)) <= PANFUL and s not in scales]))
    return scales if level is Level.CHILD else chance.shuffled(scales)


def _mistakes(asked: Sequence[str], weights: dict[str, int]) -> tuple[int, ...]:
    """The pan's lightest curio is left out, or an early slip of one is carried into every weight."""
    load = [weights[curio] for curio in asked]
    return sum(load) - min(load), sum(load) + len(load)


def _what_each_weighs(weights: dict[str, int]) -> str:
    unit, *others = weights
    fields: dict[str, object] = {"units": tr(CURIOS[unit].plural)}
    for place, curio in zip(("first", "second", "third"), others, strict=False):
        fields |= {place: tr(CURIOS[curio].indefinite), f"{place}_weight": weights[curio]}
    if len(others) == 2:
        # Translators: “Counting in pears, a bell weighs 2 and a key weighs 5.”
        return tr(
            "Counting in {units}, {first} weighs {first_weight} and {second} weighs {second_weight}.",
            **fields,
        )
    return tr(
        "Counting in {units}, {first} weighs {first_weight}, {second} weighs {second_weight} "
        "and {third} weighs {third_weight}.",
        **fields,
    )


def _hints(level: Level, weights: dict[str, int]) -> tuple[str, ...]:
    unit, light, *heavier = weights
    units = tr(CURIOS[unit].plural)
    worth = [
        # Translators: “A bell weighs as much as 3 pears.”
        tr(
            "{curio:cap} weighs as much as {others}.",
            curio=tr(CURIOS[curio].indefinite),
            others=so_many(weights[curio], unit),
        )
        for curio in (light, *heavier[:-1])
    ]
    if level is Level.CHILD:
        # Translators: “Look at the key’s scales. Swap each bell for pears, then count.”
        return worth[0], tr(
            "Look at {heavy}’s scales. Swap each {light} for {units}, then count.",
            heavy=tr(CURIOS[heavier[0]].definite),
            light=tr(CURIOS[light].bare),
            units=units,
        )
    if level is Level.FAMILY:
        # Translators: “… only bells and pears.”
        start = tr(
            "Begin with the scales that hold only {curios} and {units}.",
            curios=tr(CURIOS[light].plural),
            units=units,
        )
    else:
        # Translators: “… that hold no teapot.”
        start = tr(
            "Compare the level scales that hold no {curio}. Swap like for like.",
            curio=tr(CURIOS[heavier[-1]].bare),
        )
    return start, *worth


def _figure(scales: Sequence[Scale], verdict: str, weights: dict[str, int]) -> Figure:
    marks: list[Mark] = []
    for shelf, row in zip(SHELVES, (scales[:2], scales[2:]), strict=True):
        for x, scale in zip(spread(len(row), 480, 468), row, strict=True):
            y = shelf - PAN_HEIGHT
            marks.append(parlour_sprite("scales", x, shelf - 34, 448, 80))
            marks += _heap(scale.left, x - PAN_REACH, y, weights)
            marks += _heap(scale.right, x + PAN_REACH, y, weights)
            if not scale.right:
                marks += medallion(verdict, x + PAN_REACH, y - 36, 76, marked=True)
    return Figure("parlour/pantry.jpg", tuple(marks))


def _heap(curios: Sequence[str], middle: float, pan: float, weights: dict[str, int]) -> list[Mark]:
    """The curios in a pan. Given `weights`, the heavier ones are tagged with theirs."""
    places = [
        (x, pan - CURIO_SIZE * (0.45 + 0.78 * tier))
        for tier, row in enumerate((curios[:LOWER_ROW], curios[LOWER_ROW:]))
        for x in spread(len(row), middle, CURIO_SIZE * 0.8)
    ]
    marks: list[Mark] = [
        parlour_sprite(curio, x, y, CURIO_SIZE) for curio, (x, y) in zip(curios, places, strict=True)
    ]
    for curio, (x, _) in zip(curios[:LOWER_ROW], places, strict=False):
        if weights.get(curio, 1) > 1:
            marks += medallion(str(weights[curio]), x, pan + 14, 40)
    return marks
