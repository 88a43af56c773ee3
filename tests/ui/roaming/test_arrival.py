"""Coming into a room: it is seen and heard, and costs a turn no time."""

import pygame
import pytest

from game.engine.roaming import events as ev
from game.engine.roaming.actions import Move
from game.ui.audio import RoomSound
from game.ui.moments.acts import MOMENT
from game.ui.roaming import replay
from game.ui.roaming.moving.move import MoveScreen
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from tests.support.ui.arrivals import about_to_arrive
from tests.support.ui.driver import GameDriver
from tests.support.ui.tables import Tour, with_bots

WITH_NO_CAMERA = {("tour", 1): 2.9, ("night", 5): 3.717, ("midnight", 1): 2.833, ("midnight", 11): 5.633}
"""The seconds from Roll to an answerable Puzzler on a fixed board, at 60 frames a second."""


def roll_and_go(driver, game, steps):
    table, room = about_to_arrive(game, steps)
    driver.ui.change_settings(tips=False)
    driver.open(table).wait_until_ready()
    began = driver.app.clock.now()
    driver.strike(pygame.K_RETURN)
    driver.until(lambda: driver.shows(MoveScreen) and driver.screen.ready)
    driver.context.act(Move(room))
    return began, room


@pytest.mark.slow
@pytest.mark.parametrize(("game", "steps"), WITH_NO_CAMERA)
def test_the_whole_moment_is_seen_from_close_by_and_the_puzzler_comes_no_later(
    driver, monkeypatch, game, steps
):
    driver, seen, heard = GameDriver(driver.app, frame=1 / 60), [], []
    monkeypatch.setattr(driver.ui, "sound", heard.append)
    monkeypatch.setattr(replay, "draw_moment", lambda *args, zooming: seen.append(args[3:]))
    began, room = roll_and_go(driver, game, steps)
    driver.until(lambda: driver.shows(PuzzlerScreen) and driver.screen.ready)
    assert driver.app.clock.now() - began <= WITH_NO_CAMERA[game, steps]

    mansion, finder = driver.context.house.mansion, driver.context.house.finder(driver.app.canvas)
    inside = finder.floor_box(finder.inside(mansion.spots[room].floor, mansion.areas[room]))
    playing = [(floor, second) for floor, second, _ in seen if second > 0]
    assert playing[-1][1] > 0.95 * MOMENT
    assert len(playing) >= 60
    assert all(floor == pytest.approx(inside, abs=2) for floor, second in playing if second > MOMENT / 2)
    assert len([cue for cue in heard if isinstance(cue, RoomSound)]) == 1


def test_a_press_skips_the_walk_and_the_moment_and_its_sound(driver, monkeypatch):
    monkeypatch.setattr(driver.ui, "sound", (heard := []).append)
    roll_and_go(driver, "tour", 11)
    driver.wait(0.4)
    driver.strike(pygame.K_RETURN)
    assert driver.shows(PuzzlerScreen)
    assert not any(isinstance(cue, RoomSound) for cue in heard)


@pytest.mark.slow
def test_with_reduced_motion_it_cuts_from_the_floor_to_the_room(driver):
    driver, shots = GameDriver(driver.app, frame=0.1), []
    driver.ui.change_settings(reduced_motion=True)
    _, room = roll_and_go(driver, "tour", 5)
    house = driver.context.house
    finder = house.finder(driver.app.canvas)
    while not driver.shows(PuzzlerScreen):
        shots.append(driver.screen.film(driver.app.canvas, driver.view)[1])
        driver.wait()
    assert list(dict.fromkeys(shots)) == [finder.whole(1), finder.inside(1, house.mansion.areas[room])]


@pytest.mark.slow
def test_it_stays_close_to_a_computer_player_and_pulls_out_for_a_person(driver):
    driver.ui.change_settings(tips=False)
    driver.open(Tour(with_bots(0)).load_die(3)).until_beat(ev.Rolled)
    finder = driver.context.house.finder(driver.app.canvas)
    assert driver.context.camera.aim.shot.tile == finder.close_tile(1)
    driver.until(lambda: driver.offers("roll") and not driver.screen.moving)
    assert driver.context.camera.aim.shot == finder.whole(1)
