"""A sheet with a row for each choice is refused, and no other is mistaken for one."""

import pytest

from tests.support.puzzlers.sheets import read
from tests.support.puzzlers.two_questions import HIVE, TUNE


@pytest.mark.parametrize(
    "headings",
    [
        "Question,Option,Correct",
        "Question,Choice,Is correct",
        "Question,Answer,Points",
        "Frage,Antwort,Richtig",
        "",
    ],
)
@pytest.mark.parametrize("marks", ["yes/no", "x/", "TRUE/FALSE", "1/0", "✓/", "*/", "T/F"])
@pytest.mark.parametrize("repeated", [True, False])
def test_a_row_for_each_choice_is_refused_by_name(tmp_path, headings, marks, repeated):
    yes, no = marks.split("/")
    rows = [
        f"{HIVE},Mole,{no}\n{HIVE * repeated},Bee,{yes}\n{HIVE * repeated},Owl,{no}",
        f"{TUNE},Flute,{yes}\n{TUNE * repeated},Kettle,{no}\n{TUNE * repeated},Pillow,{no}",
    ]
    pack = read(tmp_path, "\n".join([headings, *rows]).strip())
    assert pack.puzzlers == ()
    assert "a row of its own" in pack.doubts[0]


@pytest.mark.parametrize(
    ("sheet", "count"),
    [
        ("Question,Answer,Correct\nCat?,Bo,yes\nCat?,Al,no\nDog?,Rex,no\nHen?,Di,yes\nFox?,Cy,no", 4),
        ("Question,Answer,Choices,Asked\nOdd one?,a,a|b,yes\nOdd one?,d,c|d,no", 2),
        ("Question,A,B,Correct\nOdd one?,Bee,Owl,0\nOdd one?,Cat,Dog,1", 2),
        ("Question,Answer,Asked\nCat?,Bo,yes\n,,no\n,,no\n,,no", 1),
    ],
)
def test_a_repeated_question_beside_a_score_is_still_read(tmp_path, sheet, count):
    assert len(read(tmp_path, sheet).puzzlers) == count
