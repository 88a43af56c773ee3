"""What the Lively rules are meant to achieve. The shares need a long run: see docs/lively-rules.md."""

import pytest

from game.bots.simulation import simulate
from game.engine.roaming import pondering
from game.engine.seats import Guest
from game.engine.sides import Side
from game.table.night import NightTable
from game.table.tour import TourTable
from tests.support.bots.roaming import CAREFUL, EXPERT, NOVICE
from tests.support.engine.houses import mansion
from tests.support.long_run import GAMES, LONG_RUN_GAMES, ONLY_IN_A_LONG_RUN

MIXED = [EXPERT, NOVICE, CAREFUL, CAREFUL, NOVICE, EXPERT]


def run(table, skills, games=LONG_RUN_GAMES, *, lively=True):
    conditions = table.conditions(lively=lively)
    return simulate(table.play_unseen, mansion(), skills, games, seed=1, conditions=conditions)


def always(side):
    """The first of the players takes that side whenever the rules allow it, whatever it knows."""
    honest = pondering.side_for

    def side_for(game, seat, *, known):
        if game.seats[seat].guest is not Guest.WREN:
            return honest(game, seat, known=known)
        if game.on_table.contest.free:
            return side if side is Side.CHALLENGE else honest(game, seat, known=known)
        return side if side is Side.AGREE or game.players[seat].candles else honest(game, seat, known=False)

    return side_for


@pytest.mark.slow
@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("table", [TourTable, NightTable])
def test_every_lively_game_ends(table, seats):
    games = max(1, GAMES // 10)
    assert run(table, MIXED[:seats], games).finished == games


@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize(("table", "walking"), [(TourTable, 0.2), (NightTable, 0.25)])
def test_few_turns_are_only_walking_the_ghost_is_common_and_no_seat_is_favoured(table, walking):
    figures = run(table, [CAREFUL] * 4)
    assert figures.finished == LONG_RUN_GAMES
    assert figures.walking_turns <= walking
    assert figures.haunted_games >= 0.4
    assert all(200 <= wins <= 300 for wins in figures.seat_wins)


@ONLY_IN_A_LONG_RUN
def test_a_novice_has_a_chance_and_an_expert_no_more_than_by_the_book():
    assert run(TourTable, [NOVICE, *[CAREFUL] * 3]).wins[0] >= 100
    lively, book = (run(TourTable, [EXPERT, *[CAREFUL] * 3], lively=rules) for rules in (True, False))
    assert lively.wins[0] <= book.wins[0]


@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize("side", [Side.AGREE, Side.CHALLENGE])
def test_always_taking_one_side_wins_less_than_honesty(side, monkeypatch):
    monkeypatch.setattr(pondering, "side_for", always(side))
    stubborn, *honest = run(TourTable, [CAREFUL] * 4).wins
    assert stubborn < min(honest)
