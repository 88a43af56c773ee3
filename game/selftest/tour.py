"""Plays a Tour as a well-read family might: mostly right, sometimes wrong, and trying every button."""

from collections.abc import Iterable

import pygame

from game.engine.chance import Chance
from game.puzzlers.hands_on import solution_of
from game.selftest.driver import Driver, Script
from game.table.peeking import peek
from game.ui.play.pick_guest import PickGuest
from game.ui.roaming.move import MoveScreen
from game.ui.roaming.puzzler import PuzzlerScreen
from game.ui.roaming.replies import LINGER
from game.ui.roaming.reveal import RevealScreen
from game.ui.tour.ending import TourEnding

OCCASIONAL = {"blurt": 14, "hint": 4, "invite": 1, "magic": 2, "claim-": 2}
"""One time in how many each of these is pressed when it is offered."""


def set_up_tour(driver: Driver) -> None:
    """Three guests, and a look at the screens off the main path."""
    driver.click("how-to-play", "done", "settings", "done", "make-it-your-own", "names", "done", "done")
    driver.click("tour", "mansion", "done", "packs", "done", "add", "name-0-0")
    driver.type("Ada")  # not a message
    driver.click(
        "kinds",
        "cryptic-lesson",
        "done",
        "done",
        "each-rule",
        "done",
        "begin",
        "standing-0",
        "done",
        "menu",
        "leave",
        "saved-games",
        "done",
        "players",
        "done",
        "continue",
    )


def set_up_reader_tour(driver: Driver) -> None:
    """Two people and a computer player."""
    driver.click("tour", "player-2", "reader", "doubled", "begin")


def play_tour(driver: Driver, chance: Chance) -> bool:
    """Makes one decision. True once the ending is on show."""
    driver.wait_until_ready()
    match screen := driver.screen:
        case TourEnding():
            driver.click("review", "done")
            return True
        case PuzzlerScreen() if not driver.offers("let-try"):
            _try_puzzler(driver, screen, chance)
        case MoveScreen() if not chance.below(5):
            driver.strike(pygame.K_RIGHT)
            driver.click(f"end-{screen.chosen}")
        case RevealScreen() if driver.offers("accept-0") and not chance.below(3):
            driver.click("accept-0")
        case PickGuest():
            driver.click(chance.pick(driver.controls("guest-")).key)
        case _:
            driver.enter()
    return False


def _try_puzzler(driver: Driver, screen: PuzzlerScreen, chance: Chance) -> None:
    for prefix, odds in OCCASIONAL.items():
        if (offered := driver.controls(prefix)) and not chance.below(odds):
            driver.click(offered[0].key)
            return
    shown = screen.puzzler
    answer = peek(screen.context.table).state.on_table.puzzler.answers[0]
    if not chance.below(3):
        _miss(driver)
    elif shown.hands_on:
        touch(driver, solution_of(shown.hands_on))
        driver.wait(LINGER + 0.2)
    elif shown.choices:
        driver.click(f"choice-{shown.choices.index(answer)}", "answer")
    elif driver.offers("right"):
        driver.click("right")
    else:
        driver.type(answer)
        driver.enter()


def touch(driver: Driver, moves: Iterable[int]) -> None:
    driver.click(*(f"touch-{move}" for move in moves))


def _miss(driver: Driver) -> None:
    if driver.offers("typing"):
        driver.type("a turnip")
        driver.enter()
    else:
        driver.click("wrong" if driver.offers("wrong") else "pass")


SCRIPTS = (Script(set_up_tour, play_tour), Script(set_up_reader_tour, play_tour))
