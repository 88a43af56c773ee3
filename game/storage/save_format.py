"""A saved game as bytes (gzip around JSON, with a format and a digest), its label, and what can be wrong."""

import hashlib
import zlib
from collections.abc import Callable
from datetime import datetime
from enum import Enum
from typing import Annotated, Any, Literal

import msgspec

from game.edition import edition
from game.engine.seats import Guest
from game.engine.value import Value
from game.i18n.messages import msg, tr
from game.storage.disk import MOST_BYTES, NONSENSE, check_size, format_of

_GZIP = 16 + zlib.MAX_WBITS


class Trouble(Enum):
    """Each value is the `sentence` that the family reads, in which `{game}` is the edition's name."""

    EMPTY = msg("This saved game’s file is empty.")
    CUT_SHORT = msg("This saved game’s file has been cut short.")
    ALTERED = msg("This saved game’s file has been altered since it was saved.")
    NEWER = msg("This game was saved by a newer version of {game}.")
    TOO_LARGE = msg("This file is far too large to be a saved game.")
    SENSELESS = msg("What is in this file makes no sense as a game.")
    UNREADABLE = msg("This saved game’s file cannot be read.")
    OPEN_ELSEWHERE = msg("This game is open in another copy of {game}.")
    GONE = msg("This saved game is no longer there.")
    UNDELETABLE = msg("This saved game’s file cannot be deleted.")

    @property
    def sentence(self) -> str:
        return tr(self.value, game=edition().name)


class SaveError(Exception):
    def __init__(self, trouble: Trouble, has_last_good: bool = False) -> None:
        super().__init__(trouble.sentence)
        self.trouble = trouble
        self.has_last_good = has_last_good


class Progress(Value, frozen=True):
    """How far a game has gone."""

    unit: Literal["turn", "round"]
    number: Annotated[int, msgspec.Meta(ge=0, le=10**6)]


class Bookmark(Value, frozen=True):
    """Which Chronicle a game is a chapter of. `game` tells it from every other playing of that chapter."""

    chronicle: str
    chapter: Annotated[int, msgspec.Meta(ge=1, le=1000)]
    game: str


class SaveLabel(Value, frozen=True):
    """The main `mansion` goes unnamed. `copies` are the digests of the family's own things that it uses.

    Format 1 has its `progress` in words, where later saves have what they `reached`.
    """

    game: str
    players: tuple[str, ...]
    guests: tuple[Guest, ...]
    progress: str = ""
    mansion: str = ""
    copies: tuple[str, ...] = ()
    reached: Progress | None = None
    bookmark: Bookmark | None = None


class SaveEntry(Value, frozen=True):
    """A damaged save has its last good one's label, if any, and the time of its file."""

    id: str
    label: SaveLabel | None
    saved_at: datetime
    open_elsewhere: bool = False
    trouble: Trouble | None = None


# Only a chapter of the Chronicle needs the newest format. A version that knows no chapters would misplay it.
FORMAT = 3
USUAL_FORMAT = 2
MIGRATIONS: dict[int, Callable[[Any], Any]] = {1: lambda save: save}
"""For each older format, what turns its `save`, as plain dicts and lists, into the next format's.

Every field that formats 2 and 3 add has a default.
"""


class Save(Value, frozen=True):
    saved_at: Annotated[datetime, msgspec.Meta(tz=True)]
    label: SaveLabel
    game: msgspec.Raw
    """Left as JSON, since a list of saves has no use for it."""


class Envelope(Value, frozen=True):
    format: Annotated[int, msgspec.Meta(ge=1)]
    sha256: str
    save: msgspec.Raw


def pack(save: Save) -> bytes:
    body = msgspec.json.encode(save)
    written = FORMAT if save.label.bookmark else USUAL_FORMAT
    text = msgspec.json.encode(Envelope(written, hashlib.sha256(body).hexdigest(), msgspec.Raw(body)))
    check_size(text)
    return zlib.compress(text, wbits=_GZIP)


def unpack(data: bytes) -> Save:
    envelope = _unseal(_unzip(data))
    body = bytes(envelope.save)
    try:
        for older in range(envelope.format, USUAL_FORMAT):
            body = msgspec.json.encode(MIGRATIONS[older](msgspec.json.decode(body)))
        return msgspec.json.decode(body, type=Save)
    except Exception as error:
        raise SaveError(Trouble.SENSELESS) from error


def _unzip(data: bytes) -> bytes:
    if len(data) > MOST_BYTES:
        raise SaveError(Trouble.TOO_LARGE)
    # A power cut can leave a file of the right length with only zeros in it.
    if not data.strip(b"\0"):
        raise SaveError(Trouble.EMPTY)
    stream = zlib.decompressobj(_GZIP)
    try:
        text = stream.decompress(data, MOST_BYTES + 1)
    except zlib.error as error:
        raise SaveError(Trouble.ALTERED) from error
    if len(text) > MOST_BYTES:
        raise SaveError(Trouble.TOO_LARGE)
    if not stream.eof:
        raise SaveError(Trouble.CUT_SHORT)
    if stream.unused_data:
        raise SaveError(Trouble.ALTERED)
    return text


def _unseal(text: bytes) -> Envelope:
    try:
        # Asked first, because a newer version may have changed all the rest.
        if format_of(text) > FORMAT:
            raise SaveError(Trouble.NEWER)
        envelope = msgspec.json.decode(text, type=Envelope)
    except NONSENSE as error:
        raise SaveError(Trouble.ALTERED) from error
    if hashlib.sha256(envelope.save).hexdigest() != envelope.sha256:
        raise SaveError(Trouble.ALTERED)
    return envelope
