"""Puzzlers that are made afresh each time."""

from game.puzzlers.dealer import Maker
from game.puzzlers.generators import (
    bell_pulls,
    bottles,
    candles,
    cipher,
    clocks,
    cubes,
    gears,
    liars,
    scales,
    seating,
    shadows,
    staircase,
)

GENERATORS: tuple[Maker, ...] = (
    Maker("bell_pulls", "picture", bell_pulls.make),
    Maker("candles", "picture", candles.make),
    Maker("cipher", "picture", cipher.make),
    Maker("clocks", "picture", clocks.make),
    Maker("cubes", "picture", cubes.make),
    Maker("gears", "picture", gears.make),
    Maker("scales", "picture", scales.make),
    Maker("shadows", "picture", shadows.make),
    Maker("liars", "logic", liars.make),
    Maker("seating", "logic", seating.make),
    Maker("bottles", "numbers", bottles.make),
    Maker("staircase", "numbers", staircase.make),
)
