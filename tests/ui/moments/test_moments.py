"""Every room has a moment of its own, which leaves the still picture and comes back to it unnoticed."""

from dataclasses import replace
from functools import cache

import pygame
import pytest

from game.mansion.loading import load_mansion
from game.mansion.model import Area
from game.mansion.render.painting import paint_floor
from game.paths import MAPS
from game.ui.board.clear_plan import clear_plan
from game.ui.moments.acts import MOMENT, act_of, sheet_of
from game.ui.moments.casting import GHOST, MOMENTS, MOST_ACTORS, PIECES, cast, moment_of
from game.ui.moments.playing import draw_close_up, draw_moment
from game.ui.moments.scenery import on_floor, with_walls
from game.ui.render.canvas import Canvas
from game.ui.render.layer import paint
from game.ui.system.geometry import PAGE, Box
from tests.support.long_run import LONG_RUN
from tests.support.ui.flashes import MOST_FLASHES, Film

NAMES = [moment.name for moment in (*MOMENTS, GHOST)]
SOME = NAMES if LONG_RUN else ["piano", "choir", "ghost"]
AT_REST = 0.065
"""The puppets have taken over from the still picture, and have yet to move."""

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("driver")]


@cache
def shipped():
    mansions = [load_mansion(folder) for folder in {file.parent for file in MAPS.rglob("*.tmx")}]
    return [(mansion, room) for mansion in mansions for room in mansion.areas]


@cache
def room_with(name):
    if name == GHOST.name:
        mansion, room = room_with("piano")
        return refurnished(
            mansion, lambda sprite: [] if sprite.picture.file.stem in PIECES else [sprite]
        ), room
    return next(place for place in shipped() if moment_of(*place).name == name)


def refurnished(mansion, change):
    floors = [
        replace(floor, sprites=tuple(new for sprite in floor.sprites for new in change(sprite)))
        for floor in mansion.floors
    ]
    return replace(mansion, floors=tuple(floors))


def cast_of(mansion, room):
    return cast(mansion.floors[mansion.spots[room].floor], mansion.areas[room])


def close_up(name, seconds, *, reduced_motion=False):
    """The room as large as a small window allows."""
    (mansion, room), canvas = room_with(name), Canvas((640, 360))
    area = with_walls(mansion.areas[room])
    tile, canvas.reduced_motion = min(PAGE.width / area.width, PAGE.height / area.height), reduced_motion
    draw_close_up(canvas, mansion, room, Box(0, 0, area.width * tile, area.height * tile), seconds)
    return canvas


def shot(name, seconds):
    paint(window := pygame.Surface((640, 360)), close_up(name, seconds).layers)
    return window


def changed(name, seconds):
    """The share of the room that plainly differs from the still, as it would from across a room."""
    room = close_up(name, 0).layers[0].rect.clip(0, 0, 640, 360)
    still, now = (
        pygame.transform.smoothscale(shot(name, at).subsurface(room), (60, 60)) for at in (0, seconds)
    )
    return 1 - pygame.mask.from_threshold(now, "black", (40, 40, 40, 255), still).count() / 60**2


def test_every_shipped_room_has_a_moment_that_no_other_has():
    assert sorted(moment_of(*place).name for place in shipped()) == sorted(one.name for one in MOMENTS)


def test_every_act_is_cast_and_fits_its_furniture():
    assert {file.stem for file in sheet_of("").parent.glob("*.webp")} == {*PIECES, *GHOST.pieces}
    for name in NAMES:
        moment, actors = cast_of(*room_with(name))
        assert {actor.piece for actor in actors} == set(moment.pieces)


@pytest.mark.parametrize("piece", sorted(PIECES | {*GHOST.pieces}))
def test_every_puppet_ends_as_it_began(piece):
    for puppet in act_of(piece).puppets:
        first, last = puppet.at(0), puppet.at(MOMENT)
        assert first.opacity == last.opacity
        if first.opacity:
            assert last._replace(turn=last.turn % 360) == pytest.approx(first, abs=0.11)


@pytest.mark.parametrize("name", NAMES)
def test_it_is_plain_within_half_a_second_and_starts_and_ends_with_no_pop(name):
    assert changed(name, 0.5) > 0.02
    assert max(changed(name, AT_REST), changed(name, MOMENT - AT_REST)) < 0.003
    assert len(close_up(name, 0).layers) == len(close_up(name, MOMENT).layers) == 1


@pytest.mark.parametrize("name", SOME)
def test_it_does_not_flash_at_any_speed(name):
    frames = [shot(name, n / 30) for n in range(46)]
    for speed in (1, 3):
        film = Film(30 * speed)
        for frame in frames:
            film.add(frame)
        assert film.flashes() <= MOST_FLASHES


@pytest.mark.parametrize("name", SOME)
def test_with_reduced_motion_a_still_fades_in_and_out(name):
    early, middle, late = (close_up(name, at, reduced_motion=True).layers[1:] for at in (0.2, 0.75, 1.3))
    assert [one.rect for one in early] == [one.rect for one in middle] == [one.rect for one in late]
    assert early[-1].alpha < middle[-1].alpha > late[-1].alpha


def test_in_high_contrast_it_takes_over_from_the_dimmed_board():
    (mansion, room), canvas = room_with("tentacle"), Canvas((1920, 1080))
    index, canvas.high_contrast = mansion.spots[room].floor, True
    still = clear_plan(paint_floor(mansion.floors[index], 20), mansion, index)
    draw_moment(canvas, mansion, room, box := Box(0, 0, *still.size), AT_REST, box)
    paint(patched := still.copy(), [patch := canvas.layers[0]])
    before, after = (sum(pygame.transform.average_color(one, patch.rect)) for one in (still, patched))
    assert after == pytest.approx(before, rel=0.15)


def test_a_moment_follows_its_piece_to_another_room():
    mansion, kitchen = room_with("pie")
    there = mansion.areas[kitchen]

    def move(sprite):
        if sprite.picture.file.stem == "piano":
            return [replace(sprite, area=replace(sprite.area, x=there.x, y=there.y))]
        return [] if sprite.picture.file.stem in PIECES else [sprite]

    moment, actors = cast_of(refurnished(mansion, move), kitchen)
    assert (moment.name, [actor.sprite.area.x for actor in actors]) == ("piano", [there.x])


def test_a_puppet_is_flipped_turned_and_scaled_with_its_piece():
    (_, sprite), *_ = cast_of(*room_with("tentacle"))[1]
    width, height = act_of("bathtub").size
    corner = act_of("bathtub").puppets[0].at(0)._replace(x=0, y=0, width=width, height=height, turn=0)
    odd = replace(sprite, area=Area(0, 0, 4, 2), rotation=90, picture=replace(sprite.picture, mirrored=True))
    assert on_floor(corner, odd, 1, odd.area)[:5] == pytest.approx((3, 3, 4, -2, -90))


def test_a_familys_own_picture_of_the_same_name_does_not_act():
    mansion, room = room_with("piano")

    def repaint(sprite):
        return [replace(sprite, picture=replace(sprite.picture, part=(0, 0, 9, 9)))]

    assert moment_of(refurnished(mansion, repaint), room) is GHOST


def test_a_room_crammed_with_furniture_has_a_small_cast():
    mansion, room = room_with("piano")
    assert len(cast_of(refurnished(mansion, lambda sprite: [sprite] * 9), room)[1]) == MOST_ACTORS


def test_nothing_is_drawn_outside_the_box_it_is_given():
    (mansion, room), canvas, within = room_with("choir"), Canvas((1920, 1080)), Box(150, 300, 400, 300)
    draw_moment(canvas, mansion, room, Box(0, 0, 2600, 1800), 0.7, within)
    paint(window := pygame.Surface((1920, 1080), pygame.SRCALPHA), canvas.layers)
    assert window.get_bounding_rect()
    assert canvas.rect(within).contains(window.get_bounding_rect())
