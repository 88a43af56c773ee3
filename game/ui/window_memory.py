"""Remembers the window's size, and whether it is maximised, for the next evening."""

import pygame
from msgspec.structs import replace

from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.window import placement

AT_REST = 1.0
"""Seconds without a change before a size is written, so that a drag is one write."""


class WindowMemory:
    """It judges the window at rest, since systems tell of maximising and of the new size in either order."""

    def __init__(self, window: pygame.Window, settings: Store[Settings]) -> None:
        self._window, self._settings = window, settings
        self._size = self._rested = window.size
        self._maximised = False
        self._changed: float | None = None

    def hear(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.WINDOWRESTORED:
            # X11 also says this of a window that comes back maximised, so it counts only with a new size.
            self._maximised = False
        elif event.type == pygame.WINDOWMAXIMIZED:
            self._maximised, self._changed = True, now
        elif event.type == pygame.WINDOWSIZECHANGED and not self._settings.value.full_screen:
            self._size, self._changed = self._window.size, now

    def tick(self, now: float) -> None:
        if self._changed is not None and now - self._changed >= AT_REST:
            self.keep()

    def keep(self) -> None:
        """A maximised window keeps the size that it would go back to. Full screen is not a size."""
        if self._changed is None:
            return
        resized, self._rested, self._changed = self._size != self._rested, self._size, None
        kept, desktop = self._settings.value, pygame.display.get_desktop_sizes()[0]
        if self._maximised and not placement(kept.window, desktop, maximised=kept.maximised)[1]:
            self._settings.change(lambda settings: replace(settings, maximised=True))
        elif resized and not self._maximised and self._size not in pygame.display.get_desktop_sizes():
            self._settings.change(lambda settings: replace(settings, window=self._size, maximised=False))
