"""Sheets saved as a spreadsheet or an editor would save them."""

import csv
import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from game.puzzlers.packs import PackError
from game.puzzlers.sheets import read_pack

CASES = Path(__file__).parents[2] / "fixtures" / "packs"
HEADINGS = ["Question", "Answer"]
WORKSHEET = "xl/worksheets/sheet1.xml"


def as_text(rows, separator=",", newline="\r\n"):
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().replace("\r\n", newline)


def workbook(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def as_bytes(content):
    if isinstance(content, Workbook):
        content.save(data := io.BytesIO())
        return data.getvalue()
    text = as_text(content) if isinstance(content, list) else content
    return text.encode() if isinstance(text, str) else text


def altered(book, old, new):
    """As another program would have written it."""
    data = io.BytesIO()
    with ZipFile(io.BytesIO(as_bytes(book))) as source, ZipFile(data, "w", ZIP_DEFLATED) as copy:
        assert old in source.read(WORKSHEET)
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, part.replace(old, new) if name == WORKSHEET else part)
    return data.getvalue()


def read(folder, content, name=None):
    file = folder / (name or ("ours.xlsx" if isinstance(content, Workbook) else "ours.csv"))
    file.write_bytes(as_bytes(content))
    return read_pack(file)


def refusal(folder, content, name="ours.csv"):
    with pytest.raises(PackError) as caught:
        read(folder, content, name)
    file, _, why = str(caught.value).partition(": ")
    assert file == str(folder / name)
    return why


def answers(pack):
    return [puzzler.answers[0] for puzzler in pack.puzzlers]
