"""Amounts with their units: "1m 20" is "120 cm", and "half an hour" is "30 minutes"."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.puzzlers.judge.lexicon import Lexicon
from game.puzzlers.judge.numbers import counts_in_figures, in_figures
from game.puzzlers.judge.spelling import spells
from game.puzzlers.judge.word_forms import plurals, sound
from game.puzzlers.judge.words import Words, value_of, without_commas

# not a message
_SYMBOLS = {
    "metric length": {"mm": 1, "cm": 10, "dm": 100, "m": 1000, "km": 10**6},
    "metric weight": {"g": 1, "kg": 1000, "t": 10**6},
    "volume": {"ml": 1, "cl": 10, "dl": 100, "l": 1000},
    "time": {"s": 1, "min": 60, "h": 3600},
    "euros": {"€": 100},
    "dollars": {"$": 100},
    "sterling": {"£": 100},
    "share": {"%": 1},
    "angle or heat": {"°": 1},
}
# A bare number after one of these is in a smaller unit: "1 hour 30", or "2 pounds 50".
# not a message
_FOLLOWED_BY = {
    ("metric length", 1000): 10,
    ("imperial length", 12): 1,
    ("time", 3600): 60,
    ("time", 60): 1,
    **{(money, 100): 1 for money in ("sterling", "dollars", "euros")},
}


class Measure(NamedTuple):
    """`size` is in the smallest unit of its `scale`."""

    scale: str
    size: Fraction


def measures(said: Words, lexicon: Lexicon) -> set[Measure]:
    """Each that it could be: a pound may be weighed or spent."""
    if said[1:] and said[-1] in lexicon.numbers.after_a_measure:
        said = said[:-1]
    # "Thirty second" would be taken for a place in a row.
    last = len(said) - (len(said) > 1 and is_unit(said[-1], lexicon))
    said = in_figures(said[:last], lexicon) + said[last:]
    # An article is 1 only before a unit: "eine Stunde".
    if len(said) > 1 and is_unit(said[1], lexicon):
        count = ("1",) if said[0] in lexicon.numbers.one else counts_in_figures(said[:1], lexicon)
        said = count + said[1:]
    parts = without_little_words(said, lexicon)
    # "Hora y media" is an hour, and half of one.
    if len(parts) in (2, 3) and (part := value_of(parts[-1])) and part < 1:
        whole = value_of(parts[0]) if len(parts) == 3 else Fraction(1)
        parts = (str(whole + part), parts[-2]) if whole else parts
    if len(parts) < 2 or value_of(parts[0]) is None:
        return set()
    totals = ((scale, _total_of(parts, scale, sizes)) for scale, sizes in _sizes(lexicon).items())
    return {Measure(scale, size) for scale, size in totals if size is not None}


def is_unit(word: str, lexicon: Lexicon) -> bool:
    return any(word in sizes for sizes in _sizes(lexicon).values())


def unit_meant(word: str, lexicon: Lexicon) -> str:
    if len(word) < 4 or is_unit(word, lexicon):
        return word
    spelling = lexicon.spelling
    names = (
        name
        for sizes in _sizes(lexicon).values()
        for name in sizes
        if name[3:] and (name[0] == word[0] or sound(name, spelling)[:1] == sound(word, spelling)[:1])
    )
    return next((name for name in sorted(names) if spells(word, name, spelling)), word)


def without_little_words(said: Words, lexicon: Lexicon) -> Words:
    little = lexicon.phrases.articles | lexicon.phrases.joiners | lexicon.phrases.openings
    return tuple(word for word in without_commas(said) if word not in little or is_unit(word, lexicon))


@cache
def _sizes(lexicon: Lexicon) -> dict[str, dict[str, int]]:
    scales = {scale: dict(sizes) for scale, sizes in _SYMBOLS.items()}
    for scale, units in lexicon.units.items():
        for size, names in units.items():
            forms = (
                form for name in names for form in (plurals(name, lexicon.spelling) if name[3:] else [name])
            )
            scales.setdefault(scale, {}).update(dict.fromkeys(forms, size))
    return scales


def _total_of(parts: Words, scale: str, sizes: Mapping[str, int]) -> Fraction | None:
    """Of figures and units by turns, each unit smaller than the last."""
    total, last = Fraction(0), 0
    for place in range(0, len(parts), 2):
        count, unit = value_of(parts[place]), parts[place + 1 : place + 2]
        size = sizes.get(unit[0]) if unit else _FOLLOWED_BY.get((scale, last))
        if count is None or size is None or 0 < last <= size:
            return None
        total, last = total + count * size, size
    return total
