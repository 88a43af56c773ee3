"""The right to write one game's files."""

from pathlib import Path

from game.storage.lock import BusyError, Lock
from game.storage.save_files import SaveFiles, Stamp, fresh_id
from game.storage.save_format import Save


class Claim:
    """The lock may come late, as on a full disk, or be deleted with its folder.

    `stamp` is that of the files as we last knew them, and tells whether they are still ours.
    """

    def __init__(self, files: SaveFiles, stamp: Stamp = None, lock: Lock | None = None) -> None:
        self.files = files
        self._stamp = stamp
        self._lock = lock

    @staticmethod
    def fresh(folder: Path) -> "Claim":
        return Claim(SaveFiles(folder, fresh_id()))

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
