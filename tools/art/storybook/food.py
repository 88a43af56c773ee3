"""Things to eat. Each fills 100 units about its centre."""

from tools.art.cards.relief import IVORY, mould, tube, turned
from tools.art.curios.charms import APPLE
from tools.art.kit.canvas import at, clip
from tools.art.kit.paints import fill, line, stroke
from tools.art.kit.palette import CREAM
from tools.art.kit.shapes import minus, oval, rect, star, symmetric, union

LEAF = "#4c9c3c"


def egg() -> None:
    mould(symmetric("M0-44C22-44 36-4 32 16C28 36 14 44 0 44"), "#f4e0c0")


def cup() -> None:
    china = "#f0a0b8"
    mould(oval(-3, 37, 42, 8), IVORY, "glaze")
    mould(tube("M24-2C50-10 48 24 18 24", 6), china, "glaze")
    with at(-5):
        turned("M0-8L33-8C33 16 26 30 14 36L0 36", china, "glaze")
        mould(oval(0, -8, 33, 8), IVORY, depth=2)
        fill(oval(0, -7, 28, 5.5), "#a8581c")
    stroke("M-16-20C-24-30-8-34-16-44M4-20C-4-30 12-34 4-44", CREAM, 2.6, 0.7, 0.6)


def cake() -> None:
    mould(oval(0, 36, 48, 9), "#c4d0e4", "glaze")
    turned("M0-12L38-12L38 30Q24 38 0 38", "#e0a860", "matt")
    stroke("M-37 16Q0 28 37 16", "#c02838", 4)
    mould(
        "M-39-12C-39-28 39-28 39-12L39 2Q32 12 26 3Q19 16 11 5Q2 18-6 5Q-15 15-22 3Q-32 12-39 2Z",
        "#fcd0dc",
        lift=1,
    )
    for x, y in ((-22, -20), (0, -24), (22, -20)):
        mould(oval(x, y, 7), "#d02c34", "glaze", lift=1)


def plate() -> None:
    """From above, with the crumbs of a cake."""
    mould(oval(0, 0, 46), "#4c7cc4", "glaze", 4, 1)
    fill(oval(0, 0, 34), "#dce6f6")
    stroke(oval(0, 0, 40), CREAM, 1.2)
    for x, y, size in ((-14, -12, 4), (-5, -17, 2), (12, 6, 3), (18, -2, 1.8), (-8, 3, 2.2), (5, -6, 1.6)):
        mould(star(x, y, size * 1.3, size, 5), "#d09850", "matt", lift=0.5)


def carrot() -> None:
    with at(turn=35):
        for turn in (-28, 0, 28):
            with at(0, -24, turn=turn):
                mould(oval(0, -14, 5, 15), LEAF)
        mould(symmetric("M0-28C20-28 16-6 3 50L0 52"), "#f48420")
        stroke("M-12-10L-2-9M3 4L11 3M-8 18L0 19M1 31L5 30", "#a84810", 1.4)


def cheese() -> None:
    mould("M-45 2L22-30Q42-22 45-4Z", "#fce478", depth=3)
    mould(side := "M-45 2L45-4L45 32L-45 36Z", "#f4c030", depth=3)
    with clip(side):
        for x, y, size in ((-26, 18, 7), (0, 10, 5), (14, 26, 8), (33, 8, 6), (-10, 34, 5)):
            fill(oval(x, y, size), "#c08818")
    fill(oval(14, -14, 7, 3.5), "#d8a828")


def banana() -> None:
    mould("M30-42L39-40L38-28C52 22-4 54-46 22L-45 15C-6 22 28 4 30-28Z", "#fcdc40")
    stroke("M34-24C36 16-6 36-42 19", "#c09820", 1.4)
    stroke("M31-41L38-40M-45 16L-45 21", "#5c3c18", 4)


def strawberry() -> None:
    mould(symmetric("M0-28C46-44 46 8 8 43Q4 46 0 46"), "#e42c3c", "glaze")
    for row, count in enumerate((5, 6, 5, 4, 3, 2)):
        for seed in range(count):
            mould(oval((seed - (count - 1) / 2) * 11, row * 10 - 15, 1.4, 2.3), "#fce478", lift=0.4)
    mould(tube("M0-30Q0-40 5-45", 4), LEAF)
    with at(0, -29, scale_y=0.45):
        mould(star(0, 0, 29, 11, 7), LEAF, lift=1)


def pineapple() -> None:
    for turn in (-52, 52, -27, 27, 0):
        with at(0, -10, turn=turn):
            mould(symmetric("M0-39Q9-18 5 0L0 0"), LEAF)
    mould(body := rect(-24, -16, 48, 64, 23), "#f0b030", lift=1)
    with clip(body):
        for step in range(-6, 7):
            for side in (-1, 1):
                line(step * 12 - 36 * side, -20, step * 12 + 36 * side, 52, "#8c5018", 1.3)
            for row in range(12):
                x, y = step * 12 + row % 2 * 6, row * 6 - 14
                fill(f"M{x - 1.4} {y + 1.4}L{x} {y - 2}L{x + 1.4} {y + 1.4}Z", "#6a3810")


def bone() -> None:
    with at(turn=-25):
        mould(union(rect(-34, -8, 68, 16), *(oval(x, y, 11) for x in (-34, 34) for y in (-9, 9))), IVORY)


def ice_cream() -> None:
    mould(cone := "M-19-4L19-4L0 48Z", "#e0a860")
    with clip(cone):
        for x in range(-50, 30, 9):
            stroke(f"M{x}-4L{x + 40} 48M{-x}-4L{-x - 40} 48", "#9c6428", 1)
    mould(union(oval(0, -21, 21), *(oval(x, -5, 7.5) for x in (-16, -5, 5, 16))), "#fcb8cc", lift=1)
    mould(oval(2, -42, 5.5), "#d02c34", "glaze")


def bitten_apple(bites: int) -> None:
    """With four bites, only the core is left."""
    stroke("M0-20Q0-34-6-41", "#6a4020", 4)
    flesh = skin = APPLE
    for x, y, size in ((34, -4, 17), (26, 10, 20), (-34, 0, 17), (-26, 8, 20))[:bites]:
        flesh, skin = minus(flesh, oval(x, y, size, size + 3)), minus(skin, oval(x, y, size + 7, size + 7))
    mould(flesh, "#fcf0c0", "matt", 3)
    with clip(skin):
        mould(APPLE, "#d02c34", "glaze")
    mould("M1-28Q8-46 28-40Q20-24 1-28Z", LEAF, "glaze")


SPRITES = (egg, cup, cake, plate, carrot, cheese, banana, strawberry, pineapple, bone, ice_cream)
