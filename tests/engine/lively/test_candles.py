import pytest

from game.engine.roaming import actions as do
from game.engine.roaming import events as ev
from game.engine.roaming.advice import prospects, suggestion
from game.engine.spells import Spell
from tests.support.engine.houses import (
    KITCHEN,
    LIBRARY,
    SPELL_SPACE,
    STUDY,
)
from tests.support.engine.tables import (
    RIGHT,
    NightTable,
    TourTable,
    lively,
)


def test_each_guest_starts_with_two_and_by_the_book_with_none():
    assert lively().candles == NightTable(4, lively=True).candles == [2] * 4
    assert TourTable().draw(Spell.WARD).candles == [0] * 3


@pytest.mark.parametrize(("before", "after"), [(2, 3), (5, 5)])
def test_a_mystery_spell_gives_one_up_to_five(before, after):
    table = lively()
    table[0].candles = before
    assert table.draw(Spell.WARD).candles[0] == after


def test_those_furthest_behind_gain_one_each_round_unless_all_are_level():
    table = lively(3).idle(3)
    assert table.candles == [2, 2, 2]
    table[1].pile.pop()
    assert table.idle(2).candles == [2, 2, 2]
    assert table.idle().candles == [3, 2, 3]


def test_a_round_ends_even_if_its_first_guest_sits_out():
    table = lively(2)
    table[0].pile.pop()
    table.idle()[0].lost_turns = 1
    assert table.idle().candles == [2, 3]


def test_in_the_night_the_fewest_searches_are_furthest_behind():
    table = NightTable(first=1, lively=True).has_searched(0, LIBRARY).has_searched(1, STUDY)
    assert table.idle(3).candles == [2, 2, 3]


@pytest.mark.parametrize(("doubled", "steps"), [(False, 5), (True, 6)])
def test_each_candle_buys_two_steps_which_are_not_doubled(doubled, steps):
    table = lively(doubled=doubled).roll(1)
    table.refuses(do.BurnCandles(3), "too few")
    table.do(do.BurnCandles(2))
    assert (table.pending.steps, table.events) == (steps, [ev.CandlesChanged(0, -2, ev.Cause.STEPS)])
    assert steps in table.ends


def test_candles_may_be_burnt_on_a_roll_that_is_worth_nothing():
    table = lively()
    table[0].penalty = 3
    assert table.roll(1).do(do.BurnCandles()).ends == {2, 22}


def test_a_hint_bought_with_a_candle_has_no_penalty():
    for table in (lively(), NightTable(4, lively=True)):
        table.arrive().do(do.TakeHint(candle=True), do.TakeHint(), RIGHT, do.Proceed(), do.Proceed())
        assert (table[0].penalty, table[0].candles) == (1, 1)
    TourTable().arrive().refuses(do.TakeHint(candle=True), "too few")


def test_each_end_is_listed_with_its_cost_and_its_gain():
    table = lively().roll(1, start=4)
    ways = {way.end: way for way in prospects(table.view(), table.pending)}
    gains = {end: (way.candles, way.arrives, way.spell) for end, way in ways.items() if way.gains}
    assert gains == {SPELL_SPACE: (0, False, True), LIBRARY: (1, True, False), KITCHEN: (2, True, False)}
    assert suggestion(table.view(), table.pending) == ways[LIBRARY]
    assert {end for end, way in ways.items() if way.candles == 1} == table.do(do.BurnCandles()).ends


def test_with_no_destination_in_reach_a_spell_on_the_way_is_suggested():
    table = lively().roll(1, start=4)
    table[0].candles = 0
    assert suggestion(table.view(), table.pending).end == SPELL_SPACE
