import pytest

from game.bots import simulation as matches
from game.bots.games import TOUR_GAME
from game.bots.simulation import (
    Figures,
    Match,
    play_case,
    play_night,
    play_tour,
    simulate,
    steps,
    sum_up_tour,
)
from game.engine.chance import Chance
from game.engine.roaming import events as ev
from game.engine.seats import Skill
from game.engine.spells import Spell
from game.engine.tour.events import Escaped
from tests.support.bots.roaming import CAREFUL, EXPERT, NOVICE, bots
from tests.support.engine.houses import HOUSE, LIBRARY, mansion
from tests.support.long_run import LONG_RUN, LONG_RUN_GAMES, ONLY_IN_A_LONG_RUN

MIXED = [EXPERT, NOVICE, CAREFUL, CAREFUL, NOVICE, EXPERT]


def test_seats_rotate_and_wins_follow_the_order_in_which_players_were_listed():
    tables = []

    def the_novice_wins(board, seats, seed, chance, conditions):
        tables.append(skills := [seat.bot for seat in seats])
        return Match(True, skills.index(NOVICE), 9, 3)

    assert simulate(the_novice_wins, HOUSE, MIXED[:3], 3, 0) == Figures(3, 3, (0, 3, 0), (1, 1, 1), 0, 9, 3)
    assert tables == [[EXPERT, NOVICE, CAREFUL], [NOVICE, CAREFUL, EXPERT], [CAREFUL, EXPERT, NOVICE]]


def test_the_figures_tell_a_game_with_no_winner_from_one_given_up():
    played = iter([Match(True, 0, 10, 5, 1), Match(True, None, 20, 10, 2), Match(False, None, 30, 15, 12)])
    figures = simulate(lambda *_: next(played), HOUSE, MIXED[:2], 3, 0)
    assert figures == Figures(3, 2, (1, 0), (1, 0), 1, mean_turns=20, mean_rounds=10, walking_turns=0.25)


def test_the_figures_count_spells_and_the_games_that_had_a_ghost():
    played = iter([Match(True, 0, 9, 3, 1, spells, spells > 2) for spells in (0, 1, 2, 7)])
    figures = simulate(lambda *_: next(played), HOUSE, MIXED[:2], 4, 0)
    assert (figures.spells_per_game, figures.haunted_games) == (2.5, 0.25)


@pytest.mark.parametrize("game", [play_tour, play_case, play_night])
def test_a_game_that_goes_on_too_long_is_given_up(game, monkeypatch):
    monkeypatch.setattr(matches, "MOST_ACTIONS", 8)
    figures = simulate(game, HOUSE, MIXED[:2], 1, 0)
    assert (figures.finished, figures.wins, figures.no_winner) == (0, (0, 0), 0)


def test_a_turn_is_only_walking_unless_it_has_a_puzzler_a_spell_or_a_tag():
    events = [
        *(ev.TurnBegan(0), ev.Walked(0, (0, 1))),
        *(ev.TurnBegan(1), ev.DrewSpell(1, Spell.SIT_OUT)),
        *(ev.TurnBegan(0), ev.BecameGhost(1, tagged_by=0)),
        *(ev.SatOut(1), ev.TurnBegan(0), ev.Arrived(0, LIBRARY), Escaped(0)),
    ]
    assert sum_up_tour(events, 2) == Match(True, 0, turns=4, rounds=3, walks=1, spells=1, haunted=True)


def test_a_player_with_spell_7_gets_its_chance_to_claim():
    table = bots(CAREFUL).give(1, Spell.STEAL_EARLY)
    events = (event for _, events in steps(TOUR_GAME, table.state, Chance(0)) for event in events)
    assert ev.UsedSpell(1, Spell.STEAL_EARLY) in events


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_tour_finishes(seats):
    games = LONG_RUN_GAMES if LONG_RUN else seats
    figures = simulate(play_tour, mansion(), MIXED[:seats], games, seed=1)
    assert figures.finished == sum(figures.wins) == games


@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize("skill", Skill)
def test_with_four_players_at_most_two_turns_in_five_are_only_walking(skill):
    assert simulate(play_tour, mansion(), [skill] * 4, LONG_RUN_GAMES, seed=1).walking_turns <= 0.4


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_long_night_finishes(seats):
    games = LONG_RUN_GAMES if LONG_RUN else 2
    assert simulate(play_night, mansion(), MIXED[:seats], games, seed=1).finished == games


@ONLY_IN_A_LONG_RUN
def test_four_careful_players_take_10_to_15_rounds_of_a_long_night_and_no_seat_is_favoured():
    figures = simulate(play_night, mansion(), [CAREFUL] * 4, LONG_RUN_GAMES, seed=1)
    assert 10 <= figures.mean_rounds <= 15
    assert all(0.2 <= wins / LONG_RUN_GAMES <= 0.3 for wins in figures.seat_wins)


@ONLY_IN_A_LONG_RUN
def test_more_skill_wins_more_tours():
    expert, novice, careful = simulate(play_tour, mansion(), MIXED[:3], LONG_RUN_GAMES, seed=1).wins
    assert expert > 1.5 * careful > 3 * novice
