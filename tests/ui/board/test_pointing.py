"""What pointing brings up goes when the pointer does."""

import pygame
import pytest

from tests.support.ui.tables import Case, Night, Tour

TIP = "Ben, as"


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        (Case, ["notebook-1", "open", "hide"]),
        (Case, ["notebook-1", "back"]),
        (Night, ["standing-1", "notebook", "open", "hide", "done"]),
        (Tour, ["standing-1", "done"]),
    ],
)
def test_a_label_does_not_wait_for_its_screen_to_come_back(driver, table, keys):
    driver.open(table()).point(keys[0])
    driver.wait()
    assert TIP in driver.text
    driver.click(*keys)
    assert TIP not in driver.text


def test_a_notebook_opened_by_the_keys_leaves_no_label(driver):
    driver.open_case(Case()).tab_to("notebook-1", "open", "hide")
    assert TIP not in driver.text


def test_a_label_goes_when_the_pointer_leaves_the_window(driver):
    driver.open_case(Case()).point("notebook-1")
    driver.wait()
    assert TIP in driver.text
    driver.happen(pygame.WINDOWLEAVE)
    assert TIP not in driver.text


def test_an_end_that_was_pointed_at_is_not_still_chosen_from_another_floor(driver):
    suggested = driver.open_night(Night().roll(5)).screen.chosen
    driver.point(next(one.key for one in driver.controls("end-") if one.key != f"end-{suggested}"))
    driver.wait()
    assert driver.screen.chosen != suggested
    driver.strike(pygame.K_PAGEUP)
    assert driver.screen.chosen == suggested
