"""A player's own language for Puzzlers, and the kinds that a language lacks, through the screens."""

import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.i18n.messages import in_language
from game.puzzlers.hands_on import TOYS, position_of
from game.ui.menus.dialogs import Notice
from game.ui.menus.preferences import KINDS
from tests.support.engine.tables import RIDDLE
from tests.support.gallery.levels import bilingual

pytestmark = pytest.mark.slow


def shown(driver):
    return " ".join(writing.text for writing in driver.app.canvas.writings)


def test_a_language_that_is_chosen_at_set_up_is_kept_with_the_game_and_the_name(driver):
    driver.click("tour", "name-0-0")
    driver.type("Ada")
    driver.click("preferences", "language-0", "language-0")
    assert "Deutsch" in shown(driver)
    driver.click("done")
    driver.begin()
    driver.until(lambda: hasattr(driver.screen, "context"))
    seat = driver.screen.context.table.seats[0]
    assert seat.preferences.language == driver.ui.home.profiles.value.of(seat).preferences.language == "de"


def test_a_toy_speaks_its_cards_language_and_the_screen_the_tables(driver):
    card = TOYS[0].make_in("de", Level.CHILD, Chance(0))
    driver.open(bilingual().arrive(card)).wait(1)
    position = position_of(card.hands_on, (), "de")
    assert position.lines[0] in shown(driver)
    assert "play it on the card" in shown(driver)
    with in_language("de"):
        german = position.targets[0].by_click
    assert position.targets[0].by_click == german != position_of(card.hands_on, ()).targets[0].by_click


def test_only_a_guest_with_another_language_is_told_which_to_answer_in(driver):
    staged = bilingual().arrive(replace(RIDDLE, language="de"))
    driver.open(staged).wait(1)
    assert "language: Deutsch" not in shown(driver)
    driver.open(staged.do(do.Pass())).wait(1)
    assert "language: Deutsch" in shown(driver)


def test_cryptic_clues_are_offered_only_where_somebody_could_be_dealt_one(driver):
    with in_language("de"):
        driver.click("tour", "options", "kinds")
        assert [kind for kind in KINDS if not driver.offers(kind)] == ["cryptic"]
        assert not driver.offers("cryptic-lesson")
        driver.click("done", "done", "preferences", "language-0", "done", "options", "kinds")
        assert driver.offers("cryptic")
        assert driver.offers("cryptic-lesson")


def test_the_last_kind_stays_on_and_one_that_is_not_offered_stays_as_it_was(driver):
    driver.click("tour", "options", "kinds", "cryptic", "done")
    setup = driver.ui.screens[-2]
    with in_language("de"):
        driver.click("kinds", *(kind for kind in KINDS if kind != "cryptic"))
        assert isinstance(driver.screen, Notice)
    assert set(KINDS) - set(setup.options.without_kinds) == {"hands-on"}


def test_the_parlour_has_no_shelf_for_a_kind_that_the_language_lacks(driver):
    with in_language("fr"):
        driver.click("parlour")
        assert [kind for kind in KINDS if not driver.offers(f"kind-{kind}")] == ["cryptic"]
