"""Changes the cameos of a frame that is already laid out, so that they react on every screen alike.

A screen's layout is cached, and knows nothing of faces that come and go.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.engine.seats import Guest
from game.ui.banter.banter import WornExpression
from game.ui.render import pictures
from game.ui.render.canvas import Canvas
from game.ui.render.compositor import Layer
from game.ui.system.cache import cached_file
from game.ui.system.geometry import Size
from game.ui.widgets.ornaments import PLAIN_CAMEOS, expression_picture

CROWN = "cast/crown.webp"


class CameoOnShow(NamedTuple):
    guest: Guest
    rect: Rect


def enliven(
    canvas: Canvas, faces: Mapping[Guest, WornExpression], crowned: Collection[Guest]
) -> list[CameoOnShow]:
    """Gives where each cameo rests, the largest first."""
    found: list[CameoOnShow] = []
    layers, sitters = canvas.layers, dict(PLAIN_CAMEOS.items())
    for place in reversed([n for n, layer in enumerate(layers) if layer.picture in sitters]):
        guest, ghost = sitters[layers[place].picture]
        found.insert(0, CameoOnShow(guest, layers[place].rect))
        if not ghost and (face := faces.get(guest)) and (face.age >= 0 or canvas.reduced_motion):
            layers[place] = _reacting(layers[place], guest, face, still=canvas.reduced_motion)
        if guest in crowned:
            layers.insert(place + 1, _crown_on(layers[place]))
    return sorted(found, key=lambda one: -one.rect.height)


_decoded = lru_cache(4)(pictures.load)


@cached_file
def face_picture(name: str, size: Size) -> Surface:
    """A face is wanted at several sizes in one frame, and reading it costs far more than scaling it."""
    return smoothscale(_decoded(name), size)


def _reacting(plain: Layer, guest: Guest, face: WornExpression, *, still: bool) -> Layer:
    size = plain.picture.size
    across, down = (0, 0) if still else face.expression.stir(face.age)
    picture = face_picture(expression_picture(guest, face.expression), size)
    return replace(plain, picture=picture).moved(round(across * size[1]), round(down * size[1]))


def _crown_on(cameo: Layer) -> Layer:
    """It is perched on the frame, clear of the face. A small cameo's is larger in proportion."""
    height = cameo.picture.height
    side = round(height * 0.26 + min(height, 110) * 0.38)
    crown = pictures.stretched(CROWN, (side, side))
    return replace(cameo, picture=crown).moved(-round(side * 0.24), -round(side * 0.27))
