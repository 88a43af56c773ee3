import pytest

from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.roaming import events as saw
from game.engine.spells import Spell
from tests.support.engine.houses import (
    CRYPT,
    DOLL_ROOM,
    DOORS,
    KITCHEN,
    LIBRARY,
    SPELL_SPACE,
    STAIR_FOOT,
    START,
    STUDY,
)
from tests.support.engine.tables import PILE, TourTable


def haunting(guests=3, **options):
    """Seat 0 is the Ghost, about to roll. The others are on Start."""
    return TourTable(guests, **options).make_ghost(0)


def test_whoever_draws_spell_17_is_the_ghost_and_their_turn_ends():
    table = TourTable().cast(Spell(17))
    assert (table.view().ghost, table.events) == (0, [saw.BecameGhost(0), saw.TurnBegan(1)])


def test_the_ghost_faces_no_puzzler_in_its_destination():
    table = haunting(2).step(DOORS[LIBRARY], LIBRARY)
    assert table.pending == now.Rolling(1)
    assert table.idle().pending == now.Rolling(0)


def test_the_ghost_cannot_steal_claim_or_be_an_ally():
    table = TourTable().make_ghost(1).give(0, Spell.ALLIANCE).give(1, Spell.STEAL_EARLY).arrive()
    table.refuses(do.Claim(1), "may not Steal")
    table.refuses(do.Invite(1), "cannot be an ally")
    assert table.all_pass() == [0, 2]


def test_the_ghost_cannot_use_a_kept_spell():
    haunting().give(0, Spell.LUCKY_SEVEN).roll(7).refuses(do.Leap(LIBRARY), "spell 9")


def test_the_ghosts_cards_lost_turns_and_penalty_wait_until_it_is_free():
    table = haunting(2).give(0, Spell.SOLVE)
    table[0].lost_turns, table[0].penalty = 1, 2
    assert table.idle(2).pending == now.Rolling(0)
    table.step(6, 7)
    assert (table[0].pile, table[0].kept, table[0].penalty) == (PILE, [Spell.SOLVE], 2)
    assert saw.SatOut(0) in table.idle().events


def test_the_ghost_rolls_with_no_hint_penalty_and_doubles_like_anyone():
    table = haunting(doubled=True)
    table[0].penalty = 2
    assert table.roll(3).pending.steps == 6


def test_the_ghost_may_end_in_any_room_but_the_little_room_without_an_exact_count():
    assert haunting().roll(5, start=STAIR_FOOT).ends == {6, 16, CRYPT, KITCHEN, STUDY, DOLL_ROOM}


def test_the_ghost_needs_an_exact_count_to_reach_a_guest_on_a_runner():
    table = haunting().roll(3, start=1)
    table.refuses(do.Move(START), "cannot end there")
    assert table.do(do.Move(22)).state.ghost == 0


@pytest.mark.parametrize("place", [9, KITCHEN])
def test_ending_with_a_guest_tags_them_and_frees_the_old_ghost_there(place):
    table = haunting()
    table[2].at = place
    table.step(8, place)
    assert table.events[1:] == [saw.WentFree(0), saw.BecameGhost(2, tagged_by=0), saw.TurnBegan(1)]
    assert (table.state.ghost, table[0].at, table[2].at) == (2, place, place)


def test_among_several_guests_the_ghost_picks():
    table = haunting(4)
    table[3].at = STUDY
    assert table.step(1, START).actions == (do.Tag(1), do.Tag(2))
    assert (table.do(do.Tag(2)).state.ghost, table.pending) == (2, now.Rolling(1))


def test_walking_onto_the_ghost_does_nothing():
    assert TourTable().make_ghost(2).step(1, START).state.ghost == 2


def test_no_ward_stops_a_tag():
    table = haunting(2).give(1, Spell.WARD).step(1, START)
    assert (table.state.ghost, table[1].kept, table.pending) == (1, [Spell.WARD], now.Rolling(1))


def test_a_freed_guest_is_safe_until_they_have_finished_a_turn_as_themselves():
    table = haunting(2).step(1, START)
    assert table.step(1, START).state.ghost == 1
    assert table.step(START, 1).step(START, 1).state.ghost == 0


def test_a_turn_sat_out_does_not_end_a_freed_guests_safety():
    table = haunting(2)
    table[0].lost_turns = 1
    assert saw.SatOut(0) in table.step(1, START).idle().events
    assert table.step(1, START).state.ghost == 1


def test_the_ghost_does_not_pick_among_safe_guests():
    table = haunting()
    table[1].safe = True
    assert table.step(1, START).state.ghost == 2


def test_a_guest_freed_in_their_destination_faces_a_puzzler_next_turn():
    table = haunting(2)
    table[1].at = LIBRARY
    assert table.step(DOORS[LIBRARY], LIBRARY).idle().pending == now.Drawing(0, Level.FAMILY)


def test_spell_18_frees_the_ghost_who_draws_it_and_the_turn_ends():
    table = haunting().cast(Spell(18))
    assert (table.state.ghost, table.view().players[0].safe, table.pending) == (None, True, now.Rolling(1))


@pytest.mark.parametrize("spell", list(map(Spell, range(1, 18))))
def test_any_other_spell_has_no_effect_on_the_ghost_and_goes_under_the_deck(spell):
    table = haunting().give(0, Spell.WARD).cast(spell)
    assert (table.events, table[0].kept, table.state.spells[-1]) == ([saw.TurnBegan(1)], [Spell.WARD], spell)


def test_a_ghost_that_tags_on_a_spell_space_draws_no_spell():
    table = haunting()
    table[1].at = SPELL_SPACE
    deck = list(table.state.spells)
    table.step(4, SPELL_SPACE)
    assert (table.state.ghost, table.state.spells, table.pending) == (1, deck, now.Rolling(1))


@pytest.mark.parametrize("guests", [2, 3])
def test_a_second_spell_17_frees_the_old_ghost_where_it_stands_even_if_nobody_else_is_left(guests):
    table = TourTable(guests).make_ghost(1)
    table[1].at = STUDY
    table.cast(Spell(17))
    assert (table.state.ghost, table[1].at, table[1].safe) == (0, STUDY, True)


def test_the_ghost_goes_free_when_the_last_other_guest_reaches_the_little_room():
    assert TourTable().make_ghost(1).last_puzzler().state.ghost == 1
    assert TourTable().make_ghost(1).put_in_little_room(2).last_puzzler().state.ghost is None


def test_spell_17_does_nothing_when_all_the_others_are_in_the_little_room():
    assert TourTable(2).put_in_little_room(1).cast(Spell(17)).state.ghost is None


def test_a_safe_guest_can_still_draw_spell_17():
    table = TourTable()
    table[0].safe = True
    assert (table.cast(Spell(17)).state.ghost, table[0].safe) == (0, False)
