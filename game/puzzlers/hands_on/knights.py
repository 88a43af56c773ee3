"""Lead each knight to a square of its own crest, on a board with holes in it.

The layout is the budget, the fewest hops, then the bits of: the sound squares, the white knights,
the black knights, the suns and the moons. A move is a square: a knight to pick up or put down, or a landing.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from game.engine.chance import Chance
from game.engine.figure import Line
from game.engine.puzzler import HandsOn, Level, Puzzler
from game.i18n.grammar import listed, spelt
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.drawing import GLOW, Mark
from game.puzzlers.hands_on.grid import Grid, as_bits, explore, farthest, from_bits, muddle
from game.puzzlers.hands_on.position import Instruction, Position
from game.puzzlers.hands_on.scenery import KIND, Budget, bearings, board, chequer, scene, solved

Troop: TypeAlias = tuple[int, int]
"""The bits of the white knights' squares, and of the black knights'."""
Hop: TypeAlias = tuple[int, int]


class KnightsPlan(NamedTuple):
    squares: int
    white: int
    black: int
    hops: int
    slack: int


NAME = "knights"
PLANS = {
    Level.CHILD: KnightsPlan(squares=10, white=1, black=1, hops=5, slack=5),
    Level.FAMILY: KnightsPlan(squares=10, white=2, black=1, hops=7, slack=2),
    Level.EXPERT: KnightsPlan(squares=9, white=2, black=2, hops=9, slack=1),
}
GRID = Grid(4, 3)
LEAPS = (-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)

PICK_UP = Instruction(
    msg("Click to pick up the knight on {square}."), msg("Press {key} to pick up the knight on {square}.")
)
PUT_DOWN = Instruction(
    msg("Click to put down the knight on {square}."), msg("Press {key} to put down the knight on {square}.")
)
HOP = Instruction(msg("Click to hop to {square}."), msg("Press {key} to hop to {square}."))


def make(level: Level, chance: Chance) -> Puzzler:
    plan = PLANS[level]
    sound = _sound_squares(plan, chance)
    stands = chance.shuffled(sound)
    start = as_bits(stands[: plan.white]), as_bits(stands[-plan.black :])
    ways = _ways(as_bits(sound), start, plan.hops)
    # Of the goals that take longest, one that leaves the fewest knights at home already.
    homes = min(chance.shuffled(farthest(ways)), key=lambda goal: _at_home(start, goal))
    way = ways[homes]
    hops = [f"{GRID.name(here)}–{GRID.name(there)}" for here, there in way]
    layout = len(way) + plan.slack, len(way), as_bits(sound), *start, *homes
    return Puzzler(
        title=tr("The Homesick Knights"),
        kind=KIND,
        level=level,
        question=tr(
            "Lead white knights to suns and black to moons. They hop in an L (two along, one aside) "
            "to an empty square, never a hole. Undo gives no hop back."
        ),
        answers=(
            tr_n(
                "{number:cap} hop is enough", "{number:cap} hops are enough", len(way), number=spelt(len(way))
            ),
        ),
        hints=(
            # Translators: a hop is written as two squares, such as A1–B3.
            tr("Pick up a knight to see where it can land. Begin with {hop}.", hop=hops[0]),
            tr("From the start, hop {hops}.", hops=listed(hops[:3])),
            tr("The way home ends with {hops}.", hops=listed(hops[-2:])),
        ),
        explanation=tr("A quickest way home is {hops}.", hops=listed(hops)),
        figure=position(layout, ()).figure,
        answer_figure=position(layout, _presses(way)).figure,
        hands_on=HandsOn(NAME, layout),
    )


def position(layout: tuple[int, ...], moves: Sequence[int], wasted: int = 0) -> Position:
    allowed, _, sound, white, black, suns, moons = layout
    homes = suns, moons
    troop, held, hops = _replay((white, black), moves)
    field, knights = _field(sound, homes), _knights(troop)
    if troop == homes:
        tracks = [Line((GRID.centre(here), GRID.centre(there)), GLOW, 4) for here, there in hops]
        return solved(scene("hall", [*field, *tracks, *knights]), tr("Every knight is home for the night!"))
    budget = _budget(allowed - len(hops) - wasted)
    standing = from_bits(troop[0] | troop[1])
    free = {knight: [to for to in _leaps(sound, knight) if to not in standing] for knight in standing}
    targets = [
        GRID.target(knight, PUT_DOWN if knight == held else PICK_UP) for knight in standing if free[knight]
    ]
    if held is not None:
        targets += [GRID.target(landing, HOP) for landing in free[held]]
        field.append(GRID.sprite("chosen.png", held))
        field += [GRID.sprite("invitation.png", landing, 0.8) for landing in free[held]]
    figure = scene("hall", [*field, *knights, *budget.plaque()])
    news = tr_n(
        "{home} of {count} knight home.",
        "{home} of {count} knights home.",
        len(standing),
        home=_at_home(troop, homes),
    )
    return budget.unsolved(
        figure, targets, news, to_press=tr("Press a knight.") if held is None else tr("Press a ring.")
    )


def left(layout: tuple[int, ...], moves: Sequence[int]) -> int:
    allowed, _, _, white, black, _, _ = layout
    _, _, hops = _replay((white, black), moves)
    return allowed - len(hops)


def solution(layout: tuple[int, ...]) -> tuple[int, ...]:
    _, hops, sound, white, black, suns, moons = layout
    return _presses(_ways(sound, (white, black), hops)[suns, moons])


def fumble(layout: tuple[int, ...], chance: Chance) -> tuple[int, ...]:
    """Takes whichever hop leaves the most knights at home."""
    allowed, _, sound, white, black, suns, moons = layout

    def away(troop: Troop) -> int:
        return (white | black).bit_count() - _at_home(troop, (suns, moons))

    return _presses(muddle((white, black), _hops(sound), away, allowed, chance))


def _budget(left: int) -> Budget:
    return Budget(
        left,
        # Translators: on a small plaque, under the number.
        caption=tr_n("hop left", "hops left", left),
        some_left=tr_n("{count} hop left.", "{count} hops left.", left),
        none_left=tr("No hops left."),
    )


def _replay(troop: Troop, moves: Sequence[int]) -> tuple[Troop, int | None, list[Hop]]:
    """Where the knights stand, which is picked up, and the hops so far. One that lands stays picked up."""
    held = None
    hops = []
    for square in moves:
        if held is not None and not (troop[0] | troop[1]) >> square & 1:
            troop = _hopped(troop, held, square)
            hops.append((held, square))
        held = None if square == held else square
    return troop, held, hops


def _presses(way: Sequence[Hop]) -> tuple[int, ...]:
    presses: list[int] = []
    for here, there in way:
        presses += [there] if presses[-1:] == [here] else [here, there]
    return tuple(presses)


def _hopped(troop: Troop, here: int, there: int) -> Troop:
    white, black = troop
    change = 1 << here | 1 << there
    return (white ^ change, black) if white >> here & 1 else (white, black ^ change)


def _at_home(troop: Troop, homes: Troop) -> int:
    return (troop[0] & homes[0] | troop[1] & homes[1]).bit_count()


def _leaps(sound: int, square: int) -> list[int]:
    return [landing for landing in GRID.beside(square, LEAPS) if sound >> landing & 1]


def _sound_squares(plan: KnightsPlan, chance: Chance) -> list[int]:
    """Grown a hop at a time, so that a knight can reach them all."""
    sound = [chance.pick(GRID.squares)]
    while len(sound) < plan.squares:
        sound.append(chance.pick([to for at in sound for to in GRID.beside(at, LEAPS) if to not in sound]))
    return sound


def _ways(sound: int, start: Troop, depth: int) -> dict[Troop, tuple[Hop, ...]]:
    return explore(start, _hops(sound), depth)


def _hops(sound: int) -> Callable[[Troop], list[tuple[Hop, Troop]]]:
    """From where the knights stand, each hop and where they then stand."""
    hops = [(here, there) for here in from_bits(sound) for there in _leaps(sound, here)]

    @cache
    def open_hops(taken: int) -> list[Hop]:
        return [(here, there) for here, there in hops if taken >> here & 1 and not taken >> there & 1]

    def onward(troop: Troop) -> list[tuple[Hop, Troop]]:
        return [(hop, _hopped(troop, *hop)) for hop in open_hops(troop[0] | troop[1])]

    return onward


def _field(sound: int, homes: Troop) -> list[Mark]:
    marks = [board(GRID), *bearings(GRID)]
    marks += [chequer(GRID, at) if sound >> at & 1 else GRID.sprite("hole.jpg", at) for at in GRID.squares]
    for crest, squares in zip(("sun", "moon"), homes, strict=True):
        marks += [GRID.sprite(f"home-{crest}.png", square) for square in from_bits(squares)]
    return marks


def _knights(troop: Troop) -> list[Mark]:
    return [
        GRID.sprite(f"knight-{colour}.png", square, 0.9)
        for colour, squares in zip(("white", "black"), troop, strict=True)
        for square in from_bits(squares)
    ]
