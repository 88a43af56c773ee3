"""Runs the self-test, and saves a screenshot of each kind of screen that it meets."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

import pygame

from game.engine.chance import Chance
from game.selftest.driver import Driver, Player, Script, SelfTestError
from game.selftest.records import visit_guest_book
from game.storage.folders import HOME_VARIABLE
from game.table.games import GAMES
from game.ui.app import App
from game.ui.launch import launch
from game.ui.menus.own_things.files import Report
from game.ui.roaming.replay import Replay
from game.ui.staging.cutscene import Cutscene
from game.ui.system.clock import SetClock
from game.ui.system.geometry import Size

MOST_DECISIONS = 3000
SEED = 7


def kind_of(app: App, game: str) -> str:
    """Such as `tour-move` or `tour-replay-walked`, or plain `title` for a screen that all games share."""
    screen = app.ui.screens.top
    shared = type(screen).__module__.startswith(("game.ui.menus.", "game.ui.play."))
    # not a message
    words = ["screens" if shared else game, re.sub("^Inquiry|Screen$", "", type(screen).__name__)]
    if isinstance(screen, Replay):
        words.append(type(screen.events[0]).__name__)
    if isinstance(screen, Cutscene):
        words.append(screen.shot.name)
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", "-".join(words)).lower()
    return re.sub(r"^screens-|^(\w+)-(?=\1-)", "", name)


class Screenshots:
    """It keeps each kind's first settled frame, or failing that its last."""

    def __init__(self, folder: Path, game: str) -> None:
        self._folder, self._game = folder, game
        self._settled: set[str] = set()
        self._unsaved: tuple[str, pygame.Surface] | None = None

    def watch(self, app: App) -> None:
        kind = kind_of(app, self._game)
        if self._unsaved and self._unsaved[0] != kind:
            self.close()
        if kind not in self._settled:
            self._unsaved = kind, app.window.get_surface().copy()
            screen = app.ui.screens.top
            if screen.share >= 0.6 if isinstance(screen, Replay | Cutscene) else not screen.moving:
                self.close()

    def close(self) -> None:
        if self._unsaved:
            kind, picture = self._unsaved
            pygame.image.save(picture, self._folder / f"{kind}.png")
            self._settled.add(kind)
            self._unsaved = None


def scripts_of(game: str) -> Sequence[Script]:
    """`game` is the key of a game or of a pastime."""
    scripts: Sequence[Script] = import_module(f"game.selftest.{game}").SCRIPTS
    return scripts


def self_test(
    game: str,
    size: Size,
    screenshots: Path | None,
    mansion: Path | None = None,
    rules: str = "book",
    speech_log: TextIO | None = None,
) -> None:
    """Plays `game` to its ending, or raises SelfTestError. `rules` is "book" or "lively".

    `speech_log` is given all that Read aloud would say to the whole table, an utterance to a line.
    """
    album = Screenshots(screenshots, game) if screenshots else None
    with scripted_app(size) as app:
        if speech_log:
            app.ui.voice.system = None
            app.ui.voice.listeners.append(partial(print, file=speech_log))
            app.ui.change_settings(read_aloud="everybody")
        driver = Driver(app, album.watch) if album else Driver(app)
        driver.rules, driver.sits_through = rules, True
        app.ui.change_settings(cutscenes="once")
        try:
            if mansion:
                _bring(driver, mansion)
            for set_up, player in scripts_of(game):
                set_up(driver)
                play_to_the_end(driver, player, SEED)
                driver.click("leave")
            if game in GAMES:
                visit_guest_book(driver, len(scripts_of(game)))
        finally:
            # The warning about it may also be what stopped the script.
            if lost := app.lost_files:
                raise SelfTestError(f"{lost[0]}: is missing or damaged.")
    if album:
        album.close()


def _bring(driver: Driver, mansion: Path) -> None:
    driver.drop(mansion)
    if isinstance(driver.screen, Report):
        raise SelfTestError("\n".join(driver.screen.items))
    driver.click("ok")


def play_to_the_end(driver: Driver, player: Player, seed: int) -> None:
    chance = Chance(seed)
    if not any(player(driver, chance) for _ in range(MOST_DECISIONS)):
        raise SelfTestError(f"The game had not ended after {MOST_DECISIONS} decisions.")


@contextmanager
def scripted_app(size: Size, seed: int = SEED) -> Iterator[App]:
    """The game, silent, on a set clock, with seeded deals and a home folder of its own."""
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    users_home = os.environ.get(HOME_VARIABLE)
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ[HOME_VARIABLE] = home
        try:
            app = launch(SetClock(), Path(home), size)
            app.ui.change_settings(tips=False, cutscenes="never")
            app.ui.new_seed = count(seed).__next__
            app.ui.show_folder = lambda folder: None
            app.ui.voice.system = None
            # A real window losing focus would rightly hide secrets that the script is about to press.
            pygame.event.set_blocked([pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
            try:
                yield app
            finally:
                app.ui.quit()
                pygame.event.set_allowed(None)
                app.window.destroy()
        finally:
            os.environ.pop(HOME_VARIABLE)
            if users_home is not None:
                os.environ[HOME_VARIABLE] = users_home
