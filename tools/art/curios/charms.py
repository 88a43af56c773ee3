"""Small things that a child can name, and the stationery of the secret letter."""

from tools.art.cards.relief import gold, mould
from tools.art.cards.things import creatures, curios, toys
from tools.art.curios.sprite import sprite
from tools.art.kit.canvas import at, mirrored
from tools.art.kit.grain import grain
from tools.art.kit.paints import fill, line, radial, stroke
from tools.art.kit.palette import GLOW, INK
from tools.art.kit.shading import brass, solid
from tools.art.kit.shapes import minus, oval, rect, symmetric

FUR = "#6c5890"
APPLE = symmetric("M0-20C26-38 46-14 34 16C26 38 12 42 0 36")


def moon() -> None:
    mould(minus(oval(0, 0, 40), oval(20, -10, 33)), "#f4d060", "glaze", lift=2)
    stroke("M-28-4Q-24 1-19-3M-20 16Q-14 21-8 19", "#7a5010", 2)


def crown() -> None:
    gold(symmetric("M0-30L13-2L38-22L30 30L0 30"), lift=2)
    for x, y in ((-38, -24), (0, -32), (38, -24)):
        gold(oval(x, y, 5.5))
    for x, colour in ((-18, "#2c66b8"), (0, "#c82838"), (18, "#2c66b8")):
        mould(oval(x, 17, 6), colour, "glaze")


def apple() -> None:
    stroke("M0-20Q0-34-6-41", "#6a4020", 4)
    mould(APPLE, "#d02c34", "glaze", lift=2)
    mould("M1-28Q8-46 28-40Q20-24 1-28Z", "#4c9c3c", "glaze")


def bat() -> None:
    for _ in mirrored():
        mould("M6-6Q20-12 24-28Q44-20 46 12Q38 2 32 14Q25 4 18 18Q12 10 6 16Z", FUR, depth=5, lift=2)
    mould(symmetric("M0-16L5-16L11-28Q15-12 11-4Q14 18 0 26"), FUR, lift=1)
    _eyes(-7)


def spider() -> None:
    for _ in mirrored():
        legs = "M0-4Q22-44 34-22M0 0Q30-24 42-2M0 4Q30-2 38 22M0 8Q20 12 24 38"
        stroke(legs, INK, 5.5)
        stroke(legs, "#a088c8", 3)
    mould(oval(0, 0, 17, 20), FUR, "glaze", lift=2)
    _eyes(5)


def _eyes(y: float) -> None:
    for x in (-5.5, 5.5):
        fill(oval(x, y, 4), "#fff0a8")
        fill(oval(x, y + 0.5, 1.8), INK)


def _ruler() -> None:
    rule = rect(-446, -26, 892, 48, 5)
    solid(rule, "#e8c888", 2, 3)
    grain(rule, "wood", 0.25)
    for place in range(27):
        line(-429 + place * 33, 10, -429 + place * 33, 21, INK, 1.2, 0.7)


def render() -> None:
    for standing in (creatures.owl, creatures.cat, toys.teddy):
        with sprite(standing.__name__, 130), at(0, 60, 0.94):
            standing()
    for centred in (moon, crown, apple, bat, spider):
        with sprite(centred.__name__, 100):
            centred()
    with sprite("key", 100), at(0, 0, 0.95, 45):
        curios.key()
    with sprite("blot", 14):
        fill(oval(0, 0, 6), INK)
    with sprite("ruler", 900, 60, 24):
        _ruler()
    with sprite("medal", 60):
        brass(oval(0, 0, 29), 0, 2)
        solid(oval(0, 0, 24.5), "#f6ead0", 2)
    with sprite("glow", 100, colours=None):
        fill(oval(0, 0, 50), radial(0, 0, 50, (GLOW, 0.9), (GLOW, 0.9), (GLOW, 0), stops=[0, 0.86, 1]))
