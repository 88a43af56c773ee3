"""Taking back a Tour that was ended early, and skipping to the end when only computer players are left."""

import pygame
import pytest

from game.engine.notebook import Marking
from game.engine.roaming import actions as do
from game.engine.rules import Over
from game.engine.sleuthing.actions import Accuse, Announce
from game.storage.profiles import LastTable
from game.ui.screens.skipping import Skipping
from game.ui.sleuthing.ending import Ending
from tests.engine.tables import RIGHT, WRONG
from tests.ui.tables import BOARD, Case, Night, Tour, with_bots


def ended_early(sofa, table=None):
    """Ben is a card ahead."""
    table = table or Tour().arrive().do(do.Pass(), RIGHT, do.Proceed())
    seats = table.state.seats
    last = LastTable(seats, (Marking.FOR_ME,) * len(seats))
    sofa.app.home.profiles.change(lambda profiles: profiles.after_sitting_down(last))
    sofa.open(table).click("menu", "end-now", "yes")
    sofa.wait_until_ready()
    return sofa


def wins(sofa):
    return {one.name: one.wins for one in sofa.app.home.profiles.value.profiles if one.wins}


@pytest.mark.parametrize(
    "table", [Tour, lambda: Tour().roll(3), lambda: Tour().arrive().do(do.TakeHint(), WRONG)]
)
def test_a_tour_that_is_taken_back_goes_on_from_the_same_moment_and_nobody_has_won(sofa, table):
    before = (tour := table()).rules.view(tour.state)
    ended_early(sofa, tour).click("take-back")
    assert (sofa.view, list(sofa.sitting.story)) == (before, [])
    later = sofa.next_evening().resume()
    assert (later.view, wins(later)) == (before, {})


def test_a_tour_can_be_ended_again_after_it_was_taken_back_and_is_won_once(sofa):
    ended_early(sofa).click("take-back", "menu", "end-now", "yes", "review", "done", "leave")
    assert wins(sofa) == {"Ben": {"tour": 1}}


@pytest.mark.parametrize(
    ("leave", "unfinished"),
    [
        (lambda sofa: sofa.click("leave"), 0),
        (lambda sofa: sofa.click("again"), 1),
        (lambda sofa: sofa.happen(pygame.QUIT), 0),
    ],
)
def test_leaving_the_ending_makes_it_final(sofa, leave, unfinished):
    leave(ended_early(sofa))
    later = sofa.next_evening()
    assert wins(later) == {"Ben": {"tour": 1}}
    assert [entry.label.progress for entry in later.app.home.shelf.entries()] == ["Turn 1"] * unfinished


def test_a_kill_at_an_early_ending_leaves_the_tour_to_be_continued(sofa):
    ended_early(sofa).app.slot.close()
    later = sofa.another_copy().resume()
    assert not isinstance(later.view.pending, Over)
    assert wins(later) == {}


def test_a_tour_that_was_won_cannot_be_taken_back(sofa):
    sofa.open(Tour().last_puzzler().do(RIGHT)).click("carry-on")
    sofa.until(lambda: sofa.offers("again"))
    assert not sofa.offers("take-back")
    assert sofa.app.home.shelf.entries() == []


def about_to_be_out(game):
    seats = with_bots(1, 2)
    table = Case(seats).search() if game is Case else Night(seats).solve(BOARD.little_room)
    return table.do(Accuse(table.mistake))


@pytest.mark.parametrize("game", [Case, Night])
def test_skipping_reaches_the_ending_and_uses_up_no_puzzlers(sofa, game):
    sofa.open(about_to_be_out(game).do(Announce()))
    sofa.strike(pygame.K_F10)
    sofa.click("skip")
    sofa.until(lambda: sofa.shows(Ending))
    assert sofa.view.pending.winners in ((1,), (2,))
    assert sofa.app.home.seen.value.keys == ()
    assert sofa.app.home.shelf.entries() == []


@pytest.mark.parametrize("game", [Case, Night])
def test_every_screen_that_only_plays_itself_offers_the_skip_and_one_click_takes_it(sofa, game):
    sofa.open(about_to_be_out(game)).click("open-file", "announce")
    assert sofa.offers("skip")
    sofa.enter()
    for _ in range(40):
        assert sofa.offers("skip"), sofa.screen
        sofa.wait()
    sofa.post(pygame.MOUSEBUTTONDOWN, pos=sofa.point("skip"), button=pygame.BUTTON_LEFT)
    sofa.wait()
    assert sofa.shows(Skipping)


def test_a_skip_can_be_stopped_and_survives_a_kill(sofa):
    sofa.open(about_to_be_out(Night).do(Announce()))
    sofa.strike(pygame.K_F10)
    sofa.click("skip", "watch")
    assert sofa.view.turns_played > 1
    assert sofa.next_evening().resume().view == sofa.view


def test_there_is_no_skipping_while_a_person_is_in_play(sofa):
    sofa.open(Case(with_bots(1, 2))).click("menu")
    assert not sofa.offers("skip")


@pytest.mark.parametrize(
    "detour",
    [("end-now", "yes", "take-back"), ("change-players", "level-1", "done")],
)
def test_neither_a_change_of_seats_nor_an_ending_taken_back_winds_the_clock_back(sofa, detour):
    sofa.open(Tour(time_limit=30).arrive()).wait(12)
    sofa.click("menu", *detour)
    assert sofa.screen.seconds_left <= 18
