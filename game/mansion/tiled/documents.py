"""Reads the XML of a map, a tileset or a template."""

import math
import re
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from game.i18n.messages import msg, tr
from game.mansion.errors import SourceError
from game.mansion.limits import Total
from game.mansion.model import Tint
from game.mansion.tiled.sources import Sources, unreadable

# pytmx checks nothing, so a damaged file shows as whatever its code trips over.
DAMAGE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
_FARTHEST = 1e9
IS_JSON = {
    "map": msg(
        "{file} is JSON, which the game does not read. "
        "In Tiled, choose File > Save As, and save it as a Tiled map file (.tmx)."
    ),
    "tileset": msg(
        "{file} is JSON, which the game does not read. "
        "In Tiled, open it, choose File > Save As, save it as a .tsx file, and use that in the map."
    ),
    "template": msg(
        "{file} is JSON, which the game does not read. "
        "In Tiled, save the template as a .tx file, or detach its objects from it."
    ),
}
_IS_SOMETHING_ELSE = {
    "map": msg("{file} is not a Tiled map."),
    "tileset": msg("{file} is not a Tiled tileset."),
    "template": msg("{file} is not a Tiled template."),
}


def read_document(sources: Sources, file: Path, tag: str) -> Element:
    """Raises SourceError, or LimitError before it reads too much."""
    if file.suffix.lower() in (".json", ".tmj", ".tsj", ".tj"):
        raise SourceError(IS_JSON[tag])
    name, size = sources.name(file), sources.found[file]
    sources.totals.add(Total.DOCUMENTS, 1, name)
    sources.totals.add(Total.XML, size, name)
    try:
        with file.open("rb") as stream:
            content = stream.read(size)
    except OSError as error:
        raise unreadable(error) from error
    if re.match(rb"(\xef\xbb\xbf)?\s*\{", content):
        raise SourceError(IS_JSON[tag])
    sources.totals.add(Total.TAGS, content.count(b"<") + content.count(b"="), name)
    if (root := _parsed(content)).tag != tag:
        raise SourceError(_IS_SOMETHING_ELSE[tag])
    return root


def damaged(error: Exception) -> SourceError:
    # Translators: {reason} is a short sentence with no full stop, such as '"red" is not a colour'.
    return SourceError(msg("{file} is damaged ({reason}). Save it again from Tiled."), reason=str(error))


def finite(text: str | float) -> float:
    if not math.isfinite(number := float(text)) or abs(number) > _FARTHEST:
        raise ValueError(tr("{value} is not a number that a map can hold", value=text))
    return number


def colour(text: str) -> Tint:
    """Tiled writes #RRGGBB or #AARRGGBB, and a transparent colour with no #."""
    if not (digits := re.fullmatch(r"#?((?:[0-9a-fA-F]{2}){3,4})", text.strip())):
        raise ValueError(tr('"{value}" is not a colour', value=text))
    alpha, red, green, blue = bytes.fromhex(digits[1].rjust(8, "f"))
    return red, green, blue, alpha


def _parsed(content: bytes) -> Element:
    try:
        _forbid_declarations(content)
        return ElementTree.fromstring(content)
    except (ElementTree.ParseError, expat.ExpatError, LookupError, ValueError) as error:
        raise SourceError(msg("{file} is not well-formed XML ({reason})."), reason=str(error)) from error


def _forbid_declarations(content: bytes) -> None:
    """Entities and default attributes can swell a small file. Both are declared before its first tag.

    defusedxml lets the second through, unless it also refuses the bare DOCTYPE that old Tileds write.
    """

    def doctype(_name: str, _system: str | None, _public: str | None, declares: int) -> None:
        if declares:
            raise SourceError(
                msg("{file} declares XML entities or defaults, which Tiled never writes. Save it from Tiled.")
            )

    def first_tag(*_: object) -> None:
        raise StopIteration

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler, parser.StartElementHandler = doctype, first_tag
    with suppress(StopIteration):
        parser.Parse(content, True)
