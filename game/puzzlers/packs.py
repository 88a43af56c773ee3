"""Reading packs of written Puzzlers from TOML files, and how much a card holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from game.engine.puzzler import Level, Puzzler
from game.puzzlers.judge.words import words
from game.text_files import toml
from game.text_files.plain_text import TextError, decode, one_line, quoted, read_bytes

LONGEST = {"title": 32, "question": 260, "Hint": 90, "explanation": 170, "answer": 30, "choice": 24}
MOST_LINE_BREAKS = 4
MOST_HINTS = 3
MOST_ANSWERS = 20


def size_faults(puzzler: Puzzler) -> Iterator[str]:
    texts = {
        "title": (puzzler.title,),
        "question": (puzzler.question,),
        "Hint": puzzler.hints,
        "explanation": (puzzler.explanation,),
        "answer": puzzler.answers,
        "choice": puzzler.choices,
    }
    for part, limit in LONGEST.items():
        for text in texts[part][:MOST_ANSWERS]:
            if len(text) > limit:
                yield f"the {part} {quoted(text)} has {len(text)} characters, and the card holds {limit}"
    if (breaks := puzzler.question.count("\n")) > MOST_LINE_BREAKS:
        yield f"the question has {breaks} line breaks, and the card holds {MOST_LINE_BREAKS}"
    if len(puzzler.hints) > MOST_HINTS:
        yield f"it has {len(puzzler.hints)} Hints, and the card holds {MOST_HINTS}"
    if len(puzzler.answers) > MOST_ANSWERS:
        yield f"it has {len(puzzler.answers)} answers, and the card holds {MOST_ANSWERS}"


def choice_faults(puzzler: Puzzler) -> Iterator[str]:
    """What would keep its choices from being played."""
    choices = puzzler.choices
    if not choices:
        return
    if len(choices) not in (3, 4):
        yield f"it has {len(choices)} choice{'s' * (len(choices) > 1)}, and needs 3 or 4"
    if len({choice.casefold() for choice in choices}) < len(choices):
        yield "it offers the same choice twice"
    elif (right := len(set(choices) & set(puzzler.answers))) != 1:
        yield f"{right} of its choices are among its answers, and exactly one must be"


LEVELS = {level.name.lower(): level for level in Level}
TYPE_NAMES = {
    "`array`": "a list in [square brackets]",
    "`str`": "text in quotes",
    "`int | str`": "text in quotes",
    "`bool`": "true or false",
    "`int`": "a whole number",
    "`float`": "a decimal number",
    "`object`": "a table",
    "Object contains unknown field": "there is no such field as",
    "Object missing required field": "it has no",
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


def puzzler_from(table: object) -> Puzzler | str:
    """The Puzzler, or all that is wrong with the table."""
    try:
        entry = msgspec.convert(table, PackEntry)
    except msgspec.ValidationError as error:
        return _in_plain_words(str(error))
    if mistakes := _mistakes(entry):
        return "; ".join(mistakes)
    puzzler = _puzzler(entry)
    return "; ".join((*size_faults(puzzler), *choice_faults(puzzler))) or puzzler


def _in_plain_words(message: str) -> str:
    for term, plain in TYPE_NAMES.items():
        message = message.replace(term, plain)
    return re.sub(r"Expected (.*), got (.*) - at `\$\.(\w+).*", r"`\3` needs \1, not \2", message)


def _mistakes(entry: PackEntry) -> list[str]:
    found = []
    if _keyword(entry.level) not in LEVELS:
        found.append(f"`level` is {entry.level!r}, but must be one of {', '.join(LEVELS)}")
    if not entry.answers:
        found.append("`answers` is empty")
    for key, value in msgspec.structs.asdict(entry).items():
        items = value if isinstance(value, list) else [value]
        if control := re.search(r"[\x00-\x08\x0e-\x1b\x7f]", "".join(map(str, items))):
            found.append(f"`{key}` has the control character {control[0]!r}")
        elif not all(map(_tidy, items)) and key != "explanation":
            found.append(f"`{key}` has blank text")
    return found


def _puzzler(entry: PackEntry) -> Puzzler:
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
    )


def _keyword(text: str) -> str:
    return " ".join(words(text)) or text.strip()


def _tidy(value: object) -> str:
    """Keeps line breaks, but not indents."""
    return "\n".join(map(one_line, str(value).split("\n"))).strip()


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
