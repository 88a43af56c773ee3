"""In the Long Night, Enter leads a guest who has chosen the Little Room up to it, and then to accuse."""

import pygame
import pytest

from game.engine.inquiry import Accused
from game.engine.roaming.actions import Roll
from game.engine.sleuthing.actions import EndTurn
from game.ui.menus.dialogs import Confirmation
from tests.support.ui.leaks import compare
from tests.support.ui.tables import BOARD, ROOMS, STAIR_FOOT, STAIR_HEAD, Night, with_bots

DOOR = BOARD.spaces[BOARD.little_room].neighbours[0]


def next_move(driver, night):
    """Stages `night` in the open game, as though play had led there."""
    context = driver.context
    context.table._state = night.state
    context.view = context.table.view()
    context.director.await_decision()
    driver.wait()


def choose_the_little_room(driver):
    driver.open_night(Night().roll(1, start=STAIR_FOOT)).click("head-for")


def test_the_choice_outlasts_the_turn_and_is_nobody_elses(driver):
    choose_the_little_room(driver)
    driver.click("go")
    driver.wait_until_ready()
    next_move(driver, Night().idle(1).roll(11, start=DOOR))
    assert driver.screen.chosen in ROOMS
    next_move(driver, Night().idle(3))
    assert "You are making for the Little Room." in driver.text
    next_move(driver, Night().idle(3).roll(11, start=DOOR))
    driver.enter()
    assert driver.view.in_little_room(0)


def test_the_choice_outlasts_the_evening_and_one_press_takes_it_back(driver):
    driver.open_night(Night().roll(11, start=DOOR)).click("head-for")
    later = driver.next_evening().resume()
    assert (later.screen.chosen, "To a clue room" in later.text) == (BOARD.little_room, True)
    later.click("head-for")
    assert later.next_evening().resume().screen.chosen in ROOMS


def test_enter_rolls_on_from_a_clue_room_on_the_way(driver):
    choose_the_little_room(driver)
    next_move(driver, Night().miss(ROOMS[0]).end_turn().idle(2))
    assert (driver.screen.focus.key, driver.offers("stay")) == ("roll", True)


def test_the_choice_waits_while_the_guest_is_the_ghost(driver):
    choose_the_little_room(driver)
    night = Night().make_ghost(0)
    night[1].at = STAIR_HEAD
    next_move(driver, night.roll(1, start=STAIR_FOOT))
    assert driver.screen.chosen == STAIR_HEAD
    next_move(driver, Night().roll(11, start=DOOR))
    assert driver.screen.chosen == BOARD.little_room


def test_rolling_to_leave_the_little_room_ends_the_choice(driver):
    choose_the_little_room(driver)
    next_move(driver, Night().solve(BOARD.little_room).do(EndTurn()).idle(2))
    assert driver.screen.focus.key == "stay"
    driver.context.act(Roll())
    driver.wait_until_ready()
    assert "To the Little Room" in driver.text


def arrived(guests=3, rooms=ROOMS):
    return Night(guests).has_searched(0, *rooms).has_searched(1, *ROOMS).solve(BOARD.little_room)


@pytest.mark.parametrize("guests", [3, with_bots(1, 2)], ids=["curtains", "alone"])
def test_enter_leads_to_the_accusation_and_never_makes_it(driver, guests):
    driver.open_night(arrived(guests))
    assert driver.screen.focus.key == "accuse"
    reached = set()
    for _ in range(8):
        driver.enter()
        driver.strike(pygame.K_RETURN)
        reached.add(type(driver.screen))
    assert Confirmation in reached
    assert not any(isinstance(entry, Accused) for entry in driver.context.inquiry.record)


def test_a_guest_without_the_answer_is_offered_the_same_in_public_and_a_question_in_private(driver):
    driver.open_night(arrived(rooms=ROOMS[:2]))
    assert driver.screen.focus.key == "accuse"
    driver.click("accuse", "open")
    assert driver.screen.focus.key == "line-up"


def test_the_offer_tells_the_table_nothing_of_the_deal():
    assert compare(arrived(rooms=ROOMS[:8]), lambda driver: driver.wait(1)) == ({"QuestionScreen"}, set())
