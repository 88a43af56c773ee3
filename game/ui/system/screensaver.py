"""Keeps the display awake while the game is being played, and lets it sleep otherwise."""

import pygame

PATIENCE = 20 * 60
"""Seconds. The desktop does not count a gamepad as use, and a table may think for a long while."""


class Screensaver:
    """A new screen counts as play, so that computer players can be watched to the end."""

    def __init__(self) -> None:
        self._screen: object = None
        self._shown = 0.0

    def tick(self, now: float, screen: object, touched: float, *, watched: bool) -> None:
        if screen is not self._screen:
            self._screen, self._shown = screen, now
        pygame.display.set_allow_screensaver(not watched or now - max(touched, self._shown) >= PATIENCE)
