"""Two pictures, before and after: what has vanished? Later the second is mostly covered up."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations, product

from game.engine.chance import Chance
from game.engine.figure import Point
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import tr, tr_n
from game.puzzlers.drawing import Mark, spread
from game.puzzlers.generators.choosing import between, first_fit
from game.puzzlers.generators.offers import (
    TWO_ABOVE,
    TWO_BESIDE,
    Niche,
    Poser,
    Scenery,
    outline,
    playroom_sprite,
    posed,
    staged,
)
from game.puzzlers.generators.playthings import PLAYTHINGS, on_ring, plaything, the_plaything

LEVELS = tuple(Level)
PUFF, COVER = "puff", "cover"
PARCELS = "parcel-square", "parcel-round", "parcel-tall", "parcel-cone"


def make(level: Level, chance: Chance) -> Puzzler:
    return posed(tr("The Vanishing Trick"), level, chance.pick(VARIATIONS[level])(chance), chance)


def _grid(columns: int, rows: int, across: float, down: float) -> list[Point]:
    return [(x, y) for y in spread(rows, 0, down) for x in spread(columns, 0, across)]


def _set_out(names: Sequence[str], places: Sequence[Point], size: float) -> list[Mark]:
    """Playthings, and whatever hides them or is left of them."""
    return [
        (plaything if name in PLAYTHINGS else playroom_sprite)(name, x, y, size)
        for name, (x, y) in zip(names, places, strict=False)
    ]


def _both(scenery: Scenery, before: Sequence[Mark], after: Sequence[Mark]) -> list[Mark]:
    left, right = scenery.stages
    arrow = playroom_sprite("arrow", (left.x + right.x) / 2, left.y - 150 * (scenery is TWO_BESIDE), 58, 48)
    return [*staged(before, scenery), *staged(after, scenery, stage=1), arrow]


def _offers(gone: str, names: Sequence[str], size: float, chance: Chance) -> list[list[Mark]]:
    others = chance.shuffled(name for name in dict.fromkeys(names) if name != gone)
    return [[plaything(name, 0, 0 if size > 100 else -20, size)] for name in (gone, *others[:3])]


def _in_sight(
    before: list[str], after: list[str], gone: str, question: str, hint: str, chance: Chance
) -> Poser:
    columns = len(before) if len(before) <= 5 else len(before) // 2
    places = _grid(columns, len(before) // columns, min(404 / columns, 120), 86)
    size = 96 if len(before) == 4 else 76
    first = _set_out(before, places, size)
    rings = [
        outline(Niche(*at, size + 4, size + 6))
        for name, at in zip(before, places, strict=True)
        if name == gone
    ]
    return Poser(
        TWO_ABOVE,
        question,
        (tr("Take the things on the left one at a time."), hint),
        tr("{thing:cap} has vanished.", thing=the_plaything(gone)),
        _both(TWO_ABOVE, first, _set_out(after, places, size)),
        _offers(gone, before, 124, chance),
        _both(TWO_ABOVE, [*first, *rings], _set_out(after, places, size)),
    )


def _puff(jumbled: bool, chance: Chance) -> Poser:
    before = chance.shuffled(PLAYTHINGS)[: 4 if jumbled else between(chance, 4, 6)]
    gone = chance.pick(before)
    after = [PUFF if name == gone else name for name in before]
    if jumbled:
        after = [*chance.shuffled(name for name in before if name != gone), PUFF]
    question = tr("Puff! One thing has vanished. Which one?")
    return _in_sight(before, after, gone, question, tr("Can you find each of them on the right too?"), chance)


def _newcomer(chance: Chance) -> Poser:
    new, *before = chance.shuffled(PLAYTHINGS)[: chance.pick((9, 11))]
    gone = chance.pick(before)
    after = chance.shuffled(new if name == gone else name for name in before)
    question = tr("The toys were jumbled. One vanished, and a new one crept in.\nWhich one vanished?")
    return _in_sight(before, after, gone, question, tr("Only the four below need checking."), chance)


def _one_of_many(chance: Chance) -> Poser:
    names = chance.shuffled(PLAYTHINGS)[:4]
    before, gone = chance.shuffled(names * 2 + names[:2]), chance.pick(names)
    after = chance.shuffled(before)
    after.remove(gone)
    question = tr("The toys were jumbled, and one of them vanished.\nWhat was it?")
    return _in_sight(before, [*after, PUFF], gone, question, tr("Count each kind in both pictures."), chance)


def _covered(
    before: Sequence[str], moves: Sequence[Sequence[int]], clues: int, chance: Chance
) -> tuple[list[str], list[str], bool]:
    """The second picture, the same uncovered, and whether it takes `clues`, or one more, to fix the answer.

    Each of `moves` gives, for every place, the place from which its thing came. The first is no move.
    """
    now = [before[place] for place in chance.pick(moves[1:])]
    empty, *seen = chance.shuffled(range(len(before)))

    def possible(seen: Sequence[int]) -> set[str]:
        return {before[move[empty]] for move in moves if all(before[move[at]] == now[at] for at in seen)}

    for spare in list(seen):
        fewer = [at for at in seen if at != spare]
        seen = fewer if len(possible(fewer)) == 1 else seen
    after = [PUFF if at == empty else name if at in seen else COVER for at, name in enumerate(now)]
    return (
        after,
        now,
        len(possible(seen)) == 1 and clues <= len(seen) <= clues + 1 and now[empty] != before[empty],
    )


def _reasoned(
    draw: Callable[[], list[str]],
    moves: Sequence[Sequence[int]],
    clues: int,
    drawn: Callable[[Sequence[str]], list[Mark]],
    question: str,
    hints: tuple[str, ...],
    chance: Chance,
) -> Poser:
    before, after, now, _ = first_fit(
        lambda: (before := draw(), *_covered(before, moves, clues, chance)), lambda made: made[3]
    )
    gone = now[after.index(PUFF)]
    uncovered = [PUFF if shown == PUFF else name for shown, name in zip(after, now, strict=True)]
    return Poser(
        TWO_BESIDE,
        question,
        hints,
        tr("Here the covers are off. The empty place is where {thing} had to be.", thing=the_plaything(gone)),
        _both(TWO_BESIDE, drawn(before), drawn(after)),
        _offers(gone, before, 96, chance),
        _both(TWO_BESIDE, drawn(before), drawn(uncovered)),
    )


def _table(level: Level, chance: Chance) -> Poser:
    """A Child's things all differ, so that one clue is enough."""
    dishes, kinds, clues = {Level.CHILD: (6, 6, 1), Level.FAMILY: (8, 4, 2), Level.EXPERT: (10, 4, 3)}[level]
    names = (chance.shuffled(PLAYTHINGS)[:kinds] * 3)[:dishes]
    ways = (1, -1) if level is Level.EXPERT else (1,)
    moves = [[(way * at + turn) % dishes for at in range(dishes)] for way in ways for turn in range(dishes)]
    size = {6: 88, 8: 78, 10: 67}[dishes]
    places = [on_ring(at, dishes, 142 - size / 2) for at in range(dishes)]

    def drawn(names: Sequence[str]) -> list[Mark]:
        return [
            playroom_sprite("table", 0, 0, 292),
            *_set_out(["dish"] * dishes, places, size),
            *_set_out(names, places, size * 0.8),
        ]

    if level is Level.EXPERT:
        question = tr(
            "The table was spun, and you may be seeing it in a looking-glass.\n"
            "What vanished in the puff of smoke?"
        )
        hint = tr("Try reading the dishes both ways round.")
    else:
        question = tr(
            "The table was spun round, and most of the dishes were covered.\n"
            "What vanished in the puff of smoke?"
        )
        hint = tr("Count the dishes from one that you can see to the smoke.")
    hints = tr("Things that were neighbours are neighbours still."), hint
    return _reasoned(lambda: chance.shuffled(names), moves, clues, drawn, question, hints, chance)


def _shelves(level: Level, chance: Chance) -> Poser:
    """Whole rows change places, and then whole columns."""
    kinds, clues = (9, 2) if level is Level.FAMILY else (4, 3)
    names = (chance.shuffled(PLAYTHINGS)[:kinds] * 3)[:9]
    orders = list(permutations(range(3)))
    moves = [
        [3 * row + column for row in rows for column in columns] for rows, columns in product(orders, orders)
    ]
    places = _grid(3, 3, 92, 92)

    def drawn(names: Sequence[str]) -> list[Mark]:
        return [*_set_out(["tile"] * 9, places, 92), *_set_out(names, places, 74)]

    question = tr(
        "Whole rows changed places, and then whole columns did.\nWhat vanished in the puff of smoke?"
    )
    hints = (
        tr("Things that shared a row still share one. So it is with columns."),
        tr("Find the smoke’s old row, and then its old column."),
    )
    return _reasoned(lambda: chance.shuffled(names), moves, clues, drawn, question, hints, chance)


def _parcels(chance: Chance) -> Poser:
    """Nobody can tell which wrapping is which, and nobody needs to."""
    counts = chance.shuffled(
        chance.pick(((2, 3, 4, 5), (1, 3, 4, 6), (2, 3, 4, 6), (2, 3, 5, 6), (1, 2, 4, 5)))
    )
    counts.sort(key=lambda count: count == 1)
    names, wrappings = chance.shuffled(PLAYTHINGS)[:4], chance.shuffled(PARCELS)
    before = chance.shuffled(name for name, count in zip(names, counts, strict=True) for _ in range(count))
    left = chance.shuffled(before)
    left.remove(names[0])
    places = _grid(4, (len(before) + 3) // 4, 70, 72)
    first = _set_out(before, places, 64)
    return Poser(
        TWO_BESIDE,
        tr(
            "One toy vanished. The rest were jumbled and wrapped,\n"
            "each kind in a parcel of its own shape. What vanished?"
        ),
        (
            tr("The shape of each parcel tells you nothing about its toy."),
            tr("Count each kind of toy, and then each kind of parcel."),
        ),
        tr_n(
            "One kind of toy came {count} time, but no kind of parcel does. So {thing} is one short.",
            "One kind of toy came {count} times, but no kind of parcel does. So {thing} is one short.",
            counts[0],
            thing=the_plaything(names[0]),
        ),
        _both(TWO_BESIDE, first, _set_out([wrappings[names.index(name)] for name in left], places, 64)),
        _offers(names[0], names, 96, chance),
        _both(TWO_BESIDE, first, _set_out([*left, PUFF], places, 64)),
    )


VARIATIONS: dict[Level, tuple[Callable[[Chance], Poser], ...]] = {
    Level.LITTLE_ONE: (partial(_puff, False), partial(_puff, True)),
    Level.CHILD: (_newcomer, _one_of_many, partial(_table, Level.CHILD)),
    Level.FAMILY: (_parcels, partial(_table, Level.FAMILY), partial(_shelves, Level.FAMILY)),
    Level.EXPERT: (partial(_table, Level.EXPERT), partial(_shelves, Level.EXPERT)),
}
