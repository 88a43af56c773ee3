"""What must hold for every Puzzler drawn with the `parlour` set of pictures."""

import pytest

from game.engine.puzzler import READING_LEVELS, Level
from game.puzzlers.generators import bottles, liars, scales, seating, shadows, staircase
from tests.support.puzzlers.parlour import assert_fit_for_the_card, made
from tests.support.puzzlers.variety import is_varied

MAKERS = [generator.make for generator in (bottles, liars, scales, seating, shadows, staircase)]
pytestmark = pytest.mark.parametrize("make", MAKERS, ids=lambda make: make.__module__.rpartition(".")[2])


@pytest.mark.parametrize("level", READING_LEVELS)
def test_a_seed_gives_one_puzzler_that_fits_the_card(make, level):
    assert_fit_for_the_card(make, level)


@pytest.mark.slow
@pytest.mark.parametrize("level", READING_LEVELS)
def test_each_level_has_a_thousand_different_puzzlers(make, level):
    """A change of wording alone does not make another Puzzler."""
    assert is_varied(make, level, lambda card: card.figure, in_full=level is Level.CHILD)


def test_a_child_has_choices_and_the_right_one_may_be_any_of_them(make):
    puzzlers = made(make, Level.CHILD)
    places = {puzzler.choices.index(puzzler.answers[0]) for puzzler in puzzlers}
    assert places == set(range(len(puzzlers[0].choices)))
