"""Judging a typed answer as a fair parent would."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from jellyfish import damerau_levenshtein_distance as distance

from game.i18n.messages import ENGLISH
from game.puzzlers.judge.amounts import same_amount, without_working
from game.puzzlers.judge.dictionary import load_dictionary
from game.puzzlers.judge.measures import with_signs_spelt
from game.puzzlers.judge.multilingual.lexicon import lexicon_of
from game.puzzlers.judge.multilingual.verdicts import gives
from game.puzzlers.judge.multilingual.word_list import load_word_list
from game.puzzlers.judge.numbers import NUMBER_WORDS, in_figures, is_figure, same_date
from game.puzzlers.judge.phrases import are_harmless, is_closing, is_opening, without_articles
from game.puzzlers.judge.spelling import is_word, respelt, sound, sound_alike, spells
from game.puzzlers.judge.times import same_time, times_among
from game.puzzlers.judge.wordings import (
    full_names,
    in_full,
    is_numeral,
    other_orders,
    same_numeral,
    short_names,
    without_asides,
)
from game.puzzlers.judge.words import MOST_SPARE_WORDS, Words, forms, words
from game.puzzlers.languages import written_as

LONGEST_ANSWER = 200
UNSEEN_IN_SIGNS = re.compile(r"[\s\ufe0e\ufe0f]")
BETWEEN_GUESSES = re.compile(r"\bor\b|(?<!\d)/", re.IGNORECASE)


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
    answers = without_asides([answer[:LONGEST_ANSWER] for answer in answers])
    if written_as(language) != ENGLISH:
        return gives(typed, answers, lexicon_of(language), exact=exact_spelling)
    rights, said = [right for answer in answers if (right := _words(answer))], _words(typed)
    if not 0 < len(said) <= max(map(len, rights), default=0) + MOST_SPARE_WORDS:
        return False
    if exact_spelling:
        return _is_among(said, rights, _spelt_alike)
    if _gives(typed, said, answers, rights):
        return True
    # "Fog or mist" is no hedge if both are right.
    guesses = BETWEEN_GUESSES.split(typed)
    return len(guesses) > 1 and all(accepts(guess, answers) for guess in guesses)


def prepare_to_judge(language: str) -> None:
    """Starts reading its word list on a thread, so that no frame need wait for it."""
    if written_as(language) == ENGLISH:
        load_dictionary()
    else:
        load_word_list(lexicon_of(language).spelling.word_list)


def other_wordings(answers: Sequence[str], language: str = ENGLISH) -> list[str]:
    """The answers after the first that a listener needs telling, and not those that are there for typists."""
    told, joiners = [answers[0]], {"and", *lexicon_of(language).phrases.joiners}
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


def _words(text: str) -> Words:
    return words(with_signs_spelt(text))


def _gives(typed: str, said: Words, answers: Sequence[str], rights: Sequence[Words]) -> bool:
    if (times := times_among(answers)) and (verdict := same_time(typed, times)) is not None:
        return verdict
    if any(same_date(typed, answer) for answer in answers) or same_amount(
        _words(without_working(typed)), rights
    ):
        return True
    if _is_among(said, rights, _mean_the_same):
        return True
    variants = {*short_names(answers), *full_names(answers, said), *other_orders(answers)}
    return any(_same_phrase(in_full(core), variant) for core in _cores(said) for variant in variants)


def _is_among(said: Words, rights: Sequence[Words], agree: Callable[[Words, Words], bool]) -> bool:
    """Whether some of the words are an answer, and the rest do no harm."""
    # A card that takes "sand timer" and "hourglass" takes "sand hourglass".
    known = {right[0] for right in map(in_figures, rights) if len(right) == 2 and not is_figure(right[0])}
    return any(_is_within(said, right, agree, known if len(right) == 1 else ()) for right in rights)


def _is_within(
    said: Words, right: Words, agree: Callable[[Words, Words], bool], known: Collection[str]
) -> bool:
    if is_figure(in_figures(right)[0]):
        return any(agree(core, right) for core in _cores(said))
    spans = ((start, end) for start in range(len(said)) for end in range(len(said), start, -1))
    return any(
        agree(said[start:end], right) and are_harmless(said[:start], right, said[end:], known)
        for start, end in spans
    )


def _cores(said: Words) -> Iterator[Words]:
    """The words as typed, and without whatever only leads up to them or rounds them off."""
    ends = [end for end in range(1, len(said) + 1) if is_closing(said[end:])]
    for start in range(len(said)):
        if is_opening(said[:start]):
            yield from (said[start:end] for end in ends if end > start)


def _spelt_alike(said: Words, right: Words) -> bool:
    if any(map(is_figure, right)):
        return without_articles(in_figures(said)) == without_articles(in_figures(right))
    return any("".join(bare(said)) == "".join(bare(right)) for bare in (tuple, without_articles))


def _mean_the_same(said: Words, right: Words) -> bool:
    if _spelt_alike(said, right):
        return True
    right = in_full(right)
    if any(map(is_figure, right)):
        said = respelt(said, NUMBER_WORDS | set(right))
    return _same_phrase(in_full(said), right)


def _same_phrase(said: Words, right: Words) -> bool:
    if len(said) != len(right):
        return not any(map(is_figure, said + right)) and _same_but_for_spaces(said, "".join(right))
    # Beside a word that is right, even an everyday word is heard and not read: "teddy bare".
    anchored = any(one == other and len(one) > 2 for one, other in zip(said, right, strict=True))
    return all(
        _same_word(one, other, after_a_name=place > 0 and not is_figure(right[place - 1]), anchored=anchored)
        for place, (one, other) in enumerate(zip(said, right, strict=True))
    )


def _same_word(typed: str, right: str, *, after_a_name: bool, anchored: bool) -> bool:
    if is_figure(typed) or is_figure(right) or is_numeral(right):
        return typed == right or same_numeral(typed, right, after_a_name=after_a_name)
    return (anchored and len(right) > 2 and sound_alike(typed, right)) or spells(typed, right)


def _same_but_for_spaces(said: Words, right: str) -> bool:
    """A lost or an extra word is no slip, even a word of one letter: "vitamin" is not "vitamin C"."""
    typed = "".join(said)
    short, long = sorted((typed, right), key=len)
    if long.startswith(short) or long.endswith(short):
        return typed in forms(right)
    if sound(typed) == sound(right):
        return True
    # A compound is heard half by half: "lite house" is a lighthouse, and "light horse" is not.
    halves = ((right[:cut], right[cut:]) for cut in range(3, len(right) - 2) if len(said) == 2)
    if any(all(map(is_word, pair)) and _same_phrase(said, pair) for pair in halves):
        return True
    other_words = all(len(word) > 1 and is_word(word) for word in said)
    return distance(typed, right) == 1 and not other_words and spells(typed, right)
