"""Judging a typed answer as a fair parent would."""

import re
from collections.abc import Iterable, Sequence

from game.puzzlers.judge.numbers import NUMBER_WORDS, in_figures, is_figure, same_date
from game.puzzlers.judge.slips import is_slip
from game.puzzlers.judge.words import Words, forms, singular, words

LONGEST_ANSWER = 200
MOST_SPARE_WORDS = 12
ARTICLES = frozenset(words("a an the some my your his her its our their"))  # not a message
LEAD_IN = re.compile(
    r"(?:um+|er+|oh|well|maybe|perhaps|probably|i (?:think|guess|say)|(?:the |my )?answer(?: is)?"
    r"|(?:it|that|he|she) (?:is|was|must be)|is it|its|thats|(?:they|you|there) are|theyre|youre|i am|im"
    r"|(?:the )?(?:letter|word|number)|in|on|at|by|with) "
)
UNSEEN_IN_SIGNS = re.compile(r"[\s\ufe0e\ufe0f]")
# After a number, these change it or hedge it; any other word is taken for what was counted.
NOT_UNITS = frozenset(  # not a message
    words("or and not no nor to ish plus minus squared cubed more less fewer hundreds thousands dozens")
)


def accepts(typed: str, answers: Iterable[str], *, exact_spelling: bool = False) -> bool:
    """Whether `typed` gives one of `answers`. Any text at all gets a verdict.

    Case, accents, spacing, punctuation, articles and openings such as "it's" never matter. Plurals,
    numbers for number words, and slips of the finger are forgiven unless `exact_spelling` is set.
    """
    typed, answers = typed.strip(), [answer.strip() for answer in answers]
    if not 0 < len(typed) <= LONGEST_ANSWER:
        return False
    if _as_seen(typed) in map(_as_seen, answers):
        return True
    if not exact_spelling and any(same_date(typed, answer[:LONGEST_ANSWER]) for answer in answers):
        return True
    rights = [right for answer in answers if (right := words(answer[:LONGEST_ANSWER]))]
    said = words(typed)
    if len(said) > max(map(len, rights), default=0) + MOST_SPARE_WORDS:
        return False
    readings = _readings(said)
    agree = _spelt_alike if exact_spelling else _mean_the_same
    if any(agree(reading, right) for reading in readings for right in rights):
        return True
    return not exact_spelling and any(_counts_the_same(reading, rights) for reading in readings)


def other_wordings(answers: Sequence[str]) -> list[str]:
    """The answers after the first that a listener needs telling, and not those that are there for typists."""
    told = [answers[0]]
    for answer in answers[1:]:
        said = set(words(answer)) - {"and"}
        retyped = any(said <= set(words(one)) and len(said) > 1 for one in told) or accepts(answer, told)
        if not (retyped or (_has_digit(answer) and _has_digit(answers[0]))):
            told.append(answer)
    return told[1:]


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _as_seen(text: str) -> str:
    """Signs and emoji have no words to compare, and keyboards differ in what they put between them."""
    return text if any(map(str.isalnum, text)) else UNSEEN_IN_SIGNS.sub("", text) or text


def _readings(said: Words) -> list[Words]:
    """The words as typed, and after each opening that can be taken off them."""
    opening = LEAD_IN.match(" ".join(said))
    rest = _readings(said[opening[0].count(" ") :]) if opening else []
    return [said, *rest] if said else []


def _spelt_alike(said: Words, right: Words) -> bool:
    if any(map(is_figure, right)):
        return _bare(in_figures(said)) == _bare(in_figures(right))
    return "".join(said) == "".join(right) or "".join(_bare(said)) == "".join(_bare(right))


def _mean_the_same(said: Words, right: Words) -> bool:
    if _spelt_alike(said, right):
        return True
    right = _bare(in_figures(right))
    if any(map(is_figure, right)):
        said = tuple(word if word in right else _as_number_word(word) for word in said)
    said = _bare(in_figures(said))
    if len(said) == len(right):
        return all(map(_same_word, said, right))
    return not any(map(is_figure, said + right)) and _same_but_for_spaces("".join(said), "".join(right))


def _same_word(typed: str, right: str) -> bool:
    if is_figure(typed) or is_figure(right):
        return typed == right
    return typed in forms(right) or any(
        is_slip(one, other) for one, other in ((typed, right), (singular(typed), singular(right)))
    )


def _same_but_for_spaces(typed: str, right: str) -> bool:
    """A lost or an extra word is no slip, even a word of one letter: "vitamin" is not "vitamin C"."""
    one_goes_on = any(long.startswith(short) for long, short in ((typed, right), (right, typed)))
    return typed in forms(right) if one_goes_on else _same_word(typed, right)


def _counts_the_same(said: Words, rights: list[Words]) -> bool:
    """Whether it is the right number and then what was counted, where the answers name no unit."""
    answers = [in_figures(right) for right in rights]
    if any(len(answer) > 1 and is_figure(answer[0]) for answer in answers):
        return False
    count, *unit = _bare(in_figures(said))
    plain = len(unit) <= 2 and NOT_UNITS.isdisjoint(unit) and not any(map(is_figure, unit))
    return is_figure(count) and (count,) in answers and plain


def _as_number_word(word: str) -> str:
    if word in NUMBER_WORDS:
        return word
    meant = [number for number in NUMBER_WORDS if is_slip(word, number)]
    return meant[0] if len(meant) == 1 else word


def _bare(said: Words) -> Words:
    """Without articles. The last word always stays, for it may be the letter A."""
    return (*(word for word in said[:-1] if word not in ARTICLES), said[-1])
