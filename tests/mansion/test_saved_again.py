"""A mansion means the same however Tiled saves it, and the game's tiles keep their numbers."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.mansion.loading import load_mansion
from game.mansion.things import PROPERTIES, Kind
from game.paths import MAPS
from tests.support.mansion.cottage import rewrite, ticks
from tests.support.mansion.editing import run_tiled

# Tiled saves a map in the format of the last tile layer that it read.
FORMATS = {
    "cellar.tmx": "",
    "ground-floor.tmx": 'encoding="base64" compression="zstd"',
    "upper-floor.tmx": 'encoding="base64" compression="gzip"',
    "attic.tmx": 'encoding="base64"',
}


def save_again(file, *options):
    run_tiled("tiled", "--export-map", *options, "tmx", file, file)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [(), ("--embed-tilesets", "--resolve-types-and-properties", "--minimize")]
)
def test_tiled_saves_the_main_mansion_again_as_the_same(copy, options):
    before = load_mansion(copy)
    for file in copy.glob("*.tmx"):
        save_again(file, *options)
    assert load_mansion(copy) == before


@pytest.mark.slow
def test_tiled_saves_the_main_mansion_in_other_layer_formats_as_the_same(copy):
    before = load_mansion(copy)
    for name, layer_format in FORMATS.items():
        last = f'<layer name="Empty" width="26" height="18"><data {layer_format}/></layer></map>'
        (copy / name).write_text((copy / name).read_text().replace("</map>", last))
        save_again(copy / name)
        assert (copy / name).read_text().count(f"<data {layer_format}".strip() + ">") > 3
    assert load_mansion(copy) == before


def test_templates_give_their_class_and_properties_as_when_tiled_detaches_them(cottage):
    before = load_mansion(cottage).board
    shutil.copytree(
        MAPS / "tilesets", cottage.parent / "tilesets", ignore=shutil.ignore_patterns("furniture*")
    )
    marks = f"<properties>{ticks('clue', 'game_room')}</properties>"
    room = f'<object name="Den" type="Room" width="224" height="224">{marks}</object>'
    door = '<tileset firstgid="1" source="../tilesets/doors.tsx"/><object gid="1" width="112" height="112"/>'
    for name, inside in (("room.tx", room), ("door.tx", door)):
        (cottage / name).write_text(f"<template>{inside}</template>")
    rewrite(cottage, 'type="Room" x="0" y="0" width="224" height="224"', 'template="room.tx" x="0" y="0"')
    rewrite(cottage, ticks("clue"), ticks("game_room").replace("true", "false"))
    rewrite(cottage, 'type="Door" x="0" y="224" width="112" height="112"', 'template="door.tx" x="0" y="336"')
    mansion = load_mansion(cottage)
    assert mansion.board == before
    save_again(cottage / "ground.tmx", "--detach-templates")
    assert "template" not in (cottage / "ground.tmx").read_text()
    assert load_mansion(cottage) == mansion


def test_a_door_may_be_any_shape(cottage):
    before = load_mansion(cottage).board
    rewrite(
        cottage,
        'x="0" y="224" width="112" height="112">',
        'x="112" y="336"><polygon points="0,0 -112,0 -50,-112"/>',
    )
    assert load_mansion(cottage).board == before


def tiles_of(file):
    """A line for the sheet and how it is cut, and one for each tile that has a class or a picture."""
    root = ElementTree.parse(file).getroot()
    if (sheet := root.find("image")) is not None:
        cut = (root.get(name, "0") for name in ("tilewidth", "tileheight", "margin", "spacing", "columns"))
        yield f"{file.name} sheet {sheet.get('source')} {' '.join(cut)}"
        yield from (
            f"{file.name} row {row}" for row in range(int(sheet.get("height")) // int(root.get("tileheight")))
        )
    for tile in root.findall("tile"):
        sources = [image.get("source") for image in tile.findall("image")]
        yield " ".join([file.name, tile.get("id"), tile.get("type") or tile.get("class") or "-", *sources])


def test_no_tile_of_the_game_changes_its_number_class_or_file():
    """Families' maps name them by number for ever. Add new tiles at the end, and to the list."""
    pinned = Path(__file__).with_name("pinned_tiles.txt").read_text().splitlines()
    today = {line for file in (MAPS / "tilesets").glob("*.tsx") for line in tiles_of(file)}
    assert [line for line in pinned if line not in today] == []


def test_the_project_defines_every_class_and_property_for_old_and_new_tileds():
    project = json.loads((MAPS / "mansion.tiled-project").read_text())
    new = {
        each["name"]: {(m["name"], m["type"]) for m in each["members"]} for each in project["propertyTypes"]
    }
    types = ElementTree.parse(MAPS / project["objectTypesFile"]).getroot()
    old = {each.get("name"): {(p.get("name"), p.get("type")) for p in each} for each in types}
    assert {name for members in new.values() for name, _ in members} == set(PROPERTIES)
    assert old.keys() == {kind.value for kind in Kind}
    assert new == old | {"Floor": {("floor_name", "string"), ("level", "int")}}
