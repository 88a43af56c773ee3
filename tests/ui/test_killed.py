import random
import shutil
import subprocess
import sys
import time

import pytest
from msgspec.structs import replace

from game.engine.rules import Over
from game.engine.value import copied
from game.paths import data_folder
from game.table.home import Home
from game.table.peeking import peek
from tests.support.long_run import GAMES
from tests.support.ui import game_to_kill as hurried
from tests.support.ui.driver import open_driver

KILLS = max(4, GAMES // 5)


def every_moment():
    with open_driver() as driver:
        context = hurried.begin(driver.app)
        context.director.follow, moments = lambda events: None, []
        while not isinstance(context.view.pending, Over):
            moments.append(copied(peek(context.table)))
            hurried.act(context)
    return moments


def play_and_kill(rng):
    """Gives how many actions it had been seen to finish."""
    command = [sys.executable, "-m", "tests.support.ui.game_to_kill"]
    with subprocess.Popen(command, cwd=data_folder(), stdout=subprocess.PIPE, text=True) as game:
        lines = (line for line in game.stdout if line == "acted\n")
        for _ in range(3):
            assert next(lines)
        time.sleep(rng.uniform(0, 0.012))
        game.kill()
        return 3 + len(list(lines))


@pytest.mark.slow
def test_a_game_killed_at_any_moment_resumes_at_most_one_action_back(home):
    moments, rng, reached, mid_write = every_moment(), random.Random(1), 0, 0
    for _ in range(KILLS):
        if reached > len(moments) - 100:
            shutil.rmtree(home)
            reached = 0
        seen = reached + play_and_kill(rng)
        mid_write += any((home / "saves").glob("*.part"))
        saves = Home(home).saves
        [entry] = saves.entries()
        saved, autosaver = saves.open(entry)
        autosaver.close()
        reached = moments.index(replace(saved, id=moments[0].id))
        assert seen - 1 <= reached <= seen + 1
    print(f"{mid_write} of {KILLS} kills came in the middle of a write")
    assert mid_write or KILLS < 100
