"""Opens a map: measures it against the limits, and rewrites what pytmx would lose or choke on."""

import struct
import sys
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.mansion.errors import LimitError, MansionError, SourceError
from game.mansion.limits import LARGEST_TILE, LONGEST_SIDE, LONGEST_WORD, MOST_LAYERS, Total
from game.mansion.model import WHITE, Blend, Point, Tint
from game.mansion.things import ROOMS, SPACES, kind_of
from game.mansion.tiled.documents import DAMAGE, colour, damaged, finite, read_document
from game.mansion.tiled.objects import detached, simplified_object
from game.mansion.tiled.tilesets import Palette, TilesetCache

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def plain_layer(layer: Element, width: int, height: int) -> tuple[Element, Counter[int]]:
    """The layer in the one form that pytmx is given, and how often each tile is painted on it."""
    cells, data = width * height, layer.find("data")
    packed = bytes(4 * cells) if data is None else _packed(data, cells)
    if len(packed) != 4 * cells:
        raise ValueError(f'layer "{layer.get("name", "")}" has the wrong number of tiles')
    plain = Element("layer", width=str(width), height=str(height))
    SubElement(plain, "data", encoding="base64").text = b64encode(packed).decode()
    return plain, Counter(filter(None, struct.unpack(f"<{cells}I", packed)))


def _packed(data: Element, cells: int) -> bytes:
    match data.get("encoding"):
        case "base64":
            return _unpacked(b64decode(data.text or ""), data.get("compression", ""), 4 * cells + 1)
        case "csv":
            numbers = (data.text or "").strip().removesuffix(",").split(",", cells)
        case None:
            numbers = [tile.get("gid", "0") for tile in data.findall("tile")]
        case other:
            raise ValueError(f'"{other}" is no layer format of Tiled')
    try:
        return struct.pack(f"<{len(numbers)}I", *map(int, numbers)) if len(numbers) <= cells else b""
    except (struct.error, ValueError):
        raise ValueError("a layer holds something that is no tile's number") from None


def _unpacked(packed: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return _from_zstd(packed, most)
    if compression in ("zlib", "gzip"):
        try:
            return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
        except zlib.error as error:
            raise ValueError(f"a layer cannot be unpacked: {error}") from error
    if compression:
        raise ValueError(f'"{compression}" is no compression of Tiled')
    return packed


def _from_zstd(packed: bytes, most: int) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        return zstd.ZstdDecompressor().decompress(packed, most)
    except zstd.ZstdError as error:
        raise ValueError(f"a layer cannot be unpacked: {error}") from error


LAYERS = ("group", "layer", "objectgroup", "imagelayer")


@dataclass(frozen=True)
class MapLayer:
    """`offset` is in pixels. Parallax is left out: it moves nothing in a picture of the whole map."""

    element: Element
    offset: Point = (0, 0)
    opacity: float = 1
    tint: Tint = WHITE
    blend: Blend = Blend.NORMAL
    hidden: bool = False

    @property
    def name(self) -> str:
        return self.element.get("name", "")[:LONGEST_WORD]

    @property
    def hiding(self) -> str:
        return f'its layer "{self.name}"' if self.hidden else ""


def flattened(group: MapLayer) -> Iterator[MapLayer]:
    """The layers within a group or a map, from back to front."""
    for element in group.element:
        if element.tag in LAYERS:
            layer = _within(group, element)
            yield from flattened(layer) if element.tag == "group" else [layer]


def _within(group: MapLayer, element: Element) -> MapLayer:
    x, y = (finite(element.get(f"offset{axis}", _old_offset(element, axis))) for axis in "xy")
    own_tint = colour(element.get("tintcolor") or "#ffffff")
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(group.tint, own_tint, strict=True))
    return MapLayer(
        element,
        (group.offset[0] + x, group.offset[1] + y),
        group.opacity * min(max(finite(element.get("opacity", 1)), 0), 1),
        (red, green, blue, alpha),
        Blend(element.get("mode", group.blend.value)),
        group.hidden or element.get("visible") == "0",
    )


def _old_offset(element: Element, axis: str) -> str:
    """Image layers once had a position in place of an offset."""
    return element.get(axis, "0") if element.tag == "imagelayer" else "0"


class Placed(NamedTuple):
    """An object, and the tilesets in which its tile is numbered: its map's or its template's."""

    element: Element
    palette: Palette


@dataclass
class OpenMap:
    """`cells` and `objects` hold what is on each layer of their kind."""

    file: Path
    root: Element
    layers: list[MapLayer]
    palette: Palette
    cells: dict[Element, Element] = field(default_factory=dict)
    objects: dict[Element, list[Placed]] = field(default_factory=dict)


def open_map(file: Path, tileset_cache: TilesetCache) -> OpenMap:
    """Raises MansionError if the map cannot be read, with each thing that stands in the way."""
    try:
        root = read_document(tileset_cache.sources, tileset_cache.sources.admit(file), "map")
        if refused := [f"{file.name}: {refusal}." for refusal in _refusals(root)]:
            raise MansionError(*refused)
        return _Opener(file, root, tileset_cache).opened()
    except SourceError as error:
        raise MansionError(f"{file.name}: {error}.") from error
    except DAMAGE as error:
        raise MansionError(f"{file.name}: {damaged(error)}.") from error


def _refusals(root: Element) -> Iterator[str]:
    properties = "In Tiled, choose Map > Map Properties and"
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        yield f"the map is {orientation}. {properties} set Orientation to Orthogonal"
    if root.get("infinite", "0") != "0":
        yield f"the map is infinite. {properties} untick Infinite"
    elif not all(1 <= int(root.get(side, 0)) <= LONGEST_SIDE for side in ("width", "height")):
        yield f"a map must be 1 to {LONGEST_SIDE} tiles wide and high. In Tiled, choose Map > Resize Map"
    if not all(1 <= int(root.get(side, 0)) <= LARGEST_TILE for side in ("tilewidth", "tileheight")):
        yield f"a map's tiles must be 1 to {LARGEST_TILE:,} pixels wide and high"
    if (layers := sum(len(list(root.iter(tag))) for tag in LAYERS)) > MOST_LAYERS:
        yield f"has {layers:,} layers and groups, past the limit of {MOST_LAYERS}"


class _Opener:
    def __init__(self, file: Path, root: Element, tileset_cache: TilesetCache) -> None:
        self.tileset_cache = tileset_cache
        self.mistakes: list[str] = []
        self.map = OpenMap(file, root, list(flattened(MapLayer(root))), Palette({}))

    def opened(self) -> OpenMap:
        try:
            self.map.palette = self.tileset_cache.palette(self.map.root, self.map.file)
        except LimitError:
            raise
        except MansionError as error:
            self.mistakes += error.mistakes
        for element in (layer.element for layer in self.map.layers):
            if element.tag == "layer":
                self.map.cells[element] = self._cells(element)
            elif element.tag == "objectgroup":
                self._count(Total.OBJECTS, len(objects := element.findall("object")))
                self.map.objects[element] = list(map(self._placed, objects))
        if self.mistakes:
            raise MansionError(*self.mistakes)
        return self.map

    def _count(self, total: Total, amount: int) -> None:
        self.tileset_cache.sources.tally.add(total, amount, self.map.file.name)

    def _cells(self, layer: Element) -> Element:
        width, height = (int(layer.get(side, self.map.root.attrib[side])) for side in ("width", "height"))
        if min(width, height) < 1:
            raise ValueError(f'layer "{layer.get("name", "")}" has no size')
        self._count(Total.CELLS, width * height)
        plain, painted = plain_layer(layer, width, height)
        self._count(Total.PAINTED, painted.total())
        for gid, times in painted.items():
            self._count_spaces(self.map.palette.class_of(gid), times)
        return plain

    def _placed(self, element: Element) -> Placed:
        own, palette = simplified_object(element), self.map.palette
        if reference := own.get("template"):
            try:
                template = self.tileset_cache.template(reference, self.map.file)
                palette = palette if own.get("gid") else template.palette
                own = detached(own, template.element)
            except SourceError as error:
                self.mistakes.append(f"{self._place_of(own)}: its template {reference} {error}.")
        self._count(Total.LETTERS, len(own.findtext("text", "")))
        self._count_spaces(own.get("type") or palette.class_of(int(own.get("gid", 0))), 1)
        return Placed(own, palette)

    def _count_spaces(self, written_class: str, times: int) -> None:
        if (kind := kind_of(written_class)) in ROOMS:
            self._count(Total.ROOMS, times)
        if kind in (*ROOMS, *SPACES):
            self._count(Total.SPACES, times)

    def _place_of(self, element: Element) -> str:
        x = finite(element.get("x", 0)) // int(self.map.root.attrib["tilewidth"])
        y = finite(element.get("y", 0)) // int(self.map.root.attrib["tileheight"])
        return f"{self.map.file.name}, object {element.get('id', 0)} at tile {x:.0f}, {y:.0f}"
