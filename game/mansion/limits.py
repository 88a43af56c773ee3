"""How large a mansion's files may be. What a board may hold is in `checks`."""

import re
from collections import Counter
from enum import Enum
from io import BytesIO
from pathlib import Path

import imagesize

from game.i18n.messages import msg, tr
from game.mansion.checks import MOST_ROOMS, MOST_SPACES
from game.mansion.errors import LimitError, SourceError

LONGEST_SIDE = 128
LARGEST_TILE = 4096
# In tiles: the side of a door, a stair or a trapdoor.
LARGEST_FITTING = 10
MOST_LAYERS = 200
MOST_TILESETS = 100
LONGEST_PROPERTY = 1000
# Names are cut to this: still too long for a room, but short enough to repeat in every mistake.
LONGEST_WORD = 200
MOST_PIXELS = 64_000_000
MOST_LIGHTS = 10_000
# Against the map's longer side, and the square of it: how far one picture may reach, and all may cover.
MOST_REACH, MOST_COATS = 4, 50

UNKNOWN_FORMAT = msg(
    "{file} cannot be read as a PNG, JPEG, GIF, BMP or WebP picture. Save it again as a PNG."
)
# imagesize measures other formats too, such as SVG, whose header does not bound what is decoded.
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8|GIF8|BM|RIFF....WEBP", re.DOTALL)


class Total(Enum):
    """The most that one mansion may hold in all its files together."""

    XML = (
        32_000_000,
        msg("{where}: takes the mansion past its limit of {most:,} bytes of maps, tilesets and templates."),
    )
    TAGS = 400_000, msg("{where}: takes the mansion past its limit of {most:,} XML tags and attributes.")
    DOCUMENTS = (
        500,
        msg("{where}: takes the mansion past its limit of {most:,} maps, tilesets and templates."),
    )
    CELLS = (
        1_000_000,
        msg("{where}: takes the mansion past its limit of {most:,} cells of tile layers, painted or not."),
    )
    PAINTED = 150_000, msg("{where}: takes the mansion past its limit of {most:,} painted tiles.")
    OBJECTS = 20_000, msg("{where}: takes the mansion past its limit of {most:,} objects.")
    SPACES = MOST_SPACES, msg("{where}: takes the mansion past its limit of {most:,} spaces.")
    ROOMS = MOST_ROOMS, msg("{where}: takes the mansion past its limit of {most:,} rooms.")
    TILES = (
        10_000,
        msg(
            "{where}: takes the mansion past its limit of {most:,} tiles "
            "with a picture, class or properties of their own."
        ),
    )
    LETTERS = 50_000, msg("{where}: takes the mansion past its limit of {most:,} letters in text objects.")
    PICTURE_BYTES = (
        256_000_000,
        msg("{where}: takes the mansion past its limit of {most:,} bytes of pictures."),
    )
    PIXELS = 256_000_000, msg("{where}: takes the mansion past its limit of {most:,} pixels of pictures.")


class RunningTotals:
    """Counts what is about to be read, so that too much is refused before the work is done."""

    def __init__(self) -> None:
        self._counted: Counter[Total] = Counter()

    def add(self, total: Total, amount: int, where: str) -> None:
        most, message = total.value
        self._counted[total] += amount
        if self._counted[total] > most:
            raise LimitError(tr(message, where=where, most=most))


def picture_size(file: Path, embedded: bytes | None = None) -> tuple[int, int] | None:
    """From its header, or None if that cannot be read. Raises SourceError if it is too large to decode."""
    try:
        with file.open("rb") if embedded is None else BytesIO(embedded) as stream:
            if not _SIGNATURE.match(stream.read(12)):
                return None
            # pygame does not turn a photograph by its EXIF tag.
            width, height = imagesize.get(stream, exif_rotation=False)
    except OSError:
        return None
    if min(width, height) <= 0:
        return None
    if width * height > MOST_PIXELS:
        message = msg("{file} is {width:,} by {height:,} pixels, past the limit of {most:,} in all.")
        raise SourceError(message, width=width, height=height, most=MOST_PIXELS)
    return width, height
