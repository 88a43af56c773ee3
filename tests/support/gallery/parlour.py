"""The Puzzle Parlour's screens, on a day with a long name."""

from datetime import date, timedelta

from msgspec.structs import replace

from game.engine.mystery.premise import Prop, Solution, Staff
from game.engine.puzzler import Level
from game.engine.seats import Seat
from game.selftest.midnight import name_solution
from game.storage.profiles import Profile, Profiles
from game.table.parlour_memory import CaseNotes, DailyResult
from tests.support.gallery.crowds import CROWD

DAY = date(2027, 9, 28)
SOFA = tuple(Seat(seat.guest, seat.names[:1], Level.FAMILY) for seat in CROWD)


def remember(driver, **changes):
    driver.ui.home.parlour.change(lambda memory: replace(memory, **changes))


def visit(*keys, sofa=SOFA):
    def stage(driver):
        driver.ui.today = lambda: DAY
        driver.ui.home.profiles.keep(
            Profiles(profiles=tuple(Profile(*one.names, one.guest) for one in SOFA if one.names))
        )
        remember(driver, sofa=sofa)
        driver.click("parlour", *keys)

    return stage


def _busy_lobby(driver):
    begun = CaseNotes(DAY - timedelta(1), "", wrongly_accused=(Solution(Staff.COOK, 0, Prop.BROOM),))
    remember(driver, puzzler=DailyResult(DAY, True), cases=(begun,))
    visit(sofa=SOFA[:1])(driver)


def _solved(driver):
    to_the_board(driver)
    name_solution(driver, driver.screen, driver.screen.book.certain)
    driver.click("to-the-end")


def to_the_board(driver):
    visit("daily-mystery")(driver)
    while driver.offers("on"):
        driver.click("on")


SCENES = {
    "lobby": _busy_lobby,
    "sofa": visit("sofa", sofa=SOFA[:2]),
    "puzzler": visit("kind-logic"),
    "pause": visit("daily-puzzler", "menu"),
    "story": visit("daily-mystery"),
    "case-board": to_the_board,
    "solved": _solved,
}
