"""The backdrops and sprites of the Puzzlers that are answered by pointing, and of the stars and the paper."""

from collections.abc import Callable

from game.engine.figure import HEIGHT, WIDTH
from game.puzzlers.generators.playthings import FILES, GHOST_HEIGHT, GHOST_WIDTH, PLAYTHINGS, WARDROBE
from tools.art.kit.files import centred_picture, picture
from tools.art.playroom.backdrops import BACKDROPS
from tools.art.playroom.ghosts import LAYERS
from tools.art.playroom.playthings import GEMS, TOYS
from tools.art.playroom.props import PROPS
from tools.art.playroom.shadows import cast_shadow


def _sprite(name: str, draw: Callable[[], None], width: float, height: float, scale: float = 2) -> None:
    with centred_picture(f"playroom/{name}.png", width, height, scale, colours=128):
        draw()


def render() -> None:
    for name, draw in TOYS.items():
        _sprite(name, draw, 100, 100, 2.4)
    for name, draw in GEMS.items():
        _sprite(name, draw, 100, 100, 1.3)
    for name, draw in LAYERS.items():
        _sprite(name, draw, GHOST_WIDTH, GHOST_HEIGHT)
    for name, (draw, width, height) in PROPS.items():
        _sprite(name, draw, width, height)
    for name in PLAYTHINGS:
        cast_shadow(FILES[name], name)
    for name in ("ghost", *WARDROBE["hat"], *WARDROBE["load"]):
        cast_shadow(f"playroom/{name}.png", name)
    for name, draw in BACKDROPS.items():
        with picture(f"playroom/{name}.jpg", WIDTH, HEIGHT, 1.5, quality=68):
            draw()
