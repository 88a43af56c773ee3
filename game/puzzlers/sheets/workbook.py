"""An .xlsx file's worksheets, as the text that their cells show. Importing openpyxl is slow: do so late."""

import io
import warnings
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game.i18n.messages import tr
from game.puzzlers.progress import OnProgress, unwatched
from game.puzzlers.sheets import grid
from game.puzzlers.sheets.cells import GENERAL, cell_text, has_lost_digits, shows_an_error
from game.puzzlers.sheets.grid import Row, Sheet, SheetError
from game.text_files.plain_text import MEGABYTE


class _SheetParser(WorkSheetParser):
    """openpyxl's own parser, which is private, so pyproject.toml keeps to one minor version of it.

    The public read-only worksheets hide merged cells. A whole workbook has them, but at 200,000 rows of six
    columns it peaks at 620 MB where this takes 255. It is no quicker, and finding the formulas that were
    never worked out would need a second reading (6.3 seconds against 3.8, at 10,000 rows).
    """

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] != "str" and element.find(FORMULA_TAG) is not None:
            cell.update(value="=", data_type="f")
        return cell


def read_workbook(data: bytes, on_progress: OnProgress = unwatched) -> list[Sheet]:
    """The worksheets that are neither hidden nor empty."""
    try:
        rows, done = _count_rows(data), count()
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            sheets = [
                _sheet(sheet, lambda: on_progress(min(1, next(done) / (rows + 1)))) for sheet in visible
            ]
    except SheetError:
        raise
    except Exception as error:  # openpyxl has no error of its own for damage: nearly any may come out.
        raise SheetError(tr("it is damaged; open it in a spreadsheet and save it as .xlsx or CSV")) from error
    if not book.worksheets:
        raise SheetError(tr("its worksheets cannot be read; save it as a plain .xlsx (not Strict) or CSV"))
    return [sheet for sheet in sheets if sheet.rows]


def _count_rows(data: bytes) -> int:
    """Refuses what is too large before the slow work starts."""
    with ZipFile(io.BytesIO(data)) as archive:
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist()):
            raise SheetError(
                tr("it is not an Excel workbook, whatever its name says; save it as .xlsx or CSV")
            )
        most = grid.MOST_UNPACKED_MEGABYTES
        if sum(part.file_size for part in archive.infolist()) > most * MEGABYTE:
            raise SheetError(
                tr(
                    "it unpacks to more than {most} MB, the most that the game reads; save it as CSV",
                    most=most,
                )
            )
        parts = (archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/"))
        filled = sum(b"</v>" in row or b"</is>" in row for part in parts for row in _rows_in(part))
    if filled > grid.MOST_ROWS:
        raise grid.too_long()
    return filled


def _rows_in(part: bytes) -> Iterator[bytes]:
    """One at a time, since `split` would keep every other thread waiting."""
    start = 0
    while (end := part.find(b"</row>", start)) >= 0:
        yield part[start:end]
        start = end + 1


def _sheet(sheet: Any, row_done: Callable[[], None]) -> Sheet:
    book, rows = sheet.parent, []
    with sheet._get_source() as source:
        formats = (book.epoch, book._date_formats, book._timedelta_formats)
        parser = _SheetParser(source, sheet._shared_strings, True, *formats)
        for number, cells in parser.parse():
            if filled := [ReadOnlyCell(sheet, **cell) for cell in cells if cell["value"] not in (None, "")]:
                rows.append(_row(number, filled))
                row_done()
            if len(rows) > grid.MOST_ROWS:
                raise grid.too_long()
    rows.sort(key=_number)
    _fill_merged(
        rows, (merged.ref for merged in parser.merged_cells.mergeCell) if parser.merged_cells else ()
    )
    return Sheet(rows, sheet.title)


def _row(number: int, filled: list[ReadOnlyCell]) -> Row:
    if (width := max(cell.column for cell in filled)) > grid.MOST_COLUMNS:
        raise grid.too_wide()
    cells, faults = [""] * width, {}
    for cell in filled:
        column = cell.column - 1
        cells[column] = cell_text(cell.value, "@" if cell.data_type == "s" else cell.number_format or GENERAL)
        if fault := _fault(cell):
            faults[column] = fault
    return Row(number, cells, cell_faults=faults)


def _fault(cell: ReadOnlyCell) -> str:
    if cell.data_type == "f":
        return tr(
            "cell {cell} has a formula with no result; open the file in a spreadsheet and save it, "
            "or format the cell as Text and type it again",
            cell=cell.coordinate,
        )
    if cell.data_type == "e":
        return shows_an_error(cell.coordinate, str(cell.value))
    if has_lost_digits(cell.value):
        return tr(
            "cell {cell} has a number too long for a spreadsheet to keep; "
            "format the cell as Text and type it again",
            cell=cell.coordinate,
        )
    return ""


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
