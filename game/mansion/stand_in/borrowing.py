"""Moves furniture, with its lights, out of today's maps into a floor that has none."""

from collections.abc import Callable
from dataclasses import replace

from game.mansion.model import Area, Floor, Mansion, MapSprite, Point
from game.mansion.outline import cell_at
from game.mansion.render.lighting import NORTH_WALL
from game.mansion.stand_in.scenery import Scenery
from game.mansion.stand_in.shell import Shell, cells
from game.mansion.stand_in.tiles import UNSEEN
from game.mansion.things import Cell, plain

FURNISHINGS = ("furniture", "windows")


def borrow_room(scenery: Scenery, name: str, area: Area, today: Mansion) -> bool:
    """Furnishes a room as today's room of that name is, if there is one with furniture."""
    room = next((at for at in today.areas if plain(today.board.name(at)) == plain(name)), None)
    if room is None:
        return False
    floor, source = today.floors[today.spots[room].floor], today.areas[room]
    # The same scale both ways, so that candles stay on their tables, and flames on their candles.
    scale = min(1, area.width / source.width, area.height / source.height)
    left = area.centre[0] - source.width * scale / 2

    def moved(x: float, y: float) -> Point:
        return left + (x - source.x) * scale, area.y + (y - source.y) * scale

    def inside(x: float, y: float) -> bool:
        return _with_north_wall(source).holds(x, y)

    if not (sprites := [each for each in _of(floor, *FURNISHINGS) if inside(*each.area.centre)]):
        return False
    for sprite in sprites:
        size = sprite.area.width * scale, sprite.area.height * scale
        scenery.sprites.append(replace(sprite, area=Area(*moved(sprite.area.x, sprite.area.y), *size)))
    _borrow_lights(scenery, floor, inside, moved, scale)
    return True


def borrow_surroundings(scenery: Scenery, shell: Shell, covered: set[Cell], floor: Floor) -> bool:
    """Keeps what stands in today's halls and outdoors, where there is room. Tells if a hall got any."""
    north_walls = {(x, y - 1) for x, y in shell.hall} & shell.walls
    todays_rooms = {cell for room in floor.rooms for cell in cells(_with_north_wall(room))}
    hall = (shell.bare_hall | north_walls) - covered - todays_rooms
    inside = [each for each in _of(floor, *FURNISHINGS) if cell_at(each.area.centre) in hall]
    outside = [each for each in _of(floor, "outdoors") if cell_at(each.area.centre) in shell.outdoors]
    scenery.sprites += inside + outside

    def on_them(x: float, y: float) -> bool:
        return any(each.area.grown(0.05).holds(x, y) for each in inside + outside)

    _borrow_lights(scenery, floor, on_them, lambda x, y: (x, y))
    return bool(inside)


def _with_north_wall(room: Area) -> Area:
    return Area(room.x, room.y - NORTH_WALL, room.width, room.height + NORTH_WALL)


def _of(floor: Floor, *tilesets: str) -> list[MapSprite]:
    chosen = (each for each in floor.sprites if each.picture.file.parent.name in tilesets)
    return [replace(each, picture=replace(each.picture, if_unreadable=UNSEEN)) for each in chosen]


def _borrow_lights(
    scenery: Scenery,
    floor: Floor,
    wanted: Callable[[float, float], bool],
    moved: Callable[[float, float], Point],
    scale: float = 1,
) -> None:
    for light in floor.lights:
        if wanted(light.x, light.y) and not _on_a_door_or_stair(floor, light.x, light.y):
            x, y = moved(light.x, light.y)
            scenery.lights.append(replace(light, x=x, y=y, radius=light.radius * scale))
    for flame in floor.flames:
        if wanted(flame.x, flame.y) and not _on_a_door_or_stair(floor, flame.x, flame.y):
            x, y = moved(flame.x, flame.y)
            scenery.flames.append(replace(flame, x=x, y=y))


def _on_a_door_or_stair(floor: Floor, x: float, y: float) -> bool:
    return any(
        each.area.holds(x, y) and each.picture.file.parent.name in ("doors", "stairs")
        for each in floor.sprites
    )
