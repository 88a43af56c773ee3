"""Changes the cameos of a frame that is already laid out, so that they react on every screen alike.

A screen's layout is cached, and knows nothing of faces that come and go.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from game.engine.seats import Guest
from game.ui.banter.banter import WornExpression
from game.ui.render import pictures
from game.ui.render.canvas import Canvas
from game.ui.render.layer import Layer
from game.ui.widgets.ornaments import PLAIN_CAMEOS, expression_picture

CROWN = "cast/crown.webp"
SMALL_CAMEO = 140


class CameoOnShow(NamedTuple):
    guest: Guest
    rect: Rect


def enliven(
    canvas: Canvas, faces: Mapping[Guest, WornExpression], crowned: Collection[Guest]
) -> list[CameoOnShow]:
    """Gives where each cameo rests, the largest first."""
    found: list[CameoOnShow] = []
    layers, plain = canvas.layers, {sitter() for sitter in PLAIN_CAMEOS.keyrefs()}
    for place in reversed([n for n, layer in enumerate(layers) if layer.picture in plain]):
        guest, ghost = PLAIN_CAMEOS[layers[place].picture]
        found.insert(0, CameoOnShow(guest, layers[place].rect))
        if not ghost and (face := faces.get(guest)) and (face.age >= 0 or canvas.reduced_motion):
            layers[place] = _reacting(layers[place], guest, face, still=canvas.reduced_motion)
        if guest in crowned:
            layers.insert(place + 1, _crown_on(layers[place], canvas.scale))
    return sorted(found, key=lambda one: -one.rect.height)


def _reacting(plain: Layer, guest: Guest, face: WornExpression, *, still: bool) -> Layer:
    size = plain.picture.size
    across, down = (0, 0) if still else face.expression.stir(face.age)
    picture = pictures.stretched(expression_picture(guest, face.expression), size)
    return replace(plain, picture=picture).moved(round(across * size[1]), round(down * size[1]))


def _crown_on(cameo: Layer, scale: float) -> Layer:
    """It is perched on the frame, clear of the face. A large cameo's keeps below any heading over it."""
    height = cameo.picture.height
    share, left, up = (0.6, 0.24, 0.27) if height < SMALL_CAMEO * scale else (0.42, 0.36, 0.08)
    side = round(height * share)
    crown = pictures.stretched(CROWN, (side, side))
    return replace(cameo, picture=crown).moved(-round(side * left), -round(side * up))
