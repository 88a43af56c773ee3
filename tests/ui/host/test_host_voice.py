"""When the host is heard, and when he holds his tongue."""

import pygame
import pytest

from game.engine.midnight.actions import NameCulprit
from game.engine.sleuthing.actions import Accuse, Announce
from game.ui.host import aside
from game.ui.host.clips import VOICE_TEST, clip_of, quoted
from game.ui.host.remarks import Occasion, Remark, load_remarks
from game.ui.play.tip import TipScreen
from game.ui.roaming.moving.move import MoveScreen
from game.ui.sleuthing.ending import InquiryEnding
from game.ui.voice.voice import Voice
from game.ui.widgets import look_back
from tests.support.bypass import in_pseudo
from tests.support.gallery import midnight
from tests.support.gallery.scenes import stage
from tests.support.ui.tables import Case, Tour
from tests.support.ui.voices import overhear_host

OURS = load_remarks()
ONE, OTHER = (Remark(line, line) for line in OURS.occasions[Occasion.ROLL_OF_ONE][:2])


@pytest.fixture
def heard(driver):
    return overhear_host(driver)


def clips(*lines):
    return [clip_of(OURS.aloud(line), "en") for line in lines]


def says_what_is_shown(driver, heard, occasion):
    driver.wait(1)
    (clip,) = heard.clips
    assert clip in clips(*OURS.occasions[occasion])
    assert [clip] == clips(driver.ui.aside.text.spoken)
    layers = len(driver.app.canvas.layers)
    driver.ui.aside.hush()
    driver.app.renderer.lay_out()
    assert len(driver.app.canvas.layers) < layers


@pytest.mark.slow
@pytest.mark.parametrize("game", ["tour", "case", "night"])
@pytest.mark.parametrize("tips", [False, True])
def test_he_welcomes_a_new_game_even_if_a_tip_comes_first(driver, heard, game, tips):
    driver.ui.change_settings(tips=tips)
    driver.click(game, "begin")
    driver.until(lambda: hasattr(driver.screen, "context") or driver.shows(TipScreen))
    driver.wait(1)
    if driver.shows(TipScreen):
        assert not heard.saying
        heard.clips.clear()
        driver.click("got-it")
    says_what_is_shown(driver, heard, Occasion(f"{game}_welcome"))


@pytest.mark.slow
def test_he_speaks_the_challenge_until_the_page_is_turned(driver, heard):
    driver.open(midnight.beginning(midnight.USUAL)).wait(1)
    assert heard.clips == clips(quoted(driver.context.mystery.opening()[-1]))
    assert heard.saying
    driver.click("on")
    assert not heard.saying


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scene", "occasion"),
    [
        ("tour-ending", Occasion.WIN),
        ("case-ending", Occasion.RIGHT_ACCUSATION),
        ("case-ending-nobody", Occasion.UNSOLVED),
        ("midnight-gathering", Occasion.MYSTERY_SOLVED),
    ],
)
def test_he_has_a_word_for_each_ending(driver, heard, scene, occasion):
    stage(driver, scene)
    says_what_is_shown(driver, heard, occasion)


@pytest.mark.slow
def test_he_gloats_over_a_lost_evening(driver, heard):
    driver.open(midnight.ended(midnight.EASY, won=False))
    says_what_is_shown(driver, heard, Occasion.TOO_LATE)


@pytest.mark.slow
def test_he_gloats_over_a_second_wrong_accusation(driver, heard):
    table = midnight.deducing(midnight.USUAL)
    driver.open(table.do(*map(NameCulprit, table.mistakes[:2])))
    says_what_is_shown(driver, heard, Occasion.WRONG_AGAIN)


@pytest.mark.slow
def test_he_remarks_once_on_an_accusation_that_is_right_and_not_until_the_story_is_told(
    driver, heard, monkeypatch
):
    made = []
    monkeypatch.setattr(driver.ui.aside, "say", made.append)
    case = Case().search()
    driver.open_case(case.do(Accuse(case.solution))).context.act(Announce())
    driver.wait(2)
    assert not any(made)
    driver.click("to-the-end")
    driver.wait(2)
    assert driver.shows(InquiryEnding)
    assert len(list(filter(None, made))) == 1


def test_a_remark_waits_for_the_last_to_end_and_then_stays_up_while_it_is_said(driver, heard):
    driver.ui.remark(ONE)
    driver.wait(1)
    driver.ui.remark(OTHER)
    driver.wait(aside.SECONDS - 2)
    assert heard.clips == clips(ONE)
    heard.saying = False
    driver.wait(aside.SECONDS - 2)
    assert (heard.clips, driver.ui.aside.text) == (clips(ONE, OTHER), OTHER)


def test_a_remark_that_has_left_the_screen_is_not_begun(driver, heard):
    driver.ui.remark(ONE)
    driver.wait()
    driver.ui.aside.hush()
    driver.wait(1)
    assert heard.clips == []


def test_he_gives_way_to_read_aloud(driver, heard, monkeypatch):
    driver.ui.remark(ONE)
    driver.wait(1)
    monkeypatch.setattr(Voice, "speaking", True)
    driver.ui.remark(OTHER)
    driver.wait(aside.SECONDS + 1)
    assert (heard.clips, heard.saying) == (clips(ONE), False)
    monkeypatch.setattr(Voice, "speaking", False)
    driver.wait(1)
    assert heard.clips == clips(ONE, OTHER)


@pytest.mark.slow
def test_he_is_silent_while_a_secret_is_on_show(driver, heard):
    driver.open_case(Case().search()).ui.remark(ONE)
    driver.click("notebook")
    driver.wait(1)
    assert heard.saying
    driver.click("open")
    assert (driver.secret_on_show, heard.saying) == (True, False)
    driver.ui.remark(OTHER)
    driver.wait(1)
    assert heard.clips == clips(ONE)
    driver.ui.screens.hide_secrets()
    driver.wait(look_back.SECONDS + 1)
    assert heard.clips == clips(ONE, OTHER)


@pytest.mark.slow
def test_play_goes_on_while_he_speaks_and_leaving_stops_him(driver, heard):
    driver.open_tour(Tour()).ui.remark(ONE)
    driver.wait(1)
    driver.click("roll")
    driver.until(lambda: driver.shows(MoveScreen))
    assert heard.saying
    driver.ui.leave_game()
    assert not heard.saying


def test_he_is_silent_in_a_language_with_no_clips(driver, heard):
    with in_pseudo():
        driver.ui.remark(Remark(ONE, ONE.spoken))
        driver.wait(1)
    assert (heard.clips, driver.ui.aside.text) == ([], ONE)


def test_a_remark_that_was_worded_before_the_language_changed_is_not_made(driver):
    with in_pseudo():
        driver.ui.remark(ONE)
    assert not driver.ui.aside.text


@pytest.mark.slow
def test_his_volume_is_his_own_is_muted_with_the_rest_and_is_tried_out(driver, heard, monkeypatch):
    volumes = []
    monkeypatch.setattr(driver.ui.speaker, "set_host_volume", volumes.append)
    driver.click("settings", "host_volume-back")
    driver.wait(1)
    assert heard.clips == clips(VOICE_TEST)
    assert VOICE_TEST in driver.text
    driver.strike(pygame.K_F9)
    assert (volumes, driver.ui.settings.music) == ([60, 0], 80)
