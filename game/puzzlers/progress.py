"""How long work, such as reading a large pack, tells how far it has come."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")

OnProgress: TypeAlias = Callable[[float], None]
"""It is told the share that is done, from 0 to 1. It may raise, to stop the work."""
BATCH = 500
"""So many rows or cards take a few milliseconds, even in a call that no other thread can interrupt."""


def unwatched(share: float) -> None:
    pass


def stage(on_progress: OnProgress, start: float, end: float) -> OnProgress:
    """For a part of the work, which counts from 0 to 1 itself."""
    return lambda share: on_progress(start + (end - start) * min(1, share))


def batches(items: Sequence[T], on_progress: OnProgress) -> Iterator[Sequence[T]]:
    for start in range(0, len(items), BATCH):
        on_progress(start / len(items))
        yield items[start : start + BATCH]
