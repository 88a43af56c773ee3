"""How many presses a Puzzler takes, and how long a computer player's does."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Revealing, Siding, Solving
from game.puzzlers.hands_on import TOYS, position_of, solution_of
from game.selftest.tour import touch
from game.ui.roaming.puzzler.bot_answer import PLAYING, RESTING, BotAnswerScreen
from game.ui.roaming.puzzler.reveal import RevealScreen
from game.ui.roaming.puzzler.sides import STRAY_ENTER, SidesScreen
from tests.support.engine.tables import QUIZ, RIDDLE, TRICKY
from tests.support.gallery.crowds import sample
from tests.support.ui.tables import Tour, with_bots

TOY = sample(TOYS[1])
ENTER, WAIT, THINK = "enter", "wait", "think"
WORD, PICK, MOVES = "word", "choice-2", "moves"
ALL_OUT = [THINK, ENTER]
ALL_AGREE = ["9", "x", WAIT]
PRESSES = {
    "typed, all out": ({}, RIDDLE, [WORD, ENTER, *ALL_OUT, ENTER]),
    "typed, all agree": ({}, RIDDLE, [WORD, ENTER, *ALL_AGREE, ENTER]),
    "typed, one challenges": ({}, RIDDLE, [WORD, ENTER, "9", "c", WAIT, WORD, ENTER, ENTER]),
    "choice, all out": ({}, QUIZ, [PICK, ENTER, *ALL_OUT, ENTER]),
    "choice, all agree": ({}, QUIZ, [PICK, ENTER, *ALL_AGREE, ENTER]),
    "hands-on, all out": ({}, TOY, [*ALL_OUT, MOVES, WAIT, ENTER]),
    "hands-on, all agree": ({}, TOY, [*ALL_AGREE, MOVES, WAIT, ENTER]),
    "computer, all out": ({"guests": with_bots(0)}, RIDDLE, [WAIT, *ALL_OUT, ENTER]),
    "computer, all agree": ({"guests": with_bots(0)}, RIDDLE, [WAIT, *ALL_AGREE, ENTER]),
    "aloud, all out": ({"aloud": True}, RIDDLE, [ENTER, *ALL_OUT, ENTER, ENTER]),
    "aloud, all agree": ({"aloud": True}, RIDDLE, [ENTER, *ALL_AGREE, ENTER, ENTER]),
    "aloud, by the book": ({"aloud": True, "lively": False}, RIDDLE, [ENTER] * 3),
}


@pytest.mark.slow
@pytest.mark.parametrize(("options", "card", "steps"), PRESSES.values(), ids=PRESSES)
def test_these_presses_are_enough_to_solve_a_puzzler_and_put_it_away(driver, options, card, steps):
    driver.open(Tour(**{"lively": True} | options).arrive(card).knowing(True))
    for step in steps:
        screen = driver.screen
        if step == WAIT:
            driver.until(lambda screen=screen: driver.screen is not screen)
            continue
        driver.wait_until_ready()
        if step == THINK:
            driver.wait(STRAY_ENTER)
        elif step == MOVES:
            touch(driver, solution_of(TOY.hands_on))
        elif step == ENTER:
            driver.enter()
        elif step == PICK:
            driver.click(PICK)
        else:
            driver.type("candle" if step == WORD else step)
    assert driver.view.players[0].solves == 1


def seconds_until(driver, kind):
    began = driver.app.clock.now()
    driver.until(lambda: driver.shows(kind))
    return driver.app.clock.now() - began


@pytest.mark.parametrize(
    ("card", "knows", "said"),
    [(TRICKY, True, {"candle"}), (TRICKY, False, set(TRICKY.decoys)), (RIDDLE, False, {"I give up."})],
    ids=["right", "a decoy", "gives up"],
)
def test_a_computer_player_says_its_answer_before_it_is_judged(driver, card, knows, said):
    driver.open(Tour(with_bots(0)).arrive(card).knowing(knows)).click("let-try")
    lines = set(driver.text.splitlines())
    assert (driver.shows(BotAnswerScreen), len(said & lines), "It melts." in lines) == (True, 1, False)
    driver.until(lambda: driver.screen.controls)
    assert driver.view.pending == (Revealing() if knows else Solving(1))


def test_a_press_skips_it_and_with_wait_to_read_nothing_else_does(driver):
    driver.ui.change_settings(wait_to_read=True)
    driver.open(Tour(with_bots(0)).arrive().knowing(True)).click("let-try")
    driver.wait(5)
    assert driver.shows(BotAnswerScreen)
    driver.strike(pygame.K_RETURN)
    assert driver.shows(RevealScreen)


@pytest.mark.slow
@pytest.mark.parametrize("toy", TOYS, ids=range(len(TOYS)))
def test_its_moves_are_played_out_to_the_last_in_a_fixed_time(driver, toy):
    driver.open(Tour(with_bots(0)).arrive(card := sample(toy)).knowing(True)).click("let-try")
    end = position_of(card.hands_on, driver.view.puzzler.tries[0].moves).status
    assert end not in driver.text
    driver.wait(PLAYING + 0.2)
    assert end in driver.text
    assert seconds_until(driver, RevealScreen) <= RESTING


def test_under_the_lively_rules_it_leaves_longer_for_a_longer_card(driver):
    long = replace(RIDDLE, question="What is it? " * 20)
    tours = (Tour(with_bots(0), lively=True).arrive(card) for card in (RIDDLE, long))
    short_wait, long_wait = (seconds_until(driver.open(tour), SidesScreen) for tour in tours)
    assert 2 <= short_wait < 3 < 6 <= long_wait < 7


def test_or_waits_for_a_table_that_reads_at_its_own_pace(driver):
    driver.ui.change_settings(wait_to_read=True)
    driver.open(Tour(with_bots(0), lively=True).arrive()).wait(8)
    assert driver.view.pending == Solving(0)
    driver.enter()
    assert driver.view.pending == Siding()


def test_a_computer_challengers_answer_is_face_down_until_the_card_turns(driver):
    tour = Tour(with_bots(1), lively=True).arrive().knowing(True).do(do.Answer("wax"))
    driver.open(tour.take_sides(challenge=[2]))
    assert ("an answer, face down" in driver.text, "“candle”" in driver.text) == (True, False)
    driver.click("pass")
    assert "“candle”" in driver.text
