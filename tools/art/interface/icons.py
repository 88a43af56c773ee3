"""Small pictures that stand beside words, each drawn round the origin."""

from tools.art.kit.canvas import at, clip, mirrored
from tools.art.kit.files import centred_picture
from tools.art.kit.light import bare_flame, halo
from tools.art.kit.paints import fill, line, linear, radial, stroke
from tools.art.kit.palette import FIRELIGHT, FLAME, WHITE
from tools.art.kit.shading import brass, inset, solid
from tools.art.kit.shapes import minus, oval, rect, star, symmetric

GLASS = "#a8dcf4"


def magnifier() -> None:
    with at(-7, -7):
        with at(turn=-45):
            solid("M-3.4 26L3.4 26L5 45Q0 51-5 45Z", "#9a4a22", 1.6, 1)
            brass(rect(-3.8, 19, 7.6, 8, 1), 0.8, 0.8)
        lens = oval(0, 0, 17)
        fill(lens, radial(5, 6, 24, (GLASS, 0.7), ("#4f84b4", 0.55)))
        inset(lens, 1.5, 2, 2, alpha=0.4)
        stroke("M-11.5-2Q-10-10-2-11.5", WHITE, 2.6, 0.9)
        stroke("M11.5 4Q10 9.5 5 11.5", WHITE, 1.2, 0.5)
        brass(minus(oval(0, 0, 21.5), oval(0, 0, 16.5)), 1, 1.1)


def hourglass() -> None:
    bulbs = symmetric("M0-24L12-24C15-8 2-6 2 0C2 6 15 8 12 24L0 24")
    fill(bulbs, GLASS, 0.4)
    with clip(bulbs):
        sand = linear(-12, 0, 12, 0, "#ffe6a6", FLAME, "#d9842c")
        fill("M-14-14Q0-10 14-14L14 1L-14 1Z", sand)
        fill("M-14 20Q-5 17 0 11Q5 17 14 20L14 24L-14 24Z", sand)
        line(0, 0, 0, 12, "#ffe6a6", 1.1)
    stroke(bulbs, "#dff4ff", 1.2, 0.9)
    stroke("M-9-21Q-9-15-6.5-11M-6 10Q-9 14-9 18", WHITE, 1.5, 0.85)
    for _ in mirrored():
        brass(rect(15.5, -24, 3.2, 48), 0, 0.7)
        brass(oval(17.1, 0, 2.8, 3.4), 0, 0.7)
    for top in (-29.5, 23):
        brass(rect(-22, top, 44, 6.5, 2.5), 0.8, 1.1)


def spark() -> None:
    halo(0, 0, 15, WHITE, 0.7)
    with at(turn=45):
        fill(star(0, 0, 7, 1.2), WHITE, 0.7)
    fill(symmetric("M0-15.5Q1.4-1.4 15.5 0Q1.4 1.4 0 15.5"), WHITE)


def candle_flame() -> None:
    halo(0, -7, 24, FIRELIGHT, 0.8)
    bare_flame(0, 0, 2)


def render() -> None:
    for name, width, height, draw in (
        ("magnifier", 64, 64, magnifier),
        ("hourglass", 64, 64, hourglass),
        ("spark", 32, 32, spark),
        ("flame", 48, 64, candle_flame),
    ):
        with centred_picture(f"ornaments/{name}.png", width, height):
            draw()
