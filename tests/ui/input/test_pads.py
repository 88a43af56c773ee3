import ctypes
from pathlib import Path

import pygame
import pytest

from game.ui.input.events import Command, Direction
from game.ui.input.pads import Pads
from game.ui.listener import UNPLUGGED
from game.ui.menus.settings import SettingsScreen
from game.ui.play.curtain import Curtain
from game.ui.play.pause import Pause
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from tests.support.ui.one_device import D_PAD, RB, START, VIEW, A, B, PadAlone, X, push
from tests.support.ui.tables import Case, Night, Tour

ACROSS, DOWN = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


def tilt(axis, share, pad=0):
    return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=int(share * 32767))


def hold(button):
    return pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)


@pytest.mark.parametrize(
    ("events", "heard"),
    [
        ([tilt(ACROSS, 0.3), tilt(DOWN, -0.5)], []),
        ([tilt(ACROSS, share) for share in (0.6, 0.5, 0.6, 1)], [Direction.RIGHT]),
        ([tilt(ACROSS, share) for share in (1, 0, 1, -1)], [Direction.RIGHT] * 2 + [Direction.LEFT]),
        ([tilt(DOWN, -0.7), tilt(ACROSS, 0.7)], [Direction.UP]),
        ([tilt(DOWN, 1), tilt(DOWN, 1, pad=1)], [Direction.DOWN] * 2),
        (
            [tilt(pygame.CONTROLLER_AXIS_TRIGGERLEFT, share) for share in (0.6, 1, 0, 1)],
            [Command.PAGE_UP] * 2,
        ),
        ([tilt(pygame.CONTROLLER_AXIS_RIGHTX, 1)], [Command.READ_ROW]),
    ],
    ids=["dead zone", "chatter", "flicks", "diagonal", "two pads", "trigger", "right stick"],
)
def test_a_stick_or_trigger_acts_once_for_each_push(events, heard):
    pads = Pads()
    assert [one for event in events if (one := pads.translate(event, 0))] == heard


def test_a_held_stick_repeats_after_a_pause_until_it_is_let_go():
    (pads := Pads()).translate(tilt(DOWN, 1), 0)
    assert [bool(pads.repeated(now)) for now in (0.3, 0.4, 0.45, 0.52)] == [False, True, False, True]
    pads.translate(tilt(DOWN, 0), 0.6)
    assert pads.repeated(9) is None


def test_a_held_direction_stops_at_a_new_screen(driver):
    pygame.event.post(hold(RB))
    driver.wait()
    first = driver.screen.focus.key
    driver.wait(0.6)
    assert driver.screen.focus.key != first
    driver.ui.screens.push(SettingsScreen(driver.ui))
    driver.wait(1)
    assert driver.screen.focus.key == "done"


@pytest.mark.slow
def test_neither_a_held_button_nor_drumming_opens_a_curtain(driver):
    driver.open(Case().search()).wait_until_ready()
    pygame.event.post(hold(A))
    driver.wait(0.4)
    for _ in range(8):
        push(driver, A, pad=1)
    driver.wait(3)
    assert driver.shows(Curtain)
    push(driver, A)
    assert driver.secret_on_show
    push(driver, B)
    assert not driver.secret_on_show


def test_unplugging_hides_a_secret(driver):
    PadAlone(driver.app).open(Case().search()).click("notebook", "open")
    assert driver.secret_on_show
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.wait()
    assert not driver.secret_on_show
    assert UNPLUGGED in driver.text
    driver.wait(5)
    assert UNPLUGGED not in driver.text


@pytest.mark.parametrize(
    ("unplugged", "shown"), [(0, Pause), (5, PuzzlerScreen)], ids=["pad", "other joystick"]
)
def test_unplugging_a_pad_stops_the_clock(driver, unplugged, shown):
    driver.open(Tour(time_limit=120).arrive())
    push(driver, RB)
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=unplugged)
    driver.wait(3)
    assert driver.shows(shown)
    assert (driver.context.scribbles.seconds[0] < 2) == (shown is Pause)


def test_every_button_of_the_move_screen_is_reached_and_the_ends_are_still_picked(driver):
    screen = driver.open(Night().roll(7)).screen
    reached, first = set(), screen.chosen
    while not reached or screen.focus.key != "go":
        push(driver, RB)
        reached.add(screen.focus.key)
    assert reached == {control.key for control in screen.controls if not control.pointer_only}
    push(driver, D_PAD[Direction.RIGHT])
    assert screen.chosen != first


def test_key_caps_follow_the_device_last_used(driver):
    driver.open(Night().roll(7))
    push(driver, D_PAD[Direction.RIGHT])
    assert {"A", "X", "Enter", "N"} & set(driver.text.split("\n")) == {"A", "X"}
    driver.strike(pygame.K_RIGHT)
    assert {"A", "X", "Enter", "N"} & set(driver.text.split("\n")) == {"Enter", "N"}
    push(driver, X)
    assert driver.shows(Curtain)


def test_help_and_menu_reach_the_screen(driver):
    driver.screen.hear = (heard := []).append
    push(driver, VIEW, START)
    driver.strike(pygame.K_F1)
    assert heard == [Command.HELP, Command.MENU, Command.HELP]


def test_a_virtual_pad_of_sdls_own_is_plugged_in_played_with_and_unplugged(driver):
    libraries = list(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("SDL is looked for only where the Linux wheel keeps it")
    sdl, game_controller = ctypes.CDLL(str(libraries[0])), 1
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    # SDL drops a pad's events unless the window has the focus, which a dummy one never has.
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    driver.open(Tour().arrive())
    for _ in range(2):
        index = sdl.SDL_JoystickAttachVirtual(game_controller, 6, 15, 0)
        try:
            driver.wait(0.6)
            assert "A gamepad is ready. A presses, B goes back" in driver.text
            joystick = ctypes.c_void_p(
                sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(index))
            )
            for pressed in (1, 0):
                sdl.SDL_JoystickSetVirtualButton(joystick, A, pressed)
                driver.wait()
            assert driver.screen.keyboard.is_open
            column, row = driver.screen.keyboard.spot
            for value in (32767, 0):
                sdl.SDL_JoystickSetVirtualAxis(joystick, ACROSS, value)
                driver.wait()
            assert driver.screen.keyboard.spot == (column + 1, row)
            push(driver, B)
        finally:
            sdl.SDL_JoystickDetachVirtual(index)
        driver.wait()
        assert driver.shows(Pause)
        driver.escape()
