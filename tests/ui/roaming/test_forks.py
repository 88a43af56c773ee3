"""A Lively move: its forks, its candles, and what the side panel says of them."""

from functools import partial
from itertools import permutations

import pygame
import pytest

from game.engine.die import FACES
from game.engine.roaming import events as ev
from game.engine.roaming.actions import BurnCandles, Move, Roll
from game.engine.roaming.advice import prey_at, prospects
from game.engine.roaming.decisions import Moving
from game.engine.roaming.hindsight import with_player
from game.engine.spells import Spell
from game.ui.board.floor_view import FloorView
from game.ui.render.canvas import Canvas
from game.ui.roaming.moving.forks import MOST_FORKS, forks_of
from game.ui.roaming.moving.move import MoveScreen
from game.ui.roaming.replay import Replay
from game.ui.tour.destinations import mark_destinations
from tests.support.gallery.lively_board import ROOM, bound_for, ending_a_round, forked, haunting
from tests.support.ui import odd_houses
from tests.support.ui.layout import layout_faults
from tests.support.ui.tables import BOARD, SPELL_SPACE, STAIR_HEAD, Night, Tour, beside

LIBRARY, KITCHEN = ROOM["Library"], ROOM["Kitchen"]


def mover(driver):
    return driver.view.players[0]


def test_one_press_burns_the_candles_and_walks(driver):
    driver.open(forked())
    assert {"Library, for 2 candles", "Kitchen, for 4 candles", "A Mystery Spell"} <= {
        *driver.text.split("\n")
    }
    driver.click(f"fork-{KITCHEN}")
    assert (mover(driver).at, mover(driver).candles) == (KITCHEN, 1)
    assert [type(event) for event in driver.screen.events][-2:] == [ev.Walked, ev.Arrived]
    assert "burnt 4 candles, for 8 more steps." in driver.context.story[0].text


def test_a_mark_on_the_board_does_the_same(driver):
    driver.open(forked()).click(f"end-{LIBRARY}")
    assert (mover(driver).at, mover(driver).candles) == (LIBRARY, 3)


def test_with_a_real_choice_enter_only_suggests_and_the_arrows_show_the_forks_first(driver):
    driver.open(forked()).enter()
    assert driver.shows(MoveScreen)
    assert "this burns 2 candles" in driver.text
    assert mover(driver).candles == 5
    driver.strike(pygame.K_RIGHT)
    assert "this burns 4 candles" in driver.text
    driver.enter()
    assert mover(driver).at == KITCHEN


def test_the_keyboard_takes_a_fork_by_its_button(driver):
    driver.open(forked()).tab_to(f"fork-{LIBRARY}")
    assert mover(driver).at == LIBRARY


def test_with_no_real_choice_enter_goes_at_once(driver):
    tour = bound_for("Chapel", "Chapel", candles=0).roll(1, start=beside(ROOM["Chapel"]))
    assert "Chapel: a Puzzler" in driver.open(tour).text
    driver.enter()
    assert mover(driver).at == ROOM["Chapel"]


def test_by_the_book_there_are_no_forks_and_no_candles(driver):
    driver.open(Tour().roll(5))
    assert not driver.controls("fork-") + driver.controls("burn") + driver.controls("standing-0-candles")


def test_candles_can_be_burnt_one_by_one_for_plain_steps_and_a_kill_keeps_them(driver):
    driver.open(forked()).click("burn", "burn")
    driver = driver.next_evening().resume()
    assert (driver.view.pending.steps, mover(driver).candles) == (9, 3)
    assert "Library: a Puzzler" in driver.text


def test_the_ghost_is_offered_a_tag(driver):
    driver.open(haunting())
    assert "Tag Bartholomew & Wilmot" in driver.text
    driver.click(f"fork-{STAIR_HEAD}")
    assert driver.view.ghost == 1


def test_both_destinations_say_how_far_they_are_on_any_floor(driver):
    driver.open(bound_for("Library", "Portrait Gallery"))
    assert {"8 steps", "10"} <= {*driver.text.split("\n")}
    driver.point(f"about-steps-{ROOM['Portrait Gallery']}")
    driver.wait()
    assert "10 steps to the Portrait Gallery." in driver.text


@pytest.mark.slow
@pytest.mark.parametrize("name", odd_houses.PLANS)
def test_in_an_odd_mansion_the_forks_hide_no_space_and_can_be_taken(driver, name):
    odd_houses.play(driver, name, partial(odd_houses.long_move, lively=True))
    row, last = driver.screen.buttons_at, driver.screen.forks[-1]
    centres = [control.box.centre for control in driver.controls("end-") + driver.controls("barred-")]
    assert not any(map(row.holds, centres))
    labels = driver.app.canvas.rect(row)
    assert all(writing.whole for writing in driver.app.canvas.writings if labels.contains(writing.rect))
    assert not [fault for fault in layout_faults(driver.app.canvas) if fault.startswith("overlap")]
    driver.click(last.key)
    assert mover(driver).at == last.prospect.end


@pytest.mark.parametrize("game", [Tour, Night])
@pytest.mark.parametrize("ghost", [False, True])
def test_forks_are_few_and_different_and_legal_and_one_is_free(game, ghost):
    for number, start in enumerate(range(0, len(BOARD.spaces), 5)):
        table = game(lively=True).make_ghost(0) if ghost else game(lively=True)
        table[0].candles = number % 6
        if start == BOARD.little_room or not isinstance(
            table.roll(FACES[number // 6 % 6], start=start).pending, Moving
        ):
            continue
        view, rolled = table.view(), table.state
        forks = forks_of(view, prospects(view, table.pending), prey_at(view) if ghost else view.goals(0))
        ways = [fork.prospect for fork in forks]
        assert 0 < len({way.end for way in ways}) == len(ways) <= MOST_FORKS
        assert not all(way.candles for way in ways)
        for way in ways:
            table.state = rolled
            table.do(*[BurnCandles(way.candles)] * bool(way.candles), Move(way.end))
            assert ev.Walked(0, way.route) in table.events


def test_a_gain_is_told_in_its_row_until_the_next_roll(driver):
    driver.open(ending_a_round(3)).context.act(Move(STAIR_HEAD))
    driver.wait_until_ready()
    assert {"+1 furthest behind", "To the Library", "or the Crypt"} <= {*driver.text.split("\n")}
    driver.context.act(Roll())
    driver.wait_until_ready()
    assert "furthest behind" not in driver.text


def test_a_gain_adds_no_time_to_a_move(driver):
    def frames(**options):
        driver.open(Tour(**options).stack(Spell.WARD)).click(f"end-{SPELL_SPACE}")
        return next(count for count in range(99) if driver.wait() or not driver.shows(Replay))

    assert frames() >= frames(lively=True)
    assert "+1 for the eye" in driver.text


def test_two_destinations_on_one_small_floor_never_hide_each_others_steps(driver):
    driver.open(Tour(lively=True))
    mansion = driver.context.house.mansion
    driver.wait()
    strip = driver.app.canvas.landmarks["floors"]
    for rooms in permutations(BOARD.rooms, 2):
        if (floor := BOARD.spaces[rooms[0]].floor) == BOARD.spaces[rooms[1]].floor:
            view, canvas = with_player(driver.view, 0, destinations=rooms), Canvas((1280, 720))
            small = FloorView.within(strip.columns(3, 6)[0].trimmed(8, 10, 8, 42), mansion, floor)
            mark_destinations(canvas, small, mansion, view, small=True)
            assert (len(canvas.writings), layout_faults(canvas)) == (2, [])
            assert all(one.rect.bottom <= canvas.rect(small.box).bottom for one in canvas.writings)
