"""Turns the mouse wheel and the trackpad into steps: one for each notch, and one for a whole swipe."""

import pygame

from game.ui.input.events import Command

QUICKEST_NOTCH = 0.07
"""Seconds. X11 reports a swipe as whole notches, so there only its pace gives it away."""
SWIPE_OVER, COASTING_OVER = 0.3, 1.0
"""Seconds of silence that end a swipe. pygame tells only of whole notches, so a slowing one has long gaps."""


class Wheel:
    """It judges a frame's events together. They carry no time, so a slow frame would pass for a pause."""

    def __init__(self) -> None:
        self._events: list[pygame.Event] = []
        self._looked = self._turned = 0.0
        self._speed = 0.0
        self._swiping = False
        self._stepped: Command | None = None

    def note(self, event: pygame.Event) -> None:
        if _speed(event) > abs(event.dict.get("precise_x", 0)):
            self._events.append(event)

    def step(self, now: float) -> Command | None:
        """What the events since the last frame come to."""
        events, self._events, looked, self._looked = self._events, [], self._looked, now
        if not events:
            return None
        silence, self._turned = looked - self._turned + (now - looked) / len(events), now
        going_on = silence < self._longest_gap(_speed(events[0]))
        self._speed = _speed(events[-1])
        self._swiping = going_on or len(events) > 1 or bool(self._speed % 1)
        if not going_on:
            self._stepped = None
        notches = sum(event.y for event in events)
        way = Command.PAGE_UP if notches > 0 else Command.PAGE_DOWN
        if not notches or way is self._stepped:
            return None
        self._stepped = way
        return way

    def _longest_gap(self, speed: float) -> float:
        if not self._swiping:
            return QUICKEST_NOTCH
        return COASTING_OVER if speed < min(1, self._speed) else SWIPE_OVER


def _speed(event: pygame.Event) -> float:
    """In notches. A trackpad gives fractions, which SDL adds up in `y`."""
    return abs(float(event.dict.get("precise_y", event.y)))
