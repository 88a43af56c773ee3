"""Puts a frame's layers on a surface, repainting only what differs from the frame before."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from pygame import Rect, Surface

MOST_PATCHES = 120
BLACK = (0, 0, 0)


class Layer(Struct, frozen=True, cache_hash=True):
    """Pictures are never altered once made, so the same picture in the same place is the same pixels.

    Given a `height`, the picture repeats downwards to fill it. So a narrow band can cover the whole window.
    """

    picture: Surface
    x: int
    y: int
    alpha: int = 255
    height: int = 0

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, self.picture.width, self.height or self.picture.height)

    @property
    def opaque(self) -> bool:
        return self.alpha == 255 and not self.picture.get_masks()[3]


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
    def __init__(self) -> None:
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
        for patch in patches:
            _repaint(target, patch, layers, rects)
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


def _repaint(target: Surface, patch: Rect, layers: Sequence[Layer], rects: Sequence[Rect]) -> None:
    """From the highest layer that hides all beneath it."""
    touching = patch.collidelistall(rects)
    target.set_clip(patch)
    for place in reversed(range(len(touching))):
        if rects[touching[place]].contains(patch) and layers[touching[place]].opaque:
            del touching[:place]
            break
    else:
        target.fill(BLACK)
    paint(target, map(layers.__getitem__, touching))
