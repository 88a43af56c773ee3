from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.board import Board, Ground, Space
from game.engine.routes import routes, shortest_route
from tests.support.engine.brute_force import check_against_brute_force, every_legal_route
from tests.support.engine.houses import CRYPT, HOUSE, KITCHEN, LIBRARY, PASSAGE_MOUTH, mansion


@st.composite
def small_boards(draw):
    places = range(draw(st.integers(2, 10)))
    place = st.sampled_from(places)
    rooms = draw(st.sets(place, max_size=4))
    links = {*pairwise(places), *draw(st.sets(st.tuples(place, place), max_size=10))}
    links -= draw(st.sets(st.sampled_from(sorted(links)), max_size=2))
    passages = draw(st.sets(st.tuples(place, place), max_size=5))

    def space(at):
        neighbours = tuple(to for to in places if to != at and {(at, to), (to, at)} & links)
        tunnels = tuple(to for to in sorted(rooms) if to != at and (at, to) in passages)
        return Space(0, Ground.ROOM if at in rooms else Ground.RUNNER, neighbours, tunnels)

    return Board(("Only",), tuple(map(space, places)), 0, 0)


def open_floor(side):
    squares = list(product(range(side), repeat=2))
    beside = [[at for at, (x, y) in enumerate(squares) if abs(x - a) + abs(y - b) == 1] for a, b in squares]
    return Board(("Only",), tuple(Space(0, Ground.RUNNER, tuple(near)) for near in beside), 0, 0)


@pytest.mark.slow
@settings(max_examples=300)
@given(small_boards(), st.integers(0, 9), st.data())
def test_routes_agree_with_brute_force_on_random_boards(board, steps, data):
    place = st.sampled_from(range(len(board.spaces)))
    start, destinations, stops = data.draw(st.tuples(place, st.sets(place, max_size=2), st.sets(place)))
    check_against_brute_force(board, start, steps, destinations & set(board.rooms), stops)


@pytest.mark.parametrize(("steps", "stride"), [(1, 1), (4, 1), (11, 3), (22, 17)])
def test_routes_agree_with_brute_force_in_the_mansion(steps, stride):
    board = mansion()
    for start in range(0, len(board.spaces), stride):
        check_against_brute_force(board, start, steps, destinations=[board.rooms[start % len(board.rooms)]])
        check_against_brute_force(board, start, steps, stops=board.rooms)


@pytest.mark.parametrize("steps", [7, 13, 15, 22])
def test_routes_agree_with_brute_force_on_an_open_floor(steps):
    check_against_brute_force(open_floor(4), 1, steps)


def test_a_doubled_eleven_on_a_wide_open_floor_reaches_every_other_square_of_its_colour():
    same_colour = [at for at in range(1, 100) if sum(divmod(at, 10)) % 2 == 0]
    assert [route[-1] for route in routes(open_floor(10), 0, 22)] == same_colour


def test_where_no_route_is_long_enough_a_longest_one_is_taken():
    lane = (Space(0, Ground.RUNNER, near) for near in [(1,), (0, 2), (1, 3), (2,)])
    assert routes(Board(("Only",), tuple(lane), 0, 0), 1, 11) == ((1, 2, 3),)


def test_distances_use_a_secret_passage_one_way_only():
    assert HOUSE.steps_to(KITCHEN)[PASSAGE_MOUTH] == 5
    assert HOUSE.steps_to(PASSAGE_MOUTH)[CRYPT] == 9


def test_distances_count_the_steps_through_both_doors():
    assert HOUSE.steps_to(KITCHEN)[LIBRARY] == 8


@given(small_boards())
def test_a_rooms_distance_is_the_smallest_move_that_enters_it(board):
    for room, start in product(board.rooms, range(len(board.spaces))):
        entering = [
            len(way) - 1 for way in every_legal_route(board, start, 10, [room], ()) if way[-1] == room
        ]
        assert board.steps_to(room).get(start) == (0 if start == room else min(entering, default=None))


@given(small_boards())
def test_the_shortest_route_to_a_room_is_a_legal_one_and_none_is_shorter(board):
    for room in board.rooms:
        for start, steps in board.steps_to(room).items():
            route = shortest_route(board, start, room)
            assert (route[-1], len(route) - 1) == (room, steps)
            assert route in every_legal_route(board, start, steps, [room], ())
