"""Keeps finished pictures, up to a budget of memory."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")

PIECE = 1000


class NotYetError(Exception):
    """A picture that is wanted ahead of time is not ready, and there is no time to wait for it."""


class PictureCache:
    """When it is over budget, the picture used longest ago goes first. It is for the loop's thread alone."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._pixels = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """A dropped picture that something else still holds need not be made again."""
        self._reader = ThreadPoolExecutor(1, "pictures")
        self._being_read: dict[Hashable, Future[Surface]] = {}
        """Only the latest, so that what is never asked for again is not kept."""
        self._deadline: float | None = None

    def get(self, key: Hashable, make: Callable[[], Surface], *, from_file: bool = False) -> Surface:
        """If it is `from_file`, `make` touches no other picture, and so may run on a worker thread."""
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
            return picture
        if (picture := self._dropped.pop(key, None)) is None:
            picture = self._make(key, make, from_file=from_file)
        self._pixels += _cost(picture)
        while self._pixels > self.budget and self._pictures:
            unused, oldest = self._pictures.popitem(last=False)
            self._dropped[unused] = oldest
            self._pixels -= _cost(oldest)
        self._pictures[key] = picture
        return picture

    def reset(self, budget: int) -> None:
        self.budget, self._pixels = budget, 0
        for kept in (self._pictures, self._dropped, self._being_read):
            kept.clear()

    @contextmanager
    def for_a_moment(self, seconds: float) -> Iterator[None]:
        """Within it files are read on a worker thread, and whatever would take longer raises NotYetError."""
        self._deadline = time.perf_counter() + seconds
        try:
            yield
        finally:
            self._deadline = None

    def wait_for(self, work: Future[T]) -> T:
        if self._deadline is not None and not work.done():
            raise NotYetError
        return work.result()

    def _make(self, key: Hashable, make: Callable[[], Surface], *, from_file: bool) -> Surface:
        if self._deadline is not None and from_file and key not in self._being_read:
            self._being_read = {key: self._reader.submit(make)}
        if key in self._being_read:
            picture = self.wait_for(self._being_read[key])
            del self._being_read[key]
            return picture
        if self._deadline is not None and time.perf_counter() > self._deadline:
            raise NotYetError
        return make()


def _cost(picture: Surface) -> int:
    """In pixels. A piece of another picture has none of its own, but must be dropped in its turn."""
    return PIECE if picture.get_parent() else picture.width * picture.height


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
