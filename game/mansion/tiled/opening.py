"""Opens a map: measures it against the limits, and rewrites what pytmx would lose or choke on."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.i18n.messages import msg, tr
from game.mansion.errors import Fault, LimitError, MansionError, SourceError
from game.mansion.limits import LARGEST_TILE, LONGEST_SIDE, MOST_LAYERS, Total
from game.mansion.things import ROOMS, SPACES, kind_of
from game.mansion.tiled.documents import DAMAGE, damaged, finite, read_document
from game.mansion.tiled.layers import LAYERS, MapLayer, flattened, plain_layer
from game.mansion.tiled.objects import detached, simplified_object
from game.mansion.tiled.tilesets import Palette, TilesetCache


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
        if refused := [refusal.at(file.name) for refusal in _refusals(root)]:
            raise MansionError(*refused)
        return _Opener(file, root, tileset_cache).opened()
    except SourceError as error:
        raise MansionError(error.mistake(file.name)) from error
    except DAMAGE as error:
        raise MansionError(damaged(error).mistake(file.name)) from error


def _refusals(root: Element) -> Iterator[Fault]:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        # Translators: {orientation} is Tiled's own word, such as isometric.
        message = msg(
            "{where}: the map is {orientation}. "
            "In Tiled, choose Map > Map Properties and set Orientation to Orthogonal."
        )
        yield Fault(message, orientation=orientation)
    if root.get("infinite", "0") != "0":
        yield Fault(
            msg("{where}: the map is infinite. In Tiled, choose Map > Map Properties and untick Infinite.")
        )
    elif not all(1 <= int(root.get(side, 0)) <= LONGEST_SIDE for side in ("width", "height")):
        message = msg(
            "{where}: a map must be 1 to {most} tiles wide and high. In Tiled, choose Map > Resize Map."
        )
        yield Fault(message, most=LONGEST_SIDE)
    if not all(1 <= int(root.get(side, 0)) <= LARGEST_TILE for side in ("tilewidth", "tileheight")):
        yield Fault(
            msg("{where}: a map's tiles must be 1 to {most:,} pixels wide and high."), most=LARGEST_TILE
        )
    if (layers := sum(len(list(root.iter(tag))) for tag in LAYERS)) > MOST_LAYERS:
        message = msg("{where}: has {count:,} layers and groups, past the limit of {most}.")
        yield Fault(message, count=layers, most=MOST_LAYERS)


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
        self.tileset_cache.sources.totals.add(total, amount, self.map.file.name)

    def _cells(self, layer: Element) -> Element:
        width, height = (int(layer.get(side, self.map.root.attrib[side])) for side in ("width", "height"))
        if min(width, height) < 1:
            raise ValueError(tr('layer "{name}" has no size', name=layer.get("name", "")))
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
                # Translators: it fills the field {file} in a message such as "{file} is missing."
                fault = error.fault(tr("its template {name}", name=reference))
                self.mistakes.append(fault.at(self._place_of(own)))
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
        place = msg("{file}, object {number} at tile {x:.0f}, {y:.0f}")
        return tr(place, file=self.map.file.name, number=element.get("id", 0), x=x, y=y)
