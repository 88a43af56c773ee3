import pytest

from game.engine.night.actions import Stay
from game.engine.night.decisions import SearchingAfar
from game.engine.night.soundness import check_night
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Drawing, Rolling
from game.engine.rules import Outcome
from game.engine.sleuthing.actions import Accuse, Search
from game.engine.sleuthing.decisions import Looking, Questioning
from game.engine.spells import Spell
from tests.support.engine.houses import DOORS, HOUSE, LIBRARY, LITTLE_ROOM
from tests.support.engine.tables import CARDS_IN, MISTAKE, RIDDLE, RIGHT, SOLUTION, WRONG, NightTable

DOOR = DOORS[LITTLE_ROOM]


def test_an_accusation_needs_the_little_room():
    NightTable().solve(LIBRARY).refuses(Accuse(SOLUTION), "in the Little Room")


def test_its_puzzler_has_no_hints_no_ally_and_no_queue_of_stealers():
    table = NightTable().give(0, Spell.ALLIANCE).give(1, Spell.STEAL_EARLY).arrive(LITTLE_ROOM)
    table.refuses(do.TakeHint(), "no Hint")
    table.refuses(do.Invite(1), "outside the Little Room")
    table.refuses(do.Claim(2), "takes spell 7")
    assert table.all_pass() == [0]


def test_spell_7_steals_its_puzzler_for_a_search_and_its_owner_has_missed():
    table = NightTable().give(1, Spell.STEAL_EARLY).arrive(LITTLE_ROOM).do(do.Claim(1), RIGHT)
    check_night(table.state)
    table.do(do.Proceed(), Search(LIBRARY), do.Proceed())
    assert (table.searched(1), table.pending) == ([LIBRARY], Questioning(0, None, may_accuse=False))
    assert table.end_turn().idle(2).do(Stay()).pending.may_accuse


def test_after_a_wrong_claim_its_owner_may_still_solve_it_and_accuse():
    table = NightTable().give(1, Spell.STEAL_EARLY).arrive(LITTLE_ROOM)
    assert table.do(do.Claim(1), WRONG, RIGHT, do.Proceed()).pending.may_accuse


@pytest.mark.parametrize(("answer", "may_accuse"), [(RIGHT, True), (WRONG, False)])
def test_a_blurted_last_puzzler_earns_the_same_searches_and_is_then_replaced(answer, may_accuse):
    table = NightTable(4).make_ghost(3).arrive(LITTLE_ROOM).do(do.Blurt(1))
    for seat in (2, 0):
        assert table.pending == SearchingAfar(seat)
        assert table.do(Search(LIBRARY)).pending == Looking(seat, LIBRARY)
        check_night(table.state)
        table.do(do.Proceed())
    assert table.pending == Drawing(0, Level.FAMILY)
    assert table.do(do.Deal(RIDDLE), answer, do.Proceed()).pending == Questioning(0, None, may_accuse)


def test_a_blurted_last_puzzler_is_replaced_at_once_if_nobody_has_a_room_to_search():
    table = NightTable(2).has_searched(0, *HOUSE.clue_rooms).arrive(LITTLE_ROOM)
    assert table.do(do.Blurt(1)).pending == Drawing(0, Level.FAMILY)


def test_a_save_that_loses_the_owed_puzzler_gives_no_free_accusation():
    table = NightTable(2).arrive(LITTLE_ROOM).do(do.Blurt(0))
    table.state.puzzler_owed = False
    assert not table.do(Search(LIBRARY), do.Proceed()).pending.may_accuse


def test_a_puzzler_that_is_owed_at_any_other_moment_is_unsound():
    table = NightTable()
    table.state.puzzler_owed = True
    with pytest.raises(ValueError, match="the last Puzzler"):
        check_night(table.state)


def test_solving_it_lets_one_accuse_this_turn_and_a_right_accusation_wins():
    table = NightTable().accuse(SOLUTION)
    assert (table.outcome, table.view().inquiry.revealed.solution) == (Outcome(0), SOLUTION)
    assert table.actions == ()


def test_after_a_miss_one_may_ask_now_and_accuse_from_the_next_turn():
    table = NightTable().miss(LITTLE_ROOM)
    assert table.pending == Questioning(0, None, may_accuse=False)
    table.refuses(Accuse(SOLUTION), "on a later turn")
    for _ in range(2):
        assert table.end_turn().idle(2).do(Stay()).pending == Questioning(0, None, may_accuse=True)


def test_the_accusation_must_come_before_the_turns_first_no():
    table = NightTable().has_searched(1, LIBRARY).solve(LITTLE_ROOM)
    assert table.ask(1, CARDS_IN[LIBRARY][0])
    assert Accuse(SOLUTION) in table.actions
    assert not table.ask(1, SOLUTION.weapon)
    table.refuses(Accuse(SOLUTION), "waiting for a roll")


def test_one_may_leave_and_coming_back_takes_a_new_puzzler():
    table = NightTable().solve(LITTLE_ROOM).end_turn().idle(2).step(LITTLE_ROOM, DOOR)
    assert not table.pending.may_accuse
    assert table.end_turn().idle(2).step(DOOR, LITTLE_ROOM).pending == Drawing(0, Level.FAMILY)


def test_its_guests_do_not_steal():
    assert NightTable().solve(LITTLE_ROOM).end_turn().arrive().all_pass() == [1, 2]


@pytest.mark.parametrize("spell", [Spell.GIVE, Spell.SEND_TO_START, Spell.SEND_TO_ROOM, Spell.RELIEVE])
def test_it_is_safe_from_spells(spell):
    table = NightTable(2).has_searched(0, LIBRARY).has_searched(1, LIBRARY + 1)
    assert table.solve(LITTLE_ROOM).end_turn().draw(spell).pending.idle


def test_a_wrong_accuser_leaves_the_board_and_their_spells_go_under_the_deck():
    table = NightTable().give(0, Spell.WARD).accuse(MISTAKE)
    assert (table.view().out, table[0].kept, table.state.spells[-1]) == ((0,), [], Spell.WARD)
    assert (table.secrets(0).case_file, table.secrets(1).case_file) == (SOLUTION, None)
    assert table.idle(2).pending == Rolling(1)


def test_a_wrong_accuser_gets_nothing_from_a_blurt():
    table = NightTable().accuse(MISTAKE).arrive(puzzler=RIDDLE).do(do.Blurt(1), Search(LIBRARY), do.Proceed())
    assert (table.pending, table.searched(0)) == (Questioning(1, None, False), [])


def test_a_wrong_accuser_does_not_steal_but_may_still_be_the_reader():
    table = NightTable(reader=True, hints=False).accuse(MISTAKE).arrive()
    assert (table.view().puzzler.reader, table.all_pass()) == (0, [1, 2])


def test_the_last_guest_left_must_still_accuse_rightly():
    table = NightTable(2).accuse(MISTAKE).idle()
    assert (table.pending, table.outcome) == (Rolling(1), None)
    assert table.accuse(MISTAKE).outcome == Outcome(None)
