"""Which words a language has and how often people say them, from one of pyspellchecker's lists."""

import gzip
import re
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path

from jellyfish import metaphone

from game.puzzlers.judge.lexicon import Spelling, folded

PACKAGE = "spellchecker"
RARE = 100
"""Lower counts are not kept."""
_ENTRY = re.compile(r'"([^"]+)": (\d+)')
_START = 3


class WordList:
    """The library's own class takes four times the memory, and holds up every thread while it parses."""

    def __init__(self, name: str, heard_from: int | None) -> None:
        """With no name it is empty. Words with a count of `heard_from` or more can be found by sound."""
        self._counts: dict[str, int] = {}
        self._by_sound: dict[str, str] = {}
        self._rare: dict[str, str] = {}
        """By their first letters, in strings, since a set of the German ones would take 35 MB."""
        if name:
            with gzip.open(word_list_file(name), "rt", encoding="utf-8") as lines:
                while batch := "".join(lines.readlines(8192)):
                    self._add([(word, int(count)) for word, count in _ENTRY.findall(folded(batch))])
        for word, count in self._counts.items():
            if heard_from and count >= heard_from and word.isalpha() and word.isascii():
                sound = metaphone(word)
                self._by_sound[sound] = f"{self._by_sound.get(sound, '')} {word}"

    def count(self, word: str) -> int:
        """0 if it is no word, and 1 if it is a rare one."""
        return self._counts.get(word) or int(f" {word} " in self._rare.get(word[:_START], ""))

    def is_common(self, word: str, count: int = RARE) -> bool:
        """Quick enough to ask of hundreds."""
        return self._counts.get(word, 0) >= count

    def sounding_like(self, word: str) -> list[str]:
        """The words that have its consonants."""
        return self._by_sound.get(metaphone(word), "").split()

    def _add(self, entries: list[tuple[str, int]]) -> None:
        rare = (word for word, count in entries if count < RARE)
        for start, alike in groupby(rare, lambda word: word[:_START]):
            self._rare[start] = f"{self._rare.get(start, ' ')}{' '.join(alike)} "
        self._counts.update(entry for entry in entries if entry[1] >= RARE)


def word_list_file(name: str) -> Path:
    """The packaged game carries only those of the library's lists that its languages name."""
    return Path(str(files(PACKAGE)), "resources", f"{name}.json.gz")


def load_word_list(spelling: Spelling) -> Future[WordList]:
    """Starts reading it on a thread, so that it is there by the time that somebody has typed an answer."""
    return _loading(spelling.word_list, spelling.everyday if spelling.metaphone else None)


def word_list(spelling: Spelling) -> WordList:
    return load_word_list(spelling).result()


def count_of(word: str, spelling: Spelling) -> int:
    """A list may lack plurals, and then a word counts as its singular does."""
    count = word_list(spelling).count
    singulars = (word.removesuffix(ending) for ending in spelling.unlisted_endings)
    return count(as_listed(word, spelling)) or max(
        (count(one) for one in singulars if len(one) > 2), default=0
    )


def is_everyday(word: str, spelling: Spelling) -> bool:
    return word_list(spelling).is_common(word, spelling.everyday)


def as_listed(word: str, spelling: Spelling) -> str:
    """The list may have it as another country spells it: "color"."""
    is_common = word_list(spelling).is_common
    if is_common(word):
        return word
    return next(filter(is_common, (pattern.sub(new, word) for pattern, new in spelling.as_listed)), word)


@cache
def _loading(name: str, heard_from: int | None) -> Future[WordList]:
    return ThreadPoolExecutor(1, "word-list").submit(WordList, name, heard_from)
