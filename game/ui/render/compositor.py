"""Puts a frame's layers on a surface, repainting only what differs from the frame before."""

from itertools import filterfalse

from pygame import Rect, Surface

from game.ui.render.layer import Layer, paint

MOST_PATCHES = 120
BLACK = (0, 0, 0)
WORTH_PARTING = 400
"""In pixels across."""
ROWS_AT_ONCE = 128
"""A tall patch is painted in bands, each of which stays in the processor's cache from layer to layer."""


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
