"""What the Decoder says of a typed try at a card: right, wrong, or close enough for one more."""

import re
from enum import Enum, auto

from jellyfish import damerau_levenshtein_distance as distance

from game.engine.puzzler import Puzzler
from game.i18n.messages import ENGLISH
from game.puzzlers.answers import LONGEST_ANSWER, accepts
from game.puzzlers.judge.multilingual.lexicon import lexicon_of
from game.puzzlers.judge.multilingual.verdicts import comes_near, in_sequence
from game.puzzlers.judge.numbers import in_figures, is_figure
from game.puzzlers.judge.phrases import HEDGES, is_opening, without_articles
from game.puzzlers.judge.spelling import SHORT, is_nearer_another, is_word, sound
from game.puzzlers.judge.wordings import FIRST_NAMES, JOINERS, is_numeral
from game.puzzlers.judge.words import MOST_WORDS_NEARED, Words, forms, words
from game.puzzlers.languages import written_as

_ASKS_FOR_AN_ORDER = re.compile(r"\b(?:order|sequence|first,? (?:and )?then|\w+est (?:first|to))\b", re.I)
_SEVERAL = re.compile("[,;/]")


class Ruling(Enum):
    RIGHT = auto()
    CLOSE = auto()
    WRONG = auto()


def rule_on(typed: str, card: Puzzler) -> Ruling:
    """As `accepts`, with what only the whole card can tell: its language, question and decoys."""
    said, answers = words(typed[:LONGEST_ANSWER]), [*card.answers, *_sequences(card)]
    if accepts(typed, answers, exact_spelling=card.exact_spelling, language=card.language):
        unfair = _only_repeats_a_numeral(said, card) or _names_two_people(said, card)
        return Ruling.WRONG if unfair else Ruling.RIGHT
    return Ruling.CLOSE if len(typed) <= LONGEST_ANSWER and _is_near(typed, said, card) else Ruling.WRONG


def _sequences(card: Puzzler) -> list[str]:
    """If the question asks for an order, each answer without its "and", which keeps a list in order."""
    if written_as(card.language) == ENGLISH:
        asks = _ASKS_FOR_AN_ORDER.search(card.question)
        return [" ".join(word for word in words(one) if word != "and") for one in card.answers if asks]
    lexicon = lexicon_of(card.language)
    asks = (
        lexicon.phrases.asks_for_an_order.search(card.question) if lexicon.phrases.asks_for_an_order else None
    )
    return [in_sequence(one, lexicon) for one in card.answers if asks]


def _only_repeats_a_numeral(said: Words, card: Puzzler) -> bool:
    """XIV will do for 14, but not if the question is what XIV means."""
    asked = len(said) == 1 and is_numeral(said[0]) and said[0] in words(card.question)
    return asked and all(said[0] not in words(answer) for answer in card.answers)


def _names_two_people(said: Words, card: Puzzler) -> bool:
    """A first name may go before a surname, but not if the card has both as people to choose between."""
    offered, right = set(words(card.question)), {word for answer in card.answers for word in words(answer)}
    firsts = FIRST_NAMES | lexicon_of(card.language).phrases.first_names
    return len(said) == 2 and said[0] in firsts - right and offered.issuperset(said)


def _is_near(typed: str, said: Words, card: Puzzler) -> bool:
    """Near in its wording, never in its meaning. So it tells nothing of a number, an order or a choice."""
    if card.choices or _SEVERAL.search(card.answers[0] + typed):
        return False
    if any(accepts(typed, [decoy], language=card.language) for decoy in card.decoys):
        return False
    if written_as(card.language) != ENGLISH:
        offered = " ".join((card.question, *card.decoys))
        return comes_near(typed, card.answers, offered, lexicon_of(card.language), exact=card.exact_spelling)
    if any(map(is_figure, in_figures(words(card.answers[0])))) or not HEDGES.isdisjoint(said):
        return False
    start = max((start for start in range(len(said)) if is_opening(said[:start])), default=0)
    said = without_articles(said[start:])
    rights = (without_articles(words(answer)) for answer in card.answers)
    return bool(said) and any(_nearly(said, right, card) for right in rights if _can_be_neared(right))


def _can_be_neared(right: Words) -> bool:
    """Not a letter, a code such as TTFTF, a numeral or a sequence."""
    spoken = all(re.search("[aeiouy]", word) and not is_numeral(word) for word in right)
    return spoken and 0 < len(right) <= MOST_WORDS_NEARED and not any(map(is_figure, in_figures(right)))


def _nearly(said: Words, right: Words, card: Puzzler) -> bool:
    if len(said) == len(right):
        unlike = [(one, other) for one, other in zip(said, right, strict=True) if one != other]
        return len(unlike) == 1 and _nearly_spelt(*unlike[0], card)
    short, long = sorted((said, right), key=len)
    # A word too many or too few, unless that word picks between things that the question offers.
    offered = {*words(card.question), *JOINERS, *(word for decoy in card.decoys for word in words(decoy))}
    return (
        not card.exact_spelling
        and short in (long[1:], long[:-1])
        and offered.isdisjoint(long)
        and not any(map(is_figure, in_figures(said)))
    )


def _nearly_spelt(typed: str, meant: str, card: Puzzler) -> bool:
    if is_figure(in_figures((typed,))[0]) or typed in words(card.question):
        return False
    if card.exact_spelling:
        # Another real word is another solution, and "close" would be a Hint.
        return accepts(typed, [meant]) and (typed in forms(meant) or not is_word(typed))
    by_ear = distance(sound(typed), sound(meant))
    if is_word(typed):
        stems = {re.sub(r"(?:e|es|ed|ing|s)$", "", word) for word in (typed, meant)}
        return by_ear == 0 or len(stems) == 1 or (len(meant) > SHORT + 1 and distance(typed, meant) == 1)
    return by_ear <= len(sound(meant)) // 2 and typed[0] == meant[0] and not is_nearer_another(typed, meant)
