"""What Read aloud says at the real screens, to whom, and what waits for it."""

import pygame
import pytest

from game.engine.seats import Listening
from game.engine.spells import Spell
from game.ui.menus.dialogs import Notice
from game.ui.menus.speech_settings import ReadingOffer
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.roaming.words import spell_name
from game.ui.voice.system_voice import Status
from tests.support.engine.tables import QUIZ, RIDDLE
from tests.support.gallery.scenes import SCENES, stage
from tests.support.ui.leak_scripts import at_the_desk
from tests.support.ui.one_device import push
from tests.support.ui.tables import Case, Night, Tour
from tests.support.ui.voices import SlowVoice, listen

pytestmark = pytest.mark.slow


@pytest.fixture
def said(driver):
    return listen(driver, read_aloud="everybody")


def times(words, said):
    return " ".join(said).count(words)


def with_slow_voice(driver, becomes=Status.READY):
    driver.ui.voice.system = SlowVoice(becomes)
    driver.ui.change_settings(read_aloud="everybody")
    return driver.ui.voice.system


def test_a_puzzler_its_choices_a_hint_and_the_explanation_are_each_said_once(driver, said):
    driver.open(Tour().arrive(QUIZ)).click("hint")
    driver.wait(2)
    assert [times(part, said) for part in (QUIZ.question, "bee", QUIZ.hints[0], QUIZ.hints[1])] == [
        1,
        1,
        1,
        0,
    ]
    driver.open(Tour().arrive()).type("candle")
    driver.wait_until_ready()
    assert not times(RIDDLE.explanation, said)
    driver.enter()
    driver.wait(2)
    assert [times(part, said) for part in ("The answer: candle", RIDDLE.explanation, "Ada solved it!")] == [
        1
    ] * 3


@pytest.mark.parametrize("game", [Tour, Case, Night])
def test_whose_turn_it_is_is_said_by_name_once_however_the_focus_moves(driver, said, game):
    driver.open(game()).strike(pygame.K_TAB)
    driver.wait(1)
    assert len(said) == 1
    assert said[0].startswith("Ada, ")


def test_a_spell_is_read(driver, said):
    driver.open(Tour().draw(Spell.WARD))
    assert said[:2] == [spell_name(Spell.WARD), driver.context.spell_text(Spell.WARD)]


@pytest.mark.parametrize("scene", [name for name in SCENES if name.startswith("midnight-opening")])
def test_each_page_of_the_opening_is_read(driver, said, scene):
    stage(driver, scene)
    assert len(" ".join(driver.screen.spoken())) > 100
    assert said[-1].split()[:2] == driver.screen.spoken()[-1].split()[:2] or said[-1].endswith(
        "in the house."
    )


def test_a_tip_is_read_first_and_then_the_card(driver, said):
    driver.ui.change_settings(tips=True)
    driver.open(Tour().arrive()).wait(1)
    assert said[0] == driver.screen.tip.heading
    driver.click("got-it")
    assert times(RIDDLE.question, said) == 1


def test_a_chosen_player_hears_a_rivals_puzzler_only_when_they_may_steal_it(driver):
    said = listen(driver, read_aloud="chosen", read_to=("ben",))
    driver.open(Tour().arrive()).wait(1)
    assert said == []
    driver.click("pass")
    assert times(RIDDLE.question, said) == 1


def click_on(driver, job):
    at = driver.app.canvas.rect(driver.app.renderer.speech_buttons.places[job]).center
    driver.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
    driver.wait()


KEYS = {"repeat": pygame.K_F2, "spell": pygame.K_F3}
STICKS = {"repeat": pygame.CONTROLLER_BUTTON_LEFTSTICK, "spell": pygame.CONTROLLER_BUTTON_RIGHTSTICK}


@pytest.mark.parametrize(
    "ask",
    [lambda driver, job: driver.strike(KEYS[job]), lambda driver, job: push(driver, STICKS[job]), click_on],
)
def test_every_device_repeats_and_spells_in_the_middle_of_an_answer(driver, said, ask):
    driver.open(Tour().arrive()).type("can")
    said.clear()
    ask(driver, "repeat")
    ask(driver, "spell")
    assert RIDDLE.question in said[0]
    assert said[1:] == ["can: C, A, N."]
    assert driver.context.scribbles.lines[0].text == "can"


def test_typing_lets_it_read_on_and_a_press_stops_it(driver):
    system = with_slow_voice(driver)
    driver.open(Tour().arrive()).type("a c")
    assert RIDDLE.question in system.orders[-1]
    driver.click("menu")
    assert system.orders[-1] == ""
    assert not driver.ui.voice.speaking


def test_the_clock_starts_when_the_reading_ends_and_repeating_does_not_stop_it(driver):
    with_slow_voice(driver)
    driver.open(Tour(time_limit=30).arrive()).click("swap", "yes")
    driver.wait(3)
    assert driver.ui.voice.speaking
    assert driver.screen.seconds_left == 30
    driver.until(lambda: not driver.ui.voice.speaking)
    driver.strike(pygame.K_F2)
    driver.wait(3)
    assert driver.ui.voice.speaking
    assert driver.screen.seconds_left <= 27


@pytest.mark.parametrize("headphones", [False, True])
def test_found_cards_are_spoken_only_into_their_finders_headphones(driver, said, headphones):
    driver.ui.change_settings(headphones=("ben",))
    driver.open(at_the_desk()).click("notebook", *["headphones"] * headphones)
    said.clear()
    driver.click("open")
    card = driver.context.names.card(driver.screen.secrets.in_hand.cards[0])
    assert bool(said) is bool(times(card, said)) is headphones
    driver.strike(pygame.K_F2)
    assert ("only with headphones" in said[-1]) is not headphones


def test_a_child_is_offered_it_once_and_it_is_remembered(driver):
    driver.click("tour", "seat-option-0-back", "begin")
    assert driver.shows(ReadingOffer)
    driver.click("yes")
    driver.until(lambda: driver.ui.table)
    driver.click("roll")
    listening = [seat.preferences.listening for seat in driver.ui.table.seats]
    assert listening == [Listening.READ_ALOUD, Listening.NO]
    later = driver.next_evening()
    assert (later.ui.settings.read_aloud, later.ui.settings.read_to) == ("chosen", ("guest:wren",))
    later.click("tour", "begin")
    assert not later.shows(ReadingOffer)


def test_taking_one_player_out_of_everybody_leaves_the_rest(driver, said):
    driver.open(Tour()).click("menu", "settings", "speech", "listener-1")
    assert (driver.ui.settings.read_aloud, driver.ui.settings.read_to) == ("chosen", ("ada", "cy"))


def test_with_no_voice_it_says_what_to_install_once_and_plays_on(driver):
    system = with_slow_voice(driver, Status.NO_VOICE)
    driver.wait()
    assert driver.shows(Notice)
    assert "No voice answered" in driver.text
    driver.click("ok")
    driver.open(Tour(time_limit=30).arrive()).wait(3)
    assert driver.shows(PuzzlerScreen)
    assert driver.screen.seconds_left < 30
    assert system.starts == 1
