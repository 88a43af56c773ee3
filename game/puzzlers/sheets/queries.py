"""A doubt about a section, put as a question with a few replies. Each reply is a whole set of roles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.i18n.grammar import listed
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.sheets.columns import POINTERS, ColumnRole, Meaning
from game.puzzlers.sheets.grid import column_name
from game.puzzlers.sheets.sections import Section
from game.text_files.plain_text import one_line, quoted, shortened

Roles: TypeAlias = Mapping[int, ColumnRole]
_Namer: TypeAlias = Callable[[int], str]

MOST_REPLIES = 4
_MOST_TRIED = 8
_LONGEST_NAME = 16
_KEY_READINGS = {
    # Translators: {column} is a column’s heading in quotes, or such as “Column F”.
    ColumnRole.ANSWER: msg("{column} is the answer itself"),
    ColumnRole.LETTER: msg("{column} is the choice’s letter"),
    ColumnRole.NUMBER: msg("{column} counts them from 1"),
    ColumnRole.FROM_ZERO: msg("{column} counts them from 0"),
}


class QueryReply(NamedTuple):
    label: str
    roles: Roles


class Query(NamedTuple):
    """`why` is the doubt, which is a fault."""

    why: str
    question: str
    replies: Sequence[QueryReply]


def query_on(meaning: Meaning, section: Section, works: Callable[[Roles], bool]) -> Query:
    """Only replies that `works` passes are offered. With none, the family must go column by column."""
    spare = [at for at in section.filled if at not in meaning.roles][:_MOST_TRIED]
    question, replies = _asked(meaning, spare, partial(_name, section))
    offered = list(islice((reply for reply in replies if works(reply.roles)), MOST_REPLIES))
    return Query(meaning.doubt, question if offered else tr("What does each column hold?"), offered)


def _name(section: Section, column: int) -> str:
    """A bare letter could be taken for a choice's. A heading serves if no other begins the same."""

    def brief(at: int) -> str:
        return shortened(one_line(section.heading(at)[:200]), _LONGEST_NAME)

    if (heading := brief(column)) and sum(brief(at) == heading for at in range(section.width)) == 1:
        return quoted(heading)
    return tr("Column {column}", column=column_name(column))


def _asked(meaning: Meaning, spare: Sequence[int], name: _Namer) -> tuple[str, Iterator[QueryReply]]:
    if meaning.columns(ColumnRole.CHOICE):
        return tr("Which of the choices is right?"), _keys(meaning, spare, name)
    if wrong := meaning.columns(ColumnRole.WRONG):
        question = tr_n(
            "What is in column {columns}?",
            "What is in columns {columns}?",
            len(wrong),
            columns=listed(map(column_name, wrong)),
        )
        return question, _wrong_or_right(meaning, wrong)
    return tr("Which column holds the right answers?"), _answers(meaning, spare, name)


def _keys(meaning: Meaning, spare: Sequence[int], name: _Namer) -> Iterator[QueryReply]:
    choices, keys = meaning.columns(ColumnRole.CHOICE), meaning.columns(ColumnRole.ANSWER, *POINTERS)
    keyless = meaning.taking(ColumnRole.UNUSED, keys)
    for column in (*keys[:1], *spare):
        for role, label in _KEY_READINGS.items():
            yield QueryReply(tr(label, column=name(column)), keyless.taking(role, [column]).roles)
    if keys and len(choices) > 4:
        label = tr("{column} is not one of the choices", column=name(choices[-1]))
        yield QueryReply(label, meaning.taking(ColumnRole.UNUSED, choices[-1:]).roles)
    for column in dict.fromkeys((*meaning.columns(ColumnRole.ANSWER)[:1], choices[0])):
        label = tr("{column} is always the right one", column=name(column))
        yield QueryReply(
            label, keyless.taking(ColumnRole.WRONG, choices).taking(ColumnRole.ANSWER, [column]).roles
        )


def _wrong_or_right(meaning: Meaning, columns: Sequence[int]) -> Iterator[QueryReply]:
    yield QueryReply(tr("Wrong answers"), meaning.roles)
    yield QueryReply(tr("More right answers"), meaning.taking(ColumnRole.ANSWER, columns).roles)
    yield QueryReply(tr("Hints"), meaning.taking(ColumnRole.HINT, columns).roles)
    yield QueryReply(tr("Nothing for the game"), meaning.taking(ColumnRole.UNUSED, columns).roles)


def _answers(meaning: Meaning, spare: Sequence[int], name: _Namer) -> Iterator[QueryReply]:
    guessed = meaning.columns(ColumnRole.ANSWER, *POINTERS)
    for column in (*guessed, *spare):
        roles = meaning.taking(ColumnRole.UNUSED, guessed).taking(ColumnRole.ANSWER, [column]).roles
        yield QueryReply(name(column), roles)
