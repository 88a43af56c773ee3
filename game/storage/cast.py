"""The names of the host, the victim, the guests and the weapons, and reading a file of them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec

from game.edition import edition
from game.engine.clues import Weapon
from game.engine.seats import Guest
from game.engine.value import Value
from game.i18n.messages import tr, tr_n
from game.paths import ASSETS
from game.text_files.plain_text import TextError, decode, one_line, quoted, read_bytes
from game.text_files.toml import TomlFault, line_of, parse_leniently

OUR_NAMES = ASSETS / "names.toml"
FORMAT = 1
LONGEST_NAME = 24
_CONTROL = re.compile("[\0-\x08\n-\x1f\x7f-\x9f]")
_SHAPE: dict[str, Any] = {
    "format": int,
    "host": str,
    "victim": str,
    "guests": {guest.value: {"name": str, "full_name": str, "calling": str} for guest in Guest},
    "weapons": {weapon.value: str for weapon in Weapon},
}
MOST_MEGABYTES = 1
MOST_LINES = 1000
_OF_A_PACK = re.compile(r"(?im)^[ \t]*(\[\[?\s*puzzlers?\s*\]|puzzler\s*=)")
_OF_NAMES = re.compile(r"(?im)^[ \t\[]*(host|victim|guests|weapons)\s*[=.\]]")

_Keys = tuple[str, ...]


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
    return not _OF_A_PACK.search(text) and (name.startswith("names") or bool(_OF_NAMES.search(text)))


def bundled_cast() -> Cast:
    """Ours, with the edition's laid over them. Raises CastError."""
    ours, theirs = load_cast(OUR_NAMES), edition().names
    return load_cast(theirs, ours) if theirs else ours


def names_file_for(cast: Cast) -> str:
    """Our own file, notes and all, with these names in it."""
    ours = load_cast(OUR_NAMES)
    changes = {
        _quoted(old): _quoted(new) for (_, old), (_, new) in zip(names_in(ours), names_in(cast), strict=True)
    }
    return re.sub('"[^"\n]*"', lambda name: changes.get(name[0], name[0]), OUR_NAMES.read_text("utf-8"))


def _quoted(name: str) -> str:
    """JSON escapes a line of text just as TOML does."""
    return msgspec.json.encode(name).decode()


def load_cast(path: Path, over: Cast | None = None) -> Cast:
    """With `over`, the file need name only what it changes."""
    try:
        text = decode(read_bytes(path, MOST_MEGABYTES))
    except TextError as error:
        raise CastError(tr("{file}: {cause}.", file=path, cause=error)) from error
    if text.count("\n") > MOST_LINES:
        raise CastError(
            tr_n(
                "{file}: it has more than {count} line, so it cannot be a names file.",
                "{file}: it has more than {count} lines, so it cannot be a names file.",
                MOST_LINES,
                file=path,
            )
        )
    names: dict[str, Any] = msgspec.to_builtins(over) if over else {}
    if mistakes := _NamesFile(path, text).read_into(names):
        raise CastError("\n".join(mistakes))
    return msgspec.convert(names | {"format": FORMAT}, Cast)


class _NamesFile:
    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._lines = text.split("\n")
        self._document, self._faults = parse_leniently(text)
        self._written: dict[_Keys, _Keys] = {}
        """The keys of each name, as they were typed."""

    def read_into(self, names: dict[str, Any]) -> list[str]:
        """Lays the file's names over `names`, and gives the mistakes in the order of their lines."""
        self._read(self._document, _SHAPE, names, ())
        self._faults += self._twins(names)
        if self._faults:
            return [
                tr("{file}: Line {line}: {cause}.", file=self._path, line=line, cause=cause)
                for line, cause in sorted(self._faults)
            ]
        missing = ", ".join(" ".join(keys[1:] or keys) for keys in _missing(_SHAPE, names, ()))
        return [tr("{file}: it has no name for {keys}.", file=self._path, keys=missing)] if missing else []

    def _read(
        self, given: dict[str, Any], shape: dict[str, Any], names: dict[str, Any], above: _Keys
    ) -> None:
        known = {_plain(key): key for key in shape}
        for typed, value in given.items():
            key = known.get(_plain(typed), "")
            keys = (*map(_plain, above), _plain(typed))
            if not key:
                fault = _unknown(typed, shape)
            elif keys in self._written:
                fault = tr("{key} was given already; keep only one", key=key)
            else:
                fault = _fault(key, value, shape[key])
            self._written[keys] = (*above, typed)
            if fault:
                self._faults.append(TomlFault(line_of(self._written[keys], self._lines), fault))
                names.pop(key, None)
            elif isinstance(value, dict):
                self._read(value, shape[key], names.setdefault(key, {}), (*above, typed))
            else:
                names[key] = one_line(str(value))

    def _twins(self, names: dict[str, Any]) -> Iterator[TomlFault]:
        """Blames the later line, and never a name that the file left as it was."""
        first: dict[str, str] = {}
        owners = {(name.casefold(), keys[:2][-1]) for keys, name in _shown(names)}
        if len(owners) == len(dict(owners)):  # Finding lines is slow, and every launch reads a sound file.
            return
        for line, keys, name in sorted((self._line_of(keys), keys, name) for keys, name in _shown(names)):
            owner = keys[:2][-1]
            if (other := first.setdefault(name.casefold(), owner)) != owner and line:
                yield TomlFault(
                    line,
                    tr("{name} is also the name of {key}; each needs its own", name=quoted(name), key=other),
                )

    def _line_of(self, keys: _Keys) -> int:
        typed = self._written.get(tuple(map(_plain, keys)))
        return line_of(typed, self._lines) if typed else 0


def _plain(key: str) -> str:
    return re.sub("[ _-]", "", key).casefold()


def _unknown(typed: str, shape: dict[str, Any]) -> str:
    for table in ("guests", "weapons"):
        if typed.casefold() in _SHAPE[table]:
            return tr("{key} belongs under [{table}]", key=typed, table=table)
    if typed.casefold() in ("format", "host", "victim"):
        # Translators: [guests] and [weapons] are what the file says, in every language.
        return tr("{key} belongs at the top, above [guests] and [weapons]", key=typed)
    return tr(
        "{key} is not known here; left of the = sign, use one of {keys}",
        key=quoted(typed),
        keys=", ".join(shape),
    )


def _fault(key: str, value: object, shape: object) -> str:
    if shape is int:
        return (
            "" if str(value) == str(FORMAT) else tr("this game reads only format = {number}", number=FORMAT)
        )
    if not isinstance(shape, dict):
        return _fault_in_name(key, value)
    if isinstance(value, dict):
        return ""
    if key in _SHAPE:
        return tr("write it as [{key}], on a line of its own", key=key)
    # Translators: “name” is what the file says, in every language.
    return tr('write it as {key} = {{ name = "Gran" }}', key=key)


def _fault_in_name(key: str, value: object) -> str:
    if not isinstance(value, str):
        return tr('{key} needs one name, in quotes (")', key=key)
    if _CONTROL.search(value):
        return tr(
            "{key} has a line break or a control character; take it out, and type any backslash twice",
            key=key,
        )
    if (length := len(one_line(value))) > LONGEST_NAME:
        return tr_n(
            "{key} {name} has {count} character, and there is room for {most}",
            "{key} {name} has {count} characters, and there is room for {most}",
            length,
            key=key,
            name=quoted(value),
            most=LONGEST_NAME,
        )
    return "" if length else tr("{key} is blank; type a name between the quotes", key=key)


def _shown(names: dict[str, Any], above: _Keys = ()) -> Iterator[tuple[_Keys, str]]:
    for key, value in names.items():
        if isinstance(value, dict):
            yield from _shown(value, (*above, key))
        elif key not in ("format", "calling"):
            yield (*above, key), value


def _missing(shape: dict[str, Any], names: dict[str, Any], above: _Keys) -> Iterator[_Keys]:
    for key, inner in shape.items():
        if key not in names and inner is not int:
            yield (*above, key)
        elif isinstance(inner, dict):
            yield from _missing(inner, names[key], (*above, key))
