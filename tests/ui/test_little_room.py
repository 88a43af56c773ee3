"""In the Long Night, Enter leads a guest who has chosen the Little Room up to it, and then to accuse."""

import pygame
import pytest

from game.engine.inquiry import Accused
from game.engine.roaming.actions import Roll
from game.engine.sleuthing.actions import EndTurn
from game.ui.screens.dialogs import Confirmation
from tests.ui.film import compare
from tests.ui.tables import BOARD, ROOMS, STAIR_FOOT, STAIR_HEAD, Night, with_bots

DOOR = BOARD.spaces[BOARD.little_room].neighbours[0]


def next_move(sofa, night):
    """Stages `night` in the open game, as though play had led there."""
    sitting = sofa.sitting
    sitting.table._state = night.state
    sitting.view = sitting.table.view()
    sitting.director.await_decision()
    sofa.wait()


def choose_the_little_room(sofa):
    sofa.open_night(Night().roll(1, start=STAIR_FOOT)).click("head-for")


def test_the_choice_outlasts_the_turn_and_is_nobody_elses(sofa):
    choose_the_little_room(sofa)
    sofa.click("go")
    sofa.wait_until_ready()
    next_move(sofa, Night().idle(1).roll(11, start=DOOR))
    assert sofa.screen.chosen in ROOMS
    next_move(sofa, Night().idle(3))
    assert "You are making for the Little Room." in sofa.text
    next_move(sofa, Night().idle(3).roll(11, start=DOOR))
    sofa.enter()
    assert sofa.view.in_little_room(0)


def test_the_choice_outlasts_the_evening_and_one_press_takes_it_back(sofa):
    sofa.open_night(Night().roll(11, start=DOOR)).click("head-for")
    later = sofa.next_evening().resume()
    assert (later.screen.chosen, "To a clue room" in later.text) == (BOARD.little_room, True)
    later.click("head-for")
    assert later.next_evening().resume().screen.chosen in ROOMS


def test_enter_rolls_on_from_a_clue_room_on_the_way(sofa):
    choose_the_little_room(sofa)
    next_move(sofa, Night().miss(ROOMS[0]).end_turn().idle(2))
    assert (sofa.screen.focus.key, sofa.offers("stay")) == ("roll", True)


def test_the_choice_waits_while_the_guest_is_the_ghost(sofa):
    choose_the_little_room(sofa)
    night = Night().make_ghost(0)
    night[1].at = STAIR_HEAD
    next_move(sofa, night.roll(1, start=STAIR_FOOT))
    assert sofa.screen.chosen == STAIR_HEAD
    next_move(sofa, Night().roll(11, start=DOOR))
    assert sofa.screen.chosen == BOARD.little_room


def test_rolling_to_leave_the_little_room_ends_the_choice(sofa):
    choose_the_little_room(sofa)
    next_move(sofa, Night().solve(BOARD.little_room).do(EndTurn()).idle(2))
    assert sofa.screen.focus.key == "stay"
    sofa.sitting.act(Roll())
    sofa.wait_until_ready()
    assert "To the Little Room" in sofa.text


def arrived(guests=3, rooms=ROOMS):
    return Night(guests).has_searched(0, *rooms).has_searched(1, *ROOMS).solve(BOARD.little_room)


@pytest.mark.parametrize("guests", [3, with_bots(1, 2)], ids=["curtains", "alone"])
def test_enter_leads_to_the_accusation_and_never_makes_it(sofa, guests):
    sofa.open_night(arrived(guests))
    assert sofa.screen.focus.key == "accuse"
    reached = set()
    for _ in range(8):
        sofa.enter()
        sofa.strike(pygame.K_RETURN)
        reached.add(type(sofa.screen))
    assert Confirmation in reached
    assert not any(isinstance(entry, Accused) for entry in sofa.sitting.inquiry.record)


def test_a_guest_without_the_answer_is_offered_the_same_in_public_and_a_question_in_private(sofa):
    sofa.open_night(arrived(rooms=ROOMS[:2]))
    assert sofa.screen.focus.key == "accuse"
    sofa.click("accuse", "open")
    assert sofa.screen.focus.key == "line-up"


def test_the_offer_tells_the_table_nothing_of_the_deal():
    assert compare(arrived(rooms=ROOMS[:8]), lambda sofa: sofa.wait(1)) == ({"QuestionScreen"}, set())
