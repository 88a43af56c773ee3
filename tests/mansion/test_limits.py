"""What is past a limit is refused before the work is done."""

import gzip
import os
import re
import shutil
import struct
import sys
import tracemalloc
import zlib
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pygame
import pytest

from game.mansion.errors import MansionError
from game.mansion.limits import picture_size
from game.mansion.loading import inspect_mansion, load_mansion, load_map
from tests.support.mansion.comparing import CASES
from tests.support.mansion.cottage import (
    add_layer,
    add_object,
    build_cottage,
    hang_picture,
    rectangle,
    refusal,
    rewrite,
)

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def packed(content, side, compression="zlib"):
    pack = {"zlib": zlib, "gzip": gzip, "zstd": zstd}[compression].compress
    data = f'<data encoding="base64" compression="{compression}">{b64encode(pack(content)).decode()}</data>'
    return f'<layer name="Big" width="{side}" height="{side}">{data}</layer>'


def painted(gid, side):
    return packed(struct.pack("<I", gid) * side**2, side)


def on_a_layer(placed, times=1):
    return f"<objectgroup>{placed * times}</objectgroup>"


TOO_MUCH = {
    "400,000 XML tags": lambda: "<a/>" * 400_001,
    "has 5,002 layers and groups": lambda: "<group>" * 5000 + "</group>" * 5000,
    "has 101 tilesets": lambda: '<tileset firstgid="9"/>' * 100,
    "1,000,000 cells": lambda: '<layer width="90000" height="90000"/>',
    "150,000 painted tiles": lambda: painted(99, 128) * 10,
    "20,000 objects": lambda: on_a_layer("<object/>", 20_000),
    "10,000 tiles with": lambda: (
        "<tileset>" + "".join(f'<tile id="{at}"/>' for at in range(10_001)) + "</tileset>"
    ),
    "50,000 letters": lambda: on_a_layer(f"<object><text>{'a' * 50_001}</text></object>"),
    "limit of 200 rooms": lambda: on_a_layer(rectangle(9, "Room", 0, 0, 1, 1), 200),
    "limit of 10,000 spaces": lambda: painted(1, 101),
    "more than the limit of 50 times": lambda: on_a_layer('<object gid="4" width="9000" height="9000"/>', 8),
    "10,000 lights or flames": lambda: on_a_layer(
        f'<object gid="4"><properties><property name="flames" value="{"1,1 " * 200}"/></properties></object>',
        51,
    ),
}


@pytest.mark.parametrize("message", TOO_MUCH)
def test_a_limit_is_named(cottage, message):
    add_layer(cottage, TOO_MUCH[message]())
    assert message in refusal(cottage)


def test_thirteen_floors_are_refused_unread(cottage):
    for level in range(12):
        (cottage / f"{level}.tmx").touch()
    assert refusal(cottage) == "cottage: holds 13 maps, past the limit of 12 floors."


def refusal_in_little_memory(folder):
    tracemalloc.start()
    try:
        message = refusal(folder)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()
    return message


def test_a_huge_file_is_refused_unread(cottage):
    with (cottage / "ground.tmx").open("ab") as file:
        file.truncate(33_000_000)
    assert "limit of 32,000,000 bytes" in refusal_in_little_memory(cottage)


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_is_not_unpacked_past_its_size(cottage, compression):
    add_layer(cottage, packed(bytes(8_000_000), 4, compression))
    assert 'layer "Big" has the wrong number of tiles' in refusal_in_little_memory(cottage)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("declared", ['<!ENTITY a "aaaa">', '<!ATTLIST object name CDATA "aaaa">'])
def test_xml_that_could_swell_is_refused(cottage, declared, encoding):
    file = cottage / "ground.tmx"
    file.write_text(f"<!DOCTYPE map [{declared}]>{file.read_text()}", encoding=encoding)
    assert "declares XML entities" in refusal(cottage)


def test_the_doctype_of_an_old_tiled_is_passed_over(cottage):
    before = load_mansion(cottage)
    rewrite(cottage, "<map", '<!DOCTYPE map SYSTEM "map.dtd"><map')
    assert load_mansion(cottage) == before


def test_a_template_or_tileset_that_names_itself_is_refused(cottage):
    (cottage / "a.tx").write_text('<template><object template="a.tx"/></template>')
    (cottage / "a.tsx").write_text('<tileset source="a.tsx"/>')
    add_object(cottage, '<object template="a.tx"/>')
    add_layer(cottage, '<tileset firstgid="50" source="a.tsx"/>')
    assert re.search(
        "a.tsx only names another tileset.*\n.*a.tx must hold an object of its own", refusal(cottage)
    )


def claim_size(file, side):
    png = (CASES / "a.png").read_bytes()
    file.write_bytes(png[:16] + struct.pack(">II", side, side) + png[24:])


def test_a_picture_is_measured_by_its_header_whatever_the_map_says(cottage):
    claim_size(cottage / "vast.png", 30_000)
    hang_picture(cottage, "vast.png", 'width="16" height="16"')
    assert "vast.png is 30,000 by 30,000 pixels, past the limit" in refusal(cottage)


def test_all_pictures_together_have_a_limit(cottage):
    for number in range(5):
        claim_size(cottage / f"{number}.png", 8000)
        hang_picture(cottage, f"{number}.png")
    assert refusal(cottage) == "3.png: takes the mansion past its limit of 256,000,000 pixels of pictures."


@pytest.mark.parametrize("file", sorted((CASES / "formats").iterdir()), ids=lambda file: file.name)
def test_each_kind_of_picture_is_measured_as_it_decodes(file):
    assert picture_size(file) == pygame.image.load(file).size == (7, 5)


def test_a_picture_that_is_too_large_is_never_decoded(cottage, monkeypatch):
    decoded, load = [], pygame.image.load
    monkeypatch.setattr(
        pygame.image, "load", lambda file: decoded.append(Path(os.fsdecode(file)).name) or load(file)
    )
    claim_size(cottage / "vast.png", 30_000)
    hang_picture(cottage, "vast.png")
    assert "past the limit of 64,000,000" in refusal(cottage)
    assert decoded == ["runners.png"]


@pytest.mark.parametrize("file", sorted((CASES / "formats").iterdir()), ids=lambda file: file.name)
def test_each_kind_of_picture_may_hang_in_a_mansion(cottage, file):
    shutil.copy(file, cottage)
    hang_picture(cottage, file.name)
    assert inspect_mansion(cottage).floors[0].sprites[-1].picture.part == (0, 0, 7, 5)


def test_a_photograph_taken_sideways_is_measured_as_it_decodes():
    turned = b"Exif\0\0II*\0" + struct.pack("<IHHHIII", 8, 1, 0x0112, 3, 1, 6, 0)
    jpeg = (CASES / "formats" / "plain.jpg").read_bytes()
    jpeg = jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(turned) + 2) + turned + jpeg[2:]
    assert picture_size(Path(), jpeg) == pygame.image.load(BytesIO(jpeg)).size == (7, 5)


@pytest.mark.parametrize(
    "content", [b'<svg width="7" height="5"></svg>', b"P6 1 1 255 abc", b"\x89PNG\r\n\x1a\n", b""]
)
def test_any_other_kind_of_picture_is_a_mistake(cottage, content):
    (cottage / "plan.png").write_bytes(content)
    hang_picture(cottage, "plan.png")
    assert "plan.png cannot be read as a PNG, JPEG, GIF, BMP or WebP picture" in refusal(cottage)


def test_a_picture_of_one_map_has_a_limit(cottage):
    rewrite(cottage, 'name="Runner"', 'name="Runner" offsetx="900000"')
    with pytest.raises(MansionError, match="past the limit of 64,000,000"):
        load_map(cottage / "ground.tmx")


def calls_to_load(folder):
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        load_mansion(folder)
    finally:
        sys.setprofile(None)
    return len(calls)


def test_four_times_the_rooms_take_about_four_times_the_work(tmp_path):
    small, large = (calls_to_load(build_cottage(tmp_path / str(rooms), rooms)) for rooms in (9, 39))
    assert large < 5 * small
