"""Whatever is done to a save, it is refused, or else it is a game that can be played on."""

import pytest
from msgspec.structs import replace

from game.bots.sleuthing.assistant import deductions
from game.engine.inquiry import Answered
from game.engine.rules import Over
from game.table.saved import SavedTour, check_saved
from tests.support.engine.random_play import GAMES
from tests.support.table.mangling import survivors
from tests.support.table.random_games import PLAYERS, Evening, table_for

TRIES = 15 * GAMES


@pytest.mark.parametrize("game", PLAYERS)
def test_a_mangled_save_is_refused_or_plays_on_and_stays_sound(game):
    accepted, failures, evening = 0, [], Evening(game, 0)
    for seed, saved in survivors(game, TRIES):
        accepted += 1
        evening.player.rng.seed(seed)
        try:
            play_a_little(evening, saved)
        except Exception as error:
            failures.append((seed, type(saved.state.pending).__name__, repr(error)))
    assert failures == []
    assert 0.05 * TRIES < accepted < 0.7 * TRIES


def play_a_little(evening, saved):
    table = table_for(saved)
    if not isinstance(saved, SavedTour):
        deductions(getattr(view := table.view(0), "inquiry", view), str, str)
    for _ in range(10):
        if not isinstance(table._state.pending, Over):
            table.act(evening.choose(table))
    check_saved(table.saved(saved.layout))


def lie(saved):
    record = saved.state.inquiry.record
    at = next(at for at, entry in enumerate(record) if isinstance(entry, Answered))
    record[at] = replace(record[at], yes=not record[at].yes)


def twin_card(saved):
    clues = saved.state.inquiry.clues
    saved.state.inquiry.clues = replace(
        clues, caches=(replace(clues.caches[0], cards=clues.caches[1].cards), *clues.caches[1:])
    )


@pytest.mark.parametrize(
    ("spoil", "part"),
    [
        (lie, "the record"),
        (twin_card, "the Clue Cards"),
        (lambda saved: saved.state.spells.pop(), "the spells"),
        (lambda saved: setattr(saved.state, "turn", 9), "the turn"),
        (lambda saved: setattr(saved.state.players[0], "at", -1), "a player"),
        (lambda saved: setattr(saved.state, "attempts", None), "the Puzzler"),
    ],
)
def test_a_game_that_makes_no_sense_is_refused(spoil, part):
    *_, saved = (one for one in Evening("night", 0).saves() if one.state.attempts)
    check_saved(saved)
    spoil(saved)
    with pytest.raises(ValueError, match=part):
        check_saved(saved)
