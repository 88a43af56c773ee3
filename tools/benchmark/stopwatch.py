"""Times the frames of a film, and the baselines between them."""

import time
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import pygame

from game.selftest.run import kind_of
from game.ui.app import FRAME, App
from game.ui.render.layer import Layer
from game.ui.roaming.board_view import BoardScreen
from game.ui.system.clock import SetClock
from tools.benchmark.baselines import full_blit, typical
from tools.benchmark.table import workers_are_busy

BASELINE_EVERY = 300
"""Frames. A shared machine's speed drifts, so the baselines are taken all through a film."""
PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.TEXTINPUT)


class Frame(NamedTuple):
    screen: str
    pressed: bool
    milliseconds: float
    camera_moved: bool = False


class Take(NamedTuple):
    """`frames` go by their numbers in the film."""

    frames: dict[int, Frame]
    full_blits: list[float]

    @property
    def times(self) -> list[float]:
        return [frame.milliseconds for frame in self.frames.values()]


def quickest(takes: Sequence[Take]) -> Take:
    """Of takes of one film: each moment's best time is the one least disturbed by other work."""
    frames = {}
    for number in takes[0].frames:
        alike = [take.frames[number] for take in takes if number in take.frames]
        frames[number] = min(alike, key=lambda frame: frame.milliseconds)
    return Take(frames, [min(times) for times in zip(*(take.full_blits for take in takes), strict=True)])


def joined(takes: Sequence[Take]) -> Take:
    return Take(
        dict(enumerate(chain.from_iterable(take.frames.values() for take in takes))),
        [one for take in takes for one in take.full_blits],
    )


class Stopwatch(SetClock):
    """Times from each sleep to the end of its frame. Frames at rest would flatter, so it keeps none."""

    def __init__(self) -> None:
        super().__init__()
        self.take = Take({}, [])
        self._number, self._woke = 0, 0.0
        self._pressed = self._was_moving = False
        self._layers: list[Layer] = []

    def start(self, app: App) -> None:
        self.take = Take({}, [typical(full_blit(app.window))])

    def sleep(self, seconds: float) -> None:
        super().sleep(seconds)
        self._pressed = pygame.event.peek(PRESSES)
        self._number, self._woke = self._number + 1, time.perf_counter()

    def watch(self, app: App) -> None:
        shown = time.perf_counter()
        app.get_ahead()
        if (self._pressed or self._was_moving) and app.canvas.layers != self._layers:
            taken = 1000 * (shown - self._woke)
            moved = isinstance(top := app.ui.screens.top, BoardScreen) and top.camera_moved
            self.take.frames[self._number] = Frame(
                kind_of(app, "").removeprefix("-"), self._pressed, taken, moved
            )
        self._layers, self._was_moving = app.canvas.layers, app.ui.screens.top.moving
        if workers_are_busy(app):  # They get the real time that they would have had.
            time.sleep(max(0, self._woke + FRAME - time.perf_counter()))
        if self.take.full_blits and not self._number % BASELINE_EVERY:
            self.take.full_blits.append(typical(full_blit(app.window)))
