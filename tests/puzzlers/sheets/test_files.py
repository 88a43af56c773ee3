import io
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from game.engine.puzzler import READING_LEVELS
from game.paths import ASSETS
from game.puzzlers.packs import PackError
from game.puzzlers.sheets import grid, is_pack, read_pack, reading, write_template
from game.puzzlers.toml_packs import load_packs
from tests.support.bypass import in_pseudo
from tests.support.puzzlers.sheets import CASES, HEADINGS, altered, as_bytes, as_text, read, refusal, workbook

ROWS = [HEADINGS, ["Who?", "a"], ["Why?", "b"]]


def zipped(name):
    with ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, "<x/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("ours.csv", "", "it is empty"),
        ("ours.csv", [HEADINGS], "it has no Puzzlers"),
        ("ours.csv", "Milk\nEggs", "a question and its answer in each row"),
        ("ours.csv", "Dear Gran\nThank you, truly\nFor the socks\nAnd the hat", "a question and its answer"),
        ("ours.csv", [HEADINGS * 2, ROWS[1] * 2], "two Question columns"),
        ("ours.csv", bytes(range(256)), "not a text file"),
        ("ours.ods", "", "save it as .xlsx or CSV"),
        ("ours.xlsx", b"\xd0\xcf\x11\xe0\xa1", "old .xls file, or has a password"),
        ("ours.xlsx", zipped("content.xml"), "not an Excel workbook"),
        ("ours.xlsx", as_bytes(workbook(ROWS))[:2000], "it is damaged"),
        ("ours.xlsx", altered(workbook(ROWS), b"</sheetData>", b""), "it is damaged"),
    ],
    ids=range(11),
)
def test_a_file_of_no_use_is_refused_with_the_cause(tmp_path, name, content, cause):
    assert cause in refusal(tmp_path, content, name)


@pytest.mark.parametrize("save", [as_text, workbook])
@pytest.mark.parametrize(
    ("module", "limit", "enough", "cause"),
    [
        (grid, "MOST_ROWS", 3, "rows"),
        (grid, "MOST_COLUMNS", 2, "columns"),
        (reading, "MOST_MEGABYTES", 1, "MB"),
    ],
)
def test_a_sheet_is_read_up_to_each_limit_and_no_further(
    tmp_path, monkeypatch, save, module, limit, enough, cause
):
    monkeypatch.setattr(module, limit, enough)
    assert len(read(tmp_path, save(ROWS)).puzzlers) == 2
    monkeypatch.setattr(module, limit, enough - 1)
    assert f"{cause}, the most that the game reads" in refusal(tmp_path, save(ROWS))


def test_a_small_workbook_that_unpacks_large_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(grid, "MOST_UNPACKED_MEGABYTES", 1)
    padded = altered(workbook(ROWS), b"<sheetData>", b"<sheetData>" + b" " * 10**6)
    assert "unpacks to more than 1 MB" in refusal(tmp_path, padded)


def test_ten_thousand_rows_all_load(tmp_path):
    pack = read(tmp_path, [HEADINGS, *([f"What is {n}, plus one?", n + 1] for n in range(10_000))])
    assert (len(pack.puzzlers), pack.puzzlers[-1].answers, pack.mistakes) == (10_000, ("10000",), ())


@pytest.mark.parametrize("name", ["clean.csv", "excel-unicode.txt", "libreoffice.xlsx"])
def test_damage_gives_whole_puzzlers_or_a_plain_refusal(tmp_path, name):
    chance, loaded = Random(1), []
    for _ in range(40):
        data = bytearray((CASES / name).read_bytes())
        data[chance.randrange(len(data))] = chance.choice(b'\0\n",\xff')
        with suppress(PackError):
            loaded += read(tmp_path, bytes(data)).puzzlers
    assert loaded
    assert all(card.question and card.answers and "\0" not in card.question for card in loaded)


def test_a_toml_pack_loads_but_for_its_faulty_puzzlers(tmp_path):
    file = ASSETS / "puzzlers" / "riddle-child.toml"
    pack = read(tmp_path, file.read_bytes().replace(b'level = "child"', b'level = "tot"', 1), "ours.toml")
    (mistake,) = pack.mistakes
    assert (mistake[:11], pack.puzzlers) == ("Puzzler 1 (", load_packs(file)[1:])


def test_packs_are_told_by_their_names():
    assert all(is_pack(Path(name)) for name in ["a.CSV", "a.txt", "a.xlsx", "a.toml", "a.xls", "a.numbers"])
    assert not any(is_pack(Path(name)) for name in ["._a.csv", "~$a.xlsx", ".~lock.a.csv#", "a.png", "csv"])


def test_text_is_read_without_importing_openpyxl():
    code = "import sys, pathlib, game.puzzlers.sheets as s; s.read_pack(pathlib.Path(sys.argv[1]))"
    words = [sys.executable, "-c", f"{code}; print('openpyxl' in sys.modules)", CASES / "clean.csv"]
    assert subprocess.check_output(words, cwd=ASSETS.parent, text=True).strip() == "False"


def test_both_templates_load_as_they_stand(tmp_path):
    for name in ("ours.xlsx", "ours.csv"):
        write_template(tmp_path / name)
    (pack,) = {read_pack(file) for file in tmp_path.glob("ours.*")}
    assert (len({puzzler.level for puzzler in pack.puzzlers}), pack.mistakes) == (3, ())
    assert not any(puzzler.explanation or puzzler.hints[1:] for puzzler in pack.puzzlers)
    assert (tmp_path / "ours.csv").read_bytes().startswith(b"\xef\xbb\xbfQuestion,Answer,")


@pytest.mark.parametrize("name", ["ours.xlsx", "ours.csv"])
def test_a_template_written_in_another_language_reads_back_in_any(tmp_path, name):
    with in_pseudo():
        write_template(tmp_path / name)
        there = read_pack(tmp_path / name)
    for pack in (there, read_pack(tmp_path / name)):
        assert ([puzzler.level for puzzler in pack.puzzlers], pack.mistakes) == (list(READING_LEVELS), ())
        assert not any(puzzler.question.isascii() for puzzler in pack.puzzlers)
        assert [len(puzzler.answers) for puzzler in pack.puzzlers] == [2, 1, 1]


def test_the_template_keeps_typing_as_text_and_offers_the_levels(tmp_path):
    write_template(tmp_path / "ours.xlsx")
    sheet = load_workbook(tmp_path / "ours.xlsx").active
    assert {column.number_format for column in sheet.column_dimensions.values()} == {"@"}
    assert (sheet.freeze_panes, sheet["A1"].font.bold, sheet["C1"].value) == ("A2", True, "Level")
    rules = sheet.data_validations.dataValidation
    assert [rule.formula1 for rule in rules if "C500" in rule] == ['"Little One,Child,Family,Expert"']


@pytest.mark.parametrize(
    ("name", "cause"),
    [("ours.csv", "already"), ("ours.doc", "must end in"), ("no/ours.csv", "cannot be written")],
)
def test_a_template_replaces_nothing_and_says_why_it_was_not_written(tmp_path, name, cause):
    (tmp_path / "ours.csv").write_text("Precious")
    with pytest.raises(PackError, match=cause):
        write_template(tmp_path / name)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Precious"]
