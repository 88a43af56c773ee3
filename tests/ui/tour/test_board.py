"""Rolling, choosing a move, and watching it played out."""

from functools import reduce
from itertools import groupby

import pygame
import pytest

from game.engine.roaming import events as ev
from game.engine.roaming.advice import best_end
from game.engine.roaming.decisions import Moving
from game.engine.spells import Spell
from game.engine.tour.hindsight import after
from game.engine.tour.rules import TOUR
from game.ui.play.pause import Pause
from game.ui.roaming.moving.move import MoveScreen
from game.ui.roaming.replay import Replay
from tests.support.engine.games import RandomTour
from tests.support.engine.random_play import play
from tests.support.ui.driver import GameDriver
from tests.support.ui.tables import BOARD, SPELL_SPACE, STAIR_FOOT, STAIR_HEAD, Tour, beside

BELOW, ABOVE = BOARD.spaces[STAIR_FOOT].floor, BOARD.spaces[STAIR_HEAD].floor


def by_the_stairs(face=5):
    tour = Tour()
    for player in tour.state.players:
        player.at = STAIR_FOOT
    return tour.roll(face)


def ends_on(floor, tour):
    return {end for end in tour.ends if BOARD.spaces[end].floor == floor}


def glowing(driver, prefix):
    return {int(control.key.removeprefix(prefix)) for control in driver.controls(prefix)}


def test_enter_alone_rolls_and_takes_the_best_move(driver):
    driver.open_tour(Tour().load_die(5)).enter()
    driver.wait_until_ready()
    assert len(driver.view.pending.routes) > 1
    best = best_end(driver.view, driver.view.pending)
    driver.enter()
    assert driver.view.players[0].at == best


def test_the_die_itself_can_be_clicked(driver):
    driver.open_tour(Tour()).click("die")
    assert isinstance(driver.view.pending, Moving)


def test_every_legal_end_glows_on_its_own_floor(driver):
    driver.open_tour(tour := by_the_stairs())
    assert ends_on(ABOVE, tour)
    assert glowing(driver, "end-") == ends_on(BELOW, tour)
    assert glowing(driver, "far-end-") == tour.ends - ends_on(BELOW, tour)


def test_pointing_at_an_end_previews_its_route_and_moves_nothing(driver):
    driver.open_tour(tour := by_the_stairs())
    level = [route for route in tour.pending.routes if {BOARD.spaces[at].floor for at in route} == {BELOW}]
    assert len(level) > 1
    for route in level:
        driver.point(f"end-{route[-1]}")
        driver.wait()
        steps = [w for w in driver.app.canvas.writings if w.text == str(len(route) - 1)]
        end = driver.app.canvas.rect(driver.controls(f"end-{route[-1]}")[0].box)
        assert driver.screen.chosen == route[-1]
        assert any(end.contains(step.rect) for step in steps)
    assert driver.view == tour.view()


def test_an_end_on_another_floor_can_be_chosen_by_mouse(driver):
    driver.open_tour(tour := by_the_stairs())
    end = min(ends_on(ABOVE, tour))
    driver.click(f"far-end-{end}")
    assert (driver.context.floor, driver.view) == (ABOVE, tour.view())
    driver.click(f"end-{end}")
    assert driver.view.players[0].at == end


def test_the_arrow_keys_reach_every_end_and_show_its_floor(driver):
    driver.open_tour(tour := by_the_stairs())
    shown = {}
    for _ in tour.ends:
        driver.strike(pygame.K_RIGHT)
        shown[driver.screen.chosen] = driver.context.floor
    assert shown == {end: BOARD.spaces[end].floor for end in tour.ends}


def test_an_end_on_another_floor_can_be_chosen_by_keys(driver):
    driver.open_tour(tour := by_the_stairs())
    end = max(ends_on(ABOVE, tour))
    for _ in tour.ends:
        if driver.screen.chosen != end:
            driver.strike(pygame.K_LEFT)
    driver.enter()
    assert driver.view.players[0].at == end


def test_the_page_keys_look_at_other_floors_and_stop_at_the_roof(driver):
    driver.open_tour(Tour())
    for _ in BOARD.floors:
        driver.strike(pygame.K_PAGEUP)
    assert driver.context.floor == len(BOARD.floors) - 1


def test_the_view_follows_a_token_upstairs_and_comes_back_for_the_next_guest(driver):
    floors = []
    driver.open_tour(by_the_stairs(1)).click(f"far-end-{STAIR_HEAD}", f"floor-{BELOW}")
    driver.enter()
    while driver.shows(Replay):
        floors.append((driver.context.floor, isinstance(driver.screen.events[0], ev.Walked)))
        driver.wait()
    assert [floor for floor, _ in groupby(floor for floor, walking in floors if walking)] == [BELOW, ABOVE]
    assert (driver.view.turn, driver.context.floor) == (1, BELOW)


def test_skipping_an_animation_leaves_the_same_game_and_the_same_screen(driver):
    def outcome(skip):
        driver.open_tour(Tour().load_die(9)).click("roll")
        driver.wait()
        skip(driver)
        began = driver.app.clock.now()
        driver.wait_until_ready()
        return (driver.view, driver.text, driver.context.die), driver.app.clock.now() - began

    (watched, slow), (skipped, quick) = (
        outcome(GameDriver.wait),
        outcome(lambda _: driver.strike(pygame.K_RETURN)),
    )
    assert skipped == watched
    assert quick < slow


def test_a_double_press_that_skips_an_animation_does_not_answer_the_next_prompt(driver):
    driver.open_tour(Tour()).click("roll")
    driver.wait()
    for _ in range(2):
        driver.strike(pygame.K_RETURN)
    assert driver.shows(MoveScreen)


def test_pause_holds_an_animation_where_it_is(driver):
    driver.open_tour(Tour()).click("roll")
    driver.escape()
    assert driver.shows(Pause)
    driver.wait(5)
    driver.click("resume")
    assert driver.shows(Replay)


@pytest.mark.parametrize("seed", range(6))
def test_replaying_an_actions_events_ends_where_the_game_stands(seed):
    def standings(view):
        return view.turn, view.ghost, [(p.at, p.destination, p.cards) for p in view.players]

    for step in play(RandomTour(seed)):
        shown = reduce(after, step.events, TOUR.view(step.before))
        assert standings(shown) == standings(TOUR.view(step.after)), step.events


def test_a_second_roll_in_one_turn_is_explained(driver):
    tour = Tour().load_die(1)
    tour.state.spells.insert(0, Spell.EXTRA_TURN)
    tour[0].at = beside(SPELL_SPACE)
    driver.open_tour(tour)
    assert "earned" not in driver.text
    driver.click("roll", f"end-{SPELL_SPACE}", "obey")
    assert "you have earned another roll" in driver.text


@pytest.mark.parametrize(("safe", "told"), [(False, "1 step from Ben."), (True, "steps from Cy.")])
def test_the_ghost_is_told_of_the_nearest_guest_that_can_be_tagged(driver, safe, told):
    tour = Tour().make_ghost(0)
    tour[1].at, tour[1].safe = (
        next(at for at in BOARD.spaces[STAIR_HEAD].neighbours if at != STAIR_FOOT),
        safe,
    )
    assert told in driver.open_tour(tour.roll(1, start=STAIR_FOOT)).text
