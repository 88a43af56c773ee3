"""Times of day, however they are said: "quarter past three" is "3.15" and "15:15"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.puzzlers.judge.lexicon import Lexicon, TimeForm, bare, changed, folded
from game.puzzlers.judge.numbers import counts_in_figures, respelt
from game.puzzlers.judge.phrases import cores
from game.puzzlers.judge.spelling import nearest
from game.puzzlers.judge.words import without_commas, words_in

HALF_A_DAY = 12 * 60
_IN_FIGURES = TimeForm(re.compile(r"(?P<hour>\d\d?)(?: h)?(?: (?:0 )?(?P<past>\d\d?))?(?: h)?"))
_HALF_OF_THE_DAY = re.compile(r"(.+?)(?: (am|pm|night))?")
_TIME_MARK = re.compile(r"(?<=\d)[.,](?=\d\d(?!\d))")


class Time(NamedTuple):
    """`minutes` are from twelve o'clock. Its `half` of the day may be `stated`, or follow from the hour."""

    minutes: int
    half: str
    stated: bool


def same_time(typed: str, answers: Sequence[str], lexicon: Lexicon) -> bool | None:
    """None unless both are times. A bare "4" or "3.15" is one only beside an answer that plainly is."""
    if not any(lexicon.times.plainly.search(bare(folded(answer))) for answer in answers):
        return None
    rights = [time for answer in answers if (time := _time(answer, lexicon))]
    said = _time(typed, lexicon) if rights else None
    return _is_among(said, rights) if said else None


def _is_among(said: Time, rights: Sequence[Time]) -> bool:
    """Morning or afternoon matters only if both sides say which."""
    same = [right for right in rights if right.minutes == said.minutes]
    halves = {right.half for right in same if right.stated} or {right.half for right in same}
    return bool(same) and (not said.half or bool(halves & {said.half, ""}))


def _time(text: str, lexicon: Lexicon) -> Time | None:
    typed = words_in(_TIME_MARK.sub(":", text), lexicon)
    spelt = tuple(nearest(word, lexicon.times.respelt, lexicon.spelling) for word in typed)
    said = counts_in_figures(respelt(spelt, lexicon), lexicon)
    for core in sorted(cores(without_commas(said), lexicon), key=len, reverse=True):
        whole = _HALF_OF_THE_DAY.fullmatch(changed(bare(" ".join(core)), lexicon.times.rewrites).strip())
        for form in (*lexicon.times.forms, _IN_FIGURES):
            if whole and (found := form.pattern.fullmatch(whole[1])):
                return _time_at(found, whole[2] or "", form.minutes)
    return None


def _time_at(found: re.Match[str], half: str, minutes: int) -> Time | None:
    """From the groups `hour`, `past` and `to`, and so many `minutes` more."""
    hours, past, to = (int(found.groupdict().get(part) or 0) for part in ("hour", "past", "to"))
    if hours > 24 or max(past, to) > 59:
        return None
    if half == "night":
        half = "am" if hours % 12 < 6 else "pm"
    by_hour = "pm" if 12 < hours < 24 else "am" if hours in (0, 24) else ""
    return Time((hours * 60 + past - to + minutes) % HALF_A_DAY, half or by_hour, bool(half))
