"""`python main.py` in a real window.

A twin of the game, in this process, is given the same input. It says where the buttons are, and what the
window must then show.
"""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pygame
import pytest

from game.paths import data_folder
from game.selftest.driver import Driver
from game.selftest.run import scripted_app
from game.storage.folders import home_folder
from game.storage.settings import Settings
from game.table.home import Home
from game.ui.input.pointer import DOUBLE_CLICK
from game.ui.play.pause import Pause
from game.ui.roaming.context import RoamingScreen
from game.ui.roaming.moving.move import MoveScreen
from game.ui.screen import SETTLING
from game.ui.system.window import AT_REST
from tests.support.programs import require
from tests.support.ui.desktop import DEADLINE, desktop, running, wait_for

pytestmark = pytest.mark.slow

SEED = 7
START_UP = f"""
import secrets, game.ui.app
secrets.randbits = lambda bits: {SEED}
game.ui.app.STILL_AFTER = 0
"""
"""Run as the real game's Python starts: the twin's deal, and no drifting fog or flickering candle."""


@pytest.fixture(autouse=True)
def _still_air(monkeypatch):
    monkeypatch.setattr("game.ui.app.STILL_AFTER", 0)


class Player:
    """Each step ends only when the real window shows its result."""

    def __init__(self, desk, window, driver, folder):
        self.desk, self.window, self.twin, self._folder = desk, window, driver, folder
        driver.rules = None

    def click(self, *keys):
        for key in keys:
            self._press_button(key)
            self.twin.click(key)
            self.see_result(f"a click on {key}")

    def quit(self):
        self._press_button("quit")

    def strike(self, name, key):
        self.desk.xdotool("key", name)
        self.twin.strike(key)
        self.see_result(name)

    def type(self, text):
        self.desk.xdotool("type", text)
        self.twin.type(text)
        self.see_result(f"typing {text}")

    def resize(self, size):
        self.desk.xdotool("windowsize", self.window, *size)
        self.twin.app.window.size = size
        self.see_result("a resize")
        assert self.desk.area_of(self.window).size == size

    def see_result(self, step):
        expected = self._twin_at_rest()
        pygame.image.save(expected, self._folder / "expected.bmp")

        def matches():
            shown = pygame.Surface(expected.size, depth=32)
            shown.blit(self.desk.screenshot().convert(shown), (0, 0), self.desk.area_of(self.window))
            pygame.image.save(shown, self._folder / "shown.bmp")
            alike = pygame.mask.from_threshold(shown, (0, 0, 0), (3, 3, 3), expected)
            return alike.count() == shown.width * shown.height

        wait_for(matches, f"After {step}, shown.bmp never matched expected.bmp in {self._folder}")
        # A new screen ignores presses and quick second clicks for a moment,
        # and nothing on it shows when that has passed.
        time.sleep(DOUBLE_CLICK + SETTLING)

    def _twin_at_rest(self):
        self.twin.wait_until_ready()
        self.twin.wait(2)
        while getattr(self.twin.screen, "runs_on", False):
            self.twin.wait_until_ready()
            self.twin.wait(2)
        while self.twin.app.ui.aside.text:
            self.twin.wait()
        return self.twin.app.window.get_surface().copy()

    def _press_button(self, key):
        self.desk.xdotool("mousemove", "--window", self.window, *self.twin.point(key), "click", 1)


@contextmanager
def playing(folder, desktop_size):
    """The game at its title screen, dealing as its twin does."""
    require("Xvfb", "xdotool")
    (folder / "sitecustomize.py").write_text(START_UP)
    Home(home_folder()).settings.keep(Settings(cutscenes="never"))
    with desktop(folder, desktop_size) as desk:
        desk.xdotool("mousemove", 0, 0)
        command = [sys.executable, data_folder() / "main.py"]
        environment = desk.environment | {"PYTHONPATH": os.pathsep.join(map(str, (folder, data_folder())))}
        with running(command, env=environment, stderr=subprocess.PIPE, text=True) as game:
            window = wait_for(lambda: find_window(desk, game), "No window opened")
            desk.xdotool("windowfocus", "--sync", window)
            with scripted_app(desk.area_of(window).size) as app:
                app.ui.new_seed = lambda: SEED
                app.ui.change_settings(tips=True)
                player = Player(desk, window, Driver(app, frame=0.25), folder)
                player.see_result("the launch")
                yield player
                player.quit()
            assert game.communicate(timeout=DEADLINE)[1] == ""
            assert game.returncode == 0


def find_window(desk, game):
    assert game.poll() is None, game.stderr.read()
    return desk.xdotool("search", "--onlyvisible", "--class", "mansion-nights", check=False)


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_the_window_opens_titled_and_within_the_desktop(tmp_path, size):
    with playing(tmp_path, size) as player:
        assert player.desk.xdotool("getwindowname", player.window) == "Mansion Nights"
        assert pygame.Rect((0, 0), size).contains(player.desk.area_of(player.window))


def test_a_tour_is_set_up_played_paused_resized_and_left_with_real_keys_and_clicks(tmp_path):
    with playing(tmp_path, (1366, 768)) as player:
        player.click("tour", "book", "add", "name-0-0")
        player.type("Ada")
        player.click("begin")
        assert player.twin.screen.names(0) == "Ada"

        moves = 0
        for _ in range(20):
            moves += isinstance(player.twin.screen, MoveScreen)
            player.strike("Return", pygame.K_RETURN)
            if moves == 2:
                break
        assert moves == 2
        assert {"tour", "move"} <= set(player.twin.app.ui.settings.tips_seen)

        player.resize((1040, 700))
        player.strike("Escape", pygame.K_ESCAPE)
        assert isinstance(player.twin.screen, Pause)
        player.click("leave", "continue")
        assert isinstance(player.twin.screen, RoamingScreen)
        player.strike("Escape", pygame.K_ESCAPE)
        player.click("leave")


def test_a_key_is_rebound_a_name_is_clicked_out_and_the_size_is_kept(tmp_path):
    with playing(tmp_path, (1366, 768)) as player:
        player.resize((1040, 620))
        player.click("settings", "keys", "deed-back")
        player.type("z")
        player.click("done")
        player.type("z")
        player.click("tour", "book", "keyboard-name-0-0", "key-Z", "key-o")
        player.type("z")
        assert "Zoz" in [writing.text for writing in player.twin.app.canvas.writings]
        player.click("back")
    assert (kept().keys, kept().window) == ({"back": "Z"}, (1040, 620))


def test_a_name_is_pasted_from_the_desktops_clipboard(tmp_path):
    require("xclip")
    (copied := tmp_path / "copied.txt").write_text(name := "Наташа 山田\nدود 😀", encoding="utf-8")
    with playing(tmp_path, (1024, 600)) as player:
        command = ["xclip", "-quiet", "-selection", "clipboard", copied]
        with running(command, env=player.desk.environment, stderr=subprocess.DEVNULL):
            player.click("tour", "book", "name-0-0")
            player.desk.xdotool("key", "ctrl+v")
            player.twin.type(name)
            player.see_result("a paste")
        player.click("back")


@contextmanager
def managed_desktop(folder, size):
    require("Xvfb", "xdotool", "openbox", "wmctrl")
    with desktop(folder, size) as desk, running(["openbox"], env=desk.environment, stderr=subprocess.DEVNULL):
        wait_for(lambda: desk.wmctrl("-m"), "Openbox did not start")
        yield desk


@contextmanager
def opened_on(desk):
    with running([sys.executable, data_folder() / "main.py"], env=desk.environment) as game:
        yield wait_for(lambda: find_window(desk, game), "No window opened")
    wait_for(lambda: not desk.wmctrl("-l"), "The window did not close")


def kept():
    return Home(home_folder()).settings.value


def test_on_a_small_desktop_the_window_fits_below_its_title_bar(tmp_path):
    with managed_desktop(tmp_path, (1024, 600)) as desk, opened_on(desk) as window:
        wait_for(lambda: desk.area_of(window).width == 1024, "The window never filled the desktop's width")
        assert 550 < desk.area_of(window).height < 600


def test_a_maximised_window_reopens_maximised_and_goes_back_to_its_size(tmp_path):
    maximised = "maximized_vert,maximized_horz"
    with managed_desktop(tmp_path, (1366, 768)) as desk:
        with opened_on(desk) as window:
            usual = desk.area_of(window).size
            desk.wmctrl("-i", "-r", window, "-b", f"add,{maximised}")
            wait_for(lambda: kept().maximised, "The maximising was never written down")
        with opened_on(desk) as window:
            wait_for(lambda: desk.area_of(window).width == 1366, "The window did not reopen maximised")
            time.sleep(2 * AT_REST)
            desk.wmctrl("-i", "-r", window, "-b", f"remove,{maximised}")
            wait_for(lambda: not kept().maximised, "The window is still thought to be maximised")
            assert desk.area_of(window).size == kept().window == usual
