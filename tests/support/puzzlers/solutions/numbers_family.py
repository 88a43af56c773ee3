"""Solvers for the Family numbers Puzzlers."""

from collections import Counter
from fractions import Fraction
from itertools import (
    count,
    pairwise,
    product,
)

from tests.support.puzzlers.solutions.solving import WEEK, Solvers

SOLVERS = Solvers()
solves = SOLVERS.solves


@solves("The Contrary Clock")
def clock(strokes, at_hour, *_):
    yield from (hour for hour in range(1, 13) if strokes - (hour - at_hour) == 2 * hour)


@solves("The Countess Improves")
def countess(her_age, his_age, *_):
    yield from (his_age + years for years in range(her_age) if her_age - years == his_age + years)


@solves("The Magpie’s Collection")
def magpie(first, last, digit):
    yield sum(str(door).count(str(digit)) for door in range(first, last + 1))


@solves("The Tower of Bones")
def dice_tower(dice, pair, top):
    for ups in product(range(1, 7), repeat=dice - 1):
        yield top + sum(face for up in (top, *ups) for face in range(1, 7) if face not in (up, pair - up))


@solves("Great-Aunt’s Urn")
def urn(full, later):
    yield from (empty for empty in range(full) if empty + Fraction(2, 3) * (full - empty) == later)


@solves("Twice Dead")
def duels(ghosts, *_):
    for rival in (1, -1):
        lives, fought = [2] * ghosts, 0
        while len(lives) > 1:
            lives[0 if fought == 0 else rival] -= 1
            lives, fought = [left for left in lives if left], fought + 1
        yield fought


@solves("The Plain Pieces")
def icing(long, wide, high):
    cubes = product(range(long), range(wide), range(high))
    yield sum(0 < x < long - 1 and 0 < y < wide - 1 and z < high - 1 for x, y, z in cubes)


@solves("An Older Crowd")
def average_age(guests, before, after):
    yield from (age for age in range(1000) if (guests * before + age) / (guests + 1) == after)


@solves("Capes and Fangs")
def capes(guests, caped, fanged):
    yield min(
        len(set(range(caped)) & set(range(first, first + fanged))) for first in range(guests - fanged + 1)
    )


@solves("The Crooked Stair Carpet")
def carpet(_1, rise, run):
    for up, along in product(range(1, rise), range(1, run)):
        corners = [(0, 0), (0, up), (along, up), (along, rise), (run, rise)]
        yield sum(abs(x - a) + abs(y - b) for (a, b), (x, y) in pairwise(corners))


@solves("The Faulty Antidote")
def antidote(now):
    yield from (start for start in range(300) if start / 2 * 1.5 == now)


@solves("Odds Against Evens")
def odds_and_evens(first, last):
    yield sum(-door if door % 2 else door for door in range(first, last + 1))


@solves("The Quarrelling Clocks")
def two_clocks(_1, gain, loss, hours):
    yield next(day for day in count() if (1440 + gain) * day - (1440 - loss) * day == 60 * hours)


@solves("Across the Séance")
def seance(_1, yours, facing):
    yield from (ring for ring in range(facing, 99) if (facing - yours) % ring == (yours - facing) % ring)


@solves("Three Even Fridays")
def fridays(fed):
    for first in range(7):
        days = {day: WEEK[(first + day) % 7] for day in range(1, 32)}
        if sum(days[day] == "Friday" for day in days if day % 2 == 0) == fed:
            yield days[13]


@solves("The Apprentice’s Slip")
def apprentice(by, _2, got):
    yield from (newts * by for newts in range(100) if newts / by == got)


@solves("The Stack of Cauldrons")
def cauldrons(few, low, more, high, many):
    for base, rim in product(range(high), repeat=2):
        if (base + few * rim, base + more * rim) == (low, high):
            yield base + many * rim


@solves("The Sphinx’s Wages")
def sphinx(won, lost, _3, asked):
    yield from (right for right in range(asked + 1) if right * won == (asked - right) * lost)


@solves("Not Enough Coffins")
def naps(sleepers, beds, minutes, *_):
    turns = Counter((minute + bed) % sleepers for minute in range(minutes) for bed in range(beds))
    yield from turns.values()


@solves("The Divided Portrait")
def divided(_1, half):
    yield from (4 * side for side in range(half) if 2 * (side + side / 2) == half)


@solves("A Wedge of Skulls")
def skulls(first, _2, _3, peak, *_):
    yield sum(range(first, peak)) + sum(range(peak, 0, -1))


@solves("The Slow Barrel")
def barrel(jugs):
    yield from (full for full in range(200) if Fraction(full, 4) + jugs == Fraction(full, 3))


@solves("A Nought for Vanity")
def vanity(_1, extra):
    yield from (age for age in range(extra) if int(f"{age}0") == age + extra)


@solves("The Unsociable Bench")
def bench(ghosts):
    spoilt = {0}
    for _ghost in range(ghosts):
        spoilt = {max(row, seat + 1) for row in spoilt for seat in range(1, row + 3)}
    yield max(spoilt)


@solves("The Candle Bill")
def birthdays(cakes, candles):
    yield from (age for age in range(candles) if sum(range(age, age - cakes, -1)) == candles)
