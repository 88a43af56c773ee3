"""Loads a folder of Tiled maps as a mansion. It needs no display."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from game.i18n.messages import msg, tr
from game.mansion.board_builder import Places, Steps, assemble
from game.mansion.checks import MOST_FLOORS, notes_on
from game.mansion.errors import LimitError, MansionError, SourceError
from game.mansion.floors import floor_of, plaques
from game.mansion.layout import check_layout, layout_of
from game.mansion.limits import MOST_PIXELS
from game.mansion.model import Mansion
from game.mansion.picture_checks import undecodable, undrawable, unwritable
from game.mansion.things import Kind, MapContents, plain
from game.mansion.tiled.opening import open_map
from game.mansion.tiled.reading import read_map
from game.mansion.tiled.sources import Sources
from game.mansion.tiled.tilesets import TilesetCache
from game.mansion.warnings import remarks, slips

Given = TypeVar("Given")
Made = TypeVar("Made")
_GLIMPSE = 4096


def load_mansion(folder: Path) -> Mansion:
    """The mansion whose floors are the folder's .tmx files, or a MansionError with every mistake.

    It decodes no picture.
    """
    return _load(folder, decode=False)


def inspect_mansion(folder: Path) -> Mansion:
    """As `load_mansion`, but it also decodes the pictures, so that the floors are sure to be painted."""
    return _load(folder, decode=True)


def load_map(file: Path) -> MapContents:
    """Any one map, to be drawn whole. What it means as a floor is not looked into."""
    sources = Sources(file.parent, confined=False)
    tileset_cache = TilesetCache(sources)
    contents = read_map(
        open_map(sources.folder / file.name, tileset_cache), tileset_cache.images, with_margin=True
    )
    if (pixels := contents.frame.width * contents.frame.height) > MOST_PIXELS:
        message = msg("{where}: its picture would have {count:,} pixels, past the limit of {most:,}.")
        raise MansionError(tr(message, where=file.name, count=pixels, most=MOST_PIXELS))
    if mistakes := [*undrawable(contents), *undecodable([contents], sources)]:
        raise MansionError(*mistakes)
    return contents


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


def unreadable_folder(name: str, error: OSError) -> str:
    # Translators: {reason} comes from the operating system.
    return tr("{where}: cannot be read as a folder ({reason}).", where=name, reason=error.strerror)


def _load(folder: Path, *, decode: bool) -> Mansion:
    sources, mistakes = Sources(folder), list[str]()
    maps, complete = _read_floors(sources, mistakes)
    where = sources.folder.name
    mistakes += (mistake for contents in maps for mistake in (*undrawable(contents), *slips(contents)))
    remarked = [remark for contents in maps for remark in remarks(contents)]
    if decode:
        mistakes += undecodable(maps, sources)
        remarked += (remark for contents in maps for remark in unwritable(contents))
    places = Places(maps, mistakes)
    # With a floor missing, the mistakes that span floors would be false ones.
    steps = Steps(places, mistakes, between_floors=complete)
    board = assemble(places, steps, where, mistakes) if complete else None
    floors = tuple(floor_of(each, plaques(places, at, mistakes), mistakes) for at, each in enumerate(maps))
    spots = places.spots()
    if mistakes or board is None:
        raise MansionError(*mistakes, notes=[*remarked, *(_lacks(maps) if complete else ())])
    areas = {at: room.thing.area for at, room in places.rooms.items()}
    mansion = Mansion(board, floors, spots, areas, steps.thresholds, sources.files(), tuple(remarked))
    try:  # Or a game could be begun whose save would not open.
        check_layout(layout_of(mansion), board)
    except ValueError as error:
        raise MansionError(f"{where}: {error}") from error
    return mansion


def _lacks(maps: Sequence[MapContents]) -> list[str]:
    rooms = [room for contents in maps for room in contents.all(Kind.ROOM)]
    clues, dolls, games = (
        sum(room.ticked(name) for room in rooms) for name in ("clue", "doll_room", "game_room")
    )
    return notes_on(len(rooms), clues, doll_room=dolls > 0, game_room=games > 0)


def _read_floors(sources: Sources, mistakes: list[str]) -> tuple[list[MapContents], bool]:
    """The floors that can be read, bottom up, and whether that is all of them."""
    files, tileset_cache = _map_files(sources.folder), TilesetCache(sources)
    # All are opened before any is read, so that a mansion past a limit is refused at once.
    opened = _each(lambda file: open_map(file, tileset_cache), files, mistakes)
    maps = _each(lambda each: read_map(each, tileset_cache.images), opened, mistakes)
    return _bottom_up(maps, mistakes), len(maps) == len(files)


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
        raise MansionError(unreadable_folder(folder.name, error)) from error
    in_xml = {plain(file.stem) for file in files if file.suffix.lower() == ".tmx"}
    files = [file for file in files if file.suffix.lower() == ".tmx" or plain(file.stem) not in in_xml]
    if not files:
        raise MansionError(tr("{where}: holds no .tmx map.", where=folder.name))
    if len(files) > MOST_FLOORS:
        message = msg("{where}: holds {count:,} maps, past the limit of {most} floors.")
        raise MansionError(tr(message, where=folder.name, count=len(files), most=MOST_FLOORS))
    return files


def _bottom_up(maps: Sequence[MapContents], mistakes: list[str]) -> list[MapContents]:
    levels = {contents.file: _level(contents, mistakes) for contents in maps}
    for other, contents in combinations(maps, 2):
        if levels[other.file] == levels[contents.file]:
            message = msg('{where}: its map property "level" is the same as in {other}.')
            mistakes.append(tr(message, where=contents.file, other=other.file))
        if plain(other.name) == plain(contents.name):
            message = msg('{where}: its "floor_name" is the same as in {other}.')
            mistakes.append(tr(message, where=contents.file, other=other.file))
    return sorted(maps, key=lambda contents: levels[contents.file])


def _level(contents: MapContents, mistakes: list[str]) -> int:
    if re.fullmatch(r"[-+]?\d{1,9}", text := contents.properties.get("level", "0")):
        return int(text)
    message = msg('{where}: its map property "level" must be a whole number, not "{value}".')
    mistakes.append(tr(message, where=contents.file, value=text))
    return 0
