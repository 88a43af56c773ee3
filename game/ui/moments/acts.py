"""What one piece of furniture does in its room's moment, as `tools/art/moments` wrote it down."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec import Struct

from game.paths import ASSETS

Cut: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height in an act's sheet of pictures."""

MOMENT = 1.5
"""In seconds."""
POSES_A_SECOND = 30
FINE = 10
"""Poses are stored in whole tenths, and shares as percentages."""


class Placing(NamedTuple):
    """A picture's centre and size, in the pixels of the still piece. A negative length mirrors it.

    `turn` is clockwise, in degrees. It then moves a share `inward` of its piece's way to the room's middle.
    """

    x: float
    y: float
    width: float
    height: float
    turn: float
    opacity: float
    inward: float


class Puppet(Struct, frozen=True):
    """A picture that moves. There is a track for each field of a Placing, of one value if it never changes.

    One that `glows` is not dimmed by the room.
    """

    cut: Cut
    tracks: tuple[tuple[int, ...], ...]
    glows: bool = False

    def at(self, seconds: float) -> Placing:
        step, share = divmod(seconds * POSES_A_SECOND, 1)
        now = int(step)
        x, y, width, height, turn, opacity, inward = [
            (track[now] + (track[now + 1] - track[now]) * share if now + 1 < len(track) else track[-1]) / FINE
            for track in self.tracks
        ]
        return Placing(x, y, width, height, turn, opacity / 100, inward / 100)


class Act(Struct, frozen=True):
    """`size` is the still picture's. `bare` is that picture without its moving parts, if it has any.

    `puppets` run from back to front.
    """

    size: tuple[int, int]
    puppets: tuple[Puppet, ...]
    bare: Cut | None = None


def sheet_of(piece: str) -> Path:
    return ASSETS / "pictures" / "moments" / f"{piece}.webp"


def script_of(piece: str) -> Path:
    return sheet_of(piece).with_suffix(".json.gz")


@cache
def act_of(piece: str) -> Act:
    return msgspec.json.decode(gzip.decompress(script_of(piece).read_bytes()), type=Act)
