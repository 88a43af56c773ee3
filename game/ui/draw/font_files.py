"""Opening a font file, and asking what it can draw."""

import os
from collections import defaultdict
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

import pygame
import pygame.freetype

from game.ui.draw.theme import WHITE, Face

TRIAL_SIZE = 16
LAST_SIZE = 99
_KNOWN: defaultdict[Path, dict[str, bool]] = defaultdict(dict)


class FontError(Exception):
    """One of the game's own fonts is not installed."""


@cache
def file_of(face: Face) -> Path:
    package, name = face.value
    with suppress(ImportError):
        if (file := Path(str(files(package) / "files" / name))).is_file():
            return file
    raise FontError(f"The font {name} cannot be found. Install the game again.")


@lru_cache(maxsize=80)
def open_font(file: Path, size: int, script: str = "", leftward: bool = False) -> pygame.Font:
    """SDL_ttf guesses neither script nor direction, and joins letters only when it is told both."""
    # To a font of pictures the size is a place in its list of sizes, and one past the end gives the last.
    font = pygame.Font(os.fsencode(file), size if is_scalable(file) else LAST_SIZE)
    # Marcellus has one weight, which is too thin for gilt on a dark panel.
    font.bold = file == file_of(Face.HEADING)
    if script:
        font.set_script(script)
    if leftward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def has(file: Path, text: str) -> bool:
    """Whether there is a glyph for every character. Answers are kept, as a search opens hundreds of files."""
    known = _KNOWN[file]
    if unknown := "".join(set(text).difference(known)):
        known.update(zip(unknown, _look_up(file, unknown), strict=True))
    return all(map(known.__getitem__, text))


def leaves_ink(file: Path, text: str) -> bool:
    """Some colour fonts have glyphs in a format that SDL_ttf draws as nothing."""
    try:
        return bool(open_font(file, TRIAL_SIZE).render(text, True, WHITE).get_bounding_rect())
    except (pygame.error, OSError):
        return False


@cache
def is_scalable(file: Path) -> bool:
    """A font of pictures is not: it comes out at a size of its own."""
    return _index(file).scalable


def _look_up(file: Path, characters: str) -> list[bool]:
    """SDL_ttf cannot be asked: for a missing glyph it measures its empty box."""
    try:
        index = _index(file)
        size = TRIAL_SIZE if index.scalable else index.get_sizes()[0][0]
        return [bool(glyph) for glyph in index.get_metrics(characters, size)]
    except (pygame.error, OSError, ValueError, IndexError):
        return [False] * len(characters)


@lru_cache(maxsize=16)
def _index(file: Path) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(os.fsencode(file))
