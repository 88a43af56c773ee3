"""Finds what a map maker surely meant otherwise, so that no slip changes the board in silence."""

from collections.abc import Iterator

from game.mansion import things
from game.mansion.checks import check_name
from game.mansion.things import (
    FITTINGS,
    ROOMS,
    SPACES,
    STRAY,
    TICKS,
    Kind,
    MapContents,
    Thing,
    likeliest,
    plain,
)

CLASSES = tuple(kind.value for kind in Kind)
LARGEST_FITTING = 10


def slips(drawing: MapContents) -> Iterator[str]:
    """A fault of a painted tile, or of a hidden layer, is named where it first shows."""
    yield from (f"{drawing.file}: {fault}." for fault in _slips_in_the_map(drawing))
    seen = set()
    for thing in drawing.things:
        if thing.written_class or thing.properties:
            for fault in _slips_in(thing):
                if thing.number is not None or fault not in seen:
                    yield thing.mistake(fault)
                seen.add(fault)


def remarks(drawing: MapContents) -> Iterator[str]:
    """What may well be meant, but does less in the game than its maker might think."""
    if drawing.aspect != 1:
        yield f"{drawing.file}: its tiles are not square. In play the floor is stretched until they are."
    for thing in drawing.things:
        if thing.number is None:
            continue
        if not (thing.kind or thing.sprite or thing.fault or _misspelt_class(thing)):
            yield thing.mistake("is left out, as it has none of the game's classes, such as Room")
        elif "to" in thing.properties and thing.kind is not Kind.PASSAGE:
            yield thing.mistake('its property "to" does nothing, as only a Passage leads to a named room')


def _slips_in_the_map(drawing: MapContents) -> Iterator[str]:
    if not plain(drawing.name):
        yield 'its map property "floor_name" needs some letters'
    yield from _name_slips(drawing.name)
    for name in drawing.properties:
        if name.startswith(STRAY):
            yield from _stray(name, things.OF_A_MAP)


def _slips_in(thing: Thing) -> Iterator[str]:
    if meant := _misspelt_class(thing):
        yield f'its class "{thing.written_class}" is unknown to the game. Change it to {meant}, or clear it'
    if thing.hidden:
        yield f"{thing.hidden} is hidden. In Tiled, show it again, or delete what should be left out"
    if thing.kind in (*ROOMS, Kind.LABEL):
        yield from _name_slips(thing.name)
    yield from _shape_slips(thing)
    for name, value in thing.properties.items():
        if name.startswith(STRAY):
            yield from _stray(name, (*TICKS, *things.OF_A_LIGHT))
        elif name in TICKS and plain(value) not in (*things.YES, *things.NO):
            yield f'its property "{name}" must be a bool, ticked or not, and is "{value}"'
        elif name in TICKS and thing.ticked(name) and thing.kind is not Kind.ROOM and not meant:
            yield f'only a Room can have "{name}" ticked'


def _misspelt_class(thing: Thing) -> str | None:
    return None if thing.kind or not thing.written_class else likeliest(thing.written_class, CLASSES)


def _stray(marked: str, names: tuple[str, ...]) -> Iterator[str]:
    written = marked.removeprefix(STRAY)
    if (meant := likeliest(written, names)) and plain(meant) == plain(written):
        yield f'has the property "{meant}" twice, with different values. Remove one'
    elif meant:
        yield f'its property "{written}" is unknown to the game. Rename it "{meant}", or remove it'


def _name_slips(name: str) -> Iterator[str]:
    try:
        check_name(name)
    except ValueError as error:
        yield str(error)


def _shape_slips(thing: Thing) -> Iterator[str]:
    shorter, longer = sorted((thing.area.width, thing.area.height))
    if thing.kind in ROOMS and not thing.upright:
        yield "must be an upright rectangle"
    elif thing.kind in ROOMS and round(shorter, 3) < 1:
        yield "must be at least one tile wide and high"
    elif thing.kind in SPACES and longer > 1.5:
        yield "covers several tiles, but would be one space. Paint each space as a tile"
    elif thing.kind in FITTINGS and longer > LARGEST_FITTING:
        yield f"may be at most {LARGEST_FITTING} tiles wide and high"
