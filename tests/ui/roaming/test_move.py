"""Choosing a move: a roll that is longer than any route, and a way that leaves the floor."""

from game.ui.board.tokens import hides
from tests.support.gallery.lively_board import ROOM, bound_for
from tests.support.ui.odd_houses import play, tour
from tests.support.ui.tables import Tour


def test_where_no_route_is_long_enough_a_longest_one_is_offered_and_walked(driver):
    play(driver, "five spaces", lambda board: tour(board).roll(11))
    board, moving = driver.view.board, driver.view.pending
    (end, *_) = [route[-1] for route in moving.routes if not board.is_room(route[-1])]
    assert "Ada, move 22" in driver.text
    driver.click(f"end-{end}")
    driver.until(lambda: "Ada took 4 steps" in driver.text)
    assert driver.view.players[0].at == end


def test_a_way_to_another_floor_is_taken_by_the_arrow_where_it_leaves_this_one(driver):
    driver.open(bound_for("Trunk Room", "Study").roll(5)).click(f"way-off-{ROOM['Trunk Room']}")
    assert driver.view.players[0].at == ROOM["Trunk Room"]


def test_a_way_that_ends_on_this_floor_has_no_arrow(driver):
    driver.open(bound_for("Library", "Kitchen").roll(9))
    assert driver.screen.chosen == ROOM["Library"]
    assert not driver.controls("way-off-")


def test_a_secret_way_to_a_third_floor_names_the_room_that_it_goes_through(driver):
    table = Tour()
    table[0].pile[0] = ROOM["Doll Room"]
    assert "leads through the Trunk Room to the Upper Floor" in driver.open(table.roll(7)).text


def test_the_only_end_is_not_offered_as_a_choice_and_is_known_to_lie_behind_the_tokens(driver):
    screen = driver.open(Tour().roll(1)).screen
    assert "Ada, move 1. This way ends" in driver.text
    spot = driver.context.house.mansion.spots[screen.chosen]
    assert any(hides(token, spot) for token in screen.tokens(driver.view))
