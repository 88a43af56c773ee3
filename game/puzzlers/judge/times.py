"""Times of day, however they are said: "quarter past three" is "3.15" and "15:15"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.puzzlers.judge.numbers import NUMBER_WORDS, in_figures
from game.puzzlers.judge.phrases import is_opening
from game.puzzlers.judge.spelling import respelt
from game.puzzlers.judge.words import set_of, words

HALF_A_DAY = 12 * 60
# not a message
_VOCABULARY = NUMBER_WORDS | set_of("past after before oclock minute noon midday midnight morning afternoon")
_TELLS_THE_TIME = re.compile(
    r"\d:\d\d|o.?clock|\d ?[ap]\.?m\b|\b(?:past|quarter to|minutes to|noon|midday|midnight)\b", re.IGNORECASE
)
_HALVES = (
    (re.compile(r"(?:12 )?(?:oclock )?midnight$"), "12", "am"),
    (re.compile(r"(?:12 )?(?:oclock )?\b(?:noon|midday)$"), "12", "pm"),
    (re.compile(r" (?:a ?m|in the morning)$"), "", "am"),
    (re.compile(r" (?:p ?m|in the (?:afternoon|evening))$"), "", "pm"),
    (re.compile(r" at night$"), "", "night"),
)
_FORMS = (
    re.compile(r"(?P<hour>\d\d?)(?: o ?clock)?"),
    re.compile(r"(?P<hour>\d\d?)(?: (?:oh? |0 )?(?=\d)|(?=\d\d$))(?P<past>\d\d?)(?: oclock)?"),
    re.compile(r"(?P<past>\d\d?) (?:min\w* )?(?:past|passed|after) (?P<hour>\d\d?)(?: oclock)?"),
    re.compile(r"(?P<to>\d\d?) (?:min\w* )?(?:to|too|till?|before|of) (?P<hour>\d\d?)(?: oclock)?"),
)


class Time(NamedTuple):
    """`minutes` are from twelve o'clock. Its `half` of the day may be `stated`, or follow from the hour."""

    minutes: int
    half: str
    stated: bool


def times_among(answers: Sequence[str]) -> list[Time]:
    """A bare "4" or "3.15" is a time only beside an answer that plainly is one."""
    if not any(map(_TELLS_THE_TIME.search, answers)):
        return []
    return [time for answer in answers if (time := _read(answer))]


def same_time(typed: str, rights: Sequence[Time]) -> bool | None:
    """None if it is no time at all."""
    said = _read(typed)
    return is_among_times(said, rights) if said else None


def is_among_times(said: Time, rights: Sequence[Time]) -> bool:
    """Morning or afternoon matters only if both sides say which."""
    same = [right for right in rights if right.minutes == said.minutes]
    halves = {right.half for right in same if right.stated} or {right.half for right in same}
    return bool(same) and (not said.half or bool(halves & {said.half, ""}))


def _read(text: str) -> Time | None:
    said = respelt(words(re.sub(r"(?<=\d)[.h](?=\d\d(?!\d))", ":", text)), _VOCABULARY)
    starts = (start for start in range(len(said)) if is_opening(said[:start]))
    return next(filter(None, (_time(" ".join(in_figures(said[start:]))) for start in starts)), None)


def _time(text: str) -> Time | None:
    text, half = re.sub(r"^1/2 (?:past )?", "30 past ", text).replace("1/4 ", "15 "), ""
    for words_for_it, hour, which in _HALVES:
        if not half and words_for_it.search(text):
            text, half = words_for_it.sub(hour, text), which
    found = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    return time_at(found, half) if found else None


def time_at(found: re.Match[str], half: str, minutes: int = 0) -> Time | None:
    """From the groups `hour`, `past` and `to`, and so many `minutes` more."""
    hours, past, to = (int(found.groupdict().get(part) or 0) for part in ("hour", "past", "to"))
    if hours > 24 or max(past, to) > 59:
        return None
    if half == "night":
        half = "am" if hours % 12 < 6 else "pm"
    by_hour = "pm" if 12 < hours < 24 else "am" if hours in (0, 24) else ""
    return Time((hours * 60 + past - to + minutes) % HALF_A_DAY, half or by_hour, bool(half))
