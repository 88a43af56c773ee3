"""A mansion many times the usual size: copies of the main one side by side, joined by a runner."""

import re
from copy import deepcopy
from pathlib import Path
from shutil import copytree
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.paths import MAPS

ACROSS = 2
RUNNER, START = "401", "403"
ONLY_ONCE = ("clue", "doll_room", "game_room")


def write_wings(folder: Path, wings: int) -> Path:
    """`wings` must be a multiple of `ACROSS`."""
    copytree(MAPS / "tilesets", folder / "tilesets")
    for file in MAPS.glob("*.tmx"):
        tree = ElementTree.parse(file)
        _widen(tree.getroot(), wings)
        tree.write(folder / file.name, encoding="UTF-8", xml_declaration=True)
    return folder


def _widen(tmx: Element, wings: int) -> None:
    width, height, tile = (int(tmx.attrib[side]) for side in ("width", "height", "tilewidth"))
    for grid in (tmx, *tmx.iter("layer")):
        grid.attrib |= {"width": str(width * ACROSS), "height": str(height * wings // ACROSS)}
    for data in tmx.iter("data"):
        cells = re.findall(r"\d+", data.text or "")
        rows = [cells[y % height * width :][:width] * ACROSS for y in range(height * wings // ACROSS)]
        _join(rows, height)
        data.text = ",".join(cell for row in rows for cell in row)
    for group in tmx.iter("objectgroup"):
        first = list(group)
        for wing in range(1, wings):
            across, down = wing % ACROSS * width * tile, wing // ACROSS * height * tile
            group.extend([_moved(deepcopy(thing), wing, across, down) for thing in first])


def _join(rows: list[list[str]], height: int) -> None:
    """From each wing's Start out of its front door, and along the outside walls. Only one Start stays."""
    starts = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == START]
    for x, y in starts:
        outside = y - y % height + height - 1
        for row in rows[y + ((x, y) == starts[0]) : outside]:
            row[x] = RUNNER
        rows[outside][: x + 1] = [RUNNER] * (x + 1)
        for row in rows[height - 1 : outside]:
            row[0] = RUNNER


def _moved(thing: Element, wing: int, across: int, down: int) -> Element:
    thing.set("id", f"{wing}{int(thing.attrib['id']):04}")
    thing.set("x", str(float(thing.attrib["x"]) + across))
    thing.set("y", str(float(thing.attrib["y"]) + down))
    if name := thing.get("name"):
        thing.set("name", f"{name} {wing + 1}")
    if thing.get("type") == "LittleRoom":
        thing.set("type", "Room")
    for detail in thing.iter("property"):
        if detail.get("name") == "to":
            detail.set("value", f"{detail.get('value')} {wing + 1}")
        elif detail.get("name") in ONLY_ONCE:
            detail.set("value", "false")
    return thing
