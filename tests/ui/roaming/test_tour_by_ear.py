"""A Tour as it sounds to a player without sight."""

import re

import pygame
import pytest
from msgspec.structs import replace

from game.engine.roaming import actions as do
from game.engine.seats import Listening, Preferences, Skill
from game.engine.spells import Spell
from game.puzzlers.dealer import Dealer
from game.puzzlers.ear.rewording import for_the_ear
from game.ui.host.remarks import Occasion
from game.ui.host.voice import HostVoice
from game.ui.play.tip import offer_tip
from game.ui.roaming import tips
from tests.support.engine.tables import QUIZ
from tests.support.gallery.scenes import stage
from tests.support.ui.ear import Ear
from tests.support.ui.tables import BOARD, Tour, beside, named, with_bots

pytestmark = pytest.mark.slow


@pytest.fixture
def ear(driver):
    return Ear(driver)


def opening(ear, scene):
    stage(ear.driver, scene)
    return ear.after(pygame.K_F5)


def focus_on(ear, key):
    ear.driver.screen.focus.key = key
    ear.driver.ui.screens.redraw()
    ear.driver.wait(0.5)
    return ear.take()


def test_the_deal_names_each_guest_before_their_rooms(ear):
    assert re.search(r"Woods is bound for the [\w ]+ or the ", opening(ear, "lively-tour-first-roll"))


def test_the_board_has_no_bare_numbers(ear):
    opening(ear, "lively-tour-roll")
    assert not re.search(r"[.?] \d+( steps)?\.", ear.after(pygame.K_F6))


def test_a_guests_row_says_what_it_counts(ear):
    opening(ear, "lively-tour-roll")
    said = focus_on(ear, "standing-0")
    assert "Destination Cards left" in said
    assert "out of 5" in said


def test_a_change_of_floor_is_told(ear):
    opening(ear, "tour-roll")
    assert "This is the Upper Floor" in ear.after(pygame.K_PAGEUP)


def test_each_way_is_told_whole_and_the_keys_only_until_they_are_used(driver, ear):
    assert "Left and Right try" in opening(ear, "lively-tour-forks")
    for _ in range(12):
        said = ear.after(pygame.K_RIGHT)
        assert re.search(r"Way \d+ of \d+\. (This|You can|.*this burns)", said)
        assert ("this burns" in said) == ("this burns" in driver.text)
        assert "glowing" not in said
    assert "Left and Right try" not in focus_on(ear, "whole-log") + focus_on(ear, "go")


@pytest.mark.parametrize("tip", [tips.MOVE, tips.OTHER_FLOORS, tips.FORKS], ids=lambda tip: tip.key)
def test_a_tip_about_moving_asks_for_no_pointing(driver, ear, tip):
    opening(ear, "tour-move")
    offer_tip(driver.ui, [tip])
    driver.wait()
    said = ear.take()
    assert tip.heading in said
    assert not re.search("glowing|Point at", said)


def test_a_card_leaves_the_routine_for_when_it_is_asked_for(ear):
    routine = "may challenge", "Solve it to discard"
    said = opening(ear, "tour-lively-solving-choices")
    assert not any(words in said for words in routine)
    said = ear.after(pygame.K_F6)
    assert all(words in said for words in routine)


def test_a_pick_is_named(driver, ear):
    opening(ear, "tour-lively-solving-choices")
    focus_on(ear, "choice-1")
    assert "bee is chosen" in ear.after(pygame.K_RETURN)


def test_every_hint_under_a_figure_is_read(driver, ear):
    opening(ear, "tour-puzzler-figure")
    while do.TakeHint() in driver.view.actions:
        driver.click("hint")
    hints = driver.view.puzzler.hints
    assert len(hints) > 1
    driver.screen.focus.key = "menu"
    said = ear.after(pygame.K_F5) + ear.after(pygame.K_F5)
    assert all(for_the_ear(hint) in said for hint in hints)


def test_an_answer_is_told_with_who_gave_it(ear):
    said = opening(ear, "tour-sides-choice")
    assert "Ada: bee" in said
    assert "stays out" in said
    assert "Stake a candle" not in said


def test_the_right_choice_is_told_though_it_was_read_on_the_front(driver, ear):
    driver.strike(pygame.K_F5)
    quiz = replace(QUIZ, explanation="Count them.")
    driver.open(Tour(2, lively=True).arrive(quiz).do(do.Choose("mite")))
    driver.wait(3)
    ear.take()
    driver.click("agree-1")
    driver.until(lambda: driver.view.puzzler.back and not driver.screen.moving)
    said = ear.take()
    assert "Mite. Count them." in said
    assert "Ada. Right." in said
    assert said.count("Agreed") == 1
    assert "Solved" not in said


def test_the_winner_is_not_said_to_be_out(ear):
    opening(ear, "lively-tour-ending")
    assert "Took first place" in ear.after(pygame.K_F7)


def test_the_race_is_told_by_the_cards_that_each_held(ear):
    assert re.search(r"Woods held 5, 4\b", opening(ear, "tour-review"))


@pytest.mark.parametrize(("sees", "dealt"), [(False, Listening.WITHOUT_SIGHT), (True, Listening.READ_ALOUD)])
def test_a_computer_player_is_dealt_what_the_people_can_take_sides_on(driver, ear, sees, dealt):
    ada, ben = named("Ada", "Ben")
    driver.strike(pygame.K_F5)
    driver.open(Tour([replace(ada, preferences=Preferences(sees=sees)), replace(ben, bot=Skill.NOVICE)]))
    driver.click("roll")
    assert driver.view.seats[1].preferences.listening is dealt


def test_the_buttons_of_every_card_are_named_on_the_first_only(driver, ear):
    assert "Swap this Puzzler" in opening(ear, "tour-puzzler")
    driver.open(Tour().arrive(QUIZ)).wait_until_ready()
    said = ear.take()
    assert "Take a Hint" in said
    assert "Swap" not in said
    assert "Swap" in ear.after(pygame.K_F6)


def test_a_spell_is_read_without_its_number(ear):
    said = opening(ear, "tour-spell")
    assert "Mystery Spell" in said
    assert not re.search(r"Spell \d", said)


def test_a_tip_comes_before_its_screen_whose_prompt_is_said_once(driver, ear):
    driver.ui.change_settings(tips=True, screen_reader=True)
    driver.open(Tour())
    driver.until(lambda: "Got it" in driver.text)
    driver.wait_until_ready()
    tip = ear.take()
    screen = ear.after(pygame.K_RETURN)
    assert driver.app.canvas.prompt_line in screen
    assert driver.app.canvas.prompt_line not in tip


def test_the_map_is_read_as_the_distance_to_each_room(driver, ear):
    driver.open(Tour())
    driver.strike(pygame.K_F5)
    assert re.search(r"from where Ada stands: (\d+ steps to the [A-Z][^.]+\. ){3}", ear.after(pygame.K_F6))


def test_the_arrows_try_the_ways_wherever_the_focus_is(driver, ear):
    driver.open(Tour()).enter()
    driver.until(lambda: "go" in {one.key for one in driver.screen.controls})
    driver.strike(pygame.K_F5)
    driver.strike(pygame.K_TAB)
    assert re.search(r"Way \d+ of", ear.after(pygame.K_DOWN))


@pytest.mark.parametrize(("audible", "times"), [(False, 1), (True, 0)])
def test_the_host_is_read_unless_he_speaks_for_himself(driver, ear, monkeypatch, audible, times):
    monkeypatch.setattr(HostVoice, "audible", audible)
    driver.open(Tour())
    driver.strike(pygame.K_F5)
    driver.ui.change_settings(remarks=True)
    driver.screen.remark_for(Occasion.WIN)
    driver.wait(1)
    assert ear.take().count(driver.ui.aside.text) == times


def test_a_computer_players_card_never_needs_eyes(driver, ear, monkeypatch):
    dealt, draw = [], Dealer.draw
    monkeypatch.setattr(Dealer, "draw", lambda *asked: dealt.append(asked[-2]) or draw(*asked))
    table = Tour(with_bots(0))
    driver.strike(pygame.K_F5)
    driver.open(table.roll(1, start=beside(table[0].destination)))
    driver.until(lambda: dealt)
    assert dealt == [Listening.WITHOUT_SIGHT]


def test_up_and_down_find_a_room_that_costs_a_candle(driver, ear):
    table = Tour(lively=True)
    room = table[0].destination
    table[0].candles = 1
    start = next(at for at, steps in BOARD.steps_to(room).items() if steps == 3 and not BOARD.is_room(at))
    driver.open(table.roll(1, start=start))
    driver.strike(pygame.K_F5)
    assert any("burns 1 candle. You can reach" in ear.after(pygame.K_DOWN) for _ in range(4))
    assert "Burn a candle for 2 more steps" in ear.after(pygame.K_F6)


def test_the_ghost_hears_how_far_off_even_a_safe_guest_is(driver, ear):
    table = Tour(2).make_ghost(0)
    table[1].safe = True
    driver.open(table)
    assert "exact count" in ear.after(pygame.K_F5)
    assert "from Ben, who is safe for now" in ear.after(pygame.K_F7)
    driver.open(table.roll(3))
    assert "from Ben, who is safe for now" in ear.after(pygame.K_RIGHT)


def test_a_computer_players_idle_spell_is_said_to_do_nothing(driver, ear):
    driver.strike(pygame.K_F5)
    driver.open(Tour(with_bots(0)).draw(Spell.FREE_GHOST))
    driver.wait(1)
    assert "nothing happens" in ear.take()


def test_by_the_book_the_choices_follow_the_question(driver, ear):
    driver.strike(pygame.K_F5)
    driver.open(Tour(with_bots(0)).arrive(QUIZ))
    driver.wait(1)
    said = ear.take()
    assert f"{QUIZ.question} The choices: " in said
    assert "Who May Steal" not in said
    assert "1. Ben. waiting. 2. Cy. waiting." in ear.after(pygame.K_F6)


def test_a_pass_is_not_called_wrong(driver, ear):
    driver.open(Tour(2).arrive().do(do.Pass()).do(do.Pass()))
    driver.wait(2)
    assert "Ben. passed." in ear.after(pygame.K_F5)
