"""Surfaces for panels and pages."""

import numpy as np
from scipy import ndimage

from tools.art.kit.canvas import at
from tools.art.kit.files import picture
from tools.art.kit.grain import grain
from tools.art.kit.ornaments import DAMASK_MOTIF
from tools.art.kit.paints import MULTIPLY, blit, fill, radial
from tools.art.kit.palette import BLACK, PAPER
from tools.art.kit.raster import Field, noise, tinted, to_image
from tools.art.kit.shading import inset
from tools.art.kit.shapes import rect, star

SCORCH = "#8a5420"


def seamless_grain(width: int, height: int) -> Field:
    """Near-white speckle whose opposite edges meet."""
    generator = np.random.default_rng(7)
    grey = np.full((height, width), 0.945)
    for blur, strength in ((0.7, 0.02), (2.2, 0.008), (9, 0.004)):
        speckle = ndimage.gaussian_filter(generator.standard_normal((height, width)), blur, mode="wrap")
        grey += speckle / speckle.std() * strength
    return np.dstack([grey] * 3)


def wallpaper(width: int, height: int) -> None:
    fill(rect(0, 0, width, height), "#1a1124")
    for row in range(5):
        for column in range(3):
            with at((column + row % 2 / 2) * width / 2, row * height / 4, 1.08):
                with at(0.6, 0.9):
                    fill(DAMASK_MOTIF, BLACK, 0.3, 0.5)
                fill(DAMASK_MOTIF, "#2e1e37")
                fill(star(0, height / 4 / 1.08, 3.4, 1.2), "#2e1e37")
    blit(to_image(seamless_grain(width * 2, height * 2) ** 2 * 1.06), 0, 0, width, height, mode=MULTIPLY)


def old_page(size: int) -> None:
    page = rect(0, 0, size, size)
    fill(page, radial(size * 0.48, size * 0.44, size * 0.8, "#f6e9c8", PAPER, "#e4cc9a"))
    blit(tinted(SCORCH, (noise(size, size, 150, 6, 12) - 0.9).clip(0) * 0.04))
    grain(page, "paper", 0.26)
    inset(page, 0, 0, 20, SCORCH, 0.5)


def render() -> None:
    with picture("textures/grain.png", 256, 256, scale=1, colours=64):
        blit(to_image(seamless_grain(256, 256)))
    with picture("textures/damask.jpg", 128, 160, quality=95):
        wallpaper(128, 160)
    with picture("textures/parchment.jpg", 800, 800, quality=85, half=True):
        old_page(800)
