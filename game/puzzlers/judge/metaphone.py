"""Telling a misspelling from another word in a language whose letters say little about its sounds.

Metaphone finds the everyday words that a try may be aimed at. It keeps consonants only, and so hears "kettle"
in "cattle". The language's own `sounds` keep the vowels.
"""

import re

from jellyfish import damerau_levenshtein_distance as distance
from jellyfish import metaphone

from game.puzzlers.judge.lexicon import Spelling
from game.puzzlers.judge.word_forms import forms, gap, singular, slips, sound
from game.puzzlers.judge.word_list import as_listed, count_of, word_list

# The longer a word is, the fewer other words lie near it, so the more can be forgiven.
SHORT, MIDDLING, LONG = 4, 6, 9
RARER = 10
"""How many times rarer than the answer a real word must be, to pass as a way of spelling it."""


def misspells(typed: str, meant: str, spelling: Spelling, *, anchored: bool) -> bool:
    """Whether `typed` is a misspelling of `meant`, or of its plural or singular, and is no other word."""
    # Even if one has a mumbled vowel more: "lightening".
    if anchored and len({re.sub(r"\.(?=.)", "", sound(word, spelling)) for word in (typed, meant)}) == 1:
        return True
    if _misspells(typed, meant, spelling):
        return True
    one, other = singular(typed, spelling), singular(meant, spelling)
    return (
        (one, other) != (typed, meant)
        and _is_like(one, other, spelling)
        and not count_of(typed, spelling)
        and _misspells(one, other, spelling)
    )


def is_near(typed: str, meant: str, spelling: Spelling) -> bool:
    """Of one that is too far off to pass."""
    due = sound(meant, spelling)
    by_ear = distance(sound(typed, spelling), due)
    if count_of(typed, spelling):
        stems = {re.sub(r"(?:e|es|ed|ing|s)$", "", word) for word in (typed, meant)}
        return by_ear == 0 or len(stems) == 1 or (len(meant) >= MIDDLING and distance(typed, meant) == 1)
    return by_ear <= len(due) // 2 and typed[0] == meant[0] and not _is_nearer_another(typed, meant, spelling)


def _misspells(typed: str, meant: str, spelling: Spelling) -> bool:
    if not _is_like(typed, meant, spelling):
        return False
    if as_listed(typed, spelling) == as_listed(meant, spelling):
        return True
    alike = sound(typed, spelling) == sound(meant, spelling)
    if count := count_of(typed, spelling):
        # A short word is easily hit on by chance, but nobody types "tarantella" without meaning to.
        rare = count < spelling.everyday and count * RARER <= max(count_of(meant, spelling), RARER)
        return alike and rare and len(typed) <= MIDDLING
    return alike or not _is_nearer_another(typed, meant, spelling)


def _is_like(typed: str, meant: str, spelling: Spelling) -> bool:
    """Most words fail this, and so are judged without the word list."""
    if abs(len(typed) - len(meant)) > SHORT:
        return False
    heard = sound(typed, spelling)
    # After its start, a word's "ch" may be hard: "echo".
    readings = meant, re.sub("(?<=[^t])ch(?=o)", "k", meant)
    by_ear = min(distance(heard, sound(one, spelling)) for one in readings)
    if by_ear == 0 or len(meant) < SHORT:
        return by_ear == 0
    slack = 1 + (len(meant) >= MIDDLING) + (len(meant) >= LONG)
    if distance(typed, meant) == 1 or (metaphone(typed) == metaphone(meant) and by_ear <= slack):
        return True
    return heard[:1] == sound(meant, spelling)[:1] and by_ear < slack


def _is_nearer_another(typed: str, meant: str, spelling: Spelling) -> bool:
    """Whether it is more likely a try at some other everyday word, as "snale" is no try at "snake"."""
    listed, heard = word_list(spelling), sound(typed, spelling)
    rivals = set(listed.sounding_like(typed))
    if metaphone(typed) != metaphone(meant):
        rivals.update(slip for slip in slips(typed) if listed.is_common(slip, spelling.everyday))
    for own in (meant, as_listed(meant, spelling), *(other for one, other in spelling.same if one == meant)):
        rivals -= forms(own, spelling)
    # A word's first sound is seldom the one that is got wrong.
    start = heard[:1] * (heard[:1] == sound(meant, spelling)[:1])
    return any(
        sound(rival, spelling) == heard or gap(typed, rival, spelling) < gap(typed, meant, spelling)
        for rival in rivals
        if sound(rival, spelling).startswith(start)
    )
