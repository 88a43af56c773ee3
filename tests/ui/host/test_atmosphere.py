"""Sound, the host's remarks and the weather, as the screens use them."""

import pygame
import pytest

from game.engine.roaming import events as ev
from game.engine.sleuthing.actions import Accuse
from game.ui.app import STILL_AFTER
from game.ui.audio import Cue
from game.ui.roaming.moving.move import MoveScreen
from game.ui.roaming.puzzler.reveal import RevealScreen
from tests.support.ui.tables import STAIR_FOOT, STAIR_HEAD, Case, Tour


@pytest.fixture
def heard(driver, monkeypatch):
    cues = []
    monkeypatch.setattr(driver.ui.speaker, "play", cues.append)
    return cues


def picture_changes(driver):
    before = pygame.image.tobytes(driver.app.window.get_surface(), "RGB")
    driver.wait(1)
    return before != pygame.image.tobytes(driver.app.window.get_surface(), "RGB")


@pytest.mark.slow
def test_the_die_and_the_stairs_are_heard(driver, heard):
    tour = Tour().load_die(1)
    tour[0].at = STAIR_FOOT
    driver.open_tour(tour).click("roll")
    driver.until(lambda: driver.shows(MoveScreen))
    driver.click(f"floor-{driver.context.floor + 1}", f"end-{STAIR_HEAD}")
    driver.until_beat(ev.TurnBegan, 0)
    assert [cue for cue in heard if cue in (Cue.DIE, Cue.STAIRS)] == [Cue.DIE, Cue.STAIRS]


@pytest.mark.parametrize(("passes", "cue"), [(0, Cue.RIGHT), (1, Cue.STEAL)])
def test_a_solve_and_a_steal_sound_different(driver, heard, passes, cue):
    driver.open_tour(Tour().arrive()).click(*["pass"] * passes)
    driver.type("candle")
    driver.enter()
    driver.wait(1)
    assert driver.shows(RevealScreen)
    assert heard[-1] is cue


def test_nothing_sounds_while_a_secret_is_on_show(driver, heard):
    driver.open_case(Case().search()).click("notebook", "open")
    heard.clear()
    driver.click("mark-flatiron", "accuse", "back")
    assert driver.secret_on_show
    assert heard == []


def test_the_mute_key_silences_both_volumes_and_keeps_them(driver, monkeypatch):
    volumes = []
    monkeypatch.setattr(driver.ui.speaker, "set_volumes", lambda *both: volumes.append(both))
    driver.click("settings", "music-back", "done")
    driver.type("m")
    driver.strike(pygame.K_F9)
    assert volumes == [(60, 80), (0, 0), (60, 80)]


def test_an_m_in_an_answer_does_not_mute(driver):
    driver.open_tour(Tour().arrive()).type("m")
    assert (driver.context.scribbles.lines[0].text, driver.ui.settings.muted) == ("m", False)


@pytest.mark.parametrize("wanted", [True, False])
def test_the_host_speaks_only_after_the_roll_is_seen_and_only_if_wanted(driver, monkeypatch, wanted):
    if not wanted:
        driver.click("settings", "remarks", "done")
    driver.open_tour(Tour())
    monkeypatch.setattr(driver.context.host, "remark_on", lambda *_: "How novel.")
    driver.click("roll")
    assert driver.ui.aside.text == ""
    driver.until(lambda: driver.shows(MoveScreen))
    assert driver.ui.aside.text == "How novel." * wanted


def test_candles_and_fog_rest_when_the_window_is_left_alone_or_loses_focus(driver):
    driver.open_tour(Tour())
    assert picture_changes(driver)
    driver.wait(STILL_AFTER)
    assert not picture_changes(driver)
    driver.point("roll")
    driver.wait()
    assert picture_changes(driver)
    driver.happen(pygame.WINDOWFOCUSLOST)
    assert not picture_changes(driver)


def test_a_press_skips_the_turning_cards_without_answering(driver):
    case = Case().search()
    driver.open_case(case.do(Accuse(case.mistake))).wait(0.2)
    screen = driver.screen
    assert screen.entering
    driver.strike(pygame.K_RETURN)
    assert (driver.screen, screen.entering) == (screen, False)


def test_a_remark_on_one_roll_is_gone_before_the_next_is_seen(driver):
    driver.open_tour(Tour()).app.ui.remark("A one.")
    driver.click("roll")
    assert driver.ui.aside.text == ""
