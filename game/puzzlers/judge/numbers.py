"""Numbers and dates, in words or figures, brought to one spelling: "twenty-one" and "21" are the same."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.puzzlers.judge.words import Words, words

# not a message
SMALL = words(
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
TENS = words("twenty thirty forty fifty sixty seventy eighty ninety")  # not a message
COUNTS = (
    {word: count for count, word in enumerate(SMALL)}
    | {word: 10 * count for count, word in enumerate(TENS, 2)}
    | {"nought": 0}
)
SCALES = {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100, "dozen": 12}
ODD_PLACES = {1: "first", 2: "second", 3: "third", 5: "fifth", 8: "eighth", 9: "ninth", 12: "twelfth"}
PLACES = {ODD_PLACES.get(count, re.sub("y$", "ie", word) + "th"): count for word, count in COUNTS.items()}
PARTS = {"half": 2, "halve": 2, "quarter": 4} | {word: count for word, count in PLACES.items() if count > 2}
NUMBER_WORDS = frozenset(COUNTS | SCALES | PLACES | PARTS)
RUN_TOGETHER = {tens + unit: (tens, unit) for tens in TENS for unit in SMALL[1:10]}
LONGEST_PHRASE = 12


@lru_cache(maxsize=4096)
def in_figures(said: Words) -> Words:
    """The same words, with each number as one figure: "7", "-1/2" or, for a place in a row, "3th"."""
    said = tuple(part for word in said for part in RUN_TOGETHER.get(word, (word,)))
    found: list[str] = []
    while said:
        figure, length = _leading_figure(said)
        found.append(figure)
        said = said[length:]
    return tuple(found)


def is_figure(word: str) -> bool:
    return any(letter.isdigit() for letter in word)


def value_of(figure: str) -> Fraction | None:
    """Of one that `in_figures` gave, unless it is a place in a row."""
    return Fraction(figure) if re.fullmatch(r"-?\d+(?:/[1-9]\d*)?", figure) else None


def _leading_figure(said: Words) -> tuple[str, int]:
    """The longest number that `said` starts with, or else its first word; and how many words that is."""
    for length in range(min(len(said), LONGEST_PHRASE), 0, -1):
        if (value := _value(said[:length])) is not None:
            return str(value), length
        if (place := _place(said[:length])) is not None:
            return f"{place}th", length
    return said[0], 1


def _place(said: Words) -> int | None:
    match said:
        case [word] if figure := re.fullmatch(r"(\d+)(?:st|nd|rd|th)", word):
            return int(figure[1])
        case [word]:
            return PLACES.get(word)
        case [tens, unit] if tens in TENS and 0 < PLACES.get(unit, 0) < 10:
            return COUNTS[tens] + PLACES[unit]
    return None


def _value(said: Words) -> Fraction | None:
    if said[0] in ("minus", "negative"):
        size = _unsigned(said[1:])
        return None if size is None else -size
    return _unsigned(said)


def _unsigned(said: Words) -> Fraction | None:
    """A whole number, a fraction, or the one followed by the other."""
    if (whole := _whole(said)) is not None:
        return whole
    for cut in range(len(said)):
        whole = _whole(said[:cut]) if cut else Fraction(0)
        part = _fraction(_without_and(said[cut:]) if cut else said)
        if whole is not None and part is not None:
            return whole - part if whole < 0 else whole + part
    return None


def _fraction(said: Words) -> Fraction | None:
    match said:
        case ["half" | "quarter" as part]:
            return Fraction(1, PARTS[part])
        case [figure] if "/" in figure:
            return _figure(figure)
        case ["point", *digits] if digits and all(COUNTS.get(digit, 10) < 10 for digit in digits):
            return Fraction("0." + "".join(str(COUNTS[digit]) for digit in digits))
        case [count, part] if count in (*SMALL, "a", "an") and part.removesuffix("s") in PARTS:
            return Fraction(COUNTS.get(count, 1), PARTS[part.removesuffix("s")])
    return None


def _whole(said: Words) -> Fraction | None:
    if scale := next((scale for scale in SCALES if scale in said), None):
        return _scaled(said, scale)
    match said:
        case [word]:
            return Fraction(COUNTS[word]) if word in COUNTS else _figure(word)
        case [tens, unit] if tens in TENS and unit in SMALL[1:10]:
            return Fraction(COUNTS[tens] + COUNTS[unit])
    return None


def _scaled(said: Words, scale: str) -> Fraction | None:
    """So many hundreds (or dozens, or thousands), and the rest."""
    cut = said.index(scale)
    before, after = said[:cut], said[cut + 1 :]
    if before in (("half",), ("half", "a")):
        before = ("1/2",)
    times = Fraction(1) if before in ((), ("a",)) else _whole(before)
    rest = _whole(_without_and(after)) if after else Fraction(0)
    if times is None or rest is None or rest >= SCALES[scale]:
        return None
    return times * SCALES[scale] + rest


def _figure(word: str) -> Fraction | None:
    in_thousands = re.match(r"-?[1-9]\d{0,2}[, ]\d{3}(?!\d)", word)
    ungrouped = re.sub("[ ,]" if in_thousands else " ", "", word)
    try:
        return Fraction(ungrouped.replace(",", "."))
    except (ValueError, ZeroDivisionError):
        return None


def _without_and(said: Words) -> Words:
    return said[1:] if said[0] == "and" else said


# Not the calendar module's, which follow the computer's language.
# not a message
MONTHS = words("January February March April May June July August September October November December")
MONTH_NUMBERS = {name: number for number, month in enumerate(MONTHS, 1) for name in (month, month[:3])}
MONTH_NUMBERS["sept"] = 9
IN_FIGURES = re.compile(r"(\d{1,4})([./-])(\d\d?)\2(\d{1,4})")
WITHOUT_A_YEAR = re.compile(r"(\d\d?)[./-](\d\d?)")
FILLING = frozenset(words("the of on it is was its"))  # not a message


class Day(NamedTuple):
    day: int
    month: int
    year: str = ""


def same_date(typed: str, answer: str) -> bool:
    """Where 3/4/2015 could be either of two days, both count. A year is needed if the answer has one."""
    rights = _days(answer)
    said = _days(typed) if rights else []
    if rights and (figures := WITHOUT_A_YEAR.fullmatch(typed)):
        said = [Day(int(figures[1]), int(figures[2])), Day(int(figures[2]), int(figures[1]))]
    if len(said) > 1 and len(rights) > 1:
        said, rights = said[:1], rights[:1]
    return any(same_day(one, right) for one in said for right in rights)


def same_day(said: Day, right: Day) -> bool:
    one_year = said.year.endswith(right.year) or (bool(said.year) and right.year.endswith(said.year))
    return (said.day, said.month) == (right.day, right.month) and one_year


def _days(text: str) -> list[Day]:
    if not (figures := IN_FIGURES.fullmatch(text)):
        return _in_words(text)
    first, _, second, last = figures.groups()
    if len(first) == 4:
        days = [Day(int(last), int(second), first)]
    else:
        days = [Day(int(first), int(second), last), Day(int(second), int(first), last)]
    return [day for day in days if 1 <= day.day <= 31 and 1 <= day.month <= 12 and len(day.year) in (2, 4)]


def _in_words(text: str) -> list[Day]:
    said = tuple(word for word in words(text.replace(",", " ")) if word not in FILLING)
    months = [MONTH_NUMBERS[word] for word in said if word in MONTH_NUMBERS]
    if len(months) != 1:
        return []
    marked = " ".join("" if word in MONTH_NUMBERS else word for word in in_figures(said))
    found = re.fullmatch(r" ?(\d\d?)(?:th)?(?: +(\d{4}|\d\d?))? ?", marked)
    return [Day(int(found[1]), months[0], found[2].zfill(2) if found[2] else "")] if found else []
