"""Backdrops: the curtain, the Little Room, the ending, and the detective's desk."""

from tools.art.kit.files import picture
from tools.art.scenes.curtain import curtain
from tools.art.scenes.dawn import dawn
from tools.art.scenes.desk import baize, desk, notebook
from tools.art.scenes.little_room import little_room

FULL_SCREEN = {"curtain": curtain, "little-room": little_room, "dawn": dawn, "desk": desk}


def render() -> None:
    for name, draw in FULL_SCREEN.items():
        with picture(f"scenes/{name}.jpg", 1920, 1080, quality=76):
            draw()
    with picture("textures/baize.jpg", 600, 600, quality=76):
        baize()
    with picture("scenes/notebook.webp", 1060, 950, quality=94, half=True):
        notebook()
