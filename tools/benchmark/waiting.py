"""The share of a core that the real loop takes while a player thinks about a move."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import pygame

from game.selftest.driver import Driver
from game.selftest.run import scripted_app
from game.ui.app import FRAME, STILL_AFTER, App
from game.ui.roaming.moving.move import MoveScreen
from game.ui.system.clock import WallClock
from tools.benchmark.apart import apart
from tools.benchmark.baselines import full_blit
from tools.benchmark.figures import Figure
from tools.benchmark.table import SIZE, seat_six

BUDGET, MINIMISED_BUDGET = 2, 0.5
WAIT = 30
"""Seconds from the player's last touch."""
SECONDS = 5


class TimeUpError(Exception):
    """It stops a loop that would run for ever."""


class AlarmClock(WallClock):
    """Goes on in real time from `start`, for so many seconds."""

    def __init__(self, start: float, seconds: float) -> None:
        self._offset = start - super().now()
        self._end = start + seconds

    def now(self) -> float:
        return super().now() + self._offset

    def sleep(self, seconds: float) -> None:
        if self.now() >= self._end:
            raise TimeUpError
        super().sleep(seconds)


def percent_of_a_core(loop: Callable[[], None]) -> float:
    wall, processor = time.perf_counter(), time.process_time()
    with suppress(TimeUpError):
        loop()
    return 100 * (time.process_time() - processor) / (time.perf_counter() - wall)


def run_for(app: App, seconds: float) -> None:
    app.clock = AlarmClock(app.clock.now(), seconds)
    app.run()


def redraw_at_60_hz(draw: Callable[[], None]) -> None:
    clock = AlarmClock(0, SECONDS)
    while True:
        draw()
        clock.sleep(FRAME - clock.now() % FRAME)


def shares() -> tuple[float, float, float, float]:
    with scripted_app(SIZE) as app:
        driver = Driver(app)
        seat_six(driver, "tour")
        driver.click("begin")
        while not isinstance(driver.screen, MoveScreen):
            driver.enter()
            driver.wait_until_ready()
        while app.get_ahead():  # What is done only once in a game is no cost of waiting.
            time.sleep(FRAME)
        driver.point("go")
        driver.wait()
        flickering = percent_of_a_core(partial(run_for, app, STILL_AFTER))
        still = percent_of_a_core(partial(run_for, app, WAIT - STILL_AFTER))
        pygame.event.set_allowed(pygame.WINDOWMINIMIZED)
        driver.post(pygame.WINDOWMINIMIZED)
        percent_of_a_core(partial(run_for, app, SECONDS))  # The music fades.
        minimised = percent_of_a_core(partial(run_for, app, 2 * SECONDS))
        return (
            flickering,
            still,
            minimised,
            percent_of_a_core(partial(redraw_at_60_hz, full_blit(app.window))),
        )


def measure() -> Iterator[Figure]:
    flickering, still, minimised, redrawing = apart(shares)
    whole = (flickering * STILL_AFTER + still * (WAIT - STILL_AFTER)) / WAIT
    yield Figure(f"Waiting {WAIT} s for a player", "%", whole, redrawing, BUDGET)
    yield Figure("Minimised", "%", minimised, redrawing, MINIMISED_BUDGET)
