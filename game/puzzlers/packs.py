"""Packs of written Puzzlers: what any pack's Puzzlers must keep to, and reading a pack in TOML.

A fault is a clause that can stand alone, such as "it has no answer". A mistake is a place with its faults.
The names of a pack's keys and levels are its file format, so they are English in every language.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from game.engine.figure import HEIGHT, Figure
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.illustrations import illustration_faults
from game.puzzlers.photographs import PhotographError, check_photograph, photograph_in, photographs_folder
from game.puzzlers.plain_words import words
from game.puzzlers.progress import OnProgress, unwatched
from game.puzzlers.written_figures import FigureError, read_figure
from game.text_files import toml
from game.text_files.plain_text import TextError, decode, one_line, quoted, read_bytes

MOST_MEGABYTES = 50
MOST_HINTS = 3
LONGEST = {"title": 32, "question": 260, "hint": 90, "explanation": 170, "answer": 80, "choice": 80}
LONGEST_SPOKEN = 900
FEWEST_CHOICES, MOST_CHOICES = 2, 6
SHORT_CHOICE = 24
LEVELS = {level.name.lower().replace("_", " "): level for level in Level}
_FORMAT = 1
_MOST_LINE_BREAKS = 4
_MOST_ANSWERS = 20
_LONGEST_CAPTION = 150
"""The question under a figure of full height. Each pixel that the figure gives up is worth a character."""
_TOO_LONG = {
    "title": msg("the title {text} has {length} characters, and the card holds {most}"),
    "question": msg("the question {text} has {length} characters, and the card holds {most}"),
    "hint": msg("the Hint {text} has {length} characters, and the card holds {most}"),
    "explanation": msg("the explanation {text} has {length} characters, and the card holds {most}"),
    "answer": msg("the answer {text} has {length} characters, and the card holds {most}"),
    "choice": msg("the choice {text} has {length} characters, and the card holds {most}"),
}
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
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What the family should know, though it is no mistake."""
    doubts: tuple[str, ...] = ()
    """Those of the mistakes that the family can settle, by saying what the columns mean."""
    suggests: bool = field(default=False, compare=False)
    """Whether a column has a use that waits for the family to confirm it."""
    columns: tuple[str, ...] = field(default=(), compare=False)
    """A line for each column of a sheet, which says what it was taken for."""
    photographs: tuple[str, ...] = field(default=(), compare=False)
    """All that it names, whether or not they are to be had."""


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


def mistake_at(place: str, fault: str) -> str:
    # Translators: such as “Row 3: it has no answer.” The place may also be a file's name.
    return tr("{place}: {fault}.", place=place, fault=fault)


def in_a_row(choices: Sequence[str]) -> bool:
    """Whether the card sets them side by side. Others need a grid."""
    return max(map(len, choices), default=0) <= (SHORT_CHOICE if len(choices) <= 4 else 6)


def size_faults(puzzler: Puzzler) -> Iterator[str]:
    texts = {
        "title": (puzzler.title,),
        "question": (puzzler.question,),
        "hint": puzzler.hints,
        "explanation": (puzzler.explanation,),
        "answer": puzzler.answers + puzzler.decoys,
        "choice": puzzler.choices,
    }
    for part, most in LONGEST.items():
        for text in texts[part][:_MOST_ANSWERS]:
            if len(text) > most:
                yield tr(_TOO_LONG[part], text=quoted(text), length=len(text), most=most)
    if (length := len(puzzler.spoken)) > LONGEST_SPOKEN:
        yield tr(
            "its spoken form has {length} characters, and may have {most}", length=length, most=LONGEST_SPOKEN
        )
    if (count := puzzler.question.count("\n")) > _MOST_LINE_BREAKS:
        yield tr(
            "the question has {count} line breaks, and the card holds {most}",
            count=count,
            most=_MOST_LINE_BREAKS,
        )
    if (count := len(puzzler.hints)) > MOST_HINTS:
        yield tr("it has {count} Hints, and the card holds {most}", count=count, most=MOST_HINTS)
    if (count := len(puzzler.answers)) > _MOST_ANSWERS:
        yield tr("it has {count} answers, and the card holds {most}", count=count, most=_MOST_ANSWERS)


def choice_faults(puzzler: Puzzler) -> Iterator[str]:
    """What would keep its choices from being played."""
    choices = puzzler.choices
    if not choices:
        return
    if not FEWEST_CHOICES <= len(choices) <= MOST_CHOICES:
        yield tr_n(
            "it has {count} choice, and needs {fewest} to {most}",
            "it has {count} choices, and needs {fewest} to {most}",
            len(choices),
            fewest=FEWEST_CHOICES,
            most=MOST_CHOICES,
        )
    if len({choice.casefold() for choice in choices}) < len(choices):
        yield tr("it offers the same choice twice")
    elif not (right := set(choices) & set(puzzler.answers)):
        yield tr("none of its choices is among its answers")
    elif len(right) == len(choices) > 1:
        yield tr("all of its choices are right, so there is nothing to solve")


def photograph_faults(puzzler: Puzzler, folder: Path) -> Iterator[str]:
    if puzzler.photograph:
        try:
            check_photograph(photograph_in(folder, puzzler.photograph))
        except PhotographError as error:
            yield str(error)


def _figure_faults(puzzler: Puzzler) -> Iterator[str]:
    if puzzler.photograph and (puzzler.figure or puzzler.answer_figure):
        yield tr("it has a photograph and a figure, and the card holds only one of them")
    if figure := puzzler.figure:
        question, most = puzzler.question, _LONGEST_CAPTION + round(HEIGHT - figure.height)
        if most < len(question) <= LONGEST["question"]:
            yield tr(_TOO_LONG["question"], text=quoted(question), length=len(question), most=most)
        if not in_a_row(puzzler.choices):
            yield tr("under a figure, its choices must be few and short enough to stand in one row")
        for part in figure.pictured:
            if part.choice not in puzzler.choices:
                yield tr(
                    "its figure shows the choice {choice}, which it does not offer",
                    choice=quoted(part.choice),
                )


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


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise PackError(
            mistake_at(str(folder), tr("cannot be read ({reason})", reason=error.strerror))
        ) from error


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
    return "; ".join(chain(*found, _figure_faults(puzzler), illustration_faults(puzzler))) or puzzler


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
