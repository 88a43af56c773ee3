import pytest

from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.roaming import events as saw
from game.engine.rules import Outcome
from game.engine.spells import Spell
from game.engine.tour.rules import TOUR
from tests.support.engine.houses import LIBRARY, SPELL_SPACE, START, STUDY
from tests.support.engine.tables import QUIZ, RIDDLE, RIGHT, WRONG, TourTable

CLAIM, MAGIC, SEVEN, ALLIANCE = map(Spell, (7, 8, 9, 15))


def is_spent(table, seat, spell):
    return table[seat].kept == [] and table.state.spells[-1] == spell


def allied():
    return TourTable().give(0, ALLIANCE).arrive().do(do.Invite(1), do.Agree())


@pytest.mark.parametrize("spell", list(map(Spell, (7, 8, 9, 15, 16))))
def test_a_kept_spell_stays_face_up_with_its_owner(spell):
    table = TourTable().cast(spell)
    assert table.view().players[0].kept == (spell,)
    assert (table.state.spells.count(spell), table.pending) == (1, now.Rolling(1))


def test_a_kept_spell_cannot_be_used_by_a_guest_who_has_none():
    table = TourTable().give(2, MAGIC, SEVEN, ALLIANCE).roll(7)
    table.refuses(do.Leap(LIBRARY), "spell 9")
    table.do(do.Move(LIBRARY), do.Deal(RIDDLE)).refuses(do.Claim(1), "spell 7")
    table.refuses(do.SolveByMagic(), "spell 8")
    table.refuses(do.Invite(1), "spell 15")


def test_using_one_of_two_copies_leaves_the_other():
    assert TourTable().give(0, MAGIC, MAGIC).arrive().do(do.SolveByMagic())[0].kept == [MAGIC]


def test_a_right_claim_before_the_owners_try_makes_them_miss():
    table = TourTable().give(2, CLAIM).arrive().do(do.Claim(2), RIGHT, do.Proceed())
    assert (table.cards, table.pending) == ([3, 3, 2], now.Rolling(1))
    assert is_spent(table, 2, CLAIM)


def test_a_claim_is_your_one_try_and_if_it_is_wrong_the_order_resumes():
    table = TourTable(4).give(2, CLAIM, CLAIM).arrive().do(do.Claim(2), WRONG)
    table.refuses(do.Claim(2), "may not Steal")
    assert table.all_pass() == [0, 1, 3]


def test_a_claim_may_jump_the_queue_of_stealers():
    assert TourTable(4).give(3, CLAIM).arrive().do(WRONG, do.Claim(3)).all_pass() == [3, 1, 2]


def test_the_first_claim_is_tried_before_another_can_be_made():
    table = TourTable().give(1, CLAIM).give(2, CLAIM).arrive().do(do.Claim(2))
    table.refuses(do.Claim(1), "first claim")
    assert table.do(WRONG, do.Claim(1)).all_pass() == [1, 0]


def test_a_claim_is_not_wasted_on_a_try_that_is_yours_already():
    table = TourTable().give(0, CLAIM).give(1, CLAIM).arrive()
    table.refuses(do.Claim(0), "may not Steal")
    table.do(WRONG).refuses(do.Claim(1), "try already")


def test_a_claimer_takes_no_hints():
    TourTable().give(1, CLAIM).arrive().do(do.Claim(1)).refuses(do.TakeHint(), "no more Hints")


def test_the_owner_keeps_their_try_when_claims_leave_one_choice():
    table = TourTable(4).give(1, CLAIM).give(2, CLAIM).arrive(QUIZ)
    assert table.do(do.Claim(1), do.Choose("ant"), do.Claim(2), do.Choose("bee")).all_pass() == [0]


def test_spell_8_solves_your_own_puzzler():
    table = TourTable().give(0, MAGIC).arrive().do(do.SolveByMagic(), do.Proceed())
    assert (table.cards, table.pending) == ([2, 3, 3], now.Rolling(0))
    assert is_spent(table, 0, MAGIC)


def test_spell_8_serves_as_a_steal_but_not_as_a_second_try():
    table = TourTable().give(0, MAGIC).give(2, MAGIC).arrive().do(WRONG)
    table.refuses(do.SolveByMagic(), "spell 8")
    assert table.do(WRONG, do.SolveByMagic(), do.Proceed()).cards == [3, 3, 2]
    assert is_spent(table, 2, MAGIC)


def test_spell_8_works_in_the_little_room():
    assert TourTable().give(0, MAGIC).last_puzzler().do(do.SolveByMagic(), do.Proceed()).outcome == Outcome(0)


def test_spell_9_goes_straight_to_your_destination_on_a_seven():
    table = TourTable().give(0, SEVEN).roll(7, start=STUDY).do(do.Leap(LIBRARY))
    assert (table[0].at, table.pending) == (LIBRARY, now.Drawing(0, Level.FAMILY))
    assert is_spent(table, 0, SEVEN)


def test_the_owner_of_spell_9_may_walk_and_keep_it():
    assert TourTable().give(0, SEVEN).roll(7).do(do.Move(7))[0].kept == [SEVEN]


def test_spell_9_goes_by_the_dies_own_face():
    assert do.Leap(LIBRARY) in TourTable(doubled=True).give(0, SEVEN).roll(7).actions
    table = TourTable().give(0, SEVEN)
    table[0].penalty = 2
    table.roll(9).refuses(do.Leap(LIBRARY), "seven on the die")


def test_spell_9_is_offered_even_when_the_seven_is_worth_no_steps():
    table = TourTable().give(0, SEVEN)
    table[0].penalty = 7
    assert table.roll(7, start=SPELL_SPACE).actions == (do.Move(SPELL_SPACE), do.Leap(LIBRARY))
    assert table.do(do.Move(SPELL_SPACE)).events == [saw.Stayed(0), saw.TurnBegan(1)]


def test_if_allies_are_right_both_discard_and_only_the_owner_rolls_on():
    table = allied().do(do.TakeHint(), RIGHT, do.Proceed())
    assert (table.cards, table.pending) == ([2, 2, 3], now.Rolling(0))
    assert (table[0].penalty, table[1].penalty, table[1].at) == (1, 0, START)
    assert is_spent(table, 0, ALLIANCE)


def test_allies_share_one_try_so_the_ally_cannot_steal():
    assert allied().all_pass() == [0, 2]


def test_an_ally_cannot_claim_ahead_of_the_shared_try():
    allied().give(1, CLAIM).refuses(do.Claim(1), "may not Steal")


def test_a_stealer_shares_nothing_with_the_owners_ally():
    table = allied().do(WRONG, RIGHT)
    assert table.view().puzzler.right_try.ally is None
    assert table.do(do.Proceed()).cards == [3, 3, 2]


def test_a_guest_who_declines_leaves_you_the_spell_and_may_still_steal():
    table = TourTable().give(0, ALLIANCE).arrive().do(do.Invite(1))
    assert TOUR.decider(table.state) == 1
    table.do(do.Decline()).refuses(do.Invite(1), "has declined")
    assert do.Invite(2) in table.actions
    assert (table.all_pass(), table[0].kept) == ([0, 1, 2], [ALLIANCE])


def test_an_alliance_is_only_for_your_own_puzzler_before_your_try():
    TourTable().give(0, ALLIANCE).give(1, ALLIANCE).arrive().do(WRONG).refuses(do.Invite(2), "your own")


def test_there_is_only_one_ally():
    allied().give(0, ALLIANCE).refuses(do.Invite(2), "One ally")


def test_a_guest_who_has_had_their_try_cannot_be_an_ally():
    table = TourTable().give(0, ALLIANCE).give(1, CLAIM).arrive().do(do.Claim(1), WRONG)
    table.refuses(do.Invite(1), "cannot be an ally")
