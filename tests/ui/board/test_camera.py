"""The camera's arithmetic: framing, gliding and following. Nothing here is drawn."""

from itertools import pairwise, product
from math import dist
from random import Random

import pytest

from game.mansion.model import Spot
from game.ui.audio import Cue
from game.ui.board.camera import GLIDE, Camera, CameraAim
from game.ui.board.plates import WHOLE_FLOOR, plates_for
from game.ui.board.tokens import Journey, Leg, flight, walk
from game.ui.board.tracking import DARKEST, ENTERED, TrackingShot
from game.ui.board.viewfinder import LEAST_TILE, BoardShot, Viewfinder, with_wall
from game.ui.system.geometry import PAGE, Box
from tests.support.mansion.odd_mansions import odd_mansion
from tests.support.ui.driver import shared_content

WINDOWS = {
    "1080p": (Box(6, 56, 1452, 928), 1),
    "small": (Box(6, 86, 1298, 830), 8 / 15),
    "wide": (Box(-300, 56, 2250, 928), 4 / 3),
    "tall": (Box(6, -700, 1910, 1750), 0.5625),
}
FRAME = 1 / 60


def finder_for(name="main", window="1080p"):
    return Viewfinder(shared_content().mansion if name == "main" else odd_mansion(name), *WINDOWS[window])


@pytest.fixture(params=product(("main", "ballroom", "five spaces"), WINDOWS), ids=" ".join)
def finder(request):
    return finder_for(*request.param)


def any_shots(finder):
    rng = Random(1)
    return [
        finder.held(BoardShot(0, rng.uniform(-20, 90), rng.uniform(-20, 90), rng.uniform(1, 300)))
        for _ in range(40)
    ]


def holds(outer, inner):
    return outer.grown(1e-6).holds(inner.x, inner.y) and outer.grown(1e-6).holds(
        inner.x + inner.width, inner.y + inner.height
    )


def test_a_shot_fills_the_view_or_is_centred_in_it_on_whole_pixels(finder):
    box = finder.box
    for shot in any_shots(finder):
        floor = finder.floor_box(shot)
        assert (
            floor.centre[0] == pytest.approx(box.centre[0])
            or floor.x - 1e-6 <= box.x < box.right <= floor.right + 1e-6
        )
        assert (
            floor.centre[1] == pytest.approx(box.centre[1])
            or floor.y - 1e-6 <= box.y < box.bottom <= floor.bottom + 1e-6
        )
        assert shot.tile * finder.scale == pytest.approx(finder.pixels(shot))
        assert finder.held(shot) == shot


def test_an_overview_shows_every_spot_that_it_is_asked_for(finder):
    rng, spots = Random(2), [spot for spot in finder.mansion.spots if spot.floor == 0]
    for _ in range(30):
        some = rng.sample(spots, 3)
        assert all(finder.shows(finder.overview(0, some), spot) for spot in some)


def test_a_vast_floor_is_shown_in_part_and_the_main_mansions_whole():
    main, vast = finder_for(), finder_for("ballroom")
    assert main.overview(1, [Spot(1, 3, 3)]) == main.whole(1)
    assert vast.whole(0).tile < LEAST_TILE <= vast.overview(0, [Spot(0, 3, 3)]).tile


def test_all_of_a_room_and_its_wall_is_seen_from_inside(finder):
    for room, area in finder.mansion.areas.items():
        floor = finder.mansion.spots[room].floor
        shot = finder.inside(floor, area)
        assert holds(finder.seen(shot), with_wall(area)) or area.y < 1
        assert shot.tile > 1.3 * finder.whole(floor).tile


def test_a_zoom_keeps_what_is_under_the_pointer_there():
    finder, at = finder_for(), (900, 400)
    before = finder.close(Spot(1, 13, 9))
    after = finder.zoomed(before, 1.5, at)
    under = [
        [(at[axis] - finder.floor_box(shot)[axis]) / shot.tile for axis in (0, 1)] for shot in (before, after)
    ]
    assert after.tile == 1.5 * before.tile
    assert under[1] == pytest.approx(under[0])


def test_the_end_of_a_way_is_brought_into_view_and_one_in_view_moves_nothing(finder):
    rng, spots = Random(3), [spot for spot in finder.mansion.spots if spot.floor == 0]
    for shot in any_shots(finder):
        way = rng.sample(spots, 2)
        shown = finder.showing(shot, way)
        assert (finder.shows(shown, way[-1]), shown.tile) == (True, shot.tile)
        assert finder.showing(shown, way[-1:]) == pytest.approx(shown)


def test_a_plate_covers_its_shot_and_is_of_a_size_that_can_be_kept(finder):
    floor = finder.mansion.floors[0]
    for shot in any_shots(finder):
        for plate in plates_for(finder, [shot], clear=False):
            seen = Box(*vars(finder.seen(shot)).values()).overlap(Box(0, 0, floor.width, floor.height))
            assert holds(plate.area, seen)
            most = max(WHOLE_FLOOR * PAGE.width * PAGE.height, 3 * finder.box.width * finder.box.height)
            assert plate.pixels <= most * finder.scale**2


def film(camera, finder, aim, seconds, frame=FRAME):
    shots = []
    for _ in range(round(seconds / frame)):
        camera.tick(finder, aim, frame)
        shots.append(camera.shot(finder, aim))
    return shots


@pytest.mark.parametrize("frame", [FRAME, 0.1])
def test_it_glides_to_its_aim_in_a_set_time_and_stops(frame):
    finder, camera = finder_for(), Camera()
    whole, close = CameraAim(finder.whole(1)), CameraAim(finder.close(spot := Spot(1, 3, 15)))
    assert film(camera, finder, whole, frame, frame) == [whole.shot]
    assert camera.shot(finder, close) == whole.shot
    shots = film(camera, finder, close, GLIDE + frame, frame)
    assert shots[0] != close.shot == shots[-1]
    assert all(one.tile <= other.tile for one, other in pairwise(shots))
    assert all(finder.shows(shot, spot) for shot in shots)
    assert not camera.tick(finder, close, frame)


def test_a_new_aim_starts_from_where_it_is_and_a_cut_does_not():
    finder, camera = finder_for(), Camera()
    whole, close = CameraAim(finder.whole(1)), CameraAim(finder.close(Spot(1, 3, 15)))
    film(camera, finder, whole, FRAME)
    half_way = film(camera, finder, close, GLIDE / 2)[-1]
    assert camera.shot(finder, whole) == pytest.approx(half_way)
    assert camera.shot(finder, whole._replace(seconds=0)) == whole.shot
    camera.cut()
    assert camera.shot(finder, close) == close.shot


def journeys(mansion):
    """Shortest ways between rooms, which take in stairs and passages, and flights."""
    board, rng = mansion.board, Random(4)
    for _ in range(8):
        start, room = rng.sample(board.rooms, 2)
        away, route = board.steps_to(room), [start]
        while start in away and route[-1] != room:
            space = board.spaces[route[-1]]
            route.append(min((*space.neighbours, *space.passages), key=lambda at: away.get(at, 999)))
        yield (walk(mansion, route) if len(route) > 1 else flight(mansion, start, room)), room


@pytest.mark.slow
@pytest.mark.parametrize("window", ["1080p", "small"])
def test_it_never_loses_the_token_or_jumps_but_in_the_dark_and_ends_in_the_room(window):
    finder, cuts = finder_for(window=window), 0
    for journey, room in journeys(finder.mansion):
        journey = journey.lasting(journey.seconds * 0.7)
        track = TrackingShot(journey, area := finder.mansion.areas[room])
        times = [n * FRAME for n in range(round((journey.seconds + ENTERED) / FRAME) + 2)]
        aims = [track.aim(finder, seconds) for seconds in times]
        for seconds, aim in zip(times, aims, strict=True):
            assert finder.shows(aim.shot, journey.pose(min(1, seconds / journey.seconds)).spot)
        for one, other in pairwise(aims):
            if one.shot.floor != other.shot.floor or dist(one.shot[1:3], other.shot[1:3]) > 0.5:
                cuts += 1
                assert one.dark > 0.95 * DARKEST
        assert aims[-1].shot == finder.inside(finder.mansion.spots[room].floor, area)
    assert cuts > 5


@pytest.mark.parametrize(("tiles", "pans"), [(3, False), (12, True)])
def test_it_holds_still_for_a_short_walk_and_follows_a_long_one(tiles, pans):
    finder = finder_for()
    journey = Journey([Leg(Spot(1, 7, 8), Spot(1, 7 + tiles, 8), 0.2 * tiles, Cue.STEP)])
    track = TrackingShot(journey)
    shots = [track.aim(finder, journey.seconds * n / 10).shot for n in range(11)]
    assert (dist(shots[0][1:3], shots[-1][1:3]) > 1e-6) is pans
