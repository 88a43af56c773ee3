import pytest

from game.engine.puzzler import Level
from game.engine.roaming.options import GENTLE, HouseRules
from game.engine.tour.options import Length, TourOptions
from game.table.names import LONGEST_NAME
from game.ui.menus.dialogs import Notice
from game.ui.menus.preferences import KINDS
from game.ui.tour.entry import TourSetup
from tests.support.ui.driver import GameDriver


def begun(driver):
    driver.begin()
    return driver.screen.view


def name(driver, key, text):
    driver.click(key)
    driver.type(text)


@pytest.mark.parametrize("press", [GameDriver.click, GameDriver.tab_to])
def test_every_option_reaches_the_game(driver, press):
    press(driver, "tour", "length-dime", "options", "ghost", "hints", "doubled", "reader", "time_limit")
    press(driver, "each-rule", "always_move", "done", "done", "begin")
    house = HouseRules(always_move=True)
    assert driver.screen.view.options == TourOptions(False, False, True, True, 120, house, length=Length.DIME)


def test_gentle_is_preselected_when_a_child_sits_down(driver):
    driver.click("tour", "seat-option-1-back")
    assert "House rules: Gentle" in driver.text.splitlines()
    view = begun(driver)
    assert ([seat.level for seat in view.seats], view.options.house) == ([Level.FAMILY, Level.CHILD], GENTLE)


@pytest.mark.parametrize(
    "change",
    [("options", "house", "done"), ("seat-option-1",)],
    ids=["the table says no", "the child leaves"],
)
def test_gentle_is_not_forced_on_the_table(driver, change):
    driver.click("tour", "seat-option-1-back", *change)
    assert begun(driver).options.house == HouseRules()


def test_a_team_is_one_seat_with_several_names(driver):
    driver.click("tour")
    name(driver, "name-0-0", " Ada ")
    name(driver, "team-0", "Ben")
    driver.click("team-0")
    assert {"A team", "A person"} <= set(driver.text.splitlines())
    assert [seat.names for seat in begun(driver).seats] == [("Ada", "Ben"), ()]
    assert {"Ada & Ben", "Captain Tarn"} <= set(driver.text.splitlines())


def test_a_name_stops_at_its_limit(driver):
    driver.click("tour")
    name(driver, "name-0-0", "W" * 40)
    assert begun(driver).seats[0].names == ("W" * LONGEST_NAME,)


@pytest.mark.parametrize(("first", "second"), [("Ada", "ADA "), ("Captain Tarn", "")])
def test_twin_names_are_refused(driver, first, second):
    driver.click("tour")
    name(driver, "name-0-0", first)
    name(driver, "name-1-0", second)
    driver.click("begin")
    assert driver.shows(Notice)
    assert f"Two guests are called {first}." in driver.text
    driver.click("ok")
    assert driver.shows(TourSetup)


def test_the_table_seats_two_to_six_and_never_one_guest_twice(driver):
    driver.click("tour")
    assert not driver.controls("remove-")
    driver.click(*["add"] * 4)
    assert not driver.offers("add")
    driver.click("guest-0", "guest-3", "remove-5")
    assert len({seat.guest for seat in begun(driver).seats}) == 5


def test_names_typed_for_one_game_are_there_for_the_other(driver):
    driver.click("tour")
    name(driver, "name-0-0", "Ada")
    driver.click("back", "case", "begin")
    assert "Ada, pick a lit room" in driver.text


def test_one_kind_of_puzzler_is_not_one_kinds(driver):
    driver.click("tour", "options", "kinds", *list(KINDS)[1:], "done", "done")
    assert "Puzzlers: 1 kind" in driver.text.splitlines()
