"""Keeps other copies of the game away from a file. The system lets go when a process dies."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

from game.storage.disk import PAUSE, UNSUPPORTED


class BusyError(Exception):
    """Somebody else holds the lock."""


class Lock:
    """Held from construction, which makes the folder and may raise BusyError or OSError."""

    def __init__(self, path: Path, patience: float) -> None:
        # Slow to import, and an ordinary start-up needs no lock.
        import filelock

        self._path = path
        # The soft kind of lock would outlive a crash.
        self._lock = filelock.FileLock(path, thread_local=False, fallback_to_soft=False)
        try:
            self._lock.acquire(timeout=patience, poll_interval=PAUSE)
        except filelock.Timeout:
            raise BusyError from None
        except OSError as error:
            # Where there are no locks, saving without one is better than not saving.
            if error.errno not in UNSUPPORTED:
                raise
        self._file = self._file_at_path()

    @property
    def intact(self) -> bool:
        """False once its file has been deleted or replaced, when it keeps nobody away."""
        return self._file_at_path() == self._file

    def _file_at_path(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino

    def release(self) -> None:
        # The file goes while it is still held, so nobody can lock one that is about to vanish.
        # On Windows, filelock removes it.
        if sys.platform != "win32" and self.intact:
            with suppress(OSError):
                self._path.unlink()
        with suppress(OSError):
            self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
