"""Knowing a sheet that gives each choice a row of its own, and marks the right ones. No roles can read it."""

from collections.abc import Sequence

from game.puzzlers.sheets.choices import YES_OR_NO, setting
from game.puzzlers.sheets.columns import ColumnRole, Meaning
from game.puzzlers.sheets.grid import Row
from game.puzzlers.sheets.sections import Section

_MOST_KINDS_OF_MARK = 8
_NO_MARKS = (ColumnRole.QUESTION, ColumnRole.LEVEL, ColumnRole.EXACT_SPELLING)


def has_a_row_per_choice(section: Section, meaning: Meaning) -> bool:
    """A family's own score beside a question that they wrote twice is no sign of it."""
    if not (groups := [rows for rows in _by_question(section, meaning) if len(rows) > 1]):
        return False
    others = [at for at in section.filled if meaning.role_of(at) not in _NO_MARKS]
    lone_option = sum(one.role is ColumnRole.CHOICE for one in section.named) == 1
    for marks in (at for at in others if _holds_marks(section, at)):
        if _offers_side_by_side(section, meaning, marks):
            continue
        marked = [
            rows
            for rows in groups
            if len({row.cell(marks).strip().casefold() for row in rows}) > 1
            and any(_holds_choices(rows, at) for at in others if at != marks)
        ]
        said_to_be_right = any(one.column == marks and one.says_right for one in section.named)
        if 2 * sum(map(len, marked)) >= len(section.rows) or (marked and lone_option and said_to_be_right):
            return True
    return False


def _by_question(section: Section, meaning: Meaning) -> list[list[Row]]:
    """A row with no question goes on from the one above. Many may ask who this is, of different pictures."""
    if not (asking := meaning.columns(ColumnRole.QUESTION)):
        return []
    pictures = [one.column for one in section.named if one.role is ColumnRole.PHOTOGRAPH]
    pictures += meaning.columns(ColumnRole.PHOTOGRAPH)
    groups: dict[tuple[str, ...], list[Row]] = {}
    rows: list[Row] = []
    for row in section.rows:
        if asked := row.cell(asking[0]).strip():
            rows = groups.setdefault((asked, *map(row.cell, pictures)), [])
        rows.append(row)
    return list(groups.values())


def _holds_marks(section: Section, column: int) -> bool:
    """Yes and no, or signs such as ✓. One slip of the typist's must not hide them."""
    texts = section.texts(column)
    if len(kinds := set(texts)) > _MOST_KINDS_OF_MARK:
        return False
    marks = {text for text in kinds if setting(text) in YES_OR_NO or _is_a_sign(text)}
    return 4 * sum(text in marks for text in texts) >= 3 * len(texts)


def _is_a_sign(text: str) -> bool:
    return text.upper() in ("T", "F") or (len(text) < 3 and not any(map(str.isalnum, text)))


def _holds_choices(rows: Sequence[Row], column: int) -> bool:
    return len({row.cell(column).strip() for row in rows} - {""}) > 1


def _offers_side_by_side(section: Section, meaning: Meaning, marks: int) -> bool:
    """Then many rows may well ask for the odd one out."""
    choices = [at for at in meaning.columns(ColumnRole.CHOICE) if at != marks]
    wrong = any(one.role is ColumnRole.WRONG and one.column != marks for one in section.named)
    listed = any(2 * sum("|" in text for text in section.texts(at)) > len(section.rows) for at in choices)
    return len(choices) > 1 or wrong or listed
