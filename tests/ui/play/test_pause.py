"""Evenings that do not go to plan: somebody leaves, struggles, knows the answer or must go to bed."""

import shutil
import sys

import pygame
import pytest

from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.seats import Skill
from game.engine.spells import Spell
from game.ui.menus.dialogs import Notice
from game.ui.play.curtain import Curtain
from game.ui.play.pause import Pause
from game.ui.tour.ending import TourEnding
from tests.support.engine.tables import RIDDLE, RIGHT, WRONG
from tests.support.ui.tables import ROOMS, Case, Night, Tour, with_bots

HAND_OVER = ("menu", "change-players", "player-0", "done")
TAKE_BACK = ("menu", "change-players", "player-0-back", "done")


@pytest.mark.parametrize(
    "table",
    [
        Tour,
        lambda: Tour().roll(3),
        lambda: Tour().arrive(),
        lambda: Tour().draw(Spell.SEND_TO_ROOM),
        Case,
        lambda: Case().search(),
        lambda: Night().solve(ROOMS[0]),
    ],
)
def test_a_computer_player_takes_up_a_seat_in_the_middle_of_a_turn_and_gives_it_back(driver, table):
    driver.open(table()).click(*HAND_OVER)
    assert driver.view.seats[0].bot is Skill.NOVICE
    waiting = driver.view.pending
    driver.wait(0.6)
    if driver.offers("let-try"):
        driver.enter()
    driver.until(lambda: driver.view.pending != waiting)
    driver.strike(pygame.K_F10)
    driver.click(*TAKE_BACK[1:])
    assert (driver.view.seats[0].bot, driver.view.seats[0].names) == (None, ("Ada",))
    story = [line.text for line in driver.context.story]
    assert (story[0], story[-1]) == (
        "Ada left the seat to the novice bot.",
        "Ada took over from the computer.",
    )


def test_the_last_person_cannot_leave_the_game_to_play_itself(driver):
    driver.open(Tour(with_bots(1, 2))).click(*HAND_OVER)
    assert driver.shows(Notice)
    assert not driver.view.seats[0].computer


def test_a_second_person_who_takes_a_seat_brings_the_curtain(driver):
    driver.open(Case(with_bots(1, 2)))
    driver.click("menu", "change-players", "player-1-back", "player-1-back", "done", "notebook-0")
    assert driver.shows(Curtain)


def test_a_level_changed_in_play_is_saved_and_sets_the_next_puzzler(driver):
    driver.open(Tour().arrive()).click("menu", "change-players", "level-0-back", "done")
    driver = driver.next_evening().resume()
    driver.click("swap", "yes")
    assert driver.view.puzzler.level is Level.CHILD


def test_going_back_changes_nobody(driver):
    driver.open(Tour()).click("menu", "change-players", "player-0", "back")
    assert driver.shows(Pause)
    assert not driver.view.seats[0].computer


@pytest.mark.parametrize("tries", [(), (WRONG,), (WRONG, WRONG, WRONG)])
def test_the_table_swaps_a_puzzler_before_during_or_after_the_tries(driver, tries):
    driver.open(Tour().arrive().do(do.TakeHint(), *tries)).click("swap", "yes")
    card = driver.view.puzzler
    assert card.title != RIDDLE.title
    assert (driver.view.pending, card.tries, driver.view.players[0].penalty) == (Solving(0), (), 0)


def test_at_bedtime_the_fewest_cards_win_and_a_rematch_is_one_press(driver):
    driver.open(Tour().arrive().do(do.Pass(), RIGHT, do.Proceed())).click("menu", "end-now")
    assert "Ben, with 4" in driver.text
    driver.click("yes")
    driver.wait_until_ready()
    assert driver.shows(TourEnding)
    assert "Ben won!" in driver.text
    driver.click("again")
    assert [player.cards for player in driver.screen.view.players] == [5, 5, 5]


def test_save_and_quit_closes_the_window_and_keeps_the_game(driver):
    driver.open(Tour().arrive()).click("hint", "menu", "quit")
    assert not driver.ui.screens
    assert driver.another_copy().resume().view == driver.view


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not delete a held lock")
def test_save_and_quit_brings_back_a_home_folder_that_was_deleted_in_play(driver):
    driver.ui.change_settings(text_size=125)
    driver.click("case", "name-0-0")
    driver.type("Ada")
    driver.click("begin", "menu")
    view = driver.ui.screens[1].context.view
    assert driver.ui.autosaver.wait()
    shutil.rmtree(driver.ui.home.folder)
    driver.click("quit")
    later = driver.another_copy().resume()
    assert (later.view, later.app.ui.settings.text_size) == (view, 125)
    assert later.app.ui.home.profiles.value.called("Ada")
