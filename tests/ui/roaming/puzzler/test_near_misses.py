"""“Close! Once more”, through the table and the screens."""

import pytest

from game.engine.roaming.decisions import Solving
from game.ui.roaming.puzzler.reveal import RevealScreen
from tests.support.ui.tables import Tour

pytestmark = pytest.mark.slow


def answer(driver, text):
    driver.wait(0.6)
    driver.type(text)
    driver.enter()
    driver.wait(0.6)
    return driver


def test_a_near_miss_stays_in_its_field_and_a_second_enter_does_not_spend_the_try(driver):
    answer(driver.open(Tour().arrive()), "handle")
    assert ("Close! Once more" in driver.text, "missed" in driver.text) == (True, False)
    assert "candle" not in driver.text
    driver.enter()
    assert (driver.view.pending, driver.context.scribbles.lines[0].text) == (Solving(0), "handle")
    driver.click("keep")
    assert driver.view.pending == Solving(1)


def test_it_survives_a_kill_and_is_not_earned_again(driver):
    answer(driver.open(Tour().arrive()), "handle")
    driver = driver.next_evening().resume()
    driver.wait(0.6)
    assert "Close! Once more" in driver.text
    assert answer(driver, "handle").view.pending == Solving(1)


def test_under_the_lively_rules_it_waits_for_the_sides_even_through_a_kill(driver):
    answer(driver.open(Tour(lively=True).arrive()), "handle")
    driver = driver.next_evening().resume()
    driver.wait(0.6)
    assert "Close" not in driver.text
    driver.click("show-sides")
    driver.wait(0.6)
    assert "Close! Once more" in driver.text
    answer(driver, "candle").until(lambda: driver.shows(RevealScreen))
    assert driver.view.puzzler.right_try.seat == 0


def test_the_second_answer_has_a_full_clock(driver):
    driver.open_tour(Tour(time_limit=60).arrive()).wait(0.6)
    driver.context.scribbles.seconds[0] = 55
    assert answer(driver, "handle").screen.seconds_left >= 59
