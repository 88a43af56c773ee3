"""Loads a folder of Tiled maps as a mansion. It needs no display."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from game.mansion.board_builder import Links, Places, assemble
from game.mansion.checks import LONGEST_NAME, MOST_FLOORS, notes_on
from game.mansion.errors import LimitError, MansionError, SourceError
from game.mansion.layout import MOST_PLAQUES, check_layout, layout_of
from game.mansion.limits import MOST_LIGHTS, MOST_PIXELS
from game.mansion.model import Area, Colour, Flame, Floor, Light, Mansion, MapLabel, Point
from game.mansion.picture_checks import undecodable, undrawable, unwritable
from game.mansion.things import ROOMS, SPACES, Kind, MapContents, Thing, plain
from game.mansion.tiled.opening import open_map
from game.mansion.tiled.reading import read_drawing
from game.mansion.tiled.sources import Sources
from game.mansion.tiled.tilesets import TilesetCache
from game.mansion.warnings import remarks, slips

CANDLELIGHT = "#ffc076"
FLAME_HEIGHT = 0.16
LIMITS = {"light_radius": 20, "light_strength": 5}


def lamps(drawing: MapContents, mistakes: list[str]) -> tuple[tuple[Light, ...], tuple[Flame, ...]]:
    lights: list[Light] = []
    flames: list[Flame] = []
    for thing in drawing.things:
        if not thing.properties and thing.kind is not Kind.LIGHT:
            continue
        try:
            colour, strength = _colour(thing), _number(thing, "light_strength", 1)
            wicks = [(x, y / drawing.aspect if thing.sprite else y) for x, y in _wicks(thing)]
            flames += (Flame(x, y, FLAME_HEIGHT) for x, y in wicks)
            if radius := _number(thing, "light_radius", 4 if thing.kind is Kind.LIGHT else 0):
                x, y = map(fmean, zip(*wicks, strict=True)) if wicks else thing.area.centre
                lights.append(Light(x, y, radius, colour, strength))
        except ValueError as error:
            mistakes.append(thing.mistake(str(error)))
        if max(len(lights), len(flames)) > MOST_LIGHTS:
            mistakes.append(f"{drawing.file}: is past the limit of {MOST_LIGHTS:,} lights or flames.")
            break
    return tuple(lights), tuple(flames)


def _number(thing: Thing, name: str, default: float) -> float:
    if (text := thing.properties.get(name)) is None:
        return default
    if not re.fullmatch(r"\d*\.?\d+", text) or float(text) > LIMITS[name]:
        raise ValueError(f'{name} must be a number from 0 to {LIMITS[name]}, not "{text}"')
    return float(text)


def _colour(thing: Thing) -> Colour:
    text = thing.properties.get("light_colour", CANDLELIGHT)
    if not re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", text):
        raise ValueError(f'light_colour must be a colour such as {CANDLELIGHT}, not "{text}"')
    red, green, blue = bytes.fromhex(text[-6:])  # Tiled writes #AARRGGBB.
    return red, green, blue


def _wicks(thing: Thing) -> list[Point]:
    if not (text := thing.properties.get("flames")):
        return []
    pairs = [re.fullmatch(r"(-?\d{1,5}(?:\.\d+)?),(-?\d{1,5}(?:\.\d+)?)", pair) for pair in text.split()]
    if not all(pairs):
        raise ValueError(f'flames must be pixels such as "20,8 36,8", not "{text}"')
    if not thing.sprite:
        return [thing.area.centre]
    return [thing.sprite.locate(float(pair[1]), float(pair[2])) for pair in pairs if pair]


def plaques(places: Places, floor: int, mistakes: list[str]) -> tuple[MapLabel, ...]:
    """The map's plaques, and one at the foot of each room that has none."""
    drawing = places.drawings[floor]
    labels = [_label(places, floor, thing, mistakes) for thing in drawing.all(Kind.LABEL)]
    named = {label.space for label in labels}
    for at, room in places.rooms.items():
        if room.floor == floor and at not in named:
            area = room.thing.area
            labels.append(MapLabel(_wording(room.thing), area.centre[0], area.y + area.height - 0.5, at))
    if len(labels) > MOST_PLAQUES:
        mistakes.append(f"{drawing.file}: has {len(labels):,} plaques, past the limit of {MOST_PLAQUES}.")
    return tuple(labels)


def _label(places: Places, floor: int, thing: Thing, mistakes: list[str]) -> MapLabel:
    (x, y), drawing = thing.area.centre, places.drawings[floor]
    if not Area(0, 0, drawing.width, drawing.height).grown(1).holds(round(x, 3), round(y, 3)):
        mistakes.append(thing.mistake("lies outside the map"))
    if thing.name:
        return MapLabel(thing.name, x, y, None)
    if (room := places.room_at(floor, x, y)) is None:
        mistakes.append(thing.mistake("needs a name to show, or a room round it"))
    return MapLabel("" if room is None else _wording(places.rooms[room].thing), x, y, room)


def _wording(room: Thing) -> str:
    """The rules speak of the Little Room, so it must be found by that name whatever else it is called."""
    both = f"{room.name} (Little Room)"
    unsaid = room.kind is Kind.LITTLE_ROOM and "littleroom" not in plain(room.name)
    return both if unsaid and len(both) <= LONGEST_NAME else room.name


Given = TypeVar("Given")
Made = TypeVar("Made")
_GLIMPSE = 4096


def is_map(file: Path) -> bool:
    """Whether it is a Tiled map, in XML or JSON. A .json file is known by the keys at its two ends."""
    if file.suffix.lower() != ".json":
        return file.suffix.lower() in (".tmx", ".tmj")
    sources = Sources(file.parent)
    with suppress(OSError, SourceError), sources.admit(sources.folder / file.name).open("rb") as stream:
        head = stream.read(_GLIMPSE)
        stream.seek(max(0, file.stat().st_size - _GLIMPSE))
        return bool(re.search(rb'"type"\s*:\s*"(map|tilelayer)"', head + stream.read(_GLIMPSE)))
    return False


def read_floors(sources: Sources, mistakes: list[str]) -> tuple[list[MapContents], bool]:
    """The floors that can be read, bottom up, and whether that is all of them."""
    files, tileset_cache = _map_files(sources.folder), TilesetCache(sources)
    # All are opened before any is read, so that a mansion past a limit is refused at once.
    opened = _each(lambda file: open_map(file, tileset_cache), files, mistakes)
    drawings = _each(lambda each: read_drawing(each, tileset_cache.images), opened, mistakes)
    return _bottom_up(drawings, mistakes), len(drawings) == len(files)


def _each(make: Callable[[Given], Made], given: Iterable[Given], mistakes: list[str]) -> list[Made]:
    made = []
    for each in given:
        try:
            made.append(make(each))
        except LimitError as error:
            raise MansionError(*mistakes, *error.mistakes) from error
        except MansionError as error:
            mistakes += error.mistakes
    return made


def _map_files(folder: Path) -> list[Path]:
    """A JSON map counts as a floor, to be refused, unless it is an export of the .tmx beside it."""
    try:
        # macOS leaves a hidden "._" twin beside each file that it copies to another system's disk.
        files = sorted(file for file in folder.iterdir() if not file.name.startswith(".") and is_map(file))
    except OSError as error:
        raise MansionError(f"{folder.name}: cannot be read as a folder ({error.strerror}).") from error
    in_xml = {plain(file.stem) for file in files if file.suffix.lower() == ".tmx"}
    files = [file for file in files if file.suffix.lower() == ".tmx" or plain(file.stem) not in in_xml]
    if not files:
        raise MansionError(f"{folder.name}: holds no .tmx map.")
    if len(files) > MOST_FLOORS:
        raise MansionError(
            f"{folder.name}: holds {len(files):,} maps, past the limit of {MOST_FLOORS} floors."
        )
    return files


def _bottom_up(drawings: Sequence[MapContents], mistakes: list[str]) -> list[MapContents]:
    levels = {drawing.file: _level(drawing, mistakes) for drawing in drawings}
    for other, drawing in combinations(drawings, 2):
        if levels[other.file] == levels[drawing.file]:
            mistakes.append(f'{drawing.file}: its map property "level" is the same as in {other.file}.')
        if plain(other.name) == plain(drawing.name):
            mistakes.append(f'{drawing.file}: its "floor_name" is the same as in {other.file}.')
    return sorted(drawings, key=lambda drawing: levels[drawing.file])


def _level(drawing: MapContents, mistakes: list[str]) -> int:
    if re.fullmatch(r"[-+]?\d{1,9}", text := drawing.properties.get("level", "0")):
        return int(text)
    mistakes.append(f'{drawing.file}: its map property "level" must be a whole number, not "{text}".')
    return 0


def load_mansion(folder: Path) -> Mansion:
    """The mansion whose floors are the folder's .tmx files, or a MansionError with every mistake.

    It decodes no picture.
    """
    return _load(folder, decode=False)


def inspect_mansion(folder: Path) -> Mansion:
    """As `load_mansion`, but it also decodes the pictures, so that the floors are sure to be painted."""
    return _load(folder, decode=True)


def load_drawing(file: Path) -> MapContents:
    """Any one map, to be drawn whole. What it means as a floor is not looked into."""
    sources = Sources(file.parent, confined=False)
    tileset_cache = TilesetCache(sources)
    drawing = read_drawing(
        open_map(sources.folder / file.name, tileset_cache), tileset_cache.images, with_margin=True
    )
    if (pixels := drawing.frame.width * drawing.frame.height) > MOST_PIXELS:
        raise MansionError(
            f"{file.name}: its picture would have {pixels:,} pixels, past the limit of {MOST_PIXELS:,}."
        )
    if mistakes := [*undrawable(drawing), *undecodable([drawing], sources)]:
        raise MansionError(*mistakes)
    return drawing


def floor_of(drawing: MapContents, labels: tuple[MapLabel, ...], mistakes: list[str]) -> Floor:
    lights, flames = lamps(drawing, mistakes)
    return Floor(
        drawing.name,
        drawing.width,
        drawing.height,
        labels,
        flames,
        sprites=tuple(thing.sprite for thing in drawing.things if thing.sprite),
        lights=lights,
        rooms=tuple(room.area for room in drawing.all(*ROOMS)),
        spaces=tuple(space.area.centre for space in drawing.all(*SPACES)),
        background=drawing.background,
        aspect=drawing.aspect,
    )


def _load(folder: Path, *, decode: bool) -> Mansion:
    sources, mistakes = Sources(folder), list[str]()
    drawings, complete = read_floors(sources, mistakes)
    where = sources.folder.name
    mistakes += (mistake for drawing in drawings for mistake in (*undrawable(drawing), *slips(drawing)))
    remarked = [remark for drawing in drawings for remark in remarks(drawing)]
    if decode:
        mistakes += undecodable(drawings, sources)
        remarked += (remark for drawing in drawings for remark in unwritable(drawing))
    places = Places(drawings, mistakes)
    # With a floor missing, the mistakes that span floors would be false ones.
    links = Links(places, mistakes, between_floors=complete)
    board = assemble(places, links, where, mistakes) if complete else None
    floors = tuple(
        floor_of(each, plaques(places, at, mistakes), mistakes) for at, each in enumerate(drawings)
    )
    spots = places.spots()
    if mistakes or board is None:
        raise MansionError(*mistakes, notes=[*remarked, *(_lacks(drawings) if complete else ())])
    areas = {at: room.thing.area for at, room in places.rooms.items()}
    mansion = Mansion(board, floors, spots, areas, links.thresholds, sources.files(), tuple(remarked))
    try:  # Or a game could be begun whose save would not open.
        check_layout(layout_of(mansion), board)
    except ValueError as error:
        raise MansionError(f"{where}: {error}.") from error
    return mansion


def _lacks(drawings: Sequence[MapContents]) -> list[str]:
    rooms = [room for drawing in drawings for room in drawing.all(Kind.ROOM)]
    clues, dolls, games = (
        sum(room.ticked(name) for room in rooms) for name in ("clue", "doll_room", "game_room")
    )
    return notes_on(len(rooms), clues, doll_room=dolls > 0, game_room=games > 0)
