"""The mouse pointer: telling a double click, and keeping it from giving a secret away."""

from math import dist, inf

import pygame
from msgspec.structs import replace

from game.ui.input.events import Clicked
from game.ui.system.geometry import Point

DOUBLE_CLICK = 0.5
"""Seconds, as is usual. A system that is set to be slower says so in `Clicked.count`."""
SAME_PLACE = 40
"""Units of the page by which a hand may slip between two clicks."""
PARKING = (0.4, 0.95)
"""Shares of the window: over the prompt line's words, which have nothing to point at."""


class ClickTimer:
    """It counts the time that the screens have had, so a slow frame cannot part a double click."""

    def __init__(self) -> None:
        self._at: Point = (0, 0)
        self._since = inf

    def tick(self, seconds: float) -> None:
        self._since += seconds

    def gap_at(self, point: Point) -> float:
        return self._since if dist(point, self._at) <= SAME_PLACE else inf

    def timed(self, click: Clicked) -> Clicked:
        gap = 0.0 if click.count > 1 else self.gap_at(click.at)
        self._at, self._since = click.at, 0.0
        return replace(click, gap=gap)


class PointerParking:
    """Where a player leaves the pointer on a secret screen shows what they were looking at.

    It is moved away, and also hidden until it is next used, since Wayland lets no program move it.
    """

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._behind_curtain = False
        self._left_at: Point | None = None
        self._parked_at: Point | None = None

    def curtain_opened(self) -> None:
        self._behind_curtain = True

    def update(self, *, secret_on_show: bool, clicked: bool = False) -> None:
        """A pointer that `clicked` the secret away is on that button, and may stay there."""
        if self._behind_curtain and not secret_on_show:
            self._behind_curtain = False
            self._left_at = None if clicked else pygame.mouse.get_pos()
        if self._parked_at and (clicked or _has_moved_from(self._parked_at)):
            self._parked_at = None
            pygame.mouse.set_visible(True)
        # Over another window it cannot be moved, so that waits until this one is back under it.
        if self._left_at and pygame.mouse.get_focused():
            if not _has_moved_from(self._left_at):
                self._park()
            self._left_at = None

    def move_to(self, shares: Point) -> Point:
        """To a place that is given in shares of the window. Gives it in the window's units."""
        width, height = self._window.size
        pygame.mouse.set_pos(place := (round(width * shares[0]), round(height * shares[1])))
        return place

    def _park(self) -> None:
        self._parked_at = self.move_to(PARKING)
        pygame.mouse.set_visible(False)


def _has_moved_from(point: Point) -> bool:
    return dist(pygame.mouse.get_pos(), point) > 2
