"""Loads a folder of Tiled maps as a mansion. It needs no display."""

from collections.abc import Sequence
from pathlib import Path

from game.mansion.assembly import assemble
from game.mansion.errors import MansionError
from game.mansion.floors import read_floors
from game.mansion.lamps import lamps
from game.mansion.layout import check_layout, layout_of
from game.mansion.limits import MOST_PIXELS
from game.mansion.links import Links
from game.mansion.needs import notes_on
from game.mansion.picture_checks import undecodable, undrawable, unwritable
from game.mansion.places import Places
from game.mansion.plan import Floor, Label, Mansion
from game.mansion.plaques import plaques
from game.mansion.things import ROOMS, SPACES, Drawing, Kind
from game.mansion.tiled.opening import open_map
from game.mansion.tiled.reading import read_drawing
from game.mansion.tiled.shelf import Shelf
from game.mansion.tiled.sources import Sources
from game.mansion.vetting import remarks, slips


def load_mansion(folder: Path) -> Mansion:
    """The mansion whose floors are the folder's .tmx files, or a MansionError with every mistake.

    It decodes no picture.
    """
    return _load(folder, decode=False)


def inspect_mansion(folder: Path) -> Mansion:
    """As `load_mansion`, but it also decodes the pictures, so that the floors are sure to be painted."""
    return _load(folder, decode=True)


def load_drawing(file: Path) -> Drawing:
    """Any one map, to be drawn whole. What it means as a floor is not looked into."""
    sources = Sources(file.parent, confined=False)
    shelf = Shelf(sources)
    drawing = read_drawing(open_map(sources.folder / file.name, shelf), shelf.images, with_margin=True)
    if (pixels := drawing.frame.width * drawing.frame.height) > MOST_PIXELS:
        raise MansionError(
            f"{file.name}: its picture would have {pixels:,} pixels, past the limit of {MOST_PIXELS:,}."
        )
    if mistakes := [*undrawable(drawing), *undecodable([drawing], sources)]:
        raise MansionError(*mistakes)
    return drawing


def floor_of(drawing: Drawing, labels: tuple[Label, ...], mistakes: list[str]) -> Floor:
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


def _lacks(drawings: Sequence[Drawing]) -> list[str]:
    rooms = [room for drawing in drawings for room in drawing.all(Kind.ROOM)]
    clues, dolls, games = (
        sum(room.ticked(name) for room in rooms) for name in ("clue", "doll_room", "game_room")
    )
    return notes_on(len(rooms), clues, doll_room=dolls > 0, game_room=games > 0)
