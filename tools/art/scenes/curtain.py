"""The closed theatre curtain. Only the rail crosses the middle, where the game parts the cloth below it."""

import random

import numpy as np

from tools.art.cards.magic import along
from tools.art.cards.relief import BRASS, gold, tube, turned
from tools.art.kit.canvas import at, clip, mirrored
from tools.art.kit.grain import grain
from tools.art.kit.light import halo, vignette
from tools.art.kit.ornaments import curl
from tools.art.kit.paints import blit, fill, line, linear, stroke
from tools.art.kit.palette import BLACK, GOLD, darken, lighten
from tools.art.kit.raster import Field, noise, to_image
from tools.art.kit.shading import shadow
from tools.art.kit.shapes import Shape, oval, rect

HALF, HEM, SWAG = 960, 1012, 320


def _velvet(folds: Field, light: Field) -> Field:
    """`folds` counts pleats across the cloth. The pile catches light on their flanks, not their crests."""
    crest = np.sqrt(np.sin(folds * np.pi) ** 2 + 0.02)
    flank = np.sin(folds * 2 * np.pi + 0.5)
    nap = noise(folds.shape[1], folds.shape[0], 26, 4, 8) * 0.022
    level = (0.1 + 0.56 * crest**1.3 + 0.17 * flank * crest + nap).clip(0, 1) * light
    return np.dstack([0.04 + level * 0.92, 0.01 + level**3 * 0.3 + level * 0.03, 0.04 + level * 0.13])


def _drape(seed: int) -> None:
    down, across = np.mgrid[0:1:1080j, 0:1:960j]
    sway = noise(1080, 960, 90, 2, seed, 14).T
    folds = across * 11 + sway * (0.1 + 0.1 * down) * np.minimum(across * 9, 1)
    spotlight = 0.42 + 0.66 * np.exp(-((across / 0.85) ** 2) - ((down - 0.6) / 0.55) ** 2)
    blit(to_image(_velvet(folds, spotlight)))
    edge = HEM + 9 * np.abs(np.sin(folds[HEM] * np.pi))
    hem = "M" + " ".join(f"{x} {edge[x]:.1f}" for x in range(0, HALF, 3))
    fill(f"{hem}L{HALF} 1080L0 1080Z", "#16060c")
    with at(0, -44):
        stroke(hem, GOLD, 3, 0.7)
    with at(0, -26):
        stroke(hem, GOLD, 9, 0.7, dash=[0.1, 17])
    _fringe(hem, 330, 54)
    fill(rect(0, 0, 12, 1080), linear(0, 0, 12, 0, (BLACK, 0.9), (BLACK, 0)))


def _fringe(course: Shape, threads: int, length: float) -> None:
    chance = random.Random(threads)
    for x, y, _, _ in along(course, threads):
        tone = darken(BRASS, chance.uniform(0, 0.5))
        sheen = linear(0, y, 0, y + length, darken(tone, 0.6), lighten(tone, 0.3), darken(tone, 0.3))
        line(x, y, x + chance.uniform(-2, 2), y + length * chance.uniform(0.88, 1), sheen, 2.4)
    _cord(course, threads * 2 // 5)


def _cord(course: Shape, twists: int) -> None:
    gold(tube(course, 10))
    for x, y, heading, _ in along(course, twists):
        with at(x, y, 1, heading):
            stroke("M-3 4.5Q1 1 3-4.5", "#4a280a", 1.3, 0.7)


def _swag() -> None:
    rim = f"M0 84C50 216 {SWAG - 50} 216 {SWAG} 84"
    cloth = f"{rim}L{SWAG} 0L0 0Z"
    shadow(cloth, 0, 52, 22, 0.75)
    down, across = np.mgrid[0:200:400j, -1:1:640j]
    folds = (down - 30) / (54 + 100 * (1 - across**2) ** 0.8) * 4.6 + noise(640, 400, 120, 2, 2, 3) * 0.07
    with clip(cloth):
        blit(to_image(_velvet(-folds, 1.05 - 0.4 * across**2)), 0, 0, SWAG, 200)
    _fringe(rim, 130, 30)


def _tassel(drop: float) -> None:
    shadow(rect(-16, drop, 32, 110, 14), 6, 22, 10)
    _cord(f"M0 60L0 {drop}", int(drop / 9))
    with at(0, drop):
        turned("M0 26L11 26C20 50 22 80 23 102Q12 108 0 108")
        for x in range(-20, 21, 4):
            stroke(f"M{x * 0.45} 32Q{x * 0.95} 60 {x} 104", "#4a280a", 1, 0.6)
        turned("M0-4C18-2 20 20 9 26L14 29L14 35L0 37")
    gold(oval(0, 82, 22), 8, 5)
    gold(oval(0, 82, 10), lift=2)


def _cornice() -> None:
    """In one piece: metal is shaded from end to end, so two halves would not match where they meet."""
    board = rect(-40, -10, 2 * HALF + 80, 66)
    shadow(board, 0, 10, 10, 0.8)
    fill(board, linear(0, 0, 0, 56, "#1e060e", "#520e1a"))
    grain(board, "cloth", 0.15)
    for x in range(80, 2 * HALF, 160):
        with at(x, 28, 0.9):
            for _ in mirrored():
                curl(GOLD, 2.4)
            gold(oval(0, 0, 7))
    gold(rect(-20, 48, 2 * HALF + 40, 14))
    gold(rect(-20, -6, 2 * HALF + 40, 12))


def curtain() -> None:
    with at(HALF, 0):
        for side in mirrored():
            with clip(rect(0, 0, HALF, 1080)):
                _drape(5 + side)
                for x in range(0, HALF, SWAG):
                    with at(x, 0):
                        _swag()
    _cornice()
    with at(HALF, 0):
        for _ in mirrored():
            for x, drop in ((SWAG, 170), (SWAG * 2, 290)):
                with at(x, 0):
                    _tassel(drop)
    for x in range(160, 1920, 320):
        halo(x, 1110, 330, "#ff8a36", 0.3)
    vignette(HALF, 520, 1250, 0.75)
