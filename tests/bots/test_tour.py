import random

import pytest
from msgspec.structs import replace

from game.bots.games import TOUR_GAME
from game.bots.simulation import steps
from game.bots.tour import choose, claims
from game.engine.chance import Chance
from game.engine.roaming import decisions as now
from game.engine.roaming import view as tour_view
from game.engine.seats import Skill
from game.engine.tour.rules import TOUR
from tests.support.bots.roaming import EXPERT, bots
from tests.support.engine.games import RandomTour
from tests.support.engine.random_play import play
from tests.support.engine.redeal import redeal_tour
from tests.support.engine.tables import TourTable
from tests.support.long_run import GAMES


class MixedTour(RandomTour):
    """Any table, mansion and options. Careless people play against the real computer players."""

    def choose(self, state, actions):
        seat = state.decider
        if seat is None or not state.seats[seat].computer or isinstance(state.pending, now.Drawing):
            return super().choose(state, actions)
        return choose(TOUR.view(state, seat), seat, Chance(self.rng.getrandbits(32)))


class LivelyMixedTour(MixedTour):
    lively = True


def intentions(tour, seat, seed):
    view = TOUR.view(tour, seat)
    decides = tour.decider == seat and not isinstance(tour.pending, now.Drawing)
    return claims(view, seat, Chance(seed)), choose(view, seat, Chance(seed)) if decides else None


def check_fair_play(game):
    rng = random.Random(0)
    for count, step in enumerate(play(game)):
        tour = step.after
        for seat in (seat for seat, guest in enumerate(tour.seats) if guest.computer):
            if tour.decider == seat or tour.attempts:
                other = redeal_tour(tour, seat, rng)
                assert intentions(other, seat, count) == intentions(tour, seat, count), "A choice leaks"


@pytest.mark.parametrize("seed", range(GAMES // 2))
def test_choices_are_legal_and_redealing_what_a_player_cannot_know_never_changes_one(seed):
    check_fair_play(MixedTour(seed))


@pytest.mark.parametrize("seed", range(GAMES // 5))
def test_nor_does_it_under_the_lively_rules(seed):
    check_fair_play(LivelyMixedTour(seed))


def test_a_player_shown_a_hidden_card_is_caught(monkeypatch):
    honest = tour_view._player_view

    def peeking(tour, seat):
        return replace(honest(tour, seat), destinations=tuple(tour.players[seat].pile[-1:]))

    monkeypatch.setattr(tour_view, "_player_view", peeking)
    with pytest.raises(AssertionError, match="choice leaks"):
        check_fair_play(MixedTour(3))


@pytest.mark.parametrize("seed", range(GAMES // 2))
def test_computer_players_alone_finish_in_any_mansion_with_any_options(seed):
    game = RandomTour(seed)
    game.start.seats = tuple(replace(seat, bot=game.rng.choice(list(Skill))) for seat in game.start.seats)
    assert any(TOUR.outcome(tour) for tour, _ in steps(TOUR_GAME, game.start, Chance(-seed - 1)))


def test_asking_a_person_or_a_seat_with_nothing_to_decide_is_an_error():
    with pytest.raises(ValueError, match="Seat 0 is not a computer player"):
        choose(TourTable().view(0), 0, Chance(0))
    with pytest.raises(ValueError, match="Seat 1 has nothing to decide"):
        choose(bots(EXPERT).view(1), 1, Chance(0))
