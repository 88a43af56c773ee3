from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pygame
import pytest

from game.mansion.errors import MansionError
from game.mansion.floors import floor_of
from game.mansion.loading import load_map
from game.mansion.model import Area, Flame, Floor, Light, MapSprite, Picture
from game.mansion.render.painting import paint_floor, save_picture
from tests.support.mansion.comparing import unlike_tiled
from tests.support.mansion.editing import edited

MIRRORED, UPTURNED, TRANSPOSED = 1 << 31, 1 << 30, 1 << 29
TILESET = """<tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="1" columns="0" {}>{}
<tile id="0"><image source="flag.png" width="64" height="32"/><properties>
<property name="flames" value="8,8 24,8"/><property name="light_radius" type="float" value="3"/>
</properties></tile></tileset>"""


def small_map(folder, layers, alignment="", offset=""):
    """A map whose one tile has a different colour in each quarter: red at the top left."""
    flag = pygame.Surface((64, 32))
    for index, colour in enumerate(("red", "green", "blue", "yellow")):
        flag.fill(colour, (index % 2 * 32, index // 2 * 16, 32, 16))
    pygame.image.save(flag, folder / "flag.png")
    size = 'orientation="orthogonal" width="4" height="4" tilewidth="64" tileheight="64"'
    (folder / "small.tmx").write_text(f"<map {size}>{TILESET.format(alignment, offset)}{layers}</map>")
    return folder / "small.tmx"


def thing(flips=0, more='width="64" height="32"', inside=""):
    placed = f'<object id="1" gid="{1 + flips}" x="110" y="130" {more}>{inside}</object>'
    return f"<objectgroup>{placed}</objectgroup>"


def painted(flips=0):
    gids = ",".join(str(1 + flips if cell == 5 else 0) for cell in range(16))
    return f'<layer name="a" width="4" height="4"><data encoding="csv">{gids}</data></layer>'


@pytest.mark.parametrize(
    ("layers", "slack"),
    [
        (thing(), 0),
        (thing(MIRRORED), 0),
        (thing(UPTURNED, 'width="64" height="32" rotation="90"'), 0),
        (thing(0, 'width="128" height="96"'), 500),
        (thing(MIRRORED, 'width="96" height="64" rotation="-35"'), 500),
        (thing(0, 'visible="0"'), 0),
        (painted(), 0),
        (painted(TRANSPOSED), 0),
        (painted(TRANSPOSED | MIRRORED), 0),
        (thing() + painted(UPTURNED), 0),
        (f'<group offsetx="9" offsety="20" opacity="0.4">{painted()}{thing()}</group>', 0),
        (f'<group visible="0">{painted()}</group>', 0),
        ('<objectgroup><object gid="1" x="9" y="70"/><object gid="1" x="30" y="60"/></objectgroup>', 0),
    ],
    ids=range(13),
)
def test_tiles_and_objects_are_drawn_as_tiled_draws_them(tmp_path, layers, slack):
    """The slack is for edges, which the game smooths and Tiled does not."""
    assert unlike_tiled(small_map(tmp_path, layers), 90) <= slack


def test_a_tilesets_alignment_and_offset_are_heeded(tmp_path):
    file = small_map(tmp_path, painted() + thing(), 'objectalignment="top"', '<tileoffset x="5" y="7"/>')
    assert unlike_tiled(file) == 0


@pytest.mark.slow
def test_the_ground_floor_is_drawn_as_tiled_draws_it(copy):
    with edited(copy / "ground-floor.tmx") as root:
        for layer in root.iter("objectgroup"):  # Tiled outlines plain shapes; the game does not.
            layer[:] = [each for each in layer if each.get("gid")]
    assert unlike_tiled(copy / "ground-floor.tmx", 90) < 0.005 * 26 * 18 * 112**2


def test_flames_follow_a_flipped_scaled_and_turned_object(tmp_path):
    file = small_map(tmp_path, thing(MIRRORED, 'width="96" height="64" rotation="-35"'))
    floor, tile = floor_of(load_map(file), (), []), 64
    picture = paint_floor(floor, tile, lit=False)
    for flame in floor.flames:
        assert picture.get_at((round(flame.x * tile), round(flame.y * tile))).r > 240
        assert picture.get_at((round(flame.x * tile), round(flame.y * tile))).g < 15
    first, second = floor.flames
    assert floor.lights[0].x == pytest.approx((first.x + second.x) / 2)


def test_an_object_inherits_its_tiles_light_and_may_change_it(tmp_path):
    own = '<properties><property name="light_colour" type="color" value="#ff102030"/></properties>'
    (light,) = floor_of(load_map(small_map(tmp_path, thing(inside=own))), (), []).lights
    assert (light.radius, light.colour, light.strength) == (3, (16, 32, 48), 1)


@pytest.fixture
def grey(tmp_path):
    """A plain floor with a room on its left half."""
    tile = pygame.Surface((112, 112))
    tile.fill((128, 128, 128))
    pygame.image.save(tile, tmp_path / "grey.png")
    picture = Picture(tmp_path / "grey.png", (0, 0, 112, 112))
    sprites = tuple(MapSprite(picture, Area(x, y, 1, 1)) for x in range(8) for y in range(4))
    return Floor("Grey", 8, 4, (), (), sprites, rooms=(Area(0, 0, 4, 4),))


def colour_at(floor, x, y):
    return paint_floor(floor, 20).get_at((round(x * 20), round(y * 20)))


@pytest.mark.parametrize("tile", [8, 9, 37, 56, 111, 112, 113, 120])
def test_any_tile_size_leaves_no_seams(grey, tile):
    picture = paint_floor(grey, tile, lit=False)
    assert picture.get_size() == (8 * tile, 4 * tile)
    assert pygame.mask.from_threshold(picture, (128, 128, 128), (6, 6, 6, 255)).count() == 32 * tile**2


def test_a_candle_warms_its_own_room_only(grey):
    lit = replace(grey, lights=(Light(3.8, 2, 4, (255, 192, 118), 1),))
    assert colour_at(grey, 3, 2).b > colour_at(grey, 3, 2).r
    assert colour_at(lit, 3, 2).r > colour_at(lit, 3, 2).b > colour_at(grey, 3, 2).b
    assert colour_at(lit, 4.6, 2) == colour_at(grey, 4.6, 2)


def test_spaces_and_flames_shine_in_the_dark(grey):
    assert colour_at(replace(grey, spaces=((6.5, 1.5),)), 6.5, 1.5).r > 2 * colour_at(grey, 6.5, 1.5).r
    assert colour_at(replace(grey, flames=(Flame(2, 2, 0.5),)), 2, 1.9).r > 240


def test_every_runner_is_much_lighter_than_the_hall_floor(mansion):
    """So that it stands out to an eye that cannot tell its red from grey."""
    for floor in mansion.floors:
        bare = replace(floor, sprites=tuple(s for s in floor.sprites if s.picture.file.stem == "floors"))
        pictures = [pygame.transform.grayscale(paint_floor(each, 8, lit=False)) for each in (floor, bare)]
        for x, y in floor.spaces:
            box = (int(x) * 8, int(y) * 8, 8, 8)
            runner, hall = (pygame.transform.average_color(picture, box)[0] for picture in pictures)
            assert runner > 1.25 * hall


def test_a_worker_thread_paints_the_same_opaque_picture(mansion):
    with ThreadPoolExecutor() as pool:
        picture = pool.submit(paint_floor, mansion.floors[1], 9).result()
    assert not picture.get_flags() & pygame.SRCALPHA
    assert pygame.image.tobytes(picture, "RGB") == pygame.image.tobytes(
        paint_floor(mansion.floors[1], 9), "RGB"
    )


def test_a_damaged_or_shrunken_picture_is_named(grey, tmp_path):
    pygame.image.save(pygame.Surface((5, 5)), tmp_path / "grey.png")
    with pytest.raises(MansionError, match=r"grey\.png: is smaller"):
        paint_floor(grey, 8)
    (tmp_path / "grey.png").write_text("not a picture")
    with pytest.raises(MansionError, match=r"grey\.png: cannot be read"):
        paint_floor(grey, 8)


def test_a_picture_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(MansionError, match=r"out\.png: cannot be written"):
        save_picture(load_map(small_map(tmp_path, thing())), tmp_path / "nowhere" / "out.png")
