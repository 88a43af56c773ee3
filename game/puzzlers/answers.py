"""Judging a typed answer as a fair parent would."""

import re
from collections.abc import Iterable, Sequence

from game.i18n.messages import ENGLISH
from game.puzzlers.judge.lexicon import lexicon_of
from game.puzzlers.judge.verdicts import gives
from game.puzzlers.judge.word_list import load_word_list
from game.puzzlers.plain_words import words

LONGEST_ANSWER = 200
UNSEEN_IN_SIGNS = re.compile(r"[\s\ufe0e\ufe0f]")
ASIDE = re.compile(r"\s*\([^()]*\)")


def accepts(
    typed: str, answers: Iterable[str], *, exact_spelling: bool = False, language: str = ENGLISH
) -> bool:
    """Whether `typed` gives one of `answers`. Any text at all gets a verdict.

    Case, accents, spacing, punctuation and harmless words such as "it's a" never matter. Unless
    `exact_spelling` is set, nor do plurals, misspellings that make no other everyday word, or the way in
    which a number, a measure, a time, a date or a list is put. In a `language` other than English, an accent
    matters where it makes another word.
    """
    typed, answers = typed.strip(), [answer.strip() for answer in answers]
    if not 0 < len(typed) <= LONGEST_ANSWER:
        return False
    if _as_seen(typed) in map(_as_seen, answers):
        return True
    answers = [answer[:LONGEST_ANSWER] for answer in answers]
    without_asides = [ASIDE.sub("", answer) for answer in answers]
    return gives(
        typed, list(dict.fromkeys(answers + without_asides)), lexicon_of(language), exact=exact_spelling
    )


def prepare_to_judge(language: str) -> None:
    """Starts reading its word list on a thread, so that no frame need wait for it."""
    load_word_list(lexicon_of(language).spelling)


def other_wordings(answers: Sequence[str], language: str = ENGLISH) -> list[str]:
    """The answers after the first that a listener needs telling, and not those that are there for typists."""
    told, joiners = [answers[0]], lexicon_of(language).phrases.joiners
    for answer in answers[1:]:
        said = set(words(answer)) - joiners
        retyped = any(said <= set(words(one)) and len(said) > 1 for one in told)
        retyped = retyped or accepts(answer, told, language=language)
        if not (retyped or (_has_digit(answer) and _has_digit(answers[0]))):
            told.append(answer)
    return told[1:]


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _as_seen(text: str) -> str:
    """Signs and emoji have no words to compare, and keyboards differ in what they put between them."""
    return text if any(map(str.isalnum, text)) else UNSEEN_IN_SIGNS.sub("", text) or text
