"""A gamepad's buttons can trade jobs."""

import random

import pygame
import pytest

from game.ui.input.bindings import MOVABLE, PadLayout
from game.ui.menus.keys import KeysScreen
from tests.support.ui.one_device import START, A, B, push
from tests.support.ui.tables import Tour


def test_no_run_of_choices_loses_a_job():
    rng, layout = random.Random(1), PadLayout()
    for _ in range(200):
        job, button = rng.choices(MOVABLE, k=2)
        layout = PadLayout(layout.giving(job, button))
        assert (layout.button_for(job), layout.job_of(button)) == (button, job)
        assert sorted(map(layout.job_of, MOVABLE)) == sorted(MOVABLE)


@pytest.mark.parametrize("chosen", [{"A": "B"}, {"A": "B", "X": "B"}, {"A": "Start", "Start": "A"}])
def test_choices_that_make_no_sense_are_passed_over(chosen):
    assert tuple(map(PadLayout(chosen).button_for, MOVABLE)) == MOVABLE


def test_a_and_b_trade_jobs_and_caps_and_are_remembered(driver):
    driver.click("settings", "keys", "deed-confirm")
    push(driver, B)
    assert "“Press a button” is now B. A does what B did." in driver.text
    driver = driver.next_evening().open(Tour())
    driver.wait_until_ready()
    push(driver, A)
    assert driver.offers("resume")
    push(driver, A)
    driver.wait_until_ready()
    assert "B" in driver.text.split("\n")
    push(driver, B)
    assert "rolled" in driver.context.story[0].text


def test_a_trigger_can_be_chosen(driver):
    driver.click("settings", "keys", "deed-notebook")
    driver.post(
        pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=32767
    )
    driver.wait()
    assert driver.ui.settings.buttons == {"X": "RT", "RT": "X"}
    driver.click("restore", "yes")
    assert driver.ui.settings.buttons == {}


@pytest.mark.parametrize(("deed", "button"), [("confirm", START), ("accuse", B), ("menu", A)])
def test_start_cancels_and_a_row_with_no_movable_button_takes_none(driver, deed, button):
    driver.click("settings", "keys", f"deed-{deed}")
    push(driver, button)
    assert driver.shows(KeysScreen)
    assert (driver.screen.awaits_key, driver.ui.settings.buttons) == (False, {})
