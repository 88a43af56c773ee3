"""What the Lively rules count for the review."""

from game.engine.interventions import SwapPuzzler
from game.engine.roaming import actions as do
from tests.support.engine.tables import RIGHT, WRONG, TourTable


def records(table):
    return [(one.sides_right, one.sides_taken, one.candles_won) for one in table.view().players]


def test_sides_are_counted_as_they_were_called_whatever_the_challenger_then_says():
    table = TourTable(4, lively=True).arrive().do(RIGHT).take_sides(agree=[1], challenge=[2])
    assert records(table.do(WRONG, do.Proceed())) == [(0, 0, 0), (1, 1, 1), (0, 1, 0), (0, 0, 0)]
    table = TourTable(lively=True).arrive().do(WRONG).take_sides(agree=[1], challenge=[2])
    assert records(table.do(WRONG, do.Proceed())) == [(0, 0, 0), (0, 1, 0), (1, 1, 0)]


def test_an_offer_to_answer_after_a_pass_is_no_side():
    table = TourTable(lively=True).arrive().do(do.Pass()).take_sides(challenge=[1])
    assert records(table.do(WRONG, do.Proceed())) == [(0, 0, 0)] * 3


def test_a_candle_that_a_swap_gives_back_is_neither_burnt_nor_won():
    table = TourTable(lively=True).arrive().do(do.TakeHint(candle=True))
    assert table[0].candles_burnt == 1
    table.intervene(SwapPuzzler())
    assert (table[0].candles_burnt, table[0].candles_won) == (0, 0)
