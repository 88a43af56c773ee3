import csv
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.engine.puzzler import Level, Puzzler
from game.puzzlers.sheets import HOME_MADE, Pack, read_pack
from tests.support.puzzlers.sheets import CASES, as_bytes, as_text, read, workbook

with (CASES / "clean.csv").open(encoding="utf-8", newline="") as clean:
    ROWS = list(csv.reader(clean))
TOP, *BODY = ROWS
PUZZLERS = tuple(
    Puzzler("Close to Home", HOME_MADE, *fields)
    for fields in [
        (
            Level.CHILD,
            "What is the name of our cat?",
            ("Biscuit",),
            ("You can dunk one in tea", "It starts with B"),
        ),
        (Level.FAMILY, "How many stairs lead to our attic?", ("14",), ("It is an even number",)),
        (
            Level.FAMILY,
            "Where did we order crêpes, twice, in one day?",
            ("the café", "café by the pier"),
            ("It was raining",),
        ),
        (Level.EXPERT, 'Who always says "one more chapter"?', ("Grandma",)),
    ]
)
OURS = Pack("ours", PUZZLERS, ())
AWKWARD = st.text('a1,;"|?\té', max_size=8) | st.text('a"|\n', max_size=8)
LAYOUTS = {
    "a title and notes": [["Who knows us best?", "2031"], [], ["One question a row; then the answer"], *ROWS],
    "empty rows": [[], TOP, [""] * 5, *BODY[:2], [" "], *BODY[2:], [], []],
    "empty columns": [["", *row[:2], "", *row[2:], "", ""] for row in ROWS],
    "columns backwards": [row[::-1] for row in ROWS],
    "repeated headings": [TOP, *BODY[:2], TOP, *BODY[2:]],
    "two sheets joined": [TOP, *BODY[:2], TOP[::-1], *(row[::-1] for row in BODY[2:])],
    "stray spaces": [[f" {cell}\xa0".replace(" ", "\xa0 ") for cell in row] for row in ROWS],
    "other headings": [["QUESTIONS:", "Correct answer(s)", "Clue #1", "second_hint", "Difficulty"], *BODY],
    "short headings": [["Q", "A", "Hint1 (optional)", "HINT-2", "Level"], *BODY],
    "notes": [[*TOP, "Notes", "Question no."], *([*row, "Ask Dad", "7"] for row in BODY)],
    "numbered rows": [[str(number or ""), *row] for number, row in enumerate(ROWS)],
    "levels filled in ahead": [*ROWS, ["", "", "", "", "Family"]],
}


@pytest.mark.parametrize(
    "name", ["clean.csv", "excel-europe.csv", "excel-unicode.txt", "title-and-gaps.csv", "libreoffice.xlsx"]
)
def test_each_sample_gives_the_same_four_puzzlers(name):
    assert read_pack(CASES / name) == Pack(name.partition(".")[0], PUZZLERS, ())


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp850"]
)
def test_no_separator_encoding_or_line_end_matters(tmp_path, encoding):
    for separator, newline in product(",;\t|", ["\n", "\r\n", "\r"]):
        assert read(tmp_path, as_text(ROWS, separator, newline).encode(encoding)) == OURS


@pytest.mark.parametrize("save", [as_text, workbook])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_layout_matters(tmp_path, layout, save):
    assert read(tmp_path, save(LAYOUTS[layout])) == OURS


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\r\n" + as_text(ROWS, ";"),
        "sep=~\n" + as_text(ROWS, "~"),
        "Ours, all ours, by us, for us, with love, and commas\n" + as_text(ROWS, ";"),
        as_text(ROWS).rstrip(),
        as_text(ROWS).replace("\r\n", "\r\r\n"),
        as_text([TOP, *([*row, ""] for row in BODY)]),
        "\n".join(", ".join('"{}" '.format(cell.replace('"', '""')) for cell in row) for row in ROWS),
        "\n".join("\t".join(row) for row in ROWS),
    ],
    ids=range(8),
)
def test_no_habit_of_a_program_or_a_typist_matters(tmp_path, text):
    assert read(tmp_path, text) == OURS


def test_a_suffix_that_lies_does_not_matter(tmp_path):
    assert read(tmp_path, as_bytes(workbook(ROWS)), "ours.csv") == OURS
    assert read(tmp_path, as_text(ROWS), "ours.XLSX") == OURS


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(st.lists(st.lists(AWKWARD, min_size=3, max_size=3), max_size=5))
def test_awkward_cells_read_the_same_from_any_kind_of_file(tmp_path, body):
    rows = [["Hints", "Answer", "Question"], ["", "Yes", "Ready?"], *body]
    assert (
        len({read(tmp_path, saved) for saved in (workbook(rows), *(as_text(rows, s) for s in ",;\t"))}) == 1
    )
