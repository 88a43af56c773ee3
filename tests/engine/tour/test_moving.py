import pytest

from game.engine.board import Ground
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.roaming import events as saw
from game.engine.spells import Spell
from tests.support.engine.houses import (
    CRYPT,
    DOORS,
    HOUSE,
    KITCHEN,
    LIBRARY,
    PASSAGE_MOUTH,
    SPELL_SPACE,
    STAIR_FOOT,
    STAIR_HEAD,
    START,
    STUDY,
    reground,
)
from tests.support.engine.tables import TourTable


@pytest.mark.parametrize("face", [1, 3, 5])
def test_the_whole_roll_must_be_used_without_retracing(face):
    table = TourTable()
    table[0].pile = [STUDY]
    assert table.roll(face).ends == {face, 24 - face}


def test_a_move_cannot_stop_short():
    TourTable().roll(3).refuses(do.Move(1), "cannot end there")


def test_a_move_walks_the_token_along_its_route_and_ends_the_turn():
    table = TourTable().roll(3).do(do.Move(21))
    assert table[0].at == 21
    assert table.events == [saw.Walked(0, (0, 23, 22, 21)), saw.TurnBegan(1)]


def test_a_move_cannot_come_back_to_the_space_it_started_from():
    table = TourTable(doubled=True).roll(5, start=10)
    assert 10 not in table.ends  # The loop through the passage and the Crypt is ten steps long.
    assert 20 in table.ends


def test_doubled_rolls_move_twice_the_face():
    assert TourTable(doubled=True).roll(3).events == [saw.Rolled(0, 3, 6)]


def test_the_hint_penalty_comes_off_after_doubling():
    table = TourTable(doubled=True)
    table[0].penalty = 2
    assert table.roll(3).pending.steps == 4


@pytest.mark.parametrize("penalty", [1, 3])
def test_at_zero_or_less_the_token_stays_and_the_turn_ends(penalty):
    table = TourTable()
    table[0].penalty = penalty
    assert table.roll(1).events == [saw.Rolled(0, 1, 0), saw.Stayed(0), saw.TurnBegan(1)]
    assert table[0].at == START


def test_tokens_pass_and_share_spaces():
    table = TourTable()
    table[1].at, table[2].at = 1, 3
    assert table.roll(3).do(do.Move(3))[0].at == table[2].at


def test_a_room_that_is_not_your_destination_is_closed():
    assert TourTable().roll(1, start=DOORS[KITCHEN]).ends == {7, 9}


def test_entering_your_destination_needs_no_exact_count_and_ends_the_move():
    table = TourTable().roll(11).do(do.Move(LIBRARY))
    assert table.events == [saw.Walked(0, (0, 1, 2, LIBRARY)), saw.Arrived(0, LIBRARY)]


def test_you_may_walk_past_your_destination():
    assert TourTable().roll(5).ends == {LIBRARY, 5, 19}


def test_a_room_is_one_space_so_leaving_it_costs_one_step():
    assert TourTable().roll(1, start=KITCHEN).ends == {DOORS[KITCHEN]}


def test_an_ordinary_stair_is_one_step_from_foot_to_head_and_back():
    assert STAIR_HEAD in TourTable().roll(1, start=STAIR_FOOT).ends
    assert STAIR_FOOT in TourTable().roll(1, start=STAIR_HEAD).ends


def test_one_step_into_a_secret_passage_comes_out_in_its_room():
    table = TourTable().step(PASSAGE_MOUTH, CRYPT)
    assert (table[0].at, table.pending) == (CRYPT, now.Rolling(1))


def test_after_a_passage_you_walk_on_with_what_is_left():
    assert TourTable().roll(3, start=PASSAGE_MOUTH).ends == {15, 21, 9, 11}


def test_a_passage_into_your_destination_is_an_arrival():
    table = TourTable()
    table[0].pile = [CRYPT]
    assert table.roll(3, start=PASSAGE_MOUTH).ends == {15, 21, CRYPT}
    assert table.do(do.Move(CRYPT)).pending == now.Drawing(0, Level.FAMILY)


def test_a_passage_runs_one_way():
    assert TourTable().roll(1, start=CRYPT).ends == {DOORS[CRYPT]}


def test_ending_on_a_spell_space_draws_the_top_spell():
    table = TourTable()
    top = table.state.spells[0]
    assert saw.DrewSpell(0, top) in table.roll(5).do(do.Move(SPELL_SPACE)).events


def test_passing_over_a_spell_space_draws_nothing():
    assert TourTable().roll(7).do(do.Move(7)).pending == now.Rolling(1)


def test_staying_on_a_spell_space_draws_nothing():
    table = TourTable()
    table[0].penalty = 1
    assert table.roll(1, start=SPELL_SPACE).pending == now.Rolling(1)


def test_being_sent_to_a_spell_space_draws_nothing():
    table = TourTable()
    table.state.board = reground(HOUSE, Ground.SPELL, [START])
    assert table.cast(Spell.GO_TO_START).pending == now.Rolling(1)


def test_a_guest_standing_in_their_destination_draws_a_puzzler_instead_of_rolling():
    table = TourTable()
    table[1].at = LIBRARY
    assert table.idle().pending == now.Drawing(1, Level.FAMILY)
    table.refuses(do.Roll(), "waiting for a Puzzler")


def test_the_same_room_twice_running_brings_a_second_puzzler_at_once():
    table = TourTable()
    table[0].pile = [LIBRARY, LIBRARY, STUDY]
    assert table.solve().pending == now.Drawing(0, Level.FAMILY)
