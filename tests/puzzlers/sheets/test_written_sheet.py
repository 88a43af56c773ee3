"""What is written in the game reads back as it was typed, and costs the family nothing of their own."""

import io
import re
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from openpyxl import load_workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.styles import Font

from game.engine.puzzler import Level
from game.puzzlers.sheets import read_pack
from game.puzzlers.sheets.card_drafts import CardDraft, draft_from, proofread
from game.puzzlers.sheets.grid import SheetError
from game.puzzlers.sheets.written_sheet import WrittenSheet

FORMULAS = ["=1+1", "+44", "-5", "@x", "3/4", "007", "1e5", "'quoted", "50%"]
AWKWARD = [
    *FORMULAS,
    *("|", "a|b", "<b>x</b>", "<b>", "</b>", "a<br>b", "&amp;", "&#124;", "<img src=a.png>", "[sound:a.mp3]"),
    *("2", "B", "A) Bee", "red, green, blue", "one; two", '["a", "b"]', "Question", "Answer", "Hint 1", "Q"),
    *(
        "#N/A",
        "3-Mar",
        "1.23457E+11",
        "Ã©",
        "\ufffd",
        "_x000A_",
        "x005F_",
        "(optional)",
        "*",
        "\\1",
        "山",
        "🐈",
    ),
]
CAT, DOG = CardDraft("Our cat?", ("Biscuit",)), CardDraft("Our dog?", ("Rex",), level=Level.CHILD)


def texts(longest):
    joined = st.lists(st.sampled_from([*AWKWARD, " "]) | st.text(max_size=3), min_size=1, max_size=3)
    return joined.map(lambda parts: "".join(parts)[:longest])


DRAFTS = st.builds(
    CardDraft,
    question=texts(260),
    answers=st.lists(texts(80), min_size=1, max_size=3).map(tuple),
    wrong=st.lists(texts(80), max_size=5).map(tuple),
    hints=st.lists(texts(90), max_size=3).map(tuple),
    level=st.sampled_from(Level),
    explanation=texts(170),
    title=texts(30),
    exact_spelling=st.booleans(),
).map(CardDraft.tidied)


def can_be_played(draft):
    wrong = [text.casefold() for text in draft.wrong]
    distinct = len(set(wrong) - {text.casefold() for text in draft.answers}) == len(wrong)
    return bool(draft.question and draft.answers and distinct and draft.question.count("\n") < 5)


def sheet_of(folder, *drafts):
    sheet = WrittenSheet(folder / "ours.xlsx")
    for draft in drafts:
        sheet = sheet.keeping(draft)
    return sheet


def dealt(sheet):
    sheet.file.write_bytes(sheet.data)
    return read_pack(sheet.file)


def resaved(sheet, change):
    book = load_workbook(io.BytesIO(sheet.data))
    change(book.active)
    book.save(data := io.BytesIO())
    return WrittenSheet(sheet.file, data.getvalue())


def parts(sheet):
    with ZipFile(io.BytesIO(sheet.data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewritten(sheet, change):
    """With the first worksheet's XML as another program might write it."""
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, part in parts(sheet).items():
            archive.writestr(name, change(part.decode()) if name.endswith("/sheet1.xml") else part)
    return WrittenSheet(sheet.file, data.getvalue())


@pytest.mark.slow
@settings(max_examples=150)
@given(DRAFTS)
def test_every_card_that_can_be_played_has_a_row(tmp_path_factory, draft):
    proof = proofread(draft, tmp_path_factory.getbasetemp())
    assert (not proof.fault) == can_be_played(draft)
    assert proof.fault or draft_from(proof.cells) == draft


@pytest.mark.slow
@settings(max_examples=20)
@given(st.lists(DRAFTS.filter(can_be_played), min_size=1, max_size=3, unique_by=lambda one: one.level))
def test_the_reader_deals_from_the_file_just_what_was_typed(tmp_path_factory, drafts):
    drafts = [replace(one, question=one.question + "!" * n) for n, one in enumerate(drafts)]
    sheet = sheet_of(tmp_path_factory.getbasetemp(), *drafts)
    pack = dealt(sheet)
    assert (pack.puzzlers, pack.mistakes, pack.notes) == (tuple(one.card for one in drafts), (), ())
    assert [card.draft for card in sheet.cards] == drafts


@pytest.mark.slow
def test_each_awkward_text_comes_back_from_every_field(tmp_path):
    empty = sheet_of(tmp_path)
    for text in AWKWARD:
        right = CardDraft(text, (text,), (), (text,), explanation=text, title=text)
        wrong = CardDraft("Question", ("Answer!",), (text,))
        assert dealt(empty.keeping(right)).puzzlers == (right.card,)
        assert draft_from(proofread(wrong, tmp_path).cells) == wrong


def test_a_spreadsheet_is_given_text_as_it_was_typed_and_no_formula(tmp_path):
    sheet = sheet_of(tmp_path, *(CardDraft(text, (text,)) for text in [*FORMULAS, "Is 1 < 2 & 3?"]))
    rows = load_workbook(io.BytesIO(sheet.data)).active.iter_rows(min_row=2, max_col=2)
    found = [(cell.value, cell.data_type, cell.number_format) for row in rows for cell in row]
    assert found == [(text, "s", "@") for text in [*FORMULAS, "Is 1 < 2 & 3?"] for _ in "QA"]


def test_true_is_offered_beside_false_and_stays_editable(tmp_path):
    draft = CardDraft("Cats purr.", ("True",))
    sheet = sheet_of(tmp_path, draft)
    assert dealt(sheet).puzzlers == (proofread(draft, tmp_path).card,)
    assert (dealt(sheet).puzzlers[0].choices, sheet.cards[0].draft) == (("True", "False"), draft)


@pytest.mark.parametrize(
    ("draft", "fault"),
    [
        (CardDraft("Our cat?"), "it has no answer"),
        (replace(CAT, question="Our {{c1::cat}}"), "for a gap"),
        (replace(DOG, wrong=("rex",)), "also given as right"),
        (replace(DOG, wrong=("Spot", "spot")), "the same choice twice"),
        (replace(DOG, explanation="x" * 171), "171 characters"),
        (replace(DOG, photograph="gone.jpg"), "not in the pack’s folder"),
        (CardDraft("our CAT", ("Tom",)), "asks the same question"),
    ],
)
def test_what_would_not_be_dealt_is_refused_with_the_reason(tmp_path, draft, fault):
    with pytest.raises(SheetError, match=fault):
        sheet_of(tmp_path, CAT, draft)


def _make_it_theirs(worksheet):
    worksheet.insert_cols(1)
    worksheet["A1"], worksheet["A2"], worksheet["A3"] = "Notes", "Gran’s idea", "=1+1"
    worksheet["B2"].font, worksheet["B2"].comment = Font(bold=True), Comment("Too easy?", "Dad")
    worksheet["D3"], worksheet["B6"] = "easy", "A row with no answer?"
    scores = worksheet.parent.create_sheet("Scores")
    scores.append([3, "=A1*2"])
    (chart := BarChart()).add_data(Reference(scores, 1, 1))
    scores.add_chart(chart)


def test_all_that_the_family_added_outlasts_adding_changing_and_deleting(tmp_path):
    theirs = resaved(sheet_of(tmp_path, CAT, DOG), _make_it_theirs)
    fish, spot = CardDraft("Our fish?", ("Bubbles",)), replace(DOG, answers=("Spot",))
    sheet = theirs.keeping(fish).keeping(spot, DOG).without(CAT)
    assert dealt(sheet).puzzlers == (spot.card, fish.card)
    before, after = parts(theirs), parts(sheet)
    assert [name for name in before if before[name] != after[name]] == ["xl/worksheets/sheet1.xml"]
    cells = load_workbook(sheet.file).active
    held = [cells[name].value for name in ("A2", "A3", "D3", "B6", "B2")]
    assert held == ["Gran’s idea", "=1+1", "easy", "A row with no answer?", None]
    assert (cells["B2"].font.bold, cells["B2"].comment.text) == (True, "Too easy?")
    assert [card.fault for card in sheet.cards] == ["", "it has no answer", ""]


def test_a_row_that_the_family_changed_meanwhile_is_neither_replaced_nor_deleted(tmp_path):
    theirs = resaved(sheet_of(tmp_path, CAT), lambda cells: cells.cell(2, 2, "Tom"))
    mine = replace(CAT, question="Our old cat?")
    assert [card.draft.answers for card in theirs.keeping(mine, CAT).cards] == [("Tom",), ("Biscuit",)]
    with pytest.raises(SheetError, match="changed in the sheet"):
        theirs.without(CAT)


def test_a_bad_row_is_listed_and_can_be_mended(tmp_path):
    theirs = resaved(sheet_of(tmp_path, CAT), lambda cells: cells.cell(2, 3, "tricky"))
    assert "its level is “tricky”" in theirs.cards[0].fault
    assert dealt(theirs.keeping(CAT, CAT)).puzzlers == (CAT.card,)


def test_the_familys_formula_is_never_written_over(tmp_path):
    def with_a_formula(xml):
        return re.sub('<c r="B2".*?</c>', '<c r="B2"><f>6*7</f><v>42</v></c>', xml)

    sheet, old = rewritten(sheet_of(tmp_path, CAT), with_a_formula), replace(CAT, answers=("42",))
    with pytest.raises(SheetError, match="B2 has a formula"):
        sheet.keeping(CAT, old)
    asked_anew = sheet.keeping(replace(old, question="Six sevens?"), old)
    assert b"<f>6*7</f><v>42</v>" in parts(asked_anew)["xl/worksheets/sheet1.xml"]


def test_a_change_that_would_reach_another_card_is_refused(tmp_path):
    merged = resaved(sheet_of(tmp_path, CAT, DOG), lambda cells: cells.merge_cells("C2:C3"))
    with pytest.raises(SheetError, match="leave the rest as it is"):
        merged.keeping(replace(CAT, level=Level.EXPERT), CAT)


@pytest.mark.parametrize(
    "dialect",
    [
        lambda xml: re.sub("<(/?)(?=[a-z])", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
        lambda xml: xml.replace(
            "</sheetData>", '<row r="3" spans="1:2"><c r="B3"/></row><row r="9"/></sheetData>'
        ),
        lambda xml: re.sub(r'<row r="\d+"', "<row", xml),
    ],
    ids=["prefixes", "empty rows", "unnumbered rows"],
)
def test_other_programs_ways_of_writing_a_worksheet_can_be_edited(tmp_path, dialect):
    sheet = rewritten(sheet_of(tmp_path, CAT), dialect).keeping(DOG)
    hinted = replace(CAT, hints=("Dunk it",))
    assert dealt(sheet.keeping(hinted, CAT)).puzzlers == (hinted.card, DOG.card)
