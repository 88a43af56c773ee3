"""An .xlsx file's worksheets, as the text that their cells show. Importing openpyxl is slow: do so late."""

import io
import warnings
from bisect import bisect_right
from collections.abc import Iterable
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game.puzzlers.sheets import grid
from game.puzzlers.sheets.cells import AS_TEXT, has_lost_digits, shown
from game.puzzlers.sheets.grid import Row, Sheet, SheetError
from game.text_files.plain_text import MEGABYTE

NO_RESULT = f"has a formula with no result; open the file in a spreadsheet and save it, or {AS_TEXT}"


class Parser(WorkSheetParser):
    """openpyxl's quick, read-only worksheets hide merged cells, and formulas that were never worked out."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] != "str" and element.find(FORMULA_TAG) is not None:
            cell.update(value="=", data_type="f")
        return cell


def read_workbook(data: bytes) -> list[Sheet]:
    """The worksheets that are neither hidden nor empty."""
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = [_sheet(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except SheetError:
        raise
    except Exception as error:  # openpyxl has no error of its own for damage: nearly any may come out.
        raise SheetError("it is damaged; open it in a spreadsheet and save it as .xlsx or CSV") from error
    if not book.worksheets:
        raise SheetError("its worksheets cannot be read; save it as a plain .xlsx (not Strict) or CSV")
    return [sheet for sheet in sheets if sheet.rows]


def _check_archive(data: bytes) -> None:
    """Refuses what is too large before the slow work starts."""
    with ZipFile(io.BytesIO(data)) as archive:
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist()):
            raise SheetError("it is not an Excel workbook, whatever its name says; save it as .xlsx or CSV")
        most = grid.MOST_UNPACKED_MEGABYTES
        if sum(part.file_size for part in archive.infolist()) > most * MEGABYTE:
            raise SheetError(
                f"it unpacks to more than {most} MB, the most that the game reads; save it as CSV"
            )
        parts = (archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/"))
        rows = (row for part in parts for row in part.split(b"</row>")[:-1])
        if sum(b"</v>" in row or b"</is>" in row for row in rows) > grid.MOST_ROWS:
            raise SheetError(grid.TOO_LONG)


def _sheet(sheet: Any) -> Sheet:
    book, rows = sheet.parent, []
    with sheet._get_source() as source:
        formats = (book.epoch, book._date_formats, book._timedelta_formats)
        parser = Parser(source, sheet._shared_strings, True, *formats)
        for number, cells in parser.parse():
            if filled := [ReadOnlyCell(sheet, **cell) for cell in cells if cell["value"] not in (None, "")]:
                rows.append(_row(number, filled))
            if len(rows) > grid.MOST_ROWS:
                raise SheetError(grid.TOO_LONG)
    rows.sort(key=_number)
    _fill_merged(
        rows, (merged.ref for merged in parser.merged_cells.mergeCell) if parser.merged_cells else ()
    )
    return Sheet(rows, sheet.title)


def _row(number: int, filled: list[ReadOnlyCell]) -> Row:
    if (width := max(cell.column for cell in filled)) > grid.MOST_COLUMNS:
        raise SheetError(grid.TOO_WIDE)
    cells, faults = [""] * width, {}
    for cell in filled:
        column = cell.column - 1
        cells[column] = shown(cell.value, "@" if cell.data_type == "s" else cell.number_format or "General")
        if cell.data_type == "f":
            faults[column] = NO_RESULT
        elif cell.data_type == "e":
            faults[column] = f"shows the error {cells[column]}; mend its formula, or {AS_TEXT}"
        elif has_lost_digits(cell.value):
            faults[column] = f"has a number too long for a spreadsheet to keep; {AS_TEXT}"
    return Row(number, cells, cell_faults=faults)


def _fill_merged(rows: list[Row], ranges: Iterable[str]) -> None:
    """A cell merged down several rows, such as a level, counts for each."""
    for left, top, _, bottom in map(range_boundaries, ranges):
        start = bisect_right(rows, top or 0, key=_number)
        if not (left and bottom and start and rows[start - 1].number == top):
            continue
        if text := rows[start - 1].cell(left - 1):
            for place in range(start, bisect_right(rows, bottom, key=_number)):
                cells = [text if at == left - 1 else rows[place].cell(at) for at in range(left)]
                rows[place] = rows[place]._replace(cells=[*cells, *rows[place].cells[left:]])


def _number(row: Row) -> int:
    return row.number
