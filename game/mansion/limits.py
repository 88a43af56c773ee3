"""How large a mansion's files may be. What a board may hold is in `soundness`."""

from collections import Counter
from enum import Enum

from game.mansion.checks import MOST_ROOMS, MOST_SPACES
from game.mansion.errors import LimitError

LONGEST_SIDE = 128
LARGEST_TILE = 4096
MOST_LAYERS = 200
MOST_TILESETS = 100
LONGEST_PROPERTY = 1000
# Names are cut to this: still too long for a room, but short enough to repeat in every mistake.
LONGEST_WORD = 200
MOST_PIXELS = 64_000_000
MOST_LIGHTS = 10_000
# Against the map's longer side, and the square of it: how far one picture may reach, and all may cover.
MOST_REACH, MOST_COATS = 4, 50


class Total(Enum):
    """The most that one mansion may hold in all its files together."""

    XML = 32_000_000, "bytes of maps, tilesets and templates"
    TAGS = 400_000, "XML tags and attributes"
    DOCUMENTS = 500, "maps, tilesets and templates"
    CELLS = 1_000_000, "cells of tile layers, painted or not"
    PAINTED = 150_000, "painted tiles"
    OBJECTS = 20_000, "objects"
    SPACES = MOST_SPACES, "spaces"
    ROOMS = MOST_ROOMS, "rooms"
    TILES = 10_000, "tiles with a picture, class or properties of their own"
    LETTERS = 50_000, "letters in text objects"
    PICTURE_BYTES = 256_000_000, "bytes of pictures"
    PIXELS = 256_000_000, "pixels of pictures"


class Tally:
    """Counts what is about to be read, so that too much is refused before the work is done."""

    def __init__(self) -> None:
        self._counted: Counter[Total] = Counter()

    def add(self, total: Total, amount: int, where: str) -> None:
        most, what = total.value
        self._counted[total] += amount
        if self._counted[total] > most:
            raise LimitError(f"{where}: takes the mansion past its limit of {most:,} {what}.")
