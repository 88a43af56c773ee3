"""From a file to the text that was meant: read, decoded, and rid of what cannot be seen."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from game.i18n.messages import tr

MEGABYTE = 1_000_000
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac_roman", "cp850"),
)
_MOST_STRAY_ZEROS = 3
# Joiners, variation selectors and tags are not among these: Persian, Hindi and emoji are spelt with them.
_UNSEEN = re.compile(
    "[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff0-\ufffb\ufffe\uffff]"
)
# Text that is copied from a terminal may bring these. Without its first character, one would show as “[32m”.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_NOTHING_ALONE = " \u200c\u200d\ufe0e\ufe0f"


class TextError(Exception):
    """A file cannot be read. The message gives the cause and the remedy, but not the file."""


def read_bytes(file: Path, most_megabytes: int) -> bytes:
    try:
        if file.exists() and not file.is_file():
            # Translators: a cause that starts in lower case follows a file's name or a row, and a colon.
            raise TextError(tr("it is not a file"))
        with file.open("rb") as stream:
            data = stream.read(most_megabytes * MEGABYTE + 1)
    except OSError as error:
        raise TextError(tr("cannot be read ({reason})", reason=error.strerror)) from error
    if len(data) > most_megabytes * MEGABYTE:
        raise TextError(
            tr(
                "it is larger than {most} MB, the most that the game reads; make it smaller",
                most=most_megabytes,
            )
        )
    return data


def decode(data: bytes) -> str:
    """The text, with every line ending as a newline."""
    if data.startswith(b"{\\rtf"):
        raise TextError(tr("it is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)"))
    try:
        return _with_newlines(_text_of(data).lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        before = _with_newlines(error.object[: error.start].decode(error.encoding, "replace"))
        line = before.count("\n") + 1
        raise TextError(
            tr("line {line} has a damaged letter; type it again, and save as UTF-8", line=line)
        ) from error


def one_line(text: str) -> str:
    """With single plain spaces, and with accents joined to their letters, as the font needs."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    seen = _UNSEEN.sub("", _COLOUR_CODE.sub("", text))
    line = " ".join(unicodedata.normalize("NFC", seen).split())
    return line if line.strip(_NOTHING_ALONE) else ""


def tidy_lines(text: str) -> str:
    """Keeps line breaks, but not indents or empty lines."""
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def quoted(text: str) -> str:
    """Enough of somebody's text to find it by, fit to stand in a message."""
    line = one_line(text[:200])
    start = line if len(line) <= 30 else f"{line[:27].rstrip()}…"
    # Translators: your language's quotation marks.
    return tr("“{text}”", text=start)


def _text_of(data: bytes) -> str:
    evidence = data
    # UTF-16 has a zero beside each plain letter, and would otherwise often pass for UTF-8.
    if data.rstrip(b"\0").count(0) <= _MOST_STRAY_ZEROS:
        # Every launch reads the names file, and chardet is slow to import.
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
        # chardet weighs only the first 16 kB, where plain lines would drown a family's few accents.
        evidence = b"".join(line + b"\n" for line in data.splitlines() if not line.isascii())
    import chardet

    found = chardet.detect(evidence, include_encodings=_ENCODINGS, max_bytes=len(evidence))
    if not found["encoding"]:
        raise TextError(tr("it is not a text file, whatever its name says"))
    return data.decode(found["encoding"])


def _with_newlines(text: str) -> str:
    # A program that writes CRLF through a Windows text file doubles the CR.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
