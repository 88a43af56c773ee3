"""A map's layers: what each takes from its groups, and the tiles on it, however they were packed."""

import struct
import sys
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from game.i18n.messages import msg, tr
from game.mansion.errors import Fault
from game.mansion.limits import LONGEST_WORD
from game.mansion.model import WHITE, Blend, Point, Tint
from game.mansion.tiled.documents import colour, finite

LAYERS = ("group", "layer", "objectgroup", "imagelayer")
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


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
    def hiding(self) -> Fault | None:
        """The mistake that it is to have a part of the board on it."""
        message = msg(
            '{where}: its layer "{name}" is hidden. '
            "In Tiled, show it again, or delete what should be left out."
        )
        return Fault(message, name=self.name) if self.hidden else None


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


def plain_layer(layer: Element, width: int, height: int) -> tuple[Element, Counter[int]]:
    """The layer in the one form that pytmx is given, and how often each tile is painted on it."""
    cells, data = width * height, layer.find("data")
    packed = bytes(4 * cells) if data is None else _packed(data, cells)
    if len(packed) != 4 * cells:
        raise ValueError(tr('layer "{name}" has the wrong number of tiles', name=layer.get("name", "")))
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
            raise ValueError(tr('"{value}" is no layer format of Tiled', value=other))
    try:
        return struct.pack(f"<{len(numbers)}I", *map(int, numbers)) if len(numbers) <= cells else b""
    except (struct.error, ValueError):
        raise ValueError(tr("a layer holds something that is no tile's number")) from None


def _unpacked(packed: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return _from_zstd(packed, most)
    if compression in ("zlib", "gzip"):
        try:
            return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
        except zlib.error as error:
            raise ValueError(tr("a layer cannot be unpacked: {reason}", reason=error)) from error
    if compression:
        raise ValueError(tr('"{value}" is no compression of Tiled', value=compression))
    return packed


def _from_zstd(packed: bytes, most: int) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        return zstd.ZstdDecompressor().decompress(packed, most)
    except zstd.ZstdError as error:
        raise ValueError(tr("a layer cannot be unpacked: {reason}", reason=error)) from error
