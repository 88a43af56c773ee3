"""A saved game as bytes: gzip around JSON that carries its format and a digest."""

import hashlib
import zlib
from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any

import msgspec

from game.engine.value import Value
from game.storage.disk import MOST_BYTES, check_size
from game.storage.formats import NONSENSE, format_of
from game.storage.label import Label
from game.storage.trouble import SaveError, Trouble

FORMAT = 2
MIGRATIONS: dict[int, Callable[[Any], Any]] = {1: lambda save: save}
"""For each older format, what turns its `save`, as plain dicts and lists, into the next format's.

Every field that format 2 adds has a default.
"""
GZIP = 16 + zlib.MAX_WBITS


class Save(Value, frozen=True):
    saved_at: Annotated[datetime, msgspec.Meta(tz=True)]
    label: Label
    game: msgspec.Raw
    """Left as JSON, since a list of saves has no use for it."""


class Envelope(Value, frozen=True):
    format: Annotated[int, msgspec.Meta(ge=1)]
    sha256: str
    save: msgspec.Raw


def pack(save: Save) -> bytes:
    body = msgspec.json.encode(save)
    text = msgspec.json.encode(Envelope(FORMAT, hashlib.sha256(body).hexdigest(), msgspec.Raw(body)))
    check_size(text)
    return zlib.compress(text, wbits=GZIP)


def unpack(data: bytes) -> Save:
    envelope = _unseal(_unzip(data))
    body = bytes(envelope.save)
    try:
        for older in range(envelope.format, FORMAT):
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
    stream = zlib.decompressobj(GZIP)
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
