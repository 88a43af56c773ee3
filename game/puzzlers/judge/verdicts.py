"""Whether a try gives an answer, or comes near one, and whether a text gives one away."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from game.puzzlers.judge.amounts import same_amount, without_working
from game.puzzlers.judge.dates import same_date
from game.puzzlers.judge.lexicon import Lexicon, bare
from game.puzzlers.judge.lists import same_list
from game.puzzlers.judge.names import same_name
from game.puzzlers.judge.numbers import in_figures, is_numeral, respelt
from game.puzzlers.judge.phrases import cores, hedges
from game.puzzlers.judge.spelling import VOWELS, nearly_spells, spells, spells_exactly
from game.puzzlers.judge.times import same_time
from game.puzzlers.judge.word_forms import forms, is_form_of
from game.puzzlers.judge.word_list import count_of
from game.puzzlers.judge.wordings import AnswerWording, wordings_of
from game.puzzlers.judge.words import AND, Words, is_figure, without_commas, words_in

MOST_SPARE_WORDS = 12
"""In a try, beyond those of the longest answer."""
MOST_WORDS_NEARED = 3
"""In an answer that can be nearly given."""
_TIGHT_COMMA = re.compile(r"(?<=\d),(?=\d)")


def gives(typed: str, answers: Sequence[str], lexicon: Lexicon, *, exact: bool) -> bool:
    said = words_in(typed, lexicon)
    rights = [right for answer in answers if without_commas(right := words_in(answer, lexicon))]
    if not 0 < len(without_commas(said)) <= max(map(len, rights), default=0) + MOST_SPARE_WORDS:
        return False
    if not exact:
        if (verdict := same_time(typed, answers, lexicon)) is not None:
            return verdict
        amount = words_in(without_working(typed), lexicon)
        if same_date(typed, answers, lexicon) or same_amount(amount, rights, lexicon):
            return True
    wordings = [one for answer in answers for one in wordings_of(answer, lexicon, exact)]
    in_words = exact and not any(is_figure(word) for right in rights for word in right)
    known = _leading_words(wordings, lexicon)
    for reading in [without_commas(said)] if in_words else _readings(typed, wordings, lexicon):
        if any(one.is_within(reading, () if one.words[1:] else known) for one in wordings):
            return True
        if not exact and (same_name(reading, answers, lexicon) or same_list(reading, answers, lexicon)):
            return True
    # "Fog or mist" is no hedge if both are right.
    guesses = re.split(
        "|".join([r"(?<!\d)/", *(f" {word} " for word in lexicon.phrases.alternatives)]), typed, flags=re.I
    )
    return (
        not exact and len(guesses) > 1 and all(gives(one, answers, lexicon, exact=False) for one in guesses)
    )


def shows_in(answer: str, text: str, lexicon: Lexicon) -> bool:
    """As whole words, with or without its article, or in the plural. A lone letter may just be a word."""
    said = without_commas(words_in(text, lexicon))
    for wording in wordings_of(answer, lexicon, True):
        wanted = tuple(dropwhile(wording.little.__contains__, wording.words))
        if wanted and (
            len("".join(wanted)) > 1 or is_figure(wanted[0]) or wanted[0] in lexicon.phrases.lone_letters
        ):
            spellings = {(*wanted[:-1], last) for last in forms(wanted[-1], lexicon.spelling)}
            readings = [in_figures(said, lexicon)] + [said] * (not is_figure(wanted[0]))
            return any(one[at : at + len(wanted)] in spellings for one in readings for at in range(len(one)))
    return False


def comes_near(typed: str, answers: Sequence[str], offered: str, lexicon: Lexicon, *, exact: bool) -> bool:
    """Near in its wording, never in its meaning. What the card has `offered` is never near."""
    said = without_commas(words_in(typed, lexicon))
    first = in_figures(words_in(answers[0], lexicon), lexicon)
    if hedges(said, lexicon) or any(map(is_figure, first + in_figures(said, lexicon))):
        return False
    core, seen = min(cores(said, lexicon), key=len, default=()), set(words_in(offered, lexicon))
    return bool(core) and any(
        _nearly(core, wording, seen, exact)
        for answer in answers
        for wording in wordings_of(answer, lexicon, True)
    )


def _nearly(core: Words, wording: AnswerWording, seen: set[str], exact: bool) -> bool:
    said, right, lexicon = wording.pared(core), wording.pared(wording.words), wording.lexicon
    spoken = all(
        len(word) > 1 and not VOWELS.isdisjoint(bare(word)) and not is_numeral(word) for word in right
    )
    if not spoken or len(right) > MOST_WORDS_NEARED or any(map(is_figure, right)):
        return False
    spelling = lexicon.spelling
    if len(said) != len(right):
        short, long = sorted((said, right), key=len)
        # One item more or less in a list is another meaning: "Venus and Mars".
        is_list = not (lexicon.phrases.joiners | {AND}).isdisjoint(core + wording.words)
        return not (exact or is_list) and short in (long[1:], long[:-1]) and seen.isdisjoint(long)
    unlike = [pair for pair in zip(said, right, strict=True) if not spells_exactly(*pair, spelling)]
    if len(unlike) != 1:
        return False
    typed, meant = unlike[0]
    # Whoever lacks only an accent has the answer, even if the question has that other word in it.
    if is_form_of(typed, meant, spelling):
        return True
    if typed in seen:
        return False
    if exact:
        return spells(typed, meant, spelling) and not count_of(typed, spelling)
    return nearly_spells(typed, meant, spelling)


def _leading_words(wordings: Sequence[AnswerWording], lexicon: Lexicon) -> set[str]:
    """A card that takes "sand timer" and "hourglass" takes "sand hourglass"."""
    pairs = (one.words for one in wordings if len(one.words) == 2 and not lexicon.phrases.adjectives_follow)
    return {pair[0] for pair in pairs if not is_figure(in_figures(pair, lexicon)[0])}


def _readings(typed: str, wordings: Sequence[AnswerWording], lexicon: Lexicon) -> Iterator[Words]:
    """As it was typed, and then with its numbers in figures. "3,4" may be two of them."""
    said = words_in(typed, lexicon)
    found = [said]
    if counts := max((sum(map(is_figure, one.words)) for one in wordings), default=0) or any(
        is_numeral(word) for one in wordings for word in one.words
    ):
        spelt = said if wordings[0].exact else respelt(said, lexicon)
        found += (in_figures(one, lexicon, ones=ones) for one in (said, spelt) for ones in (False, True))
        found += [words_in(_TIGHT_COMMA.sub(", ", typed), lexicon)] * (counts > 1)
    return iter(dict.fromkeys(map(without_commas, found)))
