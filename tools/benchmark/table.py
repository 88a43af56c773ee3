"""Six players at the real screens."""

import time
from pathlib import Path

from game.engine.seats import MOST_SEATS, Skill
from game.ui.app import FRAME, App
from game.ui.draw.cache import PICTURES
from game.ui.rehearsal.case_player import play_case
from game.ui.rehearsal.hands import Hands
from game.ui.rehearsal.night_player import play_night
from game.ui.rehearsal.tour_player import play_tour
from game.ui.screens.setup import Setup
from game.ui.sitting import GameScreen

SIZE, LARGE_SIZE = (1920, 1080), (3840, 2160)
PLAYERS = {"tour": play_tour, "case": play_case, "night": play_night}
SET_UP_SECONDS = 2


def seat_six(hands: Hands, game: str, experts: int = 2, mansion: Path | None = None) -> None:
    """Leaves set-up ready to begin, after the least real time that people would spend on it."""
    if mansion:
        hands.drop(mansion)
        hands.click("ok")
    hands.click(game)
    while len(hands.controls("guest-")) < MOST_SEATS:
        hands.click("add")
    for seat in range(MOST_SEATS - experts, MOST_SEATS):
        while not _is_expert(hands, seat):
            hands.click(f"player-{seat}")
    end = time.perf_counter() + SET_UP_SECONDS
    while time.perf_counter() < end:
        hands.app.get_ahead()
        time.sleep(FRAME)


def is_pondering(app: App) -> bool:
    return isinstance(app.top, GameScreen) and app.top.sitting.table.pondering


def workers_are_busy(app: App) -> bool:
    return PICTURES.reading or is_pondering(app)


def _is_expert(hands: Hands, seat: int) -> bool:
    assert isinstance(hands.screen, Setup)
    return hands.screen.guests.places[seat].bot is Skill.EXPERT
