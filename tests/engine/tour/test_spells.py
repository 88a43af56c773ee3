import pytest

from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.roaming import events as saw
from game.engine.spells import Spell
from tests.support.engine.houses import (
    CHAPEL,
    DOLL_ROOM,
    DOORS,
    GAME_ROOM,
    KITCHEN,
    LIBRARY,
    LITTLE_ROOM,
    SPELL_SPACE,
    START,
    STUDY,
)
from tests.support.engine.tables import PILE, TourTable

PUZZLER = now.Drawing(0, Level.FAMILY)
NEXT_TURN = now.Rolling(1)
AIMED = [Spell(number) for number in (4, 5, 6, 14)]


def targets(table):
    return {action.target for action in table.actions if isinstance(action, do.Aim)}


@pytest.mark.parametrize("spell", list(map(Spell, (1, 2, 3, 10, 11, 12, 13, 17, 18))))
def test_an_obeyed_spell_goes_under_the_deck(spell):
    table = TourTable().cast(spell)
    assert (table.state.spells[-1], len(table.state.spells), table[0].kept) == (spell, 36, [])


@pytest.mark.parametrize("spell", AIMED)
def test_no_spell_can_be_aimed_at_yourself_the_ghost_or_the_little_room(spell):
    assert targets(TourTable(4).make_ghost(1).put_in_little_room(2).draw(spell)) == {3}


@pytest.mark.parametrize("spell", AIMED)
def test_a_spell_with_a_target_must_be_aimed(spell):
    TourTable().draw(spell).refuses(do.Proceed(), "must be aimed")


@pytest.mark.parametrize("spell", AIMED)
def test_a_spell_with_no_possible_target_does_nothing(spell):
    table = TourTable(2).make_ghost(1).cast(spell)
    assert (table.events, table.state.spells[-1]) == ([saw.TurnBegan(1)], spell)


def test_spell_1_is_an_extra_turn_taken_at_once():
    table = TourTable().cast(Spell(1))
    assert table.pending == now.Rolling(0)
    assert table.idle().pending == NEXT_TURN


def test_spell_2_jumps_to_your_destination_and_draws_a_puzzler():
    table = TourTable().cast(Spell(2))
    assert (table[0].at, table.pending) == (LIBRARY, PUZZLER)


def test_spell_3_discards_with_no_puzzler_and_no_further_roll():
    table = TourTable().cast(Spell(3))
    assert (table[0].pile, table[0].at, table.pending) == ([KITCHEN, STUDY], SPELL_SPACE, NEXT_TURN)


def test_spell_3_leaves_the_hint_penalty():
    table = TourTable().draw(Spell(3))
    table[0].penalty = 2
    assert table.do(do.Proceed())[0].penalty == 2


def test_spell_4_puts_your_bottom_card_under_a_rivals_pile():
    table = TourTable()
    table[0].pile = [LIBRARY, CHAPEL]
    table.draw(Spell(4)).do(do.Aim(2))
    assert (table[0].pile, table[2].pile, table.pending) == ([LIBRARY], [*PILE, CHAPEL], NEXT_TURN)


@pytest.mark.parametrize(("pile", "penalty"), [([LIBRARY, STUDY], 2), ([LIBRARY], 0)])
def test_spell_4_ends_the_hint_penalty_only_by_leading_to_the_little_room(pile, penalty):
    table = TourTable().draw(Spell(4))
    table[0].pile, table[0].penalty = pile, 2
    assert table.do(do.Aim(1))[0].penalty == penalty


def test_spell_5_sends_another_guest_to_start():
    table = TourTable()
    table[2].at = STUDY
    table.draw(Spell(5)).refuses(do.Aim(2, KITCHEN), "at that room")
    assert (table.do(do.Aim(2))[2].at, table[0].at, table.pending) == (START, SPELL_SPACE, NEXT_TURN)


def test_spell_6_sends_another_guest_to_any_room_but_the_little_room():
    table = TourTable(2).draw(Spell(6))
    assert table.actions == tuple(do.Aim(1, room) for room in DOORS if room != LITTLE_ROOM)
    assert table.do(do.Aim(1, CHAPEL))[1].at == CHAPEL


def test_a_guest_sent_to_their_destination_draws_a_puzzler_on_their_own_turn():
    table = TourTable().draw(Spell(6)).do(do.Aim(2, LIBRARY))
    assert table.pending == NEXT_TURN
    assert table.idle().pending == now.Drawing(2, Level.FAMILY)


@pytest.mark.parametrize(("spell", "place"), [(10, DOLL_ROOM), (11, START), (12, GAME_ROOM)])
def test_spells_10_to_12_send_you_to_the_doll_room_start_and_the_game_room(spell, place):
    table = TourTable().cast(Spell(spell))
    assert (table[0].at, table.pending) == (place, NEXT_TURN)


@pytest.mark.parametrize(("spell", "room"), [(10, DOLL_ROOM), (12, GAME_ROOM)])
def test_spells_10_and_12_are_an_arrival_if_that_is_your_destination(spell, room):
    table = TourTable()
    table[0].pile = [room]
    assert table.cast(Spell(spell)).pending == PUZZLER


def test_spell_13_sits_out_one_turn():
    table = TourTable(2).cast(Spell(13)).idle()
    assert table.events[-2:] == [saw.SatOut(0), saw.TurnBegan(1)]
    assert table.idle().pending == now.Rolling(0)


def test_two_lost_turns_add_up():
    table = TourTable(2)
    table[0].lost_turns = 1
    table.cast(Spell(13))
    assert [table.idle().pending.seat for _ in range(3)] == [1, 1, 0]


def test_play_goes_on_when_everybody_sits_out():
    assert TourTable(2).cast(Spell(13)).cast(Spell(13)).pending == now.Rolling(0)


def test_a_guest_sitting_out_may_still_steal():
    assert TourTable(2).cast(Spell(13)).arrive().all_pass() == [1, 0]


def test_spell_14_puts_a_rivals_bottom_card_under_your_pile():
    table = TourTable()
    table[1].pile = [LIBRARY, CHAPEL]
    table.draw(Spell(14)).do(do.Aim(1))
    assert (table[0].pile, table[1].pile, table.pending) == ([*PILE, CHAPEL], [LIBRARY], NEXT_TURN)


def test_spell_14_may_take_an_only_card_whose_owner_goes_up_and_solves_on_their_own_turn():
    table = TourTable()
    table[2].pile, table[2].penalty = [CHAPEL], 2
    assert targets(table.draw(Spell(14))) == {1, 2}
    table.do(do.Aim(2))
    assert (table[0].pile, table[2].at, table[2].penalty) == ([*PILE, CHAPEL], LITTLE_ROOM, 0)
    assert table.pending == NEXT_TURN
    assert table.idle().pending == now.Drawing(2, Level.FAMILY)


def test_spell_14_is_compulsory_even_when_it_must_take_an_only_card():
    table = TourTable(2)
    table[1].pile = [CHAPEL]
    table.draw(Spell(14)).refuses(do.Proceed(), "must be aimed")


def test_other_spells_may_be_aimed_at_a_guest_with_one_card():
    table = TourTable()
    table[1].pile = [LIBRARY]
    assert targets(table.draw(Spell(4))) == {1, 2}


def test_spell_18_does_nothing_for_anyone_but_the_ghost():
    table = TourTable().make_ghost(2).cast(Spell(18))
    assert (table.state.ghost, table.pending) == (2, NEXT_TURN)
