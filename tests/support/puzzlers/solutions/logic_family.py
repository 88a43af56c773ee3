"""Solvers for the Family logic Puzzlers."""

import re
from collections import Counter
from itertools import (
    accumulate,
    combinations,
    pairwise,
    permutations,
    product,
)

from tests.support.puzzlers.cards import BY_TITLE
from tests.support.puzzlers.solutions.solving import WEEK, Solvers, reachable, winning_moves

SOLVERS = Solvers()
solves = SOLVERS.solves


@solves("Crumbs on the Frame")
def tart(*_):
    for thief in ("Admiral", "Duke", "Nun", "Poet"):
        true = {
            "Admiral": thief in ("Duke", "Nun"),
            "Duke": thief != "Poet",
            "Nun": thief in ("Duke", "Poet"),
            "Poet": thief != "Admiral",
        }
        if [speaker for speaker in true if not true[speaker]] == [thief]:
            yield f"The {thief}"


@solves("Carriages at Dawn")
def carriages(*_):
    for order in permutations(["vampire", "witch", "mummy", "werewolf"]):
        left = order.index
        if left("vampire") == left("witch") + 1 and left("werewolf") < left("mummy") < 3:
            yield f"The {order[2]}"


@solves("Stauf’s Own Wiring")
def wiring(*_):
    puzzler = BY_TITLE["Stauf’s Own Wiring"]
    yield from (room for room in puzzler.choices if puzzler.question.count(room.removeprefix("The")) % 2)


@solves("The Sarcastic Safe")
def safe(_1, a, b, c, *_):
    for code in map("".join, product("0123456789", repeat=3)):
        if all(sum(x == y for x, y in zip(code, str(tried), strict=True)) == 2 for tried in (a, b, c)):
            yield code


@solves("An Awkward Guest List")
def guest_list(*_):
    for away in BY_TITLE["An Awkward Guest List"].choices:
        came = {
            guest.removeprefix("The ") for guest in BY_TITLE["An Awkward Guest List"].choices if guest != away
        }
        if ("Earl" not in came or "Vicar" in came) and not {"Vicar", "Widow"} <= came:
            yield away


@solves("Locking Up")
def locking_up(*_):
    doors = Counter(pantry=3, library=4, gallery=3, nursery=2)
    for middle in product(doors, repeat=doors.total() // 2):
        steps = list(pairwise(("pantry", *middle)))
        if all(a != b for a, b in steps) and Counter(room for step in steps for room in step) == doors:
            yield f"The {middle[-1]}"


@solves("Croquet by Moonlight")
def croquet(*_):
    for winners in product(*combinations("SABC", 2)):
        wins = Counter(winners)
        if wins["A"] == wins["B"] == wins["C"] and wins["S"]:
            yield BY_TITLE["Croquet by Moonlight"].choices[wins["S"] - 1]


@solves("The Nine Vaults")
def vaults(*_):
    routes = [[0j]]
    vaults = {complex(x, y) for x, y in product((-1, 0, 1), repeat=2)}
    for _move in range(8):
        routes = [[*route, to] for route in routes for to in vaults - set(route) if abs(to - route[-1]) == 1]
    yield from ("Always in a corner" if abs(route[-1]) > 1 else "Never in a corner" for route in routes)


@solves("Alone with the Trifle")
def trifle(*_):
    visits = re.findall(r"(The \w+), from (\d):00 to (\d)", BY_TITLE["Alone with the Trifle"].question)
    for hour in range(12):
        there = [who for who, came, left in visits if int(came) <= hour < int(left)]
        if len(there) == 1:
            yield there[0]


@solves("Lost in the Week")
def what_day(*_):
    for today, day in enumerate(WEEK):
        if (day != "Monday") + (WEEK[today - 1] == "Sunday") + (WEEK[(today + 1) % 7] == "Friday") == 2:
            yield day


@solves("The Sleeping Draught")
def run(*_):
    sips = re.findall(r"sips (.*), and (falls|stays)", BY_TITLE["The Sleeping Draught"].question)
    yield from (one for one in "ABCDEFG" if all((one in had) == (then == "falls") for had, then in sips))


@solves("The Haunting Election")
def election(a, b, c):
    ballots = [("tower", "well")] * a + [("crypt", "tower")] * b + [("well", "crypt")] * c
    out = Counter(first for first, _second in ballots).most_common()[-1][0]
    votes = Counter(second if first == out else first for first, second in ballots)
    yield f"The {votes.most_common()[0][0]}"


@solves("This Way Up")
def crate(*_):
    lid, opposite = "up", {"north": "south", "east": "west", "south": "north", "west": "east"}
    for way in opposite:
        lid = {"up": way, way: "down", "down": opposite[way], opposite[way]: "up"}.get(lid, lid)
    yield f"To the {lid}"


@solves("The Fidgeting Portraits")
def fidgets(_1, _2, _3, nights):
    row = ["Knight", "Lady", "Monk", "Page"]
    for _night in range(nights):
        row[0], row[3] = row[3], row[0]
        row[0], row[1] = row[1], row[0]
    yield f"The {row[0]}"


@solves("Three Pots of Paint")
def paint(*_):
    for hall, den, larder, scullery, vestry in product(range(3), repeat=5):
        if len({hall, den, larder}) == len({scullery, den, larder}) == len({vestry, scullery, den}) == 3:
            colours = zip(BY_TITLE["Three Pots of Paint"].choices, (hall, den, larder, scullery), strict=True)
            yield from (room for room, colour in colours if colour == vestry)


@solves("The Tipsy Goblets")
def goblets(goblets, turned, *_):
    flips = [frozenset(some) for some in combinations(range(goblets), turned)]
    counts = set(map(len, reachable(frozenset(), lambda upright: [upright ^ flip for flip in flips])))
    yield from (
        aim
        for aim, upright in zip(BY_TITLE["The Tipsy Goblets"].choices, (7, 5, 4, 1), strict=True)
        if upright in counts
    )


@solves("The Snuffing Game")
def snuffing(_1, long, short, *_):
    def snuffs(lit):
        return [(left, lit[1]) for left in range(lit[0])] + [(lit[0], left) for left in range(lit[1])]

    leaves = dict(zip([(0, 4), (7, 0), (1, 4), (4, 4)], BY_TITLE["The Snuffing Game"].choices, strict=True))
    yield from map(leaves.get, winning_moves((long, short), snuffs))


@solves("The Speaking Tubes")
def tubes(*_):
    tubes = [
        set(tube) for tube in re.findall(r"[:,] (\w+) and (\w+)", BY_TITLE["The Speaking Tubes"].question)
    ]
    rooms = set().union(*tubes)
    for asleep in rooms:
        awake = rooms - {asleep}
        heard = reachable(min(awake), lambda room, awake=awake: [to for to in awake if {room, to} in tubes])
        if heard != awake:
            yield f"The {asleep}"


@solves("The Meddled Hourglass")
def hourglass(sand, first, second):
    top, minute = sand, 0
    while top:
        top, minute = top - 1, minute + 1
        if minute in (first, first + second):
            top = sand - top
    yield f"12:{minute:02}"


@solves("The Fortune-Teller’s Coins")
def coins(*_):
    tosses = [
        set(toss)
        for toss in re.findall(r"(\w+), (\w+), (\w+)\.", BY_TITLE["The Fortune-Teller’s Coins"].question)
    ]
    yield from (
        sign for sign in set().union(*tosses) if all(len({sign, "Key"} & toss) == 1 for toss in tosses)
    )


@solves("Notes on the Lodgers")
def lodgers(*_):
    for rattles, sleeps, attic in product((True, False), repeat=3):
        if (sleeps or not rattles) and not sleeps and (rattles or not attic):
            facts = zip(
                BY_TITLE["Notes on the Lodgers"].choices, (rattles, sleeps, attic, not attic), strict=True
            )
            yield from (fact for fact, true in facts if true)


@solves("Muddle in the Cloakroom")
def cloakroom(*_):
    friends = ("Ada", "Basil", "Clive")
    for hats, cloaks in product(permutations(friends), repeat=2):
        muddled = all(len(set(outfit)) == 3 for outfit in zip(friends, hats, cloaks, strict=True))
        if muddled and hats.index("Ada") == cloaks.index("Basil"):
            yield f"{hats[0]}’s"


@solves("Knocking on the Walls")
def knocking(_1, _2, a, b, c, d, e):
    for ghosts in product((0, 1), repeat=5):
        row = (0, *ghosts, 0)
        if [row[door] + row[door + 2] for door in range(5)] == [a, b, c, d, e]:
            yield " and ".join(room for room, ghost in zip("ABCDE", ghosts, strict=True) if not ghost)


@solves("The Row of Headstones")
def headstones(stones, _2, front, back):
    for row in permutations(range(stones)):
        if [len(set(accumulate(view, max))) for view in (row, row[::-1])] == [front, back]:
            yield ["First", "Second", "Third", "Fourth", "Fifth"][row.index(stones - 1)]
