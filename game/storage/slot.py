"""Where one game in progress saves itself."""

import threading
from datetime import UTC, datetime
from typing import Generic, TypeVar

import msgspec

from game.storage.claim import Claim
from game.storage.disk import wait_for
from game.storage.label import Label
from game.storage.save_format import Save
from game.storage.warner import Warner

T = TypeVar("T")


class Slot(Generic[T]):
    """For use from one thread. Never raises for trouble with the disk, and writes nothing once closed.

    A game that was `opened` from a save can be written again from it, if its files vanish.
    """

    def __init__(self, claim: Claim, warn: Warner, opened: Save | None = None) -> None:
        self._claim = claim
        self._warn = warn
        self._writer: threading.Thread | None = None
        self._latest = opened
        self._unsaved = False
        self._closed = False

    @property
    def id(self) -> str:
        """Its Entry's id. It changes if the game has to move out of another's way."""
        return self._claim.files.id

    def keep(self, value: T, label: Label) -> None:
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
        if self._latest and not self._closed and (self._unsaved or not self._claim.undisturbed):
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
            if not self._closed and self._claim.secure():
                self._claim.files.remove()
        except OSError as error:
            self._warn.cannot_write(self._claim.files.folder, error)
        self._let_go()

    def _join(self) -> None:
        if self._writer:
            wait_for(self._writer)

    def _let_go(self) -> None:
        self._closed = True
        self._claim.release()

    def _write(self, save: Save) -> None:
        folder = self._claim.files.folder
        try:
            while not self._claim.secure():
                self._claim = Claim.fresh(folder)
            self._claim.write(save)
        except OSError as error:
            self._warn.cannot_write(folder, error)
        else:
            self._unsaved = False
