"""A picture at a place in the window, and the painting of it. A frame is a list of these."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from pygame import Color, Rect, Surface, transform

from game.ui.system.geometry import Size

Bounds: TypeAlias = tuple[int, int, int, int]


class Tiling(NamedTuple):
    """Makes a small picture fill `size`: its corners are kept, and what lies between them repeats.

    One that is `hollow` has only its edges painted.
    """

    size: Size
    corner: int = 0
    hollow: bool = False


class Layer(Struct, frozen=True, cache_hash=True):
    """Pictures are never altered once made, so the same picture in the same place is the same pixels.

    Given a `rim`, it is opaque but for so many pixels round its edge.
    Given a `clip`, only the part within those pixels of the window is painted.
    Given a `stretch`, an opaque picture is scaled to that size as it is painted. That is true only to
    within one of its own pixels, so it is for what is on the move.
    """

    picture: Surface
    x: int
    y: int
    alpha: int = 255
    tiling: Tiling | None = None
    rim: int = 0
    clip: Bounds | None = None
    stretch: Size | None = None

    @property
    def rect(self) -> Rect:
        whole = Rect((self.x, self.y), self.tiling.size if self.tiling else self.stretch or self.picture.size)
        return whole.clip(self.clip) if self.clip else whole

    def moved(self, across: int, down: int) -> "Layer":
        clip = self.clip and (self.clip[0] + across, self.clip[1] + down, *self.clip[2:])
        return replace(self, x=self.x + across, y=self.y + down, clip=clip)

    def within(self, bounds: Rect) -> "Layer | None":
        """As much of it as lies there."""
        if bounds.contains(rect := self.rect):
            return self
        x, y, width, height = part = rect.clip(bounds)
        return replace(self, clip=(x, y, width, height)) if part else None

    def colour_at(self, pixel: tuple[int, int]) -> Color:
        """Of its picture, at a pixel of the window that it covers."""
        if self.tiling:
            for place, source in zip(
                *_tiles(self.picture.size, self.tiling, self.x, self.y, None), strict=True
            ):
                if place.collidepoint(pixel):
                    return self.picture.get_at(source.move(pixel).move(-place.x, -place.y).topleft)
            return Color(0, 0, 0, 0)
        x, y = pixel[0] - self.x, pixel[1] - self.y
        (width, height), (across, down) = self.picture.size, self.stretch or self.picture.size
        return self.picture.get_at((x * width // across, y * height // down))

    @property
    def solid(self) -> Rect | None:
        """The part that hides whatever lies beneath."""
        if self.alpha < 255 or (self.picture.get_masks()[3] and not self.rim):
            return None
        return self.rect.inflate(-2 * self.rim, -2 * self.rim)


def paint(target: Surface, layers: Iterable[Layer]) -> None:
    for layer in layers:
        picture = layer.picture
        if layer.alpha < 255:
            picture.set_alpha(layer.alpha)
        if layer.tiling:
            _paint_tiled(target, layer, layer.tiling)
        elif layer.stretch:
            _paint_stretched(target, layer, *layer.stretch)
        elif clip := layer.clip:
            target.blit(picture, clip[:2], (clip[0] - layer.x, clip[1] - layer.y, *clip[2:]))
        else:
            target.blit(picture, (layer.x, layer.y))
        if layer.alpha < 255:
            picture.set_alpha(255 if picture.get_masks()[3] else None)


def _paint_stretched(target: Surface, layer: Layer, width: int, height: int) -> None:
    """Straight onto the target if their pixels are alike, which saves copying them all again."""
    picture, part = layer.picture, target.get_clip().clip(layer.rect)
    across, down = picture.width / width, picture.height / height
    left, top = round((part.left - layer.x) * across), round((part.top - layer.y) * down)
    right, bottom = round((part.right - layer.x) * across), round((part.bottom - layer.y) * down)
    if part:
        cut = Rect(left, top, max(1, right - left), max(1, bottom - top)).clamp(picture.get_rect())
        if (picture.get_masks(), picture.get_bitsize()) == (target.get_masks(), target.get_bitsize()):
            transform.scale(picture.subsurface(cut), part.size, target.subsurface(part))
        else:
            target.blit(transform.scale(picture.subsurface(cut), part.size), part)


def _paint_tiled(target: Surface, layer: Layer, tiling: Tiling) -> None:
    picture = layer.picture
    places, sources = _tiles(picture.size, tiling, layer.x, layer.y, layer.clip)
    for n in target.get_clip().collidelistall(places):
        target.blit(picture, places[n], sources[n])


@lru_cache(maxsize=256)
def _tiles(
    picture: Size, tiling: Tiling, x: int, y: int, clip: Bounds | None
) -> tuple[list[Rect], list[Rect]]:
    """Where each piece goes in the window, and where in the picture it is taken from."""
    (width, height), corner, hollow = tiling
    left, top, across, down = clip or (x, y, width, height)
    columns = _runs(picture[0], corner, x, width, left, left + across)
    rows = _runs(picture[1], corner, y, height, top, top + down)
    pieces = [(one, other) for one, other in product(columns, rows) if not (hollow and one[3] and other[3])]
    return (
        [Rect(column[0], row[0], column[2], row[2]) for column, row in pieces],
        [Rect(column[1], row[1], column[2], row[2]) for column, row in pieces],
    )


def _runs(
    side: int, corner: int, start: int, length: int, low: int, high: int
) -> list[tuple[int, int, int, bool]]:
    """Along one side, from `low` to `high`: each piece's place, source and length, and whether it repeats."""
    runs = [(start, 0, side, False)]
    if side > 2 * corner:
        step, end = side - 2 * corner, start + length - corner
        repeats = [(at, corner, min(step, end - at), True) for at in range(start + corner, end, step)]
        runs = [(start, 0, corner, False), *repeats, (end, side - corner, corner, False)]
    return [
        (first, source + first - at, last - first, repeated)
        for at, source, run, repeated in runs
        if (first := at if at > low else low) < (last := at + run if at + run < high else high)
    ]
