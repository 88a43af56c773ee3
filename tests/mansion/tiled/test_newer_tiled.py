"""What Tiled 1.8 cannot draw, or draws in another typeface."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from game.mansion.floors import floor_of
from game.mansion.loading import load_map
from game.mansion.render.painting import paint_floor
from tests.support.mansion.comparing import CASES, layer, objects, ours, sheet, tileds, tiny_map, unlike

FIRST_CELL = "1" + ",0" * 15


def test_an_image_rect_is_that_part_of_the_picture(cases):
    picture = ours(shutil.copyfile(CASES / "collection_subrect.tmx", cases / "rect.tmx"))
    assert unlike(picture, ours(tiny_map(cases, sheet() + layer(gids="3" + ",0" * 15))), 0) == 0


@pytest.mark.parametrize(
    ("settings", "drawn", "box"),
    [
        ('tilerendersize="grid"', layer(gids=FIRST_CELL), (0, 0, 16, 16)),
        ('tilerendersize="grid" fillmode="preserve-aspect-fit"', layer(gids=FIRST_CELL), (4, 0, 8, 16)),
        (
            'fillmode="preserve-aspect-fit"',
            objects('<object gid="1" y="32" width="64" height="32"/>'),
            (24, 0, 16, 32),
        ),
    ],
    ids=["grid", "grid and fit", "fit"],
)
def test_a_tileset_may_fit_its_tiles_to_the_grid_and_keep_their_shape(cases, settings, drawn, box):
    tileset = f'<tileset firstgid="1" {settings}><tile id="0"><image source="tall.png"/></tile></tileset>'
    assert ours(tiny_map(cases, tileset + drawn)).get_bounding_rect() == box


# (200, 100, 40) over (60, 160, 220), as Skia blends them.
BLENDS = {
    "add": ((255, 255, 255, 255), (130, 130, 130, 255)),
    "multiply": ((47, 63, 35, 255), (103, 108, 99, 191)),
    "screen": ((213, 197, 225, 255), (157, 151, 161, 192)),
    "overlay": ((94, 139, 196, 255), (117, 133, 151, 192)),
    "darken": ((60, 100, 40, 255), (106, 120, 100, 192)),
    "lighten": ((200, 160, 220, 255), (153, 139, 159, 192)),
    "color-dodge": ((255, 255, 255, 255), (171, 171, 171, 192)),
    "color-burn": ((6, 13, 32, 255), (88, 90, 94, 192)),
    "hard-light": ((171, 125, 69, 255), (143, 128, 109, 192)),
    "soft-light": ((96, 147, 199, 255), (118, 135, 153, 192)),
    "difference": ((140, 60, 180, 255), (133, 106, 146, 192)),
    "exclusion": ((166, 134, 190, 255), (141, 130, 149, 192)),
}


def blended(folder, mode, below, opacity=1):
    for name, colour in (("below", below), ("above", (200, 100, 40))):
        picture = pygame.Surface((8, 8), pygame.SRCALPHA)
        picture.fill(colour)
        pygame.image.save(picture, folder / f"{name}.png")
    above = f'<imagelayer mode="{mode}" opacity="{opacity}"><image source="above.png"/></imagelayer>'
    return tuple(
        ours(tiny_map(folder, f'<imagelayer><image source="below.png"/></imagelayer>{above}')).get_at((3, 3))
    )


@pytest.mark.parametrize("mode", BLENDS)
def test_a_blend_mode_mixes_opaque_and_half_clear_layers(tmp_path, mode):
    opaque, both_half_clear = BLENDS[mode]
    assert blended(tmp_path, mode, (60, 160, 220)) == pytest.approx(opaque, abs=1)
    assert blended(tmp_path, mode, (60, 160, 220, 128), 0.5) == pytest.approx(both_half_clear, abs=4)


def text(words, attributes="", box='x="8" y="8" width="200" height="120"'):
    return objects(f'<object {box}><text pixelsize="24" {attributes}>{words}</text></object>')


def lettered_map(folder, body):
    return tiny_map(folder, body, 'tilewidth="64" tileheight="64"')


@pytest.mark.parametrize(
    ("body", "edges"),
    [
        (text("Hall"), "left top bottom"),
        (text("Hall", 'halign="right" valign="bottom"'), "right top bottom"),
        (text("Hall", 'halign="center" valign="center"'), "centerx top bottom"),
        (text("Hall\nHall\nHall"), "left top bottom"),
        (text("Hallowed Hallways Hallowed", 'wrap="1"'), "left top"),
        (text("Hall of the old hall hall", 'wrap="1" halign="justify"'), "left right top bottom"),
        (text("Hall", box='x="99" y="20" width="90" height="40" rotation="90"'), "left right top"),
        (text("HHHHHHHH", box='x="8" y="8" width="40" height="15"'), "left right top bottom"),
        (text("Hall", 'underline="1"'), "left top bottom"),
    ],
    ids=["plain", "right", "centre", "lines", "wrap", "justify", "turned", "cut off", "underlined"],
)
def test_text_lies_where_tiled_puts_it(tmp_path, body, edges):
    file = lettered_map(tmp_path, body)
    our_ink, their_ink = (picture.get_bounding_rect(64) for picture in (ours(file), tileds(file)))
    for edge in edges.split():
        assert getattr(our_ink, edge) == pytest.approx(getattr(their_ink, edge), abs=3), edge


def test_each_style_of_text_shows(tmp_path):
    styles = ("", 'bold="1"', 'italic="1"', 'bold="1" italic="1"', 'underline="1"', 'strikeout="1"')
    pictures = [ours(lettered_map(tmp_path, text("Hall", style))) for style in styles]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(styles)


def test_text_has_its_colour(tmp_path):
    picture = ours(lettered_map(tmp_path, text("Hall", 'color="#80ff8000" bold="1"')))
    strongest = max((picture.get_at((x, 24)) for x in range(8, 60)), key=lambda colour: colour.a)
    assert tuple(strongest) == pytest.approx((255, 128, 0, 128), abs=3)


def test_of_all_shapes_only_text_is_drawn(cases):
    picture = ours(shutil.copyfile(CASES / "shapes.tmx", cases / "shapes.tmx"))
    bare = ours(tiny_map(cases, sheet() + layer()))
    assert unlike(picture, bare) == unlike(picture.subsurface(1, 1, 8, 8), bare.subsurface(1, 1, 8, 8)) > 0


def test_threads_may_paint_text_at_once(tmp_path):
    floor = floor_of(load_map(lettered_map(tmp_path, text("Hall", 'color="#ffffff"'))), (), [])
    with ThreadPoolExecutor(4) as pool:
        pictures = list(pool.map(lambda _: paint_floor(floor, 32, lit=False), range(16)))
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 1
    assert pygame.mask.from_threshold(pictures[0], "white", (128, 128, 128)).count() > 10


def test_in_play_a_floor_has_its_background_and_square_tiles(cases):
    body = sheet('tilewidth="32" tileheight="16"') + layer(gids="0,0,0,0,0,1" + ",0" * 10)
    file = tiny_map(cases, body, 'tilewidth="32" tileheight="16" backgroundcolor="#336699"')
    picture = paint_floor(floor_of(load_map(file), (), []), 40, lit=False)
    painted = pygame.mask.from_threshold(picture, (51, 102, 153), (60, 60, 60, 255))
    painted.invert()
    assert picture.size == (160, 160)
    assert tuple(painted.to_surface(unsetcolor=(0, 0, 0, 0)).get_bounding_rect()) == pytest.approx(
        (40, 40, 40, 40), abs=2
    )
