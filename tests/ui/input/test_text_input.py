"""An input method is called on only for a field, and shortcuts work without it on any keyboard."""

import pygame
import pytest

from game.ui.menus.settings import SettingsScreen
from game.ui.play.curtain import Curtain
from game.ui.play.log import LogScreen
from tests.support.ui.tables import Case, Night, Tour


@pytest.fixture(autouse=True)
def calls(monkeypatch):
    """What SDL has been told. It starts with text input on."""
    calls = [True]
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append(False))
    return calls


def tap(driver, key, place=0, mod=0, **more):
    """With text input off, this is all that SDL sends."""
    driver.post(
        pygame.KEYDOWN, key=ord(key) if isinstance(key, str) else key, scancode=place, mod=mod, **more
    )
    driver.post(pygame.KEYUP, key=ord(key) if isinstance(key, str) else key, scancode=place, mod=mod)
    driver.wait()


def name(driver):
    return driver.controls("name-0-0")[0].line.text


def test_text_input_is_on_only_while_there_is_a_field_to_type_in(driver, calls):
    assert calls == [True, False]
    driver.click("tour", "name-0-0")
    driver.type("Ada")
    assert calls == [True, False, True]
    driver.open_tour(Tour()).wait_until_ready()
    assert not calls[-1]
    driver.open_tour(Tour().arrive()).wait_until_ready()
    assert calls[-1]
    driver.click("menu")
    assert not calls[-1]


@pytest.mark.parametrize(
    ("key", "place", "mod", "opens"),
    [
        ("n", pygame.KSCAN_N, 0, True),
        ("n", pygame.KSCAN_N, pygame.KMOD_CAPS | pygame.KMOD_NUM, True),
        ("т", pygame.KSCAN_N, 0, True),
        ("n", pygame.KSCAN_L, 0, True),
        ("b", pygame.KSCAN_N, 0, False),
        ("ğ", pygame.KSCAN_N, 0, False),
        ("n", pygame.KSCAN_N, pygame.KMOD_LCTRL, False),
    ],
    ids=["QWERTY", "locks", "Russian", "Dvorak's N", "Dvorak's B", "another Latin letter", "Ctrl"],
)
def test_a_letters_shortcut_needs_no_text(driver, key, place, mod, opens):
    driver.open_case(Case()).wait_until_ready()
    tap(driver, key, place, mod)
    assert driver.shows(Curtain) == opens


@pytest.mark.parametrize(
    ("key", "place", "mod", "leaps"),
    [
        ("7", pygame.KSCAN_7, 0, True),
        ("è", pygame.KSCAN_7, 0, True),
        ("è", pygame.KSCAN_7, pygame.KMOD_LSHIFT, True),
        (pygame.K_KP7, pygame.KSCAN_KP_7, pygame.KMOD_NUM, True),
        (pygame.K_KP8, pygame.KSCAN_KP_8, pygame.KMOD_NUM, False),
    ],
    ids=["QWERTY", "AZERTY", "AZERTY with Shift", "keypad", "another digit"],
)
def test_a_digits_shortcut_needs_no_text(driver, key, place, mod, leaps):
    driver.ui.change_settings(keys={"log": "7"})
    driver.open_night(Night()).wait_until_ready()
    tap(driver, key, place, mod)
    assert driver.shows(LogScreen) == leaps


def test_space_presses_once_however_long_it_is_held(driver):
    driver.wait_until_ready()
    driver.screen.focus.key = "settings"
    for _ in range(5):
        driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
        driver.wait(0.6)
    assert driver.shows(SettingsScreen)
    assert not driver.ui.settings.full_screen
    driver.screen.focus.key = "done"
    driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    driver.wait()
    assert driver.shows(SettingsScreen)


@pytest.mark.parametrize(("key", "place"), [("ж", pygame.KSCAN_SEMICOLON), ("т", pygame.KSCAN_N), (";", 0)])
def test_a_key_is_rebound_by_its_own_character_with_no_text(driver, key, place):
    driver.click("settings", "keys", "deed-log")
    tap(driver, key, place)
    assert driver.ui.settings.keys == {"log": key.upper()}
    driver.open_night(Night()).wait_until_ready()
    tap(driver, key, place)
    assert driver.shows(LogScreen)


@pytest.mark.parametrize(("chosen", "needs_text"), [("/", False), ("?", True)])
def test_a_chosen_character_that_only_text_can_tell_still_works_and_only_once(
    driver, calls, chosen, needs_text
):
    driver.ui.change_settings(keys={"mute": chosen})
    driver.wait()
    assert calls[-1] == needs_text
    driver.post(pygame.KEYDOWN, key=pygame.K_SLASH, mod=pygame.KMOD_LSHIFT * needs_text, unicode=chosen)
    if needs_text:
        driver.post(pygame.TEXTINPUT, text=chosen)
    driver.wait()
    assert driver.ui.settings.muted


def test_letters_struck_in_the_frame_that_opens_a_field_are_not_lost(driver):
    driver.click("tour")
    driver.wait_until_ready()
    driver.screen.focus.key = "begin"
    driver.ui.screens.redraw()
    driver.wait()
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.point("name-0-0"), button=pygame.BUTTON_LEFT)
    driver.post(pygame.KEYDOWN, key=pygame.K_m, mod=pygame.KMOD_LSHIFT)
    driver.post(pygame.KEYUP, key=pygame.K_m, mod=pygame.KMOD_LSHIFT)
    tap(driver, "a")
    driver.type("ry")
    assert (name(driver), driver.ui.settings.muted) == ("Mary", False)


def test_a_key_that_is_still_held_when_a_field_opens_types_nothing_in_it(driver):
    driver.click("tour")
    driver.post(pygame.KEYDOWN, key=pygame.K_z, mod=0)
    driver.click("name-0-0")
    driver.post(pygame.KEYDOWN, key=pygame.K_z, mod=0)
    driver.post(pygame.TEXTINPUT, text="z")
    driver.post(pygame.KEYUP, key=pygame.K_z, mod=0)
    driver.type("Ada")
    assert name(driver) == "Ada"
