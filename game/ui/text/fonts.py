"""Opening a font and asking what it can draw: ours, and the computer's for the letters that ours lack.

The computer's are found by walking its font folders. pygame's own list loses any with a non-ASCII path,
and gives up if fontconfig is slow or missing.
"""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

import pygame
import pygame.freetype

from game.i18n.messages import msg, tr
from game.paths import data_folder
from game.ui.text.theme import WHITE, Face

FONTS_VARIABLE = "MANSION_NIGHTS_FONTS"
TRIAL_SIZE = 16
LAST_SIZE = 99
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
FAVOURITES = (
    *("notoserif", "notonaskh", "notosans", "dejavuserif", "dejavusans"),
    *("times", "segoeui", "nirmala", "leelaw", "msyh", "yugoth", "malgun"),
    *("geeza", "kohinoor", "thonburi", "pingfang", "hiragino", "applesdgothic", "arial"),
)
"""How the file names of good text fonts begin, on Linux, Windows and macOS. Any other font comes after."""
_STYLED = re.compile("bold|italic|oblique|thin|light|medium|black|condensed|mono|display")
_EMOJI = re.compile("emoji|seguiemj")
_ONLY_BOXES = re.compile("lastresort|adobeblank")
_KNOWN: defaultdict[Path, dict[str, bool]] = defaultdict(dict)


class FontError(Exception):
    """One of the game's own fonts is not installed."""


@cache
def file_of(face: Face) -> Path:
    """A distribution's own copy, or else the one in the font's package."""
    package, name = face.value
    if theirs := _distributions_fonts().get(_plain_name(name)):
        return theirs
    with suppress(ImportError):
        if (file := Path(str(files(package) / "files" / name))).is_file():
            return file
    if folders := os.environ.get(FONTS_VARIABLE):
        message = msg("The font {file} is not in {folders}, which {variable} names.")
        raise FontError(tr(message, file=name, folders=folders, variable=FONTS_VARIABLE))
    raise FontError(tr("The font {file} cannot be found. Install the game again.", file=name))


def _distributions_fonts() -> dict[str, Path]:
    """By their plain names. An earlier folder wins, and within one an .otf does."""
    named = filter(None, os.environ.get(FONTS_VARIABLE, "").split(os.pathsep))
    folders = [*map(Path, named), data_folder() / "fonts"]
    found = [
        file
        for folder in folders
        for suffix in (".otf", ".ttf")
        for file in sorted(folder.rglob(f"*{suffix}"))
        if file.is_file()
    ]
    return {_plain_name(file.name): file for file in reversed(found)}


def _plain_name(file: str) -> str:
    """Source Serif Pro is now Source Serif 4, and some copies spell Italic out."""
    return Path(file).stem.lower().replace("serif4", "serifpro").replace("italic", "it")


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


def font_folders() -> list[Path]:
    home, variable = Path("~"), os.environ.get
    # A user may have no home folder at all.
    with suppress(RuntimeError):
        home = Path.home()
    if sys.platform == "win32":
        own = Path(variable("LOCALAPPDATA") or home / "AppData/Local")
        # not a message
        folders = [Path(variable("WINDIR") or "C:/Windows", "Fonts"), own / "Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    else:
        shared = (variable("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
        own = Path(variable("XDG_DATA_HOME") or home / ".local/share")
        folders = [*(Path(folder, "fonts") for folder in shared if folder), own / "fonts", home / ".fonts"]
    return folders


@cache
def installed() -> tuple[Path, ...]:
    """Every font file, the best for text first."""
    found = {
        Path(folder, name)
        for top in font_folders()
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(SUFFIXES) and not _ONLY_BOXES.search(name.lower())
    }
    return tuple(sorted(found, key=_rank))


@lru_cache(maxsize=1024)
def system_font(text: str, emoji: bool) -> Path | None:
    """The best that can draw all of `text`."""
    files = sorted(installed(), key=lambda file: bool(_EMOJI.search(file.name.lower())) != emoji)
    return next((file for file in files if has(file, text) and leaves_ink(file, text)), None)


def look_up_together(characters: set[str]) -> Iterator[Path]:
    """Readies `system_font` for many letters. Asked one at a time, it would open every font for each.

    It yields before each font, so that the work can be spread over frames.
    """
    for file in installed() if characters else ():
        yield file
        if has(file, "".join(characters)):
            return
        characters = {character for character in characters if not has(file, character)}


def _rank(file: Path) -> tuple[bool, int, int, Path]:
    """A family's plain member has its shortest name."""
    name = file.stem.lower().replace(" ", "")
    favour = next((n for n, start in enumerate(FAVOURITES) if name.startswith(start)), len(FAVOURITES))
    return bool(_STYLED.search(name)), favour, len(name), file
