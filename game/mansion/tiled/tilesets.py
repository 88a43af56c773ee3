"""Reads each of a mansion's tilesets and templates once, and gives the tiles as Tiled cuts them."""

from base64 import b64decode
from bisect import bisect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from xml.etree.ElementTree import Element

import pytmx
from pytmx.pytmx import TileFlags, decode_gid

from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.mansion.errors import Fault, LimitError, MansionError, SourceError
from game.mansion.limits import MOST_TILESETS, UNKNOWN_FORMAT, Total, picture_size
from game.mansion.model import Picture, Point
from game.mansion.tiled.documents import DAMAGE, colour, damaged, finite, read_document
from game.mansion.tiled.objects import inherited, simplified, simplified_object
from game.mansion.tiled.sources import Sources, is_the_games

Read = TypeVar("Read")
_HEXAGONAL_TURN = 1 << 28


class Image(NamedTuple):
    """With a `fault`, the picture has the size that the map expects, so the board can still be checked."""

    picture: Picture
    fault: Fault | None = None


class Images:
    """Finds and measures pictures, each once. It decodes none."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self._sizes: dict[tuple[Path, bytes | None], tuple[int, int] | None] = {}

    def read(self, image: Element, beside: Path) -> Image:
        """The whole picture, at its true size, as Tiled takes it."""
        source = image.get("source")
        width, height = (max(0, int(finite(image.get(side, 0)))) for side in ("width", "height"))
        embedded = None if source else b64decode(image.findtext("data", ""))
        clear = colour(trans)[:3] if (trans := image.get("trans")) else None
        file = beside
        try:
            file = self.sources.find(source, beside) if source else beside
            size = self._size(file, embedded) or (width, height)
            _check_size(size, width, height)
        except SourceError as error:
            lost = source and file == beside
            called = (
                tr("its picture {name}", name=source)
                if lost
                else picture_called(self.sources, file, embedded)
            )
            return Image(Picture(file, (0, 0, width or 1, height or 1)), error.fault(called))
        return Image(Picture(file, (0, 0, *size), embedded=embedded, clear=clear))

    def _size(self, file: Path, embedded: bytes | None) -> tuple[int, int] | None:
        if (file, embedded) not in self._sizes:
            totals, name = self.sources.totals, self.sources.name(file)
            totals.add(Total.PICTURE_BYTES, self.sources.found[file] if embedded is None else 0, name)
            size = self._sizes[file, embedded] = picture_size(file, embedded)
            totals.add(Total.PIXELS, size[0] * size[1] if size else 0, name)
        return self._sizes[file, embedded]


def picture_called(sources: Sources, file: Path, embedded: bytes | None) -> str:
    if embedded is None:
        # Translators: it fills the field {file} in a message such as "{file} is missing."
        return tr("its picture {name}", name=sources.name(file))
    return tr("its picture within {name}", name=sources.name(file))


def _check_size(size: tuple[int, int], width: int, height: int) -> None:
    if not all(size):
        raise SourceError(UNKNOWN_FORMAT)
    if size[0] < width or size[1] < height:
        message = msg(
            "{file} is smaller than its tileset or layer says: {width} by {height} pixels, "
            "not {said_width} by {said_height}. "
            "Put the right picture back, or open and save that file in Tiled."
        )
        raise SourceError(message, width=size[0], height=size[1], said_width=width, said_height=height)


@dataclass(frozen=True)
class Tile:
    """`size` is its own; `picture` may be another tile's, as the first frame of an animation."""

    tileset: "Tileset"
    picture: Picture
    size: Point
    written_class: str
    properties: dict[str, str]
    fault: Fault | None


class Tileset:
    """`anchor` is the point of a picture that an object's position names, from 0 to 1."""

    def __init__(self, root: Element, file: Path, images: Images) -> None:
        self._root, self._file, self._images = root, file, images
        images.sources.totals.add(Total.TILES, len(root.findall("tile")), images.sources.name(file))
        self._elements = {int(tile.attrib["id"]): tile for tile in root.findall("tile")}
        self._parsed, self._facts = _parse(root)
        self._cut: dict[int, Image | None] = {}
        self.offset: Point = finite(self._parsed.offset[0]), finite(self._parsed.offset[1])
        self.anchor = _anchor(root.get("objectalignment", "unspecified"))
        self.fills_the_cell = root.get("tilerendersize") == "grid"
        self.keeps_its_shape = root.get("fillmode") == "preserve-aspect-fit"
        if not is_the_games(file):
            self._find_every_picture()

    def tile(self, number: int) -> Tile | None:
        if (own := self._image(number)) is None:
            return None
        element = self._elements.get(number)
        frame = None if element is None else element.find("animation/frame")
        shown = own if frame is None else self._image(int(frame.attrib["tileid"])) or own
        facts = self._facts.get(number, {})
        return Tile(
            self, shown.picture, own.picture.part[2:], facts.get("type", ""), inherited(facts), shown.fault
        )

    def _find_every_picture(self) -> None:
        """A copy of the mansion should have the unused ones too. That one of those is lost does no harm."""
        for holder in (self._root, *self._elements.values()):
            if (image := holder.find("image")) is not None and (source := image.get("source")):
                with suppress(SourceError):
                    self._images.sources.find(source, self._file)

    @cached_property
    def _sheet(self) -> Image | None:
        image = self._root.find("image")
        return None if image is None else self._images.read(image, self._file)

    def _image(self, number: int) -> Image | None:
        if number not in self._cut:
            self._cut[number] = self._from_sheet(self._sheet, number) if self._sheet else self._own(number)
        return self._cut[number]

    def _from_sheet(self, sheet: Image, number: int) -> Image | None:
        """pytmx would count a column too many in some sheets that have a margin."""
        parsed = self._parsed
        width, height, margin, gap = parsed.tilewidth, parsed.tileheight, parsed.margin, parsed.spacing
        if min(width, height) <= 0 or min(margin, gap) < 0:
            raise ValueError(tr('the tiles of "{name}" have no size', name=parsed.name))
        columns = (sheet.picture.part[2] - margin + gap) // (width + gap)
        rows = (sheet.picture.part[3] - margin + gap) // (height + gap)
        if not sheet.fault and (columns <= 0 or not 0 <= number < columns * rows):
            return None
        row, column = divmod(number, max(columns, 1))
        part = margin + column * (width + gap), margin + row * (height + gap), width, height
        return Image(replace(sheet.picture, part=part), sheet.fault)

    def _own(self, number: int) -> Image | None:
        if (element := self._elements.get(number)) is None or (image := element.find("image")) is None:
            return None
        whole, fault = self._images.read(image, self._file)
        x, y, width, height = (int(finite(element.get(name, 0))) for name in ("x", "y", "width", "height"))
        part = (x, y, width, height) if width > 0 and height > 0 else whole.part
        if min(part) < 0 or part[0] + part[2] > whole.part[2] or part[1] + part[3] > whole.part[3]:
            fault = fault or Fault(msg("{where}: its tile's Image Rect reaches outside the picture."))
        return Image(replace(whole, part=part, clear=None), fault)  # Tiled clears a colour in sheets alone.


def _parse(root: Element) -> tuple[pytmx.TiledTileset, dict[int, dict[str, Any]]]:
    """The tileset, and each tile's class and properties."""
    bare = Element("tileset", root.attrib, firstgid="1", source="")
    bare.extend(Element(each.tag, each.attrib) for each in root.findall("tileoffset"))
    bare.extend(map(simplified, root.findall("tile")))
    holder = pytmx.TiledMap(allow_duplicate_names=True)
    parsed = pytmx.TiledTileset(holder, bare)
    return parsed, {facts["id"]: facts for facts in holder.tile_properties.values()}


def _anchor(alignment: str) -> Point:
    alignment = alignment.replace("unspecified", "bottomleft")
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


class Palette:
    """The tilesets of one map or template, by the number of each one's first tile."""

    def __init__(self, tilesets: dict[int, Tileset]) -> None:
        self._tilesets, self._firsts = tilesets, sorted(tilesets)
        self._tiles: dict[tuple[int, TileFlags], Tile | None] = {}

    def tile(self, gid: int, flips: TileFlags) -> Tile | None:
        if (gid, flips) not in self._tiles:
            self._tiles[gid, flips] = self._flipped(gid & ~_HEXAGONAL_TURN, *map(bool, flips))
        return self._tiles[gid, flips]

    def class_of(self, flipped_gid: int) -> str:
        tile = self.tile(*decode_gid(flipped_gid))
        return tile.written_class if tile else ""

    def _flipped(self, gid: int, mirrored: bool, upturned: bool, transposed: bool) -> Tile | None:
        if not (at := bisect(self._firsts, gid)):
            return None
        first = self._firsts[at - 1]
        if (tile := self._tilesets[first].tile(gid - first)) and (mirrored or upturned or transposed):
            picture = replace(tile.picture, transposed=transposed, mirrored=mirrored, upturned=upturned)
            return replace(tile, picture=picture)
        return tile


@dataclass(frozen=True)
class Template:
    element: Element
    palette: Palette


class TilesetCache:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.images = Images(sources)
        self._tilesets: dict[Path, Tileset | SourceError] = {}
        self._templates: dict[Path, Template | SourceError] = {}

    def palette(self, root: Element, file: Path) -> Palette:
        """Raises MansionError, with each tileset that cannot be used."""
        name, entries = self.sources.name(file), root.findall("tileset")
        if len(entries) > MOST_TILESETS:
            message = msg("{where}: has {count:,} tilesets, past the limit of {most}.")
            raise LimitError(tr(message, where=name, count=len(entries), most=MOST_TILESETS))
        tilesets, mistakes = {}, []
        for entry in entries:
            try:
                tilesets[int(entry.get("firstgid", 1))] = self._tileset(entry, file)
            except SourceError as error:
                # Translators: it fills the field {file} in a message such as "{file} is missing."
                mistakes.append(error.fault(tr("its tileset {name}", name=entry.get("source"))).at(name))
        if mistakes:
            raise MansionError(*mistakes)
        return Palette(tilesets)

    def template(self, reference: str, beside: Path) -> Template:
        """Raises SourceError."""
        return _once(self._templates, self.sources.find(reference, beside), self._read_template)

    def _tileset(self, entry: Element, beside: Path) -> Tileset:
        if source := entry.get("source"):
            return _once(self._tilesets, self.sources.find(source, beside), self._read_tileset)
        return Tileset(entry, beside, self.images)

    def _read_tileset(self, file: Path) -> Tileset:
        if (root := read_document(self.sources, file, "tileset")).get("source"):
            raise SourceError(msg("{file} only names another tileset. Use that one in the map."))
        return Tileset(root, file, self.images)

    def _read_template(self, file: Path) -> Template:
        root = read_document(self.sources, file, "template")
        if (element := root.find("object")) is None or element.get("template"):
            raise SourceError(msg("{file} must hold an object of its own, not one made from a template."))
        try:
            return Template(simplified_object(element), self.palette(root, file))
        except LimitError:
            raise
        except MansionError as error:
            # Translators: {mistakes} are whole sentences.
            message = msg("{file} cannot be used. {mistakes}")
            raise SourceError(message, mistakes=sentences(*error.mistakes)) from error


def _once(known: dict[Path, Read | SourceError], file: Path, read: Callable[[Path], Read]) -> Read:
    """A file's fault is remembered too."""
    if file not in known:
        try:
            known[file] = read(file)
        except SourceError as error:
            known[file] = error
        except DAMAGE as error:
            known[file] = damaged(error)
    if isinstance(found := known[file], SourceError):
        raise found.with_traceback(None)
    return found
