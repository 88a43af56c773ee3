"""Writes Tiled tilesets and their pictures. Tiles are drawn 56 units wide, and saved at twice that."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.mansion.floors import CANDLELIGHT
from game.mansion.things import Kind
from game.paths import MAPS
from tools.art.kit.canvas import at, clip
from tools.art.kit.files import picture
from tools.art.kit.shapes import Point, rect

TILE = 56
FACE = 41
"""How much of a wall's tile its papered face takes."""
SQUARE = rect(0, 0, TILE, TILE)

SCALE = 2
FOLDER = MAPS / "tilesets"


@dataclass(frozen=True)
class Lamp:
    radius: float
    strength: float
    colour: str = CANDLELIGHT


@dataclass(frozen=True)
class Tile:
    """`box` is the left, top, width and height that `draw` stays within; `wang` is for the terrain brush."""

    name: str
    draw: Callable[[], None]
    box: tuple[int, int, int, int] = (0, 0, TILE, TILE)
    kind: Kind | None = None
    lamp: Lamp | None = None
    flames: Sequence[Point] = ()
    wang: str = ""


def write_sheet(file: str, tiles: Sequence[Tile], columns: int) -> None:
    """Square tiles in one picture, for tile layers."""
    width, height = columns * TILE, math.ceil(len(tiles) / columns) * TILE
    with picture(FOLDER / file, width, height, SCALE, quality=92):
        for index, tile in enumerate(tiles):
            with at(index % columns * TILE, index // columns * TILE), clip(SQUARE):
                tile.draw()
    root = _tileset(Path(file).stem, TILE, TILE, width * height // TILE**2, columns)
    _image(root, file, width, height)
    root.extend(_entry(index, tile) for index, tile in enumerate(tiles) if tile.kind or tile.lamp)
    if any(tile.wang for tile in tiles):
        root.append(_terrain(tiles))
    _save(root)


def write_collection(name: str, tiles: Sequence[Tile]) -> None:
    """A picture for each tile, for objects."""
    widest, tallest = (max(tile.box[side] for tile in tiles) for side in (2, 3))
    root = _tileset(name, widest, tallest, len(tiles), 0)
    for index, tile in enumerate(tiles):
        left, top, width, height = tile.box
        file = f"{name}/{tile.name}.png"
        with picture(FOLDER / file, width, height, SCALE), at(-left, -top):
            tile.draw()
        root.append(_entry(index, tile))
        _image(root[-1], file, width, height)
    _save(root)


def _tileset(name: str, width: int, height: int, count: int, columns: int) -> Element:
    size = {"tilewidth": str(width * SCALE), "tileheight": str(height * SCALE)}
    return Element(
        "tileset", {"version": "1.8", "name": name} | size, tilecount=str(count), columns=str(columns)
    )


def _image(parent: Element, file: str, width: int, height: int) -> None:
    SubElement(parent, "image", source=file, width=str(width * SCALE), height=str(height * SCALE))


def _entry(index: int, tile: Tile) -> Element:
    entry = Element("tile", {"id": str(index)} | ({"type": tile.kind.value} if tile.kind else {}))
    if lamp := tile.lamp:
        properties = SubElement(entry, "properties")
        if tile.flames:
            wicks = (f"{(x - tile.box[0]) * SCALE:g},{(y - tile.box[1]) * SCALE:g}" for x, y in tile.flames)
            SubElement(properties, "property", name="flames", value=" ".join(wicks))
        SubElement(properties, "property", name="light_colour", type="color", value=f"#ff{lamp.colour[1:]}")
        SubElement(properties, "property", name="light_radius", type="float", value=str(lamp.radius))
        SubElement(properties, "property", name="light_strength", type="float", value=str(lamp.strength))
    return entry


def _terrain(tiles: Sequence[Tile]) -> Element:
    sets = Element("wangsets")
    walls = SubElement(sets, "wangset", name="Walls", type="mixed", tile="-1")
    SubElement(walls, "wangcolor", name="Wall", color="#8c8498", tile="-1", probability="1")
    for index, tile in enumerate(tiles):
        if "1" in tile.wang:
            SubElement(walls, "wangtile", tileid=str(index), wangid=tile.wang)
    return sets


def _save(root: Element) -> None:
    ElementTree.indent(root, " ")
    file = FOLDER / f"{root.get('name')}.tsx"
    file.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
