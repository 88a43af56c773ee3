"""Spell 7, played on a last Puzzler."""

import pytest
from msgspec.structs import replace

from game.engine.interventions import Reseat, SwapPuzzler
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.rules import Outcome
from game.engine.spells import Spell
from game.engine.tour.soundness import check_tour
from tests.support.engine.houses import LIBRARY, LITTLE_ROOM, START
from tests.support.engine.tables import QUIZ, RIDDLE, RIGHT, WRONG, TourTable

MAGPIE = Spell.STEAL_EARLY


def claimed(**options):
    return TourTable(**options).give(2, MAGPIE).last_puzzler().do(do.Claim(2))


def test_a_right_claimer_discards_a_destination_and_the_owner_has_missed():
    table = claimed().do(RIGHT)
    check_tour(table.state)
    table.do(do.Proceed())
    assert (table.outcome, table.cards, table.pending) == (None, [0, 3, 2], now.Rolling(1))
    assert (table[2].at, table[2].kept, table[2].steals) == (START, [], 1)
    assert table.idle(2).pending == now.Drawing(0, Level.FAMILY)


def test_a_claimer_on_their_last_card_goes_up_but_must_solve_a_last_puzzler_of_their_own():
    table = claimed()
    table[2].pile = [LIBRARY]
    table.do(RIGHT, do.Proceed())
    assert (table.outcome, table[2].at) == (None, LITTLE_ROOM)
    assert table.idle().pending == now.Drawing(2, Level.FAMILY)


def test_after_a_wrong_claim_the_owner_tries_and_nobody_follows():
    assert claimed().do(WRONG, RIGHT, do.Proceed()).outcome == Outcome(0)
    assert claimed().all_pass() == [2, 0]


def test_an_accepted_claim_comes_before_the_owners_right_answer():
    table = claimed().do(WRONG, RIGHT, do.Accept(0), do.Proceed())
    assert (table.outcome, table.cards) == (None, [0, 3, 2])


def test_a_claimer_may_solve_it_by_magic():
    assert claimed().give(2, Spell.SOLVE).do(do.SolveByMagic(), do.Proceed()).cards == [0, 3, 2]


def test_two_guests_claim_one_after_the_other_and_neither_twice():
    table = claimed().give(1, MAGPIE)
    table.refuses(do.Claim(1), "first claim")
    assert table.do(WRONG, do.Claim(1)).all_pass() == [1, 0]
    claimed().give(2, MAGPIE).do(WRONG).refuses(do.Claim(2), "may not Steal")


def test_the_view_offers_a_claim_to_each_holder_and_shows_no_queue():
    view = TourTable(4).give(3, MAGPIE).give(1, MAGPIE).last_puzzler().view()
    assert [action.seat for action in view.actions if isinstance(action, do.Claim)] == [1, 3]
    assert view.puzzler.stealers == view.puzzler.waiting_to_steal == ()


@pytest.mark.parametrize(
    "table",
    [
        pytest.param(lambda: TourTable().make_ghost(2), id="the Ghost"),
        pytest.param(lambda: TourTable().put_in_little_room(2), id="in the Little Room"),
        pytest.param(lambda: TourTable(reader=True), id="the Reader"),
        pytest.param(
            lambda: TourTable(no_stealing_down=True).intervene(Reseat(2, None, Level.EXPERT)), id="too senior"
        ),
    ],
)
def test_a_guest_who_could_steal_no_other_puzzler_cannot_claim_it(table):
    table = table().give(1, MAGPIE).give(2, MAGPIE)
    table[0].pile = [LIBRARY]
    table.cast(Spell.DISCARD).do(do.Deal(RIDDLE))
    table.refuses(do.Claim(2), "may not Steal")
    assert do.Claim(1) in table.actions


def test_nobody_claims_the_one_choice_that_is_left():
    table = TourTable().give(1, MAGPIE).give(2, MAGPIE).last_puzzler().intervene(SwapPuzzler())
    table.do(do.Deal(replace(QUIZ, choices=("ant", "mite"))), do.Claim(2), do.Choose("ant"))
    table.refuses(do.Claim(1), "may not Steal")


def test_a_swap_gives_the_spell_back():
    assert do.Claim(2) in claimed().do(WRONG).intervene(SwapPuzzler()).do(do.Deal(RIDDLE)).actions


def test_a_claim_stands_when_the_claimers_level_is_raised():
    table = claimed(no_stealing_down=True).intervene(Reseat(2, None, Level.EXPERT))
    check_tour(table.state)
    assert table.pending == now.Solving(2)


@pytest.mark.parametrize("change", [{"stealers": (1,)}, {"ally": 1}, {"claimer": 0}, {"claimer": 3}], ids=str)
def test_a_last_puzzler_with_a_queue_an_ally_or_an_impossible_claimer_is_unsound(change):
    table = claimed()
    check_tour(table.state)
    table.state.attempts = replace(table.state.attempts, **change)
    with pytest.raises(ValueError, match="the stealers"):
        check_tour(table.state)
