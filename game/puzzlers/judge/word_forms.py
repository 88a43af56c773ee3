"""What a word may become by its language's rules: its plural, its other genders, its sound, or a slip."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import ascii_lowercase

from jellyfish import damerau_levenshtein_distance as distance

from game.puzzlers.judge.lexicon import Change, Spelling, bare, changed, typings


@lru_cache(maxsize=4096)
def sound(word: str, spelling: Spelling) -> str:
    """The same for most ways to spell a word by ear."""
    return bare(changed(word, spelling.sounds))


def gap(typed: str, meant: str, spelling: Spelling) -> int:
    """How far apart they are, to the ear and to the eye together."""
    return distance(sound(typed, spelling), sound(meant, spelling)) + distance(typed, meant)


@lru_cache(maxsize=4096)
def plurals(word: str, spelling: Spelling) -> frozenset[str]:
    """`word`, with whatever may be its plural."""
    return _guesses(word, spelling.plurals, spelling)


@lru_cache(maxsize=4096)
def forms(word: str, spelling: Spelling) -> frozenset[str]:
    """`word`, with whatever may be its plural or its singular."""
    return plurals(word, spelling) | _guesses(word, spelling.singulars, spelling)


def singular(word: str, spelling: Spelling) -> str:
    """A guess, good enough to compare two words that were both guessed at."""
    return min(forms(word, spelling), key=lambda form: (len(form), form)) if spelling.singulars else word


@lru_cache(maxsize=4096)
def agreeing(word: str, spelling: Spelling) -> frozenset[str]:
    """`word`, with what it may be in another gender, number or case."""
    return frozenset({word, *(pattern.sub(end, word, count=1) for pattern, end in spelling.agreements)})


def same_letters(one: str, other: str, spelling: Spelling) -> bool:
    """Whatever their accents, and whatever stands in for them."""
    return not typings(one, spelling.stand_ins).isdisjoint(typings(other, spelling.stand_ins))


def is_form_of(typed: str, meant: str, spelling: Spelling) -> bool:
    """Whether one is the other or its plural, accents apart."""
    pairs = (typed, meant), (meant, typed)
    return any(same_letters(one, many, spelling) for one, other in pairs for many in plurals(other, spelling))


def slips(word: str) -> Iterator[str]:
    """All that one finger's slip could have turned into this."""
    for cut in range(len(word) + 1):
        start, end = word[:cut], word[cut:]
        yield from (start + end[1:], start + end[1:2] + end[:1] + end[2:])
        yield from (start + letter + rest for letter in ascii_lowercase for rest in (end, end[1:]))


def _guesses(word: str, changes: Iterable[Change], spelling: Spelling) -> frozenset[str]:
    guesses = {pattern.sub(ending, word, count=1) for pattern, ending in changes if len(word) > 1}
    return frozenset({word, *(one for one in guesses if (word, one) not in spelling.distinct)})
