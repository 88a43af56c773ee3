"""The sounds of things: wood, paper, cloth and hinges."""

from collections.abc import Sequence

import numpy as np

from tools.sound.instruments import ring, tap, wood_block
from tools.sound.waves import Wave, band, contour, mix, noise, phase, resonate, unit

OAK_DOOR = ((310, 0.7), (540, 1), (880, 0.9), (1370, 0.6), (2150, 0.35))
DIE_LANDINGS = ((0.28, 1), (0.33, 0.4), (0.44, 0.3), (0.57, 0.7), (0.62, 0.3), (0.69, 0.36), (0.74, 0.24))
DIE_ROCKING = ((0.775, 0.2), (0.8, 0.14), (0.82, 0.09), (0.835, 0.05))


def knock(hertz: float, decay: float, seed: int) -> Wave:
    """A blow on wood. No two land in quite the same place, so the seed sets the modes' strengths."""
    chance = np.random.default_rng(seed)
    ratios = (1, 1.47, 2.09, 2.56, 3.4, 4.6, 6.1)
    modes = [
        (r * chance.uniform(0.97, 1.03), chance.uniform(0.5, 1) / r**0.7, decay / r**0.6) for r in ratios
    ]
    return unit(mix((0, ring(hertz, modes, 0.0008)), (0, 0.4 * tap(hertz, hertz * 7, decay / 4, seed))))


def swish(seconds: float, pitches: Sequence[float], swell: Sequence[float], seed: int) -> Wave:
    """Air or cloth: noise whose brightest band glides through `pitches`."""
    centre, hiss = np.log2(contour(seconds, pitches)), noise(seconds, seed)
    bands = (
        band(hiss, hz / 1.25, hz * 1.25) / hz**0.5 * np.exp(-(((centre - np.log2(hz)) / 0.6) ** 2))
        for hz in np.geomspace(100, 9000, 20)
    )
    return unit(np.asarray(sum(bands)) * contour(seconds, swell))


def scrape(seconds: float, pitches: Sequence[float], roughness: int, seed: int) -> Wave:
    """A swish that catches on `roughness` grains a second."""
    grains = np.random.default_rng(seed).uniform(0.15, 1, round(seconds * roughness))
    return unit(swish(seconds, pitches, (0, 1, 0.8, 0), seed) * contour(seconds, list(grains)))


def creak(seconds: float, slips: Sequence[float], seed: int) -> Wave:
    """A hinge sticks and lets go, `slips` times a second, and each slip rings the door."""
    unsteady = contour(seconds, list(np.random.default_rng(seed).uniform(0.9, 1.1, round(seconds * 40))))
    turns = np.floor(phase(contour(seconds, slips) * unsteady) / (2 * np.pi))
    rung = resonate(np.diff(turns, prepend=0), OAK_DOOR, 14)
    return unit(band(rung, 200, 3200) * contour(seconds, (0, 0.8, 1, 0.7, 0.9, 0)))


def press() -> Wave:
    return mix((0, knock(620, 0.011, 1)), (0.022, 0.25 * knock(930, 0.006, 2)))


def die() -> Wave:
    """Shaken in the hand, thrown, and rocking to rest. The hardest landings are the picture's bounces."""
    rattle = [
        (at, 0.4 * knock(1500 + 170 * (n % 3), 0.006, n)) for n, at in enumerate((0, 0.03, 0.085, 0.11, 0.17))
    ]
    landings = [
        (at, force * mix((0, knock(1150 + 90 * (n % 4), 0.009, n)), (0, 0.7 * force * knock(210, 0.03, n))))
        for n, (at, force) in enumerate(DIE_LANDINGS + DIE_ROCKING)
    ]
    return mix(*rattle, *landings)


def step(variant: int) -> Wave:
    """Heel and toe on a carpeted board."""
    heel, toe = knock(175 + 22 * variant, 0.024, 10 + variant), knock(300 + 31 * variant, 0.013, 20 + variant)
    return mix((0, heel), (0.03 + 0.005 * variant, 0.4 * toe), (0, 0.12 * tap(600, 3000, 0.015, variant)))


def stairs() -> Wave:
    treads = [(0.115 * n, (1 - 0.1 * n) * knock(170 * 1.13**n, 0.034, 30 + n)) for n in range(4)]
    return mix(*treads, (0.13, 0.3 * creak(0.26, (70, 150, 110), 3)))


def door() -> Wave:
    latch = mix((0, knock(1300, 0.008, 40)), (0.045, 0.7 * knock(820, 0.014, 41)))
    return mix(
        (0, 0.6 * latch),
        (0.08, 0.7 * creak(0.56, (35, 90, 230, 300, 140), 4)),
        (0.62, 0.6 * knock(130, 0.05, 42)),
    )


def passage() -> Wave:
    """A catch gives, a slab grinds aside, a draught blows through, and it thuds shut."""
    slab = mix((0, scrape(0.7, (230, 380, 260), 70, 5)), (0, 0.25 * scrape(0.7, (1100, 1500), 120, 6)))
    draught = swish(0.7, (1400, 700, 350), (0, 1, 0), 7)
    return mix(
        (0, 0.5 * knock(700, 0.015, 50)),
        (0.05, slab),
        (0.2, 0.35 * draught),
        (0.74, 0.8 * knock(105, 0.07, 51)),
    )


def deal() -> Wave:
    return mix((0, 0.7 * scrape(0.17, (1700, 3800), 260, 8)), (0.14, tap(300, 2600, 0.012, 9)))


def flip() -> Wave:
    flick, air = tap(1800, 7000, 0.004, 10), swish(0.12, (900, 2600), (0, 1, 0), 11)
    return mix((0, 0.6 * flick), (0.005, 0.5 * air), (0.11, tap(450, 3800, 0.011, 12)))


def curtain() -> Wave:
    """Heavy velvet, and brass rings along a rail."""
    chance = np.random.default_rng(13)
    rings = [
        (at, 0.13 * ring(chance.uniform(2300, 3600), [(1, 1, 0.018), (1.53, 0.6, 0.012), (2.7, 0.3, 0.008)]))
        for at in chance.triangular(0.02, 0.22, 0.55, 13)
    ]
    return mix((0, swish(0.7, (400, 1300, 800, 350), (0, 1, 0.6, 0), 14)), *rings)


def pencil() -> Wave:
    """A tick mark: down, and away."""
    down, away = scrape(0.08, (2300, 3200), 420, 15), scrape(0.16, (2700, 4800), 420, 16)
    return mix((0, 0.35 * knock(800, 0.005, 60)), (0.005, 0.8 * down), (0.1, away))


def seal() -> Wave:
    """A stamp comes down on wax. It is the one sound for either side."""
    return mix(
        (0, knock(240, 0.022, 80)), (0, 0.3 * tap(500, 2400, 0.01, 81)), (0.07, 0.2 * knock(520, 0.008, 82))
    )


def snuff() -> Wave:
    """A puff of breath, and the wick's hiss."""
    return mix(
        (0, swish(0.2, (1100, 600, 350), (0, 1, 0.4, 0), 83)),
        (0.12, 0.15 * scrape(0.25, (5200, 3800), 300, 84)),
    )


def tick() -> Wave:
    """A long-case clock: the pallet drops, and the case answers."""
    return mix(
        (0, wood_block(1250, 0)), (0.002, 0.5 * knock(340, 0.02, 70)), (0.03, 0.2 * wood_block(1900, 0))
    )
