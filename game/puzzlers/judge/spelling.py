"""Telling a word typed with no accents, by ear or with a slip, from another word."""

from collections.abc import Iterable
from functools import lru_cache

from jellyfish import damerau_levenshtein_distance as distance

from game.puzzlers.judge import metaphone
from game.puzzlers.judge.lexicon import Spelling, bare, typings
from game.puzzlers.judge.word_forms import (
    agreeing,
    gap,
    is_form_of,
    plurals,
    same_letters,
    singular,
    slips,
    sound,
)
from game.puzzlers.judge.word_list import count_of

LONGEST_WORD = 40
# The fewest letters in which a slip of the finger is forgiven, a wrong sound, and two wrong sounds.
ONE_SLIP, ONE_SOUND, TWO_SOUNDS = 5, 7, 11
UNLISTED_SLIP = 8
"""Where there is no word list to tell a slip from another word."""
VOWELS = frozenset("aeiouy")


def spells_exactly(typed: str, meant: str, spelling: Spelling) -> bool:
    """Accents may be missing or wrong, unless that makes another word."""
    return typed == meant or (
        same_letters(typed, meant, spelling) and not _is_another(typed, meant, spelling)
    )


@lru_cache(maxsize=4096)
def spells(typed: str, meant: str, spelling: Spelling, *, anchored: bool = False) -> bool:
    """Whether `typed` is `meant`, its plural or its singular, or a misspelling that is no other word.

    One that is `anchored` stands beside a word that is right, and so is heard and not read.
    """
    if (
        typed in plurals(meant, spelling)
        or meant in plurals(typed, spelling)
        or (typed, meant) in spelling.same
        or (singular(typed, spelling), singular(meant, spelling)) in spelling.same
    ):
        return True
    if is_form_of(typed, meant, spelling):
        return anchored or not _is_another(typed, meant, spelling)
    if not (typed + meant).isalpha() or not 1 < min(len(typed), len(meant)) <= len(typed) <= LONGEST_WORD:
        return False
    if (typed, meant) in spelling.distinct:
        return False
    if spelling.metaphone:
        return metaphone.misspells(typed, meant, spelling, anchored=anchored)
    alike = sounds_like(typed, meant, spelling)
    if anchored and (alike or not agreeing(typed, spelling).isdisjoint(agreeing(meant, spelling))):
        return True
    if alike:
        return count_of(typed, spelling) < spelling.rare
    return _is_a_slip(typed, meant, spelling) and not _is_nearer_another(typed, meant, spelling)


def nearly_spells(typed: str, meant: str, spelling: Spelling) -> bool:
    """Of one that is too far off to pass."""
    if spelling.metaphone:
        return metaphone.is_near(typed, meant, spelling)
    if count_of(typed, spelling) or not spelling.word_list:
        one_off = len(meant) > ONE_SLIP - (not spelling.word_list) and distance(bare(typed), bare(meant)) == 1
        return one_off or sounds_like(typed, meant, spelling)
    heard, due = sound(typed, spelling), sound(meant, spelling)
    return heard[:1] == due[:1] and distance(heard, due) <= max(1, len(due) // 3)


def nearest(typed: str, vocabulary: Iterable[str], spelling: Spelling) -> str:
    """The word of `vocabulary` that it misspells, or itself if it could as well be two of them, or none."""
    gaps = sorted((gap(typed, one, spelling), one) for one in vocabulary if spells(typed, one, spelling))
    return gaps[0][1] if len(gaps) == 1 or (gaps and gaps[0][0] < gaps[1][0]) else typed


def sounds_like(typed: str, meant: str, spelling: Spelling) -> bool:
    heard = {sound(way, spelling) for way in typings(meant, spelling.stand_ins)}
    return any(sound(form, spelling) in heard for form in (typed, bare(typed)))


def _is_another(typed: str, meant: str, spelling: Spelling) -> bool:
    """Of two words that differ in their accents. Whoever types an accent has the keys for the right one."""
    if (typed, meant) in spelling.distinct:
        return True
    if typed != bare(typed):
        return not spelling.word_list or count_of(typed, spelling) >= spelling.rare
    return typed not in spelling.bare and count_of(typed, spelling) >= spelling.everyday


def _is_a_slip(typed: str, meant: str, spelling: Spelling) -> bool:
    """Most words fail this, and so are judged without the word list."""
    one, other = bare(typed), bare(meant)
    # A last vowel tells Mario from Maria, and a code such as WFWFF has no vowels.
    if (one[:-1] == other[:-1] and {one[-1], other[-1]} <= VOWELS) or VOWELS.isdisjoint(other):
        return False
    heard, due = sound(typed, spelling), sound(meant, spelling)
    if heard[:1] != due[:1] and sorted(one[:2]) != sorted(other[:2]):
        return False
    if not spelling.word_list:
        return len(other) >= UNLISTED_SLIP and distance(one, other) == 1
    if any(distance(one, way) == 1 for way in typings(meant, spelling.stand_ins)):
        return len(other) >= ONE_SLIP
    return distance(heard, due) <= (len(other) >= ONE_SOUND) + (len(other) >= TWO_SOUNDS)


def _is_nearer_another(typed: str, meant: str, spelling: Spelling) -> bool:
    """Whether it is another word, or sounds just like one."""
    if count_of(typed, spelling):
        return True
    accented = (
        typed[:place] + letter + typed[place + 1 :]
        for letter in {*meant, *spelling.stand_ins} - {*bare(meant)}
        for place, plain in enumerate(typed)
        if plain == bare(letter)
    )
    return any(
        count_of(rival, spelling) >= spelling.rare
        and sounds_like(typed, rival, spelling)
        and not is_form_of(rival, meant, spelling)
        for rival in {*slips(typed), *accented}
    )
