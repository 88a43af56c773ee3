"""Which words of a text somebody might want spelt, and how to say their letters."""

import re

from game.puzzlers.ear.rewording import spelt_out

_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_QUOTED = re.compile(r"[“„«\"]([^”“»\"]+)[”“»\"]")


def words_to_spell(text: str) -> list[str]:
    """Those in capitals or quotation marks come first, since a word puzzle turns on them."""
    words = [word for word in _WORD.findall(text) if len(word) > 1]
    quoted = set(_WORD.findall(" ".join(_QUOTED.findall(text))))
    return sorted(dict.fromkeys(words), key=lambda word: (not word.isupper(), word not in quoted))


def spelt(word: str) -> str:
    """In small letters first, or a voice might spell it twice."""
    return f"{word.strip().lower()}: {spelt_out(word)}."
