"""How long frames take, by the wall clock: the wait for the display is part of a frame."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import pygame

from game.engine.chance import Chance
from game.selftest.driver import Driver
from game.selftest.run import SEED, scripted_app
from game.ui.app import FRAME
from game.ui.roaming.board_view import BoardScreen
from game.ui.system.geometry import Size
from tools.benchmark.apart import apart
from tools.benchmark.figures import Figure, percentile
from tools.benchmark.stopwatch import Stopwatch, Take, joined, quickest
from tools.benchmark.table import LARGE_SIZE, PLAYERS, SIZE, seat_six

DECISIONS = 100
TAKES = 2
DEEPEST_STACK = 10
LOOKING_SECONDS = 1.5


class Hasty(Driver):
    """A family does not wait for the camera's plates to be painted, so nor does a film."""

    def wait(self, seconds: float = 0) -> None:
        self.patient = not isinstance(self.screen, BoardScreen)
        super().wait(seconds)


def film(game: str, decisions: int = DECISIONS, size: Size = SIZE, mansion: Path | None = None) -> Take:
    """Set-up, the start of a game, and Continue if it is not over, with no animation skipped."""
    with scripted_app(size) as app:
        app.clock = stopwatch = Stopwatch()
        driver, chance = Hasty(app, stopwatch.watch, FRAME), Chance(SEED)
        stopwatch.start(app)
        seat_six(driver, game, mansion=mansion)
        driver.click("begin")
        for _ in range(decisions):
            while app.ui.screens.top.moving and (
                not app.ui.screens.top.controls or app.ui.screens.top.age < LOOKING_SECONDS
            ):
                driver.wait()
            if PLAYERS[game](driver, chance):
                break
        if app.ui.table and not app.ui.table.outcome:
            _leave_and_continue(driver)
        return stopwatch.take


def _leave_and_continue(driver: Driver) -> None:
    """Escape closes whatever is open, and then pauses."""
    for _ in range(DEEPEST_STACK):
        driver.wait_until_ready()
        if driver.offers("resume"):
            break
        driver.strike(pygame.K_ESCAPE)
        driver.wait(1)
    driver.click("leave", "continue")
    driver.wait_until_ready()


def judge(title: str, take: Take) -> Iterator[Figure]:
    """Every frame counts, those that answer a press and a screen's first among them."""
    times, blit = take.times, median(take.full_blits)
    yield Figure(f"{title}: frame, median", "ms", median(times), blit, 3 * blit)
    if filmed := [frame.milliseconds for frame in take.frames.values() if frame.camera_moved]:
        yield Figure(f"{title}: frame with the camera moving, median", "ms", median(filmed), blit, 3 * blit)
    yield Figure(f"{title}: frame, 99th percentile", "ms", percentile(times, 99), blit, 8 * blit)
    yield Figure(f"{title}: slowest frame", "ms", max(times), blit, 30 * blit)


def _film_each(decisions: int, size: Size) -> Sequence[Take]:
    return [quickest([apart(film, game, decisions, size) for _ in range(TAKES)]) for game in PLAYERS]


def measure() -> Iterator[Figure]:
    takes = _film_each(DECISIONS, SIZE)
    for game, take in zip(PLAYERS, takes, strict=True):
        yield from judge(game.title(), take)


def measure_large() -> Iterator[Figure]:
    yield from judge("4K", joined(_film_each(DECISIONS // 3, LARGE_SIZE)))
