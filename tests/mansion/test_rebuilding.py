"""A save opens whatever has become of its maps, and a changed floor gets a plain plan."""

import pygame
import pytest
from msgspec.structs import replace

from game.content.bundled import BundledContent
from game.engine.board import Ground
from game.mansion.layout import layout_of
from game.mansion.loading import load_mansion
from game.mansion.rebuilding import rebuild_mansion
from game.mansion.render.painting import paint_floor
from game.ui.board.pictures import pictures_of
from game.ui.render.canvas import Canvas
from tests.support.mansion import revisions
from tests.support.mansion.comparing import unlike
from tests.support.mansion.odd_mansions import odd_mansion


@pytest.fixture
def content(copy, monkeypatch):
    monkeypatch.setattr("game.edition.MAPS", copy)
    return BundledContent()


def flat(way):
    return [number for spot in way for number in (spot.floor, spot.x, spot.y)]


def test_unchanged_maps_give_todays_house(content, mansion):
    assert pictures_of(content.mansion_for(mansion.board, layout_of(mansion))) is pictures_of(content.mansion)


def test_a_layout_that_does_not_fit_is_refused(content, mansion):
    with pytest.raises(ValueError, match="different spaces"):
        pictures_of(content.mansion_for(mansion.board, replace(layout_of(mansion), spots=())))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("revise", "kept"),
    [
        (revisions.add_a_runner, ["Ground Floor", "Upper Floor", "Attic"]),
        (revisions.move_a_room, ["Cellar", "Ground Floor", "Upper Floor"]),
        (revisions.remove_the_cellar, ["Upper Floor", "Attic"]),
        (revisions.break_a_map, []),
    ],
)
def test_a_save_outlives_its_maps(content, copy, mansion, revise, kept):
    board, layout = mansion.board, layout_of(mansion)
    revise(copy)
    house = pictures_of(content.mansion_for(board, layout))
    rebuilt = house.mansion
    assert pictures_of(content.mansion_for(board, layout)) is house
    assert (rebuilt.board, layout_of(rebuilt), rebuilt.areas) == (board, layout, mansion.areas)
    for at, space in enumerate(board.spaces):
        for other in (*space.neighbours, *space.passages):
            assert flat(rebuilt.way(at, other)) == pytest.approx(flat(mansion.way(at, other)))
    todays = [floor.sprites for floor in content.mansion.floors] if kept else []
    assert [floor.name for floor in rebuilt.floors if floor.sprites in todays] == kept
    canvas = Canvas((640, 360))
    for room in rebuilt.areas:
        assert sum(pygame.transform.average_color(house.room(canvas, room, (40, 40)))[:3]) > 90


def meanings(mansion):
    """What each space, door, stair and trapdoor is, by where it is."""
    board = mansion.board
    for at, space in enumerate(board.spaces):
        if board.is_room(at):
            continue
        yield mansion.spots[at], "Start" if at == board.start else space.ground
        for other in (*space.neighbours, *space.passages):
            rise, spot = board.spaces[other].floor - space.floor, mansion.way(at, other)[1]
            if other in space.passages:
                yield spot, "passage"
            elif board.is_room(other):
                yield spot, "door"
            elif rise:
                yield spot, "up" if rise > 0 else "down"


def test_on_a_plan_each_kind_of_space_and_way_has_one_look_of_its_own(mansion):
    plan, tile = rebuild_mansion(mansion.board, layout_of(mansion), None), 20
    pictures = [paint_floor(floor, tile) for floor in plan.floors]

    def look(spot):
        middle = pygame.Rect(0, 0, 10, 10).move_to(center=(spot.x * tile, spot.y * tile))
        return pictures[spot.floor].subsurface(middle)

    legend = {meaning: look(spot) for spot, meaning in meanings(mansion)}
    assert set(legend) == {Ground.RUNNER, Ground.SPELL, "Start", "door", "passage", "up", "down"}
    for spot, meaning in meanings(mansion):
        assert [kind for kind, sample in legend.items() if unlike(look(spot), sample, 30) < 5] == [meaning]


def test_a_plan_shows_each_room_under_its_name(mansion):
    plan = rebuild_mansion(mansion.board, layout_of(mansion), None)
    for index, floor in enumerate(plan.floors):
        picture = paint_floor(floor, 20)
        rooms = [area for room, area in mansion.areas.items() if mansion.spots[room].floor == index]
        inside = {tuple(picture.get_at((20 * room.x + 2, 20 * room.y + 2))) for room in rooms}
        assert len(inside) >= min(len(rooms), 6)
        assert tuple(picture.get_at((0, 0))) not in inside
        assert [label.text for label in floor.labels] == [
            label.text for label in mansion.floors[index].labels
        ]


def test_a_plan_needs_no_picture_file(mansion):
    floors = rebuild_mansion(mansion.board, layout_of(mansion), None).floors
    assert all(each.picture.embedded or each.picture.writing for floor in floors for each in floor.sprites)


def test_a_floor_whose_room_was_renamed_does_not_keep_todays_picture(copy, mansion):
    revisions.rename_a_room(copy)
    today = load_mansion(copy)
    rebuilt = rebuild_mansion(mansion.board, layout_of(mansion), today)
    kept = [old.sprites == new.sprites for old, new in zip(rebuilt.floors, today.floors, strict=True)]
    assert kept == [True, False, True, True]


@pytest.mark.parametrize("name", ["six rooms", "tiny attic"])
def test_an_odd_mansion_has_a_plan_too(name):
    odd = odd_mansion(name)
    for floor, drawn in zip(rebuild_mansion(odd.board, layout_of(odd), None).floors, odd.floors, strict=True):
        assert paint_floor(floor, 3).size == (3 * drawn.width, 3 * drawn.height)
        assert set(floor.spaces) == set(drawn.spaces)
