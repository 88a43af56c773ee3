"""Which column holds what. Headings are a file format, so they are English in every language."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from game.puzzlers.judge.words import words
from game.puzzlers.sheets.grid import Row

# not a message
_NAMES = {
    "question": "question, question text",
    "answer": "answer, right answer, correct answer, accepted answer",
    "hint": "hint, clue, tip",
    "level": "level, difficulty, difficulty level",
    "explanation": "explanation, why, reason",
    "title": "title",
    "choice": "choice, option, multiple choice",
    "exact_spelling": "exact spelling, exact, spelling",
}
_FIELDS = {name: field for field, names in _NAMES.items() for name in names.split(", ")}
# These count only where no column has a plainer name: beside Answer, A may be a choice.
_STAND_INS = {"q": "question", "puzzler": "question", "puzzle": "question", "riddle": "question"}
_STAND_INS |= {"a": "answer", "solution": "answer"}
SEVERAL = ("answer", "hint", "choice")
_PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "one": 1, "two": 2, "three": 3, "four": 4}
_PLACES |= {"1st": 1, "2nd": 2, "3rd": 3, "4th": 4, "a": 1, "b": 2, "c": 3, "d": 4}
_PLACES |= dict.fromkeys(("other", "alternative", "alternate", "alt", "extra"), 100)
_COUNTERS = frozenset(("no", "nr", "number", "id"))
_ASIDE = re.compile(r"[(\[](?!\d[)\]])[^)\]]*[)\]]")
_LONGEST_HEADING = 100


class Headings(NamedTuple):
    """`columns` lists each field's, Hint 1 before Hint 2. `doubtful` ones look meant for the game."""

    row: Row
    columns: dict[str, list[int]]
    numbered: frozenset[int]
    doubtful: frozenset[int]


class _Heading(NamedTuple):
    place: int
    column: int
    name: str


def find_headings(row: Row) -> Headings | None:
    """None unless the row names both a question and an answer."""
    found = _headings(row)
    columns: dict[str, list[int]] = {}
    for place, column, name in found:
        if (field := _FIELDS.get(name)) and (field in SEVERAL or not place):
            columns.setdefault(field, []).append(column)
    for place, column, name in found:
        if name in _STAND_INS and not place:
            columns.setdefault(_STAND_INS[name], [column])
    if not {"question", "answer"} <= columns.keys():
        return None
    used = {column for field, some in columns.items() for column in (some if field in SEVERAL else some[:1])}
    doubtful = (one.column for one in found if one.column not in used and _resembles_ours(one.name))
    return Headings(row, columns, frozenset(one.column for one in found if one.place), frozenset(doubtful))


def looks_like_headings(row: Row) -> bool:
    names = [heading.name for heading in _headings(row)]
    return len(names) > 1 and any(_FIELDS.get(name) in ("question", "answer") for name in names)


def _headings(row: Row) -> list[_Heading]:
    cells = ((column, cell.strip()) for column, cell in enumerate(row.cells))
    return sorted(_heading(column, cell) for column, cell in cells if 0 < len(cell) <= _LONGEST_HEADING)


def _heading(column: int, text: str) -> _Heading:
    bare = re.sub(_ASIDE, " ", re.sub(r"#\s*$", " number", text)).replace("-", " ")
    said = [word if word in _PLACES else word.removesuffix("s") for word in words(bare) if word != "optional"]
    places = {word: int(word) if word.isdecimal() else _PLACES.get(word, 0) for word in said if len(said) > 1}
    name = " ".join(word for word in said if not places.get(word))
    return _Heading(sum(places.values()), column, name)


def _resembles_ours(name: str) -> bool:
    said = name.split()
    if not _COUNTERS.isdisjoint(said):
        return False
    return name in _STAND_INS or any(get_close_matches(word, _FIELDS, 1, 0.75) for word in said)
