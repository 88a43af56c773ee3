"""Text as it was meant, without what cannot be seen."""

import re
import unicodedata

# Joiners, variation selectors and tags are not among these: Persian, Hindi and emoji are spelt with them.
UNSEEN = re.compile(
    "[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff0-\ufffb\ufffe\uffff]"
)
# Text that is copied from a terminal may bring these. Without its first character, one would show as “[32m”.
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
NOTHING_ALONE = " \u200c\u200d\ufe0e\ufe0f"


def one_line(text: str) -> str:
    """With single plain spaces, and with accents joined to their letters, as the font needs."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    seen = UNSEEN.sub("", COLOUR_CODE.sub("", text))
    line = " ".join(unicodedata.normalize("NFC", seen).split())
    return line if line.strip(NOTHING_ALONE) else ""


def tidy_lines(text: str) -> str:
    """Keeps line breaks, but not indents or empty lines."""
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def quoted(text: str) -> str:
    """Enough of somebody's text to find it by, fit to stand in a message."""
    line = one_line(text[:200])
    return f"“{line}”" if len(line) <= 30 else f"“{line[:27].rstrip()}…”"
