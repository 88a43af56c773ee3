"""A floor as the camera sees it: its picture, its candles and its frame."""

from collections.abc import Mapping
from functools import partial

from pygame import Surface
from pygame.transform import smoothscale

from game.i18n.grammar import name_of
from game.mansion.model import Area, Mansion
from game.mansion.things import Kind
from game.ui.board.camera import Spotlight
from game.ui.board.floor_view import FloorView
from game.ui.board.pictures import HousePictures, scaled
from game.ui.board.plates import Plate
from game.ui.board.viewfinder import Viewfinder, with_wall
from game.ui.render.canvas import Canvas
from game.ui.render.compositor import around
from game.ui.render.easing import span
from game.ui.render.layer import Layer
from game.ui.render.layout_cache import cached_layout
from game.ui.system.cache import cached
from game.ui.system.geometry import Box, Point, Size
from game.ui.text import theme
from game.ui.widgets.effects import flames, fog

FRAME = 4
"""How far it stands out from the floor."""
FOG_LIFTS = 1.15
"""It is gone once the camera has come so many times closer than the whole floor."""
SHADES = 15
"""Of darkness. Each is a picture of its own."""
GLOOM = 0.6
"""How dark all else is while one room has the light."""
START_BLUE = (40, 60, 120)


def draw_floor(
    canvas: Canvas, house: HousePictures, floor_view: FloorView, plates: Mapping[Plate, Surface]
) -> None:
    """From the best of `plates` and the whole floor's own picture. It is to be clipped to its window."""
    index, finder = floor_view.index, house.finder(canvas)
    whole = Area(0, 0, floor_view.floor.width, floor_view.floor.height)
    own = Plate(index, whole, finder.whole_tiles[index], canvas.high_contrast)
    fitting = {
        plate: one for plate, one in plates.items() if (plate.floor, plate.clear) == (index, own.clear)
    }
    _lay(canvas, floor_view, {own: house.board(canvas, index)} | fitting)
    letter_start(canvas, house.mansion, floor_view)


def draw_ambience(canvas: Canvas, finder: Viewfinder, floor_view: FloorView, *, flaring: bool) -> None:
    """Fog and candles. Those are painted alight, so their `flaring` is not missed while the camera moves."""
    if flaring:
        flames(canvas, _wicks(canvas, floor_view), floor_view.tile, floor_view.window)
    closeness = floor_view.tile * canvas.scale / finder.whole_tiles[floor_view.index]
    if mist := 1 - span(closeness, 1.001, FOG_LIFTS):
        _fog(canvas, finder, floor_view, 0.4 * mist, canvas.ambience)


@cached_layout
def _fog(canvas: Canvas, finder: Viewfinder, floor_view: FloorView, opacity: float, _ambience: int) -> None:
    with canvas.clipped(floor_view.window):
        fog(canvas, finder.floor_box(finder.whole(floor_view.index)).strip(-130, 130), opacity)


def letter_start(canvas: Canvas, mansion: Mansion, floor_view: FloorView) -> None:
    if (spot := mansion.spots[mansion.board.start]).floor == floor_view.index:
        start_ribbon(canvas, floor_view.point(spot.x, spot.y), floor_view.tile)


def start_ribbon(canvas: Canvas, centre: Point, tile: float) -> None:
    """The word is no part of the floor's picture, which serves every language."""
    word = name_of(Kind.START.value).upper()

    def draw(on: Canvas, box: Box) -> None:
        on.rounded(box, theme.GILT, 12)
        on.rounded(box.inset(3), START_BLUE, 10)
        on.text(word, box.inset(8, 3), theme.NAME.sized(36 / on.text_scale))

    ribbon = canvas.flattened("start", 150, 49, draw)
    canvas.fill(Box.around(centre, tile * 0.98, tile * 0.32), partial(_scaled, ribbon))


@cached
def _scaled(picture: Surface, size: Size) -> Surface:
    return smoothscale(picture, size)


@cached_layout
def _wicks(canvas: Canvas, floor_view: FloorView) -> list[Point]:
    """Those out of view too, since each flickers by its place in the list."""
    return [floor_view.point(flame.x, flame.y) for flame in floor_view.floor.flames]


def _lay(canvas: Canvas, floor_view: FloorView, pictures: Mapping[Plate, Surface]) -> None:
    """The nearest in size lies on top. One at the very size is shown as it is, and any other is stretched."""
    tile, window = floor_view.tile * canvas.scale, canvas.rect(floor_view.window)
    left, top = canvas.rect(floor_view.box).topleft
    layers = []
    for plate in sorted(pictures, key=lambda plate: max(plate.tile / tile, tile / plate.tile)):
        place, picture = scaled(plate.area, tile).move(left, top), pictures[plate]
        layers.append(
            Layer(picture, *place.topleft, stretch=None if place.size == picture.size else place.size)
        )
        if place.inflate(2, 2).contains(window):
            break
    canvas.layers += reversed(layers)


def darken(canvas: Canvas, part: Box, dark: float) -> None:
    if dark:
        canvas.veil(part, round(dark * SHADES) / SHADES)


def draw_spotlight(canvas: Canvas, floor_view: FloorView, spotlight: Spotlight | None) -> None:
    """All but one room falls into shadow, so that nobody misses what stirs there."""
    if spotlight is None:
        return
    first, window = len(canvas.layers), canvas.rect(floor_view.window)
    lit = canvas.rect(floor_view.area(with_wall(spotlight.room).grown(0.3))).clip(window)
    darken(canvas, floor_view.window, GLOOM * spotlight.strength)
    if lit:
        veils, parts = canvas.layers[first:], around(lit, window)
        canvas.layers[first:] = filter(None, [veil.within(part) for veil in veils for part in parts])


def draw_frame(canvas: Canvas, window: Box) -> None:
    canvas.frame(window.inset(-FRAME), 7)
