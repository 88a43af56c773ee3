"""Puts a frame's layers on a surface, repainting only what differs from the frame before."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from pygame import Rect, Surface

MOST_PATCHES = 120
BLACK = (0, 0, 0)
WORTH_SPLITTING = 60_000
"""The pixels that a layer must hide for it to be worth painting round."""


class Layer(Struct, frozen=True, cache_hash=True):
    """Pictures are never altered once made, so the same picture in the same place is the same pixels.

    Given a `height`, the picture repeats downwards to fill it. So a narrow band can cover the whole window.
    Given a `rim`, it is opaque but for so many pixels round its edge.
    """

    picture: Surface
    x: int
    y: int
    alpha: int = 255
    height: int = 0
    rim: int = 0

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, self.picture.width, self.height or self.picture.height)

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
        else:
            target.blit(picture, (layer.x, layer.y))
        if layer.alpha < 255:
            picture.set_alpha(255 if picture.get_masks()[3] else None)


def _repeat(target: Surface, layer: Layer) -> None:
    clip, step = target.get_clip(), layer.picture.height
    if shown := clip.clip(layer.rect):
        target.set_clip(shown)
        first = shown.top - (shown.top - layer.y) % step
        target.fblits([(layer.picture, (layer.x, y)) for y in range(first, shown.bottom, step)])
        target.set_clip(clip)


class Compositor:
    def __init__(self, worth_splitting: int = WORTH_SPLITTING) -> None:
        self._least = worth_splitting
        self._solids: dict[Layer, Rect] = {}
        self._shown: list[Layer] | None = None
        self._rects: dict[Layer, Rect] = {}

    def forget(self) -> None:
        """The target no longer holds the last frame."""
        self._shown = None

    def show(self, target: Surface, layers: list[Layer]) -> list[Rect]:
        """Makes `target` look exactly as if every layer had been painted. Gives the parts repainted."""
        if layers == self._shown:
            return []
        known = self._rects.get
        rects = [known(layer) or layer.rect for layer in layers]
        before, self._rects = self._rects, dict(zip(layers, rects, strict=True))
        changed = self._changes(layers, before.keys() ^ self._rects.keys())
        self._shown = layers
        patches = _patches(target.get_rect(), changed)
        came = self._rects.keys() - before.keys()
        self._solids = {one: solid for one, solid in self._solids.items() if one in self._rects}
        self._solids |= {one: solid for one in came if (solid := one.solid) and _pixels(solid) > self._least}
        solids = [(layers.index(one), solid) for one, solid in self._solids.items()]
        solids.sort(key=lambda pair: -pair[0])
        for patch in patches:
            for part, lowest in _split(patch, solids, self._least):
                _repaint(target, part, lowest, layers, rects)
        target.set_clip(None)
        return patches

    def _changes(self, layers: list[Layer], changed: set[Layer]) -> set[Layer] | None:
        """Adds the layers that changed places to those that came or went. None if all is to be painted."""
        if self._shown is None:
            return None
        before, now = ([one for one in frame if one not in changed] for frame in (self._shown, layers))
        if len(before) != len(now):
            return None
        if before != now:
            changed.update(
                one for pair in zip(before, now, strict=True) if pair[0] != pair[1] for one in pair
            )
        return changed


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


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height


def _split(patch: Rect, solids: Sequence[tuple[int, Rect]], least: int) -> Iterator[tuple[Rect, int | None]]:
    """Parts of a patch, each with the place of a layer that hides all beneath it. `solids` run downwards."""
    for n, (place, solid) in enumerate(solids):
        hidden = patch.clip(solid)
        if hidden == patch or _pixels(hidden) > least:
            yield hidden, place
            for part in _round(hidden, patch) if hidden != patch else ():
                yield from _split(part, solids[n + 1 :], least)
            return
    yield patch, None


def _round(hole: Rect, patch: Rect) -> Iterable[Rect]:
    above = Rect(patch.left, patch.top, patch.width, hole.top - patch.top)
    below = Rect(patch.left, hole.bottom, patch.width, patch.bottom - hole.bottom)
    left = Rect(patch.left, hole.top, hole.left - patch.left, hole.height)
    right = Rect(hole.right, hole.top, patch.right - hole.right, hole.height)
    return filter(None, (above, below, left, right))


def _repaint(
    target: Surface, part: Rect, lowest: int | None, layers: Sequence[Layer], rects: Sequence[Rect]
) -> None:
    touching = part.collidelistall(rects)
    target.set_clip(part)
    if lowest is None:
        target.fill(BLACK)
    paint(target, map(layers.__getitem__, touching[bisect_left(touching, lowest or 0) :]))
