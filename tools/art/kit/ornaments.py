"""The one set of ornaments: a scroll, a damask and parchment."""

from tools.art.kit.canvas import at, mirrored
from tools.art.kit.grain import grain
from tools.art.kit.paints import Paint, fill, line, linear, stroke
from tools.art.kit.palette import GOLD, PAPER
from tools.art.kit.shading import inset
from tools.art.kit.shapes import Shape, star, symmetric

DAMASK_MOTIF = symmetric(
    "M0-20C3-14 8-12 3-4C8-11 17-8 14-1C12-5 7-3 4 2C9 2 12 7 8 10C7 6 3 6 2 9C4 13 2 16 0 20"
)


def curl(paint: Paint = GOLD, width: float = 1.6) -> None:
    """A leafy scroll, 82 units long, growing rightwards from the origin."""
    stroke("M0 0C14-2 22-14 34-11C44-8 41 3 34 2C29 1 30-5 34-4", paint, width)
    stroke("M14-4C28 8 46 10 62 1C68-2 74-2 82 0", paint, width)
    fill("M44 6C50-6 58-9 66-8C60-4 56 4 44 6ZM6-2C8-10 13-15 20-16C17-10 15-4 6-2Z", paint)


def corner(paint: Paint = GOLD) -> None:
    """Two scrolls and a star that fill the top-left 80 units."""
    with at(12, 12, 0.8, scale_y=-1):
        curl(paint, 2)
    with at(12, 12, 0.8, 90):
        curl(paint, 2)
    fill(star(9, 9, 8, 3), paint)


def corners(x: float, y: float, width: float, height: float, scale: float = 1, paint: Paint = GOLD) -> None:
    for across, scale_x in ((x, 1), (x + width, -1)):
        for down, scale_y in ((y, 1), (y + height, -1)):
            with at(across, down, scale, 0, scale_x, scale_y):
                corner(paint)


def divider(x: float, y: float, width: float, colour: str = GOLD, scale: float = 0.7) -> None:
    with at(x, y):
        for _ in mirrored():
            with at(9 * scale, 0, scale):
                curl(colour, 1.9)
            line(90 * scale, 0, width / 2, 0, linear(0, 0, width / 2, 0, colour, colour, (colour, 0)), 1.4)
        fill(star(0, 0, 11 * scale, 4.5 * scale), colour)


def damask(
    x: float, y: float, width: float, height: float, paint: Paint, alpha: float, step: float = 56
) -> None:
    """Half-drop rows of the motif. They overrun the box, so clip them."""
    for row in range(int(height / step * 1.4) + 2):
        for column in range(int(width / step) + 2):
            with at(x + (column + row % 2 / 2) * step, y + row * step * 0.72, step / 56):
                fill(DAMASK_MOTIF, paint, alpha)


def parchment(shape: Shape, burn: float = 22) -> None:
    fill(shape, PAPER)
    grain(shape, "paper", 0.3)
    inset(shape, 0, 0, burn, "#8a5420", 0.6)
