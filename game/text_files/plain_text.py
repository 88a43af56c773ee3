"""From a file to the text that was meant: read, decoded, and rid of what cannot be seen."""

import codecs
import re
import unicodedata
from pathlib import Path

from game.i18n.messages import tr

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
    """The text, with every line ending as a newline. It is refused rather than garbled."""
    if data.startswith(b"{\\rtf"):
        raise TextError(tr("it is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)"))
    encoding = _plain_encoding(data)
    _refuse_binary(data[:SAMPLE].decode(encoding or "utf-8", "replace"))
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _is_mostly_utf8(data):
            before = _with_newlines(data[: error.start].decode(encoding or "utf-8", "replace"))
            line = before.count("\n") + 1
            raise TextError(
                tr("line {line} has a damaged letter; type it again, and save as UTF-8", line=line)
            ) from error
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
        raise TextError(tr("it is not a text file, whatever its name says"))


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") < beyond_ascii


def _from_code_page(data: bytes) -> str:
    from game.text_files.code_pages import likeliest_reading  # Its patterns are slow to compile.

    if (text := likeliest_reading(data)) is None:
        raise TextError(
            tr("its letters are in an old encoding that cannot be told for sure; save it as UTF-8")
        )
    return text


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


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def quoted(text: str) -> str:
    """Enough of somebody's text to find it by, fit to stand in a message."""
    line = one_line(text[:200])
    start = line if len(line) <= 30 else shortened(line, 28)
    # Translators: your language's quotation marks.
    return tr("“{text}”", text=start)


def _with_newlines(text: str) -> str:
    # A program that writes CRLF through a Windows text file doubles the CR.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
