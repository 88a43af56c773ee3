"""Reading the playroom's figures as a player would: the scene, and what each pictured choice shows."""

from functools import cache
from math import atan2, degrees
from statistics import mean

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.figure import Line, Patch, Sprite, Words
from tests.support.long_run import GAMES
from tests.support.puzzlers.parlour import name_of

PLAYROOM = (
    *("counting", "matching", "silhouettes", "odd_one_out"),
    *("what_comes_next", "vanished", "stars", "punched_paper"),
)
FURNITURE = {"arrow", "medallion", "seal", "tile", "dish", "table"}


@cache
def cards(generator, level):
    return [generator.make(level, Chance(seed)) for seed in range(GAMES * 4)]


def middle(mark):
    if isinstance(mark, Line | Patch):
        xs, ys = zip(*mark.points, strict=True)
        return complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    return complex(mark.x, mark.y)


def corners_of(mark):
    return [complex(*point) for point in mark.points]


def _inside(mark, part):
    away = middle(mark) - middle(part)
    return abs(away.real) <= part.width / 2 and abs(away.imag) <= part.height / 2


def _about(mark, part):
    if isinstance(mark, Line | Patch):
        return replace(
            mark, points=tuple((round(x - part.x, 2), round(y - part.y, 2)) for x, y in mark.points)
        )
    return replace(mark, x=round(mark.x - part.x, 2), y=round(mark.y - part.y, 2))


def _telling(figure):
    """All but the furniture and the letters."""
    return [
        mark
        for mark in figure.marks
        if not (isinstance(mark, Sprite) and name_of(mark) in FURNITURE)
        and not (isinstance(mark, Words) and mark.text.isalpha())
    ]


def offers(card):
    """The marks of each choice, about its own centre."""
    marks = _telling(card.figure)
    return {
        part.choice: [_about(one, part) for one in marks if _inside(one, part)]
        for part in card.figure.pictured
    }


def scene(card):
    return [
        mark
        for mark in _telling(card.figure)
        if not any(_inside(mark, part) for part in card.figure.pictured)
    ]


def pictures(marks, start=""):
    return [mark for mark in marks if isinstance(mark, Sprite) and name_of(mark).startswith(start)]


def of_type(marks, kind):
    return [mark for mark in marks if isinstance(mark, kind)]


def names(marks):
    return [name_of(mark) for mark in pictures(marks)]


def bearing(at):
    """Degrees clockwise from straight up."""
    return round(degrees(atan2(at.real, -at.imag))) % 360


def clockwise(marks):
    centre = complex(mean(mark.x for mark in marks), mean(mark.y for mark in marks))
    return sorted(marks, key=lambda mark: bearing(middle(mark) - centre))


def squares(places, step):
    """Places on an upright grid, as whole complex numbers from the top left."""
    corner = complex(min(at.real for at in places), min(at.imag for at in places))
    return frozenset(whole((at - corner) / step) for at in places)


def whole(at):
    return complex(round(at.real), round(at.imag))


def quarter_turns(shape):
    return [squares([at * 1j**turn for at in shape], 1) for turn in range(4)]


def mirror_image(shape):
    return squares([-at.conjugate() for at in shape], 1)


def assert_only_the_answer(card, fits):
    assert [choice for choice, marks in offers(card).items() if fits(marks)] == list(card.answers)
