"""Each game is played to its end with each device alone."""

import pytest

from game.selftest.run import SEED, play_to_the_end, scripts_of
from game.table import games
from game.ui.menus.title import Title
from tests.support.gallery.midnight import EASY, deducing
from tests.support.long_run import ONLY_IN_A_LONG_RUN
from tests.support.ui.one_device import KeyboardAlone, MouseAlone, PadAlone
from tests.support.ui.tables import BOARD, ROOMS, Case, Night, Tour, beside

each_device = pytest.mark.parametrize("device", [MouseAlone, KeyboardAlone, PadAlone])


def late_tour():
    """Everybody is a step from their last room."""
    tour = Tour(2)
    for seat in range(2):
        del tour[seat].pile[1:]
        tour[seat].at = beside(tour[seat].destination)
    return tour


def late_case():
    """Each has one room left to search."""
    return Case(3).visit(*(room for room in ROOMS[:-1] for _ in range(3)))


def late_night():
    night = Night(2)
    for seat in range(2):
        night.has_searched(seat, *ROOMS)
        night[seat].at = beside(BOARD.little_room)
    return night


def late_midnight():
    """Two clues are left, and there is time enough."""
    return deducing(EASY, 2).at_minute(0).place(*map(beside, BOARD.rooms[:2]))


@pytest.mark.slow
@each_device
@pytest.mark.parametrize(
    ("game", "table"),
    [("tour", late_tour), ("case", late_case), ("night", late_night), ("midnight", late_midnight)],
)
def test_a_game_is_finished_with_one_device(driver, device, game, table):
    driver = device(driver.app).open(table())
    play_to_the_end(driver, scripts_of(game)[0][1], SEED)
    assert driver.view.pending.winner is not None
    driver.click("leave")
    assert driver.shows(Title)


@pytest.mark.slow
@each_device
def test_a_table_is_laid_and_an_answer_typed_with_one_device(driver, device):
    driver = device(driver.app)
    driver.click("tour", "name-0-0")
    driver.type("Zoë 2")
    driver.click("begin")
    assert driver.ui.screens[1].context.view.seats[0].names == ("Zoë 2",)
    driver.open(Tour().arrive()).wait(1)
    driver.type("candle")
    driver.enter()
    assert driver.view.puzzler.tries[-1].right


@ONLY_IN_A_LONG_RUN
@each_device
@pytest.mark.parametrize("game", games.GAMES)
def test_a_whole_game_is_played_from_the_title_with_one_device(driver, device, game):
    driver, (set_up, player) = device(driver.app), scripts_of(game)[0]
    set_up(driver)
    play_to_the_end(driver, player, SEED)
    driver.click("leave")
    assert driver.shows(Title)
