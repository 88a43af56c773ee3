"""The loop: resizing, resting, closing and settings."""

import pygame
import pytest

from game.storage.folders import home_folder
from game.ui.app import STILL_AFTER
from game.ui.menus.dialogs import Notice
from game.ui.menus.title import Title
from game.ui.tour.entry import TourSetup
from tests.support.ui.repainting import is_painted_afresh
from tests.support.ui.tables import Tour


@pytest.mark.parametrize("size", [(1400, 600), (1024, 900)], ids=["wide", "tall"])
def test_a_resized_window_is_laid_out_again_and_clicks_still_land(driver, size):
    driver.app.window.size = size
    driver.wait(0.4)
    assert driver.app.canvas.size == size
    assert is_painted_afresh(driver.app)
    driver.click("tour")
    assert driver.shows(TourSetup)


@pytest.mark.slow
def test_a_board_left_alone_stops_drawing_until_it_is_touched(driver):
    driver.open_tour(Tour())
    driver.app.clock.sleep(0.2)
    assert driver.app.step()
    driver.wait(STILL_AFTER + 1)
    assert not driver.app.step()
    driver.point("roll")
    assert driver.app.step()


def test_closing_the_window_at_the_title_quits_at_once(driver):
    driver.happen(pygame.QUIT)
    assert driver.ui.screens == []


def test_settings_are_remembered_the_next_evening(driver):
    driver.click("settings", "animation_speed", "text_size")
    settings = driver.next_evening().app.ui.settings
    assert (settings.text_size, settings.animation_speed) == (125, 175)


def test_a_damaged_settings_file_brings_a_notice_and_the_game_goes_on(driver):
    (home_folder() / "settings.json").write_text("{")
    later = driver.next_evening()
    assert later.shows(Notice)
    assert "settings unreadable.json" in later.text
    later.click("ok")
    assert later.shows(Title)


def test_a_time_limit_is_drawn_once_a_second_and_not_at_every_frame(driver):
    driver.open_tour(Tour(time_limit=60).arrive())
    driver.wait(STILL_AFTER + 1)
    drawn = []
    for _ in range(20):
        driver.app.clock.sleep(0.1)
        drawn += [driver.text] if driver.app.step() else []
    assert len(drawn) == len(set(drawn)) == 2


@pytest.mark.parametrize("back", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED])
def test_the_music_stops_while_the_window_is_minimised(driver, monkeypatch, back):
    asked = []
    monkeypatch.setattr(driver.ui.speaker, "play_music", asked.append)
    pygame.event.set_allowed(None)
    for event, plays in ((pygame.WINDOWEXPOSED, True), (pygame.WINDOWMINIMIZED, False), (back, True)):
        driver.post(event)
        driver.wait()
        driver.wait()
        assert (asked[-1] is not None) is plays
