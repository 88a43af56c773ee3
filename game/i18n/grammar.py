"""Lists, plurals and articles."""

import re
from collections.abc import Sequence

_NEEDS_NO_ARTICLE = re.compile(
    r"^(the|an?|my|our|his|her|their)\s|\w['’]s\s|s['’]\s|\s\d+$|^(upstairs|downstairs|outside)$",
    re.IGNORECASE,
)


def listed(words: Sequence[str], last: str = "and") -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + "s" * (count != 1)


def the(name: str) -> str:
    """“The Library”, but “Anna’s Room”, “Our Kitchen”, “Bedroom 2” and “Upstairs”."""
    return name if _NEEDS_NO_ARTICLE.search(name) else f"the {name}"
