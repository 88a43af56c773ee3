"""Asks the computer players at a steered table what they would do."""

import pytest

from game.bots.tour import choose, claims
from game.engine.chance import Chance
from game.engine.seats import Skill
from tests.support.engine.houses import seats_of
from tests.support.engine.tables import TourTable

NOVICE, CAREFUL, EXPERT = Skill
EVERY_SKILL = pytest.mark.parametrize("skill", Skill)
THOUGHTFUL = pytest.mark.parametrize("skill", [CAREFUL, EXPERT])
SEEDS = range(40)


def bots(skill, cards=(3, 3, 3), **options):
    """A table of one skill, at which each pile begins with the Library."""
    table = TourTable(seats_of(*[skill] * len(cards)), **options)
    for player, count in zip(table.state.players, cards, strict=True):
        player.pile = (player.pile * count)[:count]
    return table


def choices(table):
    """What the decider does, with each of many seeds."""
    seat = table.state.decider
    view = table.view(seat)
    return [choose(view, seat, Chance(seed)) for seed in SEEDS]


def choice(table):
    """What the decider does whatever the seed, which must be legal."""
    [action] = set(choices(table))
    assert action in table.actions
    return action


def claiming(table, seat):
    view = table.view(seat)
    return {claims(view, seat, Chance(seed)) for seed in SEEDS}
