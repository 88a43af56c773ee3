from game.engine.roaming import actions as do
from game.engine.roaming.view import CardBack
from game.engine.seats import Skill
from game.engine.spells import Spell
from tests.support.engine.houses import seats_of
from tests.support.engine.tables import HINTS, QUIZ, RIGHT, WRONG, TourTable


def with_computers(*computers):
    return seats_of(*(Skill.NOVICE if at in computers else None for at in range(4)))


def test_with_the_decoder_nobody_reads_and_everyone_may_steal():
    table = TourTable().arrive()
    assert table.view().puzzler.reader is None
    table.refuses(do.Verdict(right=True), "Decoder judges")
    assert table.all_pass() == [0, 1, 2]


def test_the_previous_player_reads_and_alone_sees_hints_and_answer():
    table = TourTable(reader=True).idle().arrive()
    assert table.view().puzzler.reader == 0
    assert table.view(0).puzzler.back == CardBack(("candle",), HINTS, "It melts.", None)
    assert [table.view(seat).puzzler.back for seat in (None, 1, 2)] == [None] * 3


def test_the_reader_judges_spoken_answers():
    table = TourTable(reader=True).arrive()
    table.refuses(RIGHT, "Reader judges")
    assert table.do(do.Verdict(right=False), do.Verdict(right=True), do.Proceed()).cards == [3, 2, 3]


def test_the_reader_cannot_steal_even_with_spell_7():
    table = TourTable(reader=True).give(2, Spell.STEAL_EARLY).arrive()
    table.refuses(do.Claim(2), "may not Steal")
    assert table.all_pass() == [0, 1]


def test_the_reader_cannot_be_an_ally():
    TourTable(reader=True).give(0, Spell.ALLIANCE).arrive().refuses(do.Invite(2), "cannot be an ally")


def test_reading_falls_to_the_nearest_earlier_person():
    assert TourTable(with_computers(3), reader=True).arrive().view().puzzler.reader == 2


def test_with_no_other_person_the_decoder_serves():
    table = TourTable(with_computers(1, 2, 3), reader=True).arrive()
    assert table.view().puzzler.reader is None
    assert table.do(WRONG).all_pass() == [1, 2, 3]


def test_with_hints_off_the_reader_only_reads_and_may_steal():
    table = TourTable(2, reader=True, hints=False).arrive()
    assert (table.view().puzzler.reader, table.view(1).puzzler.back) == (1, None)
    table.refuses(do.Verdict(right=True), "Decoder judges")
    assert table.do(WRONG, RIGHT, do.Proceed()).cards == [3, 2]


def test_the_game_judges_multiple_choice_even_with_a_reader():
    table = TourTable(reader=True).arrive(QUIZ)
    table.refuses(do.Verdict(right=True), "one of its choices")
    assert table.do(do.Choose("mite"), do.Proceed()).cards == [2, 3, 3]
