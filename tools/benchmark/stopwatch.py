"""Times the frames of a film, and the baselines between them."""

import time
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

import pygame

from game.selftest.run import kind_of
from game.ui.app import FRAME, App
from game.ui.board.pictures import pictures_of
from game.ui.render.compositor import Layer
from game.ui.system.clock import SetClock
from tools.benchmark.baselines import full_blit, tile_by_tile, typical
from tools.benchmark.table import workers_are_busy

BASELINE_EVERY = 300
"""Frames. A shared machine's speed drifts, so the baselines are taken all through a film."""
PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.TEXTINPUT)


class Frame(NamedTuple):
    """Unless it answers a press, the game drew it unasked. `ahead` is the time then spent on later frames."""

    screen: str
    pressed: bool
    milliseconds: float
    ahead: float = 0


class Take(NamedTuple):
    """`frames` go by their numbers in the film."""

    frames: dict[int, Frame]
    full_blits: list[float]
    tiles_by_tile: list[float]

    @property
    def animated(self) -> list[float]:
        return [frame.milliseconds for frame in self.frames.values() if not frame.pressed]


def quickest(takes: Sequence[Take]) -> Take:
    """Of takes of one film: each moment's best time is the one least disturbed by other work."""
    frames = {}
    for number in takes[0].frames:
        alike = [take.frames[number] for take in takes if number in take.frames]
        frames[number] = min(alike, key=lambda frame: frame.milliseconds)
    blits, tiles = zip(*((take.full_blits, take.tiles_by_tile) for take in takes), strict=True)
    return Take(frames, *([min(times) for times in zip(*each, strict=True)] for each in (blits, tiles)))


def joined(takes: Sequence[Take]) -> Take:
    return Take(
        dict(enumerate(chain.from_iterable(take.frames.values() for take in takes))),
        [one for take in takes for one in take.full_blits],
        [one for take in takes for one in take.tiles_by_tile],
    )


class Stopwatch(SetClock):
    """Times from each sleep to the end of its frame. Frames at rest would flatter, so it keeps none."""

    def __init__(self) -> None:
        super().__init__()
        self.take = Take({}, [], [])
        self._number, self._woke = 0, 0.0
        self._pressed = self._was_moving = False
        self._layers: list[Layer] = []
        self._tiles: Callable[[], None] | None = None

    def start(self, app: App) -> None:
        self.take = Take({}, [], [])
        self._tiles = tile_by_tile(app.window, pictures_of(app.ui.bundled.mansion).prepare(app.canvas))
        self._take_baselines(app.window)

    def sleep(self, seconds: float) -> None:
        super().sleep(seconds)
        self._pressed = pygame.event.peek(PRESSES)
        self._number, self._woke = self._number + 1, time.perf_counter()

    def watch(self, app: App) -> None:
        shown = time.perf_counter()
        app.get_ahead()
        done = time.perf_counter()
        if (self._pressed or self._was_moving) and app.canvas.layers != self._layers:
            times = 1000 * (shown - self._woke), 1000 * (done - shown)
            self.take.frames[self._number] = Frame(kind_of(app, "").removeprefix("-"), self._pressed, *times)
        self._layers, self._was_moving = app.canvas.layers, app.ui.screens.top.moving
        if workers_are_busy(app):  # They get the real time that they would have had.
            time.sleep(max(0, self._woke + FRAME - time.perf_counter()))
        if not self._number % BASELINE_EVERY:
            self._take_baselines(app.window)

    def _take_baselines(self, window: pygame.Window) -> None:
        if self._tiles:
            put_back = full_blit(window)
            self.take.tiles_by_tile.append(typical(self._tiles))
            self.take.full_blits.append(typical(put_back))
