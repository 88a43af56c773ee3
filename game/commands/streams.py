"""Somewhere to print. A Windows program with no console window starts with no standard streams."""

import io
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from game.edition import edition

PARENT_PROCESS = -1


def run_with_streams(main: Callable[[Sequence[str]], int], words: Sequence[str]) -> int:
    """Gives `main`'s exit code. What it prints goes to a pipe, or else to the console that started it."""
    unheard = io.StringIO()
    if sys.stdout is None or sys.stderr is None:
        nearest = _parents_console() or unheard
        sys.stdout, sys.stderr = sys.stdout or nearest, sys.stderr or nearest
    for stream in (sys.stdout, sys.stderr):
        take_any_letter(stream)
    try:
        code = main(words)
    except Exception:
        # A frozen build would show it in a dialogue, and a script would wait for ever for its exit code.
        traceback.print_exc()
        code = 1
    if code and not words and unheard.getvalue():
        _show(unheard.getvalue())
    return code


def _parents_console() -> TextIO | None:
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(PARENT_PROCESS):
            with suppress(OSError):
                return Path("CONOUT$").open("w", encoding="utf-8", buffering=1)
    return None


def take_any_letter(stream: TextIO) -> None:
    """Windows gives a pipe an old code page, in which most of the world's names cannot be written."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")


def _show(complaint: str) -> None:
    """Somebody double-clicked the game, and would otherwise see nothing happen."""
    import pygame

    with suppress(pygame.error):
        pygame.display.message_box(edition().name, complaint.strip(), message_type="error")
