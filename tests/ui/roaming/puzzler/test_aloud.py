"""Answers given aloud, and the choice of a Reader, on the real screens."""

import pygame
import pytest

from game.engine.attempts import Manner
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Revealing, Siding
from game.engine.spells import Spell
from game.ui.play.curtain import Curtain
from tests.support.gallery.sides import family
from tests.support.ui.one_device import KeyboardAlone, MouseAlone, PadAlone
from tests.support.ui.tables import Tour, with_bots

EACH_DEVICE = pytest.mark.parametrize("hands", [MouseAlone, KeyboardAlone, PadAlone])


@pytest.mark.parametrize("game", ["tour", "night"])
def test_answer_aloud_is_the_third_judge_and_is_remembered(driver, game):
    driver.click(game, "options", "reader", "reader", "done", "begin")
    options = driver.screen.view.options
    assert (options.aloud, options.reader, getattr(driver.ui.last_setup, game).aloud) == (True, False, True)


@EACH_DEVICE
def test_everybody_speaks_the_card_turns_and_the_table_ticks(driver, hands):
    driver = hands(driver.app).open(Tour(aloud=True).arrive())
    assert ("Ada, answer aloud. Then Ben and Cy, to Steal." in driver.text, driver.offers("typing")) == (
        True,
        False,
    )
    driver.click("said")
    assert "Tick everybody whose answer was right." in driver.text
    driver.click("tick-2", "tick-1")
    assert "Ben stole it from Ada!" in driver.text
    driver.click("tick-1", "carry-on")
    assert [player.steals for player in driver.view.players] == [0, 0, 1]


def test_a_guests_own_key_ticks_their_answer(driver):
    driver.open(Tour(aloud=True).arrive().do(do.Speak())).wait_until_ready()
    driver.type("x")
    assert driver.view.puzzler.right_try.seat == 2


def test_a_double_click_does_not_take_a_tick_off_again(driver):
    driver.open(Tour(aloud=True).arrive().do(do.Speak())).click("tick-0")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.point("tick-0"), button=1, clicks=2)
    driver.wait()
    assert driver.view.puzzler.right_try.seat == 0


def test_a_computer_players_steal_is_written_and_waits_for_the_tables_word(driver):
    driver.open(Tour(with_bots(1), aloud=True).arrive().knowing(True)).click("said")
    driver.wait(1)
    assert ("“candle”" in driver.text, "Stolen" in driver.text) == (True, False)
    driver.click("carry-on")
    assert (driver.view.pending, "Ben stole it from Ada!" in driver.text) == (Revealing(), True)


def test_a_holder_of_the_spell_that_solves_is_asked_apart(driver):
    driver.open(Tour(aloud=True).give(2, Spell.SOLVE).arrive())
    assert "Then Ben, to Steal." in driver.text
    driver.click("said")
    assert driver.offers("magic")


def test_one_press_stands_for_all_the_challengers(driver):
    driver.open(Tour(4, lively=True, aloud=True).arrive()).click("said")
    assert driver.view.pending == Siding()
    driver.click("challenge-1", "challenge-3", "show-sides")
    assert "Ben, give your own answer aloud. Then Di." in driver.text
    driver.click("said")
    assert (driver.view.pending, [made.seat for made in driver.view.puzzler.tries]) == (
        Revealing(),
        [0, 1, 3],
    )


def test_what_was_said_in_time_can_still_be_ticked(driver):
    driver.open(Tour(aloud=True, time_limit=30).arrive()).context.scribbles.seconds[0] = 29
    driver.until(lambda: driver.offers("tick-0"))
    assert driver.view.puzzler.tries[0].manner is Manner.SPOKEN


@EACH_DEVICE
def test_the_clock_waits_for_the_reading(driver, hands):
    driver = hands(driver.app).open(Tour(reader=True, hints=False, time_limit=30).arrive())
    driver.wait(2)
    assert ("Cy, read it out" in driver.text, driver.context.scribbles.seconds[0]) == (True, 0)
    driver.enter()
    driver.wait(1)
    assert "29 seconds" in driver.text


@EACH_DEVICE
def test_the_reader_is_changed_from_the_puzzler(driver, hands):
    driver = hands(driver.app).open(Tour(reader=True).arrive())
    driver.click("open", "hide", "who-reads", "guest-1")
    assert (driver.shows(Curtain), driver.view.puzzler.judge, driver.view.options.chosen_reader) == (
        True,
        1,
        1,
    )


def test_a_child_is_not_made_to_read(driver):
    child, ben, cy, _ = family()
    driver.open(Tour([ben, cy, child], reader=True, lively=True).arrive())
    assert "Cy, read it out." in driver.text


@pytest.mark.parametrize(
    ("then", "reader"),
    [
        ([], 2),
        (["remove-0"], 1),
        (["remove-2"], None),
        (["player-2"], None),
        (["options", "who-reads", "take-turns", "done"], None),
    ],
    ids=["kept", "moves up", "leaves", "a computer", "turns"],
)
def test_the_reader_who_is_chosen_at_set_up_is_followed_as_guests_come_and_go(driver, then, reader):
    driver.click("tour", "add", "options", "reader", "who-reads", "guest-2", "done", *then, "begin")
    assert driver.screen.view.options.chosen_reader == reader
