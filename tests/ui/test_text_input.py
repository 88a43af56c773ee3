"""An input method is called on only for a field, and shortcuts work without it on any keyboard."""

import pygame
import pytest

from game.ui.screens.curtain import Curtain
from game.ui.screens.log import LogScreen
from game.ui.screens.settings import SettingsScreen
from tests.ui.tables import Case, Night, Tour


@pytest.fixture(autouse=True)
def calls(monkeypatch):
    """What SDL has been told. It starts with text input on."""
    calls = [True]
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append(False))
    return calls


def tap(sofa, key, place=0, mod=0, **more):
    """With text input off, this is all that SDL sends."""
    sofa.post(pygame.KEYDOWN, key=ord(key) if isinstance(key, str) else key, scancode=place, mod=mod, **more)
    sofa.post(pygame.KEYUP, key=ord(key) if isinstance(key, str) else key, scancode=place, mod=mod)
    sofa.wait()


def name(sofa):
    return sofa.controls("name-0-0")[0].line.text


def test_text_input_is_on_only_while_there_is_a_field_to_type_in(sofa, calls):
    assert calls == [True, False]
    sofa.click("tour", "name-0-0")
    sofa.type("Ada")
    assert calls == [True, False, True]
    sofa.open_tour(Tour()).wait_until_ready()
    assert not calls[-1]
    sofa.open_tour(Tour().arrive()).wait_until_ready()
    assert calls[-1]
    sofa.click("menu")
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
def test_a_letters_shortcut_needs_no_text(sofa, key, place, mod, opens):
    sofa.open_case(Case()).wait_until_ready()
    tap(sofa, key, place, mod)
    assert sofa.shows(Curtain) == opens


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
def test_a_digits_shortcut_needs_no_text(sofa, key, place, mod, leaps):
    sofa.app.change_settings(keys={"log": "7"})
    sofa.open_night(Night()).wait_until_ready()
    tap(sofa, key, place, mod)
    assert sofa.shows(LogScreen) == leaps


def test_space_presses_once_however_long_it_is_held(sofa):
    sofa.wait_until_ready()
    sofa.screen.focus.key = "settings"
    for _ in range(5):
        sofa.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
        sofa.wait(0.6)
    assert sofa.shows(SettingsScreen)
    assert not sofa.app.settings.full_screen
    sofa.screen.focus.key = "done"
    sofa.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    sofa.wait()
    assert sofa.shows(SettingsScreen)


@pytest.mark.parametrize(("key", "place"), [("ж", pygame.KSCAN_SEMICOLON), ("т", pygame.KSCAN_N), (";", 0)])
def test_a_key_is_rebound_by_its_own_character_with_no_text(sofa, key, place):
    sofa.click("settings", "keys", "deed-log")
    tap(sofa, key, place)
    assert sofa.app.settings.keys == {"log": key.upper()}
    sofa.open_night(Night()).wait_until_ready()
    tap(sofa, key, place)
    assert sofa.shows(LogScreen)


@pytest.mark.parametrize(("chosen", "needs_text"), [("/", False), ("?", True)])
def test_a_chosen_character_that_only_text_can_tell_still_works_and_only_once(
    sofa, calls, chosen, needs_text
):
    sofa.app.change_settings(keys={"mute": chosen})
    sofa.wait()
    assert calls[-1] == needs_text
    sofa.post(pygame.KEYDOWN, key=pygame.K_SLASH, mod=pygame.KMOD_LSHIFT * needs_text, unicode=chosen)
    if needs_text:
        sofa.post(pygame.TEXTINPUT, text=chosen)
    sofa.wait()
    assert sofa.app.settings.muted


def test_letters_struck_in_the_frame_that_opens_a_field_are_not_lost(sofa):
    sofa.click("tour")
    sofa.wait_until_ready()
    sofa.screen.focus.key = "begin"
    sofa.app.redraw()
    sofa.wait()
    sofa.post(pygame.MOUSEBUTTONDOWN, pos=sofa.point("name-0-0"), button=pygame.BUTTON_LEFT)
    sofa.post(pygame.KEYDOWN, key=pygame.K_m, mod=pygame.KMOD_LSHIFT)
    sofa.post(pygame.KEYUP, key=pygame.K_m, mod=pygame.KMOD_LSHIFT)
    tap(sofa, "a")
    sofa.type("ry")
    assert (name(sofa), sofa.app.settings.muted) == ("Mary", False)


def test_a_key_that_is_still_held_when_a_field_opens_types_nothing_in_it(sofa):
    sofa.click("tour")
    sofa.post(pygame.KEYDOWN, key=pygame.K_z, mod=0)
    sofa.click("name-0-0")
    sofa.post(pygame.KEYDOWN, key=pygame.K_z, mod=0)
    sofa.post(pygame.TEXTINPUT, text="z")
    sofa.post(pygame.KEYUP, key=pygame.K_z, mod=0)
    sofa.type("Ada")
    assert name(sofa) == "Ada"
