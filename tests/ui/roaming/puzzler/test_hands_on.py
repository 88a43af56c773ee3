"""Puzzlers with figures, and those that are played on the card."""

import pytest

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.rules import IllegalActionError
from game.engine.spells import Spell
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS, maze, position_of, solution_of
from game.puzzlers.hands_on.position import START_AGAIN, UNDO, Result
from game.selftest.tour import touch
from game.ui.input.events import Direction
from game.ui.roaming.puzzler.given_answer import RING
from game.ui.roaming.puzzler.reveal import RevealScreen
from tests.support.ui.layout import USUAL
from tests.support.ui.legibility import Proof
from tests.support.ui.one_device import KeyboardAlone, PadAlone
from tests.support.ui.tables import Tour

EACH_TOY = pytest.mark.parametrize("toy", TOYS, ids=lambda toy: toy.make.__module__.split(".")[-1])


def open_toy(driver, toy=TOYS[0], tour=None):
    card = toy.make(Level.FAMILY, Chance(1))
    driver.open_tour((tour or Tour()).arrive(card)).wait(0.6)
    return card


def flounder(driver, card):
    chance = Chance(2)
    while (now := position_of(card.hands_on, driver.view.puzzler.moves)).result is Result.OPEN:
        touch(driver, [chance.pick(now.targets).move])
    assert now.result is Result.FAILED
    return now.status


@EACH_TOY
def test_it_is_solved_with_the_mouse(driver, toy):
    touch(driver, solution_of(open_toy(driver, toy).hands_on))
    driver.until(lambda: driver.shows(RevealScreen))
    assert driver.view.puzzler.right_try.seat == 0


@EACH_TOY
def test_it_is_solved_with_the_arrows_and_enter(driver, toy):
    chance = Chance(3)
    for move in solution_of(open_toy(driver, toy).hands_on):
        for _ in range(4000):
            if driver.screen.focus.key == f"touch-{move}":
                break
            driver.screen.focus.move(driver.screen.controls, chance.pick(list(Direction)))
        assert driver.screen.focus.key == f"touch-{move}"
        driver.enter()
    driver.until(lambda: driver.shows(RevealScreen))
    assert driver.view.puzzler.right_try.seat == 0


def test_a_failure_is_shown_and_then_a_stealer_gets_the_same_one_reset(driver):
    card = open_toy(driver)
    assert flounder(driver, card) in driver.text
    driver.until(lambda: driver.view.pending == Solving(1))
    assert (driver.view.puzzler.hands_on, driver.view.puzzler.moves) == (card.hands_on, ())
    touch(driver, solution_of(card.hands_on))
    driver.until(lambda: driver.shows(RevealScreen))
    assert driver.view.puzzler.right_try.seat == 1


def test_the_game_judges_even_with_a_reader_who_may_therefore_steal(driver):
    open_toy(driver, tour=Tour(reader=True))
    assert (driver.view.puzzler.judge, driver.view.puzzler.stealers) == (None, (1, 2))
    for verdict in (do.Verdict(right=True), do.Answer("done")):
        with pytest.raises(IllegalActionError, match="played on the card"):
            driver.context.act(verdict)


def test_a_claimed_win_or_an_impossible_move_is_refused(driver):
    open_toy(driver)
    with pytest.raises(IllegalActionError, match="neither solved nor failed"):
        driver.context.act(do.Finish(right=True))
    with pytest.raises(IllegalActionError, match="does not allow"):
        driver.context.act(do.Touch(10**6))


def test_a_riddle_cannot_be_played_on_the_card():
    for action in (do.Touch(), do.Finish()):
        Tour().arrive().refuses(action, "not played on the card")


def test_nobody_joins_or_jumps_a_try_that_has_begun(driver):
    card = open_toy(driver, tour=Tour().give(0, Spell.ALLIANCE).give(2, Spell.STEAL_EARLY))
    assert (driver.offers("invite"), driver.offers("claim-2")) == (True, True)
    touch(driver, solution_of(card.hands_on)[:1])
    assert (driver.offers("invite"), driver.offers("claim-2")) == (False, False)


def test_time_cannot_run_out_on_a_solved_one(driver):
    touch(driver, solution_of(open_toy(driver, tour=Tour(time_limit=120)).hands_on))
    driver.context.scribbles.seconds[0] = 119.9
    driver.until(lambda: driver.view.pending != Solving(0))
    assert driver.view.puzzler.right_try.seat == 0


def test_a_figure_leaves_room_for_one_hint_which_turns_to_the_others(driver):
    card = GENERATORS[0].make(Level.FAMILY, Chance(1))
    driver.open_tour(Tour().arrive(card)).click("hint", "hint")
    assert [hint in driver.text for hint in card.hints[:2]] == [False, True]
    driver.click("other-hint")
    assert [hint in driver.text for hint in card.hints[:2]] == [True, False]


def test_kinds_switched_off_at_set_up_are_not_dealt_but_one_must_stay_on(driver):
    driver.click("tour", "options", "kinds")
    driver.click("riddle", "wordplay", "logic", "numbers", "trivia", "picture", "hands-on")
    assert "This game needs Puzzlers" in driver.text
    driver.click("ok", "cryptic", "done", "done", "begin")
    assert {driver.screen.context.table._dealer.draw(Level.EXPERT).kind for _ in range(10)} == {"hands-on"}


def test_the_prompt_says_what_enter_would_do_until_the_last_move(driver):
    card = open_toy(driver)
    assert "Press Enter to start a share at A1." in driver.text
    touch(driver, solution_of(card.hands_on))
    assert "play it on the card" not in driver.text


@pytest.mark.slow
@EACH_TOY
@pytest.mark.parametrize("device", [KeyboardAlone, PadAlone])
def test_undo_and_start_again_need_no_mouse_and_survive_a_kill(driver, toy, device):
    driver = device(driver.app)
    card = toy.make(Level.CHILD, Chance(1))
    way = solution_of(card.hands_on)
    driver.open_tour(Tour().arrive(card)).wait(0.6)
    driver.click("undo")
    assert "nothing to take back" in driver.text
    touch(driver, way[:2])
    driver.click("undo", "start-again")
    driver = driver.next_evening().resume()
    driver.wait(0.6)
    assert driver.view.puzzler.moves == (*way[:2], UNDO, START_AGAIN)
    touch(driver, way)
    driver.until(lambda: driver.shows(RevealScreen))
    assert driver.view.puzzler.right_try.seat == 0


@pytest.mark.slow
def test_the_cursor_in_the_cellar_leaves_the_walls_of_its_square_in_view(driver, monkeypatch):
    card = open_toy(driver, maze)
    outlines = []
    monkeypatch.setattr(Proof, "rounded", lambda _, box, colour, *__, **___: outlines.append((colour, box)))
    USUAL.at(driver.screen)
    (ring,) = (box for colour, box in outlines if colour == RING)
    square = position_of(card.hands_on, ()).targets[0]
    assert ring.width <= square.width - maze.WALL
