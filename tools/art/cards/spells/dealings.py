"""The spells that give, take or share a room. A key or a door stands for it, which suits both games."""

from tools.art.cards.magic import WITCHFIRE, arrow, glitter, rays, ripple, sparkle, trail
from tools.art.cards.relief import gold, mould, tube
from tools.art.cards.spells.stage import FLOOR, token
from tools.art.cards.things.creatures import bat_wings
from tools.art.cards.things.curios import key
from tools.art.cards.things.pieces import JIGSAW, glove, shut_door
from tools.art.cards.things.toys import SCARLET, bow
from tools.art.cast.kato import KATO
from tools.art.cast.tarn import TARN
from tools.art.cast.vesper import VESPER
from tools.art.cast.wren import WREN
from tools.art.kit.canvas import at, clip
from tools.art.kit.light import halo
from tools.art.kit.paints import ADD, stroke
from tools.art.kit.palette import GLOW, WHITE, darken


def dissolve_a_door() -> None:
    edge = "M196 176Q216 150 232 158Q240 128 262 136Q270 104 294 112Q304 82 324 88Q334 66 352 66"
    rays(270, 120, 190, GLOW)
    ripple(274, FLOOR + 8, 100)
    with clip(f"{edge}L440 66L440 280L196 280Z"), at(274, FLOOR + 8, 1.35):
        shut_door("#b02c38")
    stroke(edge, GLOW, 12, 0.9, 5, ADD)
    stroke(edge, WHITE, 1.6)
    glitter(250, 90, 80, 70, 70, GLOW)
    for x, y, size in ((226, 112, 13), (262, 66, 17), (306, 48, 10)):
        sparkle(x, y, size, GLOW)
    with at(62, 140, 1.15, -8):
        glove(pointing=True)
    sparkle(170, 110, 15)


def hand_over_a_key() -> None:
    token(TARN, 366, scale=1.5, turn=7)
    rays(186, 120, 150, GLOW)
    halo(186, 120, 140, GLOW, 0.4)
    with at(106, 196, 1.3, -8):
        glove(pointing=False)
    with at(190, 128, 1.7, -16):
        key()
        with at(6, 0, 0.62):
            bow(SCARLET)
    arrow("M286 66Q320 62 340 92", 10)
    glitter(200, 100, 130, 110, 16)


def take_on_a_key() -> None:
    with at(374, FLOOR + 6, 0.9):
        shut_door("#1f7c64")
    token(VESPER, 62, scale=1.25, turn=-5)
    token(WREN, 282, scale=1.15, turn=8)
    trail("M84 160C90 120 120 104 160 104", 12, WITCHFIRE)
    with at(186, 84, 1.0, 12):
        rays(0, 0, 170, WITCHFIRE, 0.25)
        halo(0, 0, 170, WITCHFIRE, 0.6)
        with at(0, -14):
            bat_wings()
        with at(0, 14, 1.15, 90):
            key()
    arrow("M206 168Q222 192 246 190", 9)


def alliance() -> None:
    rays(220, 116, 200)
    ripple(220, FLOOR + 2, 130)
    with at(212, 112, 1.25, -6):
        with at(30, 0):
            mould(JIGSAW, darken(KATO.colour, 0.1), "glaze", 5, 3)
        with at(-30, 0):
            gold(JIGSAW, 5, 2)
    sparkle(208, 72, 17)
    mould(tube("M80 196Q150 226 220 214Q290 226 360 196", 7), SCARLET, lift=2)
    token(WREN, 70, scale=1.5, turn=7)
    token(KATO, 370, scale=1.5, turn=-7)
    with at(220, 214, 1.3):
        bow(SCARLET)
