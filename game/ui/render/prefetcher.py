"""Makes the pictures for what comes next, in the time that frames leave over."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeAlias

from game.ui.render.canvas import Canvas
from game.ui.system.cache import PICTURES, NotYetError

Prefetch: TypeAlias = Callable[[Canvas], object]
"""Draws something that may soon be wanted. It must change nothing: it may be cut short and begun again."""

MOMENT = 0.005
"""Seconds after which no further picture is begun."""
MOST_MOMENTS = 60
"""For one prospect. If its pictures cannot all be kept at once, it would never be finished."""


def background_job(work: Callable[[], object]) -> Prefetch:
    """For work that draws nothing. It is done at one go, so only a still screen should ask for much."""
    return lambda canvas: work()


class Prefetcher:
    """What it draws is never shown. The pictures stay in the cache, for the frame that needs them."""

    def __init__(self) -> None:
        self._prospects: Iterator[Prefetch] = iter(())
        self._next: Prefetch | None = None
        self._moments = 0

    def expect(self, prospects: Iterator[Prefetch]) -> None:
        self._prospects, self._next = prospects, None

    def work(self, blank: Callable[[], Canvas]) -> bool:
        """For a moment. False if there was nothing left to do."""
        if self._next is None or self._moments == MOST_MOMENTS:
            self._take_next()
        if self._next is None:
            return False
        self._moments += 1
        with suppress(NotYetError), PICTURES.for_a_moment(MOMENT):
            while self._next is not None:
                self._next(blank())
                self._next = None
                if PICTURES.in_time:
                    self._take_next()
        return True

    def _take_next(self) -> None:
        self._next, self._moments = next(self._prospects, None), 0
