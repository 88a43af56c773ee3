"""What goes into the bundle, and what stays out."""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from game.i18n.messages import ENGLISH, languages
from game.paths import ASSETS, MAPS
from game.puzzlers.judge import word_list
from game.puzzlers.judge.lexicon import lexicon_of
from game.storage.copies import is_litter
from game.table.games import GAMES, offered_games
from game.ui.menus.pastimes import offered_pastimes
from game.ui.text.fonts import file_of
from game.ui.text.theme import Face
from tools.package.edition import gather, is_ours
from tools.package.leaving_out import is_our_pack, left_out, trimmed
from tools.package.notices.wheels import files_of, owner_of
from tools.package.places import WORK, remove

Entry = tuple[str, str, str]
"""PyInstaller's: the name in the bundle, the source, and the kind."""

_UNSEEN = [
    *sorted({face.value[0] for face in Face}),
    # The guest book may tell of a game that this edition no longer has.
    *(f"game.table.{key}" for key in GAMES),
    word_list.PACKAGE,
    # Imported by msgspec's compiled core.
    *("msgspec._utils", "decimal", "uuid"),
    # Imported by Prism's.
    "_cffi_backend",
    "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd",
]
_UNUSED = [
    # Our libraries try these, and do without.
    *("numpy", "scipy", "pandas", "PIL", "lxml", "yaml", "tomli_w", "setuptools", "pkg_resources", "cffi"),
    *("pygame.docs", "pygame.examples", "pygame.tests", "pygame.surfarray", "pygame.sndarray"),
    # Each of these brings a native library, and readline's is under the GPL. Python has its own hashes.
    *("readline", "tkinter", "curses", "sqlite3", "ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_uuid"),
    *("multiprocessing", "unittest", "doctest", "pydoc"),
]
_LEFT_OUT = re.compile(
    # pygame's default font, and MIDI.
    r"freesansbold\.ttf|(lib)?portmidi\.dll"
    # Every Linux desktop has these, and its graphics driver would fail on an older copy of them.
    r"|lib(stdc\+\+|gcc_s|z)\.so\.\d"
    # These are part of Windows 10.
    r"|ucrtbase\.dll|api-ms-win-.*\.dll",
    re.IGNORECASE,
)


def unseen() -> list[str]:
    """The modules to which no import leads. Without its own, a game's screens are not bundled."""
    games = (module for game in offered_games().values() for module in game.modules)
    pastimes = (module for one in offered_pastimes() for module in (one.module, f"game.selftest.{one.key}"))
    return [*_UNSEEN, *games, *pastimes]


def unused() -> list[str]:
    return list(_UNUSED)


def data(scratch: Path = WORK / "edition") -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle. Those that must first be made are put in `scratch`."""
    fonts = [(str(file_of(face)), f"{face.value[0]}/files") for face in Face]
    names = {lexicon_of(code).spelling.word_list for code in (ENGLISH, *languages())} - {""}
    word_lists = [
        (str(word_list.word_list_file(name)), f"{word_list.PACKAGE}/resources") for name in sorted(names)
    ]
    remove(scratch)
    if not is_ours():
        gather(scratch)
    files = {file.relative_to(scratch): file for file in files_in(scratch)} | dict(_ours(scratch))
    placed = [(str(file), str("game/_data" / place.parent)) for place, file in files.items()]
    return [*fonts, *word_lists, *placed]


def _ours(scratch: Path) -> Iterator[tuple[Path, Path]]:
    """The place of each that the edition keeps, and the file."""
    gone = left_out()
    for top in (ASSETS, MAPS):
        for file in files_in(top):
            if gone.isdisjoint((file, *file.parents)):
                place = file.relative_to(top.parent)
                if kept := trimmed(file, scratch / place) if is_our_pack(file) else file:
                    yield place, kept


def binaries() -> list[tuple[str, str]]:
    """Prism finds its compiled parts as it starts, so no import leads to them."""
    return [(str(file), "prism/_native") for file in files_of("prismatoid") if file.parent.name == "_native"]


def is_for_speech(file: Path) -> bool:
    """The game plays without these, where the system is too old to load them."""
    return owner_of(file) == "prismatoid"


def files_in(folder: Path) -> list[Path]:
    """Without what editors and file managers leave behind, or the sources of compiled catalogues."""
    found = (Path(parent, name) for parent, _, names in os.walk(folder, followlinks=True) for name in names)
    return sorted(file for file in found if not _is_unwanted(file.relative_to(folder)))


def wanted(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _LEFT_OUT.fullmatch(PurePath(entry[0]).name)]


def sources(*tables: Iterable[Entry]) -> list[Path]:
    """A link and a namespace package have no file of their own."""
    entries = (entry for table in tables for entry in table)
    return [Path(source) for _, source, kind in entries if kind != "SYMLINK" and source not in ("-", None)]


def stripped(binaries: Iterable[Entry]) -> list[Entry]:
    """A Python built from source is mostly debugging symbols. `strip` can break a wheel's libraries."""
    return [entry if _is_from_wheel(entry) else _strip(*entry) for entry in binaries]


def _is_unwanted(path: Path) -> bool:
    hidden = any(part.startswith((".", "~$")) for part in path.parts)
    return hidden or path.suffix in (".tiled-session", ".pot", ".po") or is_litter(path)


def _is_from_wheel(entry: Entry) -> bool:
    _, source, kind = entry
    return kind == "SYMLINK" or not {"site-packages", "dist-packages"}.isdisjoint(PurePath(source).parts)


def _strip(name: str, source: str, kind: str) -> Entry:
    lean = WORK / "stripped" / name
    lean.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-debug", "-o", lean, source], check=True)
    return name, str(lean), kind
