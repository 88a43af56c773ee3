"""What a player can see of a picture Puzzler, for the solvers that check the curio generators."""

from functools import cache
from math import dist

from game.engine.chance import Chance
from game.engine.figure import Line, Sprite, Words
from game.puzzlers.generators import bell_pulls, bottles, candles, clocks
from tests.support.long_run import GAMES

VARIED = bell_pulls, bottles, candles, clocks
VARIATIONS = [(one, level) for module in VARIED for level, some in module.VARIATIONS.items() for one in some]
SEEDS = 2 * GAMES


@cache
def dealt(generator, level):
    return [generator.make(level, Chance(seed)) for seed in range(SEEDS)]


def name(sprite):
    return sprite.name.removeprefix("curios/").removesuffix(".png")


def sprites(figure, *names):
    """Those whose names begin with any of `names`, from left to right."""
    found = [mark for mark in figure.marks if isinstance(mark, Sprite) and name(mark).startswith(names)]
    return sorted(found, key=place)


def writings(figure):
    return sorted((mark for mark in figure.marks if isinstance(mark, Words)), key=place)


def lines(figure):
    return [mark for mark in figure.marks if isinstance(mark, Line)]


def place(mark):
    return mark.x, mark.y


def nearest(marks, point):
    return min(marks, key=lambda mark: dist(place(mark), point))


def spelt(marks):
    return "".join(mark.text for mark in marks)


@cache
def varied(variation, level):
    return [variation(level, Chance(seed)) for seed in range(SEEDS)]
