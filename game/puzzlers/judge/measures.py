"""Amounts with their units: "1m 20" is "120 cm", and "half an hour" is "30 minutes"."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from game.puzzlers.judge.numbers import NUMBER_WORDS, in_figures, value_of
from game.puzzlers.judge.spelling import respelt
from game.puzzlers.judge.words import Words, forms


class Measure(NamedTuple):
    """`size` is in the smallest unit of its `scale`."""

    scale: str
    size: Fraction


# For each scale, the size of each unit and its names.
# not a message
_SCALES = {
    "metric length": {
        1: "millimetre millimeter mm",
        10: "centimetre centimeter cm",
        1000: "metre meter m",
        10**6: "kilometre kilometer km",
    },
    "imperial length": {1: "inch in", 12: "foot ft", 36: "yard yd", 63360: "mile"},
    "metric weight": {1: "gram gramme g", 1000: "kilogram kilogramme kilo kg", 10**6: "tonne"},
    "imperial weight": {1: "ounce oz", 16: "pound lb"},
    "volume": {1: "millilitre milliliter ml", 1000: "litre liter l"},
    "time": {
        1: "second sec s",
        60: "minute min m",
        3600: "hour hr h",
        86400: "day",
        604800: "week wk",
        1209600: "fortnight",
    },
    "calendar": {1: "month", 12: "year yr", 120: "decade", 1200: "century"},
    "sterling": {1: "penny pence p", 100: "pound quid"},
    "dollars": {1: "cent c", 100: "dollar"},
    "euros": {1: "cent c", 100: "euro"},
    "share": {1: "percent"},
    "angle or heat": {1: "degree deg"},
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
_SIZES = {
    scale: {form: size for size, names in units.items() for name in names.split() for form in forms(name)}
    | {name + "s": size for size, names in units.items() for name in names.split() if len(name) == 2}
    for scale, units in _SCALES.items()
}
UNITS = frozenset(name for sizes in _SIZES.values() for name in sizes)
_SPELT_OUT = frozenset(name for name in UNITS if len(name) > 3 and name[:-1] not in UNITS) | NUMBER_WORDS
_SIGNS = {"£": "pounds", "$": "dollars", "€": "euros", "%": "percent", "°": "degrees"}
_HEDGING_SIGNS = re.compile(r"[<>≤≥~≈](?= ?\d)|(?<=\d)\+(?! ?\d)")
# not a message
_IDIOMS = (
    (r"\bper cent\b", "percent"),
    (r"^an? (?!half|quarter|hundred|thousand|dozen)", "1 "),
    (r"^1 (\w+) and a half$", r"3/2 \1"),
    (r"(?<!and) (?:of )?an? (?=\w+$)", " "),
    (r"(?<=degrees) (?:c|celsius|centigrade)$", ""),
    (r" (?:long|tall|high|wide|deep|old|ago|away|later|each|altogether)$", ""),
)


def with_signs_spelt(text: str) -> str:
    """So that "£5" is "5 pounds", and "5+" is no plain 5."""
    text = _HEDGING_SIGNS.sub(" about ", text)
    text = re.sub(r"([£$€]) ?(\d[\d,.]*)", r"\2\1", text)
    return re.sub(r"(?<=\d) ?([£$€%°])", lambda sign: f" {_SIGNS[sign[1]]} ", text)


def measures(said: Words) -> set[Measure]:
    """Each that it could be: a pound may be weighed or spent."""
    text = " ".join(said)
    for idiom, plain in _IDIOMS:
        text = re.sub(idiom, plain, text)
    said = tuple(text.split())
    # "Thirty second" and "a quarter" would be taken for numbers.
    parts = in_figures(tuple("sec" if word in forms("second") else word for word in said))
    parts = tuple(part for part in parts if part != "and")
    if len(parts) < 2 or value_of(parts[0]) is None:
        return set()
    totals = ((scale, total_of(parts, scale, sizes)) for scale, sizes in _SIZES.items())
    return {Measure(scale, size) for scale, size in totals if size is not None}


def with_units_respelt(said: Words) -> Words:
    return tuple(word if word in UNITS else respelt((word,), _SPELT_OUT)[0] for word in said)


def total_of(parts: Words, scale: str, sizes: Mapping[str, int]) -> Fraction | None:
    """Of figures and units by turns, each unit smaller than the last."""
    total, last = Fraction(0), 0
    for place in range(0, len(parts), 2):
        count, unit = value_of(parts[place]), parts[place + 1 : place + 2]
        size = sizes.get(unit[0]) if unit else _FOLLOWED_BY.get((scale, last))
        if count is None or size is None or 0 < last <= size:
            return None
        total, last = total + count * size, size
    return total
