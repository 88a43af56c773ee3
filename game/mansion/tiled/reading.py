"""Turns an opened map's layers into Things, with pytmx."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

import pytmx

from game.i18n.messages import msg
from game.mansion.errors import Fault, MansionError
from game.mansion.model import Area, MapSprite, Picture, Point, turned
from game.mansion.things import BOARD, MapContents, Thing, tidy
from game.mansion.tiled.documents import DAMAGE, colour, damaged, finite
from game.mansion.tiled.layers import MapLayer
from game.mansion.tiled.objects import inherited, simplified, writing
from game.mansion.tiled.opening import OpenMap, Placed
from game.mansion.tiled.tilesets import Images, Palette, Tile

_UNKNOWN_TILE = Fault(msg("{where}: uses a tile that is in none of the map's tilesets."))
_HIDDEN = Fault(msg("{where}: it is hidden. In Tiled, show it again, or delete what should be left out."))


class _MapGrid:
    """`width` and `height` are a tile's, in pixels."""

    def __init__(self, opened: OpenMap) -> None:
        self.file = opened.file
        self.tiled = pytmx.TiledMap(allow_duplicate_names=True).parse_xml(simplified(opened.root))
        self.width: int = self.tiled.tilewidth
        self.height: int = self.tiled.tileheight
        self.whole = Area(0, 0, self.tiled.width * self.width, self.tiled.height * self.height)

    def tile(self, palette: Palette, gid: int) -> Tile | None:
        """pytmx numbers each flip of each tile afresh."""
        number = self.tiled.tiledgidmap[gid]
        return palette.tile(number, dict(self.tiled.gidmap[number])[gid])

    def in_tiles(self, area: Area) -> Area:
        return Area(
            area.x / self.width, area.y / self.height, area.width / self.width, area.height / self.height
        )

    def sprite(self, layer: MapLayer, picture: Picture, area: Area, rotation: float = 0) -> MapSprite | None:
        if layer.hidden:
            return None
        scaled = Area(
            area.x / self.width, area.y / self.width, area.width / self.width, area.height / self.width
        )
        return MapSprite(picture, scaled, rotation, layer.opacity, layer.tint, layer.blend)


def read_map(opened: OpenMap, images: Images, *, with_margin: bool = False) -> MapContents:
    """Image layers fill the grid, or with its margin the whole `frame`. Raises MansionError."""
    try:
        grid = _MapGrid(opened)
        frame = _frame_of(grid.whole, opened.layers)
        things = _things(opened, grid, images, frame if with_margin else grid.whole)
        return MapContents(
            opened.file.name,
            grid.tiled.width,
            grid.tiled.height,
            (grid.width, grid.height),
            frame,
            colour(grid.tiled.background_color or "#00000000"),
            inherited(grid.tiled.properties),
            tuple(thing for thing in things if not thing.hidden or thing.kind in BOARD),
        )
    except DAMAGE as error:
        raise MansionError(damaged(error).mistake(opened.file.name)) from error


def _things(opened: OpenMap, grid: _MapGrid, images: Images, window: Area) -> Iterator[Thing]:
    for layer in opened.layers:
        if layer.element in opened.cells:
            yield from _painted_things(grid, layer, opened.cells[layer.element], opened.palette)
        elif layer.element in opened.objects:
            yield from _placed_things(grid, layer, opened.objects[layer.element])
        elif not layer.hidden:  # A plan to trace may lie anywhere once it is hidden: it is not looked for.
            yield from _image_layer(grid, layer, images, window)


def _fitted(tile: Tile, box: Area) -> Area:
    """Where a tile's picture lands when it is drawn in a box."""
    _, _, width, height = tile.picture.part
    across, down = box.width / width, box.height / height
    if tile.tileset.keeps_its_shape:
        across = down = min(across, down)
    width_drawn, height_drawn = width * across, height * down
    x, y = box.centre[0] + tile.tileset.offset[0] * across, box.centre[1] + tile.tileset.offset[1] * down
    if tile.picture.transposed:  # It keeps its bottom left corner.
        shift = (box.height - box.width) / 2
        x, y, width_drawn, height_drawn = x + shift, y + shift, height_drawn, width_drawn
    return Area(x - width_drawn / 2, y - height_drawn / 2, width_drawn, height_drawn)


def _swung(box: Area, pivot: Point, rotation: float) -> Area:
    """A box that is given from `pivot`, centred where a turn about the pivot takes it."""
    x, y = turned(pivot, *box.centre, rotation)
    return Area(x - box.width / 2, y - box.height / 2, box.width, box.height)


def _bounds(area: Area, rotation: float) -> Area:
    if not rotation:
        return area
    corners = [turned((0, 0), area.width, down, rotation) for down in (area.height, -area.height)]
    width, height = (round(max(abs(corner[axis]) for corner in corners), 9) for axis in (0, 1))
    return Area(area.centre[0] - width / 2, area.centre[1] - height / 2, width, height)


def _frame_of(grid: Area, layers: Sequence[MapLayer]) -> Area:
    """What Tiled exports as a picture: the grid, with a margin as wide as any layer's offset."""
    offsets = [(0.0, 0.0), *(layer.offset for layer in layers)]
    left, top = (math.floor(min(offset[axis] for offset in offsets)) for axis in (0, 1))
    right, bottom = (math.ceil(max(offset[axis] for offset in offsets)) for axis in (0, 1))
    return Area(left, top, grid.width + right - left, grid.height + bottom - top)


def _spread(picture: Picture, layer: MapLayer, window: Area) -> tuple[Picture, Area] | None:
    """The part of an image layer that shows in a window, however large it is or often it repeats."""
    (x, y), (_, _, width, height) = layer.offset, picture.part
    left, across = _span(window.x - x, window.width, width, layer.element.get("repeatx") == "1")
    top, down = _span(window.y - y, window.height, height, layer.element.get("repeaty") == "1")
    if across <= 0 or down <= 0:
        return None
    part = left % width, top % height, across, down
    repeats = part[0] + across > width or part[1] + down > height
    return replace(picture, part=part, repeats=repeats), Area(x + left, y + top, across, down)


def _span(start: float, length: float, size: int, repeats: bool) -> tuple[int, int]:
    first, last = math.floor(start), math.ceil(start + length)
    if not repeats:
        first, last = max(first, 0), min(last, size)
    return first, last - first


def _painted_things(grid: _MapGrid, layer: MapLayer, cells: Element, palette: Palette) -> Iterator[Thing]:
    rows = pytmx.TiledTileLayer(grid.tiled, cells).data
    tiles = {gid: grid.tile(palette, gid) for gid in set().union(*rows) if gid}
    boxes = {gid: _in_its_cell(grid, tile) for gid, tile in tiles.items() if tile}
    file, hidden = grid.file.name, layer.hiding
    for column, row, gid in _in_order(rows, grid.tiled.renderorder):
        x, y = layer.offset[0] + column * grid.width, layer.offset[1] + row * grid.height
        cell = Area(x / grid.width, y / grid.height, 1, 1)
        if tile := tiles[gid]:
            box = boxes[gid]
            sprite = grid.sprite(layer, tile.picture, Area(x + box.x, y + box.y, box.width, box.height))
            written = tile.written_class
            yield Thing(file, written, cell, tile.properties, sprite, hidden=hidden, fault=tile.fault)
        else:
            yield Thing(file, "", cell, {}, hidden=hidden, fault=_UNKNOWN_TILE)


def _in_its_cell(grid: _MapGrid, tile: Tile) -> Area:
    width, height = (grid.width, grid.height) if tile.tileset.fills_the_cell else tile.size
    return _fitted(tile, Area(0, grid.height - height, width, height))


def _in_order(rows: list[list[int]], order: str) -> Iterator[tuple[int, int, int]]:
    """The painted cells. The order shows where tiles are larger than the grid."""
    down, across = -1 if order.endswith("up") else 1, -1 if order.startswith("left") else 1
    for y in range(len(rows))[::down]:
        yield from ((x, y, rows[y][x]) for x in range(len(rows[y]))[::across] if rows[y][x])


def _placed_things(grid: _MapGrid, layer: MapLayer, objects: list[Placed]) -> Iterator[Thing]:
    if layer.element.get("draworder") != "index":
        objects = sorted(objects, key=lambda placed: finite(placed.element.get("y", 0)))
    return (_object(grid, layer, placed) for placed in objects)


def _object(grid: _MapGrid, layer: MapLayer, placed: Placed) -> Thing:
    parsed = pytmx.TiledObject(grid.tiled, placed.element, None)
    tile = grid.tile(placed.palette, parsed.gid) if parsed.gid else None
    pivot = finite(parsed.x) + layer.offset[0], finite(parsed.y) + layer.offset[1]
    rotation = finite(parsed.rotation)
    area = _swung(_box(placed.element, tile), pivot, rotation)
    if (opacity := finite(placed.element.get("opacity", 1))) < 1:
        layer = replace(layer, opacity=layer.opacity * opacity)
    picture = tile.picture if tile else _text(grid, placed.element, area)
    return Thing(
        grid.file.name,
        parsed.type or (tile.written_class if tile else ""),
        grid.in_tiles(_bounds(area, rotation)),
        inherited(tile.properties if tile else {}, parsed.properties),
        grid.sprite(layer, picture, area, rotation) if picture and parsed.visible else None,
        tidy(parsed.name or ""),
        parsed.id,
        upright=not placed.element.get("shape") and not rotation % 90,
        hidden=layer.hiding or (None if parsed.visible else _HIDDEN),
        fault=tile.fault if tile else _UNKNOWN_TILE if parsed.gid else None,
    )


def _text(grid: _MapGrid, element: Element, area: Area) -> Picture | None:
    if (text := element.find("text")) is None or not area.width * area.height:
        return None
    part = 0, 0, math.ceil(area.width), math.ceil(area.height)
    return Picture(grid.file, part, writing=writing(text))


def _box(element: Element, tile: Tile | None) -> Area:
    """An object's rectangle, from its position and before its turn."""
    left, top, width, height = (finite(element.get(name, 0)) for name in ("left", "top", "width", "height"))
    if not tile:
        return Area(left + min(width, 0), top + min(height, 0), abs(width), abs(height))
    width, height = abs(width) or tile.size[0], abs(height) or tile.size[1]
    across, down = tile.tileset.anchor
    return _fitted(tile, Area(-across * width, -down * height, width, height))


def _image_layer(grid: _MapGrid, layer: MapLayer, images: Images, window: Area) -> Iterator[Thing]:
    image = layer.element.find("image")
    if image is not None and (image.get("source") or len(image)):
        whole, fault = images.read(image, grid.file)
        shown = None if fault else _spread(whole, layer, window)
        sprite = grid.sprite(layer, *shown) if shown else None
        corner = grid.in_tiles(Area(*layer.offset, 0, 0))
        yield Thing(grid.file.name, "", corner, {}, sprite, tidy(layer.name), fault=fault)
