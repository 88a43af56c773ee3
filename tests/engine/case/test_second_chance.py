from msgspec.structs import replace

from game.bots.sleuthing.evidence import evidence_in
from game.engine.case.events import TurnForfeited, TurnPassed
from game.engine.clues import WEAPONS
from game.engine.inquiry import Forfeit, Judged
from game.engine.rules import Outcome
from game.engine.sleuthing import actions as do
from game.engine.sleuthing.soundness import check_inquiry
from tests.support.engine.houses import STUDY
from tests.support.engine.tables import MISTAKE, SOLUTION, CaseTable

ANOTHER_MISTAKE = replace(SOLUTION, weapon=WEAPONS[1])


def forgiving(guests=3):
    """The second chance by itself, in a house that lies still."""
    table = CaseTable(guests)
    table.state.inquiry.second_chance = True
    return table


def test_only_the_lively_rules_give_a_second_chance():
    assert CaseTable().view().at_stake(0) is Forfeit.THE_GAME
    assert CaseTable(lively=True).view().at_stake(0) is Forfeit.A_TURN


def test_nobody_is_shown_the_cards():
    table = forgiving().search().do(do.Accuse(MISTAKE))
    assert table.view(0).secrets.case_file is None
    assert table.do(do.Announce()).view(0).secrets.case_file is None


def test_a_first_mistake_costs_one_turn():
    table = forgiving().search().do(do.Accuse(MISTAKE)).do(do.Announce())
    assert table.events == [Judged(0, right=False, forfeit=Forfeit.A_TURN), TurnPassed(1)]
    assert (table.view().out, table.view().resting) == ((), (0,))
    assert table.visit(STUDY, STUDY).events[-2:] == [TurnForfeited(0), TurnPassed(1)]
    assert [table.visit(STUDY).pending.seat for _ in range(3)] == [2, 0, 1]


def test_the_second_accusation_can_win():
    assert forgiving(2).accuse(MISTAKE).visit(STUDY, STUDY).accuse(SOLUTION).outcome == Outcome(0)


def test_a_second_mistake_puts_the_accuser_out_and_both_are_evidence():
    table = forgiving(2).accuse(MISTAKE).visit(STUDY, STUDY).accuse(ANOTHER_MISTAKE)
    check_inquiry(table.state)
    assert table.view().out == (0,)
    assert evidence_in(table.view(1)).mistakes == {MISTAKE: 0, ANOTHER_MISTAKE: 0}


def test_when_all_must_sit_out_play_goes_on_and_nobody_wins_until_all_are_twice_wrong():
    table = forgiving(2).accuse(MISTAKE).accuse(MISTAKE)
    assert table.events[-3:] == [TurnForfeited(0), TurnForfeited(1), TurnPassed(0)]
    assert table.accuse(MISTAKE).accuse(MISTAKE).outcome == Outcome(None)
