"""The settings for speech decide what each seat is dealt."""

import pytest
from msgspec.structs import replace

from game.engine.seats import Listening, Preferences
from game.puzzlers.ear.cards import needs_eyes
from game.ui.menus.preferences import KINDS
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from tests.support.ui.tables import Tour, beside, named

pytestmark = pytest.mark.slow
ONLY_TOYS = Preferences(tuple(KINDS.keys() - {"hands-on"}))


def about_to_enter(driver, **settings):
    """Gives the key that takes Ada, who likes only toys, into her room."""
    ada, ben = named("Ada", "Ben")
    tour = Tour([replace(ada, preferences=ONLY_TOYS), ben])
    room = tour.state.active.destination
    driver.ui.voice.system = None
    driver.open(tour.roll(1, start=beside(room)))
    driver.ui.change_settings(**settings)
    return f"end-{room}"


def dealt(driver, key):
    driver.click(key)
    driver.until(lambda: driver.shows(PuzzlerScreen))
    return driver.view.puzzler


def listening(driver):
    return [seat.preferences.listening for seat in driver.view.seats]


def test_the_screen_reader_counts_from_the_next_card_and_the_save_keeps_the_card_and_the_seats(driver):
    card = dealt(driver, about_to_enter(driver, screen_reader=True))
    assert not needs_eyes(card)
    later = driver.next_evening().resume()
    assert (later.view.puzzler, listening(later)) == (card, [Listening.WITHOUT_SIGHT] * 2)


def test_a_player_who_can_see_keeps_their_pictures(driver):
    key = about_to_enter(driver, screen_reader=True)
    driver.escape()
    driver.click("change-players", "preferences", "sight-0", "done", "done")
    assert dealt(driver, key).hands_on
    assert listening(driver) == [Listening.READ_ALOUD, Listening.WITHOUT_SIGHT]


def test_read_aloud_marks_only_the_chosen_and_only_while_it_is_on(driver):
    dealt(driver, about_to_enter(driver, read_aloud="chosen", read_to=("ben",)))
    assert listening(driver) == [Listening.NO, Listening.READ_ALOUD]
    driver.ui.change_settings(read_aloud="nobody")
    driver.click("hint")
    assert listening(driver) == [Listening.NO] * 2
