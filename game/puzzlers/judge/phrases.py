"""Which words may stand before and after an answer, and leave it the same answer."""

from collections.abc import Collection, Iterator

from game.puzzlers.judge.lexicon import Lexicon, bare
from game.puzzlers.judge.parts_of_speech import is_compound, is_noun, is_plural, is_verb, sort_of
from game.puzzlers.judge.word_forms import singular
from game.puzzlers.judge.words import ROUGHLY, Words, is_figure

MOST_IN_A_CLAUSE = 6


def hedges(said: Words, lexicon: Lexicon) -> bool:
    """Whether it denies something, or leaves room for something else."""
    phrases = lexicon.phrases
    return any(word == ROUGHLY or word in phrases.hedges or word in phrases.alternatives for word in said)


def is_opening(said: Words, lexicon: Lexicon) -> bool:
    """Whether it only leads up to an answer: "ich glaube, es ist", or "les abeilles font du"."""
    phrases = lexicon.phrases
    if hedges(said, lexicon):
        return False
    little = phrases.openings | phrases.articles
    while said and said[-1] not in phrases.verbs and said[-1] in little:
        said = said[:-1]
    return not said or (
        said[-1] in phrases.verbs and len(said) <= MOST_IN_A_CLAUSE and not any(map(is_figure, said))
    )


def is_closing(said: Words, lexicon: Lexicon) -> bool:
    return lexicon.phrases.closings.issuperset(said)


def cores(said: Words, lexicon: Lexicon, *, numbered: bool = False) -> Iterator[Words]:
    """The words as typed, and without whatever only leads up to them, labels them or rounds them off.

    Where they are `numbered`, a noun may only say what has the number: "tile 10".
    """
    ends = [end for end in range(1, len(said) + 1) if is_closing(said[end:], lexicon)]
    for start in range(len(said)):
        labelled = start > 0 and _is_label(said[start - 1], lexicon, numbered)
        if is_opening(said[: start - labelled], lexicon):
            yield from (said[start:end] for end in ends if end > start)


def are_harmless(
    before: Words, answer: Words, after: Words, lexicon: Lexicon, known: Collection[str]
) -> bool:
    """`known` are words that the card itself puts in front of its other answers."""
    phrases = lexicon.phrases
    if hedges(before + after, lexicon):
        return False
    # Beside a letter, another letter is a second guess and not a little word.
    beside = [word for word in before[-1:] if word not in phrases.articles] + [*after[:1]]
    if all(len(word) == 1 for word in answer) and any(len(word) == 1 for word in beside):
        return False
    return (
        _may_follow(answer, after, lexicon)
        and _may_lead(before, answer, lexicon, known)
        and not _make_another_thing(before, answer, after, lexicon)
    )


def _is_label(word: str, lexicon: Lexicon, numbered: bool) -> bool:
    if word in lexicon.phrases.labels:
        return True
    changes_it = word in lexicon.grammar.not_labels or word in lexicon.numbers.changers
    return numbered and not (changes_it or hedges((word,), lexicon)) and is_noun(word, lexicon)


def _make_another_thing(before: Words, answer: Words, after: Words, lexicon: Lexicon) -> bool:
    """As a hot dog is no dog, and a greenhouse no house."""
    phrases = lexicon.phrases
    if pattern := phrases.other_things:
        whole, own = (pattern.findall(bare(" ".join(one))) for one in (before + answer + after, answer))
        if len(whole) > len(own):
            return True
    little = phrases.openings | phrases.articles | phrases.links | phrases.verbs
    neighbours = (*before[-1:], answer[0]), (answer[-1], *after[:1])
    return any(
        is_compound(pair[0], pair[1], lexicon) for pair in neighbours if pair[1:] and little.isdisjoint(pair)
    )


def _may_lead(before: Words, answer: Words, lexicon: Lexicon, known: Collection[str]) -> bool:
    if is_opening(before, lexicon) or _is_a_saying(before, lexicon):
        return True
    phrases, rest, last = lexicon.phrases, before[:-1], before[-1]
    # As in "a jar of".
    portion = bool(rest) and singular(rest[-1], lexicon.spelling) in (phrases.portions or phrases.labels)
    if portion and last in (phrases.of or phrases.openings):
        return _may_lead(rest[:-1], answer, lexicon, known)
    # As in "a big and".
    if last in phrases.joiners and len(rest) > 1 and sort_of(rest[-1], lexicon):
        return _may_lead(rest, answer, lexicon, ())
    plain = any(
        last in one for one in (known, phrases.articles, phrases.labels, phrases.titles, phrases.shades)
    )
    return (plain or _describes(last, answer, lexicon)) and _may_lead(rest, answer, lexicon, known)


def _is_a_saying(before: Words, lexicon: Lexicon) -> bool:
    """As in "spiders spin a"."""
    return (
        len(before) == 3
        and before[2] in lexicon.phrases.articles
        and is_plural(before[0], lexicon)
        and is_verb(before[1], lexicon)
    )


def _may_follow(answer: Words, after: Words, lexicon: Lexicon) -> bool:
    phrases = lexicon.phrases
    if is_closing(after, lexicon):
        return True
    if answer[-1] in phrases.articles:
        return False
    word, rest = after[0], after[1:]
    if word in phrases.links:
        return bool(rest) or word in phrases.verbs or word not in phrases.articles | phrases.openings
    if word in phrases.of:
        return len(rest) > 1 and rest[0] in phrases.articles
    names_its_kind = singular(word, lexicon.spelling) in phrases.kinds | phrases.pieces
    describes = phrases.adjectives_follow and _describes(word, answer, lexicon)
    return (names_its_kind or describes) and _may_follow(answer, rest, lexicon)


def _describes(word: str, answer: Words, lexicon: Lexicon) -> bool:
    """One that is of the answer's own sort is a second guess: "red yellow", or "hot cold"."""
    sort = sort_of(word, lexicon)
    if sort in ("", "harmless"):
        return bool(sort)
    # The other sorts are too loose to judge a phrase by: a big full moon is a full moon.
    compared = len(answer) == 1 or sort in ("colours", "describing")
    return not (compared and any(sort_of(one, lexicon) == sort for one in answer))
