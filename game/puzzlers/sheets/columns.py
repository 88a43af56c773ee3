"""What a sheet's columns mean. Every shape of quiz is told by giving each column one `Role`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import TypeAlias

from game.engine.value import Value
from game.i18n.grammar import listed
from game.i18n.messages import msg, tr
from game.puzzlers.sheets.grid import column_name


class Role(Enum):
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


POINTERS = (Role.LETTER, Role.NUMBER, Role.FROM_ZERO)
"""A key of one of these kinds gives the right choice's place, where an `ANSWER` gives its text."""
KEYS = (Role.ANSWER, *POINTERS, Role.MARK)
SEVERAL = (*KEYS, Role.CHOICE, Role.WRONG, Role.HINT)
"""The roles that more than one column may have."""

ROLE_NAMES = {
    # Translators: this and the next fifteen say what a spreadsheet's column holds.
    Role.UNUSED: msg("Not for the game"),
    Role.QUESTION: msg("The question"),
    Role.ANSWER: msg("A right answer"),
    Role.CHOICE: msg("A choice"),
    Role.WRONG: msg("A wrong answer"),
    Role.LETTER: msg("The right choice’s letter"),
    Role.NUMBER: msg("The right choice’s number"),
    Role.FROM_ZERO: msg("The right choice’s number, from 0"),
    Role.MARK: msg("Whether one choice is right"),
    Role.HINT: msg("A Hint"),
    Role.LEVEL: msg("The level"),
    Role.EXPLANATION: msg("The explanation"),
    Role.TITLE: msg("The card’s title"),
    Role.EXACT_SPELLING: msg("Whether spelling counts"),
    Role.PHOTOGRAPH: msg("A photograph"),
    Role.QUESTION_TYPE: msg("The type of question"),
}


class Confirmed(Value, frozen=True):
    """What a family says of one section: each column's role, and whether its first row is headings."""

    roles: tuple[Role, ...]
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

    roles: Mapping[int, Role]
    doubt: str = ""
    suggested: Mapping[int, Role] = field(default_factory=dict)
    plain: bool = False
    refused: bool = False

    def role_of(self, column: int) -> Role:
        return self.roles.get(column, Role.UNUSED)

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in self.roles.items() if role in roles]

    def taking(self, role: Role, columns: Iterable[int]) -> "Meaning":
        return replace(self, roles={**self.roles, **dict.fromkeys(columns, role)})

    def doubting(self, why: str, columns: Iterable[int] = ()) -> "Meaning":
        """`why` is a message, which may name the `{columns}`. An earlier doubt stands."""
        names = [column_name(column) for column in sorted(columns)]
        return replace(self, doubt=self.doubt or tr(why, columns=listed(names) if names else ""))


def taking(role: Role, columns: Iterable[int]) -> Meaning:
    return Meaning({}).taking(role, columns)
