"""What a notebook shows of the answers that the table has heard."""

import pytest

from game.engine.notebook import Marking
from game.engine.roaming import actions as do
from game.engine.sleuthing.actions import Search
from game.engine.spells import Spell
from tests.support.engine.tables import RIGHT
from tests.support.ui.tables import ROOMS, Case, Night

CARD = Case().cards_in(ROOMS[4])[0]


def labels(driver):
    return [line for line in driver.text.splitlines() if line in ("Yes:", "No:", "Old No:", "old:")]


def said(driver):
    """What pointing at the card's answers says."""
    driver.wait_until_ready()
    driver.point(*driver.cards("about-answers", CARD))
    driver.wait()
    return driver.text


def ben_said_no(**choices):
    case = Case(**choices).visit(*ROOMS[:3]).search(ROOMS[0])
    assert not case.ask(1, CARD)
    return case


def test_a_no_is_shown_as_old_once_that_guest_has_searched_again(driver):
    driver.open_case(ben_said_no()).click("notebook-0", "open")
    assert labels(driver) == ["No:"]
    driver.open_case(ben_said_no().visit(ROOMS[4])).click("notebook-0", "open")
    assert labels(driver) == ["Old No:"]
    assert "Ben said No, but searched another room afterwards." in said(driver)


def test_a_no_that_holds_and_an_old_one_are_told_apart_on_one_line(driver):
    case = ben_said_no().search(ROOMS[5])
    case.ask(2, CARD)
    driver.open_case(case).click("notebook-0", "open")
    assert labels(driver) == ["No:", "old:"]
    assert "Cy said No. Ben said No, but" in said(driver)


def by_stealing(night):
    return night.idle(2).arrive(ROOMS[2]).do(do.Pass(), RIGHT, do.Proceed(), Search(ROOMS[4]), do.Proceed())


def by_spell(night):
    return night.draw(Spell.DISCARD).do(do.Aim(None, ROOMS[4]))


@pytest.mark.parametrize("search", [by_stealing, by_spell])
def test_a_search_from_afar_makes_a_no_old_too(driver, search):
    night = Night().has_searched(1, ROOMS[1]).walk()
    assert not night.ask(1, CARD)
    driver.open_night(search(night)).click("standing-0", "notebook", "open")
    assert labels(driver) == ["Old No:"]


def test_mark_it_myself_shows_a_yes_in_place_of_the_noes(driver):
    case = ben_said_no(markings=[Marking.MYSELF] * 3).visit(ROOMS[1], ROOMS[4]).search(ROOMS[0])
    assert case.ask(2, CARD)
    driver.open_case(case).click("notebook-0", "open")
    assert labels(driver) == ["Yes:"]
    assert "Cy said Yes, so this card is innocent." in said(driver)
    assert not driver.screen.notebook.line(CARD).crossed_off


def test_a_players_own_no_is_left_out_of_their_notebook(driver):
    driver.open_case(ben_said_no()).click("notebook-1", "open")
    assert labels(driver) == []
