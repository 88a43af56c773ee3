"""A family's photographs: checked, decoded off the loop, and turned upright."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import imagesize
import pygame
from pygame import Surface

from game.i18n.messages import tr
from game.puzzlers.photographs import PhotographError, check_photograph, unreadable
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Size
from game.ui.text.theme import PAPER, Colour

LONGEST_SIDE = 2000
"""The pixels to which a photograph is reduced as it is read."""
_UPRIGHT = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, 270),
    7: (True, 270),
    8: (False, 90),
}
"""For each EXIF orientation, whether to mirror the picture, and then how far to turn it anticlockwise."""


def load_photograph(file: Path, backing: Colour = PAPER, longest_side: int = LONGEST_SIDE) -> Surface:
    """Raises PhotographError. It takes a while, and may be called on any thread."""
    check_photograph(file)
    try:
        with file.open("rb") as stream:
            orientation = imagesize.get_info(stream).rotation
        # pygame takes a path for UTF-8, whatever the locale.
        picture = pygame.image.load(os.fsencode(file))
        if picture.get_bitsize() != 24 or picture.get_colorkey():
            # A palette cannot be scaled smoothly, and black lines on nothing must still show.
            paper = Surface(picture.size, depth=24)
            paper.fill(backing)
            paper.blit(picture)
            picture = paper
        if (share := longest_side / max(picture.size)) < 1:
            picture = pygame.transform.smoothscale(picture, [max(1, side * share) for side in picture.size])
    except (OSError, ValueError, MemoryError, pygame.error) as error:
        raise unreadable(file) from error
    mirrored, turn = _UPRIGHT.get(orientation, (False, 0))
    return pygame.transform.rotate(pygame.transform.flip(picture, mirrored, False), turn)


class Photograph:
    """It is read on a worker thread. A screen that shows one is `moving` while it is `loading`.

    `shape` is its width over its height, which is known at once. `fault` says why it cannot be shown.
    With no `file` it stands for one that has been lost.
    """

    def __init__(self, file: Path | None) -> None:
        self.loading, self.fault, self.shape = True, "", 4 / 3
        self.picture: Surface | None = None
        self._key = object()
        if file is None:
            self.loading, self.fault = False, tr("its photograph has been lost")
            return
        self._work = _reader().submit(load_photograph, file)
        try:
            check_photograph(file)
            with file.open("rb") as stream:
                width, height = imagesize.get(stream)
            self.shape = width / height
        except (OSError, ValueError, PhotographError):
            pass  # The worker will say why.

    def poll(self) -> None:
        """Takes up what the worker has found, if it is done. Drawing the photograph does this."""
        if self.loading and self._work.done():
            self.loading = False
            try:
                self.picture = self._work.result()
                self.shape = self.picture.width / self.picture.height
            except PhotographError as error:
                self.fault = str(error)

    def wait(self) -> None:
        """For whatever runs on a set clock, and so cannot wait by drawing frames."""
        if self.loading:
            self._work.exception()
            self.poll()

    def at_size(self, size: Size) -> Surface:
        assert self.picture is not None
        picture = self.picture
        return PICTURES.get((self._key, size), lambda: pygame.transform.smoothscale(picture, size).convert())


@cache
def _reader() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "photographs")
