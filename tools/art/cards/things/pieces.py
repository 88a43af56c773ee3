"""The board game's own pieces, seen close up."""

import skia

from tools.art.cards.magic import rays
from tools.art.cards.relief import WALNUT, footing, gold, mould, tube
from tools.art.kit.canvas import at, clip, mirrored, transformed
from tools.art.kit.grain import grain
from tools.art.kit.light import halo
from tools.art.kit.ornaments import DAMASK_MOTIF
from tools.art.kit.paints import ADD, fill, line, linear, radial, stroke
from tools.art.kit.palette import BRIGHT_GOLD, CREAM, GLOW, GOLD, RUNNER, SPELL, WHITE, darken, lighten
from tools.art.kit.shading import inset, shadow, solid
from tools.art.kit.shapes import arch, minus, notched, oval, polygon, rect, ring, star, union
from tools.art.kit.text import GILT, text

TEAL = "#15807a"
KEYHOLE = union(oval(0, -5, 6.5), "M-2.6-2L2.6-2L5.5 13L-5.5 13Z")
JIGSAW = minus(
    union(
        rect(-30, -30, 60, 60, 4),
        oval(0, -41, 11, 10),
        rect(-5, -36, 10, 8),
        oval(41, 0, 10, 11),
        rect(28, -5, 8, 10),
    ),
    union(oval(-19, 0, 10, 11), rect(-32, -5, 8, 10), oval(0, 19, 11, 10), rect(-5, 24, 10, 8)),
)


def spell_eye() -> None:
    """The sign on the Mystery Spell spaces, 100 units wide."""
    lids = "M-50 0Q0-50 50 0Q0 50-50 0Z"
    fill(lids, radial(0, 0, 46, "#8a4cf0", "#1c0840"))
    inset(lids, 0, 5, 4)
    gold(tube(lids, 6), lift=2)
    halo(0, 0, 44, "#e6ccff", 0.8)
    fill(star(0, 0, 22, 6.5), WHITE)


def magic_die(front: str, top: str, side: str) -> None:
    """About 120 units across, centred."""
    hull = "M-53-32L-29-55L55-55L55 25L32 52L-53 52Z"
    mould(union(hull, tube(hull, 14)), "#5a2cb0", "glaze", 8)
    faces = (
        ((1, 0, -11, 0, 1, 10), front, "#8a50ec"),
        ((0.94, -0.28, 1, 0, 0.25, -46), top, "#b490f8"),
        ((0.25, 0, 46, -0.28, 0.94, -2), side, "#4a2090"),
    )
    for matrix, number, colour in faces:
        with transformed(skia.Matrix.MakeAll(*matrix, 0, 0, 1)):
            face = rect(-43, -43, 86, 86, 9)
            fill(face, radial(-14, -16, 80, lighten(colour, 0.1), darken(colour, 0.35)))
            grain(face, "stone", 0.2)
            inset(face, 1.5, 1.5, 1, CREAM, 0.5)
            stroke(notched(-36, -36, 72, 72, 7), GOLD, 1.6)
            text(number, 0, 22, 68, GILT, "bold", 0.5, lift=2)


def _doorcase() -> None:
    footing(0, 2, 52)
    mould(arch(-50, -142, 100, 144), "#867aa4", "matt", 5)
    grain(arch(-50, -142, 100, 144), "stone", 0.3)
    for _ in mirrored():
        stroke("M38-22L50-22M38-46L50-46M38-70L50-70M38-94L50-95M30-116L39-124", "#241838", 1.2, 0.7)
    mould("M-10-147L10-147L7-127L-7-127Z", "#a498c0", "matt", 3, 2)


def open_door(light: str = GLOW) -> None:
    """An arched doorway 145 units tall, standing on the origin, with light pouring out."""
    rays(0, -62, 170, light, 0.22)
    _doorcase()
    way = arch(-37, -128, 74, 129)
    fill(way, radial(0, -46, 92, WHITE, lighten(light, 0.2), darken(light, 0.45)))
    inset(way, 0, 2, 3, darken(light, 0.7))
    fill("M-37 1L37 1L70 40L-96 40Z", linear(0, 0, 0, 40, (light, 0.7), (light, 0)), 1, 2, ADD)
    leaf = "M37 1L37-92Q42-122 66-132L66 13Z"
    mould(leaf, WALNUT, "satin", 2)
    for panel in ("M43-60L43-92Q48-110 60-117L60-60Z", "M43-50L60-49L60 1L43-5Z"):
        inset(panel, 1.5, 1.5, 1)
        stroke(panel, lighten(WALNUT, 0.3), 0.8)
    gold(oval(62, -54, 3.4))
    halo(0, -56, 110, light, 0.35)


def shut_door(colour: str) -> None:
    _doorcase()
    leaf = arch(-37, -128, 74, 129)
    mould(leaf, colour, "satin", 3)
    with clip(leaf):
        fill(rect(-37, -130, 74, 38), radial(0, -92, 44, "#fff6d0", "#ff9a36"))
        stroke("M-37-92L37-92M0-92L0-128M0-92L-27-119M0-92L27-119", darken(colour, 0.6), 2.6)
    for x in (-28, 4):
        for y in (-83, -42):
            solid(rect(x, y, 24, 34, 2), darken(colour, 0.15))
    inset(leaf, 0, 2, 3)
    gold(oval(31, -46, 4), lift=1)
    halo(0, -106, 60, alpha=0.35)


def start_space() -> None:
    """The compass rose in the Foyer's floor, 170 units across."""
    with at(scale_y=0.36):
        shadow(oval(0, 24, 90), 4, 8, 8, 0.8)
        gold(union(oval(0, 0, 86), oval(0, 18, 86)), 12)
        gold(oval(0, 0, 86), 8)
        fill(oval(0, 0, 75), radial(0, 0, 75, "#3a62c0", "#141e58"))
        inset(oval(0, 0, 75), 0, 5, 4)
        fill(star(0, 0, 70, 20, 8), BRIGHT_GOLD)
        for tip, notch in zip(ring(8, 70), ring(8, 20, start=0.39), strict=True):
            fill(polygon([(0, 0), tip, notch]), "#9a6625")


def runner_space() -> None:
    """One square of red carpet, foreshortened."""
    with transformed(skia.Matrix.MakeAll(1, -0.34, 0, 0, 0.42, 0, 0, 0, 1)):
        mould(rect(-25, -18, 50, 54, 5), darken(RUNNER, 0.4), "matt", 3, 6)
        solid(rect(-25, -27, 50, 54, 5), "#b82636", 2)
        stroke(rect(-21, -23, 42, 46, 3), GOLD, 1.4)
        with at(scale=0.8):
            fill(DAMASK_MOTIF, GOLD, 0.7)


def glove(pointing: bool) -> None:
    """Stauf's right hand, reaching rightwards from a sleeve 150 units long that ends at the origin."""
    kid = "#f4eee6"
    if pointing:
        for x, y in ((44, 20), (49, 11), (53, 2)):
            mould(tube(f"M30 {y - 3}L{x + 8} {y - 1}Q{x + 14} {y + 4} {x} {y + 5}", 10), kid)
        mould(union("M0-13Q22-24 48-19L50 0Q42 24 22 22L0 14Z", tube("M40-13Q66-16 92-13", 11)), kid)
        mould(tube("M18 0Q34 3 52-2", 12), kid, lift=1.5)
    else:
        for drop, reach in ((15, 66), (9, 78), (3, 86)):
            mould(tube(f"M30 {drop}Q58 {drop + 6} {reach} {drop - 5}", 10), kid)
        mould(union("M0-13Q20-17 44-8L48 12Q26 26 0 14Z", tube("M40-2Q62 2 84-9", 10.5)), kid)
        mould(tube("M16-6Q32-20 54-22", 12), kid, lift=1.5)
    mould(rect(-14, -19, 20, 38, 4), "#e2dcec", lift=2)
    sleeve = "M-150-34Q-70-22-8-24L-8 24Q-60 36-150 38Z"
    mould(sleeve, "#741a2c", "matt", lift=2)
    grain(sleeve, "cloth", 0.2)
    stroke("M-60-20Q-78 0-70 22M-96-22Q-110-4-106 16", "#24060e", 3, 0.5, 2)
    line(-26, -22, -26, 26, GOLD, 2.4)
    gold(oval(-17, 12, 4))
    mould(oval(-1, 8, 3), SPELL, "glaze")
