import pytest

from tests.support.puzzlers.sheets import answers, read


def between_good_rows(folder, lines):
    return read(folder, f'question,answer,hint,level\nFirst?,a,,child\n{lines}\n"Last, at last?",z,,child\n')


@pytest.mark.parametrize(
    "line",
    [
        "In Paris, what did we eat?,crêpes,Flat,child",
        "In Paris,what did we eat?,crêpes,,",
        "In Paris, what did we eat?,crêpes,",
        "In Paris, we ate these,crêpes",
        "Who is he?,Smith, John",
        "How many pieces?,1,000",
        "How far?,1,5",
        "What is 1,000 less 1?,999",
    ],
)
def test_a_comma_that_shifts_cells_is_a_bad_row(tmp_path, line):
    pack = between_good_rows(tmp_path, line)
    (mistake,) = pack.mistakes
    assert mistake.startswith("Row 3: a comma too many")
    assert answers(pack) == ["a", "z"]


@pytest.mark.parametrize(
    ("line", "question", "answer"),
    [
        ("Who?,Dad", "Who?", "Dad"),
        ("Name our cat, Biscuit, Crumbly", "Name our cat", "Biscuit"),
        ("12 x 12,144", "12 x 12", "144"),
        ("Knock knock,Who’s there?", "Knock knock", "Who’s there?"),
        ('How long is a 12" ruler?,a foot', 'How long is a 12" ruler?', "a foot"),
        ('"Tea, anyone" is whose cry?,Gran', '"Tea, anyone" is whose cry?', "Gran"),
        ('"Red, white, blue, and\nwhat?",green,,', "Red, white, blue, and\nwhat?", "green"),
    ],
)
def test_short_rows_and_harmless_quotes_are_read_as_meant(tmp_path, line, question, answer):
    pack = between_good_rows(tmp_path, line)
    assert (pack.puzzlers[1].question, answers(pack), pack.mistakes) == (question, ["a", answer, "z"], ())


@pytest.mark.parametrize("next_row", ["Next?,b,,", 'Next?,b,About 5",', '"Next?",b,,'])
@pytest.mark.parametrize("unclosed", ['"Who?,Dad,,', 'Who?,Dad,"Tall,'])
def test_an_unclosed_quote_spoils_only_its_own_row(tmp_path, unclosed, next_row):
    pack = between_good_rows(tmp_path, f"{unclosed}\n{next_row}\nLonely?")
    assert answers(pack) == ["a", "b", "z"]
    assert [mistake[:18] for mistake in pack.mistakes] == ['Row 3: a quote (")', "Row 5: it has no a"]
