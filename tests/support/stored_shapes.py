"""What each place in the stored JSON may hold, read from the types.

`python -m tests.support.stored_shapes` pins what has been added since the last release. It drops nothing.
"""

from collections import defaultdict
from functools import reduce
from operator import or_
from pathlib import Path

from msgspec import inspect

from game.content.pack_copies import _Copy
from game.content.written import _Writing
from game.puzzlers.sheets.confirmations import ColumnsFile
from game.storage.chronicles import ChroniclesFile
from game.storage.endings import EndingsTold
from game.storage.guest_book import Volume
from game.storage.profiles import Profiles, SeenPuzzlers
from game.storage.save_format import Envelope, Save
from game.storage.settings import Settings
from game.table.games import GAMES
from game.table.parlour_memory import ParlourMemory
from game.table.start import table_type

PINNED = Path(__file__).parents[1] / "fixtures" / "format-1-shapes.txt"
STORED = {
    "envelope": Envelope,
    "save": Save,
    "game": reduce(or_, (table_type(game).saved_type for game in GAMES.values())),
    "copied-puzzlers": _Copy,
    "columns": ColumnsFile,
    "writing": _Writing,
    "settings": Settings,
    "profiles": Profiles,
    "seen-puzzlers": SeenPuzzlers,
    "endings": EndingsTold,
    "chronicles": ChroniclesFile,
    "guest-book": Volume,
    "parlour": ParlourMemory,
}
ABSENT = "absent"


def shapes(stored=STORED):
    found = defaultdict(set)
    for name, kind in stored.items():
        for place, what in _holds(name, inspect.type_info(kind)):
            found[place].add(what)
    return dict(found)


def pinned():
    lines = (line.split(": ") for line in PINNED.read_text(encoding="utf-8").splitlines())
    return {place: set(held.split(" | ")) for place, held in lines}


def breaks(old, new):
    """Each way in which a file of the `old` shapes would be refused or misread."""
    for place, held in old.items():
        if lost := held - new.get(place, set()):
            yield f"{place} no longer takes {', '.join(sorted(lost))}"
    for place in new.keys() - old.keys():
        owner, _, field = place.rpartition(".")
        if field.isidentifier() and "object" in old.get(owner, ()) and ABSENT not in new[place]:
            yield f"{place} is new, and has no default"


def _holds(place, kind):
    match kind:
        case inspect.UnionType():
            for member in kind.types:
                yield from _holds(place, member)
        case inspect.StructType():
            place += f"<{kind.tag_field}={kind.tag}>" if kind.tag else ""
            yield place, "object"
            for field in kind.fields:
                if not field.required:
                    yield f"{place}.{field.encode_name}", ABSENT
                yield from _holds(f"{place}.{field.encode_name}", field.type)
        case inspect.CollectionType():
            yield from _holds(f"{place}[]", kind.item_type)
        case inspect.TupleType():
            for index, item in enumerate(kind.item_types):
                yield from _holds(f"{place}[{index}]", item)
        case inspect.DictType():
            yield from _holds(f"{place}{{key}}", kind.key_type)
            yield from _holds(f"{place}{{}}", kind.value_type)
        case inspect.EnumType():
            # A number goes with its name, since it could be given another meaning.
            for one in kind.cls:
                yield place, repr(one.value) if isinstance(one.value, str) else f"{one.name}={one.value}"
        case inspect.LiteralType():
            yield from ((place, repr(value)) for value in kind.values)
        case _:
            yield place, type(kind).__name__.removesuffix("Type").lower()


def main():
    old, new = pinned() if PINNED.exists() else {}, shapes()
    if broken := sorted(breaks(old, new)):
        raise SystemExit("\n".join(broken))
    lines = (f"{place}: {' | '.join(sorted(held))}\n" for place, held in sorted(new.items()))
    PINNED.write_bytes("".join(lines).encode())


if __name__ == "__main__":
    main()
