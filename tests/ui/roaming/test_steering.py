"""Zooming and panning by each device, and playing on meanwhile."""

import pygame
import pytest

from game.ui.input.pads import FULL_TILT
from game.ui.play.tip import TipScreen
from game.ui.roaming.moving.move import MoveScreen
from tests.support.ui import odd_houses
from tests.support.ui.tables import Tour

TRIGGERS = pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT


@pytest.fixture
def moving(driver):
    driver.ui.change_settings(tips=False)
    driver.open(Tour().roll(9)).wait_until_ready()
    driver.ui.turn_call.end()
    return driver


def finder(driver):
    return driver.context.house.finder(driver.app.canvas)


def shot(driver):
    """Once the camera has come to rest."""
    driver.wait(0.6)
    return driver.screen.film(driver.app.canvas, driver.view)[1]


def pixel_of(driver, space):
    spot, now = driver.context.house.mansion.spots[space], shot(driver)
    floor = finder(driver).floor_box(now)
    return driver.app.canvas.rect(floor.moved(spot.x * now.tile, spot.y * now.tile)).topleft


def wheel(driver, at, notches):
    driver.post(pygame.MOUSEMOTION, pos=at)
    driver.post(pygame.MOUSEWHEEL, x=0, y=notches)
    driver.wait()


def drag(driver, start, across, down=0):
    end = start[0] + across, start[1] + down
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    driver.post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0))
    driver.wait()
    driver.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
    driver.wait()


def push(driver, axis, tilt=1.0, seconds=0):
    for value in (round(tilt * FULL_TILT), 0):
        driver.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
        driver.wait(seconds)


def an_end(driver):
    return next(
        int(one.key[4:]) for one in driver.controls("end-") if not driver.view.board.is_room(int(one.key[4:]))
    )


WAYS = {
    "buttons": (lambda it: it.click("zoom-in"), lambda it: it.click("zoom-out")),
    "keys": (lambda it: it.type("+"), lambda it: it.type("-")),
    "= and F": (lambda it: it.type("="), lambda it: it.type("f")),
    "wheel": (lambda it: wheel(it, (300, 300), 2), lambda it: wheel(it, (300, 300), -3)),
    "triggers": (lambda it: push(it, TRIGGERS[1]), lambda it: push(it, TRIGGERS[0])),
}


@pytest.mark.parametrize(("closer", "back"), WAYS.values(), ids=WAYS)
def test_each_device_zooms_in_and_gets_back_to_the_whole_floor(moving, closer, back):
    whole = shot(moving)
    closer(moving)
    assert shot(moving).tile > 1.4 * whole.tile
    back(moving)
    assert shot(moving) == whole == finder(moving).whole(1)


PANS = {
    "drag": lambda it: drag(it, (300, 300), -60),
    "keys": lambda it: it.strike(pygame.K_RIGHT, pygame.KMOD_LSHIFT),
    "stick": lambda it: push(it, pygame.CONTROLLER_AXIS_RIGHTX, 0.6, 0.2),
}


@pytest.mark.parametrize("pan", PANS.values(), ids=PANS)
def test_each_device_pans_and_chooses_nothing(moving, pan):
    moving.type("+")
    before, chosen = shot(moving), moving.screen.chosen
    pan(moving)
    after = shot(moving)
    assert (after.x > before.x + 1, after[2:], moving.screen.chosen) == (True, before[2:], chosen)
    assert shot(moving) == after


def test_other_keys_and_buttons_can_be_given_the_jobs(moving):
    moving.ui.change_settings(keys={"zoom-in": "Z", "look-right": "D"}, buttons={"RT": "Y", "Y": "RT"})
    moving.type("+")
    assert shot(moving) == finder(moving).whole(1)
    moving.type("z")
    before = shot(moving)
    moving.type("d")
    assert shot(moving).x > before.x
    moving.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_Y)
    assert shot(moving).tile > before.tile


def test_the_wheel_beside_the_board_and_a_flick_of_the_stick_change_floors(moving):
    wheel(moving, (1000, 300), 1)
    assert shot(moving) == finder(moving).whole(2)
    push(moving, pygame.CONTROLLER_AXIS_RIGHTY)
    assert shot(moving) == finder(moving).whole(1)


def test_without_sight_the_triggers_still_change_floors(moving):
    moving.ui.change_settings(screen_reader=True)
    push(moving, TRIGGERS[0])
    assert shot(moving) == finder(moving).whole(2)


@pytest.mark.parametrize("notches", [0, 2, 9])
def test_a_click_hits_the_space_under_it_at_any_zoom_though_the_hand_slips(moving, notches):
    wheel(moving, pixel_of(moving, end := an_end(moving)), notches)
    drag(moving, pixel_of(moving, end), 3, 3)
    assert moving.view.players[0].at == end


@pytest.mark.parametrize("notches", [0, 3])
def test_a_drag_is_never_a_click(moving, notches):
    wheel(moving, pixel_of(moving, end := an_end(moving)), notches)
    drag(moving, pixel_of(moving, end), 12)
    assert (moving.shows(MoveScreen), moving.screen.refusal) == (True, "")


def test_nothing_that_is_out_of_view_can_be_pressed(moving):
    wheel(moving, (300, 300), 9)
    shot(moving)
    view = moving.screen.camera_box.inset(-1)
    on_the_floor = moving.controls("end-") + moving.controls("barred-")
    assert on_the_floor
    assert all(view.overlap(one.box) == pytest.approx(one.box) for one in on_the_floor)


@pytest.mark.slow
def test_the_chosen_way_is_kept_in_view_on_every_floor(moving):
    moving.type("+++")
    close, floors = shot(moving).tile, set()
    for _ in range(12):
        moving.strike(pygame.K_RIGHT)
        now = shot(moving)
        floors.add(now.floor)
        assert (moving.offers(f"end-{moving.screen.chosen}"), now.tile) == (True, close)
    assert len(floors) > 1


@pytest.mark.slow
def test_at_rest_a_close_floor_is_painted_for_that_very_size(moving):
    moving.type("++")
    tile, middle = (
        finder(moving).pixels(shot(moving)),
        moving.app.canvas.rect(moving.screen.camera_box).center,
    )
    floor = [layer for layer in moving.app.canvas.layers if layer.solid and layer.solid.collidepoint(middle)][
        -1
    ]
    assert (floor.stretch, floor.picture.width % tile) == (None, 0)
    assert tile > 2 * finder(moving).whole_tiles[1]


@pytest.mark.slow
def test_a_newcomer_is_told_how_to_look_about_a_large_floor(driver):
    driver.ui.change_settings(tips=True)
    for _ in range(2):  # One tip comes before it.
        odd_houses.play(driver, "corridor", odd_houses.tour)
        driver.until(lambda: driver.shows(TipScreen))
        told = driver.text
        driver.enter()
    assert "There is more of this floor than you see." in told


@pytest.mark.slow
def test_on_a_vast_floor_every_end_is_in_view_and_the_whole_floor_is_a_key_away(driver):
    odd_houses.play(driver, "ballroom", odd_houses.long_move)
    usual = shot(driver)
    assert {one.key for one in driver.controls("end-")} == {f"end-{end}" for end in driver.view.pending.ends}
    driver.type("f")
    assert shot(driver) == finder(driver).whole(0) != usual
    driver.type("f")
    assert shot(driver) == usual
