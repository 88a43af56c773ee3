"""Keeping the C libraries' chatter off the terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

STANDARD_ERROR = 2


@contextmanager
def hushed() -> Iterator[None]:
    """Discards what is written to standard error. A game opened from the desktop may have none."""
    with ExitStack() as undo:
        with suppress(OSError):
            undo.callback(os.close, kept := os.dup(STANDARD_ERROR))
            undo.callback(os.close, nowhere := os.open(os.devnull, os.O_WRONLY))
            undo.callback(os.dup2, kept, STANDARD_ERROR)
            os.dup2(nowhere, STANDARD_ERROR)
        yield
