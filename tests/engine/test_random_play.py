import pytest

from game.engine.midnight import actions as midnight_do
from game.engine.night.actions import Stay
from game.engine.roaming import actions as tour_do
from game.engine.roaming.events import DrewSpell
from game.engine.rules import Action
from game.engine.sleuthing import actions as case_do
from game.engine.spells import Spell
from game.engine.tour.actions import Discard
from tests.support.engine.games import (
    OTHER_CASES,
    OTHER_ROAMING,
    LivelyTour,
    RandomCase,
    RandomMidnight,
    RandomNight,
    RandomTour,
    every_action,
)
from tests.support.engine.houses import HOUSE
from tests.support.engine.random_play import check_game, play
from tests.support.long_run import GAMES

EACH_GAME = pytest.mark.parametrize("game", [RandomTour, RandomCase, RandomNight, RandomMidnight])


def actions_in(module):
    kinds = (kind for kind in vars(module).values() if isinstance(kind, type))
    return {kind for kind in kinds if issubclass(kind, Action) and kind is not Action}


ALL_ACTIONS = actions_in(tour_do) | actions_in(case_do) | {Stay, Discard}
ONLY_LIVELY = {
    tour_do.BurnCandles,
    tour_do.TakeSide,
    tour_do.KeepAnswer,
    tour_do.Speak,
    tour_do.Tick,
    Discard,
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(GAMES))
@EACH_GAME
def test_a_random_game_ends_keeps_its_cards_and_allows_just_what_it_lists(game, seed):
    check_game(game(seed))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(GAMES // 3))
@pytest.mark.parametrize("game", OTHER_ROAMING)
def test_so_does_one_that_is_lively_or_answered_aloud(game, seed):
    check_game(game(seed))


@EACH_GAME
def test_the_same_seed_plays_the_same_game(game):
    assert list(play(game(1))) == list(play(game(1))) != list(play(game(31)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(GAMES // 2))
@pytest.mark.parametrize("game", OTHER_CASES)
def test_a_lively_or_junior_case_does_so_too(game, seed):
    check_game(game(seed))


def test_the_actions_tried_against_the_rules_are_of_every_kind():
    assert set(map(type, every_action(HOUSE))) == ALL_ACTIONS | actions_in(midnight_do)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "actions", "enchanted"),
    [
        (RandomTour, actions_in(tour_do) - ONLY_LIVELY, 1),
        (LivelyTour, ONLY_LIVELY, 1),
        (RandomNight, ALL_ACTIONS - ONLY_LIVELY - {tour_do.Tag}, 0),
    ],
)
def test_random_roaming_uses_every_action_and_draws_every_spell(game, actions, enchanted):
    """A Long Night is too short for the Ghost often to land on two guests at once."""
    unmet = actions | set(Spell)
    steps = (step for seed in range(enchanted, 240, 3) for step in play(game(seed)))
    while unmet and (step := next(steps, None)):
        unmet -= {type(step.action), *(event.spell for event in step.events if isinstance(event, DrewSpell))}
    assert not unmet


def test_random_cases_use_every_action_and_end_both_ways():
    games = [list(play(RandomCase(seed))) for seed in range(6)]
    assert {type(step.action) for steps in games for step in steps} == actions_in(case_do)
    assert {steps[-1].after.pending.winner is None for steps in games} == {True, False}
