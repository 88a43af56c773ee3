"""A row's choices, and which of them a key calls right under each way of reading it."""

import ast
import json
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from string import ascii_lowercase
from unicodedata import normalize

from game.puzzlers.plain_words import words
from game.puzzlers.sheets.columns import ColumnRole
from game.puzzlers.sheets.grid import Row
from game.puzzlers.sheets.markup import without_markup
from game.text_files.plain_text import one_line

Offered = tuple[str, ...]
"""A row's choices in their places, so with empty text where a cell is empty."""

# not a message
_TRUE_AND_FALSE = ("True False", "Wahr Falsch", "Richtig Falsch", "Verdadero Falso", "Vrai Faux")
# not a message
YES_OR_NO = {
    **dict.fromkeys(words("yes y true x 1 ja wahr richtig sí verdadero oui vrai correct right"), True),
    **dict.fromkeys(words("no n false 0 nein falsch falso non faux incorrect wrong"), False),
    "": False,
}
_LABELLED = re.compile(r"(?s)\(?([A-Ha-h1-8])\s?(?:\)\s*|(?:[.:]|->)\s+)(\S.*)")
_BEFORE_A_LABEL = re.compile(r"[\s,;|]+(?=\(?[B-Hb-h2-8]\s?(?:\)|[.:]\s))")
_ONE_NUMBER = re.compile(r"[^\d,|]*\d{1,3}(?:,\d{3})+[^,|]*|[^\d,|]*\d+,\d+[^,|]*")
_BETWEEN = ("|", "\n", ";", ", ", ",", " / ")
# not a message
_POINTER_WORDS = re.compile(
    r"(?<![a-z])(?:options?|opt|op|answers?|ans|choices?|letter|antwort|respuesta|opci[oó]n|r[ée]ponse|choix"
    r"|alternative)(?=[a-h]?(?![a-z]))|\s(?:and|or|und|oder|y|et|ou)\s|\.0$"
)
_POINTER_SIGNS = re.compile(r"""[\s,;|/&+.:_#()[\]'"]+""")
_LONGEST_KEY = 60
_LONGEST_LIST = 2000


class ChoiceReader:
    """Gets choices from some columns. One column alone holds a list, and all its rows say how that is cut."""

    def __init__(self, rows: Sequence[Row], columns: Sequence[int], lists: Iterable[int] = ()) -> None:
        """`lists` are those of several columns that may have | between choices all the same."""
        self._columns = columns
        self._between = dict.fromkeys(lists, "|")
        self._usual_count = 0
        self.from_a_program = False
        if len(columns) == 1:
            cells = [without_markup(cell) for row in rows if (cell := row.cell(columns[0]).strip())]
            between = next(
                (one for one in _BETWEEN if 2 * sum(one in cell for cell in cells) > len(cells)), "|"
            )
            self._between = {columns[0]: between}
            self.from_a_program = bool(cells) and _programs_list(cells[0]) is not None
            if "," in between:
                self._usual_count = Counter(len(_cut(cell, between)) for cell in cells).most_common(1)[0][0]

    def __call__(self, row: Row) -> Offered:
        offered: list[str] = []
        for column in self._columns:
            cell, between = without_markup(row.cell(column)), self._between.get(column)
            offered += _cut(cell, between) if between else [cell]
        return tuple(map(one_line, offered))

    def may_be_miscut(self, row: Row) -> bool:
        """Whether a comma inside one choice may have moved the others along."""
        if not self._usual_count or _whole_items(cell := without_markup(row.cell(self._columns[0]))):
            return False
        return len(_cut(cell, self._between[self._columns[0]])) > self._usual_count


def right_places(role: ColumnRole, key: str, offered: Offered) -> frozenset[int]:
    """Empty if the key, read in that role, does not lead to choices of this row."""
    if role is ColumnRole.ANSWER:
        return _by_text(key, offered)
    # “B) Bee” must agree with itself.
    labelled = _LABELLED.fullmatch(key)
    if labelled and (places := pointed_at(role, labelled[1])) and places == _by_text(labelled[2], offered):
        return places
    places = pointed_at(role, key)
    return places if all(0 <= at < len(offered) and offered[at] for at in places) else frozenset()


def pointed_at(role: ColumnRole, key: str) -> frozenset[int]:
    """The places that a key such as “B”, “Option 2” or “1, 3” names, whatever is there."""
    if len(key) > _LONGEST_KEY:
        return frozenset()
    marks = _POINTER_SIGNS.sub(" ", _POINTER_WORDS.sub(" ", normalize("NFKC", key).casefold())).split()
    if (
        role is ColumnRole.LETTER
        and key.isupper()
        and len(marks) == 1
        and list(marks[0]) == sorted(set(marks[0]))
    ):
        marks = list(marks[0])
    signs = {
        ColumnRole.LETTER: ascii_lowercase[:8],
        ColumnRole.NUMBER: "123456789",
        ColumnRole.FROM_ZERO: "0123456789",
    }[role]
    if all(len(mark) == 1 and mark in signs for mark in marks):
        return frozenset(map(signs.index, marks))
    return frozenset()


def unlabelled(offered: Offered) -> Offered:
    """Without “A)”, “B)” and so on, if every choice has its own."""
    bare = []
    for place, choice in enumerate(offered[:8]):
        found = _LABELLED.fullmatch(choice)
        if choice and not (found and found[1].lower() in (ascii_lowercase[place], str(place + 1))):
            return offered
        bare.append(found[2] if found else "")
    return (*bare, *offered[8:])


def true_and_false(answers: Sequence[str]) -> tuple[str, ...]:
    """The two words for these that a column's answers use, if many of them do, or all use their initials."""
    said = Counter(answer.casefold() for answer in answers)

    def uses(pair: str) -> int:
        return sum(said[word] for word in pair.casefold().split())

    if 4 * uses(pair := max(_TRUE_AND_FALSE, key=uses)) >= len(answers) > 0:
        return tuple(pair.split())
    # V could be Spanish or French, so it stays as it is.
    initials = (("True", "False"), ("Wahr", "Falsch"), ("Richtig", "Falsch"), ("V", "F"))  # not a message
    return next((pair for pair in initials if said.keys() == {word[0].lower() for word in pair}), ())


def setting(cell: str) -> str:
    """A level, a yes or a no as it is looked up. Signs that make no word are not taken for an empty cell."""
    return " ".join(words(cell.removesuffix(".0"))) or one_line(cell).rstrip(".")


def _by_text(key: str, offered: Offered) -> frozenset[int]:
    if not key:
        return frozenset()
    if whole := _matching(key, offered):
        return whole
    if "|" in key:
        # Other wordings of the answer may stand beside the one that is offered.
        return frozenset().union(*(_matching(one_line(part), offered) for part in key.split("|")))
    found = [_matching(one_line(part), offered) for part in _programs_list(key) or re.split("[,;]", key)]
    return frozenset().union(*found) if all(found) else frozenset()


def _matching(text: str, offered: Offered) -> frozenset[int]:
    if not (wanted := text.casefold()):
        return frozenset()
    if exact := frozenset(at for at, choice in enumerate(offered) if choice.casefold() == wanted):
        return exact
    bare = [_loosely(choice) for choice in unlabelled(offered)]
    if wanted in ("t", "f") and {"true", "false"} == set(filter(None, bare)):
        wanted = "true" if wanted == "t" else "false"
    wanted = _loosely(wanted)
    return frozenset([bare.index(wanted)] if wanted and bare.count(wanted) == 1 else [])


def _loosely(text: str) -> str:
    return text.casefold().replace("’", "'").removesuffix(".0").rstrip(".")


def _cut(cell: str, between: str) -> Sequence[str]:
    if between == "," and _ONE_NUMBER.fullmatch(cell):
        return [cell]
    parts = re.split(r"\|+", cell) if "|" in cell else cell.split(between)
    return parts if "|" in cell and between == "|" else _whole_items(cell) or parts


def _whole_items(cell: str) -> Sequence[str] | None:
    """The items of a list that shows where each begins, by quotes or by labels."""
    if (items := _programs_list(cell)) is not None:
        return items
    parts = tuple(_BEFORE_A_LABEL.split(cell.strip()))
    return parts if len(parts) > 1 and unlabelled(parts) != parts else None


def _programs_list(cell: str) -> list[str] | None:
    """As JSON or Python writes one. `literal_eval` only reads values: it runs nothing."""
    if not ((cell := cell.strip()).startswith("[") and cell.endswith("]") and len(cell) <= _LONGEST_LIST):
        return None
    for parse in (json.loads, ast.literal_eval):
        with (
            suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError),
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("ignore")
            if isinstance(items := parse(cell.replace("' '", "', '")), list) and all(
                isinstance(one, str | int | float) for one in items
            ):
                return list(map(str, items))
    return None
