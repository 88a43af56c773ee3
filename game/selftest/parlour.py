"""Visits the Parlour: two on the sofa try some Puzzlers, and then the Puzzler and the mystery of the day."""

from datetime import date

from game.engine.chance import Chance
from game.engine.mystery.proof import possible_solutions
from game.selftest.driver import Driver, Script, SelfTestError
from game.selftest.midnight import name_solution
from game.selftest.tour import play_tour
from game.ui.midnight.case_board import CaseBoard
from game.ui.parlour.lobby import Lobby
from game.ui.roaming.puzzler.card_screen import CardScreen

DAY = date(2027, 10, 31)
CARDS = 4


def set_up_parlour(driver: Driver) -> None:
    driver.ui.today = lambda: DAY
    driver.click("parlour", "sofa", "add", "level-1", "done")
    driver.wait_until_ready()
    driver.click(*["written"] * driver.offers("written"), "kind-any", "menu", "resume")


def play_parlour(driver: Driver, chance: Chance) -> bool:
    """Makes one decision. True once it is back at the first page, with the mystery solved."""
    driver.wait_until_ready()
    memory = driver.ui.home.parlour.value
    match screen := driver.screen:
        case Lobby() if driver.offers("daily-puzzler") and not memory.puzzler:
            driver.click("daily-puzzler")
        case Lobby() if driver.offers("daily-mystery") and not memory.cases:
            driver.click("daily-mystery")
        case Lobby():
            if memory.cases and not memory.cases[0].solved:
                raise SelfTestError("The mystery of the day was not kept as solved.")
            return True
        case CardScreen() if screen.view.turns_played == CARDS:
            driver.click("stop")
        case CaseBoard() if screen.book.wrongly_accused and screen.book.certain:
            name_solution(driver, screen, screen.book.certain)
        case CaseBoard():
            driver.click("assistant", "more", "tell", "done")
            guesses = possible_solutions(screen.book.premise, ())
            name_solution(driver, screen, next(one for one in guesses if one != screen.book.certain))
        case _:
            play_tour(driver, chance)
    return False


SCRIPTS = (Script(set_up_parlour, play_parlour),)
