"""Finds what would keep a floor from being painted."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from game.mansion.errors import SourceError
from game.mansion.limits import MOST_COATS, MOST_PIXELS, MOST_REACH
from game.mansion.render.lettering import lacking
from game.mansion.render.sprites import decoded
from game.mansion.things import MapContents
from game.mansion.tiled.sources import Sources
from game.mansion.tiled.tilesets import picture_name

# A smaller map is allowed as much as one of this many tiles a side.
SMALLEST_SIDE = 8


def undrawable(drawing: MapContents) -> Iterator[str]:
    """Each fault where it first shows: a lost picture would otherwise give hundreds of lines."""
    side = max(drawing.width, SMALLEST_SIDE, max(drawing.height, SMALLEST_SIDE) * drawing.aspect)
    seen, covered = {""}, 0.0
    for thing in drawing.things:
        fault = "" if thing.hidden else thing.fault
        if (sprite := thing.sprite) and not fault:
            if max(sprite.area.width, sprite.area.height) > MOST_REACH * side:
                fault = "is far larger than the map"
            elif sprite.picture.repeats and sprite.picture.part[2] * sprite.picture.part[3] > MOST_PIXELS:
                fault = f"is repeated over more than the limit of {MOST_PIXELS:,} pixels"
            else:
                covered += sprite.area.width * sprite.area.height
        if fault not in seen:
            seen.add(fault)
            yield thing.mistake(fault)
    if covered > MOST_COATS * side**2:
        yield f"{drawing.file}: its pictures would cover the map more than the limit of {MOST_COATS} times."


def undecodable(drawings: Iterable[MapContents], sources: Sources) -> Iterator[str]:
    """Decodes each picture that is drawn, once."""
    tried: set[tuple[Path, bytes | None]] = set()
    for thing in (thing for drawing in drawings for thing in drawing.things):
        if not thing.sprite or thing.fault or (picture := thing.sprite.picture).writing:
            continue
        if (source := (picture.file, picture.embedded)) not in tried:
            tried.add(source)
            try:
                decoded(*source)
            except SourceError as error:
                yield thing.mistake(f"its picture {picture_name(sources, *source)} {error}")


def unwritable(drawing: MapContents) -> Iterator[str]:
    for thing in drawing.things:
        if thing.sprite and (writing := thing.sprite.picture.writing) and (letters := lacking(writing.text)):
            yield thing.mistake(
                f'the font of text objects lacks "{letters[:10]}". Use a point of class Label'
            )
