"""What a sheet's columns mean. Every shape of quiz is told by giving each column one `ColumnRole`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import TypeAlias

from game.engine.value import Value
from game.i18n.grammar import listed
from game.i18n.messages import msg, tr
from game.puzzlers.sheets.grid import column_name


class ColumnRole(Enum):
    """The values are stored, with what a family has confirmed."""

    UNUSED = "unused"
    QUESTION = "question"
    ANSWER = "answer"
    CHOICE = "choice"
    WRONG = "wrong"
    LETTER = "letter"
    NUMBER = "number"
    FROM_ZERO = "from-zero"
    MARK = "mark"
    HINT = "hint"
    LEVEL = "level"
    EXPLANATION = "explanation"
    TITLE = "title"
    EXACT_SPELLING = "exact-spelling"
    PHOTOGRAPH = "photograph"
    QUESTION_TYPE = "question-type"


POINTERS = (ColumnRole.LETTER, ColumnRole.NUMBER, ColumnRole.FROM_ZERO)
"""A key of one of these kinds gives the right choice's place, where an `ANSWER` gives its text."""
KEYS = (ColumnRole.ANSWER, *POINTERS, ColumnRole.MARK)
SEVERAL = (*KEYS, ColumnRole.CHOICE, ColumnRole.WRONG, ColumnRole.HINT)
"""The roles that more than one column may have."""

ROLE_NAMES = {
    # Translators: this and the next fifteen say what a spreadsheet's column holds.
    ColumnRole.UNUSED: msg("Not for the game"),
    ColumnRole.QUESTION: msg("The question"),
    ColumnRole.ANSWER: msg("A right answer"),
    ColumnRole.CHOICE: msg("A choice"),
    ColumnRole.WRONG: msg("A wrong answer"),
    ColumnRole.LETTER: msg("The right choice’s letter"),
    ColumnRole.NUMBER: msg("The right choice’s number"),
    ColumnRole.FROM_ZERO: msg("The right choice’s number, from 0"),
    ColumnRole.MARK: msg("Whether one choice is right"),
    ColumnRole.HINT: msg("A Hint"),
    ColumnRole.LEVEL: msg("The level"),
    ColumnRole.EXPLANATION: msg("The explanation"),
    ColumnRole.TITLE: msg("The card’s title"),
    ColumnRole.EXACT_SPELLING: msg("Whether spelling counts"),
    ColumnRole.PHOTOGRAPH: msg("A photograph"),
    ColumnRole.QUESTION_TYPE: msg("The type of question"),
}


class Confirmed(Value, frozen=True):
    """What a family says of one section: each column's role, and whether its first row is headings."""

    roles: tuple[ColumnRole, ...]
    headed: bool = True


Confirmations: TypeAlias = Mapping[str, Confirmed]
"""By `Section.key`."""


@dataclass(frozen=True)
class Meaning:
    """What each column of a section is taken for. Columns of one role are in order: Hint 1 before Hint 2.

    With a `doubt`, which is a fault, the roles are only a guess, and no card is dealt from them.
    `suggested` roles wait for the family to confirm them. A `plain` section is headed as the first release
    asked, so it reads as it did then, and its other columns are the family's own.
    No reply can settle the doubt of one that is `refused`.
    """

    roles: Mapping[int, ColumnRole]
    doubt: str = ""
    suggested: Mapping[int, ColumnRole] = field(default_factory=dict)
    plain: bool = False
    refused: bool = False

    def role_of(self, column: int) -> ColumnRole:
        return self.roles.get(column, ColumnRole.UNUSED)

    def columns(self, *roles: ColumnRole) -> list[int]:
        return [column for column, role in self.roles.items() if role in roles]

    def taking(self, role: ColumnRole, columns: Iterable[int]) -> "Meaning":
        return replace(self, roles={**self.roles, **dict.fromkeys(columns, role)})

    def doubting(self, why: str, columns: Iterable[int] = ()) -> "Meaning":
        """`why` is a message, which may name the `{columns}`. An earlier doubt stands."""
        names = [column_name(column) for column in sorted(columns)]
        return replace(self, doubt=self.doubt or tr(why, columns=listed(names) if names else ""))


def taking(role: ColumnRole, columns: Iterable[int]) -> Meaning:
    return Meaning({}).taking(role, columns)
