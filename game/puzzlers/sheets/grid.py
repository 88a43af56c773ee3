"""A sheet as rows of text, whichever kind of file it came from, and the limits on its size."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.i18n.messages import tr
from game.text_files.plain_text import TextError

MOST_UNPACKED_MEGABYTES = 150
MOST_ROWS = 200_000
MOST_COLUMNS = 200
LAST_ROW, LAST_COLUMN = 1_048_576, 16_384
"""Where Excel's sheets end. Empty cells may run so far."""


class SheetError(TextError):
    """The whole file is of no use."""


class Row(NamedTuple):
    """`number` is as a spreadsheet shows it. `fault` is the whole row's; `cell_faults` go by column."""

    number: int
    cells: Sequence[str]
    fault: str = ""
    cell_faults: Mapping[int, str] = MappingProxyType({})

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def texts(self) -> list[str]:
        """The cells that are not empty."""
        return [text for cell in self.cells if (text := cell.strip())]

    @property
    def asks(self) -> bool:
        """Whether it has a question, and something beside it."""
        return len(texts := self.texts) > 1 and any(text.endswith("?") for text in texts)


class Sheet(NamedTuple):
    """Its rows that are not empty. Only a worksheet has a `name`, and only text a `separator`."""

    rows: Sequence[Row]
    name: str = ""
    separator: str = ""


def too_long() -> SheetError:
    most = f"{MOST_ROWS:,}"
    return SheetError(
        tr(
            "it has more than {most} rows, the most that the game reads; split it into several packs",
            most=most,
        )
    )


def too_wide() -> SheetError:
    return SheetError(
        tr(
            "it has more than {most} columns, the most that the game reads; delete those not needed",
            most=MOST_COLUMNS,
        )
    )


def cell_name(row_number: int, column: int) -> str:
    return f"{column_name(column)}{row_number}"


def column_name(column: int) -> str:
    """A for 0, and AA for 26."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)
