"""The acts of the ground floor."""

from functools import partial
from math import cos, sin, tau

from game.ui.render.easing import glide
from tools.art.furniture.parts.materials import BINDINGS
from tools.art.kit.light import flame
from tools.art.moments import creatures, trifles
from tools.art.moments.stage import Stage

PIANO_TURN = -14
_flame = partial(flame, 0, 0, 0.8)


def piano(stage: Stage) -> None:
    """It plays itself, and its stool keeps time."""
    beat, keyboard = stage.bounce(4), ("keyboard", 0)
    stage.move("piano", 0, -6 * beat, turn=5 * stage.swing(2), size=1 + 0.08 * stage.out())
    stage.show(_flame, 39.3, 0.5, ("piano", 0), glows=True)  # The game's own stays behind.
    stage.move("lid", turn=-6 * stage.out() - 12 * beat)
    stage.move("stool", 0, 8 * stage.out() - 12 * stage.bounce(4, 0.25))
    for lag, middle in ((0, -22), (0.3, 0), (0.55, 22)):
        along = middle + 16 * stage.swing(2, lag)
        x, y = along * cos(tau * PIANO_TURN / 360), along * sin(tau * PIANO_TURN / 360)
        stage.show(
            trifles.pressed_key, x, y, keyboard, size=1.15, turn=PIANO_TURN, opacity=stage.out(), glows=True
        )
    stage.spray(trifles.NOTES * 5, (50, 15), (95, -115), size=2.1)


def harp(stage: Stage) -> None:
    stage.move("frame", turn=11 * stage.swing(2), tall=1 + 0.08 * stage.bounce(4))


def cello(stage: Stage) -> None:
    stage.move("cello", 0, -10 * stage.bounce(4), turn=-20 * stage.out() - 14 * stage.swing(2))


def dropped_music(stage: Stage) -> None:
    for n in range(3):
        high = stage.hop(0.07 + 0.1 * n)
        stage.move("sheet_music", 16 * n * high, -22 * high, n, turn=35 * stage.swing(2, n / 3))


def dining_table(stage: Stage) -> None:
    """The roast makes a run for it, and the plates give chase."""
    up, lap = stage.out(), tau * glide(stage.through(0.15, 1.35))
    for n, (x, y) in enumerate(stage.spots("plate")):
        angle = tau * n / 8 + 0.2 * lap
        to_x, to_y = 112 * cos(angle), 46 * sin(angle) - 26
        stage.move("plate", (to_x - x) * up, (to_y - y) * up, n, size=1 + 0.45 * up, tall=1 - 0.25 * up)
    facing = 1 - 2 * glide(stage.through(0.42, 0.56)) + 2 * glide(stage.through(0.94, 1.08))
    y = -22 * up - 9 * stage.bounce(4)
    stage.move("bird", -78 * sin(lap), y, size=1 + 1.7 * up, wide=facing, turn=12 * stage.swing(3))
    for lag in (0, 0.5):
        stride = 45 * stage.swing(5, lag)
        stage.show(creatures.drumstick, 0, 3, ("bird", 0), ("bird", 0), size=up, turn=stride)
    stage.show(_eyes, -5, -6, ("bird", 0), size=up, glows=True)


_eyes = partial(creatures.staring, 0, 0, 2.6, 2.6)


def organ(stage: Stage) -> None:
    for n in range(len(stage.spots("pipe"))):
        stage.move("pipe", n=n, tall=1 + 0.55 * stage.bounce(2.5, n / 9))
    stage.spray(trifles.NOTES * 3, (15, -10), (45, -60), size=1.4)


def pew(stage: Stage) -> None:
    """The congregation rises to sing."""
    size, sway = 1.02 * stage.out(), stage.swing(1.4)
    stage.show(creatures.chorister, 6 * sway, 2, size=size, turn=13 * sway, glows=True)


def worktable(stage: Stage) -> None:
    """When the pie was opened."""
    up, (x, y) = stage.out(rise=0.2), stage.spots("pie")[0]
    stage.move("pie", size=1 + 0.5 * up, wide=1 + 0.1 * stage.swing(4))
    stage.show(trifles.hole, 0, 0, ("pie", 0), size=up)
    for n in range(6):
        born = 0.1 + 0.05 * n
        flown, across = 1 - (1 - stage.through(born)) ** 3, (n * 0.4 % 1.2 + n // 3 * 0.2) - 0.25
        at = x + 150 * across * flown, y - (115 - n // 3 * 55) * flown + 5 * stage.swing(5, n / 3)
        size, turn = 1.35 * stage.out(born, rise=0.22), 30 * across
        flap = 0.3 + stage.swing(5, n / 3)
        stage.show(creatures.wings, *at, size=size, turn=turn, tall=flap, glows=True)
        stage.show(creatures.blackbird, *at, size=size, turn=turn, glows=True)


def pumpkin(stage: Stage) -> None:
    stage.move("whole", 0, -20 * stage.bounce(3), size=1 + 0.35 * stage.out(), turn=14 * stage.swing(1.5))


_book = partial(creatures.flying_book, BINDINGS[0])


def bookcase(stage: Stage) -> None:
    """A book goes for a turn round the room. With more from each case, the room would flicker."""
    lap = tau * glide(stage.through(0.07, 1.4))
    x, size, flap = 44 * sin(lap), 1.45 * stage.out(0.07, 1.4), stage.swing(2)
    wide, tall, inward = 0.8 + 0.25 * flap, 1 - 0.2 * flap, 0.3 * (1 - cos(lap))
    stage.show(_book, x, 26, size=size, wide=wide, tall=tall, turn=x / 2, inward=inward, glows=True)


_jet = partial(trifles.spout, "#7fe0e8")


def fountain(stage: Stage) -> None:
    """The frog prince rides the jet."""
    up, (x, y) = stage.out(), stage.spots("frog")[0]
    tall = 1 + 0.08 * stage.swing(3)
    stage.show(_jet, 0, -10, behind=("frog", 0), size=1.15 * up, tall=tall, wide=1.3, glows=True)
    stage.move("frog", -x * up, (-22 - 80 * tall - y) * up, size=1 + 2.6 * up, turn=12 * stage.swing(2))
    stage.spray(trifles.drops("#a8f0f4", 12), (0, -80), (95, -15), 110, start=0.2, size=1.2)
    for n in range(3):
        stage.move("lily", 0, -8 * stage.bounce(3, n / 3), n, turn=25 * stage.swing(2, n / 3))


def flytrap(stage: Stage) -> None:
    """It has a moth for supper."""
    up, lunge = stage.out(), stage.hop(0.7, 1)
    for n, lean in enumerate((-45, 100, 70)):
        size = 1 + (0.55 * up + 0.3 * lunge if n == 1 else 0.5 * up)
        stage.move("stalk", n=n, size=size, turn=lean * up * 0.6 + 9 * stage.swing(2, n / 3))
        stage.move("jaws", n=n, size=1 + 0.5 * up, tall=1 - 0.55 * stage.bounce(3.5, n / 3))
        stage.light("jaws", n)
    near = stage.through(0.07, 0.9)
    x, y = 150 - 72 * near, -10 - 18 * near + 22 * sin(9 * near) * (1 - near)
    stage.show(
        creatures.moth,
        x,
        y,
        size=1.4 * stage.out(end=0.95, rise=0.14),
        wide=0.7 + 0.3 * stage.swing(7),
        glows=True,
    )
    stage.spray([trifles.twinkle] * 3, (75, -28), (40, 25), start=0.66)


def broom(stage: Stage) -> None:
    """It gets on with the sweeping."""
    up = stage.out()
    stage.move("brush", 0, -10 * up, size=1 + 1.2 * up, turn=26 * stage.swing(3), inward=0.75 * up)
    stage.light("brush")
    stage.show(_eyes, -6.5, 37, ("brush", 0), size=1.7 * up, glows=True)
    stage.spray([trifles.puff] * 8, (-10, 62), (95, -18), size=1.5, inward=0.75)


def sink(stage: Stage) -> None:
    """The washing-up juggles itself."""
    for n in range(3):
        lap = tau * glide(stage.through(0.07 + 0.14 * n, 1.14 + 0.14 * n))
        away = (1 - cos(lap)) / 2
        stage.move(
            "plate", -28 * sin(lap), -85 * away, 2 - n, size=1 + away, tall=cos(lap), inward=0.5 * away
        )
        stage.light("plate", n)
    stage.spray(trifles.bubbles("#a0ecf0", 7), (4, -15), (40, -55))


ACTS = (
    piano,
    harp,
    cello,
    dropped_music,
    dining_table,
    organ,
    pew,
    worktable,
    pumpkin,
    bookcase,
    fountain,
    flytrap,
    broom,
    sink,
)
