"""From a file to its text, whichever program saved it."""

import codecs
import re
from pathlib import Path

MEGABYTE = 1_000_000
# UTF-32's little-endian mark starts with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
WIDE_LETTERS = re.compile(rb"(?:[\t\n\r -~]\0){4}")
NEVER_IN_TEXT = re.compile("[\0-\x08\x0e-\x19]")
SAMPLE = 4096


class TextError(Exception):
    """A file cannot be read. The message gives the cause and the remedy, but not the file."""


def read_bytes(file: Path, most_megabytes: int) -> bytes:
    try:
        if file.exists() and not file.is_file():
            raise TextError("it is not a file")
        with file.open("rb") as stream:
            data = stream.read(most_megabytes * MEGABYTE + 1)
    except OSError as error:
        raise TextError(f"cannot be read ({error.strerror})") from error
    if len(data) > most_megabytes * MEGABYTE:
        raise TextError(
            f"it is larger than {most_megabytes} MB, the most that the game reads; make it smaller"
        )
    return data


def decode(data: bytes) -> str:
    """The text, with every line ending as a newline. It is refused rather than garbled."""
    if data.startswith(b"{\\rtf"):
        raise TextError("it is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)")
    encoding = _plain_encoding(data)
    _refuse_binary(data[:SAMPLE].decode(encoding or "utf-8", "replace"))
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _is_mostly_utf8(data):
            before = _with_newlines(data[: error.start].decode(encoding or "utf-8", "replace"))
            line = before.count("\n") + 1
            raise TextError(f"line {line} has a damaged letter; type it again, and save as UTF-8") from error
        text = _from_code_page(data)
    return _with_newlines(text.lstrip("\ufeff"))


def _plain_encoding(data: bytes) -> str | None:
    """The encoding that a byte-order mark shows, or the zeros between the letters of UTF-16."""
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    if wide := WIDE_LETTERS.search(data, 0, SAMPLE):
        return "utf-16-be" if wide.start() % 2 else "utf-16-le"
    return None


def _refuse_binary(sample: str) -> None:
    if len(NEVER_IN_TEXT.findall(sample.rstrip("\0"))) > 8 + len(sample) // 20:
        raise TextError("it is not a text file, whatever its name says")


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") < beyond_ascii


def _from_code_page(data: bytes) -> str:
    from game.text_files.code_pages import likeliest_reading  # Its patterns are slow to compile.

    if (text := likeliest_reading(data)) is None:
        raise TextError("its letters are in an old encoding that cannot be told for sure; save it as UTF-8")
    return text


def _with_newlines(text: str) -> str:
    # A program that writes CRLF through a Windows text file doubles the CR.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
