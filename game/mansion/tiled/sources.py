"""Finds the files that a mansion names, and none outside its own folder and the game's tilesets."""

import os
import posixpath
import re
import stat
from pathlib import Path

from game.i18n.messages import msg
from game.mansion.errors import SourceError
from game.mansion.limits import RunningTotals
from game.paths import MAPS

TILESETS = MAPS.resolve() / "tilesets"

# Translators: {file} is a name and a colon, such as "attic.tmx:", or a phrase, such as "its tileset a.tsx".
_MISSING = msg("{file} is missing.")
_ELSEWHERE = msg("{file} is on another computer. Copy it to this one, and choose it again in Tiled.")
_OUTSIDE = msg(
    "{file} lies outside the mansion's folder. Move it into that folder, and choose it again in Tiled."
)
_UNMOVABLE = msg(
    "{file} is named by a path that would break if the mansion moved. "
    "Save the file that names it again in Tiled."
)
_CHANGED = msg(
    "{file} lies outside the mansion's folder, and differs from the game's own file of that name. "
    "Move your tilesets into the mansion's folder, and choose them again in Tiled."
)
_LINKED = msg("{file} is reached through a link. Put the file itself in the mansion's folder.")


class Sources:
    """`found` holds every file that was found, with its size.

    A mansion is `confined`, for it may come from a stranger, and is copied and moved. One map that its maker
    asks to have drawn is not, and may name any file on this computer, as it may in Tiled.
    """

    def __init__(self, folder: Path, *, confined: bool = True) -> None:
        self.folder = Path(os.path.realpath(folder))
        self.confined = confined
        self.found: dict[Path, int] = {}
        self.totals = RunningTotals()
        self._real_folders: dict[Path, Path] = {}
        self._as_in_tiled: dict[Path, Path] = {}

    def name(self, file: Path) -> str:
        """A file as mistakes name it."""
        if not (_within(file, self.folder) or is_the_games(file)):
            return file.as_posix()
        home = self.folder if _within(file, self.folder) else TILESETS.parent
        return "/".join(file.parts[len(home.parts) :])

    def find(self, reference: str, beside: Path) -> Path:
        """The file that `beside` means by a reference. Raises SourceError."""
        written = posixpath.normpath(reference.replace("\\", "/"))
        named = _joined(beside, written)
        if not self.confined:
            return self._find_anywhere(written, named)
        if re.match("/|[A-Za-z]:", written):
            return self._find_absolute(written, named)
        if is_the_games(beside) and is_the_games(named):
            twin = self._as_in_tiled.get(beside)
            return self._borrow(named, _joined(twin, written) if twin else None)
        if not _within(named, self.folder):
            return self._borrow(_the_games(written, _OUTSIDE), named)
        if not os.path.lexists(named) or self._is_linked_to_the_games(named, written):
            return self._borrow(_the_games(written, _MISSING), named)
        if written.startswith("..") and not self._stays_inside(written, beside):
            raise SourceError(_UNMOVABLE)
        return self.admit(named)

    def admit(self, file: Path) -> Path:
        """Raises SourceError unless it is a plain file. In a mansion, only the game's own may be links."""
        if file in self.found:
            return file
        try:
            facts = file.lstat()
            if stat.S_ISLNK(facts.st_mode) or self._real_folder(file) != file.parent:
                if self.confined and not is_the_games(file) and self.folder != TILESETS.parent:
                    raise SourceError(_LINKED)
                facts = file.stat()
        except FileNotFoundError:
            raise SourceError(_MISSING) from None
        except OSError as error:
            raise unreadable(error) from error
        if not stat.S_ISREG(facts.st_mode):
            raise SourceError(msg("{file} is not an ordinary file."))
        self.found[file] = facts.st_size
        return file

    def files(self) -> frozenset[Path]:
        linked = {file for file in self.found if self._real_folder(file) != file.parent}
        return frozenset(self.found.keys() - linked | {file.resolve() for file in linked})

    def _real_folder(self, file: Path) -> Path:
        if file.parent not in self._real_folders:
            self._real_folders[file.parent] = Path(os.path.realpath(file.parent))
        return self._real_folders[file.parent]

    def _find_absolute(self, written: str, named: Path) -> Path:
        if is_the_games(named) or not Path(written).is_relative_to(self.folder):
            # Even to ask after a file on another computer would use the network.
            return self._borrow(_the_games(written, _OUTSIDE), None if written.startswith("//") else named)
        raise SourceError(_UNMOVABLE)

    def _find_anywhere(self, written: str, named: Path) -> Path:
        if written.startswith("//") and not _within(named, self.folder):
            return self.admit(_the_games(written, _ELSEWHERE))
        return self.admit(named if os.path.lexists(named) else _the_games(written, _MISSING))

    def _stays_inside(self, written: str, beside: Path) -> bool:
        return not posixpath.normpath(posixpath.join(self.name(beside), "..", written)).startswith("../")

    def _is_linked_to_the_games(self, named: Path, written: str) -> bool:
        return "tilesets/" in written and is_the_games(self._real_folder(named) / named.name)

    def _borrow(self, ours: Path, as_in_tiled: Path | None) -> Path:
        """One of the game's files, unless Tiled shows another in its place. That one is never opened."""
        self.admit(ours)
        if as_in_tiled and as_in_tiled != ours:
            self._as_in_tiled[ours] = as_in_tiled
            if _size(as_in_tiled) not in (None, self.found[ours]):
                raise SourceError(_CHANGED)
        return ours


def unreadable(error: OSError) -> SourceError:
    # Translators: {reason} comes from the operating system.
    return SourceError(msg("{file} cannot be read ({reason})."), reason=error.strerror)


def is_the_games(file: Path) -> bool:
    return _within(file, TILESETS)


def _within(file: Path, folder: Path) -> bool:
    """`is_relative_to` takes ten times as long, and a mansion has hundreds of pictures."""
    return file.parts[: len(folder.parts)] == folder.parts


def _joined(beside: Path, written: str) -> Path:
    return Path(os.path.normpath(beside.parent / written)) if ".." in written else beside.parent / written


def _the_games(written: str, otherwise: str) -> Path:
    """The game's own tilesets/REST, for a reference that ends so."""
    _, found, rest = f"/{written}".rpartition("/tilesets/")
    if not found or not is_the_games(file := TILESETS / rest) or not os.path.lexists(file):
        raise SourceError(otherwise)
    return file


def _size(file: Path) -> int | None:
    try:
        return file.stat().st_size
    except OSError:
        return None
