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
from game.ui.roaming.reveal import RevealScreen
from tests.engine.tables import QUIZ, RIDDLE
from tests.ui.tables import ROOMS, Night, Tour, with_bots
from tests.ui.test_layout import LARGEST, layout_faults


def timed(sofa, puzzler=RIDDLE, tour=None):
    return sofa.open((tour or Tour(time_limit=30)).arrive(puzzler))


def run_out(sofa):
    """Gives the try that the clock ended."""
    tries = len(sofa.view.puzzler.tries)
    sofa.until(lambda: len(sofa.view.puzzler.tries) > tries)
    made = sofa.view.puzzler.tries[-1]
    return made.manner, made.text, made.right


@pytest.mark.parametrize(("choice", "right"), [(2, True), (0, False)])
def test_a_picked_choice_is_the_answer(sofa, choice, right):
    timed(sofa, QUIZ).click(f"choice-{choice}")
    assert run_out(sofa) == (Manner.CHOSEN, QUIZ.choices[choice], right)


def test_a_stealers_pick_counts_too_and_is_their_own(sofa):
    sofa.open(Night(time_limit=30).arrive(ROOMS[0], QUIZ)).click("choice-2", "pass")
    assert run_out(sofa)[0] is Manner.TIMED_OUT
    sofa.wait(1)
    sofa.click("choice-2")
    assert run_out(sofa) == (Manner.CHOSEN, "mite", True)


def test_a_choice_that_only_has_the_focus_was_never_picked(sofa):
    timed(sofa, QUIZ).wait(1)
    sofa.screen.focus.key = "choice-2"
    sofa.point("choice-2")
    assert run_out(sofa)[0] is Manner.TIMED_OUT


def test_a_typed_answer_needs_no_enter(sofa):
    timed(sofa).type(" candle ")
    assert run_out(sofa) == (Manner.TYPED, "candle", True)


def test_spaces_are_no_answer(sofa):
    timed(sofa).type("  ")
    assert run_out(sofa)[0] is Manner.TIMED_OUT


def test_a_word_still_being_composed_counts(sofa):
    timed(sofa).post(pygame.TEXTEDITING, text="candle", start=6, length=0)
    assert run_out(sofa) == (Manner.TYPED, "candle", True)


def test_the_on_screen_keyboard_needs_no_done(sofa):
    timed(sofa).click("keyboard-typing", "key-C", *(f"key-{letter}" for letter in "andle"))
    assert run_out(sofa) == (Manner.TYPED, "Candle", True)


def test_a_pick_outlasts_asking_an_ally_and_counts_for_both(sofa):
    timed(sofa, QUIZ, Tour(time_limit=30).give(0, Spell.ALLIANCE))
    sofa.click("choice-2", "invite", "guest-1", "yes")
    assert run_out(sofa) == (Manner.CHOSEN, "mite", True)
    assert sofa.view.puzzler.right_try.ally == 1


def test_what_a_computer_players_ally_has_typed_counts(sofa):
    tour = Tour(with_bots(0), time_limit=30).give(0, Spell.ALLIANCE).arrive()
    sofa.open(tour.do(do.Invite(1), do.Agree())).type("candle")
    assert run_out(sofa) == (Manner.TYPED, "candle", True)


def test_a_pick_that_a_magpie_has_tried_meanwhile_is_dropped(sofa):
    timed(sofa, QUIZ, Tour(time_limit=30).give(2, Spell.STEAL_EARLY))
    sofa.click("choice-0", "claim-2", "choice-0", "answer")
    assert run_out(sofa)[0] is Manner.TIMED_OUT


def test_the_clock_runs_while_an_ally_makes_up_their_mind(sofa):
    timed(sofa, QUIZ, Tour(time_limit=30).give(0, Spell.ALLIANCE)).click("choice-2", "invite", "guest-1")
    assert " seconds" in sofa.text
    assert run_out(sofa) == (Manner.CHOSEN, "mite", True)
    assert (sofa.view.puzzler.right_try.ally, sofa.view.players[0].kept) == (None, (Spell.ALLIANCE,))


def test_the_end_of_a_word_typed_too_late_does_not_spend_the_next_guests_try(sofa):
    timed(sofa).type("torc")
    run_out(sofa)
    sofa.wait(0.4)
    sofa.type("h")
    sofa.strike(pygame.K_RETURN)
    assert (sofa.view.pending, sofa.sitting.scribbles.lines[1].text) == (Solving(1), "")
    sofa.wait(0.4)
    sofa.type("candle")
    sofa.enter()
    assert sofa.view.puzzler.right_try.seat == 1


def test_an_enter_that_comes_too_late_does_not_put_the_answer_away(sofa):
    timed(sofa).type("candle")
    run_out(sofa)
    sofa.wait(0.4)
    sofa.strike(pygame.K_RETURN)
    assert sofa.shows(RevealScreen)


@pytest.mark.parametrize(
    ("verdict", "manner", "right"),
    [("right", Manner.SPOKEN, True), ("wrong", Manner.SPOKEN, False), ("time-out", Manner.TIMED_OUT, False)],
)
def test_the_reader_says_whether_a_spoken_answer_came_in_time(sofa, verdict, manner, right):
    timed(sofa, tour=Tour(time_limit=30, reader=True).give(0, Spell.SOLVE)).click("open", "hide")
    sofa.wait(31)
    assert "Time is up. Cy, judge" in sofa.text
    assert (sofa.offers("hint"), sofa.offers("magic")) == (False, False)
    assert layout_faults(LARGEST.at(sofa.screen)) == []
    sofa.click(verdict)
    made = sofa.view.puzzler.tries[0]
    assert (made.seat, made.manner, made.right) == (0, manner, right)


@pytest.mark.parametrize("key", ["swap", "blurt", "invite"])
def test_a_dialog_that_stops_the_clock_hides_the_card(sofa, key):
    def card_under_the_dialog(seed):
        card = shadows.make(Level.FAMILY, Chance(seed))
        timed(sofa, card, Tour(time_limit=30).give(0, Spell.ALLIANCE)).click(key)
        return pygame.image.tobytes(sofa.app.window.get_surface(), "RGB")

    alike = card_under_the_dialog(1) == card_under_the_dialog(2)
    assert alike
    sofa.escape()
    assert sofa.view.puzzler.question in sofa.text
