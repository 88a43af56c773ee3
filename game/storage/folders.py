"""The user's own folders, and room in them."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.edition import edition

HOME_VARIABLE = "MANSION_NIGHTS_HOME"
STORE_PYTHONS = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"
"""Within %LOCALAPPDATA%, where Windows really puts what a Python from the Microsoft Store writes there."""


def home_folder() -> Path:
    """Where settings and the like are kept, by a path that other programs can follow too."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen)
    usual = platformdirs.user_data_path(edition().command, appauthor=False)
    return _past_redirection(usual) if sys.platform == "win32" else usual


def _past_redirection(usual: Path) -> Path:
    """A Store Python's private folder, unless going there would leave behind a file that `usual` shows.

    Each version of that Python has its own and is shown no other. So after a change of Python, when `usual`
    is empty, this finds the family's files again.
    """
    with suppress(OSError):
        # Windows makes the private folder only when the usual one is asked for.
        usual.mkdir(parents=True, exist_ok=True)
        privates = usual.parent.glob(f"{STORE_PYTHONS}/{usual.name}")
        for private in sorted(privates, key=_last_written, reverse=True):
            files, place = filter(Path.is_file, usual.rglob("*")), private.resolve()
            if all(file.resolve().is_relative_to(place) for file in files):
                return private
    return usual


def _last_written(folder: Path) -> float:
    return max((path.stat().st_mtime for path in folder.iterdir()), default=0)


def real_folder(folder: Path) -> Path:
    """The folder as it is to be named to the user: made if need be, and where other programs see it."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return Path(os.path.realpath(folder))


def documents_folder() -> Path:
    """Where to put a file that the user will want to find, such as the Note Pad."""
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() and not os.environ.get(HOME_VARIABLE) else home_folder()


def unused_path(path: Path, is_used: Callable[[Path], bool] = Path.exists) -> Path:
    """`path`, numbered if need be so that writing to it replaces nothing."""
    candidate, number = path, 1
    while is_used(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem} {number}")
    return candidate


def crowded_out(newest: Path, pattern: str, most: int) -> list[Path]:
    """The oldest files of its kind, for which the folder has no room now. Raises OSError."""
    others = [path for path in newest.parent.glob(pattern) if path != newest and path.is_file()]
    others.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
    return others[most - 1 :]
