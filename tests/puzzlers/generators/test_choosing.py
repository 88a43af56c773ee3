import pytest

from game.puzzlers.generators.choosing import first_fit


def test_a_search_that_cannot_succeed_gives_up():
    with pytest.raises(RuntimeError, match="None of 200 draws"):
        first_fit(lambda: 1, lambda number: number == 2)
