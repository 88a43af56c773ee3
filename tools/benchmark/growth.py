"""A mansion and a pack ten times the usual size. Each figure's baseline is the same for the usual size."""

import csv
import gc
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.mansion.loading import load_mansion
from game.paths import MAPS
from game.puzzlers.sheets import read_pack
from tools.benchmark.apart import apart
from tools.benchmark.figures import Figure
from tools.benchmark.frames import film
from tools.benchmark.memory import peak_so_far
from tools.benchmark.wings import write_wings

TIMES = 10
USUAL_ROWS = 450
"""As many Puzzlers as come with the game."""
READINGS = 3
DECISIONS = 15


def write_pack(file: Path, rows: int) -> Path:
    """Every row is as long as any other, so that the size goes by the count."""
    with file.open("w", encoding="utf-8", newline="") as text:
        sheet = csv.writer(text)
        sheet.writerow(("Question", "Answer", "Hint 1", "Hint 2", "Level", "Explanation"))
        sheet.writerows(
            (
                f"Who hid the key in room {n:05}?",
                f"Cousin {n:05}",
                "A cousin.",
                "Count the rooms.",
                "Family",
                "She said so.",
            )
            for n in range(rows)
        )
    return file


def cost_of(read: Callable[[Path], object], path: Path) -> tuple[float, float]:
    """The least processor time in milliseconds, and the megabytes that the result holds."""
    times = []
    for _ in range(READINGS):
        began = time.process_time()
        read(path)
        times.append(1000 * (time.process_time() - began))
    tracemalloc.start()
    _held = read(path)
    gc.collect()
    return min(times), tracemalloc.get_traced_memory()[0] / 1e6


def cost_of_a_tour(mansion: Path | None) -> tuple[float, float]:
    return median(film("tour", DECISIONS, mansion=mansion).times), peak_so_far()


def compare(
    names: tuple[str, str], usual: tuple[float, float], large: tuple[float, float]
) -> Iterator[Figure]:
    for name, unit, baseline, value in zip(names, ("ms", "MB"), usual, large, strict=True):
        yield Figure(f"Ten times the {name}", unit, value, baseline, TIMES * baseline)


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        palace = write_wings(Path(scratch, "Palace"), TIMES)
        packs = [write_pack(Path(scratch, f"{times}.csv"), times * USUAL_ROWS) for times in (1, TIMES)]
        yield from compare(
            ("mansion: loading", "mansion: memory held"),
            *(apart(cost_of, load_mansion, folder) for folder in (MAPS, palace)),
        )
        yield from compare(
            ("mansion: frame, median", "mansion: peak memory in a Tour"),
            *(apart(cost_of_a_tour, folder) for folder in (None, palace)),
        )
        yield from compare(
            ("pack: reading", "pack: memory held"), *(apart(cost_of, read_pack, pack) for pack in packs)
        )
