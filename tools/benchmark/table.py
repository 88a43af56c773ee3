"""Six players at the real screens."""

import time
from pathlib import Path

from game.engine.seats import MOST_SEATS, Skill
from game.selftest.driver import Driver
from game.selftest.run import scripts_of
from game.table.games import GAMES
from game.ui.app import FRAME, App
from game.ui.menus.setup import Setup
from game.ui.play.game_screen import GameScreen
from game.ui.system.cache import PICTURES

SIZE, LARGE_SIZE = (1920, 1080), (3840, 2160)
PLAYERS = {game: scripts_of(game)[0].player for game in GAMES}
SET_UP_SECONDS = 2


def seat_six(driver: Driver, game: str, experts: int = 2, mansion: Path | None = None) -> None:
    """Leaves set-up ready to begin, after the least real time that people would spend on it."""
    if mansion:
        driver.drop(mansion)
        driver.click("ok")
    driver.click(game)
    while len(driver.controls("guest-")) < MOST_SEATS:
        driver.click("add")
    for seat in range(MOST_SEATS - experts, MOST_SEATS):
        while not _is_expert(driver, seat):
            driver.click(f"player-{seat}")
    end = time.perf_counter() + SET_UP_SECONDS
    while time.perf_counter() < end:
        driver.app.get_ahead()
        time.sleep(FRAME)


def is_pondering(app: App) -> bool:
    return isinstance(app.ui.screens.top, GameScreen) and app.ui.screens.top.context.table.pondering


def workers_are_busy(app: App) -> bool:
    return PICTURES.reading or is_pondering(app) or bool(app.ui.house and app.ui.house.plates.painting)


def _is_expert(driver: Driver, seat: int) -> bool:
    assert isinstance(driver.screen, Setup)
    return driver.screen.guests.places[seat].bot is Skill.EXPERT
