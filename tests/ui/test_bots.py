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
from game.ui.case.turn import RoomScreen
from game.ui.rehearsal.case_player import play_case
from game.ui.rehearsal.self_test import play_to_the_end
from game.ui.rehearsal.tour_player import play_tour
from game.ui.roaming.bot_turn import BotTurn
from game.ui.roaming.reveal import RevealScreen
from game.ui.screens.curtain import Curtain
from game.ui.sleuthing.desk import Desk
from tests.engine.tables import QUIZ
from tests.ui.tables import ROOMS, Case, Tour, with_bots


def bot_misses(tour):
    """Turns the game's chance until the bot that is about to try will miss."""
    while tour.rules.apply(tour.state, do.Ponder())[0].attempts.right_try():
        tour.state.chance.draws += 1
    return tour


def test_any_seat_can_be_a_bot_but_not_every_seat(sofa):
    sofa.click("tour", "player-0", "player-1", "player-1", "begin")
    assert "played by a person" in sofa.text
    sofa.click("ok", "player-0-back", "begin")
    assert [seat.bot for seat in sofa.screen.view.seats] == [None, Skill.CAREFUL]


def test_a_new_bot_draws_puzzlers_that_the_child_could_steal(sofa):
    sofa.click("tour", "seat-option-0-back", "player-1", "begin")
    assert [seat.level for seat in sofa.screen.view.seats] == [Level.CHILD, Level.CHILD]


def test_a_bot_rolls_and_moves_by_itself_and_offers_nothing_to_press(sofa):
    sofa.open_tour(tour := Tour(with_bots(0)))
    assert (sofa.shows(BotTurn), list(sofa.screen.controls)) == (True, [])
    sofa.until(lambda: sofa.view.players[0].at != tour[0].at)
    assert sofa.view.players[1].at == tour[1].at


def test_a_press_hurries_a_bot_along(sofa):
    sofa.open_tour(Tour(with_bots(0)).draw(Spell.SOLVE)).wait(0.4)
    assert sofa.view.players[0].kept == ()
    sofa.strike(pygame.K_RETURN)
    assert sofa.view.players[0].kept == (Spell.SOLVE,)


def test_pausing_stops_a_bot(sofa):
    sofa.open_tour(Tour(with_bots(0)).draw(Spell.SOLVE)).escape()
    sofa.wait(5)
    assert sofa.view.players[0].kept == ()


def test_a_bots_puzzler_waits_for_the_people_even_with_a_time_limit(sofa):
    sofa.open_tour(Tour(with_bots(0), time_limit=30).give(2, Spell.STEAL_EARLY).arrive()).wait(35)
    assert "What shrinks as it works?" in sofa.text
    assert (sofa.offers("typing"), sofa.view.puzzler.tries) == (False, ())
    sofa.click("claim-2")
    assert (sofa.view.pending, sofa.offers("typing")) == (Solving(2), True)


def test_a_person_may_steal_when_a_bot_misses(sofa):
    sofa.open_tour(bot_misses(Tour(with_bots(0)).arrive())).click("let-try")
    sofa.type("candle")
    sofa.enter()
    assert sofa.view.puzzler.right_try.seat == 1


def test_a_bot_steals_by_itself_after_a_persons_miss(sofa):
    sofa.open_tour(Tour(with_bots(1, 2)).arrive()).click("pass")
    sofa.until(lambda: sofa.shows(RevealScreen))
    assert sofa.view.puzzler.tries[1].manner is Manner.PONDERED


def test_the_reader_is_shown_the_answer_only_when_a_person_is_to_try(sofa):
    sofa.open_tour(bot_misses(Tour(with_bots(0), reader=True).arrive()))
    assert not sofa.shows(Curtain)
    sofa.click("let-try")
    assert sofa.shows(Curtain)


def test_a_person_allied_to_a_bot_makes_the_try(sofa):
    sofa.open_tour(Tour(with_bots(0)).give(0, Spell.ALLIANCE).arrive().do(do.Invite(1))).click("yes")
    assert "Ben, for you both" in sofa.text
    sofa.type("candle")
    sofa.enter()
    assert sofa.view.puzzler.right_try.ally == 1


def test_a_bots_turn_in_the_case_is_public_and_opens_no_secret(sofa):
    sofa.open_case(Case(with_bots(0, 1)))
    shown = []
    sofa.until(lambda: shown.append(sofa.secret_on_show or sofa.shows(Curtain)) or sofa.shows(RoomScreen))
    assert not any(shown)
    assert [entry.seat for entry in sofa.view.record if isinstance(entry, Searched)] == [0, 1]
    assert (sofa.offers("notebook-0"), sofa.offers("notebook-2")) == (False, True)


def test_one_person_and_bots_play_a_case_to_its_end_with_no_curtain(sofa):
    sofa.open_case(Case(with_bots(0, 2)))

    def player(hands, chance):
        assert not hands.shows(Curtain)
        return play_case(hands, chance)

    play_to_the_end(sofa, player, 1)
    assert any(isinstance(entry, Answered) and entry.asker == 0 for entry in sofa.view.record)


def test_one_person_and_bots_play_a_tour_to_its_end_and_review_it(sofa):
    sofa.open_tour(Tour(with_bots(1, 2), doubled=True))
    play_to_the_end(sofa, play_tour, 1)
    sofa.click("review")
    for player in sofa.view.players:
        assert f"solved\n{player.steals} stolen" in sofa.text


def all_rooms_searched(marking):
    case = Case(2, 0, [marking] * 2)
    for room in ROOMS[:-1]:
        case.visit(room, room)
    return case.search(ROOMS[-1])


@pytest.mark.parametrize(("marking", "deduced"), [(Marking.ASSISTANT, 3), (Marking.FOR_ME, 0)])
def test_only_the_assistant_marks_what_follows(sofa, marking, deduced):
    sofa.open_case(all_rooms_searched(marking)).click("notebook", "open")
    assert sofa.shows(Desk)
    assert sofa.text.split("\n").count("in the Case File!") == deduced


def test_the_assistant_explains_the_row_that_is_pointed_at(sofa):
    sofa.open_case(case := all_rooms_searched(Marking.ASSISTANT)).click("notebook", "open")
    for card in case.solution.cards:
        sofa.point(*sofa.cards("mark", card))
        sofa.wait()
        assert f"{sofa.sitting.names.card(card)}: in the Case File!" in sofa.text


def test_the_review_says_who_could_have_known_and_where_the_cards_lay(sofa):
    case = all_rooms_searched(Marking.FOR_ME)
    sofa.open_case(case.do(Accuse(case.solution), Announce())).click("review")
    assert "Could have known after turn 17\n9 rooms searched" in sofa.text
    sofa.click("turn-page")
    assert all(f"In {sofa.sitting.names.place(room)}" in sofa.text for room in ROOMS)


def test_with_three_cards_left_enter_alone_leads_to_the_right_accusation(sofa):
    sofa.open_case(case := all_rooms_searched(Marking.ASSISTANT)).click("notebook", "open")
    sofa.enter()
    sofa.enter()
    sofa.click("yes")
    assert sofa.view.pending.theory == case.solution


def test_the_assistant_leads_with_what_is_new(sofa):
    sofa.open_case(case := all_rooms_searched(Marking.ASSISTANT))
    sofa.sitting.explained[0] |= {case.solution.suspect, case.solution.room}
    sofa.click("notebook", "open")
    assert f"{sofa.sitting.names.card(case.solution.weapon)}: in the Case File!" in sofa.text


def test_the_choices_on_a_bots_puzzler_are_on_show(sofa):
    sofa.open_tour(Tour(with_bots(0)).arrive(QUIZ)).wait(0.4)
    assert set(QUIZ.choices) <= set(sofa.text.split("\n"))


def test_a_bot_that_jumps_the_queue_is_said_to_have_the_spell(sofa):
    sofa.open_tour(Tour(with_bots(2)).give(2, Spell.STEAL_EARLY).arrive().do(do.Claim(2)))
    assert "Cy will try to Steal it before Ada, with The Magpie." in sofa.text
