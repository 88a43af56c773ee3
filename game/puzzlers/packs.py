"""Reading packs of written Puzzlers from TOML files."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.engine.puzzler import Puzzler
from game.puzzlers.entries import puzzler_from
from game.text_files import toml
from game.text_files.decoding import TextError, decode, read_bytes

MOST_MEGABYTES = 50
FORMAT = 1


class PackError(Exception):
    """Packs cannot be read. The message has a line for each mistake: the file, the Puzzler and the cause."""


@dataclass(frozen=True)
class Pack:
    """The Puzzlers that can be played, and a sentence for each mistake, with its place in the file."""

    name: str
    puzzlers: tuple[Puzzler, ...]
    mistakes: tuple[str, ...]
    places: tuple[str, ...] = field(default=(), compare=False)
    """Where each Puzzler stands in the file, as a mistake would name it."""


def load_packs(path: Path) -> tuple[Puzzler, ...]:
    """The Puzzlers of one pack, or of every pack in a folder in the order of their names. All or nothing."""
    puzzlers: list[Puzzler] = []
    mistakes = []
    for file in _pack_files(path):
        try:
            pack = read_toml_pack(file)
        except PackError as error:
            mistakes.append(str(error))
        else:
            puzzlers += pack.puzzlers
            mistakes += [f"{file}: {mistake}" for mistake in pack.mistakes]
    if mistakes:
        raise PackError("\n".join(mistakes))
    return tuple(puzzlers)


def read_toml_pack(file: Path) -> Pack:
    """Goes on past a faulty Puzzler."""
    puzzlers, mistakes, places = [], [], []
    for number, table in enumerate(_tables(file, _parse(file)), 1):
        if isinstance(found := puzzler_from(table), Puzzler):
            puzzlers.append(found)
            places.append(f"Puzzler {number}")
        else:
            title = table.get("title") if isinstance(table, dict) else None
            mistakes.append(f"Puzzler {number}{f' ({title!r})' if title else ''}: {found}.")
    return Pack(file.stem, tuple(puzzlers), tuple(mistakes), tuple(places))


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise PackError(f"{folder}: cannot be read ({error.strerror}).") from error


def _pack_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Editors and macOS leave hidden files beside the real ones.
    packs = [file for file in files_in(path) if file.suffix.lower() == ".toml" and file.name[0] != "."]
    if not packs:
        raise PackError(f"{path}: this folder has no packs (files that end in .toml)")
    return packs


def _parse(file: Path) -> dict[str, Any]:
    try:
        text = decode(read_bytes(file, MOST_MEGABYTES))
    except TextError as error:
        raise PackError(f"{file}: {error}.") from error
    if not isinstance(parsed := toml.parse(text), toml.Fault):
        return parsed
    above = "\n".join(text.split("\n")[: parsed.line])
    number = len(re.findall(r"^[ \t]*\[\[\s*puzzler\b", above, re.MULTILINE))
    where = f"Puzzler {number}, line {parsed.line}" if number else f"Line {parsed.line}"
    raise PackError(f"{file}: {where}: {parsed.cause}.")


def _tables(file: Path, pack: dict[str, Any]) -> list[Any]:
    if "puzzler" not in pack and pack.keys() & {"host", "victim", "guests", "weapons"}:
        raise PackError(
            f"{file}: this is a names file, not a pack. Check it, or drop it on the game, by itself."
        )
    if "format" not in pack:
        raise PackError(f"{file}: a pack must start with `format = {FORMAT}`")
    if str(pack["format"]) != str(FORMAT):
        raise PackError(f"{file}: this game reads `format = {FORMAT}`, not {pack['format']!r}")
    if strays := sorted(pack.keys() - {"format", "puzzler"}):
        raise PackError(f"{file}: `{strays[0]}` is not part of a pack; start each Puzzler with [[puzzler]]")
    tables = pack.get("puzzler")
    if not tables or not isinstance(tables, list):
        raise PackError(f"{file}: it has no Puzzlers; start each one with [[puzzler]]")
    return tables
