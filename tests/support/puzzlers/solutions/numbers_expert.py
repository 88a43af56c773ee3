"""Solvers for the Expert numbers Puzzlers."""

from fractions import Fraction
from itertools import (
    combinations,
    permutations,
    product,
)

from tests.support.puzzlers.solutions.solving import Solvers, subsets

SOLVERS = Solvers()
solves = SOLVERS.solves


@solves("The Midnight Ball")
def ball(dancers, each_ghost, each_skeleton):
    yield from (bony for bony in range(dancers) if bony * each_skeleton == (dancers - bony) * each_ghost)


@solves("The Butler’s Nightcap")
def nightcap(nights, left):
    yield from (full for full in range(1000) if full * Fraction(2, 3) ** nights == left)


@solves("The Reluctant Staircase")
def staircase(slow, slow_time, fast, fast_time):
    yield from (
        steps
        for steps in range(1000)
        if slow - Fraction(steps, slow_time) == fast - Fraction(steps, fast_time)
    )


@solves("The Superstitious Signwriter")
def signwriter(_1, a, b, last):
    yield sum({str(a), str(b)}.isdisjoint(str(door)) for door in range(1, last + 1))


@solves("The Ferryman Gives No Change")
def ferryman(low, high):
    payable = {low * a + high * b for a, b in product(range(50), repeat=2)}
    yield max(set(range(50 * low)) - payable)


@solves("Divide and Be Paid")
def piles(bones, *_):
    best = {1: 0}
    for heap in range(2, bones + 1):
        best[heap] = max(part * (heap - part) + best[part] + best[heap - part] for part in range(1, heap))
    yield best[bones]


@solves("The Undertaker’s Box")
def box(end, side, lid):
    for high, wide, long in product(range(1, lid + 1), repeat=3):
        if (high * wide, high * long, wide * long) == (end, side, lid):
            yield high * wide * long


@solves("The Crack in the Ballroom")
def crack(wide, long, *_):
    moments = range(1, 2 * wide * long, 2)
    yield len({(moment // (2 * wide), moment // (2 * long)) for moment in moments})


@solves("The Smudged Ledger")
def trunks(_1, _2, _3, _4, a, b, c, d, e):
    for w, x, y, z, odd in permutations((a, b, c, d, e)):
        if w + x == y + z:
            yield w + x - odd


@solves("The Nought-Eating Moth")
def noughts(_1, twos, by, fives):
    yield str(2**twos * by**fives).replace("0", "")


@solves("The Cat’s Commission")
def commission(a, b, c):
    yield from (band for band in range(2, c) if a % band == b % band == c % band)


@solves("The Alchemist’s Offer")
def alchemist(bar):
    best = [1]
    for weight in range(1, bar + 1):
        best.append(max(piece * best[weight - piece] for piece in range(1, weight + 1)))
    yield best[bar]


@solves("The Two-Faced Hours")
def palindromes(*_):
    times = [f"{hour}{minute:02}" for hour in range(1, 13) for minute in range(60)]
    yield sum(time == time[::-1] for time in times)


@solves("Armour in the Passage")
def armour(left, right, *_):
    file, clangs = ">" * left + "<" * right, 0
    while "><" in file:
        file, clangs = file.replace("><", "<>", 1), clangs + 1
    yield clangs


@solves("The Growing Graveyard")
def graveyard(added, *_):
    yield from (new for old, new in combinations(range(added), 2) if new**2 - old**2 == added)


@solves("The Eldest Tortoise")
def tortoises(pets, mean, _3, middle):
    total, eldest = pets * mean, []
    for young, fourth in product(combinations(range(1, middle), 2), range(middle + 1, total)):
        if (fifth := total - sum(young) - middle - fourth) > fourth:
            eldest.append(fifth)
    yield max(eldest)


@solves("The Night the Numbers Fell")
def fallen(first, last):
    yield sum(int(digit) for locker in range(first, last + 1) for digit in str(locker))


@solves("An Odd Sort of Light")
def odd_light(candles):
    yield sum(len(lit) % 2 for lit in subsets(range(candles)))


@solves("Before the Kings")
def ace(_1, _2, _3, kings):
    orders = list(permutations(["ace", *["king"] * kings, "other", "other"]))
    wins = sum(order.index("ace") < order.index("king") for order in orders)
    yield f"1 in {Fraction(len(orders), wins)}"


@solves("The Ring of Dancers")
def ring_dance(_1, same, mixed):
    for spare in range(100):
        ring = "W" * same + "WG" * mixed + "G" * spare
        if 3 * (ring + ring[0]).count("GW") == 2 * ring.count("G"):
            yield len(ring)


@solves("The Web in the Round Window")
def web(nails, *_):
    threads = combinations(range(nails), 2)
    yield sum(a < c < b < d for (a, b), (c, d) in combinations(threads, 2))


@solves("The Zombie Sprint")
def sprint(course, first, second):
    mummy = Fraction(course - first, course)
    zombie = mummy * Fraction(course - second, course)
    yield course - course * zombie


@solves("The Dowager’s Evasion")
def dowager(total):
    yield from (age for age in range(total) if age + sum(map(int, str(age))) == total)


@solves("Instead of Counting Sheep")
def sleepless(low, high, *_):
    made = {sum(range(first, last + 1)) for first, last in combinations(range(1, high), 2)}
    yield from set(range(low, high + 1)) - made


@solves("Cloakroom Tickets")
def tickets(first, last, _3, goal):
    yield len({frozenset((ticket, goal - ticket)) for ticket in range(first, last + 1)}) + 1
