"""Finding a section's choices and their key.

A heading only proposes: columns are taken for choices once a key leads to them row after row.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.i18n.messages import msg
from game.puzzlers.sheets.choices import ChoiceReader, pointed_at
from game.puzzlers.sheets.columns import ColumnRole, Meaning, taking
from game.puzzlers.sheets.headings import OTHER, ColumnHeading, plainest
from game.puzzlers.sheets.keys import KeyReading, Offers, key_text, read_key
from game.puzzlers.sheets.questions import Questions

_NO_KEY = msg("no column says which of the choices in {columns} is right")
_UNNAMED_KEY = msg("column {columns} may say which choice is right, but no heading says so")
_KEYS_DIFFER = msg("columns {columns} differ over which choice is right")
_CHOICE_OR_NOT = msg("column {columns} may or may not be one of the choices")
_TICKS = msg("columns {columns} hold ticks, not answers; write True or False in one column instead")
_NUMBERS = (ColumnRole.NUMBER, ColumnRole.FROM_ZERO)
_LIKE_A_KEY = re.compile(r"^.{0,2}$|(?<![^\W_])[a-h\d]\W*$|[a-z]\d$")
_MOST_TRIED = 12
"""Of the columns whose headings say nothing. Each may be tried as a key against the others."""
_SAMPLE = 200
"""So many rows rule out most columns. Only a likely one is then read to its end."""


def with_choices(questions: Questions) -> Meaning | None:
    """The roles of the choices and the answers, or None if the answers seem to be typed."""
    answers, choices = questions.headed(ColumnRole.ANSWER), questions.headed(ColumnRole.CHOICE)
    if answers and (
        wrong := [one for one in questions.headed(ColumnRole.WRONG) if not _is_a_tally(one, answers)]
    ):
        beside = taking(ColumnRole.ANSWER, _at(plainest(answers))).taking(ColumnRole.WRONG, _at(wrong))
        ticked = len(wrong) == 1 and all(map(questions.have_ticks_in, beside.roles))
        return beside.doubting(_TICKS, beside.roles) if ticked else beside
    vague = all(one.is_vague for one in choices)
    series = _series(answers, alone=not choices) if vague else []
    keys = [one for one in answers if one not in series]
    if (options := series or choices) and (keyed := _headed_choices(questions, options, keys)):
        return keyed
    if choices and not series and not (keys and vague):
        return _without_a_key(questions, choices, plainest(keys))
    return _unheaded_choices(questions, keys)


def _at(headings: Sequence[ColumnHeading]) -> list[int]:
    return [one.column for one in headings]


def _is_a_tally(wrong: ColumnHeading, answers: Sequence[ColumnHeading]) -> bool:
    """A column headed just “Wrong”, beside a plain “Answer”, may be the family's own score."""
    plain = any(one.plain and not one.says_right for one in answers)
    return plain and wrong.place is None and wrong.said in (("wrong",), ("incorrect",), ("false",))


def _series(answers: Sequence[ColumnHeading], *, alone: bool) -> list[ColumnHeading]:
    """“Answer 1” and so on, “Answer” again and again, or “Answers” `alone`: choices, if they have a key."""
    bare = [one for one in answers if not one.says_right]
    numbered = [one for one in bare if one.place is not None and one.place < OTHER]
    if len(numbered) > 1 and numbered[0].place in (0, 1):
        return numbered
    again = [one for one in bare if one.place is None and one.said == bare[0].said]
    return again if len(again) > 1 or (alone and len(bare) == 1 < len(answers)) else []


def _offers(questions: Questions, reader: ChoiceReader, most: int | None = None) -> Offers:
    offers = ((row, reader(row)) for row in questions.rows[:most])
    return [(row, offered) for row, offered in offers if sum(map(bool, offered)) > 1]


def _headed_choices(
    questions: Questions, options: Sequence[ColumnHeading], keys: Sequence[ColumnHeading]
) -> Meaning | None:
    if len(keys) == len(options) > 1 and all(map(questions.have_yes_or_no_in, _at(keys))):
        return taking(ColumnRole.CHOICE, _at(options)).taking(ColumnRole.MARK, _at(keys))
    lists = [one for one in options if one.plain and one.place is None and one.role is ColumnRole.CHOICE]
    reader = ChoiceReader(questions.rows, _at(options), _at(lists))
    offers = _offers(questions, reader)
    readings = (_read_headed_key(key, options, offers, reader) for key in keys if key.place is None)
    if fitting := sorted((one for one in readings if one.fits), key=lambda one: one.misses):
        wordings = [key for key in keys if key.place is not None and fitting[0].role is ColumnRole.ANSWER]
        return _keyed(_at(options), fitting).taking(ColumnRole.ANSWER, _at(wordings))
    if any(column in questions.section.filled for column in _at(keys)):
        return None
    if not (fitting := _unheaded_keys(questions.unnamed, offers, reader)):
        return None
    # Small numbers could count anything, and two answers may well be two wordings of one.
    unsure = fitting[0].role in _NUMBERS or (options[0].role is ColumnRole.ANSWER and len(options) < 3)
    keyed = _keyed(_at(options), fitting)
    return keyed.doubting(_UNNAMED_KEY, [fitting[0].column]) if unsure else keyed


def _read_headed_key(
    key: ColumnHeading, options: Sequence[ColumnHeading], offers: Offers, reader: ChoiceReader
) -> KeyReading:
    """Beside plain choices, “Answer” is text as it always was, unless it could be their own labels."""
    zero = options[0].place == 0
    may_be_from_zero = zero or key.may_count_from_zero or reader.from_a_program
    reading = read_key(
        key.column, offers, ColumnRole.FROM_ZERO if zero else None, may_be_from_zero=may_be_from_zero
    )
    if key.says_right or not (
        key.plain and all(one.plain and one.role is ColumnRole.CHOICE for one in options)
    ):
        return reading
    label = (
        ColumnRole.LETTER if options[0].lettered else None if options[0].place is None else ColumnRole.NUMBER
    )
    if reading.doubt and not (
        label and any(pointed_at(label, key_text(row, key.column)) for row, _ in offers)
    ):
        return read_key(key.column, offers, ColumnRole.ANSWER, may_be_from_zero=may_be_from_zero)
    # A sum or two whose answers were mistyped are no evidence of places.
    if reading.role is ColumnRole.NUMBER and len(offers) < 3 and _all_numbers(offers):
        return reading._replace(rights=())
    return reading


def _unheaded_keys(columns: Sequence[int], offers: Offers, reader: ChoiceReader) -> list[KeyReading]:
    def read(column: int, most: int | None) -> KeyReading:
        return read_key(column, offers[:most], may_be_from_zero=reader.from_a_program)

    readings = (read(at, None) for at in columns[:_MOST_TRIED] if read(at, _SAMPLE).fits)
    return [one for one in readings if one.fits_closely and len(one.rights) >= 0.9 * len(offers)]


def _keyed(choices: Sequence[int], fitting: Sequence[KeyReading]) -> Meaning:
    best, *others = fitting
    keyed = Meaning({}, best.doubt).taking(ColumnRole.CHOICE, choices).taking(best.role, [best.column])
    rival = next((one for one in others if one.misses <= 2 * best.misses and one.differs_from(best)), None)
    return keyed.doubting(_KEYS_DIFFER, [best.column, rival.column]) if rival else keyed


def _without_a_key(
    questions: Questions, choices: Sequence[ColumnHeading], answers: Sequence[ColumnHeading]
) -> Meaning:
    """An answer that is never among the choices is the right one, with the wrong ones beside it."""
    offers = _offers(questions, ChoiceReader(questions.rows, _at(choices)))
    answered = taking(ColumnRole.ANSWER, _at(answers))
    if answers and len(offers) > 1 and _stand_alone(answers[0].column, offers):
        return answered.taking(ColumnRole.WRONG, _at(choices))
    meaning = answered.taking(ColumnRole.CHOICE, _at(choices))
    # Under plain headings each row is named for its fault, and those with no choices are played.
    if answers and (not offers or all(one.plain for one in (*choices, *answers))):
        return meaning
    return meaning.doubting(_NO_KEY, _at(choices))


def _stand_alone(column: int, offers: Offers) -> bool:
    """Whether each answer is plainly another than any choice, and no key of a kind that is not understood."""
    for row, offered in offers:
        answer, choices = key_text(row, column).casefold(), [one.casefold() for one in offered if one]
        if all(map(str.isdecimal, (answer, *choices))) and answer not in choices:
            continue
        if _LIKE_A_KEY.search(answer) or any(one in answer or answer in one for one in choices):
            return False
    return True


def _unheaded_choices(questions: Questions, keys: Sequence[ColumnHeading]) -> Meaning | None:
    """Choices that no heading announces, if a key leads to them all the same."""
    headed = [one.column for one in keys if one.place is None]
    for key in headed or reversed(questions.unnamed[:_MOST_TRIED]):
        for columns in _runs(questions, key):
            reader = ChoiceReader(questions.rows, columns)
            if not read_key(key, _offers(questions, reader, _SAMPLE), may_be_from_zero=False).fits:
                continue
            offers = _offers(questions, reader)
            if 2 * len(offers) <= len(questions.rows) or not (
                fitting := _unheaded_keys([key], offers, reader)
            ):
                continue
            # Two players' guesses, or a list of keywords, have the answer among them too.
            many = _most_offered(offers) > 2 and (len(columns) > 1 or questions.expect_choices)
            if many or not headed or fitting[0].role is ColumnRole.LETTER:
                named = not questions.section.headings or any(one.says_right for one in keys)
                return _with_doubts(
                    _keyed(columns, fitting), fitting[0], offers, vouched_for=named and key > questions.column
                )
    return None


def _with_doubts(keyed: Meaning, key: KeyReading, offers: Offers, *, vouched_for: bool) -> Meaning:
    """An answer, two Hints and a level look much like three choices and a number."""
    most, columns = _most_offered(offers), keyed.columns(ColumnRole.CHOICE)
    few = most < 3 or (most == 3 and not all(all(offered) for _, offered in offers))
    all_letters = all(
        len(choice) < 2 and not choice.isdecimal() for _, offered in offers for choice in offered
    )
    in_numbers = key.role in _NUMBERS and (few or not vouched_for or _all_numbers(offers))
    if in_numbers or (key.role is ColumnRole.LETTER and all_letters):
        return keyed.doubting(_UNNAMED_KEY, [key.column])
    if len(columns) > 4 and not any(len(columns) - 1 in places for places in key.rights):
        return keyed.doubting(_CHOICE_OR_NOT, columns[-1:])
    return keyed


def _runs(questions: Questions, key: int) -> Iterator[list[int]]:
    """The blocks of neighbouring columns that could be choices. A time limit or a topic is none."""

    def is_aside(column: int, beside: int) -> bool:
        texts, others = questions.section.texts(column), questions.section.texts(beside)
        numbers = all(map(str.isdecimal, texts)) and not all(map(str.isdecimal, others))
        return numbers or (len(texts) > 2 and len(set(texts)) == 1)

    free = [at for at in questions.unnamed[:_MOST_TRIED] if at != key]
    for _, run in groupby(enumerate(free), lambda pair: pair[1] - pair[0]):
        columns = [column for _, column in run]
        while len(columns) > 2 and is_aside(columns[-1], columns[0]):
            columns.pop()
        yield columns


def _most_offered(offers: Offers) -> int:
    return max(sum(map(bool, offered)) for _, offered in offers)


def _all_numbers(offers: Offers) -> bool:
    return all(choice.isdecimal() for _, offered in offers for choice in offered if choice)
