"""Which words a language has and how often people say them, from one of pyspellchecker's lists."""

import gzip
import re
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from itertools import groupby

from game.puzzlers.judge.dictionary import RARE, word_list
from game.puzzlers.judge.multilingual.lexicon import Spelling, folded

_ENTRY = re.compile(r'"([^"]+)": (\d+)')
_START = 3


class WordList:
    """With no name, it is empty."""

    def __init__(self, name: str) -> None:
        self._counts: dict[str, int] = {}
        self._rare: dict[str, str] = {}
        """By their first letters, in strings, since a set of the German ones would take 35 MB."""
        if name:
            with gzip.open(word_list(name), "rt", encoding="utf-8") as lines:
                while batch := "".join(lines.readlines(8192)):
                    self._add([(word, int(count)) for word, count in _ENTRY.findall(folded(batch))])

    def count(self, word: str) -> int:
        """0 if it is no word, and 1 if it is a rare one."""
        return self._counts.get(word) or int(f" {word} " in self._rare.get(word[:_START], ""))

    def _add(self, entries: list[tuple[str, int]]) -> None:
        rare = (word for word, count in entries if count < RARE)
        for start, alike in groupby(rare, lambda word: word[:_START]):
            self._rare[start] = f"{self._rare.get(start, ' ')}{' '.join(alike)} "
        self._counts.update(entry for entry in entries if entry[1] >= RARE)


@cache
def load_word_list(name: str) -> Future[WordList]:
    """Starts reading it on a thread."""
    return ThreadPoolExecutor(1, "word-list").submit(WordList, name)


def count_of(word: str, spelling: Spelling) -> int:
    """A list may lack plurals, and then a word counts as its singular does."""
    count = load_word_list(spelling.word_list).result().count
    singulars = (word.removesuffix(ending) for ending in spelling.unlisted_endings)
    return count(word) or max((count(one) for one in singulars if len(one) > 2), default=0)
