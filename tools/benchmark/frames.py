"""How long animated frames take, by the wall clock: the wait for the display is part of a frame."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.engine.chance import Chance
from game.ui.app import FRAME, App
from game.ui.clock import SetClock
from game.ui.draw.compositor import Layer
from game.ui.draw.pictures import Size
from game.ui.rehearsal.album import kind_of
from game.ui.rehearsal.hands import Hands
from game.ui.rehearsal.self_test import SEED, rehearsal
from game.ui.screen import Screen
from tools.benchmark.apart import apart
from tools.benchmark.baselines import full_blit, tile_by_tile, typical
from tools.benchmark.figures import Figure, percentile
from tools.benchmark.table import LARGE_SIZE, PLAYERS, SIZE, seat_six

DECISIONS = 100
TAKES = 2
LOOKING_SECONDS = 1.5
AT_ONCE = 100
"""Milliseconds within which the answer to a press feels immediate."""


class Frame(NamedTuple):
    """If it is not `animated`, a press has put one still screen in place of another.

    `ahead` is the time then spent on frames to come.
    """

    screen: str
    animated: bool
    milliseconds: float
    ahead: float = 0


class Take(NamedTuple):
    """`frames` go by their numbers in the film."""

    frames: dict[int, Frame]
    full_blit: float
    tile_by_tile: float

    @property
    def animated(self) -> list[float]:
        return [frame.milliseconds for frame in self.frames.values() if frame.animated]


class Stopwatch(SetClock):
    """Times from each sleep to the end of its frame. Frames at rest would flatter, so it keeps none."""

    def __init__(self) -> None:
        super().__init__()
        self.frames: dict[int, Frame] = {}
        self._number, self._woke = 0, 0.0
        self._screen: Screen | None = None
        self._was_moving = False
        self._layers: list[Layer] = []

    def sleep(self, seconds: float) -> None:
        super().sleep(seconds)
        self._number, self._woke = self._number + 1, time.perf_counter()

    def watch(self, app: App) -> None:
        shown = time.perf_counter()
        busy, done = app.get_ahead(), time.perf_counter()
        animated = (self._was_moving or app.top.moving) and app.canvas.layers != self._layers
        if animated or app.top is not self._screen:
            kind, taken = kind_of(app, "").removeprefix("-"), 1000 * (shown - self._woke)
            self.frames[self._number] = Frame(kind, animated, taken, 1000 * (done - shown))
        self._screen, self._layers, self._was_moving = app.top, app.canvas.layers, app.top.moving
        if busy:  # Worker threads get the real time that they would have had.
            time.sleep(max(0, self._woke + FRAME - time.perf_counter()))


def film(game: str, decisions: int = DECISIONS, size: Size = SIZE, mansion: Path | None = None) -> Take:
    """The start of a game at 60 frames a second, from the press of Begin, with no animation skipped."""
    with rehearsal(size) as app:
        app.clock = stopwatch = Stopwatch()
        hands, chance = Hands(app, stopwatch.watch, FRAME), Chance(SEED)
        seat_six(hands, game, mansion=mansion)
        stopwatch.frames.clear()
        hands.click("begin")
        for _ in range(decisions):
            while app.top.moving and (not app.top.controls or app.top.age < LOOKING_SECONDS):
                hands.wait()
            if PLAYERS[game](hands, chance):
                break
        tiles = tile_by_tile(app.window, app.box.house.prepare(app.canvas))
        return Take(stopwatch.frames, typical(full_blit(app.window)), typical(tiles))


def quickest(takes: Sequence[Take]) -> Take:
    """The takes are of one game, so each frame's best time is the one least disturbed by other work."""
    frames = {}
    for number in takes[0].frames:
        alike = [take.frames[number] for take in takes if number in take.frames]
        frames[number] = min(alike, key=lambda frame: frame.milliseconds + frame.ahead)
    return Take(frames, min(take.full_blit for take in takes), min(take.tile_by_tile for take in takes))


def judge(title: str, take: Take) -> Iterator[Figure]:
    times, name, blit, tiles = take.animated, f"{title}: animated frame", take.full_blit, take.tile_by_tile
    yield Figure(f"{name}, median, against a full blit", "ms", median(times), blit, 2 * blit)
    yield Figure(f"{name}, median, against tile by tile", "ms", median(times), tiles, tiles / 3)
    yield Figure(f"{name}, 99th percentile", "ms", percentile(times, 99), blit, 6 * blit)


def judge_the_rest(takes: Sequence[Take]) -> Iterator[Figure]:
    """What the budgets for animated frames leave out."""
    frames, frame_time = [frame for take in takes for frame in take.frames.values()], 1000 * FRAME
    busy = percentile([frame.milliseconds + frame.ahead for frame in frames if frame.animated], 99)
    yield Figure(
        "Animated frame with the work done ahead, 99th percentile", "ms", busy, frame_time, frame_time
    )
    answers = [frame.milliseconds for frame in frames if not frame.animated]
    yield Figure(
        "Answering a press on a still screen, 99th percentile",
        "ms",
        percentile(answers, 99),
        frame_time,
        AT_ONCE,
    )


def measure() -> Iterator[Figure]:
    takes = {game: quickest([apart(film, game) for _ in range(TAKES)]) for game in PLAYERS}
    for game, take in takes.items():
        yield from judge(game.title(), take)
    yield from judge_the_rest(list(takes.values()))


def measure_large() -> Iterator[Figure]:
    """The three games as one film, a third as long."""
    takes = [
        quickest([apart(film, game, DECISIONS // 3, LARGE_SIZE) for _ in range(TAKES)]) for game in PLAYERS
    ]
    frames = dict(enumerate(frame for take in takes for frame in take.frames.values()))
    yield from judge(
        "4K", Take(frames, min(one.full_blit for one in takes), min(one.tile_by_tile for one in takes))
    )
