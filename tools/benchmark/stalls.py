"""The longest that a bot's decision, a Puzzler, a mystery or an autosave keeps the loop from a frame."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import cycle, islice
from unittest.mock import patch

from game.content.jobs import Job
from game.content.pack_copies import PackCopy
from game.engine.mystery.generator import make_mystery
from game.engine.mystery.premise import Difficulty
from game.engine.puzzler import Level
from game.engine.roaming.options import Options
from game.selftest.driver import Driver
from game.selftest.run import SEED, play_to_the_end, scripted_app
from game.table.dealing import fresh_dealing, make_dealer
from game.table.table import Table
from game.ui.app import FRAME, App
from tools.benchmark.apart import apart
from tools.benchmark.baselines import milliseconds
from tools.benchmark.figures import Figure
from tools.benchmark.table import PLAYERS, SIZE, is_pondering, seat_six

DECISION, PUZZLER, SAVE = "A bot's decision", "Drawing a Puzzler", "An autosave"
MYSTERY = "Making a Hard mystery"
TAKES = 2
DRAWS = 200
MYSTERIES = 30


def timed(work: Callable[..., object], times: list[float]) -> Callable[..., object]:
    def timing(*args: object) -> object:
        began = time.perf_counter()
        result = work(*args)
        times.append(1000 * (time.perf_counter() - began))
        return result

    return timing


def stalls() -> dict[str, list[float]]:
    """A whole game of each kind, for one person and five experts, and then a run of Puzzlers."""
    times: defaultdict[str, list[float]] = defaultdict(list)
    thinking: list[float] = []
    with scripted_app(SIZE) as app, ExitStack() as patches:
        patches.enter_context(patch.object(Table, "_bot_action", timed(Table._bot_action, times[DECISION])))
        patches.enter_context(patch.object(Table, "save", timed(Table.save, times[SAVE])))
        driver = Driver(app, partial(_let_workers_work, thinking))
        # The title's first frames load its pictures, whether or not a mystery is being made.
        app.step()
        app.get_ahead()
        app.step()
        times[MYSTERY] = [_wait_while_plotting(app, seed) for seed in range(MYSTERIES)]
        for game, player in PLAYERS.items():
            seat_six(driver, game, experts=5)
            driver.click("begin")
            play_to_the_end(driver, player, SEED)
            driver.click("leave")
        times[DECISION].append(max(thinking, default=0))
        times[PUZZLER] = list(_draws(app))
    return times


def _let_workers_work(thinking: list[float], app: App) -> None:
    """The set clock leaves threads no real time. While a bot thinks, frames go on at their real pace."""
    app.get_ahead()
    thinking += _waits_while(app, partial(is_pondering, app))
    if app.ui.autosaver:
        app.ui.autosaver.wait()


def _waits_while(app: App, working: Callable[[], bool]) -> Iterator[float]:
    while working():
        due = time.perf_counter() + FRAME / 4
        time.sleep(FRAME / 4)
        app.step()
        yield 1000 * (time.perf_counter() - due)


def _wait_while_plotting(app: App, seed: int) -> float:
    """On a thread, as Begin makes it."""
    board = app.ui.bundled.mansion.board
    job = Job(lambda _: make_mystery(board, Difficulty.HARD, seed))
    return max(_waits_while(app, lambda: not job.done), default=0)


def _draws(app: App) -> Iterator[float]:
    dealer, remember = make_dealer(app.ui.home, fresh_dealing(app.ui.home, SEED), Options(), PackCopy())

    def draw(level: Level) -> None:
        dealer.draw(level)
        remember(dealer.seen)

    for level in islice(cycle(Level), DRAWS):
        yield milliseconds(partial(draw, level))
        app.ui.home.seen.wait()


def measure() -> Iterator[Figure]:
    takes = [apart(stalls) for _ in range(TAKES)]
    for name in (DECISION, PUZZLER, MYSTERY, SAVE):
        slowest = max(map(min, zip(*(take[name] for take in takes), strict=True)))
        yield Figure(f"{name}, longest wait for a frame", "ms", slowest, 1000 * FRAME, 1000 * FRAME)
