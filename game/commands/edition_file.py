"""Reading an edition's file. Whether the things that it names are sound is for `edition_check.py`."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from hashlib import blake2b
from pathlib import Path
from typing import Any

from game.content.bundled import MAKERS
from game.content.mansions import GATEHOUSE, maps_folder
from game.edition import APP_ID, OURS, WEB_ADDRESS, WRITTEN, Edition, LeftOut, in_edition
from game.i18n.messages import ENGLISH, spoken_languages
from game.puzzlers import photographs
from game.puzzlers.sheets import SUFFIXES, is_pack
from game.puzzlers.stock import kinds_written
from game.storage.copies import is_litter
from game.table.games import GAMES
from game.text_files.plain_text import TextError, decode, one_line, quoted, read_bytes
from game.text_files.toml import TomlFault, line_of, parse
from game.ui.menus.pastimes import PASTIMES
from game.ui.render.portraits import SITTERS

FORMAT = 1
LONGEST_NAME = 48
_MOST_MEGABYTES = 1
_VERSION = r"[0-9]{1,4}(\.[0-9]{1,4}){0,2}((a|b|rc)[0-9]{1,3})?"
_COMMAND = r"(?!(con|prn|aux|nul|com[0-9]|lpt[0-9])$)[a-z0-9][a-z0-9-]{0,58}[a-z0-9]"
"""It must suit Debian, and Windows keeps a few names for devices."""
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "þ": "th", "&": " and ", "'": "", "’": ""}
)
_NAMED_AT_THE_TOP = re.compile(r"(?i)\A(?:(?![ \t]*\[).*\n)*?[ \t]*name[ \t]*=")


class EditionError(Exception):
    """The edition cannot be used. The message has a line for each mistake."""


class PartlyReadError(EditionError):
    """Some keys are at fault. `rest` is made of the others, so that what they name can be checked too."""

    def __init__(self, message: str, rest: Edition) -> None:
        super().__init__(message)
        self.rest = rest


class _FaultError(Exception):
    """What is wrong with one value. It follows the key's name."""


def read_edition(file: Path) -> Edition:
    """Raises EditionError with every mistake in the file."""
    try:
        text = decode(read_bytes(file, _MOST_MEGABYTES))
    except TextError as error:
        raise EditionError(f"{file}: {error}.") from error
    if isinstance(document := parse(text), TomlFault):
        raise EditionError(f"{file}: Line {document.line}: {document.cause}.")
    with in_edition(OURS):
        return _EditionFile(file, text).read(document)


def is_edition_file(path: Path) -> bool:
    """As against a pack or a names file, which are TOML too."""
    name = path.name.lower()
    if not name.endswith((".toml", ".toml.txt")) or name.startswith("names") or path.is_dir():
        return False
    text = ""
    with suppress(TextError):
        text = decode(read_bytes(path, _MOST_MEGABYTES))
    return "[[" not in text and (name.startswith("edition") or bool(_NAMED_AT_THE_TOP.match(text)))


def command_for(name: str) -> str:
    """A name that cannot be spelt in ASCII gets a mark of its own, so that no two share a folder."""
    plain = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    spelt = "".join(letter for letter in plain if not unicodedata.combining(letter))
    command = "-".join(re.findall("[a-z0-9]+", spelt))
    is_whole = all(letter.isascii() for letter in spelt if letter.isalnum())
    if is_whole and re.fullmatch(_COMMAND, command) and (command != OURS.command or name == OURS.name):
        return command
    mark = blake2b(name.encode(), digest_size=3).hexdigest()
    return f"{command[:40].rstrip('-') or 'edition'}-{mark}"


def _app_id_for(command: str) -> str:
    word = command.replace("-", "")
    return f"local.{'edition' * word[0].isdigit()}{word}.game"


class _EditionFile:
    def __init__(self, file: Path, text: str) -> None:
        self._file, self._lines = file, text.split("\n")
        self._folder = file.absolute().parent
        self._faults: list[TomlFault] = []
        self._readers: dict[str, Callable[[Any], object]] = {
            "format": _format,
            "name": _name,
            "version": _version,
            "app_id": _shaped(APP_ID, "a name in reverse DNS, such as org.example.hollowhall"),
            "homepage": _shaped(WEB_ADDRESS, "a web address, such as https://example.org"),
            "developer": _name,
            "command": _shaped(_COMMAND, "a program’s name in a-z, 0-9 and hyphens, such as hollow-hall"),
            "icon": self._picture,
            "logo": self._picture,
            "names": self._one_file,
            "portraits": self._portraits,
            "mansion": self._mansion,
            "packs": self._packs,
            "pack_share": _percentage,
            "leave_out": self._leave_out,
        }

    def read(self, document: dict[str, Any]) -> Edition:
        given = self._table(document, self._readers)
        mistakes = [f"{self._file}: Line {line}: {cause}." for line, cause in sorted(self._faults)]
        if "name" not in map(_plain, document):
            mistakes.append(f'{self._file}: it needs a name, on a line such as: name = "Hollow Hall"')
        given.pop("format", None)
        given.setdefault("name", OURS.name)
        command = given.get("command") or command_for(given["name"])
        usual = {
            "command": command,
            "app_id": _app_id_for(command),
            "developer": f"The {given['name'].removeprefix('The ')} developers",
            "left_out": given.pop("leave_out", LeftOut()),
        }
        read = replace(OURS, **(usual | given))
        if mistakes:
            raise PartlyReadError("\n".join(mistakes), read)
        return read

    def _table(
        self, table: dict[str, Any], readers: dict[str, Callable[[Any], object]], *above: str
    ) -> dict[str, Any]:
        """The values that are sound, under the keys as we spell them."""
        known = {_plain(key): key for key in readers}
        read: dict[str, Any] = {}
        for typed, value in table.items():
            try:
                if (key := known.get(_plain(typed))) is None:
                    raise _FaultError(self._unknown(typed, readers, above))
                if key in read:
                    raise _FaultError("was given already; keep only one")
                read[key] = readers[key](value)
            except _FaultError as fault:
                line = line_of((*above, typed), self._lines)
                self._faults.append(TomlFault(line, f"{typed if key else quoted(typed)} {fault}"))
        return read

    def _unknown(self, typed: str, known: Collection[str], above: tuple[str, ...]) -> str:
        if above and typed in self._readers:
            return f"belongs at the top of the file, above [{above[0]}]"
        if not above and typed in vars(LeftOut()):
            return "belongs under [leave_out]"
        if not above and typed in ("host", "victim", "guests", "weapons"):
            return 'belongs in a file of names, which this one points to: names = "names.toml"'
        return f"is not a key{''.join(f' of [{table}]' for table in above)}; {_instead(typed, known)}"

    def _path(self, value: object) -> Path:
        if isinstance(value, str) and re.search("[\0-\x1f]", value):
            raise _FaultError("has a backslash that was read as a control character; write / between folders")
        if not (isinstance(value, str) and value.strip()):
            raise _FaultError(f'needs a path in quotes ("), not {_described(value)}')
        path = Path(os.path.normpath(self._folder / value.strip().replace("\\", "/")))
        if not os.path.exists(path):  # noqa: PTH110 - `Path.exists` raises for a name that is too long
            raise _FaultError(f"names “{value}”, and there is no {path}{_near(path)}")
        return path

    def _one_file(self, value: object) -> Path:
        if not (path := self._path(value)).is_file():
            raise _FaultError(f"needs a file, and {path} is a folder")
        return path

    def _picture(self, value: object) -> Path:
        if (file := self._one_file(value)).suffix.lower() not in photographs.SUFFIXES:
            raise _FaultError(f"needs a picture, and {file.name} is not one; save it as PNG")
        return file

    def _portraits(self, value: object) -> dict[str, Path]:
        if isinstance(value, dict):
            return self._table(value, dict.fromkeys(SITTERS, self._picture), "portraits")
        if not (isinstance(value, str) and (folder := self._path(value)).is_dir()):
            raise _FaultError('needs a folder, or lines such as host = "head.jpg" under [portraits]')
        found: dict[str, Path] = {}
        for file in _files_in(folder):
            if file.suffix.lower() in (".txt", ".md"):
                continue
            if (sitter := file.stem.lower()) not in SITTERS:
                raise _FaultError(f"has {file.name}, which is named for nobody; {_instead(sitter, SITTERS)}")
            if sitter in found:
                raise _FaultError(f"has both {found[sitter].name} and {file.name}; keep only one")
            found[sitter] = self._picture(str(file))
        if not found:
            raise _FaultError(f"names {folder}, which has no pictures")
        return found

    def _mansion(self, value: object) -> Path:
        if str(value).casefold() == GATEHOUSE.name and not (self._folder / str(value)).exists():
            return GATEHOUSE
        if not (folder := maps_folder(path := self._path(value))):
            raise _FaultError(f'needs "{GATEHOUSE.name}", or a folder of .tmx maps, and {path} is neither')
        return folder

    def _packs(self, value: object) -> tuple[Path, ...]:
        packs: dict[str, Path] = {}
        for path in map(self._path, value if isinstance(value, list) else [value]):
            if not (found := list(filter(is_pack, _files_in(path) if path.is_dir() else [path]))):
                raise _FaultError(f"names {path}, where there is no pack ({', '.join(SUFFIXES)})")
            for file in found:
                if packs.setdefault(file.name.casefold(), file) != file:
                    raise _FaultError(f"has two that are called {file.name}; rename one")
        return tuple(packs.values())

    def _leave_out(self, value: object) -> LeftOut:
        if not isinstance(value, dict):
            raise _FaultError('must be a heading, [leave_out], with lines such as games = ["night"] under it')
        readers: dict[str, Callable[[Any], object]] = {
            "games": _some_of([*GAMES, *(pastime.key for pastime in PASTIMES)]),
            "puzzlers": _puzzlers,
            "languages": _some_of(spoken_languages()),
            "voice": _yes_or_no,
        }
        return LeftOut(**self._table(value, readers, "leave_out"))


def _format(value: object) -> int:
    if str(value) != str(FORMAT):
        raise _FaultError(f"must be {FORMAT}, the only one that this game reads")
    return FORMAT


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise _FaultError(f'needs text in quotes ("), not {_described(value)}')
    if re.search("[\0-\x1f\x7f-\x9f]", value):
        raise _FaultError(
            "has a line break or a control character; take it out, and type any backslash twice"
        )
    if not (text := one_line(value)):
        raise _FaultError("is blank")
    return text


def _name(value: object) -> str:
    if len(name := _text(value)) > LONGEST_NAME:
        raise _FaultError(f"has {len(name)} characters, and there is room for {LONGEST_NAME}")
    if not any(map(str.isalnum, name)):
        raise _FaultError("needs a letter or a digit")
    return name


def _version(value: object) -> str:
    if type(value) in (int, float):
        raise _FaultError('needs quotes, as in version = "1.10", since as a number that would be 1.1')
    return _shaped(_VERSION, "a version such as 1.0, 2.1.3 or 2.0rc1")(value)


def _shaped(pattern: str, wanted: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        if not re.fullmatch(pattern, text := _text(value)):
            raise _FaultError(f"is {quoted(text)}, which is not {wanted}")
        return text

    return read


def _percentage(value: object) -> int:
    if type(value) is not int or not 1 <= value <= 100:
        raise _FaultError(f"needs a whole number from 1 to 100, with no quotes, not {_described(value)}")
    return value


def _yes_or_no(value: object) -> bool:
    if not isinstance(value, bool):
        raise _FaultError(f"needs true or false, with no quotes, not {_described(value)}")
    return value


def _some_of(known: Collection[str]) -> Callable[[object], tuple[str, ...]]:
    def read(value: object) -> tuple[str, ...]:
        listed = [value] if isinstance(value, str) else value
        if not (isinstance(listed, list) and all(isinstance(one, str) for one in listed)):
            raise _FaultError(f"needs a list in quotes of any of {', '.join(known)}, not {_described(value)}")
        chosen = [one_line(one).casefold() for one in listed]
        if unknown := [one for one in chosen if one not in known]:
            raise _FaultError(f"has {quoted(unknown[0])}, which is not known; {_instead(unknown[0], known)}")
        return tuple(one for one in known if one in chosen)

    return read


def _puzzlers(value: object) -> tuple[str, ...]:
    kinds = sorted({*kinds_written(ENGLISH), *(maker.kind for maker in MAKERS)})
    if isinstance(value, bool):
        value = ["all"] * value
    chosen = _some_of([*kinds, WRITTEN, "all"])(value)
    return (*kinds, WRITTEN) if "all" in chosen else chosen


def _plain(key: str) -> str:
    return re.sub("[ _-]", "", key).casefold()


def _instead(typed: str, known: Collection[str]) -> str:
    if close := get_close_matches(typed.casefold(), known, 1):
        return f"the nearest is {close[0]}"
    # A mood's key would only crowd out those that are wanted.
    plain = [one for one in known if one.partition("-")[0] not in set(known) - {one}]
    return f"use one of {', '.join(plain)}"


def _near(missing: Path) -> str:
    """Windows and macOS forgive the wrong capitals, and hide a file's ending."""
    with suppress(OSError):
        beside = {file.name.casefold(): file.name for file in missing.parent.iterdir()}
        if close := get_close_matches(missing.name.casefold(), beside, 1, 0.75):
            return f"; the nearest is {beside[close[0]]}"
    return ""


def _described(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return str(value).lower()


def _files_in(folder: Path) -> Iterator[Path]:
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise _FaultError(f"names {folder}, which cannot be read ({error.strerror})") from error
    return (file for file in files if file.is_file() and not (file.name[0] == "." or is_litter(file)))
