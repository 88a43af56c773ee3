"""Which Puzzlers belong in a room, going by the words of its name."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from game.engine.puzzler import Puzzler
from game.engine.value import Value
from game.i18n.messages import ENGLISH, languages
from game.paths import ASSETS
from game.puzzlers.languages import words_file, written_as

ANY_START = "*"
"""Before a word, it stands for every compound that ends with that word."""


class ThemeEntry(Value, frozen=True, forbid_unknown_fields=True):
    """One theme in one language, as written. Spaces part the words. Only English gives the `makers`."""

    rooms: str = ""
    words: str = ""
    makers: str = ""


class ThemeWords(Value, frozen=True):
    whole: frozenset[str] = frozenset()
    tails: tuple[str, ...] = ()

    @classmethod
    def of(cls, words: Iterable[str]) -> "ThemeWords":
        listed = frozenset(words)
        return cls(listed, tuple(sorted(word[1:] for word in listed if word.startswith(ANY_START))))

    def found_in(self, text: str) -> bool:
        said = re.findall(r"\w+", text.casefold()) if self.whole else ()
        return any(word in self.whole or word.endswith(self.tails) for word in said)


class Theme(Value, frozen=True):
    """`makers` are the names of generators and toys. `words` mark a written Puzzler as belonging."""

    makers: frozenset[str] = frozenset()
    words: ThemeWords = ThemeWords()
    english_words: ThemeWords = ThemeWords()

    def suits(self, card: Puzzler, original: Puzzler | None = None) -> bool:
        """By what is on its face, or on that of the English `original` that it adapts.

        It never does if the room would point to its answer.
        """
        both = [(self.words, card), *([(self.english_words, original)] if original else [])]
        if not any(words.found_in(f"{one.title} {one.question}") for words, one in both):
            return False
        return not any(words.found_in(" ".join(one.answers)) for words, one in both)


@cache
def theme_of(room: str, language: str = ENGLISH) -> Theme:
    """For cards in `language`. A name such as “Music Library” has every theme that it calls up.

    A family may have named the room in any language.
    """
    called = {
        name
        for code in languages()
        for name, entry in themes(code).items()
        if ThemeWords.of(entry.rooms.split()).found_in(room)
    }

    def listed(code: str, part: str) -> list[str]:
        entries = (entry for name, entry in themes(code).items() if name in called)
        return [word for entry in entries for word in getattr(entry, part).split()]

    return Theme(
        frozenset(listed(ENGLISH, "makers")),
        ThemeWords.of(listed(language, "words")),
        ThemeWords.of(listed(ENGLISH, "words")),
    )


def themes_file(language: str) -> Path:
    return ASSETS / "themes.toml" if written_as(language) == ENGLISH else words_file(language, "themes")


@cache
def themes(language: str = ENGLISH) -> dict[str, ThemeEntry]:
    """By name, with each word in all its endings. A language need not have any."""
    file = themes_file(language)
    tables = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}
    endings = ["", *msgspec.convert(tables.pop("endings", ""), str).split()]

    def inflected(text: str) -> str:
        return " ".join(word + ending for word in text.casefold().split() for ending in endings)

    return {
        name: ThemeEntry(inflected(entry.rooms), inflected(entry.words), entry.makers)
        for name, entry in msgspec.convert(tables, dict[str, ThemeEntry]).items()
    }
