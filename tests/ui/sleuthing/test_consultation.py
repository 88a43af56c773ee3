"""Asking the Assistant at a desk."""

import pytest

from game.engine.case.stirs import StirKind
from game.engine.inquiry import answers
from game.engine.notebook import Mark, Marking
from game.engine.sleuthing.decisions import Checking, Questioning
from game.ui.sleuthing.consultation import Consultation
from game.ui.sleuthing.desk import Desk
from tests.support.ui.driver import GameDriver
from tests.support.ui.leaks import TABLE, compare, lose_focus
from tests.support.ui.tables import BOARD, ROOMS, Case, Night, with_bots

HIRED = [Marking.ASSISTANT] * 3


def second_round(guests=3, **choices):
    return Case(guests, **choices).visit(*ROOMS[:3]).search(ROOMS[3])


def a_no_from_ben(markings=HIRED):
    """Ben has searched every room, and has said No to the weapon."""
    night = Night(markings=markings).has_searched(1, *ROOMS).walk()
    night.ask(1, night.solution.weapon)
    return night.idle(2).walk()


def mark(driver, card):
    return driver.context.own_inquiry(0).secrets.notebook.line(card).mark


@pytest.mark.parametrize("press", [GameDriver.click, GameDriver.tab_to])
def test_a_deduction_comes_a_step_at_a_time_and_is_marked_only_when_asked(driver, press):
    night = a_no_from_ben()
    driver.open(night).click("notebook", "open")
    assert "I have spotted something!" in driver.text
    for key, steps in (("assistant", 1), ("next-step", 2), ("next-step", 3)):
        assert "must be in the Case File" not in driver.text
        press(driver, key)
        assert (len(driver.screen.told), mark(driver, night.solution.weapon)) == (steps, None)
    assert "must be in the Case File" in driver.text
    press(driver, "follow")
    assert driver.shows(Desk)
    assert mark(driver, night.solution.weapon) is Mark.PROVEN
    assert driver.screen.notebook.settled == {type(night.solution.weapon): night.solution.weapon}
    assert "I have spotted something!" not in driver.text


def test_enter_alone_takes_a_lesson_whose_mark_and_reason_outlast_a_kill(driver):
    night = a_no_from_ben()
    driver.open(night).click("notebook", "open")
    for _ in range(4):
        driver.enter()
    later = driver.next_evening().resume()
    later.click("notebook", "open")
    later.point(*later.cards("mark", night.solution.weapon))
    later.wait()
    assert "Ben said No and had searched every room" in later.text


@pytest.mark.parametrize("marking", [Marking.FOR_ME, Marking.MYSELF, Marking.PAPER])
def test_with_any_other_notebook_it_keeps_quiet_until_asked(driver, marking):
    driver.open(a_no_from_ben([marking] * 3)).click("notebook", "open")
    assert "spotted" not in driver.text
    driver.click("assistant")
    assert "Ben said No to" in driver.text


def test_it_helps_a_player_who_marks_for_themselves_to_catch_up(driver):
    case = second_round(markings=[Marking.MYSELF] * 3)
    driver.open(case).click("notebook", "open", "assistant", "next-step", "next-step", "follow")
    assert [mark(driver, card) for card in case.cards_in(ROOMS[3])] == [Mark.SEEN] * 2


def test_suggested_questions_go_on_the_list_until_it_is_full(driver):
    driver.open(second_round(markings=HIRED)).click("notebook", "open", *["assistant", "follow"] * 3)
    assert driver.screen.focus.key == "hide"
    driver.click("assistant", "follow")
    assert len(driver.screen.secrets.lined_up) == 3
    assert "Your list is full" in driver.text


def test_a_person_alone_asks_the_suggested_question_at_once(driver):
    driver.open(second_round(with_bots(1, 2))).click("notebook", "assistant")
    suggested = driver.screen.advice.action.question
    driver.click("follow")
    assert [answer.question for answer in answers(driver.view.record)] == [suggested]


def test_the_next_room_can_be_planned_at_the_desk_that_is_open_anyway(driver):
    driver.open(second_round()).click("notebook", "open", "assistant", "topic-room")
    assert f"Make {driver.context.names.place(driver.screen.advice.goal)} your next search." in driver.text
    assert not driver.offers("follow")


def test_the_room_for_this_turn_can_be_searched_from_behind_the_curtain(driver):
    driver.open(Case().visit(*ROOMS[:3])).click("notebook", "open", "assistant")
    room = driver.screen.advice.goal
    driver.click("follow")
    assert (driver.view.pending, driver.secret_on_show) == (Questioning(0, room), False)


def test_it_says_when_to_accuse_and_the_player_still_confirms(driver):
    case = Case(2)
    for room in ROOMS[:-1]:
        case.visit(room, ROOMS[0])
    driver.open(case.search(ROOMS[-1])).click("notebook", "open", "assistant")
    assert "It is time to accuse" in driver.text
    driver.click("follow", "yes")
    assert driver.view.pending == Checking(0, case.solution)


def test_a_free_guess_is_suggested_as_a_guess_and_starts_chosen(driver):
    case = Case(2, lively=True).visit(ROOMS[0]).stirred(StirKind.FREE_GUESS).search(ROOMS[1])
    driver.open(case).click("notebook", "open", "assistant")
    assert "It is only a guess" in driver.text
    guess = driver.screen.advice.action.theory
    driver.click("follow", "yes")
    assert driver.view.pending == Checking(0, guess, free=True)


def test_escape_leads_back_to_the_desk_and_trouble_takes_both_away(driver):
    driver.open(second_round()).click("notebook", "open", "assistant")
    driver.escape()
    assert driver.shows(Desk)
    driver.click("assistant")
    lose_focus(driver)
    assert not any(isinstance(screen, Desk | Consultation) for screen in driver.ui.screens)


@pytest.mark.slow
@pytest.mark.parametrize("viewer", [TABLE, 0])
def test_a_consultation_shows_a_viewer_only_what_they_know(viewer):
    def script(driver):
        driver.click("notebook")
        driver.look(0)
        driver.click("assistant", "topic-room", "topic-deduction", "topic-question", "follow")
        driver.wait(1)
        driver.look_back("hide")

    seen, leaks = compare(second_round(), script, viewer)
    assert ("Consultation" in seen, leaks) == (viewer == 0, set())


def test_a_step_that_is_still_to_come_can_be_pressed_and_the_chart_stays_ringed(driver):
    driver.open(a_no_from_ben()).click("notebook", "open", "assistant")
    for told in (2, 3):
        driver.click(next(one.key for one in driver.screen.controls if one.key.startswith("step-")))
        assert len(driver.screen.told) == told
    first, _, last = driver.screen.told
    assert last.rooms == first.rooms != ()


def test_a_turn_that_could_win_is_ended_only_by_a_second_press(driver):
    night = Night(markings=HIRED).has_searched(0, *ROOMS)
    night[0].at, night.state.pending = BOARD.little_room, Questioning(0, None)
    driver.open(night).click("notebook", "open", "end-turn")
    assert (driver.shows(Desk), "You could accuse now!" in driver.text) == (True, True)
    driver.click("end-turn")
    assert driver.context.inquiry.pending != Questioning(0, None)
