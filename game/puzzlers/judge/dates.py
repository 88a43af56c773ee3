"""Dates, in words or figures: "the fourteenth of March" is "14/3"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.puzzlers.judge.lexicon import Lexicon
from game.puzzlers.judge.measures import without_little_words
from game.puzzlers.judge.numbers import in_figures
from game.puzzlers.judge.phrases import cores
from game.puzzlers.judge.words import PLACE, Words, without_commas, words_in

_DATE_MARK = re.compile(r"(?<=\d)[./-](?=\d)")


class Day(NamedTuple):
    day: int
    month: int
    year: str = ""


def same_date(typed: str, answers: Sequence[str], lexicon: Lexicon) -> bool:
    """A year is needed if the answer has one. Where 3/4/2015 could be either of two days, both count."""
    for answer in answers:
        rights = _days(answer, lexicon, plainly=True)
        said = _days(typed, lexicon, plainly=False) if rights else []
        # Both are in figures, and so in one order.
        if len(said) > 1 and len(rights) > 1:
            said, rights = said[:1], rights[:1]
        if any(_same_day(one, right) for one in said for right in rights):
            return True
    return False


def _same_day(said: Day, right: Day) -> bool:
    one_year = said.year.endswith(right.year) or (bool(said.year) and right.year.endswith(said.year))
    return (said.day, said.month) == (right.day, right.month) and one_year


def _days(text: str, lexicon: Lexicon, *, plainly: bool) -> list[Day]:
    """To be `plainly` a date it must name its month or have a year, for "3.4" may be a number."""
    marks = len(_DATE_MARK.findall(text))
    apart = _DATE_MARK.sub(", ", text.replace(",", ", "))
    said = without_commas(in_figures(words_in(apart, lexicon), lexicon))
    months = {name: str(number) for number, names in enumerate(lexicon.times.months, 1) for name in names}
    days = []
    for core in cores(said, lexicon):
        core = without_little_words(core, lexicon)
        if len(core) not in (2, 3):
            continue
        orders: list[Words]
        if len(core) == 3 and len(core[0]) == 4 and core[0].isdecimal():
            orders = [core[::-1]]
        else:
            orders = [core, (core[1], core[0], *core[2:])] if lexicon.times.month_first else [core]
        for day, month, *year in orders:
            if month not in months and not marks == len(core) - 1 > plainly:
                continue
            day, month = day.removesuffix(PLACE), months.get(month, month)
            if all(map(str.isdecimal, (day, month, *year))) and 0 < int(day) <= 31 and 0 < int(month) <= 12:
                days.append(Day(int(day), int(month), year[0].zfill(2) if year else ""))
    return list(dict.fromkeys(days))
