import pytest

from game.engine.attempts import Manner, Try
from game.engine.chance import Chance
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.seats import Skill
from game.engine.spells import Spell
from game.engine.tour.rules import TOUR
from tests.support.engine.houses import seats_of
from tests.support.engine.tables import QUIZ, RIDDLE, RIGHT, TOY, WRONG, TourTable

NOVICE, CAREFUL, EXPERT = Skill
TRIES = 1500


def allied(*skills):
    return TourTable(seats_of(*skills)).give(0, Spell.ALLIANCE).arrive().do(do.Invite(1), do.Agree())


def pondered(table, seed):
    table.state.chance = Chance(seed)
    return TOUR.apply(table.state, do.Ponder())[1][0].made


def chance_of_solving(table):
    return pytest.approx(sum(pondered(table, seed).right for seed in range(TRIES)) / TRIES, abs=0.03)


@pytest.mark.parametrize(("skill", "stated"), [(NOVICE, 0.4), (CAREFUL, 0.6), (EXPERT, 0.8)])
def test_each_skill_solves_as_often_as_is_stated(skill, stated):
    assert chance_of_solving(TourTable(seats_of(skill, None)).arrive()) == stated


def test_two_allied_computer_players_succeed_if_either_would():
    assert chance_of_solving(allied(NOVICE, CAREFUL)) == 1 - 0.6 * 0.4


def test_a_stealer_has_its_own_chance_and_no_help_from_the_owners_ally():
    assert chance_of_solving(allied(EXPERT, EXPERT, NOVICE).do(do.Pass())) == 0.4


def test_the_games_seed_decides_and_the_try_gives_nothing_away():
    table = TourTable(seats_of(CAREFUL, None)).arrive(QUIZ)
    tries = [pondered(table, seed) for seed in range(20)]
    assert tries == [pondered(table, seed) for seed in range(20)]
    assert set(tries) == {Try(0, Manner.PONDERED, right) for right in (True, False)}


def test_a_person_may_steal_what_a_computer_player_misses():
    table = TourTable(seats_of(NOVICE, None)).arrive()
    table.state.chance = Chance(next(seed for seed in range(20) if not pondered(table, seed).right))
    assert table.do(do.Ponder(), RIGHT, do.Proceed()).cards == [3, 2]


@pytest.mark.parametrize(
    ("puzzler", "reader", "action"),
    [
        (RIDDLE, False, do.Answer()),
        (QUIZ, False, do.Choose("mite")),
        (RIDDLE, True, do.Verdict(right=True)),
        (TOY, False, do.Touch()),
        (TOY, False, do.Finish()),
        (RIDDLE, False, do.TakeHint()),
        (RIDDLE, False, do.TimeOut()),
    ],
)
def test_a_computer_player_is_refused_a_persons_ways_of_trying(puzzler, reader, action):
    person, computer = (
        TourTable(seats_of(skill, None), reader=reader, time_limit=30).arrive(puzzler)
        for skill in (None, EXPERT)
    )
    assert action in person.actions
    computer.refuses(action, "does not read")


def test_no_try_with_a_person_in_it_can_be_pondered():
    for table in (TourTable().arrive(), allied(None, EXPERT), allied(EXPERT, None)):
        table.refuses(do.Ponder(), "A person makes this try")


def test_a_person_allied_to_a_computer_player_makes_the_try_for_both():
    table = allied(NOVICE, None, None)
    assert (table.pending, TOUR.decider(table.state), table.view().decider) == (Solving(0), 1, 1)
    table.do(do.TakeHint(), RIGHT, do.Proceed())
    assert (table.cards, table[0].penalty, TOUR.decider(table.state)) == ([2, 2, 3], 1, 0)


def test_that_persons_miss_is_a_miss_for_both():
    assert allied(NOVICE, None, None).do(WRONG).all_pass() == [2]


def test_that_person_cannot_spend_the_computer_players_magic():
    allied(NOVICE, None).give(0, Spell.SOLVE).refuses(do.SolveByMagic(), "An ally cannot cast")
