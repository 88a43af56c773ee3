"""A sheet for a family to fill in."""

import csv
import io
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING

from game.puzzlers.packs import LEVELS, LONGEST, PackError
from game.puzzlers.sheets.grid import LAST_ROW

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

WIDTHS = {
    "Question": 40,
    "Answer": 20,
    "Level": 9,
    "Hint 1": 20,
    "Hint 2": 20,
    "Hint 3": 20,
    "Explanation": 30,
}
# They keep to the columns that any window shows, so that nothing is left behind when they are typed over.
EXAMPLES = (
    {
        "Question": "In which room of our house does the rubber duck feel most at home?",
        "Answer": "bathroom | washroom",
        "Hint 1": "It has taps.",
        "Level": "Child",
    },
    {
        "Question": "Three of us sit at a four-legged table, with the cat under it. How many legs in all?",
        "Answer": "14",
        "Hint 1": "Leave out the chairs, but not the table.",
        "Level": "Family",
    },
    {
        "Question": "Our hall clock strikes only the hours. How many strokes is that in a whole day?",
        "Answer": "156",
        "Level": "Expert",
    },
)
ROWS = (tuple(WIDTHS), *(tuple(example.get(heading) for heading in WIDTHS) for example in EXAMPLES))
ADVICE = {
    "Question": f"One Puzzler in each row, of up to {LONGEST['question']} characters.",
    "Answer": "Put | between answers that are all right. Capitals and small slips do not matter.",
    "Hint 1": "Hints may be left empty. Put the weakest first.",
    "Level": "Child, Family or Expert. An empty cell means Family.",
    "Explanation": "It may be left empty. It is shown with the answer.",
}


def write_template(file: Path) -> None:
    """Writes an .xlsx or a .csv file, by the suffix. It never replaces a file."""
    make = {".xlsx": _workbook, ".csv": _csv}.get(file.suffix.lower())
    if not make:
        raise PackError(f"{file}: a template’s name must end in .xlsx or .csv.")
    data = make()
    try:
        with file.open("xb") as stream:
            stream.write(data)
    except FileExistsError as error:
        raise PackError(f"{file}: there is already a file of that name; choose another.") from error
    except OSError as error:
        raise PackError(f"{file}: cannot be written ({error.strerror}).") from error


def _csv() -> bytes:
    text = io.StringIO(newline="")
    csv.writer(text).writerows(ROWS)
    # Without the byte-order mark, Excel takes UTF-8 for its own country's encoding.
    return text.getvalue().encode("utf-8-sig")


def _workbook() -> bytes:
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    for row in ROWS:
        sheet.append(row)
    _dress(sheet)
    _guide(sheet)
    book.save(data)
    return data.getvalue()


def _dress(sheet: "Worksheet") -> None:
    from openpyxl.styles import Alignment, Font, PatternFill

    sheet.title, sheet.freeze_panes = "Puzzlers", "A2"
    for row in range(1, len(ROWS) + 1):
        sheet.row_dimensions[row].height = 22 if row == 1 else 46
    for cells, width in zip(sheet.columns, WIDTHS.values(), strict=True):
        column = sheet.column_dimensions[cells[0].coordinate[0]]
        column.width = width
        for part in (column, *cells):
            # As text, so that 3/4 does not turn into a date.
            part.number_format, part.alignment = "@", Alignment(wrap_text=True, vertical="top")
        cells[0].font = Font(name="Calibri", size=12, bold=True, color="FFFFFF")
        cells[0].fill = PatternFill("solid", fgColor="4B2E5A")


def _guide(sheet: "Worksheet") -> None:
    """A word of advice when a heading is clicked, and a list to pick the level from."""
    from openpyxl.worksheet.datavalidation import DataValidation

    letters = dict(zip(WIDTHS, ascii_uppercase, strict=False))
    for heading, advice in ADVICE.items():
        note = DataValidation(sqref=f"{letters[heading]}1", prompt=advice, showInputMessage=True)
        sheet.add_data_validation(note)
    levels, column = f'"{",".join(LEVELS).title()}"', letters["Level"]
    sheet.add_data_validation(
        DataValidation("list", levels, allow_blank=True, sqref=f"{column}2:{column}{LAST_ROW}")
    )
