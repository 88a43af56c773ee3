"""Edits maps as a person would in Tiled, and runs Tiled's own programs."""

import os
import subprocess
from contextlib import contextmanager
from xml.etree import ElementTree

from tests.support.programs import require

RUNNER, SPELL, START = range(3)


@contextmanager
def edited(file):
    tree = ElementTree.parse(file)
    yield tree.getroot()
    tree.write(file)


def named(root, name):
    return root.find(f".//object[@name='{name}']")


def paint(root, x, y, tile):
    """Paints a tile of the runners' tileset, or erases with None."""
    first = int(root.find("tileset[@source='tilesets/runners.tsx']").get("firstgid"))
    data = root.find("layer[@name='Runner']/data")
    gids = data.text.split(",")
    gids[y * int(root.get("width")) + x] = str(0 if tile is None else first + tile)
    data.text = ",".join(gids)


def add(root, kind, x, y, width=0, height=0, name="", **properties):
    size = int(root.get("tilewidth"))
    box = {"x": x, "y": y, "width": width, "height": height}
    attributes = {key: str(tiles * size) for key, tiles in box.items()} | {"type": kind, "name": name}
    added = ElementTree.SubElement(root.find("objectgroup[@name='Board']"), "object", attributes, id="9000")
    listed = ElementTree.SubElement(added, "properties")
    for key, value in properties.items():
        ElementTree.SubElement(listed, "property", name=key, value=value)


def run_tiled(program, *arguments):
    require(program)
    headless = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([program, *arguments], env=headless, check=True, capture_output=True, timeout=120)
