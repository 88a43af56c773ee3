import math
from itertools import pairwise

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.board import Board, Ground
from game.mansion.checks import check_board
from game.mansion.errors import MansionError
from game.mansion.layout import Layout, check_layout, layout_of
from game.mansion.loading import load_mansion
from game.mansion.rebuilding import rebuild_mansion
from game.mansion.render.painting import paint_floor
from tests.support.mansion.editing import add, edited

WINE_CELLAR, RUNNER, BY_THE_DOOR = 0, 3, 5


def test_a_layout_is_small_and_comes_back_from_json(mansion):
    stored = msgspec.json.encode(layout_of(mansion))
    assert len(stored) < 6000
    assert msgspec.json.decode(stored, type=Layout) == layout_of(mansion)


def test_the_stored_names_stay_as_they_are(mansion):
    stored = msgspec.to_builtins(layout_of(mansion))
    assert list(stored) == ["floors", "spots", "areas", "thresholds"]
    assert list(stored["floors"][0]) == ["width", "height", "plaques"]
    assert {key for plaque in stored["floors"][0]["plaques"] for key in plaque} == {"text", "at", "room"}
    assert list(stored["thresholds"][0]) == ["start", "end", "through"]


def test_maps_whose_save_would_not_open_are_refused(copy):
    with edited(copy / "attic.tmx") as root:
        add(root, "Label", 90, 3, name="Far Away")
    with pytest.raises(MansionError, match=r'attic\.tmx, Label "Far Away" .* at tile 90, 3: lies outside'):
        load_mansion(copy)


def changed(value, path, new):
    """A copy with one part replaced, by `new` or by what `new` makes of it."""
    if not path:
        return new(value) if callable(new) else new
    step, *rest = path
    if isinstance(step, str):
        return replace(value, **{step: changed(getattr(value, step), rest, new)})
    return (*value[:step], changed(value[step], rest, new), *value[step + 1 :])


def without_the_wine_cellars_door(spaces):
    spaces = changed(spaces, (WINE_CELLAR, "neighbours"), ())
    return changed(spaces, (BY_THE_DOOR, "neighbours"), lambda all_of_them: all_of_them[1:])


@pytest.mark.parametrize(
    ("path", "new", "fault"),
    [
        (("floors",), (), "1 to 12 floors"),
        (("floors", 0), "Attic", "name of its own"),
        (("spaces", WINE_CELLAR, "name"), "", "name of its own"),
        (("spaces", WINE_CELLAR, "name"), "a\0b", "cannot be printed"),
        (("spaces", WINE_CELLAR, "name"), "a" * 101, "letters long"),
        (("spaces", RUNNER, "floor"), -1, "on no floor"),
        (("spaces", RUNNER, "neighbours"), lambda old: (*old, -1), "no way back"),
        (("spaces", RUNNER, "neighbours"), lambda old: (*old, 50), "no way back"),
        (("spaces", RUNNER, "neighbours"), lambda old: old * 2, "twice"),
        (("spaces", RUNNER, "passages"), (4,), "leads to no room"),
        (("spaces", WINE_CELLAR, "passages"), (1,), "starts in the Wine Cellar"),
        (("spaces", WINE_CELLAR, "floor"), 1, "no runner of its floor"),
        (("spaces", WINE_CELLAR, "ground"), Ground.LITTLE_ROOM, "one Little Room"),
        (("spaces",), without_the_wine_cellars_door, "cannot be reached"),
        (("start",), WINE_CELLAR, "Start"),
        (("start",), -1, "Start"),
        (("little_room",), WINE_CELLAR, "one Little Room"),
        (("clue_rooms",), (0, 0), "twice"),
        (("clue_rooms", 0), RUNNER, "not a room"),
        (("doll_room",), 999, "not a room"),
        (("game_room",), RUNNER, "not a room"),
    ],
)
def test_a_damaged_board_is_refused(mansion, path, new, fault):
    with pytest.raises(ValueError, match=fault):
        check_board(changed(mansion.board, path, new))


@pytest.mark.parametrize(
    ("path", "new", "fault"),
    [
        (("floors",), lambda old: old[1:], "different floors"),
        (("spots",), lambda old: old[1:], "different spaces"),
        (("areas",), lambda old: old[1:], "different rooms"),
        (("thresholds",), lambda old: old[1:], "different doors"),
        (("floors", 0, "width"), 10**6, "size"),
        (("floors", 0, "plaques"), (), "plaques miss"),
        (("floors", 0, "plaques"), lambda old: old * 100, "over 250 plaques"),
        (("floors", 0, "plaques", 0, "at", 0), math.nan, "lies outside"),
        (("areas", 0, 2), math.inf, "reaches outside"),
        (("areas", 0, 2), 0, "under one tile"),
        (("spots", WINE_CELLAR), (20, 15), "stand outside"),
        (("spots", RUNNER, 0), math.nan, "none of its tiles"),
        (("spots", RUNNER, 0), lambda x: x + 1, "share a tile"),
        (("spots", RUNNER), (0.5, 0.5), "do not touch"),
        (("thresholds", 0, "through"), (), "does not touch"),
        (("thresholds", 0, "through", 0, 1), 1e300, "does not touch"),
    ],
)
def test_a_damaged_layout_is_refused(mansion, path, new, fault):
    with pytest.raises(ValueError, match=fault):
        check_layout(changed(layout_of(mansion), path, new), mansion.board)


NUMBERS = st.sampled_from([0, -1, 1, 2, 64, 65, 10**30, 0.5, 1e-9, 1e308, math.inf, math.nan])


def damaged(data, value):
    """Plain data, with one part dropped, repeated, nudged or replaced."""
    if isinstance(value, dict):
        key = data.draw(st.sampled_from(list(value)))
        return value | {key: damaged(data, value[key])}
    if isinstance(value, tuple) and value:
        at = data.draw(st.integers(0, len(value) - 1))
        copies = data.draw(st.sampled_from([1] * 10 + [0, 2]))
        middle = [damaged(data, value[at])] if copies == 1 else [value[at]] * copies
        return (*value[:at], *middle, *value[at + 1 :])
    if isinstance(value, str):
        return data.draw(st.sampled_from([ground.value for ground in Ground]) | st.text())
    if isinstance(value, int | float):
        return data.draw(st.integers(-3, 3).map(lambda nudge: value + nudge) | NUMBERS)
    return (data.draw(st.integers(-1, 120)),)


@settings(max_examples=80)
@given(st.data())
def test_a_damaged_save_is_refused_or_else_can_be_shown(mansion, data):
    stored = msgspec.to_builtins((mansion.board, layout_of(mansion)))
    try:
        board, layout = msgspec.convert(damaged(data, stored), tuple[Board, Layout])
        check_layout(layout, board)
    except (msgspec.ValidationError, ValueError):
        return
    rebuilt = rebuild_mansion(board, layout, mansion)
    for at, space in enumerate(board.spaces):
        for other in (*space.neighbours, *space.passages):
            way = rebuilt.way(at, other)
            assert (way[0].floor, way[-1].floor) == (space.floor, board.spaces[other].floor)
            if not (board.is_room(at) or board.is_room(other)):
                hops = [math.dist((a.x, a.y), (b.x, b.y)) for a, b in pairwise(way) if a.floor == b.floor]
                assert set(hops) == {1}
    assert all(len(board.steps_to(room)) > len(board.rooms) for room in board.rooms[:2])
    for floor in rebuilt.floors:
        if all(floor.sprites is not painted.sprites for painted in mansion.floors):
            assert paint_floor(floor, 2).size == (2 * floor.width, 2 * floor.height)
