"""Work on the family's files that may take seconds, and so is done off the loop."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Generic, TypeVar

from game.puzzlers.progress import OnProgress

T = TypeVar("T")

_NAME = "job"


class _Cancelled(BaseException):
    """No Exception, so that it is not taken for damage in a file."""


class Job(Generic[T]):
    """It starts at once, or as soon as it has the lock `turn`. `share` is how much is done.

    Its thread is a daemon, which a pool's are not, so quitting never waits for it.
    """

    _result: T

    def __init__(
        self, work: Callable[[OnProgress], T], turn: AbstractContextManager[object] | None = None
    ) -> None:
        self.share = 0.0
        self._cancelled = False
        self._error: BaseException | None = None
        self._thread = threading.Thread(
            target=self._run, args=(work, turn or nullcontext()), name=_NAME, daemon=True
        )
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def cancel(self) -> None:
        """It stops when it next tells of its progress, and then has no result."""
        self._cancelled = True

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def result(self) -> T:
        """Waits for it, and raises whatever the work raised."""
        self.wait()
        if self._error:
            raise self._error
        return self._result

    def _run(self, work: Callable[[OnProgress], T], turn: AbstractContextManager[object]) -> None:
        try:
            with turn:
                self._advance(0)
                self._result = work(self._advance)
        except _Cancelled:
            pass
        except Exception as error:
            self._error = error

    def _advance(self, share: float) -> None:
        if self._cancelled:
            raise _Cancelled
        self.share = max(self.share, share)


def any_running() -> bool:
    return any(thread.name == _NAME for thread in threading.enumerate())
