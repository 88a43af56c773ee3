"""Judging a number that comes with other words: its unit, what was counted, or a sum that leads to it."""

import re
from collections.abc import Sequence

from game.puzzlers.judge.lexicon import Lexicon
from game.puzzlers.judge.measures import is_unit, measures, unit_meant, without_little_words
from game.puzzlers.judge.numbers import counts_in_figures, in_figures, respelt
from game.puzzlers.judge.parts_of_speech import is_plural
from game.puzzlers.judge.phrases import cores, hedges
from game.puzzlers.judge.spelling import spells
from game.puzzlers.judge.words import PLACE, Words, is_figure, value_of, without_commas

_WORKING = re.compile(
    r"[\d ().,]+(?:(?:[-+−x×*/÷]|plus|add|minus|take away|times|divided by)[\d ().,]+)+(?:=|is|makes|equals)",
    re.I,
)
MOST_COUNTED = 4
_YEAR = re.compile(r"(?:1\d|20) \d\d")


def same_amount(said: Words, rights: Sequence[Words], lexicon: Lexicon) -> bool:
    """A card that names a unit wants that measure. One that names none takes any, as it takes "9 bats"."""
    wanted = {measure for right in rights for measure in measures(right, lexicon)}
    figured = [
        without_little_words(in_figures(right, lexicon, ones=len(right) == 1), lexicon) for right in rights
    ]
    counts = {right[0] for right in figured if len(right) == 1 and is_figure(right[0])}
    counted = [pair for pair, right in zip(figured, rights, strict=True) if _is_a_count(pair, right, lexicon)]
    if not (wanted or counts or counted):
        return False
    said = tuple(unit_meant(word, lexicon) for word in respelt(said, lexicon))
    if wanted & measures(said, lexicon):
        return True
    for core in cores(without_commas(in_figures(said, lexicon)), lexicon, numbered=True):
        if wanted & measures(core, lexicon):
            return True
        count, *things = (*counts_in_figures(core[:1], lexicon), *core[1:])
        # "5th" is a place in a row, but "fifth" may be a fraction.
        if count in said and not wanted and count.removesuffix(PLACE) in counts:
            count = count.removesuffix(PLACE)
        if lexicon.numbers.years_in_pairs and _YEAR.fullmatch(" ".join(core)):
            count, things = "".join(core), []
        if not things and count in (counts or [right[0] for right in counted[:1]]):
            return True
        if things and count in counts and _may_be_counted(tuple(things), counted, lexicon, bool(wanted)):
            return True
    return False


def without_working(typed: str) -> str:
    """What a sum such as "8 + 9 = 17" comes to. Any other text is left as it is."""
    return typed[working.end() :] if (working := _WORKING.match(typed)) else typed


def _is_a_count(figured: Words, written: Words, lexicon: Lexicon) -> bool:
    """Of something, as "seven seas" is. "Mille-pattes" and "7 Up" count nothing."""
    if len(figured) != 2 or value_of(figured[0]) is None or is_figure(figured[1]):
        return False
    count, things = figured
    plainly = is_plural(things, lexicon) if lexicon.numbers.counted_in_plural else count in written
    return plainly or is_unit(things, lexicon)


def _may_be_counted(things: Words, counted: Sequence[Words], lexicon: Lexicon, measured: bool) -> bool:
    """Where a language's denials are unknown, any word might be one."""
    if len(things) > MOST_COUNTED or hedges(things, lexicon) or not lexicon.phrases.hedges:
        return False
    changers = lexicon.numbers.changers | lexicon.phrases.joiners
    if not changers.isdisjoint(things) or any(map(is_figure, things)):
        return False
    names = [name for _, name in counted if not is_unit(name, lexicon)]
    named = any(spells(thing, name, lexicon.spelling) for thing in things for name in names)
    return named or not (measured or (counted and is_unit(things[0], lexicon)))
