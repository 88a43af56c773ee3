"""The gallery as colour-blind players see it, and with the settings that help them.

`python -m tests.support.gallery.colour_vision DIR 1280x720 WORD[,WORD] [WAY ...]`
saves a picture of each scene that has a WORD
in its name. Each WAY is a kind of colour blindness, `high_contrast`, `reduced_motion` or `large`.
"""

import os
import sys
from bisect import bisect
from functools import cache
from itertools import pairwise
from pathlib import Path

import pygame

from game.ui.render.contrast import LINEAR
from tests.support.gallery.scenes import SCENES, stage
from tests.support.ui.driver import open_driver

SIGHTS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
"""Machado, Oliveira and Fernandes's matrices at full severity, for linear light."""
SETTINGS = {
    "high_contrast": {"high_contrast": True},
    "reduced_motion": {"reduced_motion": True},
    "large": {"text_size": 200},
}
HALFWAY = [(low + high) / 2 for low, high in pairwise(LINEAR)]


@cache
def seen(colour, sight):
    red, green, blue = (LINEAR[part] for part in colour)
    return tuple(bisect(HALFWAY, r * red + g * green + b * blue) for r, g, b in SIGHTS[sight])


def through(picture, sight):
    levels = pygame.image.tobytes(picture, "RGB")
    pixels = zip(levels[::3], levels[1::3], levels[2::3], strict=True)
    return pygame.image.frombytes(b"".join(bytes(seen(one, sight)) for one in pixels), picture.size, "RGB")


def main(folder, size, words, *ways):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    Path(folder).mkdir(parents=True, exist_ok=True)
    sights = [way for way in ways if way in SIGHTS]
    for name in SCENES:
        if any(word in name for word in words.split(",")):
            with open_driver(tuple(map(int, size.split("x")))) as driver:
                for way in set(ways).difference(sights):
                    driver.ui.change_settings(**SETTINGS[way])
                stage(driver, name)
                shown = driver.app.window.get_surface()
                pictures = {f"{name}-{sight}": through(shown, sight) for sight in sights} or {name: shown}
                for title, picture in pictures.items():
                    pygame.image.save(picture, Path(folder) / f"{title}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
