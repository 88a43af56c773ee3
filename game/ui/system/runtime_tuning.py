"""Keeps memory low, and keeps Python's collector and threads out of the way of animations."""

import ctypes
import gc
import sys
from contextlib import suppress

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
LARGE_BLOCK = 128 * 1024
LONGEST_WAIT = 0.0001
"""Seconds for which a worker thread may keep the loop waiting. Python's usual is a third of a frame."""


def tune_runtime() -> None:
    sys.setswitchinterval(LONGEST_WAIT)
    _return_large_blocks()


def _return_large_blocks() -> None:
    """Once a large block has been freed, glibc keeps all such for itself: over 100 MB of dropped pictures.

    Setting its threshold stops that, and one arena keeps each thread from hoarding small ones.
    Other systems give large blocks back unasked.
    """
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
            mallopt(M_ARENA_MAX, 1)


def spare_the_collector() -> None:
    """Sets aside all that has been made. A pass through a large pack's rows would stop every thread."""
    gc.freeze()


def collect_garbage() -> None:
    """Collects all garbage now, and sets the rest aside, since looking through it takes several frames."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
