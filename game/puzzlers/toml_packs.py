"""Reading a pack in TOML, as the game's own are.

The names of its keys and levels are its file format, so they are English in every language.
"""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from game.engine.figure import Figure
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import msg, tr
from game.puzzlers.illustrations import illustration_faults
from game.puzzlers.packs import (
    MOST_MEGABYTES,
    Pack,
    PackError,
    choice_faults,
    figure_faults,
    files_in,
    mistake_at,
    photograph_faults,
    size_faults,
)
from game.puzzlers.photographs import photographs_folder
from game.puzzlers.plain_words import words
from game.puzzlers.progress import OnProgress, unwatched
from game.puzzlers.written_figures import FigureError, read_figure
from game.text_files import toml
from game.text_files.plain_text import TextError, decode, one_line, read_bytes

LEVELS = {level.name.lower().replace("_", " "): level for level in Level}
_FORMAT = 1
# msgspec gives its findings only as English text.
_UNKNOWN_KEY = re.compile("Object contains unknown field `(.*)`", re.DOTALL)
_MISSING_KEY = re.compile("Object missing required field `(.*)`")
_WRONG_TYPE = re.compile(r"Expected (`.*?`), got (`.*?`)(?: - at `\$\.(\w+).*)?")
_TYPE_NAMES = {
    "`array`": msg("a list in [square brackets]"),
    "`str`": msg("text in quotes"),
    "`int | str`": msg("text in quotes"),
    "`bool`": msg("true or false"),
    "`int`": msg("a whole number"),
    "`float`": msg("a decimal number"),
    "`object`": msg("a table"),
}


class PackEntry(msgspec.Struct, forbid_unknown_fields=True):
    """One `[[puzzler]]` table, as written."""

    title: str
    kind: str
    level: str
    question: str
    answers: list[str | int]
    hints: list[str] = []
    explanation: str = ""
    choices: list[str | int] = []
    exact_spelling: bool = False
    decoys: list[str | int] = []
    shuffle: bool = False
    photograph: str = ""
    illustration: str = ""
    figure: str = ""
    answer_figure: str = ""
    spoken: str = ""
    needs_eyes: bool = False
    spoilt_by_speech: bool = False
    adapts: str = ""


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


def read_toml_pack(file: Path, on_progress: OnProgress = unwatched) -> Pack:
    """Goes on past a faulty Puzzler."""
    puzzlers, mistakes, places = [], [], []
    tables, folder = _tables(file, _parse(file)), photographs_folder(file)
    for number, table in enumerate(tables, 1):
        on_progress(number / len(tables))
        place = tr("Puzzler {number}", number=number)
        if isinstance(found := _puzzler_from(table, folder), Puzzler):
            puzzlers.append(found)
            places.append(place)
        else:
            title = table.get("title") if isinstance(table, dict) else None
            mistakes.append(mistake_at(f"{place} ({title!r})" if title else place, found))
    named = (one_line(str(table.get("photograph", ""))) for table in tables if isinstance(table, dict))
    photographs = tuple(filter(None, dict.fromkeys(named)))
    return Pack(file.stem, tuple(puzzlers), tuple(mistakes), tuple(places), photographs=photographs)


def packs_in(folder: Path) -> list[Path]:
    """Those in TOML. The folder need not exist."""
    files = files_in(folder) if folder.is_dir() else []
    # Editors and macOS leave hidden files beside the real ones.
    return [file for file in files if file.suffix.lower() == ".toml" and file.name[0] != "."]


def _pack_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if not (packs := packs_in(path)):
        raise PackError(tr("{folder}: this folder has no packs (files that end in .toml)", folder=path))
    return packs


def _parse(file: Path) -> dict[str, Any]:
    try:
        text = decode(read_bytes(file, MOST_MEGABYTES))
    except TextError as error:
        raise PackError(mistake_at(str(file), str(error))) from error
    if not isinstance(parsed := toml.parse(text), toml.TomlFault):
        return parsed
    above = "\n".join(text.split("\n")[: parsed.line])
    number = len(re.findall(r"^[ \t]*\[\[\s*puzzler\b", above, re.MULTILINE))
    if number:
        place = tr("Puzzler {number}, line {line}", number=number, line=parsed.line)
    else:
        place = tr("Line {line}", line=parsed.line)
    raise PackError(f"{file}: {mistake_at(place, parsed.cause)}")


def _tables(file: Path, pack: dict[str, Any]) -> list[Any]:
    if "puzzler" not in pack and pack.keys() & {"host", "victim", "guests", "weapons"}:
        raise PackError(
            tr(
                "{file}: this is a names file, not a pack. Check it, or drop it on the game, by itself.",
                file=file,
            )
        )
    if "format" not in pack:
        raise PackError(tr("{file}: a pack must start with `format = {format}`", file=file, format=_FORMAT))
    if str(pack["format"]) != str(_FORMAT):
        raise PackError(
            tr(
                "{file}: this game reads `format = {format}`, not {given}",
                file=file,
                format=_FORMAT,
                given=repr(pack["format"]),
            )
        )
    if strays := sorted(pack.keys() - {"format", "puzzler"}):
        raise PackError(
            tr(
                "{file}: `{key}` is not part of a pack; start each Puzzler with [[puzzler]]",
                file=file,
                key=strays[0],
            )
        )
    tables = pack.get("puzzler")
    if not tables or not isinstance(tables, list):
        raise PackError(tr("{file}: it has no Puzzlers; start each one with [[puzzler]]", file=file))
    return tables


def _puzzler_from(table: object, folder: Path) -> Puzzler | str:
    """The Puzzler, or all that is wrong with the table."""
    try:
        entry = msgspec.convert(table, PackEntry)
    except msgspec.ValidationError as error:
        return _in_plain_words(str(error))
    if faults := "; ".join(_entry_faults(entry)):
        return faults
    try:
        puzzler = _puzzler(entry)
    except FigureError as error:
        return str(error)
    found = size_faults(puzzler), choice_faults(puzzler), photograph_faults(puzzler, folder)
    return "; ".join(chain(*found, figure_faults(puzzler), illustration_faults(puzzler))) or puzzler


def _in_plain_words(finding: str) -> str:
    if found := _UNKNOWN_KEY.fullmatch(finding):
        return tr("there is no such field as `{key}`", key=found[1])
    if found := _MISSING_KEY.fullmatch(finding):
        return tr("it has no `{key}`", key=found[1])
    if not (found := _WRONG_TYPE.fullmatch(finding)):
        return finding
    needed, given = (tr(_TYPE_NAMES[name]) if name in _TYPE_NAMES else name for name in found.group(1, 2))
    if not found[3]:
        return tr("Expected {needed}, got {given}", needed=needed, given=given)
    # Translators: {needed} and {given} are such as “text in quotes” and “a whole number”.
    return tr("`{key}` needs {needed}, not {given}", key=found[3], needed=needed, given=given)


def _entry_faults(entry: PackEntry) -> Iterator[str]:
    if _keyword(entry.level) not in LEVELS:
        yield tr(
            "`level` is {given}, but must be one of {levels}",
            given=repr(entry.level),
            levels=", ".join(LEVELS),
        )
    if not entry.answers:
        yield tr("`answers` is empty")
    for key, value in msgspec.structs.asdict(entry).items():
        items = value if isinstance(value, list) else [value]
        if control := re.search(r"[\x00-\x08\x0e-\x1b\x7f]", "".join(map(str, items))):
            yield tr("`{key}` has the control character {character}", key=key, character=repr(control[0]))
        elif not all(map(_tidy, items)) and key not in (
            "explanation",
            "photograph",
            "illustration",
            "figure",
            "answer_figure",
            "spoken",
            "adapts",
        ):
            yield tr("`{key}` has blank text", key=key)


def _puzzler(entry: PackEntry) -> Puzzler:
    figure = _figure("figure", entry.figure)
    return Puzzler(
        title=_tidy(entry.title),
        kind=_keyword(entry.kind),
        level=LEVELS[_keyword(entry.level)],
        question=_tidy(entry.question),
        answers=tuple(one_line(str(answer)) for answer in entry.answers),
        hints=tuple(map(_tidy, entry.hints)),
        explanation=_tidy(entry.explanation),
        choices=tuple(one_line(str(choice)) for choice in entry.choices),
        exact_spelling=entry.exact_spelling,
        shuffle=entry.shuffle,
        photograph=one_line(entry.photograph),
        illustration=one_line(entry.illustration),
        decoys=tuple(one_line(str(decoy)) for decoy in entry.decoys),
        spoken=_tidy(entry.spoken),
        needs_eyes=entry.needs_eyes,
        spoilt_by_speech=entry.spoilt_by_speech,
        adapts=_tidy(entry.adapts),
        figure=figure,
        answer_figure=_figure("answer_figure", entry.answer_figure, figure),
    )


def _figure(key: str, text: str, beneath: Figure | None = None) -> Figure | None:
    try:
        return read_figure(text, beneath) if text.strip() else None
    except FigureError as error:
        raise FigureError(tr("in `{key}`, {fault}", key=key, fault=error)) from error


def _keyword(text: str) -> str:
    return " ".join(words(text)) or text.strip()


def _tidy(value: object) -> str:
    """Keeps line breaks, but not indents."""
    return "\n".join(map(one_line, str(value).split("\n"))).strip()
