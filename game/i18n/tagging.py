"""Marks the parts of a spoken text that are in another language, so that the mark outlasts joining.

>>> list(untagged(f"Ada: {tagged('Guten Abend', 'de')}. Well?"))
[('en', 'Ada:'), ('de', 'Guten Abend.'), ('en', 'Well?')]
"""

import re
from collections.abc import Iterator

from game.i18n.messages import ENGLISH, PSEUDO, language

# Unicode keeps an invisible copy of ASCII for just this.
_BEGIN, _END, _SHIFT = "\U000e0001", "\U000e007f", 0xE0000
_TAGGED = re.compile(f"{_BEGIN}([\U000e0020-\U000e007e]+)([^{_BEGIN}{_END}]*){_END}?([.,;:!?]*)")
_ANY_TAG = re.compile(f"[{_BEGIN}-{_END}]")
_STOPS = (".", "!", "?", "…", ":")


def voiced_as(code: str) -> str:
    return ENGLISH if code == PSEUDO else code


def tagged(text: str, code: str) -> str:
    """For the voice alone. Text in the table's own language stays as it is."""
    if not text or voiced_as(code) == voiced_as(language()):
        return text
    return _BEGIN + "".join(chr(_SHIFT + ord(letter)) for letter in code) + text + _END


def untagged(text: str) -> Iterator[tuple[str, str]]:
    """Each part, after its language."""
    parts, at = [], 0
    for found in _TAGGED.finditer(text):
        code = "".join(chr(ord(letter) - _SHIFT) for letter in found[1])
        words = found[2] if found[2].endswith(_STOPS) else found[2] + found[3]
        parts += [(language(), text[at : found.start()]), (code, words)]
        at = found.end()
    parts.append((language(), text[at:]))
    return ((code, bare) for code, words in parts if (bare := _ANY_TAG.sub("", words).strip()))
