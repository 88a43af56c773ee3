"""A sheet for a family to fill in, and an empty one for the cards that they write in the game.

A heading or a level is translated only if the reader knows the translation, so a sheet always reads back.
The empty one is kept by the game, and has the same headings in every language.
"""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

from game.edition import edition
from game.engine.puzzler import Level
from game.i18n.messages import msg, tr, tr_in
from game.puzzlers.packs import LEVEL_NAMES, LONGEST, MOST_CHOICES, PackError
from game.puzzlers.sheets.choices import setting
from game.puzzlers.sheets.grid import LAST_ROW, Row
from game.puzzlers.sheets.headings import PHOTOGRAPH_HEADING, headings_in
from game.puzzlers.sheets.rows import LEVELS

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet


class _Column(NamedTuple):
    width: int
    advice: str = ""


class _Example(NamedTuple):
    """It keeps to the first columns, which any window shows, so that none is missed when it is typed over."""

    question: str
    answer: str
    level: Level
    hint: str = ""


# not a message
_COLUMNS = {
    "Question": _Column(40, msg("One Puzzler in each row, of up to {longest} characters.")),
    "Answer": _Column(
        20, msg("Put | between answers that are all right. Capitals and small slips do not matter.")
    ),
    "Level": _Column(9, msg("Little One, Child, Family or Expert. An empty cell means Family.")),
    "Hint 1": _Column(20, msg("Hints may be left empty. Put the weakest first.")),
    "Hint 2": _Column(20),
    "Hint 3": _Column(20),
    "Explanation": _Column(30, msg("It may be left empty. It is shown with the answer.")),
}
# not a message
_EVERY_COLUMN = {
    **_COLUMNS,
    **{f"Wrong answer {number}": _Column(20) for number in range(1, MOST_CHOICES)},
    "Title": _Column(20),
    "Exact spelling": _Column(16),
    PHOTOGRAPH_HEADING: _Column(40),
}
EVERY_HEADING = tuple(_EVERY_COLUMN)
"""There is a column for all that a card can hold."""
_LEVEL_COLUMN = "C"
_EXAMPLES = (
    _Example(
        msg("In which room of our house does the rubber duck feel most at home?"),
        # Translators: the right answers to the rubber duck's question, with | between them.
        msg("bathroom | washroom"),
        Level.CHILD,
        msg("It has taps."),
    ),
    _Example(
        msg("Three of us sit at a four-legged table, with the cat under it. How many legs in all?"),
        "14",
        Level.FAMILY,
        msg("Leave out the chairs, but not the table."),
    ),
    _Example(
        msg("Our hall clock strikes only the hours. How many strokes is that in a whole day?"),
        "156",
        Level.EXPERT,
    ),
)


def write_template(file: Path) -> None:
    """Writes an .xlsx or a .csv file, by the suffix. It never replaces a file."""
    make = {".xlsx": lambda: _workbook(_COLUMNS, _rows()), ".csv": _csv}.get(file.suffix.lower())
    if not make:
        raise PackError(tr("{file}: a template’s name must end in .xlsx or .csv.", file=file))
    data = make()
    try:
        with file.open("xb") as stream:
            stream.write(data)
    except FileExistsError as error:
        raise PackError(
            tr("{file}: there is already a file of that name; choose another.", file=file)
        ) from error
    except OSError as error:
        raise PackError(
            tr("{file}: cannot be written ({reason}).", file=file, reason=error.strerror)
        ) from error


def empty_workbook() -> bytes:
    """With `EVERY_HEADING`, and no examples."""
    return _workbook(_EVERY_COLUMN, [EVERY_HEADING])


def _headings() -> list[str]:
    hint = tr_in("a sheet’s heading", "Hint")
    translated = [
        tr_in("a sheet’s heading", "Question"),
        tr_in("a sheet’s heading", "Answer"),
        tr_in("a sheet’s heading", "Level"),
        *(f"{hint} {number}" for number in (1, 2, 3)),
        tr_in("a sheet’s heading", "Explanation"),
    ]

    def meaning(texts: Iterable[str]) -> list[object]:
        return [(one.column, one.role) for one in headings_in(Row(1, tuple(texts)))]

    return translated if meaning(translated) == meaning(_COLUMNS) else list(_COLUMNS)


def _level_word(level: Level) -> str:
    word = tr(LEVEL_NAMES[level])
    return word if LEVELS.get(setting(word)) is level else LEVEL_NAMES[level]


def _rows() -> Iterator[list[str | None]]:
    yield list(_headings())
    for example in _EXAMPLES:
        cells = [
            tr(example.question),
            tr(example.answer),
            _level_word(example.level),
            tr(example.hint) or None,
        ]
        yield cells + [None] * (len(_COLUMNS) - len(cells))


def _csv() -> bytes:
    text = io.StringIO(newline="")
    # Where a comma marks decimals, a spreadsheet expects semicolons between the cells.
    delimiter = ";" if tr_in("how numbers are written", "1,234.5")[5] == "," else ","
    csv.writer(text, delimiter=delimiter).writerows(_rows())
    # Without the byte-order mark, Excel takes UTF-8 for its own country's encoding.
    return text.getvalue().encode("utf-8-sig")


def _workbook(columns: Mapping[str, _Column], rows: Iterable[Sequence[str | None]]) -> bytes:
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    book.properties.creator = edition().name
    sheet = book.worksheets[0]
    for row in rows:
        sheet.append(list(row))
    _style(sheet, columns.values())
    _add_advice(sheet)
    book.save(data)
    return data.getvalue()


def _style(sheet: "Worksheet", columns: Iterable[_Column]) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill

    sheet.title, sheet.freeze_panes = tr("Puzzlers"), "A2"
    for row in range(1, sheet.max_row + 1):
        sheet.row_dimensions[row].height = 22 if row == 1 else 46
    for cells, (width, _) in zip(sheet.columns, columns, strict=True):
        column = sheet.column_dimensions[cells[0].coordinate[0]]
        column.width = width
        for part in (column, *cells):
            # As text, so that 3/4 does not turn into a date.
            part.number_format, part.alignment = "@", Alignment(wrap_text=True, vertical="top")
        cells[0].font = Font(name="Calibri", size=12, bold=True, color="FFFFFF")  # not a message
        cells[0].fill = PatternFill("solid", fgColor="4B2E5A")


def _add_advice(sheet: "Worksheet") -> None:
    """A word of advice when a heading is clicked, and a list to pick the level from."""
    from openpyxl.worksheet.datavalidation import DataValidation

    for letter, column in zip(ascii_uppercase, _COLUMNS.values(), strict=False):
        if advice := tr(column.advice, longest=LONGEST["question"]):
            sheet.add_data_validation(
                DataValidation(sqref=f"{letter}1", prompt=advice, showInputMessage=True)
            )
    levels = f'"{",".join(map(_level_word, Level))}"'
    sheet.add_data_validation(
        DataValidation("list", levels, allow_blank=True, sqref=f"{_LEVEL_COLUMN}2:{_LEVEL_COLUMN}{LAST_ROW}")
    )
