"""An edition's portraits, worked into each of our pictures that shows that person."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeAlias

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.edition import edition
from game.engine.seats import Guest
from game.ui.text import theme

Loader: TypeAlias = Callable[[str], Surface]
Rework: TypeAlias = Callable[[Surface, Loader], Surface]
"""From our picture, and a way to load any other, to the edition's."""

MOODS = ("pleased", "dismayed", "suspicious", "smug")
POSES = ("welcoming", "promising", "offering", "waiting", "confiding", "gloating", "beaten", "wistful")
SITTERS = (
    *("host", "victim", *(guest.value for guest in Guest)),
    *(f"host-{pose}" for pose in POSES),
    *(f"{guest.value}-{mood}" for guest in Guest for mood in MOODS),
)
LONGEST_SIDE = 900
"""No picture shows a face larger than this."""

_IN_FILE_NAMES = {"host": "stauf", "victim": "boddy"}
_OPENING = Rect(40, 47, 400, 486)
"""Within a cameo's frame."""
_HUNG = {
    "host": {
        "scenes/little-room.jpg": (0.4427, 0.1981, 0.1146),
        "midnight/gathering.jpg": (0.05625, 0.112, 0.1334),
    },
    "victim": {"staging/body.webp": (0.02, 0.17, 0.24)},
}
"""The scenes in which a cameo hides our face: its left, its top and its width, as shares of the scene's."""


def rework_of(name: str) -> Rework | None:
    """None for a picture that shows nobody of whom the edition has a portrait."""
    portraits = edition().portraits
    return _reworks(tuple(portraits.items())).get(name) if portraits else None


@lru_cache(maxsize=1)
def _reworks(given: tuple[tuple[str, Path], ...]) -> dict[str, Rework]:
    portraits, made = dict(given), dict[str, Rework]()
    for who in (key for key in portraits if "-" not in key):
        file, stem = portraits[who], _IN_FILE_NAMES.get(who, who)
        cameo = f"cast/{stem}-cameo.png"
        made[cameo] = partial(_cameo, file)
        made[f"cast/{stem}-ghost.png"] = partial(_ghost, file)
        made[f"cast/{stem}-portrait.jpg"] = partial(_suspect, stem)
        made[f"cast/{stem}-token.png"] = partial(_token, file)
        for mood in MOODS:
            made[f"cast/{stem}-{mood}.webp"] = partial(_cameo, portraits.get(f"{who}-{mood}", file))
        for pose in POSES if who == "host" else ():
            made[f"staging/host-{pose}.webp"] = partial(
                _in_person, portraits.get(f"host-{pose}", file), cameo
            )
        for tile in range(9):
            made[f"toys/{stem}-{tile + 1}.jpg"] = partial(_tile, file, tile)
        for scene, place in _HUNG.get(who, {}).items():
            made[scene] = made[scene.replace(".", "-half.")] = partial(_hung, cameo, place)
    return made


@lru_cache(maxsize=8)
def read_portrait(file: Path) -> Surface:
    """One that is cut out gets a wall behind it."""
    from game.ui.render.photographs import load_photograph  # A launch has no other need of it.

    return load_photograph(file, theme.PLUM, LONGEST_SIDE)


def _face(file: Path, size: tuple[int, int], zoom: float = 1) -> Surface:
    """As much as fills `size`. A head is usually above the middle."""
    whole = read_portrait(file)
    part = Rect((0, 0), size).fit(whole.get_rect()).scale_by(1 / zoom)
    part.y = int((whole.height - part.height) * 0.3)
    face = Surface(size, pygame.SRCALPHA)
    face.blit(smoothscale(whole.subsurface(part.clip(whole.get_rect())), size))
    return face


def _oval(face: Surface) -> Surface:
    """Cut out with a smooth edge, and shaded as by a frame."""
    shade = theme.clear((face.width // 8, face.height // 8))
    shade.fill((*theme.NIGHT, 170))
    pygame.draw.ellipse(shade, (*theme.NIGHT, 0), shade.get_rect().inflate(-2, -2).move(0, 1))
    face.blit(smoothscale(pygame.transform.gaussian_blur(shade, 2), face.size))
    stencil = theme.clear((face.width * 3, face.height * 3), theme.WHITE)
    pygame.draw.ellipse(stencil, theme.WHITE, stencil.get_rect())
    face.blit(smoothscale(stencil, face.size), special_flags=pygame.BLEND_RGBA_MULT)
    return face


def _cameo(file: Path, ours: Surface, load: Loader) -> Surface:
    ours.blit(_oval(_face(file, _OPENING.size)), _OPENING)
    return ours


def _ghost(file: Path, ours: Surface, load: Loader) -> Surface:
    face = pygame.transform.grayscale(_face(file, _OPENING.size))
    face.fill((140, 165, 160), special_flags=pygame.BLEND_RGB_MULT)
    face.fill((48, 84, 112), special_flags=pygame.BLEND_RGB_ADD)
    ours.blit(_oval(face), _OPENING)
    return ours


def _suspect(stem: str, ours: Surface, load: Loader) -> Surface:
    """Our sitter is papered over with the bare wall from beside them."""
    wall = ours.subsurface(0, 0, 112, 336).copy()
    ours.blit(theme.gradient(ours.size, (150, 108, 44), pygame.transform.average_color(wall)[:3]))
    cameo = smoothscale(load(f"cast/{stem}-cameo.png"), (384, 464))
    ours.blit(cameo, cameo.get_rect(center=ours.get_rect().center))
    ours.blit(smoothscale(load(f"cast/{stem}-emblem.png"), (104, 104)), (512, 352))
    return ours


def _token(file: Path, ours: Surface, load: Loader) -> Surface:
    """The pawn keeps its colour and emblem, and has a medallion for a head."""
    ours.fill((*theme.NIGHT, 0), (0, 0, ours.width, 108))
    head = theme.clear((384, 384), theme.CREAM)
    for colour, radius in ((theme.CREAM, 192), (theme.INK, 180), (theme.GILT, 174)):
        pygame.draw.circle(head, colour, (192, 192), radius)
    head.blit(_oval(_face(file, (320, 320), 1.2)), (32, 32))
    ours.blit(smoothscale(head, (120, 120)), (20, 0))
    return ours


def _in_person(file: Path, frame: str, ours: Surface, load: Loader) -> Surface:
    """A portrait has no arms to wave, so it floats where the host would stand."""
    cameo = smoothscale(_cameo(file, load(frame), load), (620, 749))
    ours.fill((*theme.NIGHT, 0))
    ours.blit(cameo, cameo.get_rect(midtop=(ours.width // 2, 30)))
    return ours


def _tile(file: Path, tile: int, ours: Surface, load: Loader) -> Surface:
    row, column = divmod(tile, 3)
    ours.blit(_face(file, (ours.width * 3, ours.height * 3)), (-column * ours.width, -row * ours.height))
    return ours


def _hung(cameo: str, place: tuple[float, float, float], ours: Surface, load: Loader) -> Surface:
    left, top, width = place
    picture = load(cameo)
    picture = pygame.transform.smoothscale_by(picture, width * ours.width / picture.width)
    ours.blit(picture, (round(left * ours.width), round(top * ours.height)))
    return ours
