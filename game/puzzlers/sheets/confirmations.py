"""The file beside a sheet that holds what the family has said of its columns."""

import os
from pathlib import Path
from typing import Literal

import msgspec

from game.engine.value import Value
from game.i18n.messages import tr
from game.puzzlers.sheets.columns import Confirmations, Confirmed
from game.text_files.plain_text import TextError, decode, read_bytes

SUFFIX = ".columns.json"
FORMAT: Literal[1] = 1
_MOST_MEGABYTES = 4


class _Numbered(Value, frozen=True):
    format: int


class ColumnsFile(Value, frozen=True):
    format: Literal[1]
    sections: dict[str, Confirmed]


class ColumnsError(TextError):
    """The file cannot be used. To guess instead might bring back the very misreading that it had mended."""


class NewerColumnsError(TextError):
    """The file must not be written over."""


def columns_file(pack: Path) -> Path:
    return pack.with_name(pack.name + SUFFIX)


def read_confirmations(pack: Path) -> Confirmations:
    """Raises TextError."""
    if not os.path.isfile(file := columns_file(pack)):  # noqa: PTH113 - `Path` raises at too long a name
        return {}
    data = read_bytes(file, _MOST_MEGABYTES)
    try:
        text = decode(data)
        if msgspec.json.decode(text, type=_Numbered).format <= FORMAT:
            return msgspec.json.decode(text, type=ColumnsFile).sections
    except (TextError, msgspec.DecodeError, RecursionError) as error:
        raise ColumnsError(
            tr("{file} is damaged; say again in the pack’s preview what its columns hold", file=file.name)
        ) from error
    raise NewerColumnsError(
        tr("{file} is from a newer version of the game; use that, or delete the file", file=file.name)
    )


def encoded(confirmations: Confirmations) -> bytes:
    text = msgspec.json.encode(ColumnsFile(FORMAT, dict(confirmations)), order="deterministic")
    return msgspec.json.format(text) + b"\n"
