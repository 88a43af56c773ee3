"""What an opening tells, when it is played, and how it is got past."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine.seats import Guest
from game.table.names import Names
from game.ui.host.clips import clip_of, length_of
from game.ui.host.speeches import HostSpeech
from game.ui.host.voice import BREATH
from game.ui.midnight.opening import OpeningScreen
from game.ui.play import opening
from game.ui.play.log import LogScreen
from game.ui.staging.actors import host_line
from game.ui.staging.cutscene import Cutscene
from game.ui.tour.turn import FirstRollScreen, TourRollScreen
from tests.support.gallery import midnight
from tests.support.gallery.crowds import CROWD
from tests.support.gallery.cutscenes import hurry_to
from tests.support.ui.leaks import compare
from tests.support.ui.one_device import push
from tests.support.ui.tables import BOARD, Case, Night, Tour
from tests.support.ui.voices import SlowVoice, listen, overhear_host
from tools.sound.measure import decode

pytestmark = pytest.mark.slow


def watching(driver, table=None):
    driver.open(table or Tour()).context.watch_opening()
    driver.wait(0.4)
    return driver.screen


def begin(driver, game="tour", cutscenes="once"):
    driver.ui.change_settings(cutscenes=cutscenes)
    driver.click(game, "begin")


def words_of(shots):
    return " ".join(f"{line.caption} {line.speaker} {line.text}" for shot in shots for line in shot.lines)


@pytest.mark.parametrize(
    ("table", "stake"),
    [
        (lambda: Tour(CROWD), "I promise you your dearest wish"),
        (lambda: Case(CROWD), "Mr. Boddy lies at the foot of the stairs"),
        (lambda: Night(CROWD), "Mr. Boddy lies at the foot of the stairs"),
        (lambda: midnight.beginning(midnight.USUAL), "all on one side"),
    ],
)
def test_it_names_the_host_every_player_and_the_stakes_in_under_half_a_minute(driver, table, stake):
    context = driver.open(table()).context
    shots, players = context.director.opening(), map(context.names, range(len(context.view.seats)))
    assert [part for part in ("Stauf", stake, *players) if part not in words_of(shots)] == []
    assert 15 < sum(shot.seconds for shot in shots) < 30


def test_it_goes_by_the_familys_names(driver):
    cast = driver.ui.cast
    poppy = replace(cast.guests[Guest.WREN], name="Miss Poppy", calling="juggler")
    cast = replace(cast, host="Aunt Flo", victim="Uncle Bob", guests={**cast.guests, Guest.WREN: poppy})
    names = Names(cast, BOARD, CROWD)
    words = words_of(
        [*opening.arrival("", names, HostSpeech.CASE_GREETING), opening.body(names, HostSpeech.CASE_STAKES)]
    )
    assert all(name in words for name in ("Aunt Flo", "Uncle Bob", "as Miss Poppy, the juggler"))
    assert not any(name in words for name in ("Stauf", "Boddy", "Wren"))


def test_before_midnights_runs_into_the_story_with_no_press_and_no_second_welcome(driver):
    begin(driver, "midnight")
    hurry_to(driver, "alarm")
    driver.until(lambda: driver.shows(OpeningScreen))
    assert (driver.screen.age < 0.5, driver.ui.aside.text) == (True, "")


PRESSES = {
    "Enter": lambda driver: driver.strike(pygame.K_RETURN),
    "Escape": lambda driver: driver.escape(),
    "a letter": lambda driver: driver.strike(pygame.K_q),
    "an arrow": lambda driver: driver.strike(pygame.K_LEFT),
    "a click": lambda driver: driver.post(pygame.MOUSEBUTTONDOWN, pos=(50, 300), button=pygame.BUTTON_LEFT),
    "a right click": lambda driver: driver.right_click("skip"),
    "a gamepad": lambda driver: push(driver, pygame.CONTROLLER_BUTTON_B),
}


@pytest.mark.parametrize("press", PRESSES)
def test_one_press_of_anything_skips_it_all_and_does_nothing_else(driver, press):
    heard = overhear_host(driver)
    watching(driver)
    hurry_to(driver, "host")
    driver.wait(0.8)
    assert ("Any press skips the whole scene" in driver.text, heard.saying) == (True, True)
    PRESSES[press](driver)
    driver.wait()
    assert (driver.shows(TourRollScreen), heard.saying, driver.context.table.story) == (True, False, ())


def test_a_double_click_on_begin_and_a_moved_mouse_do_not_skip_it(driver):
    driver.ui.change_settings(cutscenes="once")
    driver.click("tour")
    driver.wait_until_ready()
    place = driver.point("begin")
    for _ in range(3):
        driver.post(pygame.MOUSEBUTTONDOWN, pos=place, button=pygame.BUTTON_LEFT)
        driver.wait()
    driver.point("skip")
    driver.wait()
    assert driver.shows(Cutscene)


def test_a_family_that_has_seen_it_loses_no_time_and_no_press_but_can_ask_for_it(driver):
    begin(driver)
    assert driver.shows(Cutscene)
    killed = driver.next_evening().resume()
    assert killed.shows(FirstRollScreen)
    killed.click("menu", "leave", "tour", "begin")
    assert killed.shows(FirstRollScreen)
    killed.click("menu", "log", "opening")
    assert killed.shows(Cutscene)
    killed.enter()
    assert killed.shows(LogScreen)


@pytest.mark.parametrize(("setting", "plays"), [("once", False), ("always", True), ("never", False)])
def test_the_setting_can_bring_it_back_but_never_for_a_rematch(driver, setting, plays):
    driver.ui.change_settings(cutscenes_seen=() if setting == "never" else ("tour",))
    begin(driver, cutscenes=setting)
    assert driver.shows(Cutscene) == plays
    driver.ui.screens[1].context.director.rematch()
    assert driver.shows(FirstRollScreen)


def test_his_words_outlast_his_clip(driver):
    names = Names(driver.ui.cast, BOARD, CROWD)
    words = HostSpeech.TOUR_PROMISE.wording()
    assert length_of(words, "en") == pytest.approx(decode(clip_of(words, "en")).seconds, abs=0.05)
    assert length_of(words, "xx") == 0
    assert all(
        host_line(names, one).seconds > BREATH + length_of(one.wording(), "en") > 2 for one in HostSpeech
    )


@pytest.mark.parametrize("setting", [{"read_aloud": "everybody"}, {"screen_reader": True}])
def test_a_line_waits_for_the_systems_voice(driver, setting):
    driver.ui.voice.system = SlowVoice()
    driver.ui.change_settings(speech_speed=50, **setting)
    screen = watching(driver)
    driver.wait(screen.line.seconds + 0.4)
    assert (driver.ui.voice.speaking, screen.shot.name) == (True, "house")
    driver.until(lambda: screen.shot.name == "guests")


@pytest.mark.parametrize("setting", [{"read_aloud": "everybody"}, {"screen_reader": True}])
@pytest.mark.parametrize("audible", [True, False])
def test_each_line_is_said_once_by_one_voice_or_the_other(driver, setting, audible):
    said, heard = listen(driver, **setting), overhear_host(driver)
    heard.can_say = audible
    watching(driver)
    hurry_to(driver, "host")
    driver.wait(2)
    greeting = HostSpeech.TOUR_GREETING.wording()
    told = " ".join(said)
    assert (told.count("Toymaker"), told.count(greeting), len(heard.clips)) == (1, not audible, audible)


def test_it_waits_for_a_table_that_reads_at_its_own_pace_and_for_an_unwatched_window(driver):
    screen = watching(driver)
    driver.happen(pygame.WINDOWFOCUSLOST)
    driver.wait(4)
    driver.ui.change_settings(wait_to_read=True)
    driver.happen(pygame.WINDOWFOCUSGAINED)
    assert screen.share < 0.5
    driver.wait(4)
    assert screen.shot.name == "house"
    driver.enter()
    assert screen.shot.name == "guests"
    driver.click("skip")
    assert driver.shows(TourRollScreen)


@pytest.mark.usefixtures("silence")
@pytest.mark.parametrize("table", [Case, Night])
def test_it_looks_and_sounds_the_same_whoever_did_it(table):
    def watch(driver):
        driver.context.watch_opening()
        for shot in driver.context.director.opening():
            hurry_to(driver, shot.name)
            driver.screen.tick(1)
            driver.wait()

    seen, leaks = compare(table(), watch)
    assert ("Cutscene" in seen, leaks) == (True, set())
