from game.engine.roaming import actions as do
from game.engine.spells import Spell
from tests.support.engine.tables import RIGHT, WRONG, TourTable


def scores(table):
    return [(player.solves, player.steals) for player in table.view().players]


def test_the_race_has_each_seats_cards_at_the_start_and_after_every_turn():
    table = TourTable().solve()
    assert table.view().race == ((5, 5, 5),)
    assert table.idle(2).view().race == ((5, 5, 5), (2, 3, 3), (2, 3, 3))


def test_the_race_ends_with_the_winning_turn_and_the_last_puzzler_is_a_solve():
    table = TourTable().last_puzzler().do(RIGHT, do.Proceed())
    assert (table.view().race[1:], scores(table)) == (((0, 3, 3),), [(2, 0), (0, 0), (0, 0)])


def test_a_steal_is_counted_only_when_it_pays_out():
    table = TourTable().arrive().do(WRONG, RIGHT)
    assert scores(table) == [(0, 0)] * 3
    assert scores(table.do(do.Proceed())) == [(0, 0), (0, 1), (0, 0)]


def test_an_accepted_try_takes_the_credit_from_a_later_steal():
    table = TourTable().arrive().do(WRONG, RIGHT, do.Accept(0), do.Proceed())
    assert scores(table) == [(1, 0), (0, 0), (0, 0)]


def test_both_allies_are_credited_with_a_solve():
    table = TourTable().give(0, Spell.ALLIANCE).arrive().do(do.Invite(2), do.Agree(), RIGHT, do.Proceed())
    assert scores(table) == [(1, 0), (0, 0), (1, 0)]
