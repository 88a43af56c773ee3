"""Changing a few cells of an .xlsx file, and not a byte of anything else in it.

Loading and saving with openpyxl would lose pictures, shapes and the results of formulas, so this edits the
worksheet's own text.
"""

import html
import io
import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from game.i18n.messages import tr
from game.puzzlers.sheets.grid import SheetError, cell_name

# not a message
_TEXT_CELL = '<{0}c r="{1}"{2} t="inlineStr"><{0}is><{0}t xml:space="preserve">{3}</{0}t></{0}is></{0}c>'


def with_cells(data: bytes, worksheet: str, row: int, texts: Mapping[int, str]) -> bytes:
    """The workbook with these `texts` in one row, by column. They are stored as text, never as formulas.

    Raises SheetError for a cell that holds a formula. The caller should read the result, to be sure of it.
    """
    book: Any = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    part, changed = book[worksheet]._worksheet_path, io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(changed, "w") as new:
        new.comment = old.comment
        for entry in old.infolist():
            held = old.read(entry)
            if entry.filename == part:
                held = _Worksheet(held.decode()).with_row(row, texts).encode()
            new.writestr(entry, held)
    return changed.getvalue()


class _Worksheet:
    def __init__(self, xml: str) -> None:
        found = re.search(r"<(\w+:)?sheetData\b", xml)
        self._prefix = (found and found[1]) or ""
        # The sheet's extent and a row's `spans` are optional, and would no longer be true.
        self._xml = self._elements("dimension").sub("", xml, 1)

    def with_row(self, number: int, texts: Mapping[int, str]) -> str:
        def row(attributes: str, cells: str) -> str:
            for column, text in texts.items():
                cell = partial(self._cell, cell_name(number, column), column + 1, text)
                cells = self._changed(cells, "c", column + 1, cell)
            attributes = re.sub(r'\sspans="[^"]*"', "", attributes) or f' r="{number}"'  # not a message
            return f"<{self._prefix}row{attributes}>{cells}</{self._prefix}row>"

        def rows(found: re.Match[str]) -> str:
            changed = self._changed(found[2] or "", "row", number, row)
            return f"<{self._prefix}sheetData>{changed}</{self._prefix}sheetData>"

        return self._elements("sheetData").sub(rows, self._xml, 1)

    def _cell(self, name: str, column: int, text: str, attributes: str, content: str) -> str:
        """It keeps its format, and a new one takes its column's."""
        if self._elements("f").search(content):
            raise SheetError(tr("cell {cell} has a formula; change that in your spreadsheet", cell=name))
        style = _attribute(attributes, "s") if attributes else self._style_of(column)
        styled = f' s="{style}"' if style else ""
        if not text:
            return f'<{self._prefix}c r="{name}"{styled}/>'
        return _TEXT_CELL.format(self._prefix, name, styled, html.escape(text, quote=False))

    def _style_of(self, column: int) -> str:
        for found in self._elements("col").finditer(self._xml):
            if int(_attribute(found[1], "min") or 0) <= column <= int(_attribute(found[1], "max") or 0):
                return _attribute(found[1], "style")
        return ""

    def _changed(self, xml: str, tag: str, place: int, make: Callable[[str, str], str]) -> str:
        """`make` gets the attributes and content of the row or cell at `place`, which may be a new one."""
        at = 0
        for found in self._elements(tag).finditer(xml):
            at = _place(_attribute(found[1], "r")) or at + 1
            if at == place:
                return xml[: found.start()] + make(found[1], found[2] or "") + xml[found.end() :]
            if at > place:
                return xml[: found.start()] + make("", "") + xml[found.start() :]
        return xml + make("", "")

    def _elements(self, tag: str) -> re.Pattern[str]:
        """Its groups are an element's attributes and its content."""
        name = self._prefix + tag
        return re.compile(rf"<{name}(?=[\s/>])([^>]*?)(?:/>|>(.*?)</{name}>)", re.DOTALL)


def _attribute(attributes: str, name: str) -> str:
    found = re.search(rf"""\s{name}=["'](\w*)""", attributes)
    return found[1] if found else ""


def _place(reference: str) -> int:
    """A row's number, or that of a cell's column."""
    letters = reference.rstrip("0123456789")
    return column_index_from_string(letters) if letters else int(reference or 0)
