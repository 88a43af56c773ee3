"""From the rows of a pack's sheets to Puzzlers, keeping the good rows and naming the bad."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.engine.puzzler import Level, Puzzler
from game.puzzlers.packs import Pack, choice_faults, size_faults
from game.puzzlers.sheets.cells import spoilage
from game.puzzlers.sheets.grid import Row, Sheet, SheetError, column_name
from game.puzzlers.sheets.headings import SEVERAL, Headings, find_headings, looks_like_headings
from game.text_files.plain_text import one_line, quoted, tidy_lines

NAMES = {",": "comma", ";": "semicolon", "\t": "tab"}
FINISHED = ("?", "!", ".", ":")


class Shifts:
    """A spreadsheet makes every row as wide as its headings. Rows typed in an editor need a closer look."""

    def __init__(self, sheet: Sheet, top: Row) -> None:
        self._separator = sheet.separator
        widths = Counter(len(row.cells) for row in sheet.rows if row.number > top.number)
        self._typed = widths.keys() != {len(top.cells)}
        self._usual = {width for width, count in widths.items() if 2 * count > widths.total() > 1}

    def fault(self, row: Row, headings: Headings) -> str:
        if not self._separator or not (self._overflows(row, headings) or self._is_cut(row, headings)):
            return ""
        name = NAMES.get(self._separator, self._separator)
        return f'a {name} too many seems to have shifted its cells; put quotes (") around text with a {name}'

    def _overflows(self, row: Row, headings: Headings) -> bool:
        spare = row.cells[len(headings.row.cells) :]
        unusual = len(row.cells) not in self._usual and self._separator != "\t"
        return bool(spare) and (unusual or any(map(str.strip, spare)))

    def _is_cut(self, row: Row, headings: Headings) -> bool:
        if self._separator not in ",;":
            return False
        in_number = self._separator == "," and _number_runs_on(row, headings)
        return _question_runs_on(row, headings) or (self._typed and (in_number or _has_writers_comma(row)))


def _question_runs_on(row: Row, headings: Headings) -> bool:
    column = headings.columns["question"][0]
    question, after = row.cell(column).rstrip(), row.cell(column + 1).rstrip()
    joins = after.startswith(" ") or (question[-1:].isdigit() and after[:1].isdigit())
    return joins and after.endswith("?") and not question.endswith(FINISHED)


def _number_runs_on(row: Row, headings: Headings) -> bool:
    """As 1,000 and 1,5 do, into a column where a bare number has no place."""
    column = headings.columns["answer"][-1]
    numeric = (
        *headings.columns["answer"],
        *headings.columns.get("choice", ()),
        *headings.columns.get("level", ()),
    )
    return column + 1 not in numeric and row.cell(column)[-1:].isdigit() and row.cell(column + 1).isdigit()


def _has_writers_comma(row: Row) -> bool:
    """One in mid-sentence with a space after it, where the row's other commas have none."""
    pairs = [(before, after) for before, after in pairwise(row.cells) if before and after.strip()]
    spaced = [before for before, after in pairs if after.startswith(" ")]
    return len(spaced) < len(pairs) and any(not before.endswith((*FINISHED, " ")) for before in spaced)


HOME_MADE = "home-made"
TITLE = "Close to Home"
LEVEL_NAMES = {
    Level.CHILD: "child children kid kids easy 1",
    Level.FAMILY: "family medium normal 2",
    Level.EXPERT: "expert experts hard difficult 3",
}
LEVELS = {name: level for level, names in LEVEL_NAMES.items() for name in names.split()} | {"": Level.FAMILY}
EXACT = dict.fromkeys(("yes", "y", "true", "x", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "0", ""), False
)
SETTINGS = ("level", "exact spelling")


class Card:
    """What one row says."""

    def __init__(self, row: Row, headings: Headings) -> None:
        self._row = row
        self._headings = headings
        self._texts = {field: tuple(self._read(field)) for field in headings.columns}

    @property
    def is_blank(self) -> bool:
        """A level may have been filled in ahead, all the way down."""
        return not any(texts for field, texts in self._texts.items() if field not in SETTINGS)

    def puzzler(self) -> Puzzler | str:
        """The Puzzler, or all that is wrong with the row."""
        if faults := list(self._cell_faults()):
            return "; ".join(faults)
        choices = self._texts.get("choice", ())
        as_offered = {choice.casefold(): choice for choice in choices}
        answers = (as_offered.get(answer.casefold(), answer) for answer in self._texts["answer"])
        puzzler = Puzzler(
            title=self._text("title") or TITLE,
            kind=HOME_MADE,
            level=LEVELS.get(self._setting("level"), Level.FAMILY),
            question=self._text("question"),
            answers=tuple(dict.fromkeys(answers)),
            hints=self._texts.get("hint", ()),
            explanation=self._text("explanation"),
            choices=choices,
            exact_spelling=EXACT.get(self._setting("exact spelling"), False),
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
                if fault := self._row.cell_faults.get(column) or spoilage(self._row.cell(column), field):
                    yield f"cell {column_name(column)}{self._row.number} {fault}"

    def _gaps(self) -> Iterator[str]:
        if missing := [field for field in ("question", "answer") if not self._texts[field]]:
            yield f"it has no {' and no '.join(missing)}"
        if self._setting("level") not in LEVELS:
            yield f"its level is {quoted(self._text('level'))}, but must be Child, Family or Expert"
        if self._setting("exact spelling") not in EXACT:
            yield f"exact spelling is {quoted(self._text('exact spelling'))}, but must be yes or no"


MOST_ROWS_ABOVE = 200
NEEDED = "a row with the headings Question and Answer, each in a cell of its own"

Finding = tuple[int, Puzzler | str]
"""A row's number, and its Puzzler or what is wrong there."""


def gather(name: str, sheets: Sequence[Sheet]) -> Pack:
    headed = [(sheet, _first_headings(sheet)) for sheet in sheets]
    if not any(headings for _, headings in headed):
        raise SheetError(_why_no_headings(sheets))
    puzzlers, mistakes = [], []
    first_asked: dict[tuple[str, ...], str] = {}
    for sheet, headings in headed:
        of_sheet = f" of {quoted(sheet.name)}" if len(sheets) > 1 else ""
        for number, found in _findings(sheet, headings) if headings else _lost_questions(sheet):
            place = f"{number}{of_sheet}"
            if isinstance(found, str):
                mistakes.append(f"Row {place}: {found}.")
            elif (wording := _wording(found)) in first_asked:
                mistakes.append(f"Row {place}: it asks the same question as row {first_asked[wording]}.")
            else:
                first_asked[wording] = place
                puzzlers.append(found)
    if not puzzlers and not mistakes:
        raise SheetError("it has no Puzzlers; write one in each row under the headings")
    places = tuple(f"Row {place}" for place in first_asked.values())
    return Pack(name, tuple(puzzlers), tuple(mistakes), places)


def _first_headings(sheet: Sheet) -> Headings | None:
    return next(filter(None, map(find_headings, sheet.rows[:MOST_ROWS_ABOVE])), None)


def _why_no_headings(sheets: Sequence[Sheet]) -> str:
    rows = [row for sheet in sheets for row in sheet.rows[:MOST_ROWS_ABOVE]]
    if nearly := next(filter(looks_like_headings, rows), None):
        seen = ", ".join([quoted(cell) for cell in nearly.cells if cell.strip()][:8])
        return f"it needs {NEEDED}, but row {nearly.number} has {seen}"
    return f"above its Puzzlers it needs {NEEDED}" if rows else f"it is empty; start with {NEEDED}"


def _lost_questions(sheet: Sheet) -> Sequence[Finding]:
    """A worksheet of notes is passed over, but not one that seems to hold Puzzlers."""
    rows = (row for row in sheet.rows[:MOST_ROWS_ABOVE] if looks_like_headings(row) or _asks(row))
    return [(row.number, f"this worksheet was left out; it needs {NEEDED}") for row in rows][:1]


def _asks(row: Row) -> bool:
    texts = [cell.strip() for cell in row.cells if cell.strip()]
    return len(texts) > 1 and any(text.endswith("?") for text in texts)


def _findings(sheet: Sheet, headings: Headings) -> Iterator[Finding]:
    shifts, unread = Shifts(sheet, headings.row), set[int]()
    top = sheet.rows.index(headings.row)
    for place, row in enumerate(sheet.rows[:top]):
        # Sorting a sheet can sink its headings among the Puzzlers, with no gap.
        if _asks(row) and headings.row.number - row.number == top - place:
            yield row.number, f"it is above the headings; move it below row {headings.row.number}"
    for row in sheet.rows[top:]:
        if again := _headings_again(row, headings):
            headings = again
        elif fault := row.fault or shifts.fault(row, headings):
            yield row.number, fault
        else:
            yield from _unread_columns(row, headings, unread)
            if not (card := Card(row, headings)).is_blank:
                yield row.number, card.puzzler()


def _headings_again(row: Row, headings: Headings) -> Headings | None:
    """Where two sheets were joined, the second may have its columns in another order."""
    question = headings.row.cell(headings.columns["question"][0]).strip().casefold()
    again = find_headings(row) if any(cell.strip().casefold() == question for cell in row.cells) else None
    if again and len(again.columns["question"]) > 1:
        raise SheetError(f"row {row.number} has two Question columns; put all the Puzzlers under one")
    return again


def _unread_columns(row: Row, headings: Headings, named: set[int]) -> Iterator[Finding]:
    """Names each such column once, when text is first found in it. Rows may be numbered in the margin."""
    for column, cell in enumerate(row.cells):
        heading = headings.row.cell(column).strip()
        if not cell or column in named or (heading and column not in headings.doubtful):
            continue
        margin = column < headings.columns["question"][0] and cell.strip(" .").isdigit()
        if one_line(cell) and (heading or not margin):
            named.add(column)
            why = f"its heading {quoted(heading)} is unknown or repeated" if heading else "it has no heading"
            remedy = "head it Answer, Hint, Level, Explanation or, if it is not for the game, Notes"
            yield headings.row.number, f"column {column_name(column)} was left out, as {why}; {remedy}"


def _wording(puzzler: Puzzler) -> tuple[str, ...]:
    """Signs count, for 2+2 is not 2×2. So do choices, for many may ask which is the odd one out."""
    question = " ".join(puzzler.question.casefold().replace("’", "'").split())
    return question.rstrip("?. "), *sorted(puzzler.choices)
