"""The walls, with a niche at each place where a generator sets its marks."""

import random
from collections.abc import Callable
from functools import partial

from game.puzzlers.generators.offers import ABOVE, BESIDE, FIVE, FOUR, TWO_ABOVE, TWO_BESIDE, Niche, Scenery
from tools.art.kit.canvas import clip
from tools.art.kit.grain import grain
from tools.art.kit.paints import fill, line, linear, radial, stroke
from tools.art.kit.palette import GOLD, NIGHT
from tools.art.kit.shading import inset
from tools.art.kit.shapes import Shape, polygon, rect
from tools.art.parlour.rooms import timber, wallpaper

VELVET = "#46507c", "#1c1c38"
BAIZE = "#2c6058", "#122c30"
LAMPLIT = "#ffe8b0", "#e0a058"
NIGHT_SKY = "#1c2460", "#0a0c28"


def _niche(niche: Niche, lining: tuple[str, str]) -> Shape:
    x, y, width, height = niche
    timber(rect(x - width / 2 - 6, y - height / 2 - 6, width + 12, height + 12, 10), lift=5)
    hollow = rect(x - width / 2, y - height / 2, width, height, 6)
    fill(hollow, radial(x, y - 10, max(width, height) * 0.7, *lining))
    grain(hollow, "paper", 0.08)
    inset(hollow, 2, 4, 5, alpha=0.6)
    stroke(hollow, GOLD, 1.4, 0.8)
    return hollow


def wall(
    scenery: Scenery, paper: str, stage: tuple[str, str] = BAIZE, offer: tuple[str, str] = VELVET
) -> None:
    wallpaper(paper)
    for niche in scenery.stages:
        _niche(niche, stage)
    for niche in scenery.offers:
        _niche(niche, offer)


def _rooftops(left: float, foot: float, width: float) -> None:
    chance = random.Random(int(left))
    for x in range(int(left), int(left + width), 34):
        eaves = foot - chance.uniform(4, 14)
        fill(
            polygon(
                (
                    (x, foot),
                    (x, eaves),
                    (x + 17, eaves - chance.uniform(5, 13)),
                    (x + 35, eaves),
                    (x + 35, foot),
                )
            ),
            NIGHT,
        )
        fill(rect(x + 24, eaves - 12, 4, 12), NIGHT)


def observatory(*windows: Niche, charts: tuple[Niche, ...] = ()) -> None:
    """The sky is bare, since every star in it belongs to the Puzzler."""
    wallpaper("#282850")
    for niche in windows:
        with clip(pane := _niche(niche, NIGHT_SKY)):
            foot = niche.y + niche.height / 2
            fill(pane, linear(0, foot - 120, 0, foot, ("#5848a8", 0), ("#5848a8", 0.3)))
            line(niche.x - niche.width / 2, foot, niche.x + niche.width / 2, 0, "#6858c8", 90, 0.16, 40)
            _rooftops(niche.x - niche.width / 2, foot, niche.width)
    for niche in charts:
        _niche(niche, ("#2c4878", "#182448"))


BACKDROPS: dict[str, Callable[[], None]] = {
    "beside": partial(wall, BESIDE, "#582848"),
    "lamplit": partial(wall, BESIDE, "#3c2040", LAMPLIT, LAMPLIT),
    "hall": partial(wallpaper, "#1c4c48"),
    "screen": partial(wall, BESIDE, "#3c2040", LAMPLIT),
    "above": partial(wall, ABOVE, "#582c30"),
    "two-above": partial(wall, TWO_ABOVE, "#40285c"),
    "two-beside": partial(wall, TWO_BESIDE, "#40285c"),
    "four": partial(wall, FOUR, "#1c4c48"),
    "five": partial(wall, FIVE, "#5c2438"),
    "charts": partial(observatory, *BESIDE.stages, charts=BESIDE.offers),
    "sky": partial(observatory, Niche(480, 190, 924, 348)),
    "two-skies": partial(observatory, Niche(234, 190, 432, 348), Niche(726, 190, 432, 348)),
}
