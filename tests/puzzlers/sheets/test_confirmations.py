"""What a family says of a sheet's columns overrules what the game would guess."""

import pytest

from game.puzzlers.sheets import read_pack
from game.puzzlers.sheets.columns import ColumnRole, Confirmed
from game.puzzlers.sheets.gathering import interpret
from game.puzzlers.sheets.reading import read_sheets
from tests.support.puzzlers.sheets import read
from tests.support.puzzlers.two_questions import BOTH, cards, keyed


def confirmed(file, *roles, headed=True):
    ((section, _, _),) = interpret(read_sheets(file), {})
    return {section.key: Confirmed(roles, headed)}


def test_what_the_family_confirms_holds_until_the_headings_change(tmp_path):
    assert read(tmp_path, keyed("Question,A,B,C,D,Correct index", 1, 2)).doubts
    said = confirmed(
        file := tmp_path / "ours.csv", ColumnRole.QUESTION, *[ColumnRole.CHOICE] * 4, ColumnRole.FROM_ZERO
    )
    file.write_text(file.read_text() + "Last?,a,b,c,d,3")
    assert [card.answers for card in read_pack(file, said).puzzlers] == [("Bee",), ("Flute",), ("d",)]
    file.write_text(keyed("Question,A,B,C,D,Correct", 2, 3))
    assert cards(read_pack(file, said)) == BOTH


def test_the_family_can_turn_flashcards_round_and_say_that_the_first_row_is_headings(tmp_path):
    assert len(read(tmp_path, "Spanish,English\nperro,dog").puzzlers) == 2
    said = confirmed(file := tmp_path / "ours.csv", ColumnRole.ANSWER, ColumnRole.QUESTION)
    assert cards(read_pack(file, said)) == [("dog", ("perro",), ())]


@pytest.mark.parametrize(
    ("roles", "why"),
    [
        ((ColumnRole.HINT, ColumnRole.ANSWER), "no column holds the questions"),
        ((ColumnRole.QUESTION, ColumnRole.HINT), "no column holds the right answers"),
        ((ColumnRole.QUESTION, ColumnRole.LETTER), "none holds the choices"),
    ],
)
def test_roles_that_make_no_card_are_a_doubt(tmp_path, roles, why):
    read(tmp_path, "Question,Answer\nWho?,B")
    (doubt,) = read_pack(file := tmp_path / "ours.csv", confirmed(file, *roles)).doubts
    assert why in doubt
