"""Backdrops and props for the scales, cabinet, seating, portrait, staircase and wine-rack Puzzlers."""

from collections.abc import Callable

from game.engine.figure import HEIGHT, WIDTH
from tools.art.kit.files import centred_picture, picture
from tools.art.parlour.animals import ANIMALS
from tools.art.parlour.curios import CURIOS
from tools.art.parlour.props import PROPS
from tools.art.parlour.rooms import ROOMS


def _sprite(name: str, draw: Callable[[], None], width: float, height: float, scale: float = 2) -> None:
    with centred_picture(f"parlour/{name}.png", width, height, scale, colours=256):
        draw()


def render() -> None:
    for name, draw in CURIOS.items():
        _sprite(name, draw, 100, 100, 1.5)
    for name, draw in ANIMALS.items():
        _sprite(name, draw, 112, 140)
    for name, (draw, width, height) in PROPS.items():
        _sprite(name, draw, width, height)
    for name, draw in ROOMS.items():
        with picture(f"parlour/{name}.jpg", WIDTH, HEIGHT, quality=66):
            draw()
