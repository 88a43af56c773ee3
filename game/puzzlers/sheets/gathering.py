"""Going down the sheets of one pack, keeping the good rows and naming the bad."""

from collections.abc import Iterator, Sequence

from game.engine.puzzler import Puzzler
from game.puzzlers.packs import Pack
from game.puzzlers.sheets.cards import Card
from game.puzzlers.sheets.grid import Row, Sheet, SheetError, column_name
from game.puzzlers.sheets.headings import Headings, find_headings, looks_like_headings
from game.puzzlers.sheets.shifts import Shifts
from game.text_files.tidying import one_line, quoted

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
