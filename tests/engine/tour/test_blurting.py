import pytest

from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.roaming import events as saw
from game.engine.spells import Spell
from game.engine.tour.decisions import Forfeiting
from game.engine.tour.soundness import check_tour
from tests.support.engine.tables import RIGHT, WRONG, TourTable

YES, NO = do.Agree(), do.Decline()


def offers(table):
    offered = []
    while isinstance(table.pending, Forfeiting):
        offered.append(table.pending.seat)
        table.do(NO)
    return offered


def test_every_other_guest_is_offered_a_discard_clockwise_from_the_blurter():
    assert offers(TourTable(4).arrive().do(do.Blurt(2))) == [3, 0, 1]


def test_the_ghost_and_guests_in_the_little_room_get_no_offer():
    table = TourTable(5).make_ghost(2).put_in_little_room(3)
    assert offers(table.arrive().do(do.Blurt(1))) == [4, 0]


def test_each_guest_chooses_whether_to_discard():
    assert TourTable(4).arrive().do(do.Blurt(1), YES, NO, YES).cards == [2, 3, 2, 3]


def test_a_blurted_puzzler_is_void():
    table = TourTable().arrive().do(do.Blurt(1))
    assert (table.view().puzzler, table.events) == (None, [saw.Blurted(1)])
    table.refuses(RIGHT, "Not now")


def test_the_active_guest_who_discards_rolls_on_with_no_hint_penalty():
    table = TourTable().arrive().do(do.TakeHint(), do.Blurt(2), YES, NO)
    assert (table.pending, table[0].penalty) == (now.Rolling(0), 0)


def test_the_turn_ends_if_the_active_guest_does_not_discard():
    assert TourTable().arrive().do(do.Blurt(2), NO, YES).pending == now.Rolling(1)


def test_the_turn_ends_if_the_active_guest_had_already_missed():
    table = TourTable().arrive().do(WRONG, do.Blurt(1), NO, YES)
    assert (table.cards, table.pending) == ([2, 3, 3], now.Rolling(1))


def test_a_rivals_failed_claim_is_not_the_active_guests_miss():
    table = TourTable().give(1, Spell.STEAL_EARLY).arrive().do(do.Claim(1), WRONG)
    assert table.do(do.Blurt(2), YES, NO).pending == now.Rolling(0)


def test_an_active_guest_who_blurts_gets_nothing_and_their_turn_ends():
    table = TourTable().arrive().do(do.Blurt(0), YES, YES)
    assert (table.cards, table.pending) == ([3, 2, 2], now.Rolling(1))


@pytest.mark.parametrize(("blurter", "cards"), [(0, [0, 2, 2]), (1, [0, 3, 2])])
def test_a_blurted_last_puzzler_earns_the_same_discards_and_is_then_replaced(blurter, cards):
    table = TourTable().last_puzzler().do(do.Blurt(blurter))
    while isinstance(table.pending, Forfeiting):
        check_tour(table.state)
        table.do(YES)
    assert (table.cards, table.pending) == (cards, now.Drawing(0, Level.FAMILY))


def test_a_blurted_last_puzzler_is_replaced_even_if_nobody_discards():
    assert TourTable().last_puzzler().do(do.Blurt(1), NO).pending == now.Drawing(0, Level.FAMILY)
    assert TourTable(2).last_puzzler().do(do.Blurt(1)).pending == now.Drawing(0, Level.FAMILY)


def test_a_blurted_last_puzzler_gives_nothing_to_the_ghost_or_in_the_little_room():
    table = TourTable(5).make_ghost(2).put_in_little_room(3)
    assert offers(table.last_puzzler().do(do.Blurt(1))) == [4]


def test_those_whom_a_blurted_last_puzzler_sends_up_wait_their_turn_and_the_lonely_ghost_goes_free():
    table = TourTable(4).make_ghost(3)
    del table[1].pile[1:], table[2].pile[1:]
    assert table.last_puzzler().do(do.Blurt(0), YES).pending.seat == 2
    check_tour(table.state)
    table.do(YES)
    assert (table.cards, table.state.ghost) == ([0, 0, 0, 3], None)
    assert table.pending == now.Drawing(0, Level.FAMILY)


def test_nothing_can_be_blurted_once_the_card_has_turned():
    TourTable().arrive().do(RIGHT).refuses(do.Blurt(1), "Not now")
