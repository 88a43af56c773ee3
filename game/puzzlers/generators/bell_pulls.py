"""The servants' bells, whose cords are plaited together: which pull rings which?"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from math import ceil, pi, sin
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import HEIGHT, Colour, Figure, Line, PicturedChoice, Point
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import Noun, capitalised, listed
from game.i18n.messages import msg, tr
from game.puzzlers.drawing import GLOW, SHADE, Mark, curio_sprite, label, medal
from game.puzzlers.generators.mistakes import decoys_from
from game.puzzlers.generators.things import CHARMS, noun, the_charm

Piece = tuple[Point, ...]


class Room(NamedTuple):
    """Two messages: its name on a bell's plaque, and in a sentence."""

    plaque: str
    in_a_sentence: str


class BellWords(NamedTuple):
    question: str
    answers: tuple[str, ...]
    last_hint: str
    explanation: str


ROOMS = (
    Room(msg("Library"), msg("the Library")),
    Room(msg("Kitchen"), msg("the Kitchen")),
    Room(msg("Chapel"), msg("the Chapel")),
    Room(msg("Crypt"), msg("the Crypt")),
    Room(msg("Study"), msg("the Study")),
    Room(msg("Cellar"), msg("the Cellar")),
    Room(msg("Gallery"), msg("the Gallery")),
    Room(msg("Attic"), msg("the Attic")),
)
LEFT, RIGHT = 112, 756
HALF_GAP = 13
ROPE: Colour = (240, 198, 120)
DIM_ROPE: Colour = (104, 78, 60)
SIZES = {Level.CHILD: (4, 7, 1), Level.FAMILY: (6, 10, 2), Level.EXPERT: (7, 12, 3)}
"""How many cords, stretches in which they may cross, and bells to ring."""


class Tangle(NamedTuple):
    """For each cord, its lane at the end of every stretch, and how far along it dips under another."""

    lanes: list[list[int]]
    dips: list[list[float]]
    sway: float

    @property
    def pitch(self) -> float:
        return (HEIGHT - 36) / len(self.lanes)

    @property
    def stretches(self) -> int:
        return len(self.lanes[0]) - 1

    def swerves(self, cord: int) -> int:
        return sum(lane != after for lane, after in pairwise(self.lanes[cord]))

    def crossings(self, cord: int, other: int) -> int:
        above = (lane < others for lane, others in zip(self.lanes[cord], self.lanes[other], strict=True))
        return sum(before != after for before, after in pairwise(above))

    def lane_y(self, lane: float) -> float:
        return HEIGHT / 2 + (lane - (len(self.lanes) - 1) / 2) * self.pitch

    def point(self, cord: int, along: float) -> Point:
        """All the cords are bent alike, which hides the lanes and adds no crossing."""
        share = along / self.stretches
        y, slack = self.lane_y(_lane_at(self.lanes[cord], along)), sin(pi * share)
        x = LEFT + (RIGHT - LEFT) * share + 14 * slack * sin(y / 70 + self.sway)
        return x, y + 14 * slack * sin(share * 9 + self.sway)


def make(level: Level, chance: Chance) -> Puzzler:
    cords, stretches, wanted = SIZES[level]
    tangle = _tangle(cords, stretches, chance)
    rooms = chance.shuffled(ROOMS)[:cords]
    charms = chance.shuffled(CHARMS)[:cords] if level == Level.CHILD else []
    rung = chance.shuffled(sorted(range(cords), key=tangle.swerves)[-wanted - 1 :])[:wanted]
    last = rung[-1]
    bells = [noun(rooms[tangle.lanes[cord][-1]].in_a_sentence) for cord in rung]
    if charms:
        wording = _one_bell(bells[0], charms[last], chance.pick(charms[:last] + charms[last + 1 :]))
    else:
        wording = _several_bells(bells, [str(cord + 1) for cord in rung])
    half = ceil(cords / 2)
    if last < cords / 2:
        which_half = tr("The pull for {room} is one of the top {number}.", room=bells[-1], number=half)
    else:
        which_half = tr("The pull for {room} is one of the bottom {number}.", room=bells[-1], number=half)
    pieces = [_pieces(tangle, cord) for cord in range(cords)]
    fittings = _fittings(tangle, charms, rooms)
    choices = tuple(capitalised(the_charm(charm)) for charm in charms)
    pictured = tuple(
        PicturedChoice(pull, 68, tangle.lane_y(lane), 120, tangle.pitch - 4)
        for lane, pull in enumerate(choices)
    )
    return Puzzler(
        title=tr("The Servants’ Bells"),
        kind="picture",
        level=level,
        question=wording.question,
        answers=wording.answers,
        hints=(
            tr("Start at the bell and work back. At every gap, go straight on."),
            which_half,
            wording.last_hint,
        ),
        explanation=wording.explanation,
        choices=choices,
        decoys=() if choices else decoys_from(_wrong_turnings(tangle, rung), wording.answers),
        figure=Figure("curios/pantry.jpg", (*_cords(pieces, []), *fittings), pictured=pictured),
        answer_figure=Figure("curios/pantry.jpg", (*_cords(pieces, rung), *fittings)),
    )


def _one_bell(room: Noun, right: str, wrong: str) -> BellWords:
    """The pulls are known by the charms that hang from them."""
    return BellWords(
        tr("The mice have tangled the cords again!\nWhich pull rings the bell in {room}?", room=room),
        (capitalised(the_charm(right)),),
        tr("{charm:cap} rings some other bell.", charm=the_charm(wrong)),
        tr(
            "Follow the shining cord, over and under: {charm} rings {room}.",
            charm=the_charm(right),
            room=room,
        ),
    )


def _several_bells(rooms: list[Noun], pulls: list[str]) -> BellWords:
    """Two or three, whose pulls are known by their numbers."""
    fields = {f"room_{place}": room for place, room in enumerate(rooms, 1)}
    numbers = {f"pull_{place}": pull for place, pull in enumerate(pulls, 1)}
    if len(rooms) == 2:
        task = tr("Ring {room_1}, then {room_2}.", **fields)
        explanation = msg(
            "Follow the shining cords, over and under: pull {pull_1} rings {room_1} "
            "and pull {pull_2} rings {room_2}."
        )
    else:
        task = tr("Ring {room_1}, then {room_2}, then {room_3}.", **fields)
        explanation = msg(
            "Follow the shining cords, over and under: pull {pull_1} rings {room_1}, "
            "pull {pull_2} rings {room_2} and pull {pull_3} rings {room_3}."
        )
    # Only the first is shown: the rest are for the judge.
    answers = *(mark.join(pulls) for mark in (", ", ",", "", " then ", " and ")), listed(pulls)
    return BellWords(
        "\n".join((task, tr("Which pulls do you tug? Give their numbers in order."))),
        tuple(dict.fromkeys(answers)),
        tr("Pull {pull} rings {room}.", pull=pulls[0], room=rooms[0]),
        tr(explanation, **fields, **numbers),
    )


def _wrong_turnings(tangle: Tangle, rung: list[int]) -> Iterator[str]:
    """Each bell in turn is traced on to the cord that most often crosses its own. Then the order is lost."""
    others = [cord for cord in range(len(tangle.lanes)) if cord not in rung]
    strays = {cord: max(others, key=partial(tangle.crossings, cord)) for cord in rung}
    tries = [[strays[cord] if cord == lost else cord for cord in rung] for lost in rung]
    for cords in (*tries, rung[::-1]):
        yield ", ".join(str(cord + 1) for cord in cords)


def _tangle(cords: int, stretches: int, chance: Chance) -> Tangle:
    order = list(range(cords))
    lanes = [[cord] for cord in order]
    crossings: list[tuple[int, int, int]] = []
    for stretch in range(stretches):
        neighbours = chance.shuffled(range(stretch % 2, cords - 1, 2))
        if len(neighbours) > 1 and chance.below(4):
            neighbours.pop()
        for lane in neighbours:
            order[lane], order[lane + 1] = order[lane + 1], order[lane]
            under, over = chance.shuffled(order[lane : lane + 2])
            crossings.append((stretch, under, over))
        for lane, cord in enumerate(order):
            lanes[cord].append(lane)
    dips: list[list[float]] = [[] for _ in order]
    for stretch, under, over in crossings:
        steps = [stretch + step / 32 for step in range(13, 20)]
        dips[under].append(
            min((abs(_lane_at(lanes[under], s) - _lane_at(lanes[over], s)), s) for s in steps)[1]
        )
    return Tangle(lanes, dips, chance.below(63) / 10)


def _lane_at(lanes: list[int], along: float) -> float:
    """A cubic Hermite curve through the lanes, level wherever the cord stops climbing or falling."""
    stretch = min(int(along), len(lanes) - 2)
    t, rise = along - stretch, lanes[stretch + 1] - lanes[stretch]
    enters = stretch > 0 and lanes[stretch] - lanes[stretch - 1] == rise
    leaves = stretch + 2 < len(lanes) and lanes[stretch + 2] - lanes[stretch + 1] == rise
    return lanes[stretch] + rise * (t * t * (3 - 2 * t) + t * (1 - t) * (enters * (1 - t) - leaves * t))


def _pieces(tangle: Tangle, cord: int) -> list[Piece]:
    """The cord, with a gap wherever it passes under another."""
    half_gap = HALF_GAP / ((RIGHT - LEFT) ** 2 / tangle.stretches**2 + (1.2 * tangle.pitch) ** 2) ** 0.5
    pieces = []
    for dip, next_dip in pairwise([-half_gap, *tangle.dips[cord], tangle.stretches + half_gap]):
        start, length = dip + half_gap, next_dip - dip - 2 * half_gap
        steps = ceil(length * 9)
        pieces.append(tuple(tangle.point(cord, start + length * step / steps) for step in range(steps + 1)))
    return pieces


def _cords(cords: list[list[Piece]], shining: list[int]) -> list[Mark]:
    marks: list[Mark] = []
    for cord, pieces in enumerate(cords):
        colour = GLOW if cord in shining else DIM_ROPE if shining else ROPE
        for piece in pieces:
            marks += [Line(piece, SHADE, 11), Line(piece, colour, 6)]
    return marks


def _fittings(tangle: Tangle, charms: list[str], rooms: list[Room]) -> list[Mark]:
    marks: list[Mark] = []
    size = min(76, tangle.pitch)
    for lane, room in enumerate(rooms):
        y = tangle.lane_y(lane)
        marks.append(curio_sprite("toggle", LEFT - 14, y, 44, 22))
        marks += (
            [curio_sprite(charms[lane], 48, y, size - 6)] if charms else medal(str(lane + 1), 56, y, size - 2)
        )
        marks += [curio_sprite("bell", RIGHT + size * 0.3, y, size), curio_sprite("plaque", 882, y, 128, 42)]
        marks.append(label(tr(room.plaque), 882, y, 26, width=116))
    return marks
