"""Finds what a map maker surely meant otherwise, so that no slip changes the board in silence."""

from collections.abc import Iterator

from game.i18n.messages import msg, tr
from game.mansion import things
from game.mansion.checks import name_fault
from game.mansion.errors import Fault
from game.mansion.limits import LARGEST_FITTING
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

_CLASSES = tuple(kind.value for kind in Kind)


def slips(contents: MapContents) -> Iterator[str]:
    """A fault of a painted tile, or of a hidden layer, is named where it first shows."""
    yield from (fault.at(contents.file) for fault in _slips_in_the_map(contents))
    seen = set()
    for thing in contents.things:
        if thing.written_class or thing.properties:
            for fault in _slips_in(thing):
                if thing.number is not None or fault not in seen:
                    yield fault.at(thing.where)
                seen.add(fault)


def remarks(contents: MapContents) -> Iterator[str]:
    """What may well be meant, but does less in the game than its maker might think."""
    if contents.aspect != 1:
        yield tr(
            "{where}: its tiles are not square. In play the floor is stretched until they are.",
            where=contents.file,
        )
    for thing in contents.things:
        if thing.number is None:
            continue
        if not (thing.kind or thing.sprite or thing.fault or _misspelt_class(thing)):
            yield thing.mistake(
                msg("{where}: is left out, as it has none of the game's classes, such as Room.")
            )
        elif "to" in thing.properties and thing.kind is not Kind.PASSAGE:
            yield thing.mistake(
                msg('{where}: its property "to" does nothing, as only a Passage leads to a named room.')
            )


def _slips_in_the_map(contents: MapContents) -> Iterator[Fault]:
    if not plain(contents.name):
        yield Fault(msg('{where}: its map property "floor_name" needs some letters.'))
    if fault := name_fault(contents.name):
        yield fault
    for name in contents.properties:
        if name.startswith(STRAY):
            yield from _stray(name, things.OF_A_MAP)


def _slips_in(thing: Thing) -> Iterator[Fault]:
    if meant := _misspelt_class(thing):
        message = msg(
            '{where}: its class "{written}" is unknown to the game. Change it to {meant}, or clear it.'
        )
        yield Fault(message, written=thing.written_class, meant=meant)
    if thing.hidden:
        yield thing.hidden
    if thing.kind in (*ROOMS, Kind.LABEL) and (fault := name_fault(thing.name)):
        yield fault
    yield from _shape_slips(thing)
    for name, value in thing.properties.items():
        if name.startswith(STRAY):
            yield from _stray(name, (*TICKS, *things.OF_A_LIGHT))
        elif name in TICKS and plain(value) not in (*things.YES, *things.NO):
            message = msg('{where}: its property "{name}" must be a bool, ticked or not, and is "{value}".')
            yield Fault(message, name=name, value=value)
        elif name in TICKS and thing.ticked(name) and thing.kind is not Kind.ROOM and not meant:
            yield Fault(msg('{where}: only a Room can have "{name}" ticked.'), name=name)


def _misspelt_class(thing: Thing) -> str | None:
    return None if thing.kind or not thing.written_class else likeliest(thing.written_class, _CLASSES)


def _stray(marked: str, names: tuple[str, ...]) -> Iterator[Fault]:
    written = marked.removeprefix(STRAY)
    if (meant := likeliest(written, names)) and plain(meant) == plain(written):
        message = msg('{where}: has the property "{name}" twice, with different values. Remove one.')
        yield Fault(message, name=meant)
    elif meant:
        message = msg(
            '{where}: its property "{written}" is unknown to the game. Rename it "{meant}", or remove it.'
        )
        yield Fault(message, written=written, meant=meant)


def _shape_slips(thing: Thing) -> Iterator[Fault]:
    shorter, longer = sorted((thing.area.width, thing.area.height))
    if thing.kind in ROOMS and not thing.upright:
        yield Fault(msg("{where}: must be an upright rectangle."))
    elif thing.kind in ROOMS and round(shorter, 3) < 1:
        yield Fault(msg("{where}: must be at least one tile wide and high."))
    elif thing.kind in SPACES and longer > 1.5:
        yield Fault(msg("{where}: covers several tiles, but would be one space. Paint each space as a tile."))
    elif thing.kind in FITTINGS and longer > LARGEST_FITTING:
        yield Fault(msg("{where}: may be at most {most} tiles wide and high."), most=LARGEST_FITTING)
