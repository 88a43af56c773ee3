"""Answer aloud, and choosing who reads."""

import pytest

from game.engine.interventions import ChooseReader
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Revealing, Solving
from game.engine.rules import IllegalActionError
from game.engine.seats import Skill
from game.engine.sides import Side, Stance
from game.engine.spells import Spell
from game.engine.tour.decisions import Discarding
from tests.support.engine.houses import (
    seats_of,
)
from tests.support.engine.tables import (
    QUIZ,
    TOY,
    TourTable,
    at_levels,
    lively,
)

ON = do.Proceed()


def test_one_press_turns_the_card_on_everybodys_answer_and_the_earliest_tick_counts():
    table = TourTable(aloud=True).arrive()
    table.refuses(do.Answer(), "answered aloud")
    assert table.do(do.Speak()).pending == Revealing()
    assert table.do(do.Tick(0), do.Tick(2), do.Tick(1), do.Tick(0, right=False), ON).cards == [3, 2, 3]


def test_the_game_still_judges_choices_and_hands_on_puzzlers():
    table = TourTable(aloud=True).arrive(QUIZ)
    assert table.do(do.Choose("ant")).pending == Solving(1)
    table.do(do.Choose("mite")).refuses(do.Tick(0), "given aloud")
    TourTable(aloud=True).arrive(TOY).refuses(do.Speak(), "played on the card")


def test_after_a_pass_the_stealers_have_their_moment():
    table = TourTable(aloud=True).arrive().do(do.Pass())
    assert table.pending == Solving(1)
    assert table.do(do.Speak(), do.Tick(2), ON).cards == [3, 3, 2]


def test_a_computer_players_steal_is_shown_only_as_the_card_turns():
    table = TourTable(seats_of(None, Skill.CAREFUL, None), aloud=True).give(2, Spell.SOLVE).arrive()
    assert "candle" not in [made.text for made in table.knowing(True).do(do.Speak()).view().puzzler.tries]
    assert table.do(do.Speak()).view().puzzler.right_try.text == "candle"


@pytest.mark.parametrize(("ticks", "cards", "kept"), [([], [3, 2, 3], []), ([0], [2, 3, 3], [Spell.SOLVE])])
def test_spell_8_may_steal_and_comes_back_if_the_solver_was_right(ticks, cards, kept):
    table = TourTable(aloud=True).give(1, Spell.SOLVE).arrive().do(do.Speak(), do.SolveByMagic())
    assert (table.do(*map(do.Tick, ticks), ON).cards, table[1].kept) == (cards, kept)


def test_the_ticks_settle_the_candles():
    table = lively(aloud=True).arrive().do(do.Speak()).take_sides(agree=[1], challenge=[2])
    assert table.do(do.Speak(), do.Tick(0), ON).candles == [2, 3, 1, 2]


def test_a_computer_player_writes_its_answer_down_and_the_ticks_give_its_side():
    def turned():
        return lively(seats_of(None, Skill.CAREFUL), aloud=True).arrive().knowing(True).do(do.Speak())

    assert turned().view().puzzler.sides.stances == (Stance(1, Side.WRITTEN),)
    assert turned().do(do.Tick(0), ON).candles == [2, 3]
    assert turned().do(ON).pending == Discarding(1)


def test_nobody_sees_the_answer_when_a_reader_reads_for_a_table_that_answers_aloud():
    card = TourTable(aloud=True, reader=True).arrive().view(2).puzzler
    assert (card.reader, card.back, card.stealers) == (2, None, (1, 2))


def test_a_child_reads_only_if_chosen():
    table = TourTable(at_levels(Level.FAMILY, Level.FAMILY, Level.CHILD), reader=True).arrive()
    assert table.view().puzzler.judge == 1
    card = table.intervene(ChooseReader(2)).view().puzzler
    assert (card.reader, card.judge, card.stealers) == (2, 2, ())


def test_the_chosen_reader_reads_all_but_their_own():
    table = TourTable(reader=True, chosen_reader=1)
    assert table.arrive().view().puzzler.reader == 1
    table.all_pass()
    assert table.do(ON).arrive().view().puzzler.reader == 0


@pytest.mark.parametrize(("reader", "seat"), [(True, 1), (True, 7), (False, 0)])
def test_only_a_person_at_a_table_with_a_reader_can_be_chosen(reader, seat):
    with pytest.raises(IllegalActionError, match="Reader"):
        TourTable(seats_of(None, Skill.NOVICE), reader=reader).intervene(ChooseReader(seat))


def test_the_clock_waits_for_the_reading():
    table = TourTable(reader=True, time_limit=30).arrive()
    assert table.view().puzzler.being_read
    assert not table.do(do.FinishReading()).view().puzzler.being_read
    TourTable(reader=True).arrive().refuses(do.FinishReading(), "not waiting")
