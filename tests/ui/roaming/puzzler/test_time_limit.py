"""A time limit takes the try as it stands, and a stopped clock buys no time to think."""

import pygame
import pytest

from game.engine.attempts import Manner
from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.spells import Spell
from game.puzzlers.generators import shadows
from game.ui.roaming.puzzler.reveal import RevealScreen
from tests.support.engine.tables import QUIZ, RIDDLE
from tests.support.ui.layout import LARGEST, layout_faults
from tests.support.ui.tables import ROOMS, Night, Tour, with_bots


def timed(driver, puzzler=RIDDLE, tour=None):
    return driver.open((tour or Tour(time_limit=30)).arrive(puzzler))


def run_out(driver):
    """Gives the try that the clock ended."""
    tries = len(driver.view.puzzler.tries)
    driver.until(lambda: len(driver.view.puzzler.tries) > tries)
    made = driver.view.puzzler.tries[-1]
    return made.manner, made.text, made.right


@pytest.mark.parametrize(("choice", "right"), [(2, True), (0, False)])
def test_a_picked_choice_is_the_answer(driver, choice, right):
    timed(driver, QUIZ).click(f"choice-{choice}")
    assert run_out(driver) == (Manner.CHOSEN, QUIZ.choices[choice], right)


def test_a_stealers_pick_counts_too_and_is_their_own(driver):
    driver.open(Night(time_limit=30).arrive(ROOMS[0], QUIZ)).click("choice-2", "pass")
    assert run_out(driver)[0] is Manner.TIMED_OUT
    driver.wait(1)
    driver.click("choice-2")
    assert run_out(driver) == (Manner.CHOSEN, "mite", True)


def test_a_choice_that_only_has_the_focus_was_never_picked(driver):
    timed(driver, QUIZ).wait(1)
    driver.screen.focus.key = "choice-2"
    driver.point("choice-2")
    assert run_out(driver)[0] is Manner.TIMED_OUT


def test_a_typed_answer_needs_no_enter(driver):
    timed(driver).type(" candle ")
    assert run_out(driver) == (Manner.TYPED, "candle", True)


def test_spaces_are_no_answer(driver):
    timed(driver).type("  ")
    assert run_out(driver)[0] is Manner.TIMED_OUT


def test_a_word_still_being_composed_counts(driver):
    timed(driver).post(pygame.TEXTEDITING, text="candle", start=6, length=0)
    assert run_out(driver) == (Manner.TYPED, "candle", True)


def test_the_on_screen_keyboard_needs_no_done(driver):
    timed(driver).click("keyboard-typing", "key-C", *(f"key-{letter}" for letter in "andle"))
    assert run_out(driver) == (Manner.TYPED, "Candle", True)


def test_a_pick_outlasts_asking_an_ally_and_counts_for_both(driver):
    timed(driver, QUIZ, Tour(time_limit=30).give(0, Spell.ALLIANCE))
    driver.click("choice-2", "invite", "guest-1", "yes")
    assert run_out(driver) == (Manner.CHOSEN, "mite", True)
    assert driver.view.puzzler.right_try.ally == 1


def test_what_a_computer_players_ally_has_typed_counts(driver):
    tour = Tour(with_bots(0), time_limit=30).give(0, Spell.ALLIANCE).arrive()
    driver.open(tour.do(do.Invite(1), do.Agree())).type("candle")
    assert run_out(driver) == (Manner.TYPED, "candle", True)


def test_a_pick_that_a_magpie_has_tried_meanwhile_is_dropped(driver):
    timed(driver, QUIZ, Tour(time_limit=30).give(2, Spell.STEAL_EARLY))
    driver.click("choice-0", "claim-2", "choice-0", "answer")
    assert run_out(driver)[0] is Manner.TIMED_OUT


def test_the_clock_runs_while_an_ally_makes_up_their_mind(driver):
    timed(driver, QUIZ, Tour(time_limit=30).give(0, Spell.ALLIANCE)).click("choice-2", "invite", "guest-1")
    assert " seconds" in driver.text
    assert run_out(driver) == (Manner.CHOSEN, "mite", True)
    assert (driver.view.puzzler.right_try.ally, driver.view.players[0].kept) == (None, (Spell.ALLIANCE,))


def test_the_end_of_a_word_typed_too_late_does_not_spend_the_next_guests_try(driver):
    timed(driver).type("torc")
    run_out(driver)
    driver.wait(0.4)
    driver.type("h")
    driver.strike(pygame.K_RETURN)
    assert (driver.view.pending, driver.context.scribbles.lines[1].text) == (Solving(1), "")
    driver.wait(0.4)
    driver.type("candle")
    driver.enter()
    assert driver.view.puzzler.right_try.seat == 1


def test_an_enter_that_comes_too_late_does_not_put_the_answer_away(driver):
    timed(driver).type("candle")
    run_out(driver)
    driver.wait(0.4)
    driver.strike(pygame.K_RETURN)
    assert driver.shows(RevealScreen)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("verdict", "manner", "right"),
    [("right", Manner.SPOKEN, True), ("wrong", Manner.SPOKEN, False), ("time-out", Manner.TIMED_OUT, False)],
)
def test_the_reader_says_whether_a_spoken_answer_came_in_time(driver, verdict, manner, right):
    timed(driver, tour=Tour(time_limit=30, reader=True).give(0, Spell.SOLVE)).click("open", "hide")
    driver.click("start-clock")
    driver.wait(31)
    assert "Time is up. Cy, judge" in driver.text
    assert (driver.offers("hint"), driver.offers("magic")) == (False, False)
    assert layout_faults(LARGEST.at(driver.screen)) == []
    driver.click(verdict)
    made = driver.view.puzzler.tries[0]
    assert (made.seat, made.manner, made.right) == (0, manner, right)


@pytest.mark.parametrize("key", ["swap", "blurt", "invite"])
def test_a_dialog_that_stops_the_clock_hides_the_card(driver, key):
    def card_under_the_dialog(seed):
        card = shadows.make(Level.FAMILY, Chance(seed))
        timed(driver, card, Tour(time_limit=30).give(0, Spell.ALLIANCE)).click(key)
        return pygame.image.tobytes(driver.app.window.get_surface(), "RGB")

    alike = card_under_the_dialog(1) == card_under_the_dialog(2)
    assert alike
    driver.escape()
    assert driver.view.puzzler.question in driver.text
