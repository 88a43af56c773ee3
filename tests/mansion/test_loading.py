import re

import pytest

from game.engine.board import Ground
from game.mansion.errors import MansionError
from game.mansion.loading import load_mansion
from game.mansion.model import Spot
from tests.support.mansion.editing import RUNNER, SPELL, START, add, edited, named, paint

GROUND = "ground-floor.tmx"


def mistakes(folder):
    with pytest.raises(MansionError) as caught:
        load_mansion(folder)
    return str(caught.value)


def test_painting_a_runner_tile_adds_a_space_beside_its_neighbour(copy):
    with edited(copy / GROUND) as root:
        paint(root, 13, 16, SPELL)
    mansion = load_mansion(copy)
    added = mansion.board.spaces[mansion.spots.index(Spot(1, 13.5, 16.5))]
    assert (added.ground, added.neighbours) == (Ground.SPELL, (mansion.board.start,))


def test_a_room_needs_no_stand_and_no_label(copy):
    with edited(copy / GROUND) as root:
        board = root.find("objectgroup[@name='Board']")
        board[:] = [each for each in board if each.get("type") not in ("Stand", "Label")]
    mansion = load_mansion(copy)
    library = next(label for label in mansion.floors[1].labels if label.text == "Library")
    assert mansion.spots[library.space] == Spot(1, *mansion.areas[library.space].centre)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('type="Room"', 'class="Room"'),
        ('type="Room"', 'type=" room "'),
        ('name="Cellar Stair"', 'name="cellar  stair "'),
        ('name="clue"', 'name="Clue"'),
        ('value="Trunk Room"', 'value="trunk room"'),
        ("<properties>", '<properties><property name="name" type="class" propertytype="Mine"/>'),
        ("\n", "\r\n"),
        ("<?xml", "\ufeff<?xml"),
    ],
)
def test_other_spellings_give_the_same_board(copy, mansion, old, new):
    text = (copy / GROUND).read_text()
    assert old in text
    (copy / GROUND).write_bytes(text.replace(old, new).encode())
    assert load_mansion(copy).board == mansion.board


def test_loading_decodes_no_picture(copy, mansion):
    (copy / "tilesets/walls.png").write_bytes(b"")
    assert load_mansion(copy).board == mansion.board


def setting(path, **attributes):
    return lambda root: root.find(path).attrib.update(attributes)


def adding(*where, **properties):
    return lambda root: add(root, *where, **properties)


def painting(x, y, tile):
    return lambda root: paint(root, x, y, tile)


def filling(data):
    return lambda root: setattr(root.find("layer/data"), "text", data)


LIBRARY = ".//object[@name='Library']"
SPOILED = [
    (painting(13, 15, None), "there is no Start"),
    (painting(13, 16, START), "Start at tile 13, 16: a mansion has only one Start"),
    (painting(10, 9, None), r'Room "Chapel" \(object \d+\) at tile 4, 5: cannot be reached on foot'),
    (painting(16, 16, RUNNER), "at tile 16, 16: this stretch of runner cannot be reached"),
    (painting(9, 12, None), "Door .* at tile 8, 12: must touch one runner space, not 0"),
    (painting(9, 12, None), '"Library" .* cannot be reached or left'),
    (painting(16, 13, RUNNER), 'Stair "Cellar Stair" .* must touch one runner space, not 2'),
    (painting(3, 12, RUNNER), 'Runner at tile 3, 12: lies inside "Library"'),
    (setting(".//object[@name='Cellar Stair']", name="Chute"), 'Stair "Chute" .* has no other end'),
    (setting(".//object[@name='Cellar Stair']", name=""), "Stair .* needs a name"),
    (adding("Stair", 13, 16, 1, 1, "Attic Stair"), "must share its name with just one Stair"),
    (setting(".//property[@name='to']", value="Moat"), 'Passage .* at tile 11, 15: leads nowhere.*"Moat"'),
    (setting(".//property[@name='to']", value="Little Room at the Top"), "may not lead to the Little Room"),
    (setting(LIBRARY, name="crypt"), 'Room "crypt" .* has the name of a room in cellar.tmx'),
    (setting(LIBRARY, name=""), "Room .* needs a name"),
    (setting(LIBRARY, rotation="10"), "must be an upright rectangle"),
    (setting(LIBRARY, x="-300"), "reaches outside the map"),
    (setting(LIBRARY, x="nan"), r"damaged \(nan is not a number"),
    (adding("Room", 2, 12, 2, 2, "Nook"), 'overlaps "(Nook|Library)"'),
    (adding("LittleRoom", 15, 16, 1, 1, "Nook"), "only one LittleRoom"),
    (adding("Room", 15, 16, 1, 1, "Nook", doll_room="true"), "only one doll_room"),
    (adding("Door", 13, 16, 1, 1), r"Door \(object 9000\) at tile 13, 16: must touch one room, not 0"),
    (adding("Stand", 13, 13), "Stand .* is in no room"),
    (adding("Label", 13, 13), "Label .* needs a name to show"),
    (adding("Light", 3, 3, light_radius="far"), 'light_radius must be a number from 0 to 20, not "far"'),
    (adding("Light", 3, 3, light_strength="900"), "light_strength must be a number from 0 to 5"),
    (adding("Light", 3, 3, light_colour="red"), "light_colour must be a colour"),
    (adding("Light", 3, 3, flames="3;4"), "flames must be pixels"),
    (setting(".//property[@name='level']", value="1"), '"level" is the same as in ground-floor.tmx'),
    (setting(".//property[@name='level']", value="low"), '"level" must be a whole number'),
    (setting(".//property[@name='floor_name']", value="Attic"), '"floor_name" is the same as in attic.tmx'),
    (setting(".//object[@gid]", gid="99999"), "uses a tile that is in none of the map's tilesets"),
    (setting(".//object[@gid]", width="1e6"), "is far larger than the map"),
    (setting("tileset", source="lost.tsx"), "tileset lost.tsx is missing"),
    (setting(".", infinite="1"), "untick Infinite"),
    (setting(".", orientation="isometric"), "set Orientation to Orthogonal"),
    (setting(".", width="5000"), "must be 1 to 128 tiles"),
    (setting("layer/data", encoding="base64", compression="zstd"), "damaged"),
    (setting(LIBRARY, template="room.tx"), r"object \d+ at tile 1, 11: its template room.tx is missing"),
    (filling("1,2,3"), 'layer "Floor" has the wrong number of tiles'),
    (filling("one"), "damaged"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("spoil", "message"), SPOILED, ids=[message for _, message in SPOILED])
def test_a_mistake_is_named_with_its_place(copy, spoil, message):
    with edited(copy / GROUND) as root:
        spoil(root)
    assert re.search(message, mistakes(copy))


def test_every_mistake_is_listed_at_once(copy):
    with edited(copy / "attic.tmx") as root:
        named(root, "Observatory").set("name", "Chapel")
    with edited(copy / "cellar.tmx") as root:
        root.find(".//property[@name='to']").set("value", "Moat")
    assert sorted(line.split(",")[0] for line in mistakes(copy).splitlines()) == ["attic.tmx", "cellar.tmx"]


def test_a_missing_picture_is_named(copy):
    (copy / "tilesets/doors/trapdoor.png").unlink()
    assert re.search(r"cellar.tmx, Passage .* at tile 18, 9: .*trapdoor.png is missing", mistakes(copy))


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "not well-formed XML"), (b"<map>\n<layer>\n</map>", "line 3"), (b"<html/>", "not a Tiled map")],
)
def test_a_broken_file_is_the_only_mistake_reported(copy, content, message):
    (copy / GROUND).write_bytes(content)
    assert re.fullmatch(f"{GROUND}: .*{message}.*", mistakes(copy))


def test_a_mansion_needs_six_rooms_and_the_little_room(copy):
    for name in ("attic.tmx", "upper-floor.tmx", GROUND):
        (copy / name).unlink()
    assert re.search("needs 6 rooms or more, and has 3.*\n.*there is no Little Room", mistakes(copy))


def test_a_folder_must_exist_and_hold_maps(tmp_path):
    assert "holds no .tmx map" in mistakes(tmp_path)
    assert "cannot be read as a folder" in mistakes(tmp_path / "nowhere")
