"""Words to hide in a Puzzler, and words to keep out of one. Each language lists its own in a file."""

import codecs
import tomllib
from functools import cache

import msgspec

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.value import Value
from game.i18n.messages import ENGLISH, language
from game.puzzlers.languages import words_file


class WordGroup(Value, frozen=True, forbid_unknown_fields=True):
    hint: str
    words: str


class Vocabulary(Value, frozen=True, forbid_unknown_fields=True):
    """A language's `words/generators.toml`, as written. Spaces part the words."""

    signatures: str
    fillers: str
    near: str
    rude: str
    child: tuple[WordGroup, ...]
    family: tuple[WordGroup, ...]
    expert: tuple[WordGroup, ...]

    def groups(self, level: Level) -> tuple[WordGroup, ...]:
        return {Level.CHILD: self.child, Level.FAMILY: self.family, Level.EXPERT: self.expert}[level]


def has_vocabulary(code: str) -> bool:
    return words_file(code, "generators").is_file()


@cache
def vocabulary_of(code: str) -> Vocabulary:
    text = words_file(code, "generators").read_text(encoding="utf-8-sig")
    return msgspec.convert(tomllib.loads(text), Vocabulary)


@cache
def rude_words(code: str) -> tuple[str, ...]:
    veiled = vocabulary_of(code).rude if has_vocabulary(code) else ""
    return tuple(codecs.decode(veiled, "rot13").casefold().split())


def rude_word_in(text: str, code: str) -> str:
    """The first that can be read in its letters, forwards or backwards, even across spaces."""
    letters = "".join(filter(str.isalpha, text.casefold()))
    both_ways = f"{letters} {letters[::-1]}"
    return next((word for word in rude_words(code) if word in both_ways), "")


def is_polite(text: str) -> bool:
    """For letters that chance has thrown together. English rude words are known everywhere."""
    return not any(rude_word_in(text, code) for code in {language(), ENGLISH})


def entries(level: Level) -> list[tuple[str, str]]:
    """Each word in capitals, with the Hint at what it is."""
    groups = vocabulary_of(language()).groups(level)
    return [(word, group.hint) for group in groups for word in group.words.upper().split()]


def pick_word(level: Level, chance: Chance) -> tuple[str, str]:
    return chance.pick(entries(level))


def signatures() -> list[str]:
    """Who may sign a secret letter."""
    return vocabulary_of(language()).signatures.upper().split()


def fillers() -> str:
    """Common letters, for those that are no part of the word."""
    return vocabulary_of(language()).fillers.upper()


def near_words() -> list[str]:
    """Each looks like some word that is hidden."""
    return vocabulary_of(language()).near.upper().split()
