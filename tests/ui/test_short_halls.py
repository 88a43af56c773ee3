"""A roll that is longer than any route."""

from tests.ui.odd_houses import play, tour


def test_where_no_route_is_long_enough_a_longest_one_is_offered_and_walked(sofa):
    play(sofa, "five spaces", lambda board: tour(board).roll(11))
    board, moving = sofa.view.board, sofa.view.pending
    (end, *_) = [route[-1] for route in moving.routes if not board.is_room(route[-1])]
    assert "Ada, move 22" in sofa.text
    sofa.click(f"end-{end}")
    sofa.until(lambda: "Ada took 4 steps" in sofa.text)
    assert sofa.view.players[0].at == end
