"""A computer player's try, replayed as the table would play it."""

import pytest

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS
from game.puzzlers.hands_on import TOYS, moves_for, position_of
from game.puzzlers.hands_on.position import Result
from tests.support.puzzlers.toys import SEEDS

MOST_PRESSES = 45

pytestmark = [
    pytest.mark.parametrize("maker", TOYS, ids=lambda maker: maker.name),
    pytest.mark.parametrize("level", READING_LEVELS, ids=lambda level: level.name.lower()),
]


def test_every_press_is_on_offer_and_the_last_ends_the_try_as_was_meant(maker, level):
    for seed in range(SEEDS):
        toy = maker.make(level, Chance(seed)).hands_on
        for succeed, result in ((True, Result.SOLVED), (False, Result.FAILED)):
            moves = moves_for(toy, Chance(seed), succeed=succeed)
            assert len(moves) <= MOST_PRESSES
            for made, move in enumerate(moves):
                assert move in [target.move for target in position_of(toy, moves[:made]).targets]
            assert position_of(toy, moves).result is result


def test_a_failing_try_follows_from_its_seed_and_differs_between_players(maker, level):
    def tries(toy):
        return [moves_for(toy, Chance(seed), succeed=False) for seed in range(4)]

    toys = [maker.make(level, Chance(seed)).hands_on for seed in range(4)]
    assert tries(toys[0]) == tries(toys[0])
    assert any(len(set(tries(toy))) > 1 for toy in toys)
