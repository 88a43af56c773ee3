import io
import json
import sys

import pytest

from game.cli import main, program

SHEET = "question,answer\nIs our cat Мурка?,Мурка\nLonely?,\n"


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "ours.csv").write_text(SHEET, encoding="utf-8")
    return tmp_path / "ours.csv"


def test_good_rows_are_printed_and_bad_ones_fail_the_check(sheet, capsys):
    assert main(["check", str(sheet), "--json"]) == 1
    out, err = capsys.readouterr()
    (puzzler,) = json.loads(out)
    assert [puzzler[field] for field in ("answers", "hints", "level", "kind")] == [
        ["Мурка"],
        [],
        "family",
        "home-made",
    ]
    assert err == f"{sheet}: Row 3: it has no answer.\n"


def test_a_sheet_needs_no_hints_and_may_give_its_answer_away(sheet, capsys):
    sheet.write_text(SHEET.removesuffix("Lonely?,\n"), encoding="utf-8")
    assert main(["check", str(sheet)]) == 0
    assert capsys.readouterr().out.startswith("Is our cat Мурка?  =  Мурка  (Family)\n1 Puzzler\n")


def test_a_folder_is_checked_past_a_file_of_no_use(sheet, capsys):
    for name in ("old.xls", "~$ours.xlsx", "cat.png"):
        sheet.with_name(name).write_bytes(b"\0")
    assert main(["check", str(sheet.parent), "--json"]) == 1
    out, err = capsys.readouterr()
    assert len(json.loads(out)) == 1
    assert [line.partition(": ")[0] for line in err.splitlines()] == [
        str(sheet.with_name("old.xls")),
        str(sheet),
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows is given UTF-8")
def test_a_console_without_the_letters_shows_their_numbers(sheet, monkeypatch):
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    monkeypatch.setattr(sys, "argv", ["mansion-nights", "check", str(sheet)])
    assert program() == 1
    assert console.buffer.getvalue().startswith(rb"Is our cat \u041c")


def test_a_sheet_among_the_games_own_packs_is_named_since_it_would_not_be_dealt(
    tmp_path, monkeypatch, own_puzzlers_in, capsys
):
    (folder := tmp_path / "puzzlers").mkdir()
    (folder / "ours.csv").write_text("question,answer\nWho?,Me\n")
    own_puzzlers_in(folder)
    monkeypatch.setattr("game.puzzlers.check.SAMPLES", 0)
    assert main(["check", str(folder)]) == 1
    assert "ours.csv: only .toml packs are dealt" in capsys.readouterr().err


def test_a_terminals_colour_codes_are_left_out_whole(sheet, capsys):
    sheet.write_text("question,answer\n\x1b[1;32mOur cat?\x1b[0m,Biscuit\n", encoding="utf-8")
    assert main(["check", str(sheet)]) == 0
    assert capsys.readouterr().out.startswith("Our cat?  =  Biscuit")
