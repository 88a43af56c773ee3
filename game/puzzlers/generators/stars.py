"""The Observatory's sky: a constellation to find, a planet that has wandered, and the pole.

A place in the sky is a complex number, so that multiplying turns it and `conjugate` mirrors it.
"""

from cmath import phase, rect
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, product
from math import radians
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.figure import HEIGHT, WIDTH, Colour, Figure, Line, PicturedChoice
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import tr
from game.puzzlers.drawing import GLOW, GOLD, Mark, medallion
from game.puzzlers.generators.choosing import between, first_fit
from game.puzzlers.generators.geometry import circle
from game.puzzlers.generators.offers import BESIDE, LETTERS, Poser, playroom_sprite, posed, staged

SUN, ICE, SMALL = "sun-star", "ice-star", "small-star"
CHARTS = BESIDE._replace(backdrop="charts")
CHART_PLACES = tuple(at for x, y in product(range(-64, 65, 16), repeat=2) if abs(at := complex(x, y)) <= 72)
ENLARGED = 1.6
NEAR = 30
"""A star this close to where a chart puts one might be taken for it."""
SKIES = complex(234, 190), complex(726, 190)
MIDDLE = complex(WIDTH / 2, HEIGHT / 2)
TRAIL: Colour = 150, 160, 224


class Star(NamedTuple):
    kind: str
    at: complex


def make(level: Level, chance: Chance) -> Puzzler:
    return chance.pick((_constellation, _constellation, _planet, _pole))(level, chance)


def _drawn(stars: Iterable[Star], size: float = 46, origin: complex = 0) -> list[Mark]:
    return [playroom_sprite(kind, *_point(at + origin), size) for kind, at in stars]


def _point(at: complex) -> tuple[float, float]:
    return round(at.real, 1), round(at.imag, 1)


def _joined(places: Iterable[complex], colour: Colour, width: float = 3) -> Line:
    return Line(tuple(map(_point, places)), colour, width)


def _triangle(corners: Sequence[complex]) -> Line:
    """Like stars are hard to match one by one, but the shape that they make is not."""
    return _joined((*corners, corners[0]), TRAIL)


def _turn(degrees: float) -> complex:
    return rect(1, radians(degrees))


def _anywhere(across: int, down: int, chance: Chance) -> complex:
    return complex(between(chance, -across, across), between(chance, -down, down))


def _scattered(
    count: int, draw: Callable[[], complex], gap: float, among: Sequence[complex] = ()
) -> list[complex]:
    """Places that keep their distance. There are fewer than were asked for if the room runs out."""
    found: list[complex] = []
    for _ in range(count * 12):
        at = draw()
        if len(found) < count and all(abs(at - other) >= gap for other in (*among, *found)):
            found.append(at)
    return found


def _constellation(level: Level, chance: Chance) -> Puzzler:
    """The sky has just two bright stars, since the eye cannot try a chart on several pairs."""
    size, extras, tilts = {
        Level.CHILD: (4, 5, range(1)),
        Level.FAMILY: (5, 3, range(90, 271, 90)),
        Level.EXPERT: (5, 3, range(60, 301)),
    }[level]
    kinds = SUN, ICE, *[SMALL] * (size + extras - 2)

    def charted(kept: Sequence[complex] = ()) -> list[complex]:
        def draw() -> list[complex]:
            return [*kept, *_scattered(size - len(kept), lambda: chance.pick(CHART_PLACES), 44, kept)]

        return first_fit(draw, lambda chart: len(chart) == size and abs(chart[0] - chart[1]) >= 70)

    def draw() -> tuple[list[list[complex]], list[Star]]:
        chart = charted()
        if level is Level.EXPERT:
            other = charted(chart[:3])
            charts = [chart, other, *([-at.conjugate() for at in one] for one in (chart, other))]
        else:
            charts = [chart, *(charted(chart[:2] if level is Level.FAMILY else ()) for _ in range(3))]
        turn, middle = _turn(chance.pick(tilts)), _anywhere(44, 20, chance)
        places = [middle + at * turn * ENLARGED for at in chart]
        places += _scattered(extras, lambda: _anywhere(160, 136, chance), 52, places)
        return charts, list(map(Star, kinds, places))

    def fair(made: tuple[list[list[complex]], list[Star]]) -> bool:
        charts, sky = made
        apart = len(set(map(frozenset, charts))) == 4
        return apart and len(sky) == len(kinds) and not any(_found(chart, sky) for chart in charts[1:])

    charts, sky = first_fit(draw, fair)

    def outlined(chart: Sequence[complex], places: Sequence[complex], colour: Colour) -> Line:
        middle = sum(chart) / size
        return _joined(
            (places[n] for n in sorted(range(size), key=lambda n: phase(chart[n] - middle))), colour
        )

    scene = _drawn(sorted(sky, key=lambda star: _point(star.at)))
    if level is Level.CHILD:
        question = tr(
            "One of these constellations is in the sky.\nIt is larger, but the same way up. Which one?"
        )
    else:
        question = tr(
            "One of these constellations is in the sky. It is larger,\n"
            "and has turned, but it is not mirrored. Which one?"
        )
    poser = Poser(
        CHARTS,
        question,
        (
            tr("Begin with the two bright stars, of five points and of four."),
            tr("From those two, see where the small stars would have to be."),
        ),
        tr("Here it is, joined up. Each of the others needs a star where the sky has none."),
        staged(scene, CHARTS),
        [[outlined(chart, chart, TRAIL), *_drawn(map(Star, kinds, chart), 34)] for chart in charts],
        staged([outlined(charts[0], [star.at for star in sky], GLOW), *scene], CHARTS),
    )
    return posed(tr("Written in the Stars"), level, poser, chance)


def _found(chart: Sequence[complex], sky: Sequence[Star]) -> bool:
    """Whether it nearly fits when it is laid on the two bright stars, at any size and any tilt."""
    sun, ice, *smalls = (star.at for star in sky)
    laid = (sun + (at - chart[0]) * (ice - sun) / (chart[1] - chart[0]) for at in chart[2:])
    return all(any(abs(at - small) < NEAR for small in smalls) for at in laid)


def _planet(level: Level, chance: Chance) -> Puzzler:
    """The four small stars are the choices. An Expert has no bright stars that differ, to steer by."""
    bright = {Level.CHILD: (SUN, ICE, SUN), Level.FAMILY: (SUN, ICE), Level.EXPERT: (SUN,) * 3}
    kinds = (SMALL,) * 4 + bright[level]
    turn = _turn(0 if level is Level.CHILD else between(chance, 70, 290))

    def seen_later(at: complex) -> complex:
        return (at.conjugate() if level is Level.EXPERT else at) * turn

    def somewhere() -> complex:
        return rect(between(chance, 30, 142), radians(chance.below(360)))

    def draw() -> tuple[list[complex], complex]:
        places = _scattered(len(kinds), somewhere, 76)
        return places, places[0] + rect(between(chance, 62, 84), radians(chance.below(360)))

    def fair(made: tuple[list[complex], complex]) -> bool:
        places, old = made
        clear = abs(old) <= 146 and all(abs(old - at) >= 56 for at in places)
        return len(places) == len(kinds) and clear and (level is not Level.EXPERT or _lopsided(places[4:]))

    places, old = first_fit(draw, fair)
    before, after = [old, *places[1:]], [SKIES[1] + seen_later(at) for at in places]
    scene = _drawn(map(Star, kinds, before), origin=SKIES[0]) + _drawn(map(Star, kinds, after))
    guides: list[Mark] = []
    if level is Level.EXPERT:
        guides = [_triangle([SKIES[0] + at for at in before[4:]]), _triangle(after[4:])]
    still = sorted(range(1, len(kinds)), key=lambda n: phase(places[n]))
    solved: list[Mark] = [
        _joined((SKIES[0] + before[n] for n in still), TRAIL),
        _joined((after[n] for n in still), TRAIL),
        _joined((SKIES[1] + seen_later(old), after[0]), GLOW),
        Line(circle(*_point(SKIES[0] + old), 24), GLOW, 3),
    ]
    question, hint = {
        Level.CHILD: (
            tr(
                "Here is the same sky on two nights. Stars stay put,\n"
                "but a planet wanders. Which one is the planet?"
            ),
            tr("Find each ringed light in the first sky, if you can."),
        ),
        Level.FAMILY: (
            tr(
                "By the second night the whole sky has turned, and a planet\n"
                "has wandered among the stars. Which one is the planet?"
            ),
            tr("The two bright stars show how far the sky has turned."),
        ),
        Level.EXPERT: (
            tr(
                "The telescope shows the same sky, turned and mirrored.\n"
                "Only a planet has wandered from its place. Which one is it?"
            ),
            tr("Match the long and short sides of the bright triangle."),
        ),
    }[level]
    card = Puzzler(
        title=tr("Written in the Stars"),
        kind="picture",
        level=level,
        question=question,
        answers=(),
        hints=(tr("See how far each one is from the bright stars."), hint),
        explanation=tr("The stars make the same shape in both skies. Only the planet has left its place."),
    )
    return _ringed(card, "two-skies", guides + scene, solved + scene, after[:4], after[4:])


def _lopsided(triangle: Sequence[complex]) -> bool:
    """Whether its corners can be told apart by the lengths of its sides."""
    short, middling, long = sorted(abs(a - b) for a, b in combinations(triangle, 2))
    return min(middling - short, long - middling) >= 24


def _pole(level: Level, chance: Chance) -> Puzzler:
    """A Child sees the trails. Others see only their ends, and each wrong spot suits one star."""
    count = 5 if level is Level.CHILD else 3

    def in_view(at: complex) -> bool:
        return abs(at.real) <= 430 and abs(at.imag) <= 146

    def draw() -> tuple[list[complex], list[list[complex]]]:
        pole = _anywhere(220, 90, chance)
        sweep = chance.pick((1, -1)) * (
            between(chance, 36, 50) if level is Level.CHILD else between(chance, 55, 100)
        )
        trails: list[list[complex]] = []
        for _ in range(60):
            start = rect(between(chance, 90, 330), radians(chance.below(360)))
            trail = [pole + start * _turn(sweep * step / 12) for step in range(13)]
            apart = all(abs(a - b) >= 50 for other in trails for a in other[::4] for b in trail[::4])
            if (
                len(trails) < count
                and apart
                and all(map(in_view, trail if level is Level.CHILD else trail[::12]))
            ):
                trails.append(trail)
        spots, ends = [pole], [at for trail in trails for at in trail[:: 3 if level is Level.CHILD else 12]]
        for trail in trails[:3]:
            way = (trail[6] - pole) / abs(trail[6] - pole)
            along = (pole + way * far for far in chance.shuffled(range(-300, 301, 30)))
            spots += [
                at
                for at in along
                if in_view(at)
                and all(abs(at - one) >= 120 for one in spots)
                and all(abs(at - end) >= 56 for end in ends)
                and _misfit(at, trails) >= 55
            ][:1]
        return spots, trails

    spots, trails = first_fit(draw, lambda made: len(made[0]) == 4 and len(made[1]) == count)
    trails = [[MIDDLE + at for at in trail] for trail in trails]
    arcs: list[Mark] = [_joined(trail, TRAIL) for trail in trails]
    kinds = (SUN, ICE, SMALL) if level is Level.FAMILY else (SUN,) * count
    now = _drawn(map(Star, kinds, (trail[-1] for trail in trails)))
    then = [
        mark
        for trail, kind in zip(trails, kinds, strict=True)
        for mark in _drawn([Star(kind if level is Level.FAMILY else ICE, trail[0])])
    ]
    question, hint = {
        Level.CHILD: (
            tr("The stars leave trails as the sky wheels round one spot.\nWhich spot is it?"),
            tr("Each trail is part of a circle. Finish the circles with your finger."),
        ),
        Level.FAMILY: (
            tr(
                "Three stars are each shown twice, before and after the sky\n"
                "wheeled round one spot. Which spot is it?"
            ),
            tr("The spot must be equally far from both places of every star."),
        ),
        Level.EXPERT: (
            tr(
                "Here is one triangle of stars, before and after the sky\n"
                "wheeled round one spot. Which spot is it?"
            ),
            tr("The two triangles are one shape. Match their corners first."),
        ),
    }[level]
    card = Puzzler(
        title=tr("Written in the Stars"),
        kind="picture",
        level=level,
        question=question,
        answers=(),
        hints=(tr("As the sky wheels, no star comes any nearer to that spot."), hint),
        explanation=tr("Every star has gone round this spot, and is as far from it as ever."),
    )
    spokes: list[Mark] = [_joined((trail[0], MIDDLE + spots[0], trail[-1]), GLOW, 2) for trail in trails]
    if level is Level.EXPERT:
        then = [*(_triangle([trail[end] for trail in trails]) for end in (0, -1)), *then]
    scene = arcs + now if level is Level.CHILD else then + now
    solved = spokes + scene if level is Level.CHILD else spokes + arcs + scene
    ends = [at for trail in trails for at in trail[:: 3 if level is Level.CHILD else 12]]
    return _ringed(card, "sky", scene, solved, [MIDDLE + at for at in spots], ends)


def _misfit(spot: complex, trails: Sequence[Sequence[complex]]) -> float:
    """How badly the stars' distances from it differ, even when they are paired off as well as can be."""
    before, after = (sorted(abs(trail[end] - spot) for trail in trails) for end in (0, -1))
    return max(abs(a - b) for a, b in zip(before, after, strict=True))


def _ringed(
    card: Puzzler,
    backdrop: str,
    scene: list[Mark],
    solved: list[Mark],
    spots: Sequence[complex],
    others: Sequence[complex],
) -> Puzzler:
    """The card, with four spots in the sky as its choices. The first is right."""
    lettered = dict(zip(LETTERS, sorted(spots, key=_point), strict=False))
    answer = next(letter for letter, at in lettered.items() if at == spots[0])
    tags: dict[str, complex] = {}
    for letter, at in lettered.items():
        crowd = [one for one in (*spots, *others, *tags.values()) if one != at]
        round_it = (at + rect(40, radians(angle)) for angle in range(0, 360, 30))
        inside = (tag for tag in round_it if 40 <= tag.imag <= HEIGHT - 40 and 40 <= tag.real <= WIDTH - 40)
        tags[letter] = max(inside, key=lambda tag: min(abs(tag - one) for one in crowd))

    def figure(marks: list[Mark], marked: str) -> Figure:
        marks = marks + [Line(circle(*_point(at), 22), GOLD, 2.5) for at in lettered.values()]
        marks += [
            mark
            for letter, at in tags.items()
            for mark in medallion(letter, *_point(at), 38, marked=letter == marked)
        ]
        pictured = tuple(PicturedChoice(letter, *_point(at), 52, 52) for letter, at in lettered.items())
        return Figure(f"playroom/{backdrop}.jpg", tuple(marks), pictured=() if marked else pictured)

    return replace(
        card,
        answers=(answer,),
        choices=tuple(lettered),
        figure=figure(scene, ""),
        answer_figure=figure(solved, answer),
    )
