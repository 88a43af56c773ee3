"""The pictures for one room's moment, each in the light of the place where it stands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import atan2, ceil, degrees, floor, hypot
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.mansion.model import Area, Floor, MapSprite, Point, turned
from game.mansion.render.lighting import light_map_of, shine_on
from game.mansion.render.painting import paint_floor
from game.mansion.render.sprites import pixels
from game.ui.moments.acts import MOMENT, Placing, Puppet, act_of, sheet_of
from game.ui.moments.casting import CastPiece, cast
from game.ui.render import pictures
from game.ui.render.contrast import dimmed_floor

DETAIL = 112
"""Pixels to a tile, as in the furniture's own pictures."""
LARGEST_ROOM = 1400
"""In pixels."""
FEATHER = 5
SAMPLES = 5
"""The light is taken at so many points each way across a puppet."""
FOOTLIGHTS = (112, 108, 118)
"""The least light on what comes out of hiding, so that it is seen in the darkest corner."""


class FloorPatch(NamedTuple):
    """A soft-edged piece of the floor, without the parts that move. It hides the still ones.

    It is also `dimmed`, as the board is in high contrast.
    """

    picture: Surface
    dimmed: Surface
    area: Area


class LitPuppet(NamedTuple):
    picture: Surface
    puppet: Puppet
    sprite: MapSprite


class RoomScenery(NamedTuple):
    patches: list[FloorPatch]
    puppets: list[LitPuppet]


def paint_scenery(whole: Floor, room: Area) -> RoomScenery:
    """It touches no picture that is kept, so it may run on a worker thread."""
    _, actors = cast(whole, room)
    sheets = {piece: pictures.load(f"moments/{sheet_of(piece).name}") for piece, _ in actors}
    frame = _tiles_over(room.grown(2))
    light = light_map_of(_part_of(replace(whole, sprites=()), frame)) if whole.has_lighting else None
    puppets = []
    for piece, sprite in actors:
        for puppet in act_of(piece).puppets:
            picture = sheets[piece].subsurface(puppet.cut).copy()
            if light and not puppet.glows:
                shine_on(picture, _light_on(puppet, sprite, light, frame, whole.aspect))
            puppets.append(LitPuppet(picture, puppet, sprite))
    return RoomScenery(list(_patches(whole, room, actors)), puppets)


def with_walls(room: Area) -> Area:
    return Area(room.x - 0.3, room.y - 1, room.width + 0.6, room.height + 1.2)


def paint_room(whole: Floor, room: Area) -> Surface:
    """With its walls, and as finely as its furniture is drawn, unless it is vast."""
    frame = _tiles_over(area := with_walls(room))
    tile = min(DETAIL, ceil(LARGEST_ROOM / max(area.width, area.height)))
    part = pixels(replace(area, x=area.x - frame.x, y=area.y - frame.y), tile)
    painted = paint_floor(_part_of(whole, frame), tile)
    return painted.subsurface(part.clip(painted.get_rect()))


def on_floor(placing: Placing, sprite: MapSprite, aspect: float, room: Area) -> Placing:
    """In tiles, however the piece is scaled, turned or flipped on the map."""
    (x, y), (right_x, right_y), (foot_x, foot_y) = (
        _located(placing, sprite, aspect, *share) for share in ((0, 0), (1, 0), (0, 1))
    )
    across, down = (right_x - x, right_y - y), (foot_x - x, foot_y - y)
    width = hypot(*across)
    height = (across[0] * down[1] - across[1] * down[0]) / width if width else 0
    (from_x, from_y), (to_x, to_y) = sprite.area.centre, room.centre
    centre = x + (to_x - from_x) * placing.inward, y + (to_y - from_y / aspect) * placing.inward
    turn = degrees(atan2(across[1], across[0]))
    return Placing(*centre, width, height, turn, placing.opacity * sprite.opacity, 0)


def _located(placing: Placing, sprite: MapSprite, aspect: float, across: float, down: float) -> Point:
    """Where a point of a puppet lands, given as shares of its size from its centre."""
    centre = placing.x, placing.y
    x, y = sprite.locate(*turned(centre, across * placing.width, down * placing.height, placing.turn))
    return x, y / aspect


def _light_on(puppet: Puppet, sprite: MapSprite, light: Surface, frame: Area, aspect: float) -> Surface:
    """A part is lit as it is at rest. Anything else is lit as it is half way through."""
    hidden = not puppet.at(0).opacity
    placing, samples = puppet.at(MOMENT / 2 if hidden else 0), Surface((SAMPLES, SAMPLES), depth=32)
    for column, row in product(range(SAMPLES), repeat=2):
        x, y = _located(placing, sprite, aspect, column / (SAMPLES - 1) - 0.5, row / (SAMPLES - 1) - 0.5)
        spot = Rect(
            (x - frame.x) / frame.width * light.width, (y - frame.y) / frame.height * light.height, 1, 1
        )
        samples.set_at((column, row), light.get_at(spot.clamp(light.get_rect()).topleft))
    if hidden:
        samples.fill(FOOTLIGHTS, special_flags=pygame.BLEND_RGB_MAX)
    return samples


def _patches(whole: Floor, room: Area, actors: Sequence[CastPiece]) -> Iterator[FloorPatch]:
    bare = {
        id(sprite): replace(sprite, picture=replace(sprite.picture, file=sheet_of(piece), part=cut))
        for piece, sprite in actors
        if (cut := act_of(piece).bare)
    }
    holes = [_hole(actor, whole.aspect) for actor in actors if id(actor.sprite) in bare]
    if not holes:
        return
    span = holes[0].unionall(holes)
    frame = _tiles_over(Area(*(length / DETAIL for length in span)).grown(0.01))
    emptied = replace(whole, sprites=tuple(bare.get(id(sprite), sprite) for sprite in whole.sprites))
    painted, origin = paint_floor(_part_of(emptied, frame), DETAIL), pixels(frame, DETAIL)
    for hole in holes:
        part = painted.subsurface(hole.move(-origin.x, -origin.y))
        dimmed = dimmed_floor(part, [pixels(room, DETAIL).move(-hole.x, -hole.y)])
        yield FloorPatch(_feathered(part), _feathered(dimmed), Area(*(length / DETAIL for length in hole)))


def _feathered(opaque: Surface) -> Surface:
    picture, veil = opaque.convert_alpha(), Surface(opaque.size, pygame.SRCALPHA, 32)
    for step in range(FEATHER + 1):
        veil.fill(
            (255, 255, 255, 255 * (step + 1) // (FEATHER + 1)), veil.get_rect().inflate(-2 * step, -2 * step)
        )
    picture.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _hole(actor: CastPiece, aspect: float) -> Rect:
    """The pixels of the floor that a piece's moving parts cover when they are at rest."""
    resting = [placing for puppet in act_of(actor.piece).puppets if (placing := puppet.at(0)).opacity]
    corners = [
        Rect(x * DETAIL, y * DETAIL, 1, 1)
        for placing, across, down in product(resting, (-0.5, 0.5), (-0.5, 0.5))
        for x, y in [_located(placing, actor.sprite, aspect, across, down)]
    ]
    return corners[0].unionall(corners).inflate(2 * FEATHER, 2 * FEATHER)


def _tiles_over(area: Area) -> Area:
    left, top = floor(area.x), floor(area.y)
    return Area(left, top, ceil(area.x + area.width) - left, ceil(area.y + area.height) - top)


def _part_of(whole: Floor, frame: Area) -> Floor:
    """With every light and room, so that it is lit exactly as the whole is."""
    left, top = frame.x, frame.y

    def moved(area: Area, aspect: float = 1) -> Area:
        return replace(area, x=area.x - left, y=area.y - top * aspect)

    return replace(
        whole,
        width=int(frame.width),
        height=int(frame.height),
        sprites=tuple(replace(each, area=moved(each.area, whole.aspect)) for each in whole.sprites),
        flames=tuple(replace(each, x=each.x - left, y=each.y - top) for each in whole.flames),
        lights=tuple(replace(each, x=each.x - left, y=each.y - top) for each in whole.lights),
        rooms=tuple(map(moved, whole.rooms)),
        spaces=(),
    )
