"""Which words exist and how often people say them, from the English list that comes with pyspellchecker."""

import gzip
import re
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path

from jellyfish import metaphone

PACKAGE = "spellchecker"
RARE = 100
EVERYDAY = 600
"""Counts among the list's 1.6 billion spoken words. "Stoat" has 134, "hart" 324 and "mane" 720."""
_ENTRY = re.compile(r'"([a-z]+)": (\d+)')
# The list is American.
_BRITISH = (
    ("(?<=..)our", "or"),
    ("oul", "ol"),
    ("(?<=[iy])s(?=e|ing|ation)", "z"),
    ("(?<=[bt])re(?=s?$)", "er"),
    ("[ao]e(?=..)", "e"),
    ("ence$", "ense"),
    ("ll(?=ed|ing|er)", "l"),
    ("ogue$", "og"),
)
# not a message
_PAIRS = """
    grey/gray tyre/tire cheque/check plough/plow theatre/theater pyjama/pajama moustache/mustache kerb/curb
    doughnut/donut aeroplane/airplane jewellery/jewelry aluminium/aluminum draught/draft cosy/cozy gaol/jail
    armour/armor axe/ax yoghurt/yogurt
"""
BOTH_LISTED = {word: pair.split("/")[1] for pair in _PAIRS.split() for word in pair.split("/")}
"""The American spelling, where no rule gives it or the list has both."""


class Dictionary:
    """The library's own class takes four times the memory, and holds up every thread while it parses."""

    def __init__(self, file: Path) -> None:
        self._counts: dict[str, int] = {}
        self._by_sound: dict[str, str] = {}
        self._rare: dict[str, str] = {}
        """By their first two letters, in strings, since a set of them would take megabytes."""
        with gzip.open(file, "rt", encoding="utf-8") as lines:
            while batch := "".join(lines.readlines(8192)):
                entries = [(word, int(count)) for word, count in _ENTRY.findall(batch)]
                rare = (word for word, count in entries if count < RARE)
                for start, alike in groupby(rare, lambda word: word[:2]):
                    self._rare[start] = f"{self._rare.get(start, ' ')}{' '.join(alike)} "
                self._counts.update(entry for entry in entries if entry[1] >= RARE)
        for word, count in self._counts.items():
            if count >= EVERYDAY:
                sound = metaphone(word)
                self._by_sound[sound] = f"{self._by_sound.get(sound, '')} {word}"

    def count(self, word: str) -> int:
        """0 if it is no word in Britain or America, and 1 if it is a rare one."""
        return self._listed(self.american(word))

    def is_everyday(self, word: str) -> bool:
        """Quick enough to ask of hundreds."""
        return self._counts.get(word, 0) >= EVERYDAY

    def sounding_like(self, word: str) -> list[str]:
        """The everyday words that have its consonants."""
        return self._by_sound.get(metaphone(word), "").split()

    def american(self, word: str) -> str:
        if word in self._counts:
            return BOTH_LISTED.get(word, word)
        respelt = (re.sub(british, american, word) for british, american in _BRITISH)
        return next((one for one in respelt if one in self._counts), word)

    def _listed(self, word: str) -> int:
        return self._counts.get(word) or int(f" {word} " in self._rare.get(word[:2], ""))


def word_list(name: str = "en") -> Path:
    """The packaged game carries only those of the library's lists that its languages name."""
    return Path(str(files(PACKAGE)), "resources", f"{name}.json.gz")


@cache
def load_dictionary() -> Future[Dictionary]:
    """Starts reading it on a thread, so that it is there by the time that somebody has typed an answer."""
    return ThreadPoolExecutor(1, "dictionary").submit(Dictionary, word_list())


def dictionary() -> Dictionary:
    return load_dictionary().result()
