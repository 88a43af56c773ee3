"""Runs the self-test."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.engine.chance import Chance
from game.storage.folders import HOME_VARIABLE
from game.ui.app import App
from game.ui.clock import SetClock
from game.ui.draw.pictures import Size
from game.ui.launch import launch
from game.ui.own.report import Report
from game.ui.rehearsal.album import Album
from game.ui.rehearsal.case_player import play_case, set_up_case
from game.ui.rehearsal.hands import Hands, RehearsalError
from game.ui.rehearsal.night_player import play_night, set_up_night
from game.ui.rehearsal.tour_player import play_tour, set_up_reader_tour, set_up_tour

MOST_DECISIONS = 3000
SEED = 7

Player = Callable[[Hands, Chance], bool]
SCRIPTS: dict[str, tuple[tuple[Callable[[Hands], None], Player], ...]] = {
    "tour": ((set_up_tour, play_tour), (set_up_reader_tour, play_tour)),
    "case": ((set_up_case, play_case),),
    "night": ((set_up_night, play_night),),
}


def self_test(game: str, size: Size, screenshots: Path | None, mansion: Path | None = None) -> None:
    """Plays `game` to its ending, or raises RehearsalError."""
    album = Album(screenshots, game) if screenshots else None
    with rehearsal(size) as app:
        hands = Hands(app, album.watch) if album else Hands(app)
        try:
            if mansion:
                _bring(hands, mansion)
            for set_up, player in SCRIPTS[game]:
                set_up(hands)
                play_to_the_end(hands, player, SEED)
                hands.click("leave")
        finally:
            # The warning about it may also be what stopped the script.
            if lost := app.lost_files:
                raise RehearsalError(f"{lost[0]}: is missing or damaged.")
    if album:
        album.close()


def _bring(hands: Hands, mansion: Path) -> None:
    hands.drop(mansion)
    if isinstance(hands.screen, Report):
        raise RehearsalError("\n".join(hands.screen.items))
    hands.click("ok")


def play_to_the_end(hands: Hands, player: Player, seed: int) -> None:
    chance = Chance(seed)
    if not any(player(hands, chance) for _ in range(MOST_DECISIONS)):
        raise RehearsalError(f"The game had not ended after {MOST_DECISIONS} decisions.")


@contextmanager
def rehearsal(size: Size, seed: int = SEED) -> Iterator[App]:
    """The game, silent, on a set clock, with seeded deals and a home folder of its own."""
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    users_home = os.environ.get(HOME_VARIABLE)
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ[HOME_VARIABLE] = home
        try:
            app = launch(SetClock(), Path(home), size)
            app.change_settings(tips=False)
            app.new_seed = count(seed).__next__
            app.show_folder = lambda folder: None
            # A real window losing focus would rightly hide secrets that the script is about to press.
            pygame.event.set_blocked([pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
            try:
                yield app
            finally:
                app.quit()
                pygame.event.set_allowed(None)
                app.window.destroy()
        finally:
            os.environ.pop(HOME_VARIABLE)
            if users_home is not None:
                os.environ[HOME_VARIABLE] = users_home
