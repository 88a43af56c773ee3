"""Turning the usual mistakes into a typed Puzzler's decoys, which computer players give when they miss.

Nothing here draws on chance, so decoys never change what a seed deals.
"""

from collections.abc import Iterable, Sequence
from itertools import islice

from game.engine.puzzler import READING_LEVELS
from game.i18n.messages import language
from game.puzzlers.answers import accepts
from game.puzzlers.generators.vocabulary import entries, near_words

DECOYS = 3


def decoys_from(mistakes: Iterable[str], answers: Sequence[str]) -> tuple[str, ...]:
    """The first few that differ, leaving out any that happens to come out right.

    They are worded as the first answer is, so judging by all would only cost a frame. The second may tell the
    judge that their order matters.
    """
    wrong = (one for one in dict.fromkeys(mistakes) if not accepts(one, answers[:2], language=language()))
    return tuple(islice(wrong, DECOYS))


def wrong_numbers(answer: int, mistakes: Iterable[int]) -> tuple[str, ...]:
    """Those mistakes that are above zero, made up to the full count with slips in adding."""
    numbers = *mistakes, answer + 1, answer - 1, answer + 2, answer + 3
    return decoys_from((str(number) for number in numbers if number > 0), [str(answer)])


def lookalikes(word: str) -> tuple[str, ...]:
    """Guesses at a hidden word: others of its length with the most of its letters, and of those in place."""

    def unlikeness(other: str) -> int:
        in_place = sum(letter == others for letter, others in zip(word, other, strict=True))
        return -in_place - sum(min(word.count(letter), other.count(letter)) for letter in set(word))

    known = {
        *near_words(),
        *(hidden for level in READING_LEVELS for hidden, _ in entries(level)),
    }
    others = sorted(other for other in known if len(other) == len(word) and other != word)
    return tuple(sorted(others, key=unlikeness)[:DECOYS])
