"""The names of the host, the victim, the guests and the weapons."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec

from game.engine.clues import Weapon
from game.engine.seats import Guest
from game.engine.value import Value
from game.storage.names_file import FORMAT, NamesFile
from game.text_files.decoding import TextError, decode, read_bytes

MOST_MEGABYTES = 1
MOST_LINES = 1000
OF_A_PACK = re.compile(r"(?im)^[ \t]*(\[\[?\s*puzzlers?\s*\]|puzzler\s*=)")
OF_NAMES = re.compile(r"(?im)^[ \t\[]*(host|victim|guests|weapons)\s*[=.\]]")


class CastError(Exception):
    """The names file cannot be used. The message has a line for each mistake."""


class Character(Value, frozen=True):
    name: str
    full_name: str
    calling: str


class Cast(Value, frozen=True):
    format: Literal[1]
    host: str
    victim: str
    guests: dict[Guest, Character]
    weapons: dict[Weapon, str]


def names_in(cast: Cast) -> Iterator[tuple[str, str]]:
    """All that it shows, each with the words that lead to it in the file."""
    yield from (("host", cast.host), ("victim", cast.victim))
    for guest, character in cast.guests.items():
        yield from ((f"{guest.value} {key}", name) for key, name in msgspec.structs.asdict(character).items())
    yield from ((weapon.value, name) for weapon, name in cast.weapons.items())


def is_names_file(path: Path) -> bool:
    """As against a pack, which is TOML too. What is in it counts for more than what it is called."""
    name = path.name.lower()
    # Notepad adds .txt to the name of a file that is saved afresh.
    if not name.endswith((".toml", ".toml.txt")) or path.is_dir():
        return False
    text = ""
    with suppress(TextError):
        text = decode(read_bytes(path, MOST_MEGABYTES))
    return not OF_A_PACK.search(text) and (name.startswith("names") or bool(OF_NAMES.search(text)))


def load_cast(path: Path, over: Cast | None = None) -> Cast:
    """With `over`, the file need name only what it changes."""
    try:
        text = decode(read_bytes(path, MOST_MEGABYTES))
    except TextError as error:
        raise CastError(f"{path}: {error}.") from error
    if text.count("\n") > MOST_LINES:
        raise CastError(f"{path}: it has more than {MOST_LINES} lines, so it cannot be a names file.")
    names: dict[str, Any] = msgspec.to_builtins(over) if over else {}
    if mistakes := NamesFile(text).read_into(names):
        raise CastError("\n".join(f"{path}: {mistake}." for mistake in mistakes))
    return msgspec.convert(names | {"format": FORMAT}, Cast)
