"""Looking at files that the family may be changing."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from game.storage.disk import MISSING
from game.storage.warner import Warner

REPLACED = "replaced"
"""The folder for whatever of the family's has had to make way."""

Stamp: TypeAlias = list[tuple[int, int, int] | None]


def contents(folder: Path, warn: Warner) -> list[Path]:
    """What a file manager would show, in its order."""
    try:
        found = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except MISSING:
        return []
    except OSError as error:
        warn.cannot_read(folder, error)
        return []
    return sorted(found, key=lambda path: (path.name.casefold(), path.name))


def stamp(paths: Iterable[Path]) -> Stamp:
    """It differs once any of them is changed, replaced or removed."""
    return [_stamp(path) for path in paths]


def legible(name: str | Path) -> str:
    """A file's name may be in no encoding at all, and then could be neither shown nor saved."""
    return re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", str(name))


def mistakes_in(file: Path, error: Exception) -> tuple[str, ...]:
    """The error's lines, with the file's name in place of its whole path."""
    return tuple(str(error).replace(str(file), file.name).splitlines())


def as_listed(path: Path) -> Path:
    """macOS and Windows may list a file with other capitals or accents than it was asked for by."""
    names = {one.name: one for one in path.parent.iterdir()}
    return names.get(path.name) or next(one for one in names.values() if one.exists() and one.samefile(path))


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
