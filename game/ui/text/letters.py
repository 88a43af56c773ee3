"""Letters as a reader counts them: an accented vowel, a flag or a family of emoji is one."""

import re
from functools import cache
from itertools import accumulate, groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regex import Pattern

_PLAIN = re.compile("[ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff]*")


@cache
def pattern(source: str) -> "Pattern[str]":
    """A pattern that may name Unicode properties. The library is too slow to import at every launch."""
    import regex

    return regex.compile(source, regex.VERSION1)


def is_latin(text: str) -> bool:
    """Whether it holds only Latin letters and signs, none of which joins its neighbour."""
    return text.isascii() or bool(_PLAIN.fullmatch(text))


def letters(text: str) -> list[str]:
    """Its grapheme clusters."""
    return list(text) if is_latin(text) else pattern(r"\X").findall(text)


def stops(text: str) -> list[int]:
    """The places where a caret may stand."""
    return list(accumulate(map(len, letters(text)), initial=0))


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each word starts and ends."""
    spans, start = [], 0
    for is_word, run in groupby(letters(text), lambda letter: letter[0].isalnum() or letter in "'’"):
        end = start + sum(map(len, run))
        spans += [(start, end)] * is_word
        start = end
    return spans
