"""The tokens on a floor."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.board import SpaceId
from game.engine.seats import Guest
from game.mansion.plan import Mansion, Spot
from game.ui.draw import pictures, shapes, theme
from game.ui.draw.box import Box, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.easing import between, glide, span
from game.ui.draw.scrapbook import remembered
from game.ui.house.journey import Journey, Pose
from game.ui.house.stage import Stage

WIDTH, HEIGHT = 1.43, 2.29
BASE_BELOW_MIDDLE = 0.62
"""The picture's size, and where its base lies in it, in tiles."""
HUDDLE = 1.7
"""The least width, in tiles, in which six tokens can be told apart."""


@dataclass(frozen=True)
class Token:
    guest: Guest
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


def draw_tokens(canvas: Canvas, stage: Stage, tokens: Sequence[Token], size: float = 1) -> None:
    """The active token is ringed, and stands in front of those beside it."""
    here = [token for token in tokens if token.pose.spot.floor == stage.index]
    tile = stage.tile * size
    for token in here:
        if token.active:
            base = Box.around(stage.point(token.pose.spot.x, token.pose.spot.y), tile * 0.9, tile * 0.6)
            canvas.glow(base, theme.CREAM, tile * 0.5, token.pose.opacity)
    for token in sorted(here, key=lambda token: token.pose.spot.y + 0.5 * token.active):
        x, y = stage.point(token.pose.spot.x, token.pose.spot.y)
        name = "lady" if token.ghost else token.guest.value
        draw_token(canvas, name, (x, y - tile * token.pose.lift), tile, token.pose.opacity)


draw_standing_tokens = remembered(draw_tokens)
"""Quicker, unless one of them is on the move."""


def draw_token(canvas: Canvas, name: str, base: Point, tile: float, opacity: float = 1) -> None:
    box = Box.around((base[0], base[1] - tile * BASE_BELOW_MIDDLE), tile * WIDTH, tile * HEIGHT)
    picture = pictures.contained(f"cast/{name}-token.png", canvas.rect(box).size)
    if canvas.high_contrast:
        picture = shapes.outlined(picture, canvas.pixels(tile * 0.05))
    canvas.place(picture, box.centre, opacity)
