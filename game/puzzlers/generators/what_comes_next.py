"""A row of pictures that keeps to one rule or to several at once. Which comes next?"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, product

from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import listed, sentences
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.drawing import Mark, spread
from game.puzzlers.generators.choosing import between, first_fit
from game.puzzlers.generators.offers import (
    ABOVE,
    Poser,
    crossed,
    moved,
    playroom_sprite,
    posed,
    query,
    staged,
)
from game.puzzlers.generators.playthings import GEMS, PLAYTHINGS, heap, on_ring, plaything, the_plaything

LEVELS = tuple(Level)
RHYTHMS = (0, 1), (0, 0, 1), (0, 1, 1), (0, 1, 2)
# Translators: the pointer on a dial.
HAND = msg("the hand")
QUINCUNX = (-42, -42), (42, -42), (0, 0), (-42, 42), (42, 42)
HOURS = 8
FRAMES = 6
"""Five dials are shown, and the sixth is asked for."""


def make(level: Level, chance: Chance) -> Puzzler:
    return posed(tr("What Comes Next?"), level, chance.pick(VARIATIONS[level])(chance), chance)


def _train(
    loads: Sequence[Sequence[Mark]], offers: Sequence[Sequence[Mark]], hint: str, explanation: str
) -> Poser:
    """The right offer is the load of the wagon after these."""

    def scene(last: Sequence[Mark]) -> list[Mark]:
        front, *places = spread(len(loads) + 2, 0, 100)
        marks: list[Mark] = [playroom_sprite("engine", front - 2, 24, 108, 99)]
        for load, x in zip((*loads, last), places, strict=True):
            marks += [*moved(load, x, -4), playroom_sprite("wagon", x, 56, 104, 36)]
        return staged(marks, ABOVE)

    return Poser(
        ABOVE,
        tr("What rides in the last wagon?"),
        (tr("Say them aloud, from the engine onwards."), hint),
        explanation,
        scene(query(0, 6, 76)),
        [moved(offer, 0, 10, 1.1) for offer in offers],
        scene(offers[0]),
    )


def _in_turn(chance: Chance) -> Poser:
    names, rhythm, shown = chance.shuffled(PLAYTHINGS)[:4], chance.pick(RHYTHMS), between(chance, 6, 7)
    *loads, answer = (names[rhythm[place % len(rhythm)]] for place in range(shown + 1))
    offers = [answer, *(name for name in names if name != answer)]
    return _train(
        [[plaything(name, 0, 0, 92)] for name in loads],
        [[plaything(name, 0, 0, 92)] for name in offers],
        tr("Listen for the part that comes round again."),
        tr("The same few come round and round, so next is {thing}.", thing=the_plaything(answer)),
    )


def _big_and_small(chance: Chance) -> Poser:
    names, rhythm, shown = chance.shuffled(PLAYTHINGS)[:2], chance.pick(RHYTHMS[:3]), between(chance, 6, 7)
    sizes = chance.shuffled((96, 48))
    *loads, answer = (rhythm[place % len(rhythm)] for place in range(shown + 1))

    def load(name: str, size: int) -> list[Mark]:
        return [plaything(name, 0, 46 - sizes[size] / 2, sizes[size])]

    return _train(
        [load(names[0], size) for size in loads],
        [load(name, size) for name in names for size in (answer, 1 - answer)],
        tr("Say “big” or “small” for each one."),
        tr("Big and small come round and round in the same order."),
    )


def _two_rhythms(chance: Chance) -> Poser:
    """One rhythm has two beats and the other three."""
    names, counts = chance.shuffled(GEMS), chance.shuffled((1, 2, 3))
    kinds, numbers = chance.shuffled((RHYTHMS[0], chance.pick(RHYTHMS[1:])))
    *loads, (kind, number) = ((kinds[n % len(kinds)], numbers[n % len(numbers)]) for n in range(8))

    def load(kind: int, number: int) -> list[Mark]:
        return [plaything(names[kind], 0, 24 - 40 * storey, 43) for storey in range(counts[number])]

    other_kind, other_number = (
        chance.pick(sorted({*kinds} - {kind})),
        chance.pick(sorted({*numbers} - {number})),
    )
    return _train(
        [load(*one) for one in loads],
        [load(*one) for one in product((kind, other_kind), (number, other_number))],
        tr("The shapes have one pattern, and their numbers have another."),
        tr("The shapes repeat every two wagons, and their numbers every three.")
        if len(kinds) == 2
        else tr("The shapes repeat every three wagons, and their numbers every two."),
    )


def _strip(
    frames: Sequence[Sequence[Mark]],
    offers: Sequence[Sequence[Mark]],
    hints: tuple[str, ...],
    explanation: str,
) -> Poser:
    """The right offer is the frame after these."""
    places = spread(len(frames) + 1, 0, 912 / (len(frames) + 1))

    def scene(last: Sequence[Mark]) -> list[Mark]:
        marks = [
            mark for frame, x in zip((*frames, last), places, strict=True) for mark in moved(frame, x, 0)
        ]
        if len(places) < FRAMES:
            marks += [
                playroom_sprite("arrow", x, 0, 34, 28) for x in spread(len(frames), 0, places[1] - places[0])
            ]
        return staged(marks, ABOVE)

    return Poser(
        ABOVE,
        tr("Which picture comes next?"),
        hints,
        explanation,
        scene(query(0, 0, 84)),
        offers,
        scene(offers[0]),
    )


def _tray(marks: Sequence[Mark]) -> list[Mark]:
    return [playroom_sprite("tile", 0, 0, 144), *marks]


def _one_more(chance: Chance) -> Poser:
    name, step = chance.pick(PLAYTHINGS), chance.pick((1, -1))
    first = between(chance, 1, 2) if step > 0 else between(chance, 5, 6)
    *counts, answer = range(first, first + 5 * step, step)
    wrong = chance.shuffled(count for count in range(1, 7) if count != answer)[:3]
    return _strip(
        [_tray(heap(name, count, 43)) for count in counts],
        [heap(name, count, 60) for count in (answer, *wrong)],
        (tr("Count each picture in turn."), tr("Are there more each time, or fewer?")),
        tr("There is one more each time.") if step > 0 else tr("There is one fewer each time."),
    )


def _changing_places(chance: Chance) -> Poser:
    """Three gems chase each other round while two swap, so no frame comes back before the seventh."""
    gems, (a, b, c, d, e) = chance.shuffled(GEMS)[:5], chance.shuffled(range(5))

    def frame(three: Sequence[int], two: Sequence[int]) -> list[Mark]:
        return _tray(
            [plaything(gem, *QUINCUNX[at], 46) for gem, at in zip(gems, (*three, *two), strict=True)]
        )

    threes, twos = [(a, b, c), (b, c, a), (c, a, b)], [(d, e), (e, d)]
    return _strip(
        [frame(threes[n % 3], twos[n % 2]) for n in range(4)],
        [frame(three, two) for three in (threes[1], threes[2]) for two in twos],
        (
            tr("Follow one gem at a time."),
            tr("Whatever stands in one place always moves to the same next place."),
        ),
        tr(
            "Each time, {two} swap places, while the other three chase each other round.",
            two=listed(map(the_plaything, gems[3:])),
        ),
    )


def _dial(hand: int | None, gems: Sequence[str], hours: Sequence[int]) -> list[Mark]:
    marks: list[Mark] = [playroom_sprite("dial", 0, 0, 144)]
    if hand is not None:
        marks.append(playroom_sprite("hand", 0, 0, 72, turn=hand % HOURS * 360 / HOURS))
    return marks + [
        plaything(gem, *on_ring(hour % HOURS, HOURS, 51), 36) for gem, hour in zip(gems, hours, strict=True)
    ]


def _track(start: int, steps: Sequence[int]) -> list[int]:
    return [hour % HOURS for hour in accumulate((list(steps) * FRAMES)[: FRAMES - 1], initial=start)]


def _tracks(gaits: Sequence[Sequence[int]], chance: Chance) -> list[list[int]]:
    """A track for each gait that can be given one on which it never meets another."""
    tracks: list[list[int]] = []
    for gait in gaits:
        tried = (_track(start, gait) for start in chance.shuffled(range(HOURS)))
        tracks += [one for one in tried if not any(any(map(int.__eq__, one, other)) for other in tracks)][:1]
    return tracks


def _slips(tracks: Sequence[Sequence[int]], chance: Chance) -> list[tuple[int, int]]:
    """Each one's next hour, and a free hour near it."""
    taken = [track[-1] for track in tracks]
    for track in tracks:
        near = [(track[-1] + slip) % HOURS for slip in (*chance.shuffled((1, -1)), 2, -2, 3, -3)]
        taken.append(next(hour for hour in near if hour not in taken))
    return list(zip(taken, taken[len(tracks) :], strict=False))


def _signed(step: int) -> str:
    return f"{step:+}".replace("-", "−") if step else "0"


def _in_words(mover: str, step: int) -> str:
    if step > 0:
        return tr_n(
            "{mover:cap} moves {count} place clockwise each time.",
            "{mover:cap} moves {count} places clockwise each time.",
            step,
            mover=mover,
        )
    return tr_n(
        "{mover:cap} moves {count} place anticlockwise each time.",
        "{mover:cap} moves {count} places anticlockwise each time.",
        -step,
        mover=mover,
    )


def _gait(mover: str, steps: Sequence[int]) -> str:
    if len(steps) == 1:
        return tr("{mover:cap}: {step} each time.", mover=mover, step=_signed(steps[0]))
    return tr("{mover:cap}: {steps}.", mover=mover, steps=listed(map(_signed, (list(steps) * 3)[:5])))


def _clockwork(level: Level, chance: Chance) -> Poser:
    """A hand and one or two gems go round, each by a rule of its own."""

    def draw() -> tuple[list[tuple[int, ...]], list[list[int]]]:
        way, other = chance.pick((1, -1)), chance.pick((1, -1))
        quickening = tuple(way * step for step in chance.pick((range(1, 6), range(5), range(5, 0, -1))))
        by_level: dict[Level, list[tuple[int, ...]]] = {
            Level.CHILD: [(way * between(chance, 1, 2),)],
            Level.FAMILY: [(way * between(chance, 2, 3),), chance.pick(((other,), (other, 2 * other)))],
            Level.EXPERT: [quickening, (other * between(chance, 2, 3), -other * between(chance, 0, 1))],
        }
        return by_level[level], _tracks(by_level[level], chance)

    gaits, tracks = first_fit(draw, lambda made: len(made[0]) == len(made[1]))
    gems = chance.shuffled(GEMS)[: len(gaits)]
    sizes = (1, 2) if level is Level.CHILD else (1, 2, 3)
    turning = chance.pick([step for size in sizes for step in (size, -size) if (step,) not in gaits])
    hand = _track(chance.below(HOURS), (turning,))
    pairs = [*_slips([hand], chance), *_slips(tracks, chance)]
    offers = crossed(*pairs) if len(pairs) == 3 else list(product(*pairs))
    movers = list(zip((tr(HAND), *map(the_plaything, gems)), ((turning,), *gaits), strict=True))
    if level is Level.CHILD:
        rules = [_in_words(mover, step) for mover, (step,) in movers]
    else:
        rules = [tr("Count clockwise."), *(_gait(mover, gait) for mover, gait in movers)]
    hint = (
        tr("The steps need not all be of one size.")
        if level is Level.EXPERT
        else tr("Count how many places it moves each time, and which way.")
    )
    return _strip(
        [_dial(hand[n], gems, [track[n] for track in tracks]) for n in range(FRAMES - 1)],
        [_dial(pointing, gems, hours) for pointing, *hours in offers],
        (tr("Follow one thing at a time. Each has its own rule."), hint),
        sentences(*rules),
    )


def _lookalikes(chance: Chance) -> Poser:
    """Three gems that cannot be told apart, except by their paces."""

    def draw() -> tuple[list[int], list[list[int]]]:
        steps = sorted(chance.shuffled((-3, -2, -1, 1, 2, 3))[:3])
        return steps, _tracks([(step,) for step in steps], chance)

    def plain(tracks: Sequence[Sequence[int]]) -> bool:
        frames = [set(hours) for hours in zip(*tracks, strict=True)]
        paces = [_track(start, (step,)) for start in frames[0] for step in range(HOURS)]
        possible = sum(all(map(set.__contains__, frames[:-1], track)) for track in paces)
        return len(tracks) == possible == 3 and frames[-1] not in frames[:-1]

    steps, tracks = first_fit(draw, lambda made: plain(made[1]))
    gems = [chance.pick(list(GEMS))] * 3
    poser = _strip(
        [_dial(None, gems, sorted(hours)) for hours in zip(*tracks, strict=True)][:-1],
        [_dial(None, gems, sorted(hours)) for hours in crossed(*_slips(tracks, chance))],
        (
            tr("None moves more than three places at a time, either way round."),
            tr("Pick one in the first dial, and try each pace in turn."),
        ),
        tr(
            "Each keeps its own pace. Counting clockwise, they move {steps} each time.",
            steps=listed(map(_signed, steps)),
        ),
    )
    return poser._replace(
        question=tr(
            "The gems look alike, but each goes round at its own steady pace.\nWhich picture comes next?"
        )
    )


def _driven(chance: Chance) -> Poser:
    """The hand has no pattern of its own, so every offer has the same."""
    hand = first_fit(
        lambda: [between(chance, 1, 5) for _ in range(FRAMES)],
        lambda hand: (
            len(set(hand[:4])) == 4
            and len({hand[n + 1] - hand[n] for n in range(3)}) == 3
            and hand[4] != hand[5]
        ),
    )
    gems, track = [chance.pick(list(GEMS))], _track(chance.below(HOURS), hand)
    wrong = chance.shuffled(hour for hour in range(HOURS) if hour != track[-1])[:3]
    return _strip(
        [_dial(hand[n], gems, [track[n]]) for n in range(FRAMES - 1)],
        [_dial(hand[-1], gems, [hour]) for hour in (track[-1], *wrong)],
        (
            tr("The hand keeps to no pattern. It is giving orders."),
            tr("Compare each move of the gem with where the hand had pointed."),
        ),
        tr("Count clockwise from the top to the hand. The gem then moves that many places clockwise."),
    )


VARIATIONS: dict[Level, tuple[Callable[[Chance], Poser], ...]] = {
    Level.LITTLE_ONE: (_in_turn, _in_turn, _big_and_small, _one_more),
    Level.CHILD: (_two_rhythms, partial(_clockwork, Level.CHILD)),
    Level.FAMILY: (_changing_places, partial(_clockwork, Level.FAMILY)),
    Level.EXPERT: (partial(_clockwork, Level.EXPERT), _lookalikes, _driven),
}
