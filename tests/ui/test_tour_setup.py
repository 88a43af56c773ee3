import pytest

from game.engine.puzzler import Level
from game.engine.roaming.options import GENTLE, HouseRules
from game.engine.tour.options import Length, TourOptions
from game.ui.names import LONGEST_NAME
from game.ui.roaming.kinds import KINDS
from game.ui.screens.dialogs import Notice
from game.ui.tour.setup import TourSetup
from game.ui.tour.turn import FirstRollScreen
from tests.ui.sofa import Sofa


def begun(sofa):
    sofa.click("begin")
    return sofa.screen.view


def name(sofa, key, text):
    sofa.click(key)
    sofa.type(text)


def test_a_default_game_starts_in_two_clicks(sofa):
    sofa.click("tour", "begin")
    assert sofa.shows(FirstRollScreen)
    assert (len(sofa.screen.view.seats), sofa.screen.view.options) == (2, TourOptions())


def test_enter_alone_starts_a_default_game(sofa):
    sofa.enter()
    sofa.enter()
    assert sofa.shows(FirstRollScreen)


@pytest.mark.parametrize("press", [Sofa.click, Sofa.tab_to])
def test_every_option_reaches_the_game(sofa, press):
    press(sofa, "tour", "length", "ghost", "hints", "doubled", "reader", "time_limit")
    press(sofa, "each-rule", "always_move", "done", "begin")
    house = HouseRules(always_move=True)
    assert sofa.screen.view.options == TourOptions(False, False, True, True, 120, house, length=Length.DIME)


def test_gentle_is_preselected_when_a_child_sits_down(sofa):
    sofa.click("tour", "seat-option-1-back")
    assert "Gentle" in sofa.text.splitlines()
    view = begun(sofa)
    assert ([seat.level for seat in view.seats], view.options.house) == ([Level.FAMILY, Level.CHILD], GENTLE)


@pytest.mark.parametrize("change", ["house", "seat-option-1"], ids=["the table says no", "the child leaves"])
def test_gentle_is_not_forced_on_the_table(sofa, change):
    sofa.click("tour", "seat-option-1-back", change)
    assert begun(sofa).options.house == HouseRules()


def test_a_team_is_one_seat_with_several_names(sofa):
    sofa.click("tour")
    name(sofa, "name-0-0", " Ada ")
    name(sofa, "team-0", "Ben")
    sofa.click("team-0")
    assert {"A team", "A person"} <= set(sofa.text.splitlines())
    assert [seat.names for seat in begun(sofa).seats] == [("Ada", "Ben"), ()]
    assert {"Ada & Ben", "Captain Tarn"} <= set(sofa.text.splitlines())


def test_a_name_stops_at_its_limit(sofa):
    sofa.click("tour")
    name(sofa, "name-0-0", "W" * 40)
    assert begun(sofa).seats[0].names == ("W" * LONGEST_NAME,)


@pytest.mark.parametrize(("first", "second"), [("Ada", "ADA "), ("Captain Tarn", "")])
def test_twin_names_are_refused(sofa, first, second):
    sofa.click("tour")
    name(sofa, "name-0-0", first)
    name(sofa, "name-1-0", second)
    sofa.click("begin")
    assert sofa.shows(Notice)
    assert f"Two guests are called {first}." in sofa.text
    sofa.click("ok")
    assert sofa.shows(TourSetup)


def test_the_table_seats_two_to_six_and_never_one_guest_twice(sofa):
    sofa.click("tour")
    assert not sofa.controls("remove-")
    sofa.click(*["add"] * 4)
    assert not sofa.offers("add")
    sofa.click("guest-0", "guest-3", "remove-5")
    assert len({seat.guest for seat in begun(sofa).seats}) == 5


def test_names_typed_for_one_game_are_there_for_the_other(sofa):
    sofa.click("tour")
    name(sofa, "name-0-0", "Ada")
    sofa.click("back", "case", "begin")
    assert "Ada, pick a lit room" in sofa.text


def test_one_kind_of_puzzler_is_not_one_kinds(sofa):
    sofa.click("tour", "kinds", *list(KINDS)[1:], "done")
    assert "Puzzlers: 1 kind" in sofa.text.splitlines()
