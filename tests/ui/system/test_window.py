import json
import os
import subprocess
import sys

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.paths import data_folder
from game.storage.folders import home_folder
from game.ui.launch import launch
from game.ui.system.clock import SetClock
from game.ui.system.window import SMALLEST, NoDisplayError, open_window, opening_size


@given(st.tuples(st.integers(320, 8000), st.integers(240, 5000)))
def test_the_window_opens_within_the_desktop_and_no_smaller_than_it_must(desktop):
    for side, most, least in zip(opening_size(desktop), desktop, SMALLEST, strict=True):
        assert min(least, round(most * 0.86)) <= side <= most


@pytest.mark.parametrize("desktop", [(1366, 768), (1920, 1080), (3440, 1440), (3840, 2160)])
def test_the_window_fills_most_of_a_usual_desktop_and_leaves_room_for_its_bars(desktop):
    width, height = opening_size(desktop)
    assert desktop[1] * 0.8 < height < desktop[1] - 80
    assert width / height == pytest.approx(16 / 9, abs=0.01)


def test_a_window_that_the_desktop_refuses_is_explained(monkeypatch):
    def refuse(*how, **options):
        raise pygame.error("Out of memory")

    monkeypatch.setattr(pygame, "Window", refuse)
    with pytest.raises(NoDisplayError, match="No window can be opened: Out of memory"):
        open_window(SMALLEST)


def test_a_dragged_size_is_written_once_and_only_when_the_drag_rests(driver, monkeypatch):
    writes, change = [], driver.ui.home.settings.change
    monkeypatch.setattr(driver.ui.home.settings, "change", lambda how: writes.append(change(how)))
    for width in (1040, 1060, 1080):
        driver.app.window.size = (width, 620)
        driver.wait(0.4)
    assert not writes
    driver.wait(2)
    assert (len(writes), driver.ui.settings.window) == (1, (1080, 620))


def test_a_size_is_remembered_on_quitting_but_full_screen_is_not_a_size(driver):
    driver.app.window.size = (1024, 640)
    driver.wait()
    driver.strike(pygame.K_F11)
    driver.wait()
    assert driver.next_evening().app.ui.settings.window == (1024, 640)


@pytest.mark.parametrize(
    ("remembered", "asked", "opened"),
    [((1100, 700), None, (1100, 700)), ((9000, 1), None, (1600, 600)), ((1100, 700), (800, 600), (800, 600))],
)
def test_the_window_opens_as_it_was_left_if_it_can(tmp_path, monkeypatch, remembered, asked, opened):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1600, 900)])
    (tmp_path / "settings.json").write_text(json.dumps({"window": remembered}))
    app = launch(SetClock(), tmp_path, asked)
    size = app.window.size
    app.window.destroy()
    assert size == opened


def test_the_title_screen_comes_up_without_the_games_the_mansion_or_the_puzzlers():
    program = (
        "import sys, game.cli, game.commands.play, game.ui.launch as launch;"
        "import game.ui.system.clock as clock, pathlib;"
        "launch.launch(clock.SetClock(), pathlib.Path(sys.argv[1])).step(); print(*sys.modules)"
    )
    words = [sys.executable, "-c", program, home_folder()]
    imported = set(subprocess.check_output(words, cwd=data_folder(), text=True).split())
    assert "game.ui.menus.title" in imported
    assert not imported & {
        "game.table.saved",
        "game.mansion.model",
        "game.puzzlers.generators",
        "game.ui.play.context",
        "ssl",
    }


@pytest.mark.parametrize("order", [1, -1], ids=["size first", "size last"])
def test_a_maximised_window_is_remembered_with_the_size_that_it_goes_back_to(driver, order):
    def change(size, news):
        for step in (lambda: setattr(driver.app.window, "size", size), lambda: driver.post(news))[::order]:
            step()
            driver.wait()
        driver.wait(2)
        return driver.ui.settings.window, driver.ui.settings.maximised

    assert change((1040, 620), pygame.WINDOWMOVED) == ((1040, 620), False)
    assert change((1200, 700), pygame.WINDOWMAXIMIZED) == ((1040, 620), True)
    for news in (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
        driver.post(news)
    driver.wait(2)
    assert driver.ui.settings.maximised
    assert change((1040, 620), pygame.WINDOWRESTORED) == ((1040, 620), False)


@pytest.mark.parametrize(
    ("desktop", "stored", "asked", "size", "maximised"),
    [
        ((1920, 1080), {"window": (1100, 700), "maximised": True}, None, (1100, 700), True),
        ((1920, 1080), {"window": (1100, 700), "maximised": True}, (1280, 720), (1280, 720), False),
        ((1920, 1080), {"window": (1920, 1009)}, None, (1651, 929), True),
        ((1920, 1080), {"window": (1100, 1400)}, None, (1100, 929), False),
        ((1024, 600), {}, None, (881, 516), True),
        ((1024, 600), {"window": (900, 516)}, None, (900, 516), False),
    ],
    ids=["maximised", "--size", "as large as maximised", "too tall", "small desktop", "small, by choice"],
)
def test_the_window_opens_clear_of_the_desktops_bars(
    tmp_path, monkeypatch, desktop, stored, asked, size, maximised
):
    class Window(pygame.Window):
        maximised = False

        def maximize(self):
            self.maximised = True

    monkeypatch.setattr(pygame, "Window", Window)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    window = launch(SetClock(), tmp_path, asked).window
    opened, least = (window.size, window.maximised), window.minimum_size
    window.destroy()
    pygame.event.clear()
    assert opened == (size, maximised)
    assert least[1] < desktop[1] - 80


def test_the_click_that_brings_the_window_forward_counts(monkeypatch):
    monkeypatch.delenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", raising=False)
    open_window(SMALLEST).destroy()
    assert os.environ["SDL_MOUSE_FOCUS_CLICKTHROUGH"] == "1"
