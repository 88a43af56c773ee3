"""The Parlour at the real screens."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from game.engine.puzzler import Level
from game.engine.seats import Guest, Preferences, Seat
from game.puzzlers.ear.cards import spoken_card
from game.puzzlers.hands_on import solution_of
from game.selftest.tour import touch
from game.storage.profiles import Profile, Profiles
from game.table.parlour.sitting import SofaTable
from game.ui.menus.dialogs import SECOND_THOUGHT, Confirmation
from game.ui.parlour.armchair import ArmchairBoard
from game.ui.parlour.lobby import Lobby
from game.ui.roaming.puzzler.reveal import RevealScreen
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from tests.support.engine.tables import QUIZ
from tests.support.gallery.parlour import DAY, remember, to_the_board

pytestmark = pytest.mark.slow


def card(driver):
    return driver.ui.table._state.on_table.puzzler


def solved(driver):
    driver.until(lambda: driver.shows(RevealScreen))
    return driver.screen.puzzler.right_try is not None


def test_two_presses_lead_from_the_title_to_a_puzzler_that_is_read_aloud(driver):
    driver.ui.voice.listeners.append((heard := []).append)
    driver.ui.change_settings(read_aloud="everybody")
    driver.click("parlour")
    driver.enter()
    assert driver.shows(PuzzlerScreen)
    driver.until(lambda: spoken_card(driver.screen.puzzler)[:20] in " ".join(heard))


def test_a_typed_answer_has_hints_a_near_miss_and_an_explanation(driver, monkeypatch):
    riddle = replace(QUIZ, choices=(), answers=("chimney",), hints=("It smokes.",), explanation="Up it goes.")
    monkeypatch.setattr(SofaTable, "_draw", lambda *_: riddle)
    driver.click("parlour", "kind-any", "hint")
    driver.type("chimbley")
    driver.enter()
    assert "It smokes." in driver.text
    assert "Close! Once more" in driver.text
    driver.screen.context.scribbles.lines.clear()
    driver.wait_until_ready()
    driver.type("a chimney")
    driver.enter()
    assert solved(driver)
    driver.until(lambda: "Up it goes." in driver.text)


def test_after_a_miss_the_sofa_helps_and_then_the_turn_passes(driver, monkeypatch):
    monkeypatch.setattr(SofaTable, "_draw", lambda *_: QUIZ)
    right = QUIZ.choices.index(QUIZ.answers[0])
    driver.click("parlour", "sofa", "add")
    driver.type("Ben")
    driver.click("done", "kind-any", f"choice-{(right + 1) % len(QUIZ.choices)}", "answer")
    driver.click(f"choice-{right}", "answer")
    assert solved(driver)
    driver.click("carry-on")
    assert driver.screen.names(driver.screen.seat) == "Ben"
    assert driver.ui.home.profiles.value.called("Ben")


def test_twins_are_refused_and_escape_still_leads_out(driver):
    driver.click("parlour", "sofa", "add")
    driver.type("Miss Wren")
    driver.click("done")
    assert "Two guests are called Miss Wren" in driver.text
    driver.click("ok")
    driver.escape()
    assert driver.shows(Lobby)
    assert not driver.ui.home.parlour.value.sofa


def test_a_toy_is_played_and_a_little_one_points(driver):
    driver.click("parlour", "kind-hands-on")
    touch(driver, solution_of(card(driver).hands_on))
    assert solved(driver)
    driver.click("stop", "level-back", "level-back", "kind-riddle", "no")
    shown = card(driver)
    assert shown.level is Level.LITTLE_ONE
    driver.click(f"picture-{shown.choices.index(shown.answers[0])}")
    assert solved(driver)
    assert not driver.ui.home.parlour.value.written


def test_a_kind_that_is_only_written_asks_first_and_a_profile_keeps_its_clock(driver):
    known = Profiles(profiles=(Profile("Ada", Guest.WREN, preferences=Preferences(time_limit=30)),))
    driver.ui.home.profiles.keep(known)
    remember(driver, sofa=(Seat(Guest.WREN, ("Ada",), Level.EXPERT),))
    driver.click("parlour", "kind-trivia")
    assert driver.shows(Confirmation)
    driver.wait(SECOND_THOUGHT)
    driver.click("yes")
    assert (card(driver).kind, driver.screen.seconds_left) == ("trivia", None)
    driver.ui.change_settings(read_aloud="everybody")
    driver.click("pass", "stop")
    assert driver.ui.home.parlour.value.written
    assert driver.ui.home.profiles.value == known


def test_a_half_solved_mystery_outlasts_a_kill_and_midnight(driver):
    to_the_board(driver)
    driver.click(driver.controls("cell-")[0].key)
    book = driver.screen.book
    driver.ui.home.parlour.wait()
    again = driver.another_copy()
    again.ui.today = lambda: DAY
    again.click("parlour")
    assert "28 September" in again.text
    assert not again.offers("left-over")
    again.ui.today = lambda: DAY + timedelta(1)
    again.wait()
    assert "Today, 29 September" in again.text
    again.click("left-over")
    assert again.shows(ArmchairBoard)
    assert again.screen.book == book
    again.click("give-up")
    again.wait(SECOND_THOUGHT)
    again.click("yes", "to-the-end", "leave")
    assert again.shows(Lobby)
    assert not again.offers("left-over")
