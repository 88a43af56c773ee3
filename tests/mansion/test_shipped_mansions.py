"""The standards that both the main mansion and the Gatehouse meet."""

import math
from itertools import combinations

import pygame
import pytest

from game.mansion.loading import load_mansion
from game.mansion.survey import survey
from game.paths import MAPS


@pytest.fixture(scope="module", params=[MAPS, MAPS / "gatehouse"], ids=lambda folder: folder.name)
def house(request):
    return load_mansion(request.param)


def runners(board):
    return [at for at in range(len(board.spaces)) if not board.is_room(at)]


def onward(board, at):
    return [near for near in board.spaces[at].neighbours if not board.is_room(near)]


def test_about_one_runner_space_in_four_is_a_spell(house):
    figures = survey(house)
    assert 0.22 <= figures.spell_spaces / figures.runner_spaces <= 0.28


def test_every_floor_has_a_loop_and_no_open_field(house):
    for floor in range(len(house.floors)):
        spots = (house.spots[at] for at in runners(house.board))
        cells = {(spot.x, spot.y) for spot in spots if spot.floor == floor}
        assert sum(((x + 1, y) in cells) + ((x, y + 1) in cells) for x, y in cells) >= len(cells)
        assert not any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= cells for x, y in cells)


def test_every_space_is_an_odd_walk_from_every_other(house):
    """All the die's faces are odd: on a chequerboard, half the spaces would be safe from the Ghost."""
    board = house.board
    for start in runners(board):
        seen = {(start, 0)}
        queue = list(seen)
        for at, odd in queue:
            fresh = {(near, 1 - odd) for near in (*onward(board, at), *board.spaces[at].passages)} - seen
            seen |= fresh
            queue += fresh
        assert {at for at, odd in seen if odd} >= set(runners(board))


def test_no_token_is_cut_off_by_the_top_of_the_floor(house):
    assert min(spot.y for spot in house.spots) >= 1.6


def test_every_room_has_one_plaque_and_a_place_to_stand(house):
    labels = [label for floor in house.floors for label in floor.labels if label.space is not None]
    assert sorted(label.space for label in labels) == sorted(house.areas)
    for label in labels:
        assert label.text.removesuffix(" (Little Room)") == house.board.name(label.space)
        assert house.areas[label.space].holds(house.spots[label.space].x, house.spots[label.space].y)


def test_plaques_cover_no_space_door_or_other_plaque(house):
    for floor in range(len(house.floors)):
        labels = house.floors[floor].labels
        plaques = [pygame.FRect(0, 0, 0.25 * len(label.text) + 0.6, 0.65) for label in labels]
        for plaque, label in zip(plaques, labels, strict=True):
            plaque.center = label.x, label.y
        spots = [*house.spots, *(spot for through in house.thresholds.values() for spot in through)]
        taken = [pygame.FRect(spot.x - 0.4, spot.y - 0.4, 0.8, 0.8) for spot in spots if spot.floor == floor]
        assert [label for label, box in zip(labels, plaques, strict=True) if box.collidelistall(taken)] == []
        assert not any(a.colliderect(b) for a, b in combinations(plaques, 2))


def test_each_passage_has_a_plaque_that_says_where_it_leads(house):
    for space in house.board.spaces:
        texts = {label.text for label in house.floors[space.floor].labels}
        assert {f"To the {house.board.name(room)}" for room in space.passages} <= texts


def test_a_step_passes_through_its_door_stair_or_trapdoor(house):
    board, spots = house.board, house.spots
    for a in runners(board):
        for b in (*board.spaces[a].neighbours, *board.spaces[a].passages):
            way = house.way(a, b)
            assert (way[0], way[-1]) == (spots[a], spots[b])
            assert len(way) == (3 if board.is_room(b) else 2 if spots[a].floor == spots[b].floor else 4)
            assert way[1].floor == way[0].floor
            assert math.dist((way[0].x, way[0].y), (way[1].x, way[1].y)) == 1
            if b in board.spaces[a].neighbours:
                assert house.way(b, a) == way[::-1]
