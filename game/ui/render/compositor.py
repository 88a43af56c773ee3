"""Puts a frame's layers on a surface, repainting only what differs from the frame before."""

from collections.abc import Iterable
from functools import cached_property
from itertools import filterfalse

from msgspec import Struct
from pygame import Color, Rect, Surface, transform

MOST_PATCHES = 120
BLACK = (0, 0, 0)
WORTH_PARTING = 400
"""In pixels across."""
ROWS_AT_ONCE = 128
"""A tall patch is painted in bands, each of which stays in the processor's cache from layer to layer."""


class Layer(Struct, frozen=True, cache_hash=True, dict=True):
    """Pictures are never altered once made, so the same picture in the same place is the same pixels.

    Given a `height`, the picture repeats downwards to fill it. So a narrow band can cover the whole window.
    Given a `rim`, it is opaque but for so many pixels round its edge.
    Given a `clip`, only the part within those pixels of the window is painted.
    Given a `stretch`, an opaque picture is scaled to that size as it is painted. That is true only to
    within one of its own pixels, so it is for what is on the move.
    """

    picture: Surface
    x: int
    y: int
    alpha: int = 255
    height: int = 0
    rim: int = 0
    clip: tuple[int, int, int, int] | None = None
    stretch: tuple[int, int] | None = None

    @cached_property
    def rect(self) -> Rect:
        """It is shared, so it must not be altered."""
        whole = Rect(
            self.x, self.y, *self.stretch or (self.picture.width, self.height or self.picture.height)
        )
        return whole.clip(self.clip) if self.clip else whole

    def moved(self, across: int, down: int) -> "Layer":
        clip = self.clip and (self.clip[0] + across, self.clip[1] + down, *self.clip[2:])
        return self._at(self.x + across, self.y + down, clip)

    def within(self, bounds: Rect) -> "Layer | None":
        """As much of it as lies there."""
        if bounds.contains(rect := self.rect):
            return self
        x, y, width, height = part = rect.clip(bounds)
        return self._at(self.x, self.y, (x, y, width, height)) if part else None

    def _at(self, x: int, y: int, clip: tuple[int, int, int, int] | None) -> "Layer":
        return Layer(self.picture, x, y, self.alpha, self.height, self.rim, clip, self.stretch)

    def colour_at(self, pixel: tuple[int, int]) -> Color:
        """Of its picture, at a pixel of the window that it covers."""
        (width, height), (across, down) = self.picture.size, self.stretch or self.picture.size
        x, y = pixel[0] - self.x, (pixel[1] - self.y) % down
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
        if layer.height:
            _repeat(target, layer)
        elif layer.stretch:
            _stretch(target, layer, *layer.stretch)
        elif clip := layer.clip:
            target.blit(picture, clip[:2], (clip[0] - layer.x, clip[1] - layer.y, *clip[2:]))
        else:
            target.blit(picture, (layer.x, layer.y))
        if layer.alpha < 255:
            picture.set_alpha(255 if picture.get_masks()[3] else None)


def _stretch(target: Surface, layer: Layer, width: int, height: int) -> None:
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


def _repeat(target: Surface, layer: Layer) -> None:
    clip, step = target.get_clip(), layer.picture.height
    if shown := clip.clip(layer.rect):
        target.set_clip(shown)
        first = shown.top - (shown.top - layer.y) % step
        target.fblits([(layer.picture, (layer.x, y)) for y in range(first, shown.bottom, step)])
        target.set_clip(clip)


class Compositor:
    def __init__(self) -> None:
        self._solids: dict[Layer, Rect] = {}
        self._shown: list[Layer] | None = None
        self._present: set[Layer] = set()
        self._rects: dict[Layer, Rect] = {}

    def forget(self) -> None:
        """The target no longer holds the last frame."""
        self._shown = None

    def show(self, target: Surface, layers: list[Layer]) -> list[Rect]:
        """Makes `target` look exactly as if every layer had been painted. Gives the parts repainted."""
        if layers == self._shown:
            return []
        now = set(layers)
        came, went, self._present = now - self._present, self._present - now, now
        self._keep_track(came, went)
        patches = _patches(target.get_rect(), self._changes(layers, came | went))
        self._shown, rects = layers, list(map(self._rects.__getitem__, layers))
        for patch in patches:
            for top in range(patch.top, patch.bottom, ROWS_AT_ONCE):
                band = Rect(patch.x, top, patch.width, min(ROWS_AT_ONCE, patch.bottom - top))
                self._repaint(target, band, [layers[n] for n in band.collidelistall(rects)])
        target.set_clip(None)
        return patches

    def _repaint(self, target: Surface, part: Rect, layers: list[Layer]) -> None:
        """From the highest layer that hides all beneath it. Where one hides a wide piece, that goes apart."""
        for place in reversed(range(len(layers))):
            if not (solid := self._solids.get(layers[place])):
                continue
            hidden = part.clip(solid)
            if hidden == part or (hidden.width > WORTH_PARTING and 2 * hidden.height > part.height):
                target.set_clip(hidden)
                paint(target, layers[place:])
                if hidden != part:
                    rects = list(map(self._rects.__getitem__, layers))
                    for rest in around(hidden, part):
                        self._repaint(target, rest, [layers[n] for n in rest.collidelistall(rects)])
                return
        target.set_clip(part)
        target.fill(BLACK)
        paint(target, layers)

    def _keep_track(self, came: set[Layer], went: set[Layer]) -> None:
        for layer in went:
            del self._rects[layer]
            self._solids.pop(layer, None)
        for layer in came:
            self._rects[layer] = layer.rect
            if solid := layer.solid:
                self._solids[layer] = solid

    def _changes(self, layers: list[Layer], changed: set[Layer]) -> set[Layer] | None:
        """Adds the layers that changed places to those that came or went. None if all is to be painted."""
        if self._shown is None:
            return None
        before, now = (list(filterfalse(changed.__contains__, frame)) for frame in (self._shown, layers))
        if len(before) != len(now):
            return None
        if before != now:
            changed.update(
                one for pair in zip(before, now, strict=True) if pair[0] != pair[1] for one in pair
            )
        return changed


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """What is left of `whole`, which holds the hole, in at most four pieces."""
    pieces = (
        Rect(whole.x, whole.y, hole.x - whole.x, whole.height),
        Rect(hole.right, whole.y, whole.right - hole.right, whole.height),
        Rect(hole.x, whole.y, hole.width, hole.y - whole.y),
        Rect(hole.x, hole.bottom, hole.width, whole.bottom - hole.bottom),
    )
    return [piece for piece in pieces if piece]


def _patches(whole: Rect, changed: set[Layer] | None) -> list[Rect]:
    if changed is None:
        return [whole]
    patches: list[Rect] = []
    for layer in changed:
        patch = layer.rect.clip(whole)
        while (other := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(other))
        if patch:
            patches.append(patch)
    return patches if len(patches) <= MOST_PATCHES else [whole]
