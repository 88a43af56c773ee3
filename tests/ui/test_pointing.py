"""What pointing brings up goes when the pointer does."""

import pygame
import pytest

from tests.ui.tables import Case, Night, Tour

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
def test_a_label_does_not_wait_for_its_screen_to_come_back(sofa, table, keys):
    sofa.open(table()).point(keys[0])
    sofa.wait()
    assert TIP in sofa.text
    sofa.click(*keys)
    assert TIP not in sofa.text


def test_a_notebook_opened_by_the_keys_leaves_no_label(sofa):
    sofa.open_case(Case()).tab_to("notebook-1", "open", "hide")
    assert TIP not in sofa.text


def test_a_label_goes_when_the_pointer_leaves_the_window(sofa):
    sofa.open_case(Case()).point("notebook-1")
    sofa.wait()
    assert TIP in sofa.text
    sofa.happen(pygame.WINDOWLEAVE)
    assert TIP not in sofa.text


def test_an_end_that_was_pointed_at_is_not_still_chosen_from_another_floor(sofa):
    suggested = sofa.open_night(Night().roll(5)).screen.chosen
    sofa.point(next(one.key for one in sofa.controls("end-") if one.key != f"end-{suggested}"))
    sofa.wait()
    assert sofa.screen.chosen != suggested
    sofa.strike(pygame.K_PAGEUP)
    assert sofa.screen.chosen == suggested
