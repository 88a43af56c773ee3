"""The Magic Die's roll: for each face, the frames that tumble and come to rest on it."""

import functools
import math

import numpy as np
import skia
from scipy.spatial.transform import Rotation

from tools.art.interface.cube import Sighting, look
from tools.art.kit.canvas import at, sheet
from tools.art.kit.files import picture
from tools.art.kit.paints import blit, fill, radial, stroke
from tools.art.kit.palette import BRIGHT_GOLD, NIGHT, SPELL
from tools.art.kit.raster import Field, noise, pixels, tinted, to_image
from tools.art.kit.shading import inset
from tools.art.kit.shapes import oval, rect, star
from tools.art.kit.text import GILT, text

NUMBERS = (1, 3, 5, 7, 9, 11)
FRAMES, FRAME = 24, 256
TRACED = 2 * FRAME
TEXTURE = 400
AT_REST = Rotation.from_euler("yxz", [-24, 20, 6], degrees=True)
LAMP = np.array([-0.36, 0.66, 0.66])


@functools.cache
def face_texture(number: int) -> Field:
    """Purple enamel set in a gilt cage."""
    with sheet(100, 100, TEXTURE / 100) as surface, at(50, 50):
        enamel = rect(-42, -42, 84, 84, 10)
        fill(rect(-50, -50, 100, 100), "#e2b45a")
        fill(enamel, radial(-10, -14, 74, SPELL, "#6634bc", "#3c1a80"))
        marbling = noise(172, 172, 40, 3, number).clip(0) * 0.07
        blit(tinted("#d8c0ff", marbling), -40, -40, 80, 80)
        inset(enamel, 0, 0, 3, "#1c0844", 0.9)
        stroke(enamel, "#5a3410", 1.2)
        for x in (-32, 32):
            for y in (-32, 32):
                fill(star(x, y, 4.6, 1.4), BRIGHT_GOLD)
        text(str(number), 0, 25, 80, GILT, "bold", 0.5, -5, lift=2)
    return pixels(surface)


def numbers_round(front: int) -> list[int]:
    """The numbers in the order of the cube's faces. Opposite ones add up to 12."""
    place = NUMBERS.index(front)
    seen = [front, *(NUMBERS[pair] for pair in range(3) if pair not in (place, 5 - place))]
    return seen + [12 - number for number in seen]


def tumble(progress: float) -> tuple[Sighting, float]:
    """The cube part-way through its roll, and the height of its bounce."""
    left = 1 - progress
    spin = Rotation.from_euler("zxy", np.array([110, -500, 290]) * left**2, degrees=True)
    bounce = abs(math.sin(progress**1.3 * 3 * math.pi)) * left
    return look(spin * AT_REST, (0, 0.04 + bounce * 0.2, -1.4 * left), TRACED), bounce


def shade(seen: Sighting, textures: Field) -> skia.Image:
    row, column = (((along + 1) / 2 * (TEXTURE - 1)).astype(int) for along in (seen.down, seen.across))
    paint = textures[seen.face, row.clip(0, TEXTURE - 1), column.clip(0, TEXTURE - 1)]
    lit = (seen.normal @ LAMP).clip(0)[:, None]
    gleam = (seen.reflection @ LAMP).clip(0)[:, None]
    light = np.array([0.52, 0.48, 0.56]) + lit * np.array([0.74, 0.76, 0.64])
    colours = np.zeros((TRACED, TRACED, 3))
    colours[seen.hit] = paint * light + gleam**14 * np.array([0.42, 0.38, 0.3])
    return to_image(colours, seen.hit.astype(float))


def render() -> None:
    frames = [tumble(index / (FRAMES - 1)) for index in range(FRAMES)]
    for number in NUMBERS:
        textures = np.array([face_texture(other) for other in numbers_round(number)])
        for index, (seen, bounce) in enumerate(frames):
            with picture(f"die/{number}-{index:02}.webp", FRAME, FRAME, scale=1, quality=84):
                fill(oval(132, 220, 84 - bounce * 30, 14), NIGHT, 0.7 - bounce * 0.4, 7)
                blit(shade(seen, textures), 0, 0, FRAME, FRAME)
