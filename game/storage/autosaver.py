"""Where one game in progress saves itself, and its right to write there."""

import threading
from datetime import UTC, datetime
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.storage.disk import BusyError, Lock, wait_for
from game.storage.save_files import SaveFiles, Stamp, fresh_id
from game.storage.save_format import Save, SaveLabel
from game.storage.warner import Warner

T = TypeVar("T")


class SaveLock:
    """One game's right to write its files.

    The lock may come late, as on a full disk, or be deleted with its folder.
    `stamp` is that of the files as we last knew them, and tells whether they are still ours.
    """

    def __init__(self, files: SaveFiles, stamp: Stamp = None, lock: Lock | None = None) -> None:
        self.files = files
        self._stamp = stamp
        self._lock = lock

    @staticmethod
    def fresh(folder: Path) -> "SaveLock":
        return SaveLock(SaveFiles(folder, fresh_id()))

    @property
    def undisturbed(self) -> bool:
        """Whether the files are on the disk as we left them."""
        try:
            return self._stamp is not None and self.files.stamp() == self._stamp
        except OSError:
            return False

    def secure(self) -> bool:
        """False if another copy has the files, or has changed them. May raise OSError."""
        if self._lock and self._lock.intact:
            return True
        self.release()
        try:
            self._lock = self.files.lock()
        except BusyError:
            return False
        ours = False
        try:
            ours = self.files.stamp() in (self._stamp, None)
        finally:
            if not ours:
                self.release()
        return ours

    def write(self, save: Save) -> None:
        self.files.write(save)
        self._stamp = self.files.stamp()

    def release(self) -> None:
        lock, self._lock = self._lock, None
        if lock:
            lock.release()


class Autosaver(Generic[T]):
    """For use from one thread. Never raises for trouble with the disk, and writes nothing once closed.

    A game that was `opened` from a save can be written again from it, if its files vanish.
    """

    def __init__(self, lock: SaveLock, warn: Warner, opened: Save | None = None) -> None:
        self._lock = lock
        self._warn = warn
        self._writer: threading.Thread | None = None
        self._latest = opened
        self._unsaved = False
        self._closed = False

    @property
    def id(self) -> str:
        """Its SaveEntry's id. It changes if the game has to move out of another's way."""
        return self._lock.files.id

    def keep(self, value: T, label: SaveLabel) -> None:
        """Waits for the write before this one, so that the disk is never more than one action behind."""
        save = Save(datetime.now(UTC), label, msgspec.Raw(msgspec.json.encode(value)))
        self._join()
        self._latest, self._unsaved = save, True
        if not self._closed:
            # Not a daemon, so Python finishes the write before it exits.
            self._writer = threading.Thread(target=self._write, args=(save,), name="save", daemon=False)
            self._writer.start()

    def wait(self) -> bool:
        """Is the last kept value safely on disk? If it is not, it is written once more."""
        self._join()
        if self._latest and not self._closed and (self._unsaved or not self._lock.undisturbed):
            self._unsaved = True
            self._write(self._latest)
        return not self._unsaved

    def close(self) -> None:
        self.wait()
        self._let_go()

    def retire(self) -> None:
        """The game is over: removes its files and closes."""
        self._join()
        try:
            if not self._closed and self._lock.secure():
                self._lock.files.remove()
        except OSError as error:
            self._warn.cannot_write(self._lock.files.folder, error)
        self._let_go()

    def _join(self) -> None:
        if self._writer:
            wait_for(self._writer)

    def _let_go(self) -> None:
        self._closed = True
        self._lock.release()

    def _write(self, save: Save) -> None:
        folder = self._lock.files.folder
        try:
            while not self._lock.secure():
                self._lock = SaveLock.fresh(folder)
            self._lock.write(save)
        except OSError as error:
            self._warn.cannot_write(folder, error)
        else:
            self._unsaved = False
