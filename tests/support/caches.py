"""The game keeps only what one window needs. The tests open thousands of windows, so they keep more.

The game's own limits are still met by the builds' self-tests, the long monkey and the benchmark.
"""

import os
from functools import lru_cache

import pygame

from game.paths import ASSETS, MAPS
from game.ui import launch
from game.ui.board import pictures, plates
from game.ui.system.cache import PICTURES
from game.ui.text import typesetting

PICTURE_BUDGET = 100_000_000
"""In pixels, whatever the size of the window."""


def keep_more(patch):
    """`patch` is a `MonkeyPatch` that lasts for the whole run."""
    _decode_pictures_once(patch)
    patch.setattr(pictures, "paint_floor", _cached_by_identity(pictures.paint_floor, 128))
    patch.setattr(plates, "_paint", _cached_by_identity(plates._paint, 48))
    patch.setattr(typesetting.Pen, "width", lru_cache(200_000)(typesetting.Pen.width.__wrapped__))
    reset = PICTURES.reset
    reset(PICTURE_BUDGET)
    patch.setattr(PICTURES, "reset", lambda budget: reset(PICTURE_BUDGET))
    # The game hands each large block of memory back to the system, and the next picture must ask again.
    patch.setattr(launch, "tune_runtime", lambda: None)


def _decode_pictures_once(patch):
    load, bundled = pygame.image.load, (os.fsencode(ASSETS), os.fsencode(MAPS))
    load_once = lru_cache(400)(load)

    def load_or_copy(file, *hint):
        is_bundled = isinstance(file, bytes) and file.startswith(bundled)
        return load_once(file).copy() if is_bundled else load(file, *hint)

    patch.setattr(pygame.image, "load", load_or_copy)


def _cached_by_identity(paint, most):
    """For a function of a floor or a mansion, which are slow to hash or cannot be, and of one thing more."""

    @lru_cache(most)
    def kept_for(identity, how):
        return []

    def paint_once(subject, how):
        if not (kept := kept_for(id(subject), how)):
            # While the subject is kept too, nothing else can take its id.
            kept += paint(subject, how), subject
        return kept[0]

    return paint_once
