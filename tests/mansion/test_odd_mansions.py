"""Computer players finish their games in any mansion that loads. MANSION_NIGHTS_GAMES plays more."""

import pytest

from game.bots.games import NIGHT_GAME, TOUR_GAME
from game.bots.simulation import play_case, steps
from game.engine.chance import Chance
from game.engine.night.state import start_night
from game.engine.roaming.options import HouseRules, Options
from game.engine.seats import Skill
from game.engine.tour.options import TourOptions
from game.engine.tour.setup import start_tour
from tests.support.engine.houses import seats_of
from tests.support.long_run import GAMES
from tests.support.mansion.odd_mansions import PLANS, odd_mansion

SEEDS = range(max(1, GAMES // 100))
VAST = ("ballroom", "ten times", "limits")
NAMES = [name for name in PLANS if len(SEEDS) > 1 or name not in (*VAST, "long names", "tiny attic")]
SKILLS = [Skill.EXPERT, Skill.CAREFUL, Skill.NOVICE] * 2
GRAND_TOUR = 18


def actions_to_finish(kind, game, seed):
    played = [state for state, _ in steps(kind, game, Chance(seed))]
    assert kind.rules.outcome(played[-1])
    return len(played)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("doubled", [False, True])
def test_every_game_ends(name, doubled):
    """Doubled rolls never change a token's colour on a chequerboard, and most of these are one."""
    board = odd_mansion(name).board
    for seed in SEEDS:
        seats = seats_of(*SKILLS[: 2 + (seed + doubled) % 5])
        actions_to_finish(TOUR_GAME, start_tour(board, seats, TourOptions(doubled=doubled), seed), seed)
        if board.clue_rooms:
            actions_to_finish(NIGHT_GAME, start_night(board, seats, Options(doubled=doubled), 0, seed), seed)
            assert doubled or play_case(board, seats, seed, Chance(seed)).finished


@pytest.mark.parametrize("no_room_twice", [False, True])
def test_six_guests_finish_a_grand_tour_of_six_rooms(no_room_twice):
    options = TourOptions(length=GRAND_TOUR, house=HouseRules(no_room_twice=no_room_twice))
    tour = start_tour(odd_mansion("six rooms").board, seats_of(*SKILLS), options, 1)
    assert [len(player.pile) for player in tour.players] == [GRAND_TOUR] * 6
    actions_to_finish(TOUR_GAME, tour, 1)


def test_far_from_start_computer_players_shun_the_spells_that_would_send_them_back():
    """The Little Room is over 400 steps away. Players who drew spells all the way took many thousands."""
    night = start_night(odd_mansion("ten times").board, seats_of(*SKILLS[:2]), Options(), 0, 1)
    assert actions_to_finish(NIGHT_GAME, night, 2) < 2000
