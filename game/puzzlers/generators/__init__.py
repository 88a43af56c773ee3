"""Puzzlers that are made afresh each time."""

from game.engine.seats import Listening
from game.puzzlers.generators import (
    bell_pulls,
    bottles,
    candles,
    cipher,
    clocks,
    counting,
    cubes,
    gears,
    liars,
    listening_games,
    matching,
    odd_one_out,
    punched_paper,
    scales,
    seating,
    shadows,
    silhouettes,
    staircase,
    stars,
    vanished,
    what_comes_next,
)
from game.puzzlers.stock import Maker

_EVERYBODY = tuple(Listening)

GENERATORS: tuple[Maker, ...] = (
    Maker("bell_pulls", "picture", bell_pulls.make),
    Maker("candles", "picture", candles.make, hides_words=True),
    Maker("cipher", "picture", cipher.make, hides_words=True),
    Maker("clocks", "picture", clocks.make),
    Maker("cubes", "picture", cubes.make),
    Maker("gears", "picture", gears.make),
    Maker("scales", "picture", scales.make, serves=_EVERYBODY),
    Maker("shadows", "picture", shadows.make),
    Maker("counting", "picture", counting.make, counting.LEVELS),
    Maker("matching", "picture", matching.make, matching.LEVELS),
    Maker("silhouettes", "picture", silhouettes.make, silhouettes.LEVELS),
    Maker("odd_one_out", "picture", odd_one_out.make, odd_one_out.LEVELS),
    Maker("what_comes_next", "picture", what_comes_next.make, what_comes_next.LEVELS),
    Maker("vanished", "picture", vanished.make, vanished.LEVELS),
    Maker("stars", "picture", stars.make),
    Maker("punched_paper", "picture", punched_paper.make),
    Maker("liars", "logic", liars.make, serves=_EVERYBODY),
    Maker("seating", "logic", seating.make, serves=_EVERYBODY),
    Maker("bottles", "numbers", bottles.make, serves=_EVERYBODY),
    Maker("staircase", "numbers", staircase.make, serves=_EVERYBODY),
)
LISTENING_GAMES = tuple(
    Maker(name, listening_games.KIND, make, listening_games.LEVELS, (Listening.WITHOUT_SIGHT,))
    for name, make in (
        ("parade", listening_games.parade),
        ("hiding", listening_games.hiding),
        ("twice", listening_games.twice),
    )
)
"""They draw no figure, and serve only a Little One without sight."""
