"""Real processes that share one folder."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.json_store import JsonStore
from game.storage.profiles import SeenPuzzlers
from game.storage.save_format import Trouble
from tests.support.saves import refusal, saves_in, turns_in

PRELUDE = """
import sys
from pathlib import Path
from game.storage.profiles import SeenPuzzlers
from game.storage.json_store import JsonStore
from tests.support.saves import *
home = Path(sys.argv[1])
"""


@pytest.fixture
def start(home):
    copies = []

    def start(script):
        command, pipe = [sys.executable, "-c", PRELUDE + script, home], subprocess.PIPE
        copies.append(subprocess.Popen(command, cwd=Path(__file__).parents[2], stdin=pipe, stdout=pipe))
        return copies[-1]

    yield start
    for copy in copies:
        with copy:
            copy.kill()


def test_an_open_game_is_refused_to_others_until_its_process_dies(home, start):
    copy = start("play(autosaver := saves_in(home).new(), 1); print(flush=True); input()")
    copy.stdout.readline()
    [entry] = (saves := saves_in(home)).entries()
    assert entry.open_elsewhere
    assert (
        refusal(saves.open, entry).trouble is refusal(saves.delete, entry).trouble is Trouble.OPEN_ELSEWHERE
    )
    copy.kill()
    copy.wait()
    assert saves.open(entry)[0].turn == 1


def test_a_game_in_full_flow_is_always_listed_whole_and_survives_a_kill(home, start):
    copy = start("""
autosaver = saves_in(home).new()
for turn in range(1, 10**9):
    autosaver.keep(Race(turn), label(turn))
    print(turn, flush=True)
""")
    copy.stdout.readline()
    for _ in range(40):
        last = copy.stdout.readline()
        assert [(entry.trouble, entry.open_elsewhere) for entry in saves_in(home).entries()] == [(None, True)]
    copy.kill()
    copy.wait()
    *_, last = last, *copy.stdout.read().split()
    [turn] = turns_in(home)
    assert turn >= int(last) - 1


@pytest.mark.slow
def test_two_copies_at_once_lose_none_of_each_others_games_or_changes(home, start):
    script = """
import game.storage.json_store
game.storage.json_store.PATIENCE = 60
store = JsonStore(home / "seen.json", SeenPuzzlers, sys.exit)
print(flush=True)
for turn in range(first := int(input()), first + 25):
    store.change(lambda seen: SeenPuzzlers(keys=(*seen.keys, str(turn))))
    saved(home, turn)
    saves_in(home).entries()
"""
    copies = {first: start(script) for first in (0, 25)}
    for copy in copies.values():
        copy.stdout.readline()
    for first, copy in copies.items():
        copy.stdin.write(b"%d\n" % first)
        copy.stdin.flush()
    assert [copy.wait() for copy in copies.values()] == [0, 0]
    keys = JsonStore(home / "seen.json", SeenPuzzlers, pytest.fail).value.keys
    assert sorted(map(int, keys)) == sorted(turns_in(home)) == list(range(50))


def test_the_last_write_is_finished_on_exit_and_listing_does_not_import_the_locks(home, start):
    assert start("saves_in(home).new().keep(Race(1), label(1))").wait() == 0
    assert turns_in(home) == [1]
    script = """
JsonStore(home / "seen.json", SeenPuzzlers, sys.exit)
print(len(saves_in(home).entries()), "filelock" in sys.modules)
"""
    assert start(script).stdout.read().split() == [b"1", b"False"]
