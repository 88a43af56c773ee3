"""Solvers for the Child numbers Puzzlers."""

import re
from fractions import Fraction
from itertools import (
    count,
    permutations,
    product,
)
from math import prod

from tests.support.puzzlers.cards import BY_TITLE
from tests.support.puzzlers.solutions.solving import Solvers

SOLVERS = Solvers()
solves = SOLVERS.solves


@solves("Cold Feet")
def cold_feet(legs, pairs):
    yield legs - 2 * pairs


@solves("The Haunted Cake")
def cake(slices, new, eaten):
    yield slices + eaten * (new - 1)


@solves("Falling to Bits")
def bones(first, steps):
    yield len(range(first, steps + 1, first))


@solves("Bats Out, Bats In")
def bats(hanging):
    out = hanging // 2
    yield hanging - out + out // 2


@solves("Nobody Let Go")
def hands(ghosts, *_):
    yield sum(other in range(ghosts) for ghost in range(ghosts) for other in (ghost - 1, ghost + 1))


@solves("The Pumpkin Fence")
def fence(_1, side):
    yield sum(bool({0, side - 1} & set(spot)) for spot in product(range(side), repeat=2))


@solves("Waiting for the Bath")
def bath(front, back):
    yield from (line for line in range(front, 30) if list(range(line, 0, -1))[front - 1] == back)


@solves("The Fair Troll")
def troll(his, yours):
    yield from (gift for gift in range(his) if his - gift == yours + gift)


@solves("The Missing Spell")
def torn_out(left, right):
    yield len({(page + 1) // 2 for page in range(left + 1, right)})


@solves("Stauf’s Hardest Sum")
def legs(*_):
    legs_on = {"spider": 8, "cat": 4, "crow": 2, "worm": 0}
    yield prod(
        legs_on[beast] for beast in re.findall(r"legs on a (\w+)", BY_TITLE["Stauf’s Hardest Sum"].question)
    )


@solves("The Hasty Candle")
def hasty(*_):
    yield next(minute for minute in count() if minute >= 60 - minute)


@solves("The Witch’s Cats")
def cats(cats, total, years):
    for ages in product(range(total + 1), repeat=cats):
        if sum(ages) == total:
            yield sum(age + years for age in ages)


@solves("Tables for the Feast")
def tables(_1, row, *_):
    tops = {(x, 0) for x in range(row)}
    yield sum(seat not in tops for x, y in tops for seat in ((x - 1, y), (x + 1, y), (x, 1), (x, -1)))


@solves("The Bat’s Bedroom")
def upside_down(seen):
    yield str(seen)[::-1].translate(str.maketrans("69", "96"))


@solves("Stuck on the Ladder")
def ladder(step):
    yield from (steps for steps in range(30) if len(range(1, step)) == len(range(step, steps)))


@solves("Who Had Most Pie?")
def pies(_1, a, owl, b, toad, c, rat):
    eaten = {"The owl": Fraction(owl, a), "The toad": Fraction(toad, b), "The rat": Fraction(rat, c)}
    yield from (eater for eater in eaten if eaten[eater] == max(eaten.values()))


@solves("Boots by the Door")
def boots(few, many, *_):
    totals = {few * some + many * others for some, others in product(range(20), repeat=2)}
    yield from totals & set(map(int, BY_TITLE["Boots by the Door"].choices))


@solves("Who Goes Down the Cellar?")
def dipping(_1, _2, last):
    yield (["Fizz", "Gus", "Hob", "Ivy", "Jinx"] * last)[last - 1]


@solves("Across the Moat")
def moat(_1, frog, _3, _4, toad, *_):
    yield next(stone for stone in count(1) if stone % frog == stone % toad == 0)


@solves("The Eager Cuckoo")
def cuckoo(fast, past, hour):
    names = {-10: "Ten to three", -5: "Five to three", 0: "Three o’clock", 15: "Quarter past three"}
    yield from (names[real] for real in names if 3 * 60 + real + fast == hour * 60 + past)


@solves("The Beetle Parade")
def beetles(start, came, went, more, gone):
    yield start + came - went + more - gone


@solves("Something Fishy")
def fish(left):
    yield from (start for start in range(100) if start / 2 / 2 == left)


@solves("At the Wand Shop")
def wands(less, wands, more):
    yield from (wand for wand in range(less) if less - wand + wands * wand == more)


@solves("The Greedy Wish")
def wish(_1, a, b, c):
    yield max(100 * x + 10 * y + z for x, y, z in permutations((a, b, c)) if z % 2 == 0)


@solves("The Moth’s Lace")
def lace(holes):
    yield len(list(product(range(holes), ("left", "right"), ("top", "bottom"))))


@solves("The Werewolf’s Haircut")
def haircut(first):
    yield range(first, 32, 7)[3]


@solves("The Girl in the Glass")
def glass(away, closer):
    you, reflection = away - closer, -away + closer
    yield you - reflection


@solves("Toffee or Slug?")
def jars(_1, a, b, c, d, e, f):
    odds = {"The tall jar": a / b, "The round jar": c / d, "The flat jar": e / f}
    yield from (jar for jar in odds if odds[jar] == max(odds.values()))
