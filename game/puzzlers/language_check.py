"""Checking what a language has beside its cards: what they adapt, and its lists of words."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec

from game.engine.puzzler import READING_LEVELS, Level, Puzzler
from game.i18n.messages import tr
from game.puzzlers.generators.vocabulary import (
    Vocabulary,
    has_vocabulary,
    rude_word_in,
    rude_words,
    vocabulary_of,
)
from game.puzzlers.judge.lexicon import lexicon_of
from game.puzzlers.languages import words_file
from game.puzzlers.packs import mistake_at
from game.puzzlers.themes import themes, themes_file

LENGTHS = {Level.CHILD: (4, 5), Level.FAMILY: (6, 7), Level.EXPERT: (7, 8)}
"""Of the words that are hidden: the fewest letters, and the most that there are candles for."""
SIGNATURE_LENGTHS, NEAR_LENGTHS, RUDE_LENGTHS = (4, 6), (4, 8), (3, 30)
FEWEST_WORDS = 10
"""Of each length, and of each sort that a generator asks for."""
_UNREADABLE = OSError, UnicodeError, tomllib.TOMLDecodeError, msgspec.ValidationError


def lexicon_faults(language: str) -> list[str]:
    """No card can be judged until these are mended."""
    try:
        lexicon_of(language)
    except (OSError, ValueError) as error:
        return [str(error)]
    return []


def adaptation_faults(cards: Sequence[Puzzler], english: Sequence[Puzzler]) -> Iterator[str]:
    titles, adapted = {card.title for card in english}, Counter(card.adapts for card in cards)
    for card in cards:
        if card.adapts and card.adapts not in titles:
            fault = tr("it adapts {title}, but no English Puzzler has that title", title=repr(card.adapts))
            yield f"{card.title!r}: {fault}"
        elif card.adapts and adapted[card.adapts] > 1:
            fault = tr("it adapts {title}, as another Puzzler does", title=repr(card.adapts))
            yield f"{card.title!r}: {fault}"


def theme_faults(language: str) -> list[str]:
    try:
        strays = [name for name in themes(language) if name not in themes()]
        faults = [tr("there is no such field as `{key}`", key=name) for name in strays]
    except _UNREADABLE as error:
        faults = [tr("cannot be read ({reason})", reason=error)]
    return [mistake_at(str(themes_file(language)), fault) for fault in faults]


def vocabulary_faults(language: str) -> list[str]:
    """A language need have no word list. The generators cannot be run on one that has faults."""
    if not has_vocabulary(language):
        return []
    try:
        faults = list(_word_faults(vocabulary_of(language), language))
    except _UNREADABLE as error:
        faults = [tr("cannot be read ({reason})", reason=error)]
    return [mistake_at(str(words_file(language, "generators")), fault) for fault in faults]


def _word_faults(listed: Vocabulary, language: str) -> Iterator[str]:
    hidden = {
        level: [word for group in listed.groups(level) for word in group.words.lower().split()]
        for level in READING_LEVELS
    }
    shown = [
        *((words, LENGTHS[level]) for level, words in hidden.items()),
        (listed.signatures.lower().split() or [""], SIGNATURE_LENGTHS),
        (listed.near.lower().split(), NEAR_LENGTHS),
    ]
    others = [([listed.fillers.lower()], (6, 26)), (rude_words(language), RUDE_LENGTHS)]
    for words, (fewest, most) in (*shown, *others):
        for word in words:
            if not re.fullmatch(f"[a-z]{{{fewest},{most}}}", word):
                yield tr(
                    "{word} must have {fewest} to {most} letters, all from a to z",
                    word=repr(word),
                    fewest=fewest,
                    most=most,
                )
    for word in (word for words, _ in shown for word in words if rude_word_in(word, language)):
        yield tr("{word} has a rude word in it, forwards or backwards", word=repr(word))
    for level, words in hidden.items():
        yield from _shortages(level, words)


def _shortages(level: Level, words: Sequence[str]) -> Iterator[str]:
    fewest, most = LENGTHS[level]
    place = level.name.lower()
    for length in range(fewest, most + 1):
        if sum(len(word) == length for word in words) < FEWEST_WORDS:
            yield tr(
                "`{level}` needs {fewest} words of {length} letters",
                level=place,
                fewest=FEWEST_WORDS,
                length=length,
            )
    if level is not Level.EXPERT and sum(len(set(word)) == len(word) > 4 for word in words) < FEWEST_WORDS:
        yield tr(
            "`{level}` needs {fewest} words of five letters or more, with no letter twice",
            level=place,
            fewest=FEWEST_WORDS,
        )
