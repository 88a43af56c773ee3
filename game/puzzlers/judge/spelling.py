"""Telling a misspelling, by ear or by a slip of the finger, from another word."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from string import ascii_lowercase

from jellyfish import damerau_levenshtein_distance as distance
from jellyfish import metaphone

from game.puzzlers.judge.dictionary import BOTH_LISTED, EVERYDAY, dictionary
from game.puzzlers.judge.words import Words, forms, singular


def _lengthened(found: re.Match[str]) -> str:
    return found[1].upper() + found[2]


# Metaphone keeps consonants only, so it hears "kettle" in "cattle". These keep the vowels too, as phonics
# teaches them. A capital stands for one sound, and a full stop for a vowel that is mumbled.
# not a message
_PHONICS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"^[kg](?=n)|^w(?=r)|^p(?=s)|(?<=^[wgr])h|(?<=m)b(?=s?$)|(?<=s)t(?=le|en$)|(?<=^i)s(?=l)", ""),
    ("ea(?=ther|sur|lth|sant)", "e"),
    ("eo(?=.le)", "ee"),
    ("(?<=[aeiou])[sz]ure", "sher"),
    ("(?<=[no]g)ue$|(?<=..in)g(?=[^aeiouhlrs])|(?<=[^aeiou])y(?=u)", ""),
    ("^x|z|sc(?=[eiy])|c(?=[eiy])", "s"),
    ("ph|th|v", "f"),
    ("(?<=s)ch|ch(?=[rl])|ck|c(?!h)|que$", "k"),
    ("qu?", "kw"),
    ("x", "ks"),
    ("(?<=..)tu(?=[lr])", "chu"),
    ("(?<=...)age(?=s?$)", "ij"),
    ("^minute", "minit"),
    ("t?ch", "C"),
    ("sh|[ts]i(?=on)", "S"),
    ("dge?|j", "g"),
    ("eigh|a[iy](?!r)", "A"),
    ("igh|iy|^eye|(?<=[^aeiou])y(?=[^aeiou]es?$)", "I"),
    (r"([^aeiouAI])\1e$", r"\1\1"),
    ("air|[ae]re$", "Er"),
    ("ear(?=t(?!h))", "ar"),
    ("ear(?=[cklnt]|f.)", "er"),
    ("(?<=w)a(?=[CSslnt](?!e$))", "o"),
    ("(?<=.C)ure", "er"),
    ("(?<=^fl)our|(?<=^[hs])our", "Wer"),
    ("[ao]ugh|o[oau]?re$|o[oa]r|a[uw]|(?<=w)ar|al(?=k|ls?$)", "or"),
    (r"(?<![aeiou])([aeiou])([^aeiouwyAEI])e(?=s?$)", _lengthened),
    (r"(?<![aeiouAEI])([aiou])([^aeiouwyAEI])e(?=[^aeiounr]...)", _lengthened),
    ("e[ea]|(?:ey|(?<=..)(?:ie|[iy]))(?=s?$)", "E"),
    ("(?<=..k)ui(?=t)", "i"),
    ("y?oo|ew|ue|ui|(?<=S)oe|(?<=[^aeiou])u$", "U"),
    ("oa|o[we]?(?=s?$)|(?<=.)o(?=l[dt]|st)", "O"),
    ("o[uw](?:e(?=l))?", "W"),
    ("oy", "oi"),
    ("o(?=n[gkC])", "u"),
    ("(?<=.)y", "i"),
    ("(?<=[^aeiou])re$|[iu]r(?![aeiour])", "er"),
    ("(?<=[^aeiou])le(?=s?$)", "el"),
    ("(?<=..[^aeiou])e$", ""),
    (r"(.)\1", r"\1"),
)
_RULES = [(re.compile(spelling), sound) for spelling, sound in _PHONICS]
_STRESSED = re.compile("[^aeiouAEIOUW]*[aeiouAEIOUW]?")  # not a message
_MUMBLED = re.compile("[aeiouW]r(?![aeiouAEIOUW])|[aeiou]")  # not a message
# The longer a word is, the fewer other words lie near it, so the more can be forgiven.
SHORT, MIDDLING, LONG = 4, 6, 9
LONGEST_WORD = 40
RARER = 10
"""How many times rarer than the answer a real word must be, to pass as a way of spelling it."""


@lru_cache(maxsize=2048)
def sound(word: str) -> str:
    """The same for most ways to spell a word by ear."""
    for spelling, heard in _RULES:
        word = spelling.sub(heard, word)
    rest = _STRESSED.sub("", word, count=1)
    return word.removesuffix(rest) + _MUMBLED.sub(".", rest)


def sound_alike(one: str, other: str) -> bool:
    """Even if one has a mumbled vowel more: "lightening"."""
    return len({re.sub(r"\.(?=.)", "", sound(word)) for word in (one, other)}) == 1


def spells(typed: str, meant: str) -> bool:
    """Whether `typed` is `meant`, its plural or its singular, or a misspelling that is no other word."""
    if typed in forms(meant) or BOTH_LISTED.get(singular(typed)) == BOTH_LISTED.get(singular(meant), ""):
        return True
    if not (typed + meant).isalpha() or not 1 < min(len(typed), len(meant)) <= len(typed) <= LONGEST_WORD:
        return False
    if _misspells(typed, meant):
        return True
    stems = singular(typed), singular(meant)
    return stems != (typed, meant) and _is_like(*stems) and not is_word(typed) and _misspells(*stems)


def is_word(typed: str) -> bool:
    return dictionary().count(typed) > 0


def respelt(said: Words, vocabulary: frozenset[str]) -> Words:
    """With each misspelling of one of `vocabulary` put right, unless it could be two of them."""
    return tuple(
        _meant(word, vocabulary) if word.isalpha() and word not in vocabulary else word for word in said
    )


def gap(typed: str, meant: str) -> int:
    """How far apart they are, to the ear and to the eye together."""
    return distance(sound(typed), sound(meant)) + distance(typed, meant)


def is_nearer_another(typed: str, meant: str) -> bool:
    """Whether it is more likely a try at some other everyday word, as "snale" is no try at "snake"."""
    rivals = set(dictionary().sounding_like(typed))
    if metaphone(typed) != metaphone(meant):
        rivals.update(filter(dictionary().is_everyday, slips(typed)))
    own = forms(meant) | forms(dictionary().american(meant))
    # A word's first sound is seldom the one that is got wrong.
    start = sound(typed)[:1] * (sound(typed)[:1] == sound(meant)[:1])
    return any(
        sound(rival) == sound(typed) or gap(typed, rival) < gap(typed, meant)
        for rival in rivals - own
        if sound(rival).startswith(start)
    )


@lru_cache(maxsize=512)
def _meant(word: str, vocabulary: frozenset[str]) -> str:
    gaps = sorted((gap(word, one), one) for one in vocabulary if spells(word, one))
    return gaps[0][1] if len(gaps) == 1 or (gaps and gaps[0][0] < gaps[1][0]) else word


def _misspells(typed: str, meant: str) -> bool:
    if not _is_like(typed, meant):
        return False
    known = dictionary()
    if known.american(typed) == known.american(meant):
        return True
    alike = sound(typed) == sound(meant)
    if count := known.count(typed):
        # A short word is easily hit on by chance, but nobody types "tarantella" without meaning to.
        rare = count < EVERYDAY and count * RARER <= max(known.count(meant), RARER)
        return alike and rare and len(typed) <= MIDDLING
    return alike or not is_nearer_another(typed, meant)


def _is_like(typed: str, meant: str) -> bool:
    """Most words fail this, and so are judged without the dictionary."""
    if abs(len(typed) - len(meant)) > SHORT:
        return False
    # After its start, a word's "ch" may be hard: "echo".
    by_ear = min(
        distance(sound(typed), sound(one)) for one in (meant, re.sub("(?<=[^t])ch(?=o)", "k", meant))
    )
    by_eye = distance(typed, meant)
    if by_ear == 0 or len(meant) < SHORT:
        return by_ear == 0
    slack = 1 + (len(meant) >= MIDDLING) + (len(meant) >= LONG)
    if by_eye == 1 or (metaphone(typed) == metaphone(meant) and by_ear <= slack):
        return True
    return sound(typed)[:1] == sound(meant)[:1] and by_ear < slack


def slips(word: str) -> Iterator[str]:
    """All that one finger's slip could have turned into this."""
    for cut in range(len(word) + 1):
        start, end = word[:cut], word[cut:]
        yield from (start + end[1:], start + end[1:2] + end[:1] + end[2:])
        yield from (start + letter + rest for letter in ascii_lowercase for rest in (end, end[1:]))
