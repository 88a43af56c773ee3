"""Judging a number that comes with other words: a measure, a count of things, a time of day or a date."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from game.puzzlers.judge.amounts import MOST_COUNTED
from game.puzzlers.judge.measures import Measure, total_of
from game.puzzlers.judge.multilingual.lexicon import Lexicon, TimeForm, bare, changed, folded
from game.puzzlers.judge.multilingual.numbers import counts_in_figures, in_figures, respelt
from game.puzzlers.judge.multilingual.phrases import cores, hedges
from game.puzzlers.judge.multilingual.spelling import plurals, spells
from game.puzzlers.judge.multilingual.words import without_commas, words_in
from game.puzzlers.judge.numbers import Day, is_figure, same_day, value_of
from game.puzzlers.judge.times import Time, is_among_times, time_at
from game.puzzlers.judge.words import Words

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
_IN_FIGURES = TimeForm(re.compile(r"(?P<hour>\d\d?)(?: h)?(?: (?:0 )?(?P<past>\d\d?))?(?: h)?"))
_HALF_OF_THE_DAY = re.compile(r"(.+?)(?: (am|pm|night))?")
_DATE_MARK = re.compile(r"(?<=\d)[./-](?=\d)")
_TIME_MARK = re.compile(r"(?<=\d)[.,](?=\d\d(?!\d))")


def same_amount(said: Words, rights: Sequence[Words], lexicon: Lexicon) -> bool:
    """A card that names a unit wants that measure. One that names none takes any, as it takes "9 Katzen"."""
    wanted = {measure for right in rights for measure in _measures(right, lexicon)}
    figured = [
        _without_little_words(in_figures(right, lexicon, ones=len(right) == 1), lexicon) for right in rights
    ]
    counts = {right[0] for right in figured if len(right) == 1 and is_figure(right[0])}
    # "Mille-pattes" counts nothing, so a count must be in figures or have a unit.
    counted = [
        pair
        for pair, right in zip(figured, rights, strict=True)
        if len(pair) == 2 and is_figure(pair[0]) and not is_figure(pair[1])
        if pair[0] in right or _is_unit(pair[1], lexicon)
    ]
    if not (wanted or counts or counted):
        return False
    said = tuple(_unit_meant(word, lexicon) for word in respelt(said, lexicon))
    for core in cores(without_commas(in_figures(said, lexicon)), lexicon):
        if wanted & _measures(core, lexicon):
            return True
        count, *things = (*counts_in_figures(core[:1], lexicon), *core[1:])
        if not things and count in (counts or [right[0] for right in counted[:1]]):
            return True
        if things and count in counts and _may_be_counted(tuple(things), counted, lexicon, bool(wanted)):
            return True
    return False


def same_time(typed: str, answers: Sequence[str], lexicon: Lexicon) -> bool | None:
    """None unless both are times. A bare "4" or "3.15" is one only beside an answer that plainly is."""
    if not any(lexicon.times.plainly.search(bare(folded(answer))) for answer in answers):
        return None
    rights = [time for answer in answers if (time := _time(answer, lexicon))]
    said = _time(typed, lexicon) if rights else None
    return is_among_times(said, rights) if said else None


def same_date(typed: str, answers: Sequence[str], lexicon: Lexicon) -> bool:
    """The day comes before the month. A year is needed if the answer has one."""
    rights = [day for answer in answers for day in _days(answer, lexicon, plainly=True)]
    return any(same_day(said, right) for right in rights for said in _days(typed, lexicon, plainly=False))


def _without_little_words(said: Words, lexicon: Lexicon) -> Words:
    little = lexicon.phrases.articles | lexicon.phrases.joiners | lexicon.phrases.openings
    return tuple(word for word in without_commas(said) if word not in little or _is_unit(word, lexicon))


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


def _is_unit(word: str, lexicon: Lexicon) -> bool:
    return any(word in sizes for sizes in _sizes(lexicon).values())


def _unit_meant(word: str, lexicon: Lexicon) -> str:
    if len(word) < 4 or _is_unit(word, lexicon):
        return word
    names = (name for sizes in _sizes(lexicon).values() for name in sizes if name[3:] and name[0] == word[0])
    return next((name for name in sorted(names) if spells(word, name, lexicon.spelling)), word)


def _measures(said: Words, lexicon: Lexicon) -> set[Measure]:
    said = in_figures(said, lexicon)
    # An article is 1 only before a unit: "eine Stunde".
    if len(said) > 1 and _is_unit(said[1], lexicon):
        said = (*counts_in_figures(said[:1], lexicon), *said[1:])
    parts = _without_little_words(said, lexicon)
    # "Hora y media" is an hour, and half of one.
    if len(parts) in (2, 3) and (part := value_of(parts[-1])) and part < 1:
        whole = value_of(parts[0]) if len(parts) == 3 else Fraction(1)
        parts = (str(whole + part), parts[-2]) if whole else parts
    if len(parts) < 2 or value_of(parts[0]) is None:
        return set()
    totals = ((scale, total_of(parts, scale, sizes)) for scale, sizes in _sizes(lexicon).items())
    return {Measure(scale, size) for scale, size in totals if size is not None}


def _may_be_counted(things: Words, counted: Sequence[Words], lexicon: Lexicon, measured: bool) -> bool:
    """Where a language's denials are unknown, any word might be one."""
    if len(things) > MOST_COUNTED or hedges(things, lexicon) or not lexicon.phrases.hedges:
        return False
    changers = lexicon.numbers.changers | lexicon.phrases.joiners
    if not changers.isdisjoint(things) or any(map(is_figure, things)):
        return False
    names = [name for _, name in counted if not _is_unit(name, lexicon)]
    named = any(spells(thing, name, lexicon.spelling) for thing in things for name in names)
    return named or not (measured or (counted and _is_unit(things[0], lexicon)))


def _time(text: str, lexicon: Lexicon) -> Time | None:
    said = counts_in_figures(respelt(words_in(_TIME_MARK.sub(":", text), lexicon), lexicon), lexicon)
    for core in sorted(cores(without_commas(said), lexicon), key=len, reverse=True):
        whole = _HALF_OF_THE_DAY.fullmatch(changed(bare(" ".join(core)), lexicon.times.rewrites).strip())
        for form in (*lexicon.times.forms, _IN_FIGURES):
            if whole and (found := form.pattern.fullmatch(whole[1])):
                return time_at(found, whole[2] or "", form.minutes)
    return None


def _days(text: str, lexicon: Lexicon, *, plainly: bool) -> Iterator[Day]:
    """To be `plainly` a date it must name its month or have a year, for "3.4" may be a number."""
    marks = len(_DATE_MARK.findall(text))
    said = without_commas(in_figures(words_in(_DATE_MARK.sub(", ", text), lexicon), lexicon))
    months = {name: str(number) for number, names in enumerate(lexicon.times.months, 1) for name in names}
    for core in cores(said, lexicon):
        core = _without_little_words(core, lexicon)
        if len(core) not in (2, 3) or not (core[1] in months or marks == len(core) - 1 > plainly):
            continue
        day, month, *year = core[::-1] if len(core[0]) == 4 and len(core) == 3 else core
        month = months.get(month, month)
        if all(map(str.isdecimal, (day, month, *year))) and 0 < int(day) <= 31 and 0 < int(month) <= 12:
            yield Day(int(day), int(month), year[0].zfill(2) if year else "")
