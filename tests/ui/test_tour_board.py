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
from game.ui.roaming.move import MoveScreen
from game.ui.roaming.replay import Replay
from game.ui.screens.pause import Pause
from tests.engine.games import RandomTour
from tests.engine.harness import play
from tests.ui.sofa import Sofa
from tests.ui.tables import BOARD, SPELL_SPACE, STAIR_FOOT, STAIR_HEAD, Tour, beside

BELOW, ABOVE = BOARD.spaces[STAIR_FOOT].floor, BOARD.spaces[STAIR_HEAD].floor


def by_the_stairs(face=5):
    tour = Tour()
    for player in tour.state.players:
        player.at = STAIR_FOOT
    return tour.roll(face)


def ends_on(floor, tour):
    return {end for end in tour.ends if BOARD.spaces[end].floor == floor}


def glowing(sofa, prefix):
    return {int(control.key.removeprefix(prefix)) for control in sofa.controls(prefix)}


def test_enter_alone_rolls_and_takes_the_best_move(sofa):
    sofa.open_tour(Tour().load_die(5)).enter()
    sofa.wait_until_ready()
    assert len(sofa.view.pending.routes) > 1
    best = best_end(sofa.view, sofa.view.pending)
    sofa.enter()
    assert sofa.view.players[0].at == best


def test_the_die_itself_can_be_clicked(sofa):
    sofa.open_tour(Tour()).click("die")
    assert isinstance(sofa.view.pending, Moving)


def test_every_legal_end_glows_on_its_own_floor(sofa):
    sofa.open_tour(tour := by_the_stairs())
    assert ends_on(ABOVE, tour)
    assert glowing(sofa, "end-") == ends_on(BELOW, tour)
    assert glowing(sofa, "far-end-") == tour.ends - ends_on(BELOW, tour)


def test_pointing_at_an_end_previews_its_route_and_moves_nothing(sofa):
    sofa.open_tour(tour := by_the_stairs())
    level = [route for route in tour.pending.routes if {BOARD.spaces[at].floor for at in route} == {BELOW}]
    assert len(level) > 1
    for route in level:
        sofa.point(f"end-{route[-1]}")
        sofa.wait()
        steps = [w for w in sofa.app.canvas.writings if w.text == str(len(route) - 1)]
        end = sofa.app.canvas.rect(sofa.controls(f"end-{route[-1]}")[0].box)
        assert sofa.screen.chosen == route[-1]
        assert any(end.contains(step.rect) for step in steps)
    assert sofa.view == tour.view()


def test_an_end_on_another_floor_can_be_chosen_by_mouse(sofa):
    sofa.open_tour(tour := by_the_stairs())
    end = min(ends_on(ABOVE, tour))
    sofa.click(f"far-end-{end}")
    assert (sofa.sitting.floor, sofa.view) == (ABOVE, tour.view())
    sofa.click(f"end-{end}")
    assert sofa.view.players[0].at == end


def test_the_arrow_keys_reach_every_end_and_show_its_floor(sofa):
    sofa.open_tour(tour := by_the_stairs())
    shown = {}
    for _ in tour.ends:
        sofa.strike(pygame.K_RIGHT)
        shown[sofa.screen.chosen] = sofa.sitting.floor
    assert shown == {end: BOARD.spaces[end].floor for end in tour.ends}


def test_an_end_on_another_floor_can_be_chosen_by_keys(sofa):
    sofa.open_tour(tour := by_the_stairs())
    end = max(ends_on(ABOVE, tour))
    for _ in tour.ends:
        if sofa.screen.chosen != end:
            sofa.strike(pygame.K_LEFT)
    sofa.enter()
    assert sofa.view.players[0].at == end


def test_the_page_keys_look_at_other_floors_and_stop_at_the_roof(sofa):
    sofa.open_tour(Tour())
    for _ in BOARD.floors:
        sofa.strike(pygame.K_PAGEUP)
    assert sofa.sitting.floor == len(BOARD.floors) - 1


def test_the_view_follows_a_token_upstairs_and_comes_back_for_the_next_guest(sofa):
    floors = []
    sofa.open_tour(by_the_stairs(1)).click(f"far-end-{STAIR_HEAD}", f"floor-{BELOW}")
    sofa.enter()
    while sofa.shows(Replay):
        floors.append((sofa.sitting.floor, isinstance(sofa.screen.events[0], ev.Walked)))
        sofa.wait()
    assert [floor for floor, _ in groupby(floor for floor, walking in floors if walking)] == [BELOW, ABOVE]
    assert (sofa.view.turn, sofa.sitting.floor) == (1, BELOW)


def test_skipping_an_animation_leaves_the_same_game_and_the_same_screen(sofa):
    def outcome(skip):
        sofa.open_tour(Tour().load_die(9)).click("roll")
        sofa.wait()
        skip(sofa)
        began = sofa.app.clock.now()
        sofa.wait_until_ready()
        return (sofa.view, sofa.text, sofa.sitting.die), sofa.app.clock.now() - began

    (watched, slow), (skipped, quick) = outcome(Sofa.wait), outcome(lambda _: sofa.strike(pygame.K_RETURN))
    assert skipped == watched
    assert quick < slow


def test_a_double_press_that_skips_an_animation_does_not_answer_the_next_prompt(sofa):
    sofa.open_tour(Tour()).click("roll")
    sofa.wait()
    for _ in range(2):
        sofa.strike(pygame.K_RETURN)
    assert sofa.shows(MoveScreen)


def test_pause_holds_an_animation_where_it_is(sofa):
    sofa.open_tour(Tour()).click("roll")
    sofa.escape()
    assert sofa.shows(Pause)
    sofa.wait(5)
    sofa.click("resume")
    assert sofa.shows(Replay)


@pytest.mark.parametrize("seed", range(6))
def test_replaying_an_actions_events_ends_where_the_game_stands(seed):
    def standings(view):
        return view.turn, view.ghost, [(p.at, p.destination, p.cards) for p in view.players]

    for step in play(RandomTour(seed)):
        shown = reduce(after, step.events, TOUR.view(step.before))
        assert standings(shown) == standings(TOUR.view(step.after)), step.events


def test_a_second_roll_in_one_turn_is_explained(sofa):
    tour = Tour().load_die(1)
    tour.state.spells.insert(0, Spell.EXTRA_TURN)
    tour[0].at = beside(SPELL_SPACE)
    sofa.open_tour(tour)
    assert "earned" not in sofa.text
    sofa.click("roll", f"end-{SPELL_SPACE}", "obey")
    assert "you have earned another roll" in sofa.text


@pytest.mark.parametrize(("safe", "told"), [(False, "1 step from Ben."), (True, "steps from Cy.")])
def test_the_ghost_is_told_of_the_nearest_guest_that_can_be_tagged(sofa, safe, told):
    tour = Tour().make_ghost(0)
    tour[1].at, tour[1].safe = (
        next(at for at in BOARD.spaces[STAIR_HEAD].neighbours if at != STAIR_FOOT),
        safe,
    )
    assert told in sofa.open_tour(tour.roll(1, start=STAIR_FOOT)).text
