"""What lies between the house and the road."""

import math
from random import Random

from tools.art.kit.canvas import at, clip, mirrored
from tools.art.kit.light import flame, halo
from tools.art.kit.paints import fill, line, linear, radial, stroke
from tools.art.kit.palette import FIRELIGHT, mix
from tools.art.kit.shading import inset, solid
from tools.art.kit.shapes import (
    arch,
    oval,
    polygon,
    rect,
    union,
)
from tools.art.title.masonry import wall
from tools.art.title.night import DARK, HEIGHT, MOONLIGHT, WIDTH, moonlit

DRIVE_TOP = 866
HILL = "M0 900C400 900 640 880 860 832C1100 800 1600 800 1920 846L1920 1080L0 1080Z"


def lawn() -> None:
    fill(HILL, linear(0, 810, 0, HEIGHT, "#1c2a44", "#080c18"))
    chance = Random(1)
    for _ in range(1800):
        x, y = chance.uniform(0, WIDTH), chance.uniform(895, HEIGHT)
        tip = x + chance.uniform(-4, 4), y - chance.uniform(5, 12)
        line(x, y, *tip, chance.choice(["#0a1220", "#2c4460"]), 1.3, 0.7)


def drive() -> None:
    """Cobbles that grow towards the gate and are gilded by the light from the door."""
    outline = "M1215 866C1220 920 1090 960 1030 1080L1470 1080C1400 980 1440 920 1405 866Z"
    chance, down = Random(2), 0.0
    fill(outline, "#14142a")
    with clip(outline):
        while DRIVE_TOP + down < HEIGHT + 10:
            size = 5 + down * 0.06
            for cobble in range(int(500 / (size * 2.6))):
                x = 1000 + (cobble + chance.random() * 0.4) * size * 2.6
                light = max(0, 1 - math.hypot((x - 1310 + down * 0.3) / 170, down / 260))
                colour = mix("#3c4066", "#d99a54", light * chance.uniform(0.6, 1))
                solid(oval(x, DRIVE_TOP + down, size * 1.2, size * 0.48), colour, 1, edge=0)
            down += size
    inset(outline, 0, 0, 14, DARK, 0.9)


def graves() -> None:
    for x, y, width, lean in ((800, 912, 30, -8), (852, 896, 22, 6), (1700, 916, 28, 7), (1770, 902, 22, -5)):
        with at(x, y, width / 28, lean):
            headstone = arch(-14, -42, 28, 42)
            solid(headstone, "#3c4468", 2, 3)
            moonlit(headstone)
            stroke("M0-32L0-14M-5.6-26L5.6-26", DARK, 2, 0.7)


def gate() -> None:
    _railings(-10, 975)
    _railings(1545, 1930)
    for x in (985, 1525):
        wall(x - 38, 924, 76, 160, "#26263e")
        solid(rect(x - 48, 908, 96, 18, 2), "#4a4054", 2, 4)
        with at(x, 908):
            _lantern()
    with at(1650, 984):
        _cat()


def _railings(left: int, right: int) -> None:
    for y in (985, 1056):
        line(left, y, right, y, DARK, 5)
    for x in range(left, right, 24):
        line(x, HEIGHT, x, 956, DARK, 4.5)
        fill(polygon([(x, 932), (x + 7, 956), (x, 962), (x - 7, 956)]), DARK)
        line(x + 1, 935, x + 6, 955, MOONLIGHT, 1, 0.5)
        stroke(oval(x + 12, 998, 9), DARK, 2.4)


def _lantern() -> None:
    fill("M-18 0L-6-18L6-18L18 0Z", DARK)
    glass = "M-14-18L-23-70L23-70L14-18Z"
    fill(glass, radial(0, -38, 40, "#ffd890", "#d9701c"))
    stroke(glass, DARK, 4)
    fill("M-31-68Q-8-80 0-100Q8-80 31-68Z", DARK)
    flame(0, -26, 2.6)
    halo(0, -40, 210, FIRELIGHT, 0.55)


def _cat() -> None:
    body = "M-20 0C-28-30-12-44-10-56L12-56C14-40 28-30 22 0Z"
    outline = union(body, oval(0, -62, 16, 14), "M-15-66L-15-88L-3-74ZM15-66L15-88L3-74Z")
    stroke("M18-4C50-4 52-30 42-42", DARK, 7)
    fill(outline, DARK)
    inset(outline, -1.2, 0.8, 0.6, MOONLIGHT, 0.45)
    for _ in mirrored():
        fill(oval(6.5, -63, 3.6, 2.6), "#e6ff70")
        fill(oval(6.5, -63, 0.9, 2.5), DARK)
        stroke("M8-56L24-58M8-55L23-52", MOONLIGHT, 0.5, 0.5)
