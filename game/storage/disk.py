"""Bounded reads, writes that are whole or not at all, and locks that keep other copies of the game away."""

import errno
import os
import shutil
import stat
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from game.engine.value import Value
from game.i18n.messages import tr

T = TypeVar("T")

MOST_BYTES = 4 * 2**20
NONSENSE = (msgspec.DecodeError, ValueError, RecursionError)
"""What decoding may raise."""
MISSING = (FileNotFoundError, NotADirectoryError)
UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK)
"""How a file system, such as a network share, says that it has no locks or cannot be flushed."""
RETRIES = 42 if sys.platform == "win32" else 0
"""Their pauses come to four seconds. After five, Windows says that a window is not responding."""
PAUSE, LONGEST_PAUSE = 0.01, 0.1
FOLDER_PATIENCE = 4
"""A folder is held for as long as any file in it, so it gets this many times the retries."""
_given_up_on: set[Path] = set()


def _sleep(seconds: float) -> None:
    time.sleep(seconds)


pause: Callable[[float], None] = _sleep
"""How the time between tries is passed. The game puts in one that keeps its window alive."""


def wait_for(writer: threading.Thread) -> None:
    """It may itself be waiting for a file that is held."""
    writer.join(0.1)
    while writer.is_alive():
        pause(0)
        writer.join(0.1)


def patiently(step: Callable[[], T], path: Path) -> T:
    """Windows refuses a file or a folder while another program, such as a virus scanner, has it open.

    It refuses a read-only one in the same words. So a path that has outlasted one wait gets no other
    until it has yielded, or every save would hold up the game.
    """
    retries = 0 if path in _given_up_on else RETRIES
    if retries and os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises where it may not look
        retries *= FOLDER_PATIENCE
    for tried in count():
        try:
            result = step()
        except OSError as error:
            # A removed file stays in its folder until the scanner lets go of it.
            if not (isinstance(error, PermissionError) or error.errno == errno.ENOTEMPTY):
                raise
            if tried == retries:
                _given_up_on.add(path)
                raise
            pause(min(PAUSE * 2**tried, LONGEST_PAUSE))
        else:
            break
    _given_up_on.discard(path)
    return result


def read_bounded(path: Path) -> bytes:
    """At most one byte more than `MOST_BYTES`, so that the caller can tell a file that is too large."""
    # Opening a pipe would wait for ever.
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(errno.EINVAL, tr("Not a file"))
    with patiently(lambda: path.open("rb"), path) as file:
        return file.read(MOST_BYTES + 1)


class _FormatNumber(Value, frozen=True):
    format: int = 0


def format_of(text: bytes) -> int:
    """The number of a JSON file's format, or 0 if it does not say."""
    return msgspec.json.decode(text, type=_FormatNumber).format


def check_size(data: bytes) -> None:
    """What could not be read back must not replace what can."""
    if len(data) > MOST_BYTES:
        raise OSError(errno.EFBIG, tr("File too large"))


def draft_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.part")


def write_durably(path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
    """The caller holds the file's lock, so one name for the draft is enough."""
    draft = draft_of(path)
    try:
        _write(draft, data)
        if keep_old_as:
            with suppress(FileNotFoundError):
                move(path, keep_old_as)
        move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _flush_folder(path.parent)


def move(path: Path, to: Path) -> None:
    patiently(lambda: path.replace(to), path)


def remove(path: Path) -> None:
    with suppress(*MISSING):
        patiently(path.unlink, path)


def remove_folder(folder: Path) -> None:
    with suppress(*MISSING):
        patiently(lambda: shutil.rmtree(folder), folder)


def _write(path: Path, data: bytes) -> None:
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666)
    try:
        while data:
            data = data[os.write(file, data) :]
        _flush(file)
    finally:
        os.close(file)


def _flush_folder(path: Path) -> None:
    """Makes a renaming outlast a power cut. Windows cannot open a folder."""
    if sys.platform != "win32":
        folder = os.open(path, os.O_RDONLY)
        try:
            _flush(folder)
        finally:
            os.close(folder)


def _flush(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in UNSUPPORTED:
            raise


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
