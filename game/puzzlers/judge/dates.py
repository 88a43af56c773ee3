"""Dates, however they are written: "14 March 2015", "March 14th, 2015" and "14/03/2015" are one day."""

import re
from typing import NamedTuple

from game.puzzlers.judge.numbers import in_figures
from game.puzzlers.judge.words import words

# Not the calendar module's, which follow the computer's language.
# not a message
MONTHS = words("January February March April May June July August September October November December")
MONTH_NUMBERS = {name: number for number, month in enumerate(MONTHS, 1) for name in (month, month[:3])}
MONTH_NUMBERS["sept"] = 9
IN_FIGURES = re.compile(r"(\d{1,4})([./-])(\d\d?)\2(\d{1,4})")
FILLING = frozenset(words("the of on it is was its"))  # not a message


class Day(NamedTuple):
    day: int
    month: int
    year: str = ""


def same_date(typed: str, answer: str) -> bool:
    """Where 3/4/2015 could be either of two days, both count. A year is needed if the answer has one."""
    rights = _days(answer)
    said = _days(typed) if rights else []
    if len(said) > 1 and len(rights) > 1:
        said, rights = said[:1], rights[:1]
    return any(_same_day(one, right) for one in said for right in rights)


def _same_day(said: Day, right: Day) -> bool:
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
