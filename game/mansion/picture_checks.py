"""Finds what would keep a floor from being painted."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from game.i18n.messages import msg, tr
from game.mansion.errors import Fault, SourceError
from game.mansion.limits import MOST_COATS, MOST_PIXELS, MOST_REACH
from game.mansion.render.lettering import lacking
from game.mansion.render.sprites import decoded
from game.mansion.things import MapContents
from game.mansion.tiled.sources import Sources
from game.mansion.tiled.tilesets import picture_called

# A smaller map is allowed as much as one of this many tiles a side.
_SMALLEST_SIDE = 8


def undrawable(contents: MapContents) -> Iterator[str]:
    """Each fault where it first shows: a lost picture would otherwise give hundreds of lines."""
    side = max(contents.width, _SMALLEST_SIDE, max(contents.height, _SMALLEST_SIDE) * contents.aspect)
    seen, covered = set[Fault](), 0.0
    for thing in contents.things:
        fault = None if thing.hidden else thing.fault
        if (sprite := thing.sprite) and not fault:
            if max(sprite.area.width, sprite.area.height) > MOST_REACH * side:
                fault = Fault(msg("{where}: is far larger than the map."))
            elif sprite.picture.repeats and sprite.picture.part[2] * sprite.picture.part[3] > MOST_PIXELS:
                message = msg("{where}: is repeated over more than the limit of {most:,} pixels.")
                fault = Fault(message, most=MOST_PIXELS)
            else:
                covered += sprite.area.width * sprite.area.height
        if fault and fault not in seen:
            seen.add(fault)
            yield fault.at(thing.where)
    if covered > MOST_COATS * side**2:
        message = msg("{where}: its pictures would cover the map more than the limit of {most} times.")
        yield tr(message, where=contents.file, most=MOST_COATS)


def undecodable(maps: Iterable[MapContents], sources: Sources) -> Iterator[str]:
    """Decodes each picture that is drawn, once."""
    tried: set[tuple[Path, bytes | None]] = set()
    for thing in (thing for contents in maps for thing in contents.things):
        if not thing.sprite or thing.fault or (picture := thing.sprite.picture).writing:
            continue
        if (source := (picture.file, picture.embedded)) not in tried:
            tried.add(source)
            try:
                decoded(*source)
            except SourceError as error:
                yield error.fault(picture_called(sources, *source)).at(thing.where)


def unwritable(contents: MapContents) -> Iterator[str]:
    for thing in contents.things:
        if thing.sprite and (writing := thing.sprite.picture.writing) and (letters := lacking(writing.text)):
            message = msg('{where}: the font of text objects lacks "{letters}". Use a point of class Label.')
            yield thing.mistake(message, letters=letters[:10])
