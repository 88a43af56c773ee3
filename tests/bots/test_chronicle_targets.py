"""The Chronicle begins kindly, and grows harder by degrees. See docs/chronicle.md."""

from functools import cache
from statistics import fmean

import pytest

from game.bots.simulation import Conditions, play_midnight, simulate
from tests.support.bots.roaming import CAREFUL
from tests.support.engine.houses import mansion
from tests.support.long_run import ONLY_IN_A_LONG_RUN

pytestmark = ONLY_IN_A_LONG_RUN

RUN = 100
TABLES = (2, 4, 6)


@cache
def shares(chapter):
    runs = (
        simulate(play_midnight, mansion(), [CAREFUL] * seats, RUN, 1, conditions=Conditions(chapter=chapter))
        for seats in TABLES
    )
    return [figures.won / RUN for figures in runs]


def test_the_first_chapter_is_nearly_always_won():
    assert min(shares(1)) >= 0.98


@pytest.mark.parametrize("chapter", range(2, 13))
def test_a_chapter_is_mostly_won_and_is_at_most_a_little_harder_than_the_last(chapter):
    assert min(shares(chapter)) > 0.5
    assert -0.03 <= fmean(shares(chapter - 1)) - fmean(shares(chapter)) <= 0.1


def test_the_last_chapter_is_often_lost():
    assert fmean(shares(12)) <= 0.75
