"""The folder of saved games."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Generic, TypeVar

from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n
from game.storage.autosaver import Autosaver, SaveLock
from game.storage.disk import MISSING, BusyError, Lock, remove
from game.storage.folders import crowded_out
from game.storage.save_files import DAMAGED, SaveFiles, entry_for, ids_in
from game.storage.save_format import Save, SaveEntry, SaveError, Trouble
from game.storage.warner import Warner

T = TypeVar("T")

MOST_DAMAGED = 20


class SaveFolder(Generic[T]):
    """`read` makes a game of its JSON, and raises if that makes no sense."""

    def __init__(self, folder: Path, read: Callable[[bytes], T], warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._read = read
        self._warn = Warner.of(warn)

    def entries(self) -> list[SaveEntry]:
        """Newest first. The games are not decoded, so one that makes no sense is found out by `open`."""
        try:
            return sorted(self._entries(), key=lambda entry: (entry.saved_at, entry.id), reverse=True)
        except OSError as error:
            self._warn.cannot_read(self._folder, error)
            return []

    def copies_in_use(self) -> set[str] | None:
        """None if that cannot be told, as when a save is from a newer version."""
        try:
            entries = self._entries()
        except OSError:
            return None
        if any(entry.label is None or entry.trouble is Trouble.NEWER for entry in entries):
            return None
        return {digest for entry in entries if entry.label for digest in entry.label.copies}

    def new(self) -> Autosaver[T]:
        """Nothing is written until something is kept."""
        return Autosaver(SaveLock.fresh(self._folder), self._warn)

    def open(self, entry: SaveEntry, last_good: bool = False) -> tuple[T, Autosaver[T]]:
        """`last_good` allows the save before the latest, if the latest cannot be used."""
        files = SaveFiles(self._folder, entry.id)
        with ExitStack() as held:
            lock = _lock(files, held)
            stamp = None
            with suppress(OSError):
                stamp = files.stamp()
            try:
                value = self._decode(save := files.read())
            except SaveError as error:
                value, save = self._fall_back(files, error, last_good)
                if error.trouble is Trouble.NEWER or not (lock and self._set_aside(files)):
                    return value, self.new()
                with suppress(OSError):
                    stamp = files.stamp()
            held.pop_all()
            return value, Autosaver(SaveLock(files, stamp, lock), self._warn, save)

    def delete(self, entry: SaveEntry) -> None:
        files = SaveFiles(self._folder, entry.id)
        with ExitStack() as held:
            # A full disk may have no room for a lock, and deleting is how room is made.
            if not _lock(files, held) and os.path.lexists(files.lock_file):
                raise SaveError(Trouble.UNDELETABLE)
            try:
                files.remove()
            except OSError as error:
                raise SaveError(Trouble.UNDELETABLE) from error

    def _entries(self) -> list[SaveEntry]:
        try:
            ids = ids_in(self._folder)
        except MISSING:
            return []
        return [entry for each in ids if (entry := entry_for(SaveFiles(self._folder, each)))]

    def _decode(self, save: Save) -> T:
        try:
            return self._read(bytes(save.game))
        except Exception as error:
            raise SaveError(Trouble.SENSELESS) from error

    def _fall_back(self, files: SaveFiles, error: SaveError, allowed: bool) -> tuple[T, Save]:
        with suppress(SaveError):
            value = self._decode(save := files.read_last_good())
            if allowed:
                return value, save
            error.has_last_good = True
        raise error

    def _set_aside(self, files: SaveFiles) -> bool:
        """False if the damaged file cannot be moved. No older one makes way for it in silence."""
        try:
            aside = files.set_aside()
        except OSError:
            return False
        with suppress(OSError):
            for old in crowded_out(aside, f"*{DAMAGED}", MOST_DAMAGED):
                remove(old)
                removed = tr_n(
                    "Only the newest {count} damaged save is kept, so {file} has been removed.",
                    "Only the newest {count} damaged saves are kept, so {file} has been removed.",
                    MOST_DAMAGED,
                    file=old,
                )
                self._warn(
                    sentences(removed, tr("No game needs it. So many may mean that the disk is failing."))
                )
        return True


def _lock(files: SaveFiles, held: ExitStack) -> Lock | None:
    """None if the disk will not take a lock. A game on such a disk can still be played."""
    try:
        return held.enter_context(files.lock())
    except BusyError:
        raise SaveError(Trouble.OPEN_ELSEWHERE) from None
    except OSError:
        return None
