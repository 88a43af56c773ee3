"""The eye at the window, and the house by daylight."""

from dataclasses import replace

import numpy as np
import skia

from tools.art.cards.magic import mist, rays
from tools.art.cards.relief import WALNUT, mould, tube
from tools.art.kit.canvas import at, canvas, clip
from tools.art.kit.light import halo, vignette
from tools.art.kit.paints import fill, linear
from tools.art.kit.shading import inset
from tools.art.kit.shapes import arch, oval, rect
from tools.art.staging.host import NOSE, POSES, figure
from tools.art.title.backdrop import BUSHES
from tools.art.title.grounds import HILL, drive, gate
from tools.art.title.mansion import mansion
from tools.art.title.night import HEIGHT, WIDTH
from tools.art.title.plants import bush, forest

SUN = 430, 770
DAYLIGHT = np.array(
    [[1.5, 0.7, 0.1, 0, 0.05], [0.3, 1.2, 0.25, 0, 0.04], [0, 0.3, 0.75, 0, 0.04], [0, 0, 0, 1, 0]]
)
"""Turns the colours of moonlight into those of a low sun."""


def eye() -> None:
    pane = arch(50, 16, 300, 356, pointed=True)
    with clip(pane):
        with at(200, 240, 10), at(-NOSE[0] - 15, -NOSE[1] + 7):
            figure(replace(POSES["promising"], tilt=0))
        fill(pane, "#4060c0", 0.16)
        inset(pane, 0, 0, 16)
    mould(tube(pane, 20), WALNUT)
    mould(rect(26, 366, 348, 26, 5), WALNUT, depth=8)


def morning() -> None:
    """The title's scene, from the same spot."""
    fill(rect(0, 0, WIDTH, HEIGHT), linear(0, 0, 0, 860, "#4c7cd0", "#9cb4e4", "#f8c0a8", "#ffe49c"))
    mist(0, 60, WIDTH, 300, "#fff0e4", 0.7, 5)
    mist(0, 460, WIDTH, 200, "#f89c90", 0.45, 8)
    rays(*SUN, 1200, "#ffe6a6", 0.2)
    halo(*SUN, 620, "#ffd070", 0.6)
    fill(oval(SUN[0], SUN[1] - 60, 110), "#fffbe6", blur=5)
    forest(830, 110, "#c8a078")
    forest(890, 130, "#7c9050")
    fill(HILL, linear(0, 810, 0, HEIGHT, "#b0c050", "#3c7030"))
    inset(HILL, 0, 4, 3, "#fff0b0", 0.7)
    canvas().saveLayer(None, skia.Paint(ColorFilter=skia.ColorFilters.Matrix(DAYLIGHT.ravel().tolist())))
    with at(1310, 822):
        mansion()
    drive()
    for x, radius in BUSHES:
        bush(x, 846, radius)
    gate()
    canvas().restore()
    vignette(960, 540, 1400, 0.25)
