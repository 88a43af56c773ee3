"""How long animated frames take, by the wall clock: the wait for the display is part of a frame."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from game.engine.chance import Chance
from game.selftest.driver import Driver
from game.selftest.run import SEED, scripted_app
from game.ui.app import FRAME
from game.ui.system.geometry import Size
from tools.benchmark.apart import apart
from tools.benchmark.figures import Figure, percentile
from tools.benchmark.stopwatch import Stopwatch, Take, joined, quickest
from tools.benchmark.table import LARGE_SIZE, PLAYERS, SIZE, seat_six

DECISIONS = 100
TAKES = 2
LOOKING_SECONDS = 1.5
AT_ONCE = 100
"""Milliseconds within which the answer to a press feels immediate."""


def film(game: str, decisions: int = DECISIONS, size: Size = SIZE, mansion: Path | None = None) -> Take:
    """The start of a game at 60 frames a second, from the press of Begin, with no animation skipped."""
    with scripted_app(size) as app:
        app.clock = stopwatch = Stopwatch()
        driver, chance = Driver(app, stopwatch.watch, FRAME), Chance(SEED)
        seat_six(driver, game, mansion=mansion)
        stopwatch.start(app)
        driver.click("begin")
        for _ in range(decisions):
            while app.ui.screens.top.moving and (
                not app.ui.screens.top.controls or app.ui.screens.top.age < LOOKING_SECONDS
            ):
                driver.wait()
            if PLAYERS[game](driver, chance):
                break
        return stopwatch.take


def judge(title: str, take: Take) -> Iterator[Figure]:
    times, name = take.animated, f"{title}: animated frame"
    blit, tiles = median(take.full_blits), median(take.tiles_by_tile)
    yield Figure(f"{name}, median, against a full blit", "ms", median(times), blit, 2 * blit)
    yield Figure(f"{name}, median, against tile by tile", "ms", median(times), tiles, tiles / 3)
    yield Figure(f"{name}, 99th percentile", "ms", percentile(times, 99), blit, 6 * blit)


def judge_the_rest(take: Take) -> Iterator[Figure]:
    """What the budgets for animated frames leave out."""
    frames, usual = take.frames.values(), 1000 * FRAME
    busy = percentile([frame.milliseconds + frame.ahead for frame in frames if not frame.pressed], 99)
    yield Figure("Animated frame and the work done ahead, 99th percentile", "ms", busy, usual, usual)
    answers = percentile([frame.milliseconds for frame in frames if frame.pressed], 95)
    yield Figure("Answering a press, 95th percentile", "ms", answers, usual, AT_ONCE)


def _film_each(decisions: int, size: Size) -> Sequence[Take]:
    return [quickest([apart(film, game, decisions, size) for _ in range(TAKES)]) for game in PLAYERS]


def measure() -> Iterator[Figure]:
    takes = _film_each(DECISIONS, SIZE)
    for game, take in zip(PLAYERS, takes, strict=True):
        yield from judge(game.title(), take)
    yield from judge_the_rest(joined(takes))


def measure_large() -> Iterator[Figure]:
    yield from judge("4K", joined(_film_each(DECISIONS // 3, LARGE_SIZE)))
