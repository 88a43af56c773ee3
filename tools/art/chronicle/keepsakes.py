"""What is found at the end of each chapter."""

from functools import partial

from tools.art.cards.relief import BRASS, WALNUT, gold, mould, tube, turned
from tools.art.cards.things import curios
from tools.art.cards.things.toys import SCARLET
from tools.art.cast.lady import lady_in_white
from tools.art.kit.canvas import at, clip, mirrored
from tools.art.kit.grain import grain
from tools.art.kit.paints import fill, linear, stroke
from tools.art.kit.palette import CREAM, INK, PAPER, RUNNER, WHITE, darken
from tools.art.kit.shading import inset
from tools.art.kit.shapes import Shape, minus, oval, rect, ring, star, symmetric, union
from tools.art.kit.text import text
from tools.art.midnight.objects import STRAW

SEA, SEPIA = "#2858a8", "#5c3c24"


def _paper(shape: Shape, colour: str = PAPER) -> None:
    mould(shape, colour, "matt", 2, 2)
    grain(shape, "stone", 0.12)


def _waves(x: float, y: float, count: int, width: float, height: float) -> str:
    """For the sea, or for handwriting."""
    crests = (x + width * number for number in range(count))
    return f"M{x} {y}" + "".join(
        f"C{crest + width} {y - height} {crest} {y - height} {crest + width} {y}" for crest in crests
    )


def straw() -> None:
    with at(turn=52):
        mould("M-13-70L13-80L13 72L-13 78Z", STRAW)
        stroke("M-6-70L-6 74M1-72L1 73M7-75L7 72", "#8c5818", 0.7, 0.5)
        mould(rect(-15, -16, 30, 7, 3), darken(STRAW, 0.15))
        with at(0, -75, turn=-21):
            mould(oval(0, 0, 14, 6), "#fff0b8", "matt", 2)
            fill(oval(0, 0, 10, 3.4), "#8c5818")
        mould("M12-12C34-18 44-40 42-60C34-42 24-30 12-24Z", "#c89c48")


def mugs() -> None:
    for x, y, size, side, colour, mark in (
        (-30, 0, 1.25, -1, "#f4f4fc", partial(text, "W", 0, 44 / 3, 44, SEA, "bold", 0.5)),
        (44, 32, 0.85, 1, "#f0c850", partial(stroke, _waves(-25, 7, 5, 10, 20), SEA, 2.8)),
    ):
        with at(x, y, size):
            mould(tube(f"M{30 * side}-22C{66 * side}-28 {66 * side} 28 {30 * side} 22", 10), colour, "glaze")
            turned("M0-40L36-40L35 32Q34 42 0 43", colour, "glaze")
            mould(oval(0, -40, 36, 8), colour, "glaze", 2)
            fill(oval(0, -40, 31, 5.5), darken(colour, 0.55))
            stroke("M-35 27Q0 38 35 27", SEA, 4)
            mark()


def armchair() -> None:
    for _ in mirrored():
        mould(tube("M46 50Q54 64 48 76", 11), WALNUT, "glaze")
    mould(symmetric("M0-84Q30-86 46-70Q58-50 46 20L0 20"), RUNNER, depth=22)
    for x, y in ((0, -58), (-24, -42), (24, -42), (0, -26)):
        fill(oval(x, y, 7), INK, 0.4, 3)
        gold(oval(x, y, 3))
    mould(rect(-56, 26, 112, 30, 7), darken(RUNNER, 0.15), depth=9)
    mould(rect(-44, 4, 88, 28, 13), SCARLET, lift=2)
    for _ in mirrored():
        mould(union(oval(57, -4, 17), rect(42, -4, 24, 58, 7)), RUNNER, lift=2)
        gold(oval(57, -4, 4))
    for x in range(-36, 37, 9):
        gold(oval(x, 48, 2))


def ticket() -> None:
    with at(turn=-14):
        holes = union(oval(-92, 0, 10), oval(92, 0, 10), oval(64, -29, 7))
        _paper(minus(rect(-92, -54, 184, 108, 5), holes), "#f0b8b0")
        stroke(rect(-77, -45, 154, 90, 3), RUNNER, 1.6)
        fill("M-28 4L30 4L20 16L-20 16ZM2 1L2-38L26 1ZM-2 1L-2-30L-22 1Z", SEA)
        stroke(_waves(-64, 16, 3, 11, 7) + _waves(32, 16, 3, 11, 7), SEA, 2)
        text("1892", 0, 38, 24, RUNNER, "bold", 0.5, 3)


def stamp() -> None:
    with at(turn=8):
        across = (oval(x, y, 4.4) for x in range(-60, 61, 15) for y in (-75, 75))
        down = (oval(x, y, 4.4) for x in (-60, 60) for y in range(-60, 61, 15))
        _paper(minus(rect(-60, -75, 120, 150), union(*across, *down)), CREAM)
        fill(view := rect(-48, -63, 96, 126), linear(0, -63, 0, 50, "#28387c", "#70a8d8"))
        with clip(view):
            for _ in mirrored():
                fill("M0-33L60-52L60-16Z", linear(0, 0, 60, 0, "#fff0a0", ("#fff0a0", 0.2)))
            fill(rect(-48, 42, 96, 22), SEA)
            mould(oval(0, 52, 32, 14), "#5c5468", "matt")
            turned(tower := "M0-24L9-24L16 44L0 44", WHITE, "satin")
            with clip(symmetric(tower)):
                fill(union(rect(-20, -10, 40, 13), rect(-20, 17, 40, 13)), SCARLET, 0.9)
            fill(rect(-7, -40, 14, 15), "#fff6c0")
            fill("M-11-39L0-51L11-39ZM-13-27L13-27L13-23L-13-23Z", INK)
            stroke(_waves(-50, 60, 9, 12, 6), WHITE, 1.4)


def feather() -> None:
    with at(turn=38):
        vane = (
            "M0-104C26-80 32-44 28-20L14-8L27-8C26 24 16 46 0 58"
            "C-18 46-26 22-27 4L-14 8L-28-10C-30-50-20-84 0-104Z"
        )
        mould(vane, SCARLET, depth=14)
        with clip(vane):
            fill(vane, linear(0, -104, 0, -40, "#ffd030", ("#ffd030", 0)))
            for y in range(-80, 64, 7):
                stroke(f"M-32 {y - 24}L0 {y}L32 {y - 24}", "#701018", 0.7, 0.5)
        mould("M0-92L3.4 60L2 96L-2 98L-3.4 60Z", CREAM, lift=1)


def photograph() -> None:
    with at(turn=-6):
        _paper(rect(-80, -90, 160, 180, 3), CREAM)
        fill(view := rect(-69, -79, 138, 146), linear(0, -79, 0, 67, "#6c4c30", "#94704c"))
        with clip(view):
            fill(rect(-69, 46, 138, 22), "#b8946c")
            lady_in_white(-24, 48, 1.5, 1, looking=True)
            for x in (41, 54):
                mould(rect(x - 3, 38, 6, 16), CREAM)
                mould(oval(x, 56, 6, 4), INK, "glaze")
            for x in range(28, 70, 9):
                mould(rect(x, -90, 11, 135, 5), SEPIA, "matt")
            fill(view, "#a87030", 0.35)
        inset(view, 0, 0, 4)
        text("1892", 0, 83, 15, SEPIA, "hand", 0.5)


def rules() -> None:
    """A child's drawing: a shut eye, and two lines of scribble."""
    with at(turn=7):
        _paper("M-68-88L66-90L70 66L50 90L-70 88Z", CREAM)
        mould("M70 66L50 90L48 68Z", PAPER, "matt", 2, 1)
        for _ in mirrored():
            stroke("M8-62Q24-44 42-62M14-55L9-46M25-52L25-42M36-55L41-46", "#8c50e0", 3.4)
        for y, number, colour in ((-4, "1", SCARLET), (42, "2", SEA)):
            text(number, -50, y + 8, 32, colour, "pen", 0.5)
            stroke(_waves(-32, y - 2, 4, 9, 16) + _waves(12, y - 2, 5, 9, 13), colour, 2.4)
            stroke(_waves(-32, y + 18, 2, 9, 13) + _waves(-6, y + 18, 5, 9, 16), colour, 2.4)


def button() -> None:
    gold(oval(0, 0, 70), 12)
    fill(dish := oval(0, 0, 52), linear(-40, -40, 40, 40, darken(BRASS, 0.3), "#f8d880"))
    inset(dish, 3, 4, 4)
    for x, y in ring(28, 61):
        gold(oval(x, y, 3))
    for x in (-16, 16):
        for y in (-16, 16):
            fill(oval(x, y, 8), INK)
    for thread in ("M-16-16L16 16", "M16-16L-16 16C-40 50-10 60-30 78C-50 96-70 70-76 88"):
        mould(tube(thread, 5), "#2c8c80", "matt", lift=1)


def key() -> None:
    with at(scale=1.8, turn=-38):
        mould(tube("M-50 2C-70 30-44 44-30 34M-50 2C-44 20-56 34-60 48", 5), RUNNER)
        curios.key()


def letter() -> None:
    with at(turn=-8):
        _paper("M-84-10L0-74L84-10L84 76L-84 76Z", darken(PAPER, 0.2))
        _paper(rect(-68, -78, 136, 130, 2), "#fffaf0")
        stroke(_waves(-56, -50, 6, 10, 17), SEA, 2)
        for y in (-32, -16, 0, 16):
            for x, count in ((-56, 5 + y % 3), (-10, 4), (18, 6 - y % 5)):
                stroke(_waves(x, y, count, 6, 8), SEA, 1.1)
        _paper("M-84-10L0 44L84-10L84 76L-84 76Z")
        stroke("M-84 76L-14 35M84 76L14 35", "#98845c", 1)
        with at(0, 46):
            curios.wax_seal(15)


def sun() -> None:
    gold(tube(oval(0, -98, 10), 4))
    with at(turn=15):
        mould(star(0, 0, 80, 46, 12), "#f08028", "glaze", 5)
    gold(star(0, 0, 92, 46, 12), 6, 1)
    mould(oval(0, 0, 52), "#ffd848", "glaze", 20, 2)
    for _ in mirrored():
        fill(oval(30, 10, 10, 7), "#f06848", 0.6, 2)
        stroke("M11-8Q20-20 29-8", SEPIA, 3.4)
    stroke("M-18 16Q0 36 18 16", SEPIA, 3.4)


def letters() -> None:
    """The eleventh chapter's deed."""
    for x, y, turn in ((-44, -56, -24), (50, -36, 20), (-52, 26, 14), (30, 50, -12)):
        with at(x, y, turn=turn):
            _paper(rect(-47, -30, 94, 60, 2))
            stroke("M-46-29L0 6L46-29M-46 29L-12-3M46 29L12-3", "#98845c", 1)
            with at(0, 5):
                curios.wax_seal(9)
    mould(tube("M-96 78C-40 110-30 50-56 66C-82 82 0 116 96 92", 4), RUNNER, lift=1)


KEEPSAKES = (straw, mugs, armchair, ticket, stamp, feather, photograph, rules, button, key, letter, sun)
