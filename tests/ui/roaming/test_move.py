"""A roll that is longer than any route."""

from tests.support.ui.odd_houses import play, tour


def test_where_no_route_is_long_enough_a_longest_one_is_offered_and_walked(driver):
    play(driver, "five spaces", lambda board: tour(board).roll(11))
    board, moving = driver.view.board, driver.view.pending
    (end, *_) = [route[-1] for route in moving.routes if not board.is_room(route[-1])]
    assert "Ada, move 22" in driver.text
    driver.click(f"end-{end}")
    driver.until(lambda: "Ada took 4 steps" in driver.text)
    assert driver.view.players[0].at == end
