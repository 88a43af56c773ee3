"""Keeps finished pictures, up to a budget of memory."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, wraps
from heapq import heappop, heappush, heapreplace
from itertools import count
from typing import TYPE_CHECKING, ParamSpec, TypeVar
from weakref import ref

from pygame import Surface

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

P = ParamSpec("P")
T = TypeVar("T")

LEAST_WORTH = 25e-9
"""In seconds a pixel. With none, a backdrop made ahead of time would be dropped before it was shown."""
PIECE = 1000
"""The least that a picture counts as, even one that is a piece of another and has no pixels of its own."""


class NotYetError(Exception):
    """A picture that is wanted ahead of time is not ready, and there is no time to wait for it."""


@dataclass(slots=True)
class _Entry:
    """`seconds` is how long it would take to make again, along with the pictures that it was made from."""

    picture: Surface
    seconds: float
    priority: float = 0
    worth: float = field(init=False)

    def __post_init__(self) -> None:
        self.worth = LEAST_WORTH + self.seconds / _room_for(self.picture)


class PictureCache:
    """Drops first what is quickest to make again, for its size, and has gone longest unused.

    That is the GreedyDual-Size policy. So a backdrop cannot push out a hundred portraits, each of which
    would be read from its file again. It is for the loop's thread alone.
    """

    def __init__(self, budget: int, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._deadline: float | None = None
        self._made_one = False
        self._seconds_saved = 0.0
        self.reset(budget)

    def reset(self, budget: int) -> None:
        """The budget is in pixels."""
        self.budget = budget
        self._entries: dict[Hashable, _Entry] = {}
        self._queue: list[tuple[float, int, Hashable]] = []
        """A heap, by the priority that each entry had when it was put there."""
        self._tickets = count()
        self._floor = 0.0
        """The priority of the last picture dropped. One that is used rises above it by its worth."""
        self._dropped: dict[Hashable, tuple[ref[Surface], float]] = {}
        """One that something else still holds need not be made again, but still takes up room."""
        self._freed: list[tuple[Hashable, int]] = []
        """Any thread may free a picture, so that is only noted here, and reckoned up by the loop."""
        self._pixels = self._dropped_pixels = 0
        self._being_read: dict[Hashable, Future[tuple[Surface, float]]] = {}
        """Only the latest, so that what is never asked for again is not kept."""

    def get(self, key: Hashable, make: Callable[[], Surface], *, from_file: bool = False) -> Surface:
        """If it is `from_file`, `make` touches no other picture, and so may run on a worker thread."""
        if entry := self._entries.get(key):
            entry.priority = self._floor + entry.worth
            self._seconds_saved += entry.seconds
        else:
            entry = self._take_back(key) or self._make(key, make, from_file=from_file)
            self._keep(key, entry)
        return entry.picture

    @contextmanager
    def for_a_moment(self, seconds: float) -> Iterator[None]:
        """Within it files are read on a worker thread, and whatever would take longer raises NotYetError.

        One picture is made however late it is, so that every moment gets a little further.
        """
        self._deadline, self._made_one = self._clock() + seconds, False
        try:
            yield
        finally:
            self._deadline = None

    @property
    def reading(self) -> bool:
        return not all(work.done() for work in self._being_read.values())

    def wait_for(self, work: "Future[T]") -> T:
        """Within a moment, only until that is over."""
        try:
            return work.result(None if self._deadline is None else self._deadline - self._clock())
        except TimeoutError:
            raise NotYetError from None

    @property
    def in_time(self) -> bool:
        """Whether any of the present moment is left."""
        return self._deadline is None or self._clock() < self._deadline

    def _make(self, key: Hashable, make: Callable[[], Surface], *, from_file: bool) -> _Entry:
        if self._deadline is not None and from_file and key not in self._being_read:
            self._being_read = {key: _reader().submit(self._timed, make)}
        if key in self._being_read:
            entry = _Entry(*self.wait_for(self._being_read[key]))
            self._seconds_saved += entry.seconds
            del self._being_read[key]
            return entry
        if self._made_one and not self.in_time:
            raise NotYetError
        saved = self._seconds_saved
        picture, seconds = self._timed(make)
        self._made_one = True
        return _Entry(picture, seconds + self._seconds_saved - saved)

    def _timed(self, make: Callable[[], Surface]) -> tuple[Surface, float]:
        began = self._clock()
        return make(), self._clock() - began

    def _take_back(self, key: Hashable) -> _Entry | None:
        if key not in self._dropped or (picture := self._dropped[key][0]()) is None:
            return None
        self._dropped_pixels -= _room_for(picture)
        return _Entry(picture, self._dropped.pop(key)[1])

    def _keep(self, key: Hashable, entry: _Entry) -> None:
        self._pixels += _room_for(entry.picture)
        while self._queue and self._pixels > self._room():
            self._drop_one()
        entry.priority, self._entries[key] = self._floor + entry.worth, entry
        heappush(self._queue, (entry.priority, next(self._tickets), key))

    def _room(self) -> float:
        while self._freed:
            key, pixels = self._freed.pop()
            self._dropped.pop(key, None)
            self._dropped_pixels -= pixels
        return self.budget - min(self.budget / 2, self._dropped_pixels)

    def _drop_one(self) -> None:
        while (entry := self._entries[self._queue[0][2]]).priority > self._queue[0][0]:
            heapreplace(self._queue, (entry.priority, next(self._tickets), self._queue[0][2]))
        self._floor, _, key = heappop(self._queue)
        pixels, freed = _room_for(entry.picture), self._freed
        self._dropped[key] = ref(entry.picture, lambda _: freed.append((key, pixels))), entry.seconds
        self._pixels -= pixels
        self._dropped_pixels += pixels
        del self._entries[key]


@cache
def _reader() -> "Executor":
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(1, "pictures")


def _room_for(picture: Surface) -> int:
    return PIECE if picture.get_parent() else max(PIECE, picture.width * picture.height)


PICTURES = PictureCache(budget=20_000_000)


def cached(draw: Callable[P, Surface], *, from_file: bool = False) -> Callable[P, Surface]:
    """For a function that draws from hashable, positional arguments. Callers must not alter the result."""

    @wraps(draw)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return PICTURES.get((draw, args), lambda: draw(*args, **kwargs), from_file=from_file)

    return lookup


def cached_file(read: Callable[P, Surface]) -> Callable[P, Surface]:
    """As `cached`, for a function that uses no picture but the file that it reads."""
    return cached(read, from_file=True)
