"""The tokens on a floor, and a token's way through the house as a place for every moment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist

import pygame
from pygame import Surface

from game.engine.board import SpaceId
from game.engine.seats import Guest
from game.mansion.model import Mansion, Spot
from game.ui.audio import Cue
from game.ui.board.floor_view import FloorView
from game.ui.render import pictures, shapes
from game.ui.render.canvas import Canvas
from game.ui.render.easing import arc, between, glide, span
from game.ui.system.cache import cached
from game.ui.system.geometry import Box, Point, Size
from game.ui.text import theme

HOP = 0.19
VANISH = 0.7
FLIGHT = 1.5
"""Seconds for a step, for stairs, and for a move by magic."""
WIDTH, HEIGHT = 1.43, 2.29
BASE_BELOW_MIDDLE = 0.62
"""The picture's size, and where its base lies in it, in tiles."""
TOKEN_SIZE = 1.15
"""How many times that size tokens are on a floor that is walked."""
LEAST_TILE = 32
"""On smaller tiles than this, tokens do not shrink with the floor."""
HUDDLE = 1.7
"""The least width, in tiles, in which six tokens can be told apart."""


@dataclass(frozen=True)
class Pose:
    """`lift` is in tiles above the floor."""

    spot: Spot
    lift: float = 0
    opacity: float = 1


@dataclass(frozen=True)
class Leg:
    """A hop or, given a `rise`, a vanishing here and an appearing there. A negative rise sinks."""

    start: Spot
    end: Spot
    seconds: float
    cue: Cue
    rise: float | None = None

    def pose(self, share: float) -> Pose:
        if self.rise is None:
            x, y = between((self.start.x, self.start.y), (self.end.x, self.end.y), glide(share))
            return Pose(Spot(self.start.floor, x, y), 0.3 * arc(share))
        gone = glide(1 - abs(1 - 2 * share))
        return Pose(self.start if share < 0.5 else self.end, self.rise * gone, 1 - gone)


@dataclass(frozen=True)
class Journey:
    legs: tuple[Leg, ...]

    @property
    def seconds(self) -> float:
        return sum(leg.seconds for leg in self.legs)

    def lasting(self, seconds: float) -> "Journey":
        return Journey(tuple(replace(leg, seconds=leg.seconds * seconds / self.seconds) for leg in self.legs))

    def pose(self, share: float) -> Pose:
        left = share * self.seconds
        for leg in self.legs:
            if left < leg.seconds:
                return leg.pose(left / leg.seconds)
            left -= leg.seconds
        return self.legs[-1].pose(1)

    def cues(self) -> Iterator[tuple[float, Cue]]:
        """Each sound, and the share of the journey at which it comes. A step sounds as it lands."""
        begun = 0.0
        for leg in self.legs:
            yield (begun + leg.seconds * 0.85 * (leg.cue is Cue.STEP)) / self.seconds, leg.cue
            begun += leg.seconds


def walk(mansion: Mansion, route: Sequence[SpaceId]) -> Journey:
    """Space by space: climbing out of sight on stairs, and sinking into secret passages."""
    board, legs = mansion.board, []
    for here, there in pairwise(route):
        way = mansion.way(here, there)
        secret = there in board.spaces[here].passages or there not in board.spaces[here].neighbours
        for start, end in pairwise(way):
            if secret and end is way[-1]:
                legs.append(Leg(start, end, VANISH * 1.4, Cue.PASSAGE, rise=-0.6))
            elif start.floor != end.floor:
                legs.append(
                    Leg(start, end, VANISH, Cue.STAIRS, rise=0.4 if end.floor > start.floor else -0.4)
                )
            else:
                door = start is way[0] and not secret and (board.is_room(here) or board.is_room(there))
                seconds = HOP * max(1, dist((start.x, start.y), (end.x, end.y))) ** 0.6
                legs.append(Leg(start, end, seconds, Cue.DOOR if door else Cue.STEP))
    return Journey(tuple(legs))


def flight(mansion: Mansion, start: SpaceId, end: SpaceId) -> Journey:
    """By magic, with no walking. The rise to the Little Room takes its time."""
    rising = end == mansion.board.little_room
    seconds, cue = (FLIGHT * 2, Cue.RISE) if rising else (FLIGHT, Cue.VANISH)
    return Journey((Leg(mansion.spots[start], mansion.spots[end], seconds, cue, rise=1.6),))


@dataclass(frozen=True)
class Token:
    """With no `guest` it is the Lady in White herself."""

    guest: Guest | None
    pose: Pose
    ghost: bool = False
    active: bool = False


def standing(mansion: Mansion, places: Sequence[SpaceId], sizes: Sequence[float]) -> list[Pose]:
    """A pose for each token. Those that share a space fan out, so that each can be seen.

    `sizes` has the tokens' size on each floor.
    """
    poses = []
    for seat, at in enumerate(places):
        spot, sharing, rank = mansion.spots[at], places.count(at), places[:seat].count(at)
        spread = sizes[spot.floor]
        gap = spread * (0.75 if mansion.board.is_room(at) else 0.55) * (1 if sharing < 4 else 0.75)
        if at in mansion.areas and sharing > 1:
            gap = min(gap, max(mansion.areas[at].width, HUDDLE * spread) / (sharing - 1))
        stagger = 0 if sharing < 3 else 0.16 * spread * (1 if rank % 2 else -1)
        reach, width = gap * (sharing - 1) / 2, mansion.floors[spot.floor].width
        middle = min(max(spot.x, reach + 0.5), width - reach - 0.5) if reach else spot.x
        poses.append(Pose(Spot(spot.floor, middle + gap * (rank - (sharing - 1) / 2), spot.y + stagger)))
    return poses


def under_way(
    before: Sequence[Pose],
    after: Sequence[Pose],
    seat: int,
    journey: Journey,
    share: float,
    *,
    still: bool = False,
) -> list[Pose]:
    """Everybody's pose during one token's journey. Those that it leaves or joins shuffle along.

    If all must be `still`, it fades from where it stood and appears where it ends.
    """
    if still:
        poses = list(before if share < 0.5 else after)
        poses[seat] = Pose(poses[seat].spot, opacity=span(abs(share - 0.5), 0, 0.2))
        return poses
    leaving, joining = glide(span(share, 0, 0.25)), glide(span(share, 0.75, 1))
    start, end, now = journey.pose(0).spot, journey.pose(1).spot, journey.pose(share)
    poses = []
    for old, new in zip(before, after, strict=True):
        x, y = between((old.spot.x, old.spot.y), (new.spot.x, new.spot.y), (leaving + joining) / 2)
        poses.append(old if (x, y) == (old.spot.x, old.spot.y) else Pose(Spot(old.spot.floor, x, y)))
    first, last = before[seat].spot, after[seat].spot
    x = now.spot.x + (first.x - start.x) * (1 - leaving) + (last.x - end.x) * joining
    y = now.spot.y + (first.y - start.y) * (1 - leaving) + (last.y - end.y) * joining
    poses[seat] = Pose(Spot(now.spot.floor, x, y), now.lift, now.opacity)
    return poses


def token_size(floor_view: FloorView) -> float:
    """For `draw_tokens`, on a floor that is walked."""
    return max(TOKEN_SIZE, LEAST_TILE / floor_view.grain)


def hides(token: Token, spot: Spot) -> bool:
    """Whether it stands in front of that space."""
    own = token.pose.spot
    return own.floor == spot.floor and abs(own.x - spot.x) < 0.7 and 0.5 < own.y - spot.y < 1.5


def draw_halo(canvas: Canvas, floor_view: FloorView, tokens: Sequence[Token], size: float) -> None:
    """On the floor round the active token, beneath any marks."""
    tile = floor_view.grain * size
    for token in tokens:
        if token.active and (spot := token.pose.spot).floor == floor_view.index:
            base = Box.around(floor_view.point(spot.x, spot.y), tile * 0.9, tile * 0.6)
            canvas.glow(base, theme.CREAM, tile * 0.5, token.pose.opacity)


def draw_tokens(canvas: Canvas, floor_view: FloorView, tokens: Sequence[Token], size: float = 1) -> None:
    """The active token stands in front of those beside it."""
    here = [token for token in tokens if token.pose.spot.floor == floor_view.index]
    tile = floor_view.grain * size
    for token in sorted(here, key=lambda token: token.pose.spot.y + 0.5 * token.active):
        x, y = floor_view.point(token.pose.spot.x, token.pose.spot.y)
        name = "lady" if token.ghost or token.guest is None else token.guest.value
        draw_token(canvas, name, (x, y - tile * token.pose.lift), tile, token.pose.opacity)


@cached
def _figure(name: str, size: Size) -> Surface:
    """A zoom wants many sizes, so the file is read only once."""
    return pygame.transform.smoothscale(pictures.original(f"cast/{name}-token.png"), size)


def draw_token(canvas: Canvas, name: str, base: Point, tile: float, opacity: float = 1) -> None:
    box = Box.around((base[0], base[1] - tile * BASE_BELOW_MIDDLE), tile * WIDTH, tile * HEIGHT)
    picture = _figure(name, canvas.rect(box).size)
    if canvas.high_contrast:
        picture = shapes.outlined(picture, canvas.pixels(tile * 0.05))
    canvas.place(picture, box.centre, opacity)
