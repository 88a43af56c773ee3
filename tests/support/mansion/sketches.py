"""Writes a mansion's Tiled maps, with the game's tilesets, from a plan of each floor drawn in letters.

    .  runner      R  room          +  door, between a room and one space
    *  spell       C  clue room     >  stairs up, to the < on the floor above
    S  Start       L  Little Room   @  secret passage, to the first room

A room is a rectangle of its letter. Any other sign is wall.
"""

from itertools import count
from xml.etree.ElementTree import Element, ElementTree, SubElement

from game.paths import MAPS

TILE = 112
TILESETS = {"floors": 1, "runners": 401, "doors": 501, "stairs": 601}
SPACES = {".": 401, "*": 402, "S": 403}
FITTINGS = {"+": 501, "@": 506, ">": 605, "<": 606}
HALL, FIRST_DECOR, DECORS, VARIANTS = 1, 1, 6, 4
ROOMS = "RCL"


def write_mansion(folder, plans, room_names=(), floor_names=()):
    """`plans` run from the bottom up, each a list of rows. Rooms are named in reading order."""
    folder.mkdir(parents=True, exist_ok=True)
    names = (room_names[n] if n < len(room_names) else f"Room {n + 1}" for n in count())
    rooms = [{box: next(names) for box in _rectangles(plan)} for plan in plans]
    first_room = next(name for named in rooms for name in named.values())
    for level, plan in enumerate(plans):
        name = floor_names[level] if floor_names else f"Floor {level + 1}"
        tmx = _floor(plan, level, name, rooms[level], first_room)
        ElementTree(tmx).write(folder / f"floor-{level:02}.tmx", encoding="UTF-8", xml_declaration=True)
    return folder


def _cells(plan):
    return {(x, y): sign for y, row in enumerate(plan) for x, sign in enumerate(row)}


def _rectangles(plan):
    cells = _cells(plan)
    for (x, y), sign in cells.items():
        if sign in ROOMS and sign not in (cells.get((x - 1, y)), cells.get((x, y - 1))):
            width = next(n for n in count() if cells.get((x + n, y)) != sign)
            yield x, y, width, next(n for n in count() if cells.get((x, y + n)) != sign)


def _floor(plan, level, name, rooms, first_room):
    cells, size = _cells(plan), {"width": max(map(len, plan)), "height": len(plan)}
    tmx = _add(None, "map", version=1.8, orientation="orthogonal", tilewidth=TILE, tileheight=TILE, **size)
    _properties(tmx, floor_name=name, level=level)
    for tileset, first in TILESETS.items():
        _add(tmx, "tileset", firstgid=first, source=(MAPS / "tilesets" / f"{tileset}.tsx").as_posix())
    flooring = {cell: HALL for cell, sign in cells.items() if sign in SPACES or sign in FITTINGS}
    for n, (x, y, width, height) in enumerate(rooms):
        decor = 1 + VARIANTS * (FIRST_DECOR + n % DECORS)
        flooring |= {(x + across, y + down): decor for across in range(width) for down in range(height)}
    _layer(tmx, "Floor", flooring, size)
    _layer(tmx, "Runner", {cell: SPACES[sign] for cell, sign in cells.items() if sign in SPACES}, size)
    board = _add(tmx, "objectgroup", name="Board")
    for (x, y, width, height), room in rooms.items():
        kind = "LittleRoom" if cells[x, y] == "L" else "Room"
        _properties(_object(board, x, y, width, height, name=room, type=kind), clue=cells[x, y] == "C")
        light = _object(board, x + width / 2, y + height / 2, 0, 0, type="Light")
        _properties(light, light_radius=min(20, max(width, height) + 1))
    for (x, y), sign in cells.items():
        if sign in FITTINGS:
            stair = {">": f"Stair {level}", "<": f"Stair {level - 1}"}.get(sign, "")
            fitting = _object(board, x, y + 1, 1, 1, gid=FITTINGS[sign], name=stair)
            if sign == "@":
                _properties(fitting, to=first_room)
    return tmx


def _add(parent, tag, **attributes):
    attributes = {key: str(value) for key, value in attributes.items()}
    return Element(tag, attributes) if parent is None else SubElement(parent, tag, attributes)


def _properties(owner, **values):
    properties = _add(owner, "properties")
    for name, value in values.items():
        kind = {bool: "bool", int: "int", str: "string"}[type(value)]
        _add(
            properties,
            "property",
            name=name,
            type=kind,
            value=str(value).lower() if kind == "bool" else value,
        )


def _layer(tmx, name, tiles, size):
    numbers = (tiles.get((x, y), 0) for y in range(size["height"]) for x in range(size["width"]))
    _add(_add(tmx, "layer", name=name, **size), "data", encoding="csv").text = ",".join(map(str, numbers))


def _object(group, x, y, width, height, **attributes):
    box = {"x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE}
    return _add(group, "object", id=len(group) + 1, **box, **attributes)
