"""The files of one saved game, and what they say unopened. Whoever changes them holds its lock."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeAlias

from game.storage.disk import MISSING, BusyError, Lock, draft_of, move, read_bounded, remove, write_durably
from game.storage.folders import unused_path
from game.storage.save_format import Save, SaveEntry, SaveError, Trouble, pack, unpack

LATEST, LAST_GOOD, LOCK, DAMAGED = ".save", ".last-good", ".lock", ".damaged"
SUFFIXES = LATEST, LAST_GOOD, draft_of(Path(LATEST)).name, LOCK
"""Of the files that show a game to be there, or to have been begun."""
PATIENCE = 0.25
"""Long enough to outwait another copy that is only listing the games."""
# Every system can show these years in local time.
FIRST_SHOWABLE = datetime(1971, 1, 1, tzinfo=UTC)
LAST_SHOWABLE = datetime(3000, 1, 1, tzinfo=UTC)

Stamp: TypeAlias = tuple[int, int] | None


def fresh_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"


def ids_in(folder: Path) -> set[str]:
    # macOS leaves a hidden twin of each file on a memory stick.
    names = [path.name for path in folder.iterdir() if not path.name.startswith(".")]
    return {name.removesuffix(suffix) for name in names for suffix in SUFFIXES if name.endswith(suffix)}


class SaveFiles:
    def __init__(self, folder: Path, game_id: str) -> None:
        self.folder = folder
        self.id = game_id
        self.latest = folder / f"{game_id}{LATEST}"
        self.last_good = folder / f"{game_id}{LAST_GOOD}"
        self.draft = draft_of(self.latest)
        self.lock_file = folder / f"{game_id}{LOCK}"

    def lock(self, patience: float = PATIENCE) -> Lock:
        return Lock(self.lock_file, patience)

    def read(self) -> Save:
        """Between a write's two renamings there is only the last good one, and nothing is amiss."""
        try:
            return _read(self.latest)
        except SaveError as error:
            if error.trouble is not Trouble.GONE:
                raise
        return self.read_last_good()

    def read_last_good(self) -> Save:
        return _read(self.last_good)

    def stamp(self) -> Stamp:
        """The time of writing in nanoseconds and the size, or None if there is no such game."""
        for path in (self.latest, self.last_good):
            try:
                status = path.stat()
            except MISSING:
                continue
            return status.st_mtime_ns, status.st_size
        return None

    def write(self, save: Save) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_durably(self.latest, pack(save), keep_old_as=self.last_good)

    def set_aside(self) -> Path:
        move(self.latest, aside := unused_path(self.folder / f"{self.id}{DAMAGED}"))
        return aside

    def remove(self) -> None:
        """The latest goes last, or a kill on the way would bring back an earlier turn."""
        for path in (self.draft, self.last_good, self.latest):
            remove(path)


def _read(path: Path) -> Save:
    try:
        return unpack(read_bounded(path))
    except MISSING as error:
        raise SaveError(Trouble.GONE) from error
    except OSError as error:
        raise SaveError(Trouble.UNREADABLE) from error


def entry_for(files: SaveFiles) -> SaveEntry | None:
    """None if there is no game, but only a lock or a draft."""
    in_use = not _tidy(files)
    try:
        save = files.read()
    except SaveError as error:
        if error.trouble is Trouble.GONE:
            return None
        label = None
        with suppress(SaveError):
            label = files.read_last_good().label
        return SaveEntry(files.id, label, _showable(_written_at(files)), in_use, error.trouble)
    return SaveEntry(files.id, save.label, _showable(save.saved_at), in_use)


def _tidy(files: SaveFiles) -> bool:
    """Clears away what a killed copy left behind. False if a living one has the game open."""
    if os.path.lexists(files.lock_file) or os.path.lexists(files.draft):
        try:
            with suppress(OSError), files.lock(patience=0):
                remove(files.draft)
        except BusyError:
            return False
    return True


def _written_at(files: SaveFiles) -> datetime:
    with suppress(OSError, ValueError, OverflowError):
        if stamp := files.stamp():
            return datetime.fromtimestamp(stamp[0] / 1e9, UTC)
    return FIRST_SHOWABLE


def _showable(moment: datetime) -> datetime:
    return min(max(moment, FIRST_SHOWABLE), LAST_SHOWABLE)
