"""Each way of saving a map, against Tiled's own picture of it."""

import re
import shutil
from base64 import b64encode

import pygame
import pytest

from game.mansion.errors import MansionError
from tests.support.mansion.comparing import (
    CASES,
    layer,
    objects,
    ours,
    sheet,
    tileds,
    tiny_map,
    unlike,
    unlike_tiled,
)
from tests.support.mansion.editing import run_tiled

REFUSED = {
    "infinite.tmx": "untick Infinite",
    "external_tsj.tmx": r"t\.json is JSON.*save it as a \.tsx",
    "json.tmj": r"is JSON.*Save As.*\.tmx",
}
# Tiled before 1.9 knows no Image Rect, and its text is in another typeface: both are tested apart.
APART = ("collection_subrect.tmx", "shapes.tmx")
DRAWN = sorted({file.name for file in CASES.glob("*.tmx")} - {*REFUSED, *APART})


@pytest.mark.parametrize("name", DRAWN)
def test_a_case_is_drawn_as_tiled_draws_it(cases, name):
    picture = ours(shutil.copyfile(CASES / name, cases / name))
    text = (CASES / name).read_text(encoding="utf-8")
    (cases / name).write_text(re.sub(r"<object (?![^>]*gid)", '<object visible="0" ', text), encoding="utf-8")
    assert unlike(picture, tileds(cases / name), 3) == 0


@pytest.mark.parametrize(("name", "advice"), REFUSED.items())
def test_a_refusal_says_what_to_change(cases, name, advice):
    with pytest.raises(MansionError, match=f"^{name}: .*{advice}"):
        ours(shutil.copyfile(CASES / name, cases / name))


SHEET, SQUARE = sheet(), 'tilewidth="16" tileheight="16"'
NOISE = sheet(image='source="noise.png"')
WIDE = sheet('tilewidth="32" tileheight="16"')
TALL = '<tileset firstgid="1" name="c"><tile id="0"><image source="tall.png"/></tile></tileset>'
OVERLAPPING = sheet('tilewidth="24" tileheight="24"', image='source="noise.png"') + layer()
FLIPS = ",".join(str(1 + (cell % 8 << 29)) if cell % 3 else "0" for cell in range(16))
FRAMES = '<tile id="0"><animation><frame tileid="2" duration="9"/><frame tileid="1"/></animation></tile>'
ENCODED = b64encode((CASES / "t.png").read_bytes()).decode()
EMBEDDED = f'<image format="png"><data encoding="base64">{ENCODED}</data></image>'
TILE = '<object gid="2" x="20" y="40" width="16" height="16"/>'


def image_layer(attributes="", image='source="noise.png"'):
    return f"<imagelayer {attributes}><image {image}/></imagelayer>"


WAYS = {
    **{order: (OVERLAPPING, f'renderorder="{order}"') for order in ("right-up", "left-down", "left-up")},
    "background": (SHEET + layer(), 'backgroundcolor="#336699"'),
    "parallax": (SHEET + layer('parallaxx="0.5" parallaxy="2"'), 'parallaxoriginx="30"'),
    "wide grid": (WIDE + layer(gids=FLIPS), 'tilewidth="32" tileheight="16"'),
    "tall grid": (
        SHEET + layer() + objects(TILE.replace("/", ' rotation="90"/')),
        'tilewidth="12" tileheight="20"',
    ),
    "wide tiles flipped": (WIDE + layer(gids=FLIPS), ""),
    "tall tiles flipped": (TALL + layer(gids=FLIPS), ""),
    "offset tiles flipped": (sheet(inside='<tileoffset x="-3" y="5"/>') + layer(gids=FLIPS), ""),
    "hexagonal turn": (SHEET + layer(gids=FLIPS.replace(",0,", f",{2 + (1 << 28)},")), ""),
    "margin and spacing": (
        sheet(f'{SQUARE} margin="7" spacing="3"', image='source="noise.png"') + layer(),
        "",
    ),
    "sheet grown": (
        sheet(f'{SQUARE} columns="2"', image='source="noise.png" width="32" height="32"') + layer(),
        "",
    ),
    "transparent colour": (sheet(image='source="t.png" trans="ffffff"') + layer(), ""),
    "transparent colour of one tile": (TALL.replace('png"', 'png" trans="ffffff"') + layer(gids=FLIPS), ""),
    "embedded tile": (
        f'<tileset firstgid="1" name="e"><tile id="0">{EMBEDDED}</tile></tileset>' + layer(gids=FLIPS),
        "",
    ),
    "animation": (sheet(inside=FRAMES) + layer() + objects(TILE.replace('"2"', '"1"')), ""),
    "negative offset": (
        SHEET + layer('offsetx="-5.5" offsety="-3.25"') + layer('offsety="6.75" opacity="0.5"'),
        "",
    ),
    "hidden offset": (SHEET + layer() + layer('offsetx="9" visible="0"'), ""),
    "half over half": (SHEET + layer('opacity="0.5"') + layer('opacity="0.4" offsetx="5"'), ""),
    # Tiled 1.8 also darkens a wholly opaque picture by the tint's alpha. Later versions do not.
    "tint with alpha": (NOISE + layer('tintcolor="#8040c0ff"'), ""),
    "nested tints": (
        NOISE + f'<group tintcolor="#c0ff8080"><group>{layer("""tintcolor="#80ff80" """)}</group></group>',
        "",
    ),
    "tinted objects": (SHEET + objects(TILE, attributes='tintcolor="#4080ff" offsetx="3" opacity="0.7"'), ""),
    "image": (image_layer('offsetx="9" offsety="-4" opacity="0.6" tintcolor="#ff80ff"'), ""),
    "image placed the old way": (image_layer('x="7" y="3"', 'source="a.png"'), ""),
    "image with no picture": (SHEET + layer() + "<imagelayer/>", ""),
    "image with a clear colour": (image_layer(image='source="t.png" trans="ff0000"'), ""),
    "image repeated across": (image_layer('repeatx="1" offsetx="5" offsety="9"', 'source="tall.png"'), ""),
    "image repeated both ways": (
        image_layer('repeatx="1" repeaty="1" offsetx="-21" offsety="7"', 'source="a.png"'),
        "",
    ),
    "large image repeated": (image_layer('repeatx="1" repeaty="1" offsetx="30" offsety="20"'), ""),
    **{
        alignment: (sheet(f'{SQUARE} objectalignment="{alignment}"') + objects(TILE), "")
        for alignment in ("center", "right", "bottom", "topright")
    },
}


@pytest.fixture
def more_cases(cases):
    """With a picture in which no two tiles are alike, and a template that has a tileset of its own."""
    noise = pygame.Surface((72, 56), pygame.SRCALPHA)
    for x in range(72):
        noise.fill((x * 37 % 256, 255 - 3 * x, 90), (x, 0, 1, 56))
        noise.fill((200, x * 11 % 256, 30, 128), (x, x * 7 % 56, 1, 9))
    pygame.image.save(noise, cases / "noise.png")
    (cases / "sub").mkdir()
    vase = '<object gid="2147483655" width="16" height="16" rotation="90"/>'
    (cases / "sub/vase.tx").write_text(
        f'<template><tileset firstgid="5" source="../t.tsx"/>{vase}</template>'
    )
    return cases


@pytest.mark.parametrize("way", WAYS)
def test_another_way_is_drawn_as_tiled_draws_it(more_cases, way):
    assert unlike_tiled(tiny_map(more_cases, *WAYS[way])) == 0


def test_a_template_is_drawn_as_tiled_draws_it_once_detached(more_cases):
    """The rasterizer of Tiled 1.8 reads no templates."""
    own = (
        'x="9" y="3"',
        'x="40" y="9" rotation="180"',
        'gid="2" x="9" y="40" width="32" height="16"',
        'visible="0"',
    )
    file = tiny_map(more_cases, WIDE + objects(*(f'<object template="sub/vase.tx" {each}/>' for each in own)))
    run_tiled("tiled", "--export-map", "--detach-templates", "tmx", file, more_cases / "detached.tmx")
    assert unlike(ours(file), tileds(more_cases / "detached.tmx")) == 0


def test_an_embedded_sheet_is_cut_as_one_in_a_file_is(cases):
    embedded = ours(tiny_map(cases, f'<tileset firstgid="1" {SQUARE}>{EMBEDDED}</tileset>' + layer()))
    assert unlike(embedded, ours(tiny_map(cases, SHEET + layer())), 0) == 0


@pytest.mark.parametrize(("width", "height"), [(48, 48), (40, 16), (24, 56)])
def test_an_enlarged_object_is_smoothed_as_in_tiled(cases, width, height):
    placed = f'<object gid="2" x="4" y="60" width="{width}" height="{height}"/>'
    assert unlike_tiled(tiny_map(cases, SHEET + objects(placed)), 64) == 0  # A quarter of a pixel.


@pytest.mark.parametrize("source", ["sub\\..\\t.tsx", ".\\t.tsx", "{folder}/t.tsx"])
def test_backslashes_and_a_whole_path_find_the_same_tileset(cases, source):
    other = tiny_map(cases, f'<tileset firstgid="1" source="{source.format(folder=cases)}"/>' + layer())
    assert unlike(ours(other), ours(tiny_map(cases, SHEET + layer())), 0) == 0


@pytest.mark.parametrize("name", ["plain.bmp", "plain.gif", "progressive.jpg", "grey.png", "palette.png"])
def test_each_kind_of_picture_is_drawn_as_tiled_draws_it(cases, name):
    assert unlike_tiled(tiny_map(cases, image_layer(image=f'source="formats/{name}"'))) == 0
