"""The most memory that the game has held, as Linux counts it."""

from collections.abc import Iterator
from itertools import cycle, islice
from math import prod
from pathlib import Path

from game.selftest.driver import Driver
from game.selftest.run import play_to_the_end, scripted_app
from game.ui.app import App
from game.ui.system.geometry import Size
from tools.benchmark.apart import apart
from tools.benchmark.figures import Figure
from tools.benchmark.launching import BARE_WINDOW, last_words
from tools.benchmark.table import LARGE_SIZE, PLAYERS, SIZE, seat_six

GAMES = 10
BUDGET = 320
MOMENTS_A_FRAME = 2
STATUS = "/proc/self/status"
"""`getrusage` will not do: a new process starts with its parent's peak."""


def peak_megabytes(status: str) -> float:
    words = status.split()
    return int(words[words.index("VmHWM:") + 1]) * 1024 / 1e6


def peak_so_far() -> float:
    return peak_megabytes(Path(STATUS).read_text())


def peaks(games: int, size: Size = SIZE) -> list[float]:
    """The peak so far after each whole game, the three kinds by turns."""
    found = []
    with scripted_app(size) as app:
        driver = Driver(app, _get_ahead)
        for seed, game in enumerate(islice(cycle(PLAYERS), games)):
            seat_six(driver, game)
            driver.click("begin")
            play_to_the_end(driver, PLAYERS[game], seed)
            driver.click("leave")
            found.append(peak_so_far())
    return found


def _get_ahead(app: App) -> None:
    """Pictures made ahead take memory too."""
    for _ in range(MOMENTS_A_FRAME):
        app.get_ahead()


def measure() -> Iterator[Figure]:
    bare = peak_megabytes(last_words(f"{BARE_WINDOW}\nprint(*open({STATUS!r}).read().split())"))
    found, kinds = apart(peaks, GAMES), len(PLAYERS)
    yield Figure("Peak memory over one game of each kind", "MB", found[kinds - 1], bare, BUDGET)
    yield Figure(f"Peak memory after {GAMES} games", "MB", found[-1], bare, BUDGET)
    large, times = apart(peaks, kinds, LARGE_SIZE)[-1], prod(LARGE_SIZE) / prod(SIZE)
    yield Figure("4K: peak memory, against 1080p", "MB", large, found[kinds - 1], times * found[kinds - 1])
