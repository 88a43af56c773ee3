import math

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content import bundled
from game.content.bundled import BundledContent
from game.mansion.layout import layout_of
from game.mansion.loading import load_mansion
from game.mansion.model import Area
from game.mansion.outline import Doorway, Outline, Way, outlines
from game.mansion.rebuilding import rebuild_mansion
from game.mansion.render.painting import paint_floor
from game.mansion.stand_in import furnishing
from game.mansion.stand_in.drafting import draft_floor
from game.mansion.things import SPACES
from game.ui.board.pictures import pictures_of
from game.ui.render.canvas import Canvas
from tests.support.mansion import revisions


@pytest.fixture
def box(copy, monkeypatch):
    monkeypatch.setattr(bundled, "MAPS", copy)
    return BundledContent()


def flat(way):
    return [number for spot in way for number in (spot.floor, spot.x, spot.y)]


def files(floor):
    return {sprite.picture.file.stem for sprite in floor.sprites}


def test_unchanged_maps_give_todays_house(box, mansion):
    assert pictures_of(box.mansion_for(mansion.board, layout_of(mansion))) is pictures_of(box.mansion)


def test_a_layout_that_does_not_fit_is_refused(box, mansion):
    with pytest.raises(ValueError, match="different spaces"):
        pictures_of(box.mansion_for(mansion.board, replace(layout_of(mansion), spots=())))


@pytest.mark.parametrize(
    ("revise", "kept"),
    [
        (revisions.add_a_runner, ["Ground Floor", "Upper Floor", "Attic"]),
        (revisions.move_a_room, ["Cellar", "Ground Floor", "Upper Floor"]),
        (revisions.remove_the_cellar, ["Upper Floor", "Attic"]),
        (revisions.break_a_map, []),
    ],
)
def test_a_save_outlives_its_maps(box, copy, mansion, revise, kept):
    board, layout = mansion.board, layout_of(mansion)
    revise(copy)
    house = pictures_of(box.mansion_for(board, layout))
    rebuilt = house.mansion
    assert pictures_of(box.mansion_for(board, layout)) is house
    assert (rebuilt.board, layout_of(rebuilt), rebuilt.areas) == (board, layout, mansion.areas)
    for at, space in enumerate(board.spaces):
        for other in (*space.neighbours, *space.passages):
            assert flat(rebuilt.way(at, other)) == pytest.approx(flat(mansion.way(at, other)))
    todays = [floor.sprites for floor in box.mansion.floors] if kept else []
    assert [floor.name for floor in rebuilt.floors if floor.sprites in todays] == kept
    canvas = Canvas((640, 360))
    for room in rebuilt.areas:
        assert sum(pygame.transform.average_color(house.room(canvas, room, (40, 40)))[:3]) > 90


def test_a_moved_room_has_its_furniture_where_it_was(copy, mansion):
    def telescope(floor):
        return next(sprite.area for sprite in floor.sprites if sprite.picture.file.stem == "telescope")

    revisions.move_a_room(copy)
    today = load_mansion(copy)
    attic = rebuild_mansion(mansion.board, layout_of(mansion), today).floors[3]
    x, y = telescope(today.floors[3]).centre
    assert telescope(attic).centre == pytest.approx((x, y + 1))


def test_a_room_that_is_gone_is_furnished_by_its_name(copy, mansion):
    revisions.rename_a_room(copy)
    ground_floor = rebuild_mansion(mansion.board, layout_of(mansion), load_mansion(copy)).floors[1]
    assert {"altar", "cello"} <= files(ground_floor)
    assert "pew" not in files(ground_floor)


def test_the_little_room_is_known_whatever_its_name(mansion):
    attic = rebuild_mansion(mansion.board, layout_of(mansion), None).floors[3]
    assert {"last_puzzle", "starred"} <= files(attic)


def test_stand_ins_have_the_walls_and_fittings_that_the_maps_have(mansion):
    """This fails if the sheets are put in another order."""

    def building(floor):
        sheets = ("walls", "papers")
        tiles = {(each.picture.part, each.area) for each in floor.sprites if each.picture.file.stem in sheets}
        return tiles, files(floor) & {"grand-down", "side-up", "trapdoor", "panelled", "side"}

    stand_in = rebuild_mansion(mansion.board, layout_of(mansion), None).floors[2]
    assert building(stand_in) == building(mansion.floors[2])


def test_every_picture_that_a_stand_in_names_is_there(mansion):
    floors = rebuild_mansion(mansion.board, layout_of(mansion), None).floors
    named = {sprite.picture.file for floor in floors for sprite in floor.sprites}
    furniture = next(file for file in named if file.parent.name == "furniture")
    named |= {furniture.with_stem(piece) for piece in furnishing.PARLOUR}
    assert [file for file in named if not file.is_file()] == []


def test_spaces_can_be_told_apart_with_every_picture_lost(mansion, monkeypatch):
    def lost(file):
        raise FileNotFoundError(file)

    monkeypatch.setattr(pygame.image, "load", lost)
    outline = outlines(mansion.board, layout_of(mansion))[1]
    picture = paint_floor(draft_floor("Ground Floor", outline, 0, None), 10, lit=False)
    looks = {
        (kind, tuple(picture.get_at((10 * x + 5, 10 * y + 5)))) for (x, y), kind in outline.spaces.items()
    }
    assert len(looks) == len({colour for _, colour in looks}) == len(SPACES)


@st.composite
def any_outline(draw):
    width, height = draw(st.integers(1, 12)), draw(st.integers(1, 12))
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    corner, side = st.floats(-1, 11), st.floats(1, 12)
    names = st.sampled_from(["Library", "Little Room", "Roof", "Nook"])
    rooms = draw(st.dictionaries(names, st.builds(Area, corner, corner, side, side)))
    headings = st.sampled_from([(0, 1), (1, 0), (0, -1), (-1, 0)])
    openings = draw(st.frozensets(st.builds(Doorway, st.sampled_from(Way), cells, headings), max_size=6))
    return Outline(width, height, rooms, draw(st.dictionaries(cells, st.sampled_from(SPACES))), openings)


@settings(max_examples=25)
@given(any_outline(), st.integers(-2, 4), st.booleans())
def test_any_outline_is_painted_with_its_spaces_on_top(mansion, outline, storey, lend):
    floor = draft_floor("Attic", outline, storey, mansion if lend else None)
    assert paint_floor(floor, 3).size == (3 * outline.width, 3 * outline.height)
    topmost = floor.sprites[len(floor.sprites) - len(outline.spaces) :]
    assert {(math.floor(each.area.x), math.floor(each.area.y)) for each in topmost} == set(outline.spaces)
