from datetime import date, datetime, time, timedelta

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from game.engine.puzzler import Level
from tests.support.puzzlers.sheets import HEADINGS, altered, answers, read, refusal, workbook

MOMENT = datetime(2015, 3, 14, 15, 5, 9)
SHOWN = [
    (14, "General", "14"),
    (14.0, "General", "14"),
    (0, "General", "0"),
    (0.1 + 0.7, "General", "0.8"),
    (0.00001, "General", "0.00001"),
    (123456789012345, "General", "123456789012345"),
    (1e18, "0.00E+00", "1000000000000000000"),
    (0.07, "0%", "7%"),
    (0.125, "0.0%", "12.5%"),
    (7, "000", "007"),
    (2.5, "0", "3"),
    (1234567, "#,##0", "1,234,567"),
    (-4, "General", "-4"),
    (-4, "0;[Red]-0", "-4"),
    (-4, "0_);(0)", "-4"),
    (4.5, "[$£-809]#,##0.00", "£4.50"),
    (12, '0" cm"', "12 cm"),
    (5551234, "000\\-0000", "555-1234"),
    (0.75, "# ?/?", "3/4"),
    (1.5, "# ?/?", "1 1/2"),
    (False, "General", "FALSE"),
    (MOMENT, "mm-dd-yy", "14 March 2015"),
    (MOMENT, "dd/mm/yyyy", "14/03/2015"),
    (MOMENT, "yyyy-mm-dd h:mm:ss", "2015-03-14 15:05:09"),
    (MOMENT, "h:mm AM/PM", "3:05 PM"),
    (date(1966, 7, 30), "ddd\\ d\\ mmm", "Sat 30 Jul"),
    (time(7, 30), "hh:mm", "07:30"),
    (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    (CellRichText("Bis", TextBlock(InlineFont(b=True), "cuit")), "General", "Biscuit"),
    ("Bis_x000D_\ncuit", "@", "Bis cuit"),
]


def test_a_cell_says_what_the_spreadsheet_shows(tmp_path):
    book = workbook([HEADINGS, *([f"Cell {place}?", value] for place, (value, _, _) in enumerate(SHOWN))])
    for row, (_, number_format, _) in enumerate(SHOWN, 2):
        book.active.cell(row, 2).number_format = number_format
    assert answers(read(tmp_path, book)) == [text for _, _, text in SHOWN]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("=1+1", "a formula with no result"),
        ("#DIV/0!", "the error #DIV/0!"),
        (12345678901234567890, "too long"),
    ],
)
def test_a_cell_without_a_true_value_is_a_bad_row_unless_it_is_a_note(tmp_path, value, cause):
    pack = read(tmp_path, workbook([[*HEADINGS, "Notes"], ["What?", value], ["Who?", "Dad", value]]))
    (mistake,) = pack.mistakes
    assert (mistake[:14], answers(pack)) == ("Row 2: cell B2", ["Dad"])
    assert cause in mistake


def test_a_formula_gives_its_saved_result(tmp_path):
    book = workbook([[*HEADINGS, "Hint"], ["What?", "=1+1", '=""']])
    saved = altered(altered(book, b"1+1</f><v />", b"1+1</f><v>2</v>"), b'r="C2"', b'r="C2" t="str"')
    (puzzler,) = read(tmp_path, saved).puzzlers
    assert (puzzler.answers, puzzler.hints) == (("2",), ())


def test_a_level_merged_down_counts_for_each_of_its_rows(tmp_path):
    book = workbook([["Ours"], [*HEADINGS, "Level"], ["Who?", "a", "Child"], ["Why?", "b"], ["How?", "c"]])
    book.active.merge_cells("A1:C1")
    book.active.merge_cells("C3:C4")
    assert [card.level for card in read(tmp_path, book).puzzlers] == [Level.CHILD, Level.CHILD, Level.FAMILY]


def test_a_wrong_record_of_the_size_loses_nothing(tmp_path):
    book = workbook([HEADINGS, ["Who?", "a"], ["Why?", "b"]])
    assert answers(read(tmp_path, altered(book, b'ref="A1:B3"', b'ref="A1:A1"'))) == ["a", "b"]


def test_a_workbook_that_declares_xml_entities_is_refused(tmp_path):
    """Nothing of ours imports defusedxml, so only this would notice it gone."""
    declared = b'<!DOCTYPE worksheet [<!ENTITY cat "Biscuit">]><worksheet'
    book = altered(workbook([HEADINGS, ["Who?", "Me"]]), b"<worksheet", declared)
    assert "damaged" in refusal(tmp_path, book, "ours.xlsx")


def test_every_worksheet_on_show_is_read_and_mistakes_name_theirs(tmp_path):
    book = workbook([["Read me first"]])
    for name, rows in {
        "Cats": [HEADINGS, ["Who?", "a"]],
        "Old": [HEADINGS, ["When?", "hidden"]],
        "Dogs": [HEADINGS[::-1], ["b", "Why?"], ["c", "Who?"]],
        "Fish": [["Where?", "d"]],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book["Old"].sheet_state = "hidden"
    pack = read(tmp_path, book)
    lost, twin = pack.mistakes
    assert answers(pack) == ["a", "b"]
    assert twin == "Row 3 of “Dogs”: it asks the same question as row 2 of “Cats”."
    assert lost.startswith("Row 1 of “Fish”: this worksheet was left out")
