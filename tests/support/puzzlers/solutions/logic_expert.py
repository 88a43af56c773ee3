"""Solvers for the Expert logic Puzzlers."""

import re
from collections import Counter
from datetime import date
from itertools import (
    accumulate,
    combinations,
    count,
    pairwise,
    permutations,
    product,
)
from math import isqrt

from tests.support.puzzlers.cards import BY_TITLE
from tests.support.puzzlers.solutions.solving import WEEK, Solvers, reachable, subsets, winning_moves

SOLVERS = Solvers()
solves = SOLVERS.solves


@solves("The Belfry Stakes")
def belfry(*_):
    puzzler = BY_TITLE["The Belfry Stakes"]
    reports = re.findall(r"“(\w+) was (\w+) and (\w+) (\w+)\.”", puzzler.question)
    for order in permutations(puzzler.choices):
        place = dict(zip(order, ["first", "second", "third", "last"], strict=True))
        if all((place[one] == here) != (place[other] == there) for one, here, other, there in reports):
            yield order[-1]


@solves("What the Servants Knew")
def servants(*_):
    places = re.findall(r"(red|blue|green) (\w+)", BY_TITLE["What the Servants Knew"].question)
    left = [place for place in places if [colour for colour, _ in places].count(place[0]) > 1]
    for colour, shape in left:
        before, after = ([other for _, other in known].count(shape) for known in (places, left))
        if before > 1 and after == 1:
            yield f"{colour} {shape}"


@solves("A Light Sleeper")
def sleeper(first, last, shunned):
    allowed = set(range(first, last + 1)) - {shunned}
    for monday, moves in product(allowed, product((-1, 1), repeat=4)):
        rooms = list(accumulate(moves, initial=monday))
        if allowed.issuperset(rooms) and monday > rooms[-1] and rooms.count(monday) == 1:
            yield rooms[2]


@solves("The Last Spirit Standing")
def spirits(a, b, c, *_):
    def merges(counts):
        after = [tuple(n + (1 if kind == made else -1) for kind, n in enumerate(counts)) for made in range(3)]
        return [new for new in after if min(new) >= 0]

    yield from (
        BY_TITLE["The Last Spirit Standing"].choices[end.index(1)]
        for end in reachable((a, b, c), merges)
        if sum(end) == 1
    )


@solves("Next-Door Neighbours")
def neighbours(*_):
    ways = [way for pair in pairwise("ABCDE") for way in permutations(pair)]
    for speaker in (0, 1):
        seen = Counter(way[speaker] for way in ways)
        ways = [way for way in ways if seen[way[speaker]] > 1]
    yield from (f"Cell {otto}" for _iris, otto in ways)


@solves("The Governess’s Marks")
def marks(_1, a, b, c, d, *_):
    papers = re.findall(r"wrote (\w+)", BY_TITLE["The Governess’s Marks"].question)
    for key in product("TF", repeat=5):
        if [sum(x == y for x, y in zip(key, paper, strict=True)) for paper in papers] == [a, b, c, d]:
            yield "".join(key)


@solves("The Narrow Crypt")
def crypt(*_):
    def moves(state):
        due, inside, gone = state
        delivery = [(due[1:], inside + due[0], gone)] if due else []
        return delivery + ([(due, inside[:-1], gone + inside[-1])] if inside else [])

    yield from set(BY_TITLE["The Narrow Crypt"].choices) - {
        ", ".join(gone) for *_rest, gone in reachable(("ABCDE", "", ""), moves)
    }


@solves("The Skullball League")
def league(_1, _2, _3, _4, a, b, c, d):
    games = list(combinations(range(4), 2))
    for results in product([(3, 0), (1, 1), (0, 3)], repeat=len(games)):
        points = Counter()
        for game, result in zip(games, results, strict=True):
            points.update(dict(zip(game, result, strict=True)))
        if [points[team] for team in range(4)] == [a, b, c, d]:
            yield from (
                BY_TITLE["The Skullball League"].choices[team]
                for team in range(3)
                if results[games.index((team, 3))] == (3, 0)
            )


@solves("Striking Off the Menu")
def menu(*_):
    tastes = [
        taste.split(", ")
        for taste in re.findall(r"\w: (\w+,.*)\.", BY_TITLE["Striking Off the Menu"].question)
    ]

    def dinner(menu, turn):
        if len(menu) == 1:
            return min(menu)
        return min((dinner(menu - {veto}, turn + 1) for veto in menu), key=tastes[turn].index)

    yield dinner(set(tastes[0]), 0).title()


@solves("The Rotten Floorboard")
def floorboard(*_):
    floor = frozenset(product(range(5), repeat=2))

    def lay(bare):
        x, y = min(bare, default=(0, 0))
        rugs = ({(x + step * across, y + step * (1 - across)) for step in range(3)} for across in (0, 1))
        return [bare - rug for rug in rugs if rug <= bare]

    for hole in floor:
        if frozenset() in reachable(floor - {hole}, lay):
            yield "In the very centre" if hole == (2, 2) else hole


@solves("Stauf Reads Your Mind")
def mind_reading(_1, low, high, his, yours):
    cards = set(range(low, high + 1))
    for hand in combinations(cards, his):
        if all(sum(pair) % 2 == 0 for pair in combinations(cards - set(hand), yours)):
            yield sum(hand)


@solves("The Chandelier")
def chandelier(*_):
    for touched in subsets(range(5)):
        flips = Counter((candle + side) % 5 for candle in touched for side in (-1, 0, 1))
        if [candle for candle in flips if flips[candle] % 2] == [0]:
            *most, last = ("ABCDE"[candle] for candle in sorted(touched))
            yield ", ".join(most) + f" and {last}"


@solves("The Soapy Square")
def soap(*_):
    def bites(slab):
        return [frozenset((x, y) for x, y in slab if x < left or y < top) for left, top in slab]

    whole = frozenset(product(range(3), repeat=2)) - {(0, 0)}
    for rest in winning_moves(whole, bites):
        picked = min(whole - rest)
        yield "The middle one" if picked == (1, 1) else picked


@solves("A Lucky Draw")
def knockout(players):
    worst = max(min(half) for half in combinations(range(1, players + 1), players // 2))
    yield {2: "Second", 4: "Fourth", 8: "Eighth", 9: "Ninth"}[worst]


@solves("Twice Unlucky")
def unlucky(*_):
    months = list(product(range(2000, 2030), range(1, 13)))
    for one, two, after in zip(months, months[1:], months[2:], strict=False):
        if all(WEEK[date(*month, 13).weekday()] == "Friday" for month in (one, two)):
            yield WEEK[date(*after, 1).weekday()]


@solves("The Statues’ Habit")
def statues(*_):
    for rule in permutations(range(5)):
        if all(rule[rule[plinth]] == (plinth + 1) % 5 for plinth in range(5)):
            yield "Plinth " + "ABCDE"[rule[0]]


@solves("Mixed Company")
def company(a, b):
    balls = ("v" * vampires + "g" * ghosts for vampires, ghosts in product(range(50), repeat=2))
    yield max(len(ball) for ball in balls if "v" * a not in ball and "g" * b not in ball)


@solves("The Five Feuding Cousins")
def cousins(*_):
    cousins = ["Ash", "Bram", "Cora", "Dirk", "Edda"]
    for friends in subsets(list(combinations(cousins, 2))):
        mixed = all(0 < len(friends & set(combinations(trio, 2))) < 3 for trio in combinations(cousins, 3))
        if mixed and friends >= {("Ash", "Bram"), ("Ash", "Cora"), ("Bram", "Dirk")}:
            yield " and ".join(cousin for cousin in cousins if (cousin, "Edda") in friends)


@solves("The Laughing Ledger")
def laughter(*_):
    for a, h, o in permutations(range(1, 10), 3):
        if (10 * a + h) + (10 * h + a) == 101 * o + 10 * h:
            yield 10 * a + h


@solves("The Lazy Librarian")
def librarian(_1, a, b, c, d, e, f, *_):
    shelf = [a, b, c, d, e, f]

    def sorts(moves):
        order = list(dict.fromkeys([*reversed(moves), *shelf]))
        return order == sorted(shelf)

    plans = ([moves for moves in product(shelf, repeat=length) if sorts(moves)] for length in count())
    yield from (f"Volume {moves[0]}" for moves in next(filter(None, plans)))


@solves("One Small Fib")
def fib(_1, _2, _3, floor, digits):
    for vault in range(10, 100):
        prime = all(vault % factor for factor in range(2, vault))
        if prime + (isqrt(vault) ** 2 == vault) + (vault > floor) + (sum(divmod(vault, 10)) == digits) == 3:
            yield vault


@solves("Visitors to the Library")
def visitors(*_):
    def met(one, other):
        return one[0] <= other[1] and other[0] <= one[1]

    cases = []
    for cook, valet, maid, groom in product(combinations(range(5), 2), repeat=4):
        if all(met(*pair) for pair in product((cook, valet), (maid, groom))) and not met(cook, valet):
            came, left = zip(cook, valet, maid, groom, strict=True)
            cases.append(
                (met(maid, groom), cook[0] == min(came), maid[0] == max(came), groom[1] == min(left))
            )
    yield from (
        fact
        for place, fact in enumerate(BY_TITLE["Visitors to the Library"].choices)
        if all(case[place] for case in cases)
    )


@solves("The Shelf of Jars")
def jars(_1, run, total, first, eleventh):
    for second in range(total):
        row = [first, second]
        while len(row) < 12:
            row.append(total - sum(row[1 - run :]))
        if row[10] == eleventh:
            yield row[5]


@solves("Just Enough Oil")
def oil(_1, gap, a, b, c, d):
    oil = [a, b, c, d]
    for start, tower in enumerate(BY_TITLE["Just Enough Oil"].choices):
        if min(accumulate(found - gap for found in oil[start:] + oil[:start])) >= 0:
            yield tower
