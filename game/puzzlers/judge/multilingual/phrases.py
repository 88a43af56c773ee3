"""Which words may stand before and after an answer, and leave it the same answer."""

from collections.abc import Iterator

from game.puzzlers.judge.multilingual.lexicon import Lexicon, WordSet, bare
from game.puzzlers.judge.multilingual.spelling import agreeing
from game.puzzlers.judge.multilingual.words import ROUGHLY
from game.puzzlers.judge.numbers import is_figure
from game.puzzlers.judge.phrases import MOST_IN_A_CLAUSE
from game.puzzlers.judge.words import Words


def hedges(said: Words, lexicon: Lexicon) -> bool:
    """Whether it denies something, or leaves room for something else."""
    phrases = lexicon.phrases
    return any(word == ROUGHLY or word in phrases.hedges or word in phrases.alternatives for word in said)


def is_opening(said: Words, lexicon: Lexicon) -> bool:
    """Whether it only leads up to an answer: "ich glaube, es ist", or "les abeilles font du"."""
    phrases = lexicon.phrases
    if hedges(said, lexicon):
        return False
    while said and said[-1] not in phrases.verbs and said[-1] in phrases.openings | phrases.articles:
        said = said[:-1]
    return not said or (
        said[-1] in phrases.verbs and len(said) <= MOST_IN_A_CLAUSE and not any(map(is_figure, said))
    )


def is_closing(said: Words, lexicon: Lexicon) -> bool:
    return lexicon.phrases.closings.issuperset(said)


def cores(said: Words, lexicon: Lexicon) -> Iterator[Words]:
    """The words as typed, and without whatever only leads up to them, labels them or rounds them off."""
    ends = [end for end in range(1, len(said) + 1) if is_closing(said[end:], lexicon)]
    for start in range(len(said)):
        labelled = start > 0 and said[start - 1] in lexicon.phrases.labels
        if is_opening(said[: start - labelled], lexicon):
            yield from (said[start:end] for end in ends if end > start)


def are_harmless(before: Words, answer: Words, after: Words, lexicon: Lexicon) -> bool:
    if hedges(before + after, lexicon):
        return False
    # Beside a letter, another letter is a second guess and not a little word.
    if all(len(word) == 1 for word in answer) and any(len(word) == 1 for word in before[-1:] + after[:1]):
        return False
    if other_things := lexicon.phrases.other_things:
        whole, own = (other_things.findall(bare(" ".join(one))) for one in (before + answer + after, answer))
        if len(whole) > len(own):
            return False
    return _may_lead(before, answer, lexicon) and _may_follow(answer, after, lexicon)


def _may_lead(before: Words, answer: Words, lexicon: Lexicon) -> bool:
    if is_opening(before, lexicon):
        return True
    phrases, last = lexicon.phrases, before[-1]
    # As in "un trozo de".
    if len(before) > 1 and before[-2] in phrases.labels and last in phrases.openings:
        return _may_lead(before[:-2], answer, lexicon)
    plain = last in phrases.articles or last in phrases.labels or last in phrases.titles
    return (plain or _describes(last, answer, lexicon)) and _may_lead(before[:-1], answer, lexicon)


def _may_follow(answer: Words, after: Words, lexicon: Lexicon) -> bool:
    if is_closing(after, lexicon) or (after[0] in lexicon.phrases.links and len(after) > 1):
        return True
    if after[0] in lexicon.phrases.links:
        return after[0] not in lexicon.phrases.articles | lexicon.phrases.openings
    return _describes(after[0], answer, lexicon) and _may_follow(answer, after[1:], lexicon)


def _describes(word: str, answer: Words, lexicon: Lexicon) -> bool:
    """One that is of the answer's own sort is a second guess: "rouge vert", or "groß klein"."""

    def is_among(one: str, sort: WordSet) -> bool:
        return not sort.isdisjoint(agreeing(one, lexicon.spelling))

    colours, others = lexicon.phrases.colours, lexicon.phrases.describing
    if is_among(word, colours):
        return not any(is_among(one, colours) for one in answer)
    return is_among(word, others) and not any(is_among(one, others) for one in answer)
