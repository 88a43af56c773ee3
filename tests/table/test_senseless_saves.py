"""Whatever is done to a save, it is refused, or else it is a game that can be played on."""

import msgspec
import pytest
from msgspec.structs import replace

from game.bots.sleuthing.deductions import deductions
from game.engine.attempts import Manner, Try
from game.engine.clues import SUSPECTS, RoomCard
from game.engine.inquiry import Answered, Question, Searched
from game.engine.roaming import events as ev
from game.engine.tour.events import Discarded, PassedCard
from game.table.log import CaseFileOpened, LogEntry, NotebookOpened, Opening
from game.table.peeking import peek
from game.table.saved import check_saved, read_saved
from game.table.start import open_table
from tests.support.long_run import GAMES
from tests.support.table.mangling import survivors
from tests.support.table.random_games import PLAYERS, Evening

TRIES = 15 * GAMES


@pytest.mark.slow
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
    table = open_table(saved)
    if saved.game in ("case", "night"):
        deductions(getattr(view := table.view(0), "inquiry", view), str, str)
    for _ in range(10):
        if not table.outcome:
            evening.play(table)
    check_saved(peek(table))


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


@pytest.mark.parametrize(
    ("game", "entry"),
    [
        ("tour", LogEntry(9, "A line from format 1.")),
        ("tour", LogEntry(0, event=ev.Stayed(9))),
        ("tour", LogEntry(0, event=ev.Stayed(0), cast=0)),
        ("tour", LogEntry(0, event=ev.Walked(0, ()))),
        ("tour", LogEntry(0, event=ev.Sent(0, 10**6))),
        ("tour", LogEntry(0, event=ev.Allied(0, -1))),
        ("tour", LogEntry(0, event=ev.Tried(Try(9, Manner.PASSED)))),
        ("tour", LogEntry(0, event=Discarded(0, 10**6, None))),
        ("tour", LogEntry(0, event=PassedCard(0, 9))),
        ("tour", LogEntry(0, event=CaseFileOpened(0))),
        ("case", LogEntry(0, event=ev.Stayed(0))),
        ("case", LogEntry(0, event=Searched(0, 10**6))),
        ("case", LogEntry(0, event=Answered(0, Question(1, RoomCard(10**6)), yes=True))),
        ("night", LogEntry(0, event=Answered(9, Question(1, SUSPECTS[0]), yes=True))),
        ("night", LogEntry(0, event=NotebookOpened(Opening(0, 1, after_search=False)))),
        ("night", LogEntry(0, event=ev.Arrived(0, -1))),
    ],
    ids=str,
)
def test_a_log_that_tells_of_what_is_not_in_the_game_is_refused(game, entry):
    saved = Evening(game, 0).start
    read_saved(msgspec.json.encode(saved))
    with pytest.raises(ValueError, match="story"):
        read_saved(msgspec.json.encode(replace(saved, story=(entry,))))
