"""What Before Midnight is meant to achieve. The shares need a long run: see docs/midnight-bots.md."""

import random
from dataclasses import replace
from functools import cache, partial, reduce
from heapq import nlargest
from operator import and_

import pytest

from game.bots.games import MIDNIGHT_GAME
from game.bots.midnight.players import play
from game.bots.simulation import Conditions, play_midnight, simulate
from game.engine.mystery.grid import headings_of
from game.engine.mystery.premise import Difficulty
from game.engine.mystery.proof import possible_solutions, worlds_of, worlds_solved_by
from game.engine.roaming.decisions import Rolling
from tests.support.bots.roaming import CAREFUL
from tests.support.engine.houses import mansion
from tests.support.engine.midnight import SteeredMidnight
from tests.support.long_run import GAMES, ONLY_IN_A_LONG_RUN

pytestmark = ONLY_IN_A_LONG_RUN

BANDS = {Difficulty.EASY: (0.85, 0.97), Difficulty.USUAL: (0.6, 0.8), Difficulty.HARD: (0.35, 0.55)}
EACH_FOR_ITSELF = replace(MIDNIGHT_GAME, choose=partial(play, for_the_team=False))
RUN = 500


@cache
def figures(seats, difficulty, game=play_midnight):
    return simulate(
        game, mansion(), [CAREFUL] * seats, RUN, seed=1, conditions=Conditions(difficulty=difficulty)
    )


def guessed_in_two(seed, rng):
    """With half of the clues, rounded up. The best guesses are those that are right in most worlds."""
    table = SteeredMidnight(board=mansion(), seed=seed)
    while len(table.book.finds) < len(table.state.hidden):
        table.state.pending = Rolling(0)
        table.solve()
    premise, clues = table.book.premise, table.book.clues
    fitting = reduce(and_, (worlds_of(premise, clue) for clue in clues))

    def likelihood(solution):
        worlds = fitting & worlds_solved_by(premise.size, headings_of(premise, solution))
        return worlds.bit_count(), rng.random()

    return table.solution in nlargest(2, possible_solutions(premise, clues), key=likelihood)


@pytest.mark.parametrize("seats", range(1, 7))
@pytest.mark.parametrize("difficulty", Difficulty)
def test_careful_players_win_their_share_at_each_size_of_table(difficulty, seats):
    least, most = BANDS[difficulty]
    assert figures(seats, difficulty).finished == RUN
    assert least <= figures(seats, difficulty).won / RUN <= most


@pytest.mark.parametrize("seats", range(1, 7))
def test_half_of_the_usual_wins_come_in_the_last_two_hours(seats):
    assert figures(seats, Difficulty.USUAL).late_wins >= 0.5


@pytest.mark.parametrize("seats", range(3, 7))
def test_playing_as_a_team_wins_ten_points_more_often(seats):
    selfish = figures(seats, Difficulty.USUAL, partial(play_midnight, players=EACH_FOR_ITSELF))
    assert figures(seats, Difficulty.USUAL).won - selfish.won >= RUN / 10


def test_guessing_twice_with_half_of_the_clues_seldom_wins():
    rng = random.Random(1)
    assert sum(guessed_in_two(seed, rng) for seed in range(GAMES)) < 0.3 * GAMES
