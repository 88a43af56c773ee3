"""The computer's own fonts, for the letters that ours lack.

pygame's list of them loses any with a non-ASCII path, and gives up if fontconfig is slow or missing.
"""

import os
import re
import sys
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from game.ui.draw.font_files import has, leaves_ink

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


def font_folders() -> list[Path]:
    home, variable = Path("~"), os.environ.get
    # A user may have no home folder at all.
    with suppress(RuntimeError):
        home = Path.home()
    if sys.platform == "win32":
        own = Path(variable("LOCALAPPDATA") or home / "AppData/Local")
        folders = [Path(variable("WINDIR") or "C:/Windows") / "Fonts", own / "Microsoft/Windows/Fonts"]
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


def look_up_together(characters: set[str]) -> None:
    """Readies `system_font` for many letters. Asked one at a time, it would open every font for each."""
    for file in installed() if characters else ():
        if has(file, "".join(characters)):
            return
        characters = {character for character in characters if not has(file, character)}


def _rank(file: Path) -> tuple[bool, int, int, Path]:
    """A family's plain member has its shortest name."""
    name = file.stem.lower().replace(" ", "")
    favour = next((n for n, start in enumerate(FAVOURITES) if name.startswith(start)), len(FAVOURITES))
    return bool(_STYLED.search(name)), favour, len(name), file
