"""The finished art in `assets/pictures`, at the size it is wanted."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game.edition import edition
from game.paths import ASSETS
from game.ui.render.portraits import rework_of
from game.ui.system.cache import PICTURES, cached, cached_file
from game.ui.system.geometry import Size
from game.ui.text.theme import Colour

FOLDER = ASSETS / "pictures"
ICON, LOGO = "icon.png", "title/logo.png"
MOST_ENLARGED = 1.12
"""How far a half-size copy may be scaled up before the whole picture is read instead."""
DIE_FRAMES = 24
SMALL = 150_000
"""The pixels up to which a picture is scaled from an original that is kept. Such are wanted in many sizes."""

STAND_IN = (36, 26, 52)
LOST: list[Path] = []
"""The pictures that could not be read. The game goes on without them, and says so."""


def load(name: str) -> Surface:
    """A picture at its own size, in the pixel format that blits fastest, as this edition has it."""
    chosen = edition()
    if name == ICON:
        return _read(chosen.icon)
    if name == LOGO and chosen.logo:
        return _read(chosen.logo)
    if name == LOGO and not chosen.has_our_logo:
        return _lettered(chosen.name).convert_alpha()
    ours = _read(FOLDER / name)
    return rework(ours, load) if (rework := rework_of(name)) else ours


@cache
def _lettered(name: str) -> Surface:
    """Only in a checkout: a build carries the finished picture."""
    from game.ui.render.logo import lettered_logo

    return lettered_logo(name)


def _read(path: Path) -> Surface:
    try:
        # pygame takes a path for UTF-8, whatever the locale.
        picture = pygame.image.load(os.fsencode(path))
    except (OSError, ValueError, pygame.error):
        LOST.extend({path}.difference(LOST))
        picture = Surface((256, 256), pygame.SRCALPHA)
        picture.fill((*STAND_IN, 120))
    see_through = path.suffix == ".png" or picture.get_flags() & pygame.SRCALPHA
    return picture.convert_alpha() if see_through else picture.convert()


original = cached_file(load)
"""As `load`, for a picture that is cut or scaled again and again. It must not be altered."""


@cache
def exists(name: str) -> bool:
    return (FOLDER / name).is_file()


def _load_for(name: str, size: Size, load: Callable[[str], Surface] = load) -> Surface:
    """Some large pictures have a half-size copy, which is four times quicker to read."""
    if exists(copy := "-half.".join(name.rsplit(".", 1))) and (name != LOGO or edition().has_our_logo):
        half = load(copy)
        if size[0] <= half.width * MOST_ENLARGED and size[1] <= half.height * MOST_ENLARGED:
            return half
    return load(name)


@cache
def average(name: str) -> Colour:
    red, green, blue, _ = pygame.transform.average_color(load(name))
    return red, green, blue


def _fitted(fit: Callable[[Surface, Size], Surface], name: str, size: Size) -> Surface:
    small = size[0] * size[1] <= SMALL
    read = original if small else load
    return PICTURES.get(
        (fit, name, size), lambda: fit(_load_for(name, size, read), size), from_file=not small
    )


def stretched(name: str, size: Size) -> Surface:
    return _fitted(_scaled, name, size)


def contained(name: str, size: Size) -> Surface:
    """As large as fits, in its own shape."""
    return _fitted(_contained, name, size)


def _contained(picture: Surface, size: Size) -> Surface:
    fitted = picture.get_rect().fit(pygame.Rect((0, 0), size))
    return _scaled(picture, (max(1, fitted.width), max(1, fitted.height)))


@cached
def inked(name: str, size: Size, mirrored: bool) -> Surface:
    """A gilt ornament in brown ink."""
    picture = pygame.transform.flip(contained(name, size), mirrored, False)
    picture.fill((165, 120, 85), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def covering(name: str, size: Size) -> Surface:
    return _fitted(_covering, name, size)


def _covering(picture: Surface, size: Size) -> Surface:
    return picture if picture.size == size else crop_to_fill(picture, size)


@cached_file
def detail(name: str, whole: Size, part: tuple[int, int, int, int]) -> Surface:
    """One `part` of a picture, as it would be if the picture were scaled to `whole`."""
    picture = _load_for(name, whole)
    source = pygame.Rect([round(side * picture.width / whole[0]) for side in part])
    return _scaled(picture.subsurface(source.clip(picture.get_rect())), part[2:])


def _scaled(picture: Surface, size: Size) -> Surface:
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)


def crop_to_fill(picture: Surface, size: Size, height: float = 0.5) -> Surface:
    """Part of a picture, scaled to fill `size` in its own shape. `height` is 0 to keep the top."""
    part = pygame.Rect((0, 0), size).fit(picture.get_rect()).clip(picture.get_rect())
    part.y = int((picture.height - part.height) * height)
    return pygame.transform.smoothscale(picture.subsurface(part), size)


@cached
def papered(name: str, width: int, repeat: Size) -> Surface:
    """One row of a tileable texture."""
    tile(row := Surface((width, repeat[1])), stretched(name, repeat))
    return row


def tile(area: Surface, texture: Surface, blend: int = 0) -> None:
    for x in range(0, area.width, texture.width):
        for y in range(0, area.height, texture.height):
            area.blit(texture, (x, y), special_flags=blend)


@cached_file
def die_frame(face: int, frame: int, side: int) -> Surface:
    """One moment of a tumble that settles on `face`."""
    return _scaled(load(f"die/{face}-{frame:02}.webp"), (side, side))
