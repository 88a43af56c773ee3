"""A Little One's card, each player's own Puzzlers, and the offer of another level, through the screens."""

import json

import pygame
import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.streaks import HITS, Streak
from game.engine.seats import UNTIMED, Preferences
from game.storage.folders import home_folder
from game.ui.menus.preferences import KINDS
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from tests.support.engine.tables import RIGHT
from tests.support.gallery.levels import HIT, MISS, POINTED, on_a_run, pointing
from tests.support.ui.tables import Tour, beside, named

pytestmark = pytest.mark.slow


def picture(action):
    return f"picture-{POINTED.choices.index(action.choice)}"


def tried(driver):
    return [made.text for made in driver.view.puzzler.tries]


def begin_as_ada(driver, *keys):
    driver.click("tour", "name-0-0")
    driver.type("Ada")
    driver.click(*keys)
    driver.begin()
    driver.until(lambda: hasattr(driver.screen, "context"))
    driver.context = driver.screen.context


def test_one_click_on_a_picture_answers_and_there_are_no_words_to_pick_and_no_clock(driver):
    driver.open(pointing(time_limit=30)).wait(40)
    assert (driver.controls("choice-"), driver.offers("answer"), tried(driver)) == ([], False, [])
    driver.click(picture(HIT))
    assert driver.view.puzzler.right_try.seat == 0


def test_enter_spends_no_try_until_the_arrows_have_reached_a_picture(driver):
    driver.open(pointing()).enter()
    driver.enter()
    assert tried(driver) == []
    visited = []
    for _ in range(len(POINTED.choices) + 1):
        driver.strike(pygame.K_RIGHT)
        visited.append(driver.screen.focus.key)
    assert set(visited) == {f"picture-{n}" for n in range(len(POINTED.choices))}
    driver.enter()
    assert [picture(do.Choose(text)) for text in tried(driver)] == visited[:1]


def test_a_picture_that_was_wrong_cannot_be_picked_again(driver):
    driver.open(pointing().do(MISS))
    assert (driver.offers(picture(MISS)), driver.offers(picture(HIT))) == (False, True)


@pytest.mark.parametrize(("again", "tries"), [(MISS, [MISS]), (HIT, [MISS, HIT])])
def test_when_challenged_they_point_at_the_same_picture_or_another(driver, again, tries):
    driver.open(pointing(lively=True).do(MISS).take_sides(challenge=[2])).click(picture(again))
    assert (tried(driver), driver.view.decider) == ([one.choice for one in tries], 2)


def test_a_little_one_is_remembered_in_a_file_that_the_first_release_leaves_alone(driver):
    def stored():
        return json.loads((home_folder() / "profiles.json").read_bytes())["format"]

    begin_as_ada(driver, "seat-option-0-back", "seat-option-0-back")
    assert stored() == 2
    later = driver.next_evening().resume()
    assert later.ui.home.profiles.value.called("Ada").level is later.view.seats[0].level is Level.LITTLE_ONE
    later.escape()
    later.click("change-players", "level-0", "done")
    assert (stored(), later.ui.home.profiles.value.called("Ada").level) == (1, Level.CHILD)


def test_own_kinds_and_time_limit_are_saved_and_come_back_with_the_name(driver):
    begin_as_ada(driver, "preferences", "clock-0-back", "kinds-0", "trivia", "done", "done")
    own, later = Preferences(("trivia",), 30), driver.next_evening()
    assert [seat.preferences for seat in later.resume().view.seats] == [own, Preferences()]
    later.ui.leave_game()
    later.wait()
    later.click("tour")
    later.screen.guests.unseat("Ada")
    later.click("name-1-0")
    later.type("ada")
    assert later.screen.guests.seats[1].preferences == own


def test_the_pause_menu_changes_them_for_this_game_and_the_next(driver):
    begin_as_ada(driver, "preferences", "kinds-0", "trivia", "done", "done")
    driver.escape()
    driver.click("change-players", "preferences", "clock-0", "kinds-0", "as-the-table", "done", "done")
    remembered = driver.ui.home.profiles.value
    seats = driver.view.seats[0], remembered.called("Ada"), remembered.table.seats[0]
    assert {one.preferences for one in seats} == {Preferences(None, UNTIMED)}


@pytest.mark.parametrize(("table", "own", "left"), [(60, None, 60), (60, UNTIMED, None), (None, 30, 30)])
def test_each_try_has_its_own_guests_clock(driver, table, own, left):
    ada, ben = named("Ada", "Ben")
    driver.open(Tour([replace(ada, preferences=Preferences(None, own)), ben], time_limit=table).arrive())
    assert driver.screen.seconds_left == left
    driver.click("pass")
    assert driver.screen.seconds_left == table


def test_a_shorter_limit_does_not_end_the_try_that_it_interrupts(driver):
    driver.open(Tour(time_limit=120).arrive()).wait(45)
    driver.click("menu", "change-players", "preferences", "clock-0-back", "done", "done")
    assert (tried(driver), driver.screen.seconds_left) == ([], 30)


@pytest.mark.parametrize("seed", range(3))
def test_a_guest_is_dealt_their_own_kinds_though_the_table_has_them_off(driver, seed):
    ada, ben = named("Ada", "Ben")
    only_trivia = Preferences(tuple(KINDS.keys() - {"trivia"}))
    tour = Tour([replace(ada, preferences=only_trivia), ben], without_kinds=("trivia",))
    room, driver.ui.new_seed = tour.state.active.destination, lambda: Chance(seed).below(10**6)
    driver.open(tour.roll(1, start=beside(room))).click(f"end-{room}")
    driver.until(lambda: driver.shows(PuzzlerScreen))
    assert driver.view.puzzler.kind == "trivia"


def test_the_offer_survives_a_kill_and_a_key_can_take_it_up(driver):
    later = driver.open(on_a_run(HITS)).next_evening().resume()
    later.tab_to("new-level")
    assert (later.view.seats[0].level, later.offers("new-level")) == (Level.EXPERT, False)


def test_enter_only_rolls(driver):
    driver.open(on_a_run(HITS)).enter()
    assert (driver.view.seats[0].level, driver.view.players[0].level_on_offer) == (Level.FAMILY, None)


def test_a_run_goes_on_into_the_next_game(driver):
    begin_as_ada(driver)
    tour = Tour(named("Ada", "Ben"))
    tour[0].streak = Streak(HITS - 1)
    driver.open(tour.arrive().do(RIGHT)).click("carry-on")
    later = driver.next_evening()
    later.click("tour", "begin")
    later.until(lambda: hasattr(later.screen, "context"))
    assert [one.level_on_offer for one in later.screen.view.players] == [Level.EXPERT, None]
