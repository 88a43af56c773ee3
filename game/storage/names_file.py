"""Reading a names file that was edited by hand, and finding all its mistakes at once."""

import re
from collections.abc import Iterator
from typing import Any

from game.engine.clues import Weapon
from game.engine.seats import Guest
from game.text_files.tidying import one_line, quoted
from game.text_files.toml import Fault, line_of, parse_leniently

FORMAT = 1
LONGEST_NAME = 24
CONTROL = re.compile("[\0-\x08\n-\x1f\x7f-\x9f]")
SHAPE: dict[str, Any] = {
    "format": int,
    "host": str,
    "victim": str,
    "guests": {guest.value: {"name": str, "full_name": str, "calling": str} for guest in Guest},
    "weapons": {weapon.value: str for weapon in Weapon},
}
HOMES = {key: f"under [{table}]" for table in ("guests", "weapons") for key in SHAPE[table]}
HOMES |= dict.fromkeys(("format", "host", "victim"), "at the top, above [guests] and [weapons]")

Keys = tuple[str, ...]


class NamesFile:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._document, self._faults = parse_leniently(text)
        self._written: dict[Keys, Keys] = {}
        """The keys of each name, as they were typed."""

    def read_into(self, names: dict[str, Any]) -> list[str]:
        """Lays the file's names over `names`, and gives the mistakes in the order of their lines."""
        self._read(self._document, SHAPE, names, ())
        self._faults += self._twins(names)
        if self._faults:
            return [f"Line {line}: {cause}" for line, cause in sorted(self._faults)]
        missing = ", ".join(" ".join(keys[1:] or keys) for keys in _missing(SHAPE, names, ()))
        return [f"it has no name for {missing}"] if missing else []

    def _read(self, given: dict[str, Any], shape: dict[str, Any], names: dict[str, Any], above: Keys) -> None:
        known = {_plain(key): key for key in shape}
        for typed, value in given.items():
            key = known.get(_plain(typed), "")
            keys = (*map(_plain, above), _plain(typed))
            if not key:
                fault = _unknown(typed, shape)
            elif keys in self._written:
                fault = f"{key} was given already; keep only one"
            else:
                fault = _fault(key, value, shape[key])
            self._written[keys] = (*above, typed)
            if fault:
                self._faults.append(Fault(line_of(self._written[keys], self._lines), fault))
                names.pop(key, None)
            elif isinstance(value, dict):
                self._read(value, shape[key], names.setdefault(key, {}), (*above, typed))
            else:
                names[key] = one_line(str(value))

    def _twins(self, names: dict[str, Any]) -> Iterator[Fault]:
        """Blames the later line, and never a name that the file left as it was."""
        first: dict[str, str] = {}
        owners = {(name.casefold(), keys[:2][-1]) for keys, name in _shown(names)}
        if len(owners) == len(dict(owners)):  # Finding lines is slow, and every launch reads a sound file.
            return
        for line, keys, name in sorted((self._line_of(keys), keys, name) for keys, name in _shown(names)):
            owner = keys[:2][-1]
            if (other := first.setdefault(name.casefold(), owner)) != owner and line:
                yield Fault(line, f"{quoted(name)} is also the name of {other}; each needs its own")

    def _line_of(self, keys: Keys) -> int:
        typed = self._written.get(tuple(map(_plain, keys)))
        return line_of(typed, self._lines) if typed else 0


def _plain(key: str) -> str:
    return re.sub("[ _-]", "", key).casefold()


def _unknown(typed: str, shape: dict[str, Any]) -> str:
    if home := HOMES.get(typed.casefold()):
        return f"{typed} belongs {home}"
    return f"{quoted(typed)} is not known here; left of the = sign, use one of {', '.join(shape)}"


def _fault(key: str, value: object, shape: object) -> str:
    if isinstance(shape, dict):
        example = f"[{key}], on a line of its own" if key in SHAPE else f'{key} = {{ name = "Gran" }}'
        return "" if isinstance(value, dict) else f"write it as {example}"
    if shape is int:
        return "" if str(value) == str(FORMAT) else f"this game reads only format = {FORMAT}"
    if not isinstance(value, str):
        return f'{key} needs one name, in quotes (")'
    if CONTROL.search(value):
        return f"{key} has a line break or a control character; take it out, and type any backslash twice"
    if (length := len(one_line(value))) > LONGEST_NAME:
        return f"{key} {quoted(value)} has {length} characters, and there is room for {LONGEST_NAME}"
    return "" if length else f"{key} is blank; type a name between the quotes"


def _shown(names: dict[str, Any], above: Keys = ()) -> Iterator[tuple[Keys, str]]:
    for key, value in names.items():
        if isinstance(value, dict):
            yield from _shown(value, (*above, key))
        elif key not in ("format", "calling"):
            yield (*above, key), value


def _missing(shape: dict[str, Any], names: dict[str, Any], above: Keys) -> Iterator[Keys]:
    for key, inner in shape.items():
        if key not in names and inner is not int:
            yield (*above, key)
        elif isinstance(inner, dict):
            yield from _missing(inner, names[key], (*above, key))
