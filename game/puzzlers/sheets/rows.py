"""From the rows of a pack's sheets to Puzzlers, keeping the good rows and naming the bad.

The words for headings, levels, yes and no are a file format, so they are English in every language.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import tr
from game.puzzlers.packs import Pack, choice_faults, mistake_at, size_faults
from game.puzzlers.sheets.cells import cell_fault
from game.puzzlers.sheets.delimited import ShiftFinder
from game.puzzlers.sheets.grid import Row, Sheet, SheetError, column_name
from game.puzzlers.sheets.headings import SEVERAL, Headings, find_headings, looks_like_headings
from game.text_files.plain_text import one_line, quoted, tidy_lines

HOME_MADE = "home-made"
_LEVELS = {
    **dict.fromkeys(("child", "children", "kid", "kids", "easy", "1"), Level.CHILD),
    **dict.fromkeys(("family", "medium", "normal", "2", ""), Level.FAMILY),
    **dict.fromkeys(("expert", "experts", "hard", "difficult", "3"), Level.EXPERT),
}
_YES_OR_NO = {
    **dict.fromkeys(("yes", "y", "true", "x", "1"), True),
    **dict.fromkeys(("no", "n", "false", "0", ""), False),
}
_SETTINGS = ("level", "exact_spelling")
_MOST_ROWS_ABOVE = 200

_Finding = tuple[int, Puzzler | str]
"""A row's number, and its Puzzler or what is wrong there."""


class _Place(NamedTuple):
    """The worksheet is named only where there are several."""

    row: int
    sheet: str | None

    def worded(self) -> str:
        if self.sheet is None:
            return tr("Row {row}", row=self.row)
        return tr("Row {row} of {sheet}", row=self.row, sheet=quoted(self.sheet))


class _PuzzlerRow:
    """What one row says."""

    def __init__(self, row: Row, headings: Headings) -> None:
        self._row = row
        self._headings = headings
        self._texts = {field: tuple(self._read(field)) for field in headings.columns}

    @property
    def is_blank(self) -> bool:
        """A level may have been filled in ahead, all the way down."""
        return not any(texts for field, texts in self._texts.items() if field not in _SETTINGS)

    def puzzler(self) -> Puzzler | str:
        """The Puzzler, or all that is wrong with the row."""
        if faults := list(self._cell_faults()):
            return "; ".join(faults)
        choices = self._texts.get("choice", ())
        as_offered = {choice.casefold(): choice for choice in choices}
        answers = (as_offered.get(answer.casefold(), answer) for answer in self._texts["answer"])
        puzzler = Puzzler(
            title=self._text("title") or tr("Close to Home"),
            kind=HOME_MADE,
            level=_LEVELS.get(self._setting("level"), Level.FAMILY),
            question=self._text("question"),
            answers=tuple(dict.fromkeys(answers)),
            hints=self._texts.get("hint", ()),
            explanation=self._text("explanation"),
            choices=choices,
            exact_spelling=_YES_OR_NO.get(self._setting("exact_spelling"), False),
        )
        return "; ".join((*self._gaps(), *size_faults(puzzler), *choice_faults(puzzler))) or puzzler

    def _columns(self, field: str) -> list[int]:
        return self._headings.columns[field][: None if field in SEVERAL else 1]

    def _read(self, field: str) -> Iterator[str]:
        for column in self._columns(field):
            cell = self._row.cell(column)
            splits = field == "answer" or (field in SEVERAL and column not in self._headings.numbered)
            parts = cell.split("|") if splits else [cell]
            yield from filter(None, map(tidy_lines if field == "question" else one_line, parts))

    def _text(self, field: str) -> str:
        return "".join(self._texts.get(field, ()))

    def _setting(self, field: str) -> str:
        return unicodedata.normalize("NFKC", self._text(field)).casefold().removesuffix(".0").rstrip(".")

    def _cell_faults(self) -> Iterator[str]:
        for field in self._texts:
            for column in self._columns(field):
                if fault := self._row.cell_faults.get(column) or cell_fault(self._row, column, field):
                    yield fault

    def _gaps(self) -> Iterator[str]:
        question, answers = self._texts["question"], self._texts["answer"]
        if not question:
            yield tr("it has no question") if answers else tr("it has no question and no answer")
        elif not answers:
            yield tr("it has no answer")
        if self._setting("level") not in _LEVELS:
            # Translators: keep Child, Family and Expert in English, as a sheet must have them.
            yield tr(
                "its level is {text}, but must be Child, Family or Expert", text=quoted(self._text("level"))
            )
        if self._setting("exact_spelling") not in _YES_OR_NO:
            # Translators: keep the heading “exact spelling”, and yes and no, in English.
            yield tr(
                "exact spelling is {text}, but must be yes or no", text=quoted(self._text("exact_spelling"))
            )


def pack_of(name: str, sheets: Sequence[Sheet]) -> Pack:
    """Raises SheetError if no sheet has headings with anything under them."""
    headed = [(sheet, _first_headings(sheet)) for sheet in sheets]
    if not any(headings for _, headings in headed):
        raise SheetError(_why_no_headings(sheets))
    puzzlers, mistakes = [], []
    first_asked: dict[tuple[str, ...], _Place] = {}
    for sheet, headings in headed:
        for number, found in _findings(sheet, headings) if headings else _lost_questions(sheet):
            place = _Place(number, sheet.name if len(sheets) > 1 else None)
            if isinstance(found, str):
                mistakes.append(mistake_at(place.worded(), found))
            elif (wording := _wording(found)) in first_asked:
                mistakes.append(mistake_at(place.worded(), _asked_before(first_asked[wording])))
            else:
                first_asked[wording] = place
                puzzlers.append(found)
    if not puzzlers and not mistakes:
        raise SheetError(tr("it has no Puzzlers; write one in each row under the headings"))
    places = tuple(place.worded() for place in first_asked.values())
    return Pack(name, tuple(puzzlers), tuple(mistakes), places)


def _asked_before(first: _Place) -> str:
    if first.sheet is None:
        return tr("it asks the same question as row {row}", row=first.row)
    return tr("it asks the same question as row {row} of {sheet}", row=first.row, sheet=quoted(first.sheet))


def _first_headings(sheet: Sheet) -> Headings | None:
    return next(filter(None, map(find_headings, sheet.rows[:_MOST_ROWS_ABOVE])), None)


def _why_no_headings(sheets: Sequence[Sheet]) -> str:
    rows = [row for sheet in sheets for row in sheet.rows[:_MOST_ROWS_ABOVE]]
    if nearly := next(filter(looks_like_headings, rows), None):
        seen = ", ".join([quoted(cell) for cell in nearly.cells if cell.strip()][:8])
        # Translators: keep the headings in English, as a sheet must have them.
        return tr(
            "it needs a row with the headings Question and Answer, each in a cell of its own, "
            "but row {row} has {cells}",
            row=nearly.number,
            cells=seen,
        )
    if rows:
        # Translators: keep the headings in English, as a sheet must have them.
        return tr(
            "above its Puzzlers it needs a row with the headings Question and Answer, "
            "each in a cell of its own"
        )
    # Translators: keep the headings in English, as a sheet must have them.
    return tr(
        "it is empty; start with a row with the headings Question and Answer, each in a cell of its own"
    )


def _lost_questions(sheet: Sheet) -> Sequence[_Finding]:
    """A worksheet of notes is passed over, but not one that seems to hold Puzzlers."""
    rows = (row for row in sheet.rows[:_MOST_ROWS_ABOVE] if looks_like_headings(row) or _asks(row))
    # Translators: keep the headings in English, as a sheet must have them.
    fault = tr(
        "this worksheet was left out; "
        "it needs a row with the headings Question and Answer, each in a cell of its own"
    )
    return [(row.number, fault) for row in rows][:1]


def _asks(row: Row) -> bool:
    texts = [cell.strip() for cell in row.cells if cell.strip()]
    return len(texts) > 1 and any(text.endswith("?") for text in texts)


def _findings(sheet: Sheet, headings: Headings) -> Iterator[_Finding]:
    shifts, unread = ShiftFinder(sheet, headings.row), set[int]()
    top = sheet.rows.index(headings.row)
    for place, row in enumerate(sheet.rows[:top]):
        # Sorting a sheet can sink its headings among the Puzzlers, with no gap.
        if _asks(row) and headings.row.number - row.number == top - place:
            yield row.number, tr("it is above the headings; move it below row {row}", row=headings.row.number)
    for row in sheet.rows[top:]:
        if again := _headings_again(row, headings):
            headings = again
        elif fault := row.fault or shifts.fault(row, headings):
            yield row.number, fault
        else:
            yield from _unread_columns(row, headings, unread)
            if not (card := _PuzzlerRow(row, headings)).is_blank:
                yield row.number, card.puzzler()


def _headings_again(row: Row, headings: Headings) -> Headings | None:
    """Where two sheets were joined, the second may have its columns in another order."""
    question = headings.row.cell(headings.columns["question"][0]).strip().casefold()
    again = find_headings(row) if any(cell.strip().casefold() == question for cell in row.cells) else None
    if again and len(again.columns["question"]) > 1:
        # Translators: keep the headings in English, as a sheet must have them.
        raise SheetError(
            tr("row {row} has two Question columns; put all the Puzzlers under one", row=row.number)
        )
    return again


def _unread_columns(row: Row, headings: Headings, named: set[int]) -> Iterator[_Finding]:
    """Names each such column once, when text is first found in it. Rows may be numbered in the margin."""
    for column, cell in enumerate(row.cells):
        heading = headings.row.cell(column).strip()
        if not cell or column in named or (heading and column not in headings.doubtful):
            continue
        margin = column < headings.columns["question"][0] and cell.strip(" .").isdigit()
        if one_line(cell) and (heading or not margin):
            named.add(column)
            yield headings.row.number, _left_out(column_name(column), heading)


def _left_out(column: str, heading: str) -> str:
    if heading:
        # Translators: keep the headings in English, as a sheet must have them.
        return tr(
            "column {column} was left out, as its heading {heading} is unknown or repeated; "
            "head it Answer, Hint, Level, Explanation or, if it is not for the game, Notes",
            column=column,
            heading=quoted(heading),
        )
    # Translators: keep the headings in English, as a sheet must have them.
    return tr(
        "column {column} was left out, as it has no heading; "
        "head it Answer, Hint, Level, Explanation or, if it is not for the game, Notes",
        column=column,
    )


def _wording(puzzler: Puzzler) -> tuple[str, ...]:
    """Signs count, for 2+2 is not 2×2. So do choices, for many may ask which is the odd one out."""
    question = " ".join(puzzler.question.casefold().replace("’", "'").split())
    return question.rstrip("?. "), *sorted(puzzler.choices)
