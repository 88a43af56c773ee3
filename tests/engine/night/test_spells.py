"""Each of the 18 spells, in the order of their numbers."""

import pytest

from game.engine.night.decisions import SearchingAfar
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Drawing, Rolling, Warding
from game.engine.roaming.events import SatOut, TurnBegan
from game.engine.sleuthing.actions import Search
from game.engine.sleuthing.decisions import Looking, Questioning
from game.engine.spells import KEPT, Spell
from tests.support.engine.houses import (
    CHAPEL,
    DOLL_ROOM,
    GAME_ROOM,
    HOUSE,
    KITCHEN,
    LIBRARY,
    LITTLE_ROOM,
    SPELL_SPACE,
    START,
    STUDY,
)
from tests.support.engine.tables import CARDS_IN, MISTAKE, RIGHT, WRONG, NightTable

QUESTIONS = Questioning(0, None, may_accuse=False)
PUZZLER = Drawing(0, Level.FAMILY)
ALL_ROOMS = HOUSE.clue_rooms


def uneven():
    """Seat 0 has searched the Library and the Study, seat 1 the Study and the Kitchen, and seat 2 nothing."""
    return NightTable().has_searched(0, LIBRARY, STUDY).has_searched(1, STUDY, KITCHEN)


def test_1_the_extra_turn_follows_the_questions_even_after_a_no():
    table = NightTable().cast(Spell.EXTRA_TURN)
    assert table.pending == QUESTIONS
    assert not table.ask(1, CARDS_IN[STUDY][0])
    assert table.pending == Rolling(0)
    assert table.idle().pending == Rolling(1)


def test_2_jumps_to_any_unsearched_clue_room_for_its_puzzler():
    table = uneven().draw(Spell.JUMP)
    assert table.pending.rooms_for(None) == [room for room in ALL_ROOMS if room not in (LIBRARY, STUDY)]
    table.refuses(do.Aim(None, LITTLE_ROOM), "that room")
    assert (table.do(do.Aim(None, KITCHEN)).pending, table[0].at) == (PUZZLER, KITCHEN)


def test_3_searches_any_clue_room_from_afar():
    table = NightTable().draw(Spell.DISCARD).do(do.Aim(None, STUDY))
    assert (table.pending, table[0].at) == (Questioning(0, STUDY, False), SPELL_SPACE)
    assert table.secrets(0).in_hand.cards == CARDS_IN[STUDY]


@pytest.mark.parametrize("spell", [Spell.JUMP, Spell.DISCARD, Spell.RELIEVE])
def test_2_3_and_14_lapse_with_no_room_left(spell):
    table = uneven().has_searched(0, *ALL_ROOMS).draw(spell)
    assert table.pending.idle
    assert (table.do(do.Proceed()).pending, table.state.spells[-1]) == (QUESTIONS, spell)


def test_4_has_a_rival_search_a_room_that_the_drawer_has_searched_and_they_have_not():
    table = uneven().draw(Spell.GIVE)
    assert table.pending.aims == (do.Aim(1, LIBRARY), do.Aim(2, LIBRARY), do.Aim(2, STUDY))
    assert table.do(do.Aim(2, STUDY)).pending == Looking(2, STUDY)
    assert (table.do(do.Proceed()).pending, table.searched(2)) == (QUESTIONS, [STUDY])


def test_4_does_nothing_with_nothing_to_show():
    assert NightTable().draw(Spell.GIVE).pending.idle


@pytest.mark.parametrize(("answer", "searched"), [(do.Agree(), []), (do.Decline(), [STUDY])])
def test_4_is_warded_by_the_drawer(answer, searched):
    table = uneven().give(0, Spell.WARD).give(2, Spell.WARD).draw(Spell.GIVE).do(do.Aim(2, STUDY))
    assert table.pending == Warding(0, Spell.GIVE, 2, STUDY)
    assert table.do(answer).searched(2) == searched


def test_5_sends_another_guest_to_start():
    table = NightTable()
    table[1].at = STUDY
    assert (table.draw(Spell.SEND_TO_START).do(do.Aim(1))[1].at, table.pending) == (START, QUESTIONS)


def test_6_sends_another_guest_to_any_room_but_the_little_room():
    table = NightTable().draw(Spell.SEND_TO_ROOM)
    assert table.pending.rooms_for(1) == list(HOUSE.rooms)
    assert (table.do(do.Aim(1, CHAPEL))[1].at, table.pending) == (CHAPEL, QUESTIONS)


def test_7_steals_first_and_its_owner_has_then_missed():
    table = NightTable().give(2, Spell.STEAL_EARLY).arrive().do(do.Claim(2), RIGHT, do.Proceed())
    assert (table.pending, table.view().missed) == (SearchingAfar(2), (0,))


@pytest.mark.parametrize(
    ("room", "after"), [(STUDY, Questioning(0, STUDY, False)), (LITTLE_ROOM, Questioning(0, None, True))]
)
def test_8_solves_by_magic(room, after):
    assert NightTable().give(0, Spell.SOLVE).arrive(room).do(do.SolveByMagic(), do.Proceed()).pending == after


def test_9_on_a_seven_jumps_to_any_unsearched_clue_room():
    table = uneven().give(0, Spell.LUCKY_SEVEN).roll(7)
    for room in (LIBRARY, LITTLE_ROOM):
        table.refuses(do.Leap(room), "Destination")
    assert (table.do(do.Leap(KITCHEN)).pending, table[0].at, table[0].kept) == (PUZZLER, KITCHEN, [])


def test_9_is_not_offered_with_no_room_left():
    assert NightTable().has_searched(0, *ALL_ROOMS).give(0, Spell.LUCKY_SEVEN).roll(7).pending.leaps == ()


@pytest.mark.parametrize(("spell", "room"), [(Spell.DOLL_ROOM, DOLL_ROOM), (Spell.GAME_ROOM, GAME_ROOM)])
def test_10_and_12_draw_a_puzzler_there_only_if_it_is_unsearched(spell, room):
    fresh, stale = NightTable().cast(spell), NightTable().has_searched(0, room).cast(spell)
    assert (fresh[0].at, fresh.pending, stale[0].at, stale.pending) == (room, PUZZLER, room, QUESTIONS)


def test_11_goes_to_start():
    table = NightTable().cast(Spell.GO_TO_START)
    assert (table[0].at, table.pending) == (START, QUESTIONS)


def test_13_sits_out_a_turn_and_its_questions_but_may_still_steal():
    table = NightTable(2).cast(Spell.SIT_OUT)
    assert table.pending == QUESTIONS
    assert table.end_turn().arrive().all_pass() == [1, 0]
    assert table.do(do.Proceed()).end_turn().events == [SatOut(0), TurnBegan(1)]


def test_14_searches_a_room_that_a_rival_has_searched():
    table = uneven().draw(Spell.RELIEVE)
    assert table.pending.aims == (do.Aim(1, KITCHEN),)
    assert table.do(do.Aim(1, KITCHEN)).pending == Questioning(0, KITCHEN, False)


@pytest.mark.parametrize(("answer", "found"), [(do.Agree(), None), (do.Decline(), KITCHEN)])
def test_14_is_warded_by_the_rival(answer, found):
    table = uneven().give(0, Spell.WARD).give(1, Spell.WARD).draw(Spell.RELIEVE).do(do.Aim(1, KITCHEN))
    assert table.pending == Warding(1, Spell.RELIEVE, 1, KITCHEN)
    assert table.do(answer).pending == Questioning(0, found, False)


def allied():
    return NightTable().give(0, Spell.ALLIANCE).arrive().do(do.Invite(1), do.Agree())


def test_15_if_right_searches_this_room_and_the_ally_any_one():
    table = allied().do(RIGHT, do.Proceed(), Search(STUDY), do.Proceed())
    assert (table.pending, table.searched(1)) == (Questioning(0, LIBRARY, False), [STUDY])


def test_15_if_wrong_the_ally_cannot_steal():
    assert allied().do(WRONG).all_pass() == [2]


@pytest.mark.parametrize(
    "spell", [Spell.DOLL_ROOM, Spell.GO_TO_START, Spell.GAME_ROOM, Spell.SIT_OUT, Spell.GHOST]
)
def test_16_cancels_a_harm_and_the_questions_follow(spell):
    table = NightTable().give(0, Spell.WARD).draw(spell).do(do.Agree())
    assert (table.pending, table[0].at, table[0].lost_turns) == (QUESTIONS, SPELL_SPACE, 0)
    assert table.state.spells[-2:] == [spell, Spell.WARD]


@pytest.mark.parametrize("spell", sorted(KEPT))
def test_a_kept_spell_is_kept(spell):
    table = NightTable().cast(spell)
    assert (table[0].kept, table.pending) == ([spell], QUESTIONS)


def test_17_makes_the_ghost_whose_turn_ends_with_no_questions():
    table = NightTable().cast(Spell.GHOST)
    assert (table.state.ghost, table.pending) == (0, Rolling(1))


def test_17_does_nothing_with_nobody_to_haunt():
    assert NightTable(2).accuse(MISTAKE).draw(Spell.GHOST).pending.idle


def test_18_frees_a_ghost_and_does_nothing_for_anyone_else():
    table = NightTable().make_ghost(0).cast(Spell.FREE_GHOST)
    assert (table.state.ghost, table.pending) == (None, Rolling(1))
    assert table.draw(Spell.FREE_GHOST).pending.idle
