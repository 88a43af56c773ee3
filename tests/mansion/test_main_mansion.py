"""The mansion that ships is the one in the rules, and is laid out for good play."""

import pytest

from game.engine.board import Ground
from game.mansion.survey import survey

ROOMS = {
    "Cellar": {"Crypt", "Wine Cellar", "Laboratory"},
    "Ground Floor": {"Library", "Kitchen", "Dining Room", "Conservatory", "Music Room", "Chapel"},
    "Upper Floor": {"Game Room", "Doll Room", "Study", "Portrait Gallery", "Master Bedroom", "Bathroom"},
    "Attic": {"Observatory", "Toy Workshop", "Trunk Room"},
}
CLUE_ROOMS = {
    *("Observatory", "Game Room", "Doll Room", "Study", "Crypt"),
    *("Library", "Kitchen", "Dining Room", "Conservatory"),
}


@pytest.fixture(scope="module")
def figures(mansion):
    return survey(mansion)


def test_floors_run_bottom_up_with_the_rooms_of_the_rules(mansion):
    board = mansion.board
    assert board.floors == tuple(ROOMS) == tuple(floor.name for floor in mansion.floors)
    for floor, names in enumerate(ROOMS.values()):
        assert {board.name(room) for room in board.rooms if board.spaces[room].floor == floor} == names


def test_the_special_places_are_marked(mansion):
    board = mansion.board
    assert {board.name(room) for room in board.clue_rooms} == CLUE_ROOMS
    assert (board.name(board.doll_room), board.name(board.game_room)) == ("Doll Room", "Game Room")
    assert (board.name(board.start), board.spaces[board.start].floor) == ("Start", 1)
    assert board.name(board.little_room) == "Little Room at the Top"
    assert board.start in board.steps_to(board.little_room)


def test_rooms_are_eleven_to_fourteen_steps_apart(figures):
    assert 11 <= figures.mean_distance <= 14


def test_four_passages_each_save_more_than_the_highest_roll(figures):
    assert [cut.steps_saved > 11 for cut in figures.shortcuts] == [True] * 4


def steps_along_runners(board):
    runners = {at for at in range(len(board.spaces)) if not board.is_room(at)}
    return [(a, b) for a in sorted(runners) for b in board.spaces[a].neighbours if b in runners]


def test_three_stairs_join_each_floor_to_the_next(mansion):
    board, spaces = mansion.board, mansion.board.spaces
    steps = [(spaces[a].floor, spaces[b].floor) for a, b in steps_along_runners(board)]
    assert sorted((a, b) for a, b in steps if a < b) == [(0, 1), (1, 2), (2, 3)]


def test_the_grand_stairway_has_a_space_of_its_own_on_each_floor(mansion):
    board, spaces = mansion.board, mansion.board.spaces
    steps = steps_along_runners(board)
    ends = next((a, b) for a, b in steps if (spaces[a].floor, spaces[b].floor) == (1, 2))
    assert [(spaces[end].ground, len(spaces[end].neighbours)) for end in ends] == [(Ground.RUNNER, 2)] * 2
