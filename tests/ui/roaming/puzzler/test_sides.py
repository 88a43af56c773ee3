"""Taking sides, and the reveal that follows, on the real screens."""

import pygame
import pytest

from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Revealing, Siding, Solving
from game.engine.roaming.pondering import response
from game.engine.sides import Side
from game.engine.spells import Spell
from game.puzzlers.hands_on import TOYS, solution_of
from game.selftest.tour import touch
from game.ui.audio import Cue, Speaker
from game.ui.input.events import Direction
from game.ui.roaming.puzzler.sides import BEAT, STRAY_ENTER
from tests.support.engine.tables import QUIZ, RIGHT, WRONG
from tests.support.gallery.crowds import sample
from tests.support.gallery.sides import child_challenged, family
from tests.support.ui.one_device import D_PAD, A, KeyboardAlone, MouseAlone, PadAlone, X, Y, push
from tests.support.ui.tables import ROOMS, Night, Tour, with_bots

OUT, AGREE, CHALLENGE = Side.OUT, Side.AGREE, Side.CHALLENGE
EACH_DEVICE = pytest.mark.parametrize("hands", [MouseAlone, KeyboardAlone, PadAlone])


def answered(answer=WRONG, guests=3, **options):
    return Tour(guests, lively=True, **options).arrive().do(answer)


def at_the_sides(driver, tour=None):
    driver.open(tour or answered()).wait_until_ready()
    return driver


def sides(driver):
    return [stance.side for stance in driver.context.table._state.attempts.contest.stances]


def candles(driver):
    return [player.candles for player in driver.view.players]


def lines(driver):
    return driver.text.splitlines()


def test_the_answer_is_on_show_and_one_press_moves_the_table_on(driver):
    at_the_sides(driver)
    assert "kandel" in lines(driver)
    driver.wait(STRAY_ENTER)
    driver.enter()
    assert (driver.view.pending, sides(driver)) == (Revealing(), [OUT, OUT])


def agree_and_challenge(driver):
    """Ben agrees and Cy challenges."""
    match driver:
        case MouseAlone():
            driver.right_click("side-2")
            driver.click("side-1")
        case KeyboardAlone():
            driver.type("c9")
        case PadAlone():
            push(driver, X)
            push(driver, Y)


@pytest.mark.slow
@EACH_DEVICE
@pytest.mark.parametrize("game", [Tour, Night])
def test_a_challenge_is_played_through_with_one_device(driver, hands, game):
    table = Tour(lively=True).arrive(QUIZ) if game is Tour else Night(lively=True).arrive(ROOMS[0], QUIZ)
    driver = at_the_sides(hands(driver.app), table.do(do.Choose("ant")))
    agree_and_challenge(driver)
    assert (lines(driver).count("In"), "Agreed" in driver.text) == (2, False)
    driver.until(lambda: driver.view.pending == Solving(2))
    assert {"Agreed", "Challenged!", "“ant”"} <= set(lines(driver))
    driver.click("choice-2", "answer")
    driver.until(lambda: "−1" in lines(driver))
    assert "Cy stole it from Ada!" in driver.text
    driver.click("carry-on")
    assert (candles(driver)[1], driver.view.players[2].steals) == (1, 1)


@pytest.mark.parametrize("hands", [KeyboardAlone, PadAlone])
def test_the_focus_alone_takes_everybodys_side_and_goes_on_to_the_next_guest(driver, hands):
    driver = at_the_sides(hands(driver.app))
    driver.reach("side-1")
    driver.strike(pygame.K_RIGHT)
    driver.strike(pygame.K_LEFT)
    assert (sides(driver), driver.screen.focus.key) == ([CHALLENGE, AGREE], "show-sides")


@EACH_DEVICE
def test_a_side_can_be_taken_back_which_stops_the_table_going_on(driver, hands):
    driver = at_the_sides(hands(driver.app), answered().do(do.TakeSide(1, AGREE)))
    driver.click("stay-out-1")
    driver.wait(2 * BEAT)
    assert (driver.view.pending, sides(driver), "In" in lines(driver)) == (Siding(), [OUT, OUT], False)


def test_a_change_of_mind_in_the_last_beat_counts_and_starts_the_beat_again(driver):
    at_the_sides(driver).type("9x")
    driver.wait(BEAT - 0.6)
    driver.type("c")
    driver.wait(BEAT - 0.6)
    assert (driver.view.pending, sides(driver)) == (Siding(), [AGREE, CHALLENGE])


def test_a_table_that_reads_at_its_own_pace_is_not_moved_on(driver):
    driver.ui.change_settings(wait_to_read=True)
    at_the_sides(driver).type("9x")
    driver.wait(2 * BEAT)
    assert (driver.view.pending, "Everybody is in." in driver.text) == (Siding(), True)


def test_keys_that_run_on_from_the_answer_take_no_side_and_skip_nothing(driver):
    driver.open(Tour(lively=True).arrive()).type("wax")
    driver.enter()
    driver.type("x")
    driver.strike(pygame.K_RETURN)
    assert (driver.view.pending, sides(driver)) == (Siding(), [OUT, OUT])


def test_a_second_enter_does_not_leave_the_whole_table_out(driver):
    at_the_sides(driver).wait(0.5)
    driver.strike(pygame.K_RETURN)
    assert driver.view.pending == Siding()


def test_a_challenger_cannot_read_the_answer_of_the_one_before(driver):
    driver.open(answered().take_sides(challenge=[1, 2]).do(do.Answer("tallow")))
    assert ("tallow" in driver.text, "face down" in driver.text) == (False, True)
    assert "tallow" not in repr(driver.view)


def test_a_challenger_is_told_to_pass_on_an_answer_that_a_child_has_put_right(driver):
    driver.open(child_challenged().do(RIGHT))
    assert "if the new answer is right, agree now and win a candle" in driver.text
    driver.context.act(do.Pass())
    driver.context.act(do.Proceed())
    assert candles(driver)[2] == 3


def test_a_gentle_ghost_is_told_how_long_it_has_left(driver):
    driver.open(Tour(lively=True).make_ghost(0))
    assert "tag, or wait 3 turns" in driver.text


def claim(driver, seat, pad):
    PadAlone(driver.app).reach(f"side-{seat}")
    push(driver, A, pad=pad)


def test_a_pad_that_has_claimed_a_seat_acts_for_it_wherever_the_focus_is(driver):
    claim(at_the_sides(driver, answered(guests=4)), 3, pad=5)
    assert "This gamepad now takes sides for Di." in driver.text
    push(driver, Y, pad=5)
    assert (sides(driver), driver.screen.focus.key) == ([OUT, OUT, CHALLENGE], "show-sides")
    PadAlone(driver.app).reach("side-1")
    push(driver, D_PAD[Direction.LEFT], pad=5)
    push(driver, Y, pad=0)
    assert sides(driver) == [CHALLENGE, OUT, AGREE]


@pytest.mark.parametrize("unplugged", [False, True])
def test_a_pad_lets_go_of_its_seat_at_a_second_press_or_when_unplugged(driver, unplugged):
    claim(at_the_sides(driver), 2, pad=5)
    if unplugged:
        driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=5)
        driver.wait()
        driver.click("resume")
        driver.wait_until_ready()
    else:
        claim(driver, 2, pad=5)
    push(driver, X, pad=5)
    assert sides(driver) == [AGREE, OUT]


def test_the_solvers_own_keys_and_pad_take_nobody_elses_side(driver):
    at_the_sides(driver).ui.pad_claims.toggle(driver.context.names.guest(0))
    driver.type("2")
    push(driver, Y)
    assert (sides(driver), "Ada has no side to take" in driver.text) == ([OUT, OUT], True)


def test_a_guest_with_no_candle_is_told_why_they_cannot_challenge(driver):
    (tour := answered())[1].candles = 0
    assert "no candle to challenge with" in at_the_sides(driver, tour).text
    driver.type("0")
    assert (sides(driver), "Ben, a challenge stakes a candle" in driver.text) == ([OUT, OUT], True)


def test_when_the_solver_gives_up_either_key_offers_a_free_answer(driver):
    (tour := answered(do.Pass()))[1].candles = 0
    assert "I give up." in lines(at_the_sides(driver, tour))
    driver.type("9")
    driver.enter()
    assert (driver.view.pending, "Will answer" in lines(driver)) == (Solving(1), True)


def test_who_is_in_survives_a_kill(driver):
    at_the_sides(driver).type("0")
    later = driver.next_evening().resume()
    assert (lines(later).count("In"), later.offers("stay-out-1"), sides(later)) == (1, True, [CHALLENGE, OUT])


@EACH_DEVICE
@pytest.mark.parametrize(("keys", "tries"), [(["keep"], ["ant"]), (["choice-2", "answer"], ["ant", "mite"])])
def test_a_challenged_child_keeps_their_answer_or_changes_it(driver, hands, keys, tries):
    driver = hands(driver.app).open(child_challenged(QUIZ, do.Choose("ant")))
    assert "Ada, you are challenged!" in driver.text
    driver.click(*keys)
    assert [made.text for made in driver.view.puzzler.tries if made.seat == 0] == tries
    assert driver.view.pending != Solving(0)


def test_a_child_whom_only_a_computer_challenges_starts_afresh_and_enter_keeps_the_answer(driver):
    tour = Tour([family()[0], family()[3]], lively=True, time_limit=30).arrive().knowing(True)
    driver.open(tour).type("wax")
    driver.wait(3)
    driver.enter()
    assert {"Challenged!", "Type here…", "30 seconds"} <= set(lines(driver))
    driver.enter()
    assert [made.text for made in driver.view.puzzler.tries] == ["wax", "candle"]


def test_sides_come_before_a_hands_on_try(driver):
    toy = sample(TOYS[1])
    at_the_sides(driver, Tour(lively=True).arrive(toy))
    assert (driver.controls("touch-"), "Will Ada manage it?" in driver.text) == ([], True)
    driver.type("9c")
    driver.until(lambda: driver.controls("touch-"))
    touch(driver, solution_of(toy.hands_on))
    driver.until(lambda: "+1" in lines(driver))
    assert {"+1", "−1", "Solved"} <= set(lines(driver))


def test_sides_that_nothing_follows_are_shown_before_the_card_turns(driver):
    at_the_sides(driver, answered(RIGHT)).click("agree-1", "show-sides")
    assert ("Agreed" in lines(driver), "It melts." in lines(driver)) == (True, False)
    driver.until(lambda: "+1" in lines(driver))
    assert "It melts." in lines(driver)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_accepting_an_answer_turns_the_steal_and_the_candles_round(driver, monkeypatch, reduced_motion):
    monkeypatch.setattr(Speaker, "play", (heard := []).append)
    driver.ui.change_settings(reduced_motion=reduced_motion)
    driver.open(answered().take_sides(agree=[1], challenge=[2]).do(RIGHT)).wait(1.6)
    assert ({"Stolen", "−1", "+1"} & set(lines(driver)), heard[-1]) == ({"Stolen", "−1"}, Cue.SNUFF)
    driver.click("accept-0")
    driver.wait(1.4)
    assert ({"Solved", "−1", "+1"} <= set(lines(driver)), Cue.KINDLE in heard) == (True, True)
    driver.enter()
    assert candles(driver) == [2, 3, 1]


@EACH_DEVICE
def test_a_candle_buys_a_hint_with_no_penalty(driver, hands):
    driver = hands(driver.app).open(Tour(lively=True).arrive())
    driver.click("buy-hint")
    assert ("It has a wick." in driver.text, candles(driver)[0], driver.view.puzzler.hints_bought) == (
        True,
        1,
        1,
    )


def test_the_magpie_is_played_from_the_rail(driver):
    driver.open(Tour(with_bots(0), lively=True).give(2, Spell.STEAL_EARLY).arrive()).wait(9)
    driver.click("claim-2")
    assert driver.view.pending == Solving(2)


def test_a_computer_player_never_guesses_the_answer_that_a_child_took_back():
    game = child_challenged(QUIZ, do.Choose("ant")).do(do.Choose("bee")).state
    guesses = {response(game, 3, known=False).text for _ in range(40)}
    assert guesses == set(QUIZ.choices) - {"ant", "bee"}
