"""Plays Before Midnight: Puzzlers as in the Tour, deductions from the clues, and a rash accusation."""

from game.engine.chance import Chance
from game.engine.mystery.grid import headings_of
from game.engine.mystery.premise import Solution
from game.engine.mystery.proof import possible_solutions
from game.selftest.driver import Driver, Script
from game.selftest.records import see_the_awards
from game.selftest.tour import play_tour
from game.ui.menus.dialogs import SECOND_THOUGHT
from game.ui.midnight.case_board import CaseBoard, LastWordScreen
from game.ui.midnight.deduction import DeductionScreen
from game.ui.midnight.gathering import GatheringScreen
from game.ui.midnight.grid import key_of
from game.ui.midnight.turn import MidnightRollScreen
from game.ui.roaming.pick_room import PickRoom

CLUES_BEFORE_A_RASH_GUESS = 3


def set_up_midnight(driver: Driver) -> None:
    """The table of the last game, or two guests. It looks at How to Play on the way in."""
    driver.click("midnight", "how-to-play", "chapter-1", "done", "begin")


def play_midnight(driver: Driver, chance: Chance) -> bool:
    """Makes one decision. True once the ending is on show."""
    driver.wait_until_ready()
    match screen := driver.screen:
        case GatheringScreen() if driver.offers("awards"):
            see_the_awards(driver)
            return True
        case LastWordScreen():
            book = screen.book
            left = possible_solutions(book.premise, book.clues)
            accuse(driver, screen, next(one for one in left if one not in book.wrongly_accused))
        case DeductionScreen():
            _deduce(driver, screen, chance)
        case MidnightRollScreen() if driver.offers("gifts") and not chance.below(3):
            driver.click("omens", "done", "case-board", "facts", "done", "done", "gifts")
            driver.click(chance.pick(driver.controls("gift-")).key)
        case PickRoom():
            driver.click(chance.pick(driver.controls("room-")).key)
        case _:
            return play_tour(driver, chance)
    return False


def _deduce(driver: Driver, screen: DeductionScreen, chance: Chance) -> None:
    book = screen.book
    if book.certain:
        accuse(driver, screen, book.certain)
    elif len(book.clues) == CLUES_BEFORE_A_RASH_GUESS and not book.wrongly_accused:
        premise = book.premise
        driver.click("clue-1", "done", "assistant", *["more", "tell"] * bool(book.next_step), "done")
        ruled_out = set(possible_solutions(premise, ())) - set(possible_solutions(premise, book.clues))
        accuse(
            driver,
            screen,
            next(one for one in possible_solutions(premise, ()) if one in ruled_out or not ruled_out),
        )
    elif book.to_ink:
        mark = chance.pick(book.to_ink)
        driver.click(key_of(mark.cell), "ink-yes" if mark.yes == bool(chance.below(5)) else "ink-no")
    else:
        driver.click("no-deduction")


def name_solution(driver: Driver, screen: CaseBoard, solution: Solution) -> None:
    """In the Parlour that is all, since nothing is at stake."""
    named = headings_of(screen.book.premise, solution)
    driver.click("accuse", *(f"{part.sort.value}-{part.index}" for part in named), "name")


def accuse(driver: Driver, screen: CaseBoard, solution: Solution) -> None:
    name_solution(driver, screen, solution)
    driver.wait(SECOND_THOUGHT)
    driver.click("yes")


SCRIPTS = (Script(set_up_midnight, play_midnight),)
