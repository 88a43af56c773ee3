"""A doubt about a section, put as a question with a few replies. Each reply is a whole set of roles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.i18n.grammar import listed
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.sheets.columns import POINTERS, Meaning, Role
from game.puzzlers.sheets.grid import column_name

Roles: TypeAlias = Mapping[int, Role]

MOST_REPLIES = 4
_MOST_TRIED = 8
_KEY_READINGS = {
    # Translators: {column} is a column’s letter.
    Role.ANSWER: msg("{column} is the answer itself"),
    Role.LETTER: msg("{column} is the choice’s letter"),
    Role.NUMBER: msg("{column} counts them from 1"),
    Role.FROM_ZERO: msg("{column} counts them from 0"),
}


class QueryReply(NamedTuple):
    label: str
    roles: Roles


class Query(NamedTuple):
    """`why` is the doubt, which is a fault."""

    why: str
    question: str
    replies: Sequence[QueryReply]


def query_on(meaning: Meaning, columns: Sequence[int], works: Callable[[Roles], bool]) -> Query:
    """Only replies that `works` passes are offered. With none, the family must go column by column."""
    spare = [at for at in columns if at not in meaning.roles][:_MOST_TRIED]
    question, replies = _asked(meaning, spare)
    offered = list(islice((reply for reply in replies if works(reply.roles)), MOST_REPLIES))
    return Query(meaning.doubt, question if offered else tr("What does each column hold?"), offered)


def _asked(meaning: Meaning, spare: Sequence[int]) -> tuple[str, Iterator[QueryReply]]:
    if meaning.columns(Role.CHOICE):
        return tr("Which of the choices is right?"), _keys(meaning, spare)
    if wrong := meaning.columns(Role.WRONG):
        question = tr_n(
            "What is in column {columns}?",
            "What is in columns {columns}?",
            len(wrong),
            columns=listed(map(column_name, wrong)),
        )
        return question, _wrong_or_right(meaning, wrong)
    return tr("Which column holds the right answers?"), _answers(meaning, spare)


def _keys(meaning: Meaning, spare: Sequence[int]) -> Iterator[QueryReply]:
    choices, keys = meaning.columns(Role.CHOICE), meaning.columns(Role.ANSWER, *POINTERS)
    keyless = meaning.taking(Role.UNUSED, keys)
    for column in (*keys[:1], *spare):
        for role, label in _KEY_READINGS.items():
            yield QueryReply(tr(label, column=column_name(column)), keyless.taking(role, [column]).roles)
    if keys and len(choices) > 4:
        label = tr("As shown, but {column} is no choice", column=column_name(choices[-1]))
        yield QueryReply(label, meaning.taking(Role.UNUSED, choices[-1:]).roles)
    for column in dict.fromkeys((*meaning.columns(Role.ANSWER)[:1], choices[0])):
        label = tr("{column} is always the right one", column=column_name(column))
        yield QueryReply(label, keyless.taking(Role.WRONG, choices).taking(Role.ANSWER, [column]).roles)


def _wrong_or_right(meaning: Meaning, columns: Sequence[int]) -> Iterator[QueryReply]:
    yield QueryReply(tr("Wrong answers"), meaning.roles)
    yield QueryReply(tr("More right answers"), meaning.taking(Role.ANSWER, columns).roles)
    yield QueryReply(tr("Hints"), meaning.taking(Role.HINT, columns).roles)
    yield QueryReply(tr("Nothing for the game"), meaning.taking(Role.UNUSED, columns).roles)


def _answers(meaning: Meaning, spare: Sequence[int]) -> Iterator[QueryReply]:
    guessed = meaning.columns(Role.ANSWER, *POINTERS)
    for column in (*guessed, *spare):
        roles = meaning.taking(Role.UNUSED, guessed).taking(Role.ANSWER, [column]).roles
        yield QueryReply(tr("Column {column}", column=column_name(column)), roles)
