"""Computer players, the Assistant and the reviews, on the real screens."""

import pygame
import pytest

from game.engine.attempts import Manner
from game.engine.inquiry import Answered, Searched
from game.engine.notebook import Marking
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.seats import Skill
from game.engine.sleuthing.actions import Accuse, Announce
from game.engine.spells import Spell
from game.selftest.case import play_case
from game.selftest.run import play_to_the_end
from game.selftest.tour import play_tour
from game.ui.case.turn import RoomScreen
from game.ui.play.curtain import Curtain
from game.ui.roaming.puzzler.reveal import RevealScreen
from game.ui.roaming.turn import BotTurn
from game.ui.sleuthing.desk import Desk
from tests.support.engine.tables import QUIZ
from tests.support.ui.tables import ROOMS, Case, Tour, with_bots


def bot_misses(tour):
    """Turns the game's chance until the bot that is about to try will miss."""
    while tour.rules.apply(tour.state, do.Respond())[0].attempts.right_try():
        tour.state.chance.draws += 1
    return tour


def test_any_seat_can_be_a_bot_but_not_every_seat(driver):
    driver.click("tour", "player-0", "player-1", "player-1", "begin")
    assert "played by a person" in driver.text
    driver.click("ok", "player-0-back", "begin")
    assert [seat.bot for seat in driver.screen.view.seats] == [None, Skill.CAREFUL]


def test_a_new_bot_draws_puzzlers_that_the_child_could_steal(driver):
    driver.click("tour", "seat-option-0-back", "player-1")
    driver.begin()
    assert [seat.level for seat in driver.screen.view.seats] == [Level.CHILD, Level.CHILD]


def test_a_bot_rolls_and_moves_by_itself_and_offers_nothing_to_press(driver):
    driver.open_tour(tour := Tour(with_bots(0)))
    assert (driver.shows(BotTurn), list(driver.screen.controls)) == (True, [])
    driver.until(lambda: driver.view.players[0].at != tour[0].at)
    assert driver.view.players[1].at == tour[1].at


def test_a_press_hurries_a_bot_along(driver):
    driver.open_tour(Tour(with_bots(0)).draw(Spell.SOLVE)).wait(0.4)
    assert driver.view.players[0].kept == ()
    driver.strike(pygame.K_RETURN)
    assert driver.view.players[0].kept == (Spell.SOLVE,)


def test_pausing_stops_a_bot(driver):
    driver.open_tour(Tour(with_bots(0)).draw(Spell.SOLVE)).escape()
    driver.wait(5)
    assert driver.view.players[0].kept == ()


def test_a_bots_puzzler_waits_for_the_people_even_with_a_time_limit(driver):
    driver.open_tour(Tour(with_bots(0), time_limit=30).give(2, Spell.STEAL_EARLY).arrive()).wait(35)
    assert "What shrinks as it works?" in driver.text
    assert (driver.offers("typing"), driver.view.puzzler.tries) == (False, ())
    driver.click("claim-2")
    assert (driver.view.pending, driver.offers("typing")) == (Solving(2), True)


def test_a_person_may_steal_when_a_bot_misses(driver):
    driver.open_tour(bot_misses(Tour(with_bots(0)).arrive())).click("let-try")
    driver.wait_until_ready()
    driver.type("candle")
    driver.enter()
    assert driver.view.puzzler.right_try.seat == 1


def test_a_bot_steals_by_itself_after_a_persons_miss(driver):
    driver.open_tour(Tour(with_bots(1, 2)).arrive()).click("pass")
    driver.until(lambda: driver.shows(RevealScreen))
    assert driver.view.puzzler.tries[1].manner in (Manner.SAID, Manner.PASSED)


def test_the_reader_is_shown_the_answer_only_when_a_person_is_to_try(driver):
    driver.open_tour(bot_misses(Tour(with_bots(0), reader=True).arrive()))
    assert not driver.shows(Curtain)
    driver.click("let-try")
    driver.until(lambda: driver.shows(Curtain))


def test_a_person_allied_to_a_bot_makes_the_try(driver):
    driver.open_tour(Tour(with_bots(0)).give(0, Spell.ALLIANCE).arrive().do(do.Invite(1))).click("yes")
    assert "Ben, for you both" in driver.text
    driver.type("candle")
    driver.enter()
    assert driver.view.puzzler.right_try.ally == 1


def test_a_bots_turn_in_the_case_is_public_and_opens_no_secret(driver):
    driver.open_case(Case(with_bots(0, 1)))
    shown = []
    driver.until(
        lambda: shown.append(driver.secret_on_show or driver.shows(Curtain)) or driver.shows(RoomScreen)
    )
    assert not any(shown)
    assert [entry.seat for entry in driver.view.record if isinstance(entry, Searched)] == [0, 1]
    assert (driver.offers("notebook-0"), driver.offers("notebook-2")) == (False, True)


@pytest.mark.slow
def test_one_person_and_bots_play_a_case_to_its_end_with_no_curtain(driver):
    driver.open_case(Case(with_bots(0, 2)))

    def player(driver, chance):
        assert not driver.shows(Curtain)
        return play_case(driver, chance)

    play_to_the_end(driver, player, 1)
    assert any(isinstance(entry, Answered) and entry.asker == 0 for entry in driver.view.record)


@pytest.mark.slow
def test_one_person_and_bots_play_a_tour_to_its_end_and_review_it(driver):
    driver.open_tour(Tour(with_bots(1, 2), doubled=True))
    play_to_the_end(driver, play_tour, 1)
    driver.click("awards", "review")
    for player in driver.view.players:
        assert f"solved\n{player.steals} Steal" in driver.text


def all_rooms_searched(marking):
    case = Case(2, 0, [marking] * 2)
    for room in ROOMS[:-1]:
        case.visit(room, room)
    return case.search(ROOMS[-1])


@pytest.mark.parametrize("marking", [Marking.ASSISTANT, Marking.FOR_ME])
def test_no_notebook_marks_what_follows_unasked(driver, marking):
    driver.open_case(all_rooms_searched(marking)).click("notebook", "open")
    assert driver.shows(Desk)
    assert "in the Case File!" not in driver.text


def test_the_review_says_who_could_have_known_and_where_the_cards_lay(driver):
    case = all_rooms_searched(Marking.FOR_ME)
    driver.open_case(case.do(Accuse(case.solution), Announce())).click("to-the-end", "awards", "review")
    assert "Solved it in round 9\n9 rooms searched" in driver.text
    driver.click("turn-page")
    assert all(f"In {driver.context.names.place(room)}" in driver.text for room in ROOMS)


def test_with_three_cards_left_enter_alone_leads_to_the_right_accusation(driver):
    driver.open_case(case := all_rooms_searched(Marking.ASSISTANT)).click("notebook", "open")
    driver.enter()
    driver.click("yes")
    assert driver.view.pending.theory == case.solution


def test_the_choices_on_a_bots_puzzler_are_on_show(driver):
    driver.open_tour(Tour(with_bots(0)).arrive(QUIZ)).wait(0.4)
    assert set(QUIZ.choices) <= set(driver.text.split("\n"))


def test_a_bot_that_jumps_the_queue_is_said_to_have_the_spell(driver):
    driver.open_tour(Tour(with_bots(2)).give(2, Spell.STEAL_EARLY).arrive().do(do.Claim(2)))
    assert "Cy will try to Steal it before Ada, with The Magpie." in driver.text
