import pytest

from game.table.peeking import peek
from game.ui.menus.rule_cards import ChooseRules
from game.ui.menus.setup import Setup
from game.ui.menus.title import Title


@pytest.mark.parametrize("game", ["tour", "case", "night"])
@pytest.mark.parametrize("card", ["book", "lively"])
def test_set_up_begins_with_the_cards_and_the_game_is_played_by_the_one_pressed(driver, game, card):
    driver.rules = None
    driver.click(game)
    assert driver.shows(ChooseRules)
    driver.click(card, "begin")
    assert peek(driver.ui.table).state.options.lively == (card == "lively")


def test_the_choice_is_remembered_for_every_game_and_one_press_goes_on(driver):
    driver.rules = "lively"
    driver.click("case")
    later = driver.next_evening()
    later.rules = None
    later.click("tour")
    later.enter()
    assert isinstance(later.screen, Setup)
    assert "Rules: Lively" in later.text


def test_the_rules_can_be_changed_from_the_set_up_page_and_nothing_else_is_lost(driver):
    driver.rules = "lively"
    driver.click("tour", "options", "doubled", "done", "rules", "back", "rules", "book")
    assert "Rules: by the book" in driver.text
    assert (driver.screen.options.lively, driver.screen.options.doubled) == (False, True)


def test_escape_from_the_first_cards_leads_back_to_the_title(driver):
    driver.rules = None
    driver.click("case")
    driver.escape()
    assert driver.shows(Title)
