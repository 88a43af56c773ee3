"""Draws a map's tiles and objects as Tiled does, at any scale."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.i18n.messages import msg
from game.mansion.errors import MansionError, SourceError
from game.mansion.limits import UNKNOWN_FORMAT, picture_size
from game.mansion.model import WHITE, Area, MapSprite, Picture, Tint
from game.mansion.render.blending import lay, tinted
from game.mansion.render.lettering import lettered

# Below this, `smoothscale` is too little out of true to be worth mending.
_MUCH_ENLARGED = 1.2


class _Look(NamedTuple):
    """All that decides a sprite's pixels. Most tiles share theirs with many others."""

    picture: Picture
    size: tuple[int, int]
    rotation: float
    opacity: float
    tint: Tint


def pixels(area: Area, tile: int) -> pygame.Rect:
    """Rounds edges, not sizes, so that areas which meet leave no seam."""
    left, top = _nearest(area.x * tile), _nearest(area.y * tile)
    right, bottom = _nearest((area.x + area.width) * tile), _nearest((area.y + area.height) * tile)
    return pygame.Rect(left, top, right - left, bottom - top)


def draw_sprites(canvas: Surface, sprites: Sequence[MapSprite], tile: int) -> None:
    whole = Area(0, 0, canvas.width / tile, canvas.height / tile)
    placed = [
        (_Look(sprite.picture, box.size, sprite.rotation, sprite.opacity, sprite.tint), box, sprite)
        for sprite in sprites
        if whole.grown(sprite.area.width + sprite.area.height).holds(*sprite.area.centre)
        and (box := pixels(sprite.area, tile))
    ]
    images = _images(look for look, _, _ in placed)
    for look, box, sprite in placed:
        image = images[look]
        if sprite.rotation:
            x, y = sprite.area.centre
            box.topleft = _nearest(x * tile - image.width / 2), _nearest(y * tile - image.height / 2)
        lay(canvas, image, image.get_rect(topleft=box.topleft), sprite.blend)


def _scaled(image: Surface, width: int, height: int) -> Surface:
    if height > _MUCH_ENLARGED * image.height:
        image = smoothscale(image, (min(width, image.width), image.height))
        image = pygame.transform.rotate(_widened(pygame.transform.rotate(image, 90), height), -90)
    if width > _MUCH_ENLARGED * image.width:
        image = _widened(smoothscale(image, (image.width, height)), width)
    return smoothscale(image, (width, height))


def _widened(image: Surface, width: int) -> Surface:
    """`smoothscale` would push the picture half a pixel of its own to the right, and lose the last."""
    across, down = image.size
    padded = Surface((across + 2, down), pygame.SRCALPHA, 32)
    edges = [(0, (0, 0, 1, down)), (1, (0, 0, across, down)), (across + 1, (across - 1, 0, 1, down))]
    padded.blits([(image, (x, 0), part, pygame.BLEND_RGBA_ADD) for x, part in edges])
    times = width / across
    doubled = smoothscale(padded, (round(2 * times * (across + 1)), down))
    return pygame.transform.scale(doubled.subsurface((round(times), 0, 2 * width, down)), (width, down))


def decoded(file: Path, embedded: bytes | None) -> Surface:
    """Raises SourceError."""
    if picture_size(file, embedded) is None:
        raise SourceError(UNKNOWN_FORMAT)
    try:
        source = pygame.image.load(bytes(file) if embedded is None else BytesIO(embedded))
    except (pygame.error, OSError) as error:
        message = msg("{file} cannot be read as a picture ({reason}). Save it again as a PNG.")
        raise SourceError(message, reason=str(error)) from error
    if source.get_bitsize() == 32:
        source.set_alpha(None)  # Tiles are then copied out, not blended, which is ten times quicker.
    return source


def _cut(source: Surface, picture: Picture) -> Surface:
    """The tile, premultiplied: scaling would otherwise give its soft edges a dark fringe."""
    if not picture.repeats and not source.get_rect().contains(picture.part):
        raise SourceError(msg("{file} is smaller than its tileset says. Save the tileset again in Tiled."))
    image = _repeated(source, picture.part) if picture.repeats else _copied(source, picture.part)
    if picture.clear:
        with pygame.PixelArray(image) as array:
            array.replace((*picture.clear, 255), (0, 0, 0, 0))
    if picture.transposed:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    if picture.mirrored or picture.upturned:
        image = pygame.transform.flip(image, picture.mirrored, picture.upturned)
    return image.premul_alpha()


def _copied(source: Surface, part: tuple[int, int, int, int]) -> Surface:
    image = Surface(part[2:], pygame.SRCALPHA, 32)
    image.blit(source, (0, 0), part)
    return image


def _repeated(source: Surface, part: tuple[int, int, int, int]) -> Surface:
    """It doubles what is done, so that a pattern of one pixel takes no longer than a large one."""
    left, top, width, height = part
    across, down = source.size
    image = Surface((width, height), pygame.SRCALPHA, 32)
    once = image.subsurface((0, 0, min(across, width), min(down, height)))
    once.blits([(source, (x - left, y - top)) for x in (0, across) for y in (0, down)])
    while across < width:
        image.blit(image.subsurface((0, 0, across, once.height)).copy(), (across, 0))
        across *= 2
    while down < height:
        image.blit(image.subsurface((0, 0, width, down)).copy(), (0, down))
        down *= 2
    return image


def _nearest(length: float) -> int:
    """Halves go up, as in Tiled, even when arithmetic has left them a shade short."""
    return math.floor(length + 0.500001)


def _images(looks: Iterable[_Look]) -> dict[_Look, Surface]:
    """Decodes one file at a time, and keeps only the scaled parts."""
    by_source: defaultdict[tuple[Path, bytes | None], list[_Look]] = defaultdict(list)
    images: dict[_Look, Surface] = {}
    for look in dict.fromkeys(looks):
        if writing := look.picture.writing:
            image = lettered(writing, look.size, look.size[0] / look.picture.part[2])
            images[look] = _shaped(image, look._replace(tint=WHITE))  # Tiled tints no text.
        else:
            by_source[look.picture.file, look.picture.embedded].append(look)
    for (file, embedded), wanted in by_source.items():
        try:
            source = decoded(file, embedded)
            images |= {look: _shaped(_cut(source, look.picture), look) for look in wanted}
        except SourceError as error:
            raise MansionError(error.mistake(str(file))) from error
    return images


def _shaped(image: Surface, look: _Look) -> Surface:
    image = _scaled(image if look.tint == WHITE else tinted(image, look.tint), *look.size)
    if look.opacity < 1:
        image.fill([round(255 * max(look.opacity, 0))] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    if look.rotation % 90 == 0:
        return pygame.transform.rotate(image, -look.rotation % 360) if look.rotation else image
    padded = Surface(image.get_rect().inflate(4, 4).size, pygame.SRCALPHA, 32)  # For soft edges.
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, -look.rotation % 360, 1)
