"""The gallery's scenes for the keys, the gamepad and typing."""

import pygame
from msgspec.structs import replace

from game.ui.input.events import Command, Direction
from tests.support.engine.tables import RIDDLE
from tests.support.ui.one_device import D_PAD, RB, A, push
from tests.support.ui.tables import Case, Night, Tour

NOTES = "Ben went pale at the candlestick. Ask Cy about the Gallery, and never trust a man who hums."
PEACH = replace(
    RIDDLE, title="Au verger", question="Quel fruit est aussi un loisir ?", answers=("pêche",), language="fr"
)


def _keys(driver):
    driver.ui.change_settings(keys={"confirm": "N", "log": "Page Down", "up": "W"})
    driver.click("settings", "keys", "deed-question")


def _settings(driver):
    driver.click("settings", "tips", "tips")


def _answer_by_mouse(driver):
    driver.open(Tour(time_limit=120).arrive()).wait(1)
    driver.click("keyboard-typing", "key-C", "key-a", "key-n")


def _answer_in_french(driver):
    driver.open(Tour(time_limit=120).arrive(PEACH)).wait(1)
    driver.type("péché")
    driver.enter()
    driver.wait(1)
    driver.click("keyboard-typing")


def _answer_by_pad(driver):
    driver.open(Tour(time_limit=120).arrive()).wait(1)
    push(driver, A, D_PAD[Direction.UP], A, D_PAD[Direction.LEFT])


def _name_by_mouse(driver):
    driver.click(
        "tour", *["add"] * 4, "team-5", "keyboard-name-5-1", "key-Z", "key-o", "key-accents", "key-ë"
    )


def _notes(driver):
    driver.open(Case().search()).click("notebook", "open", "notes")
    driver.type(NOTES)


def _notes_selected(driver):
    _notes(driver)
    for _ in range(9):
        driver.strike(pygame.K_LEFT, pygame.KMOD_LSHIFT | pygame.KMOD_LCTRL)


def _notes_by_pad(driver):
    _notes(driver)
    push(driver, A)


def _composing(driver):
    driver.open(Tour().arrive()).wait(1)
    driver.type("A ")
    driver.post(pygame.TEXTEDITING, text="rousoku", start=7, length=0)


def _pad_plugged_in(driver):
    driver.open(Night().roll(7))
    push(driver, D_PAD[Direction.RIGHT])
    driver.app.listener.hear(Command.PLUGGED)


def _pad_at_the_desk(driver):
    driver.open(Case().search()).click("notebook", "open")
    push(driver, RB)


SCENES = {
    "keyboard-french": _answer_in_french,
    "controls-settings": _settings,
    "controls-keys": _keys,
    "controls-answer-by-mouse": _answer_by_mouse,
    "controls-answer-by-pad": _answer_by_pad,
    "controls-name-by-mouse": _name_by_mouse,
    "controls-notes-selected": _notes_selected,
    "controls-notes-by-pad": _notes_by_pad,
    "controls-composing": _composing,
    "controls-pad-plugged-in": _pad_plugged_in,
    "controls-pad-at-the-desk": _pad_at_the_desk,
}
