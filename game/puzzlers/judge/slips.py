"""Telling a slip of the finger from another word, without a dictionary."""

import re

from game.puzzlers.judge.words import words

# not a message
_PAIRS = """
    angel angle, dairy diary, desert dessert, diner dinner, super supper, quiet quite, trail trial,
    scared sacred, bread beard, board broad, three there, lose loose, chose choose, coma comma, later latter,
    hoping hopping, taping tapping, biter bitter, holy holly, sliver silver, slat salt, clam calm, form from,
    bran barn, crave carve, trap tarp, lion loin, fried fired, tried tired, untied united, casual causal,
    martial marital, night knight, knave nave, knead need, wring ring, write rite, wrung rung, wrest rest,
    witch which, whale wale, wine whine, wheel weal, wether whether weather, cellar seller, cereal serial,
    cymbal symbol, meddle medal, metal mettle, pedal peddle, bridal bridle, manor manner, alter altar,
    collar caller, censor sensor, prize prise, scent cent, sell cell, steal stale, breath breathe,
    cloth clothe, envelop envelope, lightning lightening, stationary stationery, principal principle,
    complement compliment, emigrate immigrate, conversation conservation, monkey money, carton cartoon,
    country county, curtain certain, planet plant, pasture posture, feather father, leather lather,
    heather heater, sweater swelter, thorough through though, thought, stranger strangler, strange,
    blanket blinked, chapter chaplet, slipper sipper, whisker whisper, painting panting, batter barter,
    palette pallet palate, ballet ballot, carat caret carrot, descent decent dissent, expert export,
    lesson lessen, patient patent, present resent, statue statute stature, thirsty thirty, forty fort,
    violet violent, marble marvel, steam stream, spring sprint, trick trike, bacon beacon, poison prison,
    morning mourning, personal personnel, human humane, moral morale, stable sable, inventor investor,
    skull scull, coral corral, galley gallery, topical tropical, single shingle, singer stinger,
    cutter clutter, decade decide decode, exercise exorcise, brooch broach, spilt split, cures curse,
    terrain terrapin, resolution revolution, confession concession, expensive expansive, compete compute,
    strangest strongest, ghastly ghostly, banker blanker, sorter shorter, forger forager, spite sprite
"""
LOOKALIKES = frozenset(word + ending for word in words(_PAIRS) for ending in ("", "s"))


VOWELS = "aeiouy"
KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"  # not a message
ROMAN_NUMERAL = re.compile("[ivx]+")
# The consonants that can open and close a syllable of English.
OPENING = (
    "(?:[bcfgkps]l|[bcdfgkptw]r|[dgst]w|s[ckmnpt]|s[cpt]r|spl|sq|[cgkprstw]h|[cpst]hr|[cps]hl|s[cp]h"
    "|[gkp]n|ps|thw|[^aeiouy])?"
)
CLOSING = (
    "(?:[lrw]?(?:[^aeiouyjqv]|[cpst]h|ck|ght?|gn|m[bnp]|n[cdgktx]|n[ct]h|tch|s[ckmpt]|[bcfpx]t|ff|ss|tt|zz"
    "|dd|gg|nn|mp[ht]|nct|n?[dfgmpx]th|ghth|thm))?s?"
)
STARTS, JOINS, ENDS = re.compile(OPENING), re.compile(CLOSING + OPENING), re.compile(CLOSING)
# Spellings of one sound, as a child might choose between them.
SOUNDS = (
    ("ph", "f"),
    ("(?<=^[wg])h|^k(?=n)|^w(?=r)", ""),
    ("c(?=[eiy])|z|^x", "s"),
    ("ck|c(?!h)", "k"),
    ("(?<=[^aeiou])(?:le|al)$", "el"),
    ("(?<=...)(?:ou?r|ar|re)$", "er"),
    ("(?<=.)y(?=.)", "i"),
    (r"([^aeiou])\1", r"\1"),
)
# The longer a word is, the fewer other words lie one letter away, so the more can be forgiven.
SHORT, MIDDLING, LONG, VERY_LONG = 4, 5, 7, 9


def is_slip(typed: str, meant: str) -> bool:
    """Whether `typed` is more likely a misspelling of `meant` than a word of its own."""
    if len(meant) < SHORT or typed in LOOKALIKES or not (typed + meant).isalpha():
        return False
    if abs(len(typed) - len(meant)) > 2 or ROMAN_NUMERAL.fullmatch(meant):
        return False
    if len(meant) >= MIDDLING and _sound(typed) == _sound(meant):
        return True
    start, put, lost = _difference(typed, meant)
    swapped = len(put) == 2 and put == lost[::-1]
    if not swapped and max(len(put), len(lost)) > 1:
        return False
    if _could_be_a_word(meant) and not _could_be_a_word(typed):
        return True
    if swapped:
        return len(meant) >= (MIDDLING if start else LONG)
    return start > 0 and _forgivable(meant, start, put, lost)


def _forgivable(meant: str, start: int, put: str, lost: str) -> bool:
    """Whether one letter added, dropped or changed, after the first, passes as a slip."""
    if put + lost == meant[start - 1]:
        return len(meant) >= MIDDLING
    next_key = len(put + lost) == 2 and (put + lost in KEYBOARD or lost + put in KEYBOARD)
    if start + len(lost) == len(meant):
        # A new last letter so often makes a new word: painter, painted.
        return len(meant) >= LONG and (put + lost == "e" or (next_key and put not in "ders"))
    if not (put and lost):
        return len(meant + put) >= LONG
    # The first vowel is usually stressed, and so tells words apart: batter, bitter, butter.
    unstressed = any(vowel in meant[:start] for vowel in VOWELS)
    likely = unstressed if put in VOWELS and lost in VOWELS else next_key
    return len(meant) > MIDDLING if likely else len(meant) >= VERY_LONG


def _difference(typed: str, meant: str) -> tuple[int, str, str]:
    """Where the two part, what was put there, and what belonged there."""
    start = _shared_start(typed, meant)
    end = _shared_start(typed[start:][::-1], meant[start:][::-1])
    return start, typed[start : len(typed) - end], meant[start : len(meant) - end]


def _shared_start(one: str, other: str) -> int:
    shorter = min(len(one), len(other))
    return next((place for place in range(shorter) if one[place] != other[place]), shorter)


def _could_be_a_word(word: str) -> bool:
    """Whether English allows its runs of letters: "stars" passes, but not "stairz"."""
    first, *others = re.split(f"[{VOWELS}]+", word)
    if not others or re.search(r"(.)\1\1|aa|ii|uu|yy|q(?!u)", word):
        return False
    *middle, last = others
    return bool(STARTS.fullmatch(first) and ENDS.fullmatch(last) and all(map(JOINS.fullmatch, middle)))


def _sound(word: str) -> str:
    for spelling, sound in SOUNDS:
        word = re.sub(spelling, sound, word)
    return word
