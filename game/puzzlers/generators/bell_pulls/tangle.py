"""The plait of cords between the pulls and the bells, and its picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, pi, sin
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import HEIGHT, Colour, Figure, Line, PicturedChoice, Point
from game.engine.puzzler import Level
from game.i18n.grammar import capitalised
from game.i18n.messages import msg, tr
from game.puzzlers.drawing import GLOW, SHADE, Mark, curio_sprite, label, medal
from game.puzzlers.generators.things import CHARMS, the_charm

Piece = tuple[Point, ...]


class Room(NamedTuple):
    """Two messages: its name on a bell's plaque, and in a sentence."""

    plaque: str
    in_a_sentence: str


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
SIZES = {Level.CHILD: (4, 7), Level.FAMILY: (6, 10), Level.EXPERT: (7, 12)}
"""How many cords, and stretches in which they may cross."""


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


@dataclass(frozen=True)
class Pantry:
    """A cord is numbered by its pull, from the top. Children's pulls have `charms`, and others numbers."""

    tangle: Tangle
    rooms: list[Room]
    charms: list[str]

    @property
    def cords(self) -> range:
        return range(len(self.rooms))

    @cached_property
    def pieces(self) -> list[list[Piece]]:
        return [_pieces(self.tangle, cord) for cord in self.cords]

    def end(self, cord: int) -> int:
        """The lane of its bell."""
        return self.tangle.lanes[cord][-1]

    def room(self, cord: int) -> str:
        """Where it rings."""
        return tr(self.rooms[self.end(cord)].in_a_sentence)

    def pull_choices(self) -> tuple[PicturedChoice, ...]:
        return self._choices((capitalised(the_charm(charm)) for charm in self.charms), 68, 120)

    def bell_choices(self) -> tuple[PicturedChoice, ...]:
        return self._choices((tr(room.plaque) for room in self.rooms), 852, 196)

    def _choices(self, names: Iterable[str], x: float, width: float) -> tuple[PicturedChoice, ...]:
        return tuple(
            PicturedChoice(name, x, self.tangle.lane_y(lane), width, self.tangle.pitch - 4)
            for lane, name in enumerate(names)
        )

    def figure(
        self, *more: Mark, shining: Sequence[int] = (), pictured: tuple[PicturedChoice, ...] = ()
    ) -> Figure:
        marks = *_cords(self.pieces, shining), *_fittings(self.tangle, self.charms, self.rooms), *more
        return Figure("curios/pantry.jpg", marks, pictured=pictured)


def any_pantry(level: Level, chance: Chance) -> Pantry:
    cords, stretches = SIZES[level]
    charms = chance.shuffled(CHARMS)[:cords] if level is Level.CHILD else []
    return Pantry(_tangle(cords, stretches, chance), chance.shuffled(ROOMS)[:cords], charms)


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


def _cords(cords: list[list[Piece]], shining: Sequence[int]) -> list[Mark]:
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
