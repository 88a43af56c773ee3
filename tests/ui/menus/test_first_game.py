"""Set-up is three presses at most to a good first game, with the rest tucked away."""

import pytest

from game.engine.case.options import CaseOptions
from game.engine.midnight.options import MidnightOptions
from game.engine.roaming.options import HouseRules, Options
from game.engine.tour.options import Length, TourOptions
from game.storage.settings import Settings
from game.table.games import GAMES
from game.ui.roaming.more_options import OPTION_ROWS

pytestmark = pytest.mark.slow

FIRST_GAMES = {
    "tour": TourOptions(length=Length.NICKEL),
    "case": CaseOptions(),
    "night": Options(house=HouseRules(gentle_ghost=True)),
    "midnight": MidnightOptions(),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_presses_a_game_and_then_enter_at_most_twice(driver, game):
    driver.rules = None
    driver.ui.change_settings(tips=Settings().tips, cutscenes=Settings().cutscenes)
    driver.click(game)
    for _ in range(2):
        if not driver.ui.table:
            driver.enter()
    table = driver.ui.table
    assert (table.game.key, table.view().options) == (game, FIRST_GAMES[game])
    assert [seat.computer for seat in table.seats] == [False, False]


def test_enter_alone_begins_a_tour(driver):
    driver.rules = None
    for _ in range(3):
        driver.enter()
    assert driver.ui.table.game.key == "tour"


@pytest.mark.parametrize("game", ["tour", "night"])
def test_options_are_out_of_sight_but_none_that_was_changed_is_a_surprise(driver, game):
    driver.click(game)
    assert not any(map(driver.offers, [*OPTION_ROWS, "reader", "kinds", "each-rule"]))
    assert "All else is set" in driver.text
    driver.click("options", "ghost", "reader", "each-rule", "always_move", "done", "done", "begin")
    later = driver.next_evening()
    later.click(game)
    assert "The Ghost: Off, House rules: Custom, Judge: A Reader" in later.text
