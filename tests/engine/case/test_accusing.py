import pytest
from msgspec.structs import replace

from game.engine.case.decisions import ChoosingRoom
from game.engine.case.events import TurnPassed
from game.engine.case.rules import CASE
from game.engine.clues import WEAPONS, RoomCard
from game.engine.inquiry import Accused, Judged
from game.engine.rules import Outcome
from game.engine.sleuthing import actions as do
from tests.support.engine.houses import CHAPEL, LIBRARY, STUDY
from tests.support.engine.tables import CARDS_IN, MISTAKE, SOLUTION, CaseTable

ONE_WRONG = [MISTAKE, replace(SOLUTION, room=RoomCard(STUDY)), replace(SOLUTION, weapon=WEAPONS[1])]


def test_all_three_right_wins_and_shows_the_deal():
    table = CaseTable().visit(STUDY).accuse(SOLUTION)
    assert (table.outcome, table.view().revealed) == (Outcome(1), table.state.inquiry.clues)


def test_you_may_accuse_after_a_yes():
    table = CaseTable().visit(LIBRARY).search()
    assert table.ask(0, CARDS_IN[LIBRARY][0])
    assert table.do(do.Accuse(SOLUTION), do.Announce()).outcome == Outcome(1)


def test_an_accusation_is_named_aloud_and_then_the_accuser_alone_looks():
    table = CaseTable().search().do(do.Accuse(MISTAKE))
    assert table.events == [Accused(0, MISTAKE)]
    assert [table.view(seat).secrets.case_file for seat in range(3)] == [SOLUTION, None, None]


def test_an_accusation_cannot_be_taken_back():
    table = CaseTable().search().do(do.Accuse(MISTAKE))
    table.refuses(do.Accuse(SOLUTION), "Not now")
    table.refuses(do.EndTurn(), "Not now")


def test_an_accusation_names_a_clue_room():
    CaseTable().search().refuses(do.Accuse(replace(SOLUTION, room=RoomCard(CHAPEL))), "not a clue room")


@pytest.mark.parametrize("theory", ONE_WRONG)
def test_the_others_learn_only_that_the_three_were_not_all_right(theory):
    table = CaseTable().search().do(do.Accuse(theory)).do(do.Announce())
    assert table.events == [Judged(0, right=False), TurnPassed(1)]
    assert (table.outcome, table.view().out, table.view(1).revealed) == (None, (0,), None)


def test_a_wrong_accuser_takes_no_more_turns():
    table = CaseTable().accuse(MISTAKE)
    assert [table.visit(STUDY).pending.seat for _ in range(3)] == [2, 1, 2]


def test_a_wrong_accuser_still_answers():
    assert CaseTable().accuse(MISTAKE, LIBRARY).search().ask(0, CARDS_IN[LIBRARY][0])


@pytest.mark.parametrize("card", SOLUTION.cards)
def test_the_set_aside_cards_never_count_as_seen(card):
    table = CaseTable().accuse(MISTAKE).search()
    assert not table.ask(0, card)
    assert table.line(0, card).mark is None


def test_the_last_player_left_plays_on_and_must_still_accuse_rightly():
    table = CaseTable(2).accuse(MISTAKE).visit(STUDY)
    assert (table.outcome, table.pending) == (None, ChoosingRoom(1))
    assert (table.accuse(SOLUTION).outcome, table.view().out) == (Outcome(1), (0,))


def test_if_all_are_wrong_nobody_wins_and_the_cards_are_shown():
    table = CaseTable(2).accuse(MISTAKE).accuse(MISTAKE)
    assert (table.outcome, table.view().revealed.solution) == (Outcome(None), SOLUTION)


def test_nothing_is_played_after_the_end():
    table = CaseTable().accuse(SOLUTION)
    assert (table.actions, CASE.decider(table.state)) == ((), None)
    table.refuses(do.Search(STUDY), "game is over")
