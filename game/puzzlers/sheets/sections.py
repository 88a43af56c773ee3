"""Finding where a sheet's quiz lies: under which headings, if it has any."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from game.i18n.messages import tr
from game.puzzlers.sheets.columns import ColumnRole
from game.puzzlers.sheets.grid import Row, Sheet, SheetError
from game.puzzlers.sheets.headings import ColumnHeading, headings_in, heads_a_quiz, looks_like_headings

MOST_ROWS_ABOVE = 200
_MOST_WIDE_ROWS_ABOVE = 3
_INSTRUCTION = re.compile(r"\((?:required|optional)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Section:
    """Rows whose columns have one meaning. A worksheet is one section, or several if sheets were joined.

    `key` stays the same while rows are edited, and changes with the headings. Unless the headings are
    `certain`, the family may say whether the first row is headings. `strays` are Puzzlers above them.
    """

    sheet: Sheet
    key: str
    headings: Row | None
    rows: Sequence[Row]
    certain: bool = False
    strays: Sequence[Row] = ()

    @property
    def top(self) -> Row:
        return self.headings or self.rows[0]

    @cached_property
    def named(self) -> list[ColumnHeading]:
        return headings_in(self.headings) if self.headings else []

    @cached_property
    def width(self) -> int:
        """In typed text, the cells that a row has beyond this were shifted there."""
        if not self.sheet.separator:
            return max(len(row.cells) for row in (self.top, *self.rows))
        if self.headings:
            return len(self.headings.cells)
        widths = Counter(len(row.cells) for row in self.rows if len(row.cells) > 1)
        return max(widths, key=lambda width: (widths[width], -width), default=1)

    @cached_property
    def filled(self) -> list[int]:
        """The columns that have text below the headings."""
        found = {
            at
            for row in self.rows
            for at, cell in enumerate(row.cells[: self.width])
            if cell and cell.strip()
        }
        return sorted(found)

    def heading(self, column: int) -> str:
        return self.headings.cell(column).strip() if self.headings else ""

    def texts(self, column: int) -> list[str]:
        return [text for row in self.rows if (text := row.cell(column).strip())]

    def headed(self, headed: bool) -> "Section":
        """With its first row taken for headings, or for a Puzzler."""
        if self.certain or headed == bool(self.headings):
            return self
        if self.headings:
            return replace(self, headings=None, rows=[self.headings, *self.rows])
        return replace(self, headings=self.rows[0], rows=self.rows[1:])


def sections_in(sheets: Sequence[Sheet]) -> list[Section]:
    """Raises SheetError if there is nothing like a quiz. A worksheet of mere notes is no section."""
    tops = [_headings_row(sheet) for sheet in sheets]
    sections: list[Section] = []
    for sheet, top in zip(sheets, tops, strict=True):
        if top is not None:
            sections += _headed_sections(sheet, top)
        elif all(top is None for top in tops) or _may_hold_puzzlers(sheet):
            sections += _unheaded_section(sheet)
    if sections:
        return sections
    if any(sheet.rows for sheet in sheets):
        raise SheetError(tr("it needs a question and its answer in each row, each in a cell of its own"))
    # Translators: the game reads these headings in English, German, Spanish and French.
    raise SheetError(
        tr("it is empty; start with a row with the headings Question and Answer, each in a cell of its own")
    )


def _headings_row(sheet: Sheet) -> int | None:
    """Plain headings may lie far down. Others are common words, which a flashcard's row might also be."""
    rows = sheet.rows[:MOST_ROWS_ABOVE]
    plain = (at for at, row in enumerate(rows) if heads_a_quiz(row, plainly=True))
    wide = [at for at, row in enumerate(rows) if len(row.texts) > 1][: _MOST_WIDE_ROWS_ABOVE + 1]
    other = (at for at in wide if heads_a_quiz(rows[at]))
    return next((at for at in chain(plain, other) if not _is_a_puzzler(rows[at])), None)


def _is_a_puzzler(row: Row) -> bool:
    """Its choices may be such as “Q”, “A” or “Answer”."""
    first = next((text for text in row.texts if not text.isdecimal()), "")
    return first.endswith("?") and len(first.split()) > 3


def _may_hold_puzzlers(sheet: Sheet) -> bool:
    return any(row.asks or looks_like_headings(row) for row in sheet.rows[:MOST_ROWS_ABOVE])


def _headed_sections(sheet: Sheet, top: int) -> Iterator[Section]:
    """Where two sheets were joined, the second may have its columns in another order."""
    first = sheet.rows[top]
    # Sorting a sheet can sink its headings among the Puzzlers, with no gap.
    strays = [
        row for at, row in enumerate(sheet.rows[:top]) if row.asks and first.number - row.number == top - at
    ]
    named = headings_in(first)
    telltale = first.cell(next((one for one in named if one.role is ColumnRole.QUESTION), named[0]).column)
    telltale = telltale.strip().casefold()
    parts: dict[str, tuple[Row, list[Row]]] = {}
    rows: list[Row] = []
    for row in sheet.rows[top:]:
        repeats = any(cell.strip().casefold() == telltale for cell in row.cells)
        if repeats and heads_a_quiz(row) and not _is_a_puzzler(row):
            _refuse_two_quizzes(row)
            key = "\t".join([sheet.name, *(" ".join(cell.split()) for cell in row.cells)]).rstrip("\t")
            _, rows = parts.setdefault(key, (row, []))
        elif rows or not _belongs_to_the_headings(row):
            rows.append(row)
    for key, (headings, rows) in parts.items():
        yield Section(sheet, key, headings, rows, certain=True, strays=strays * (headings is first))


def _belongs_to_the_headings(row: Row) -> bool:
    """A template's instructions do, and so do the letters under a heading that spans the choices."""
    lettered = len(row.texts) > 2 and "".join(row.texts).lower() == "abcdef"[: len(row.texts)]
    return lettered or sum(bool(_INSTRUCTION.search(cell)) for cell in row.cells) > 1


def _refuse_two_quizzes(row: Row) -> None:
    if (
        sum(one.role is ColumnRole.QUESTION and one.plain and not one.is_stand_in for one in headings_in(row))
        > 1
    ):
        raise SheetError(
            tr("row {row} has two Question columns; put all the Puzzlers under one", row=row.number)
        )


def _unheaded_section(sheet: Sheet) -> Iterator[Section]:
    """It starts below any title. Its first row may be headings that are not understood."""
    wide = [len(row.texts) > 1 for row in sheet.rows]
    if True not in wide:
        return
    start = wide.index(True)
    while start and sheet.rows[start - 1].texts[:1] and sheet.rows[start - 1].texts[0].endswith("?"):
        start -= 1
    if 2 * sum(wide) >= len(wide) - start:
        section = Section(sheet, "", None, sheet.rows[start:])
        section = replace(section, key=f"{sheet.name}\t{section.width}")
        yield section.headed(_stands_apart(section.rows[0], section.rows[1:MOST_ROWS_ABOVE]))


def _stands_apart(first: Row, rest: Sequence[Row]) -> bool:
    """Whether a first row of a few words is unlike those below, as headings are."""
    if not rest or first.asks or not all(len(text.split()) < 3 and text[0].isalpha() for text in first.texts):
        return False
    over_numbers = (all(row.cell(at).strip().isdecimal() for row in rest) for at in range(len(first.cells)))
    return (
        looks_like_headings(first)
        or 2 * sum(row.asks for row in rest) > len(rest)
        or (len(rest) > 2 and any(over_numbers))
    )
