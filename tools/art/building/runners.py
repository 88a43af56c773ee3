"""The spaces: runner, Mystery Spell, Start, and a step of the grand stairway."""

from game.mansion.things import Kind
from tools.art.building.tilesets import SQUARE, Lamp, Tile
from tools.art.kit.canvas import at, clip
from tools.art.kit.grain import grain
from tools.art.kit.paints import fill, linear, radial, stroke
from tools.art.kit.palette import BRIGHT_GOLD, GOLD, NIGHT, SPELL, WHITE
from tools.art.kit.shading import brass, solid
from tools.art.kit.shapes import oval, rect, star

SPACE = rect(4, 4, 48, 48, 4)


def _carpet(*colours: str) -> None:
    fill(SQUARE, "#4c0d18")
    fill(SPACE, radial(28, 26, 36, *colours))
    grain(SQUARE, "cloth", 0.22)
    stroke(SPACE, BRIGHT_GOLD, 2)


def _runner() -> None:
    _carpet("#e85c4c", "#d03c3c", "#a82430")
    stroke(rect(8, 8, 40, 40, 2), BRIGHT_GOLD, 0.7, 0.55)
    for turn in range(0, 360, 90):
        with at(28, 28, turn=turn):
            fill("M0-2Q-6-7 0-13Q6-7 0-2Z", "#f8b070", 0.6)
            fill(oval(6, -6, 1.3), BRIGHT_GOLD, 0.7)


def _spell() -> None:
    _carpet("#b880ff", "#9058e8", SPELL)
    with at(28, 28):
        stroke(oval(0, 0, 19), "#e6ccff", 1.4, 0.8, dash=[0.1, 4])
        eye = "M-15 0Q0-15 15 0Q0 15-15 0Z"
        fill(eye, "#2a0c58")
        stroke(eye, "#fff0c8", 2)
        fill(star(0, 0, 8, 2.6), WHITE)


def _start() -> None:
    fill(rect(0, 0, 56, 28), "#4c0d18")
    with at(28, 28):
        brass(oval(0, 0, 27.5))
        solid(oval(0, 0, 24.5), "#34509c")
        fill(star(0, 0, 24, 8, 8), GOLD, 0.7)


def _step() -> None:
    stroke(SPACE, NIGHT, 6, 0.6)
    with clip(SPACE):
        for y in range(0, 56, 14):
            fill(
                rect(0, y, 56, 14),
                linear(0, y, 0, y + 14, "#d03c3c", "#e85c4c", "#8c1a28", stops=[0, 0.62, 0.7]),
            )
    grain(SPACE, "cloth", 0.22)
    stroke(SPACE, BRIGHT_GOLD, 2.6)


TILES = (
    Tile("runner", _runner, kind=Kind.RUNNER),
    Tile("spell", _spell, kind=Kind.SPELL, lamp=Lamp(1.8, 0.7, "#a070ff")),
    Tile("start", _start, kind=Kind.START, lamp=Lamp(2.4, 0.7)),
    Tile("step", _step, kind=Kind.RUNNER),
)
