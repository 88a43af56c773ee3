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
from game.ui.screens.curtain import Curtain
from game.ui.screens.dialogs import Notice
from game.ui.screens.pause import Pause
from game.ui.tour.ending import Ending
from tests.engine.tables import RIDDLE, RIGHT, WRONG
from tests.ui.tables import ROOMS, Case, Night, Tour, with_bots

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
def test_a_computer_player_takes_up_a_seat_in_the_middle_of_a_turn_and_gives_it_back(sofa, table):
    sofa.open(table()).click(*HAND_OVER)
    assert sofa.view.seats[0].bot is Skill.NOVICE
    waiting = sofa.view.pending
    sofa.wait(0.6)
    if sofa.offers("let-try"):
        sofa.enter()
    sofa.until(lambda: sofa.view.pending != waiting)
    sofa.strike(pygame.K_F10)
    sofa.click(*TAKE_BACK[1:])
    assert (sofa.view.seats[0].bot, sofa.view.seats[0].names) == (None, ("Ada",))
    story = [line.text for line in sofa.sitting.story]
    assert (story[0], story[-1]) == (
        "Ada left the seat to the novice bot.",
        "Ada took over from the computer.",
    )


def test_the_last_person_cannot_leave_the_game_to_play_itself(sofa):
    sofa.open(Tour(with_bots(1, 2))).click(*HAND_OVER)
    assert sofa.shows(Notice)
    assert not sofa.view.seats[0].computer


def test_a_second_person_who_takes_a_seat_brings_the_curtain(sofa):
    sofa.open(Case(with_bots(1, 2)))
    sofa.click("menu", "change-players", "player-1-back", "player-1-back", "done", "notebook-0")
    assert sofa.shows(Curtain)


def test_a_level_changed_in_play_is_saved_and_sets_the_next_puzzler(sofa):
    sofa.open(Tour().arrive()).click("menu", "change-players", "level-0-back", "done")
    sofa = sofa.next_evening().resume()
    sofa.click("swap", "yes")
    assert sofa.view.puzzler.level is Level.CHILD


def test_going_back_changes_nobody(sofa):
    sofa.open(Tour()).click("menu", "change-players", "player-0", "back")
    assert sofa.shows(Pause)
    assert not sofa.view.seats[0].computer


@pytest.mark.parametrize("tries", [(), (WRONG,), (WRONG, WRONG, WRONG)])
def test_the_table_swaps_a_puzzler_before_during_or_after_the_tries(sofa, tries):
    sofa.open(Tour().arrive().do(do.TakeHint(), *tries)).click("swap", "yes")
    card = sofa.view.puzzler
    assert card.title != RIDDLE.title
    assert (sofa.view.pending, card.tries, sofa.view.players[0].penalty) == (Solving(0), (), 0)


def test_at_bedtime_the_fewest_cards_win_and_a_rematch_is_one_press(sofa):
    sofa.open(Tour().arrive().do(do.Pass(), RIGHT, do.Proceed())).click("menu", "end-now")
    assert "Ben, with 4" in sofa.text
    sofa.click("yes")
    sofa.wait_until_ready()
    assert sofa.shows(Ending)
    assert "Ben won!" in sofa.text
    sofa.click("again")
    assert [player.cards for player in sofa.screen.view.players] == [5, 5, 5]


def test_save_and_quit_closes_the_window_and_keeps_the_game(sofa):
    sofa.open(Tour().arrive()).click("hint", "menu", "quit")
    assert not sofa.app.screens
    assert sofa.another_copy().resume().view == sofa.view


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not delete a held lock")
def test_save_and_quit_brings_back_a_home_folder_that_was_deleted_in_play(sofa):
    sofa.app.change_settings(text_size=125)
    sofa.click("case", "name-0-0")
    sofa.type("Ada")
    sofa.click("begin", "menu")
    view = sofa.app.screens[1].sitting.view
    assert sofa.app.slot.wait()
    shutil.rmtree(sofa.app.home.folder)
    sofa.click("quit")
    later = sofa.another_copy().resume()
    assert (later.view, later.app.settings.text_size) == (view, 125)
    assert later.app.home.profiles.value.called("Ada")
