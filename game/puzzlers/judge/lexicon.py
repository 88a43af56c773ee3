"""A language's `judge.toml`, which docs/judging.md explains key by key. Any key may be left out."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import islice, product
from typing import Any, Literal

import msgspec

from game.puzzlers.languages import words_file

Change = tuple[re.Pattern[str], str]
"""What to look for, and what to put in its place."""
MOST_TYPINGS = 64


class WordSet(frozenset[str]):
    """Words that a file parts by spaces, in each way that they may be typed."""


class WordValues(dict[str, int]):
    """Words and what they are worth, in each way that they may be typed."""


class WordGroups(frozenset[tuple[str, str]]):
    """Every pair from each group, such as "clé/clef", exactly as it is spelt."""


class LexiconTable(msgspec.Struct, frozen=True, forbid_unknown_fields=True, eq=False):
    """Compared by identity, so that it is a cheap key for a cache."""


class Spelling(LexiconTable, frozen=True):
    word_list: str = ""
    unlisted_endings: WordSet = WordSet()
    everyday: int = 600
    rare: int = 1
    accents: bool = True
    metaphone: bool = False
    as_listed: tuple[Change, ...] = ()
    stand_ins: dict[str, str] = {}
    bare: WordSet = WordSet()
    same: WordGroups = WordGroups()
    distinct: WordGroups = WordGroups()
    plurals: tuple[Change, ...] = ()
    singulars: tuple[Change, ...] = ()
    agreements: tuple[Change, ...] = ()
    sounds: tuple[Change, ...] = ()


class Phrases(LexiconTable, frozen=True):
    articles: WordSet = WordSet()
    joiners: WordSet = WordSet()
    in_turn: WordSet = WordSet()
    alternatives: WordSet = WordSet()
    hedges: WordSet = WordSet()
    openings: WordSet = WordSet()
    closings: WordSet = WordSet()
    verbs: WordSet = WordSet()
    links: WordSet = WordSet()
    labels: WordSet = WordSet()
    titles: WordSet = WordSet()
    kinds: WordSet = WordSet()
    pieces: WordSet = WordSet()
    portions: WordSet = WordSet()
    of: WordSet = WordSet()
    lone_letters: WordSet = WordSet()
    first_names: WordSet = WordSet()
    adjectives_follow: bool = True
    colours: WordSet = WordSet()
    describing: WordSet = WordSet()
    materials: WordSet = WordSet()
    shades: WordSet = WordSet()
    harmless: WordSet = WordSet()
    other_things: re.Pattern[str] | None = None
    asks_for_an_order: re.Pattern[str] | None = None


class AdjectiveRule(LexiconTable, frozen=True):
    """A word is an adjective if the word list has it with each of `listed` in the place of `pattern`."""

    pattern: re.Pattern[str]
    listed: tuple[str, ...]
    sort: str = "harmless"


class PartsOfSpeech(LexiconTable, frozen=True):
    """What the word list can tell of a word by the other forms of it that it has."""

    compounds: bool = False
    nouns: bool = False
    not_labels: WordSet = WordSet()
    verbs: tuple[Change, ...] = ()
    adjectives: tuple[AdjectiveRule, ...] = ()
    not_adjectives: re.Pattern[str] | None = None


class Numbers(LexiconTable, frozen=True):
    decimal_mark: Literal[",", "."] = ","
    words: WordValues = msgspec.field(default_factory=WordValues)
    one: WordSet = WordSet()
    units_first: bool = False
    and_after_tens: bool = True
    teens_after: tuple[int, ...] = ()
    ordinal_stems: WordValues = msgspec.field(default_factory=WordValues)
    ordinal_endings: WordSet = WordSet()
    ordinals: WordValues = msgspec.field(default_factory=WordValues)
    figure_endings: WordSet = WordSet()
    places_differ: bool = False
    years_in_pairs: bool = False
    counted_in_plural: bool = False
    parts: WordValues = msgspec.field(default_factory=WordValues)
    multiples: WordValues = msgspec.field(default_factory=WordValues)
    minus: WordSet = WordSet()
    point: WordSet = WordSet()
    changers: WordSet = WordSet()
    after_a_measure: WordSet = WordSet()
    respelt: WordSet = WordSet()


class TimeForm(LexiconTable, frozen=True):
    pattern: re.Pattern[str]
    minutes: int = 0


class Times(LexiconTable, frozen=True):
    plainly: re.Pattern[str] = re.compile(r"\d:\d\d")
    rewrites: tuple[Change, ...] = ()
    respelt: WordSet = WordSet()
    forms: tuple[TimeForm, ...] = ()
    month_first: bool = False
    months: tuple[WordSet, ...] = ()


class Ear(LexiconTable, frozen=True):
    rewrites: tuple[Change, ...] = ()
    about_letters: re.Pattern[str] | None = None
    initials: WordSet = WordSet()
    short_words: WordSet = WordSet()


class Keyboard(LexiconTable, frozen=True):
    rows: tuple[str, ...] = ("1234567890-", "qwertyuiop'", "asdfghjkl,.", "zxcvbnm?")
    letters: str = ""

    def __post_init__(self) -> None:
        if tuple(map(len, self.rows)) != (11, 11, 11, 8) or len(set("".join(self.rows))) != 41:
            raise ValueError("The rows must have 11, 11, 11 and 8 keys, all different")


class Lexicon(LexiconTable, frozen=True):
    rewrites: tuple[Change, ...] = ()
    spelling: Spelling = Spelling()
    phrases: Phrases = Phrases()
    grammar: PartsOfSpeech = PartsOfSpeech()
    numbers: Numbers = Numbers()
    units: dict[str, dict[int, WordSet]] = {}
    times: Times = Times()
    ear: Ear = Ear()
    keyboard: Keyboard = Keyboard()


@cache
def lexicon_of(language: str) -> Lexicon:
    """With no file, it knows figures and the metric symbols, and no words."""
    file = words_file(language, "judge")
    try:
        return parse_lexicon(file.read_text(encoding="utf-8") if file.exists() else "")
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from error


def parse_lexicon(text: str) -> Lexicon:
    table = tomllib.loads(unicodedata.normalize("NFC", text))
    stand_ins = msgspec.convert(table.get("spelling", {}).get("stand_ins", {}), dict[str, str])

    def build(kind: Any, value: Any) -> object:
        written = msgspec.convert(value, str)
        entries = folded(written).split()
        if kind is WordSet:
            return WordSet(way for word in entries for way in typings(word, stand_ins))
        if kind is WordValues:
            pairs = (entry.partition("=") for entry in entries)
            return WordValues(
                (way, int(worth)) for word, _, worth in pairs for way in typings(word, stand_ins)
            )
        if kind is WordGroups:
            groups = (entry.split("/") for entry in entries)
            return WordGroups(pair for group in groups for pair in product(group, group))
        try:
            return re.compile(written)
        except re.error as error:
            raise ValueError(error) from error

    return msgspec.convert(table, Lexicon, dec_hook=build, str_keys=True)


def folded(text: str) -> str:
    """In small letters, with its accents. No keyboard need have ß or œ, so they are ss and oe."""
    return unicodedata.normalize("NFKC", text).casefold().replace("œ", "oe").replace("æ", "ae")


@lru_cache(maxsize=4096)
def bare(word: str) -> str:
    """Without its accents."""
    apart = unicodedata.normalize("NFD", word.replace("ø", "o").replace("ł", "l"))
    return "".join(letter for letter in apart if not unicodedata.combining(letter))


def typings(word: str, stand_ins: Mapping[str, str]) -> set[str]:
    """Itself, and each way to type it with no accents: "bär", "bar" and "baer"."""
    if word.isascii():
        return {word}
    ways = product(*((bare(letter), *stand_ins.get(letter, "").split()) for letter in word))
    return {word, *map("".join, islice(ways, MOST_TYPINGS))}


def changed(text: str, changes: Iterable[Change]) -> str:
    """By each in turn."""
    for pattern, replacement in changes:
        text = pattern.sub(replacement, text)
    return text
