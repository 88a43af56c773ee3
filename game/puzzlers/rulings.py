"""What the Decoder says of a typed try at a card: right, wrong, or close enough for one more."""

import re
from enum import Enum, auto

from game.engine.puzzler import Puzzler
from game.puzzlers.answers import LONGEST_ANSWER, accepts
from game.puzzlers.judge.lexicon import lexicon_of
from game.puzzlers.judge.lists import in_sequence
from game.puzzlers.judge.names import first_names
from game.puzzlers.judge.numbers import is_numeral
from game.puzzlers.judge.verdicts import comes_near
from game.puzzlers.judge.words import Words
from game.puzzlers.plain_words import words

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
    return Ruling.CLOSE if len(typed) <= LONGEST_ANSWER and _is_near(typed, card) else Ruling.WRONG


def _sequences(card: Puzzler) -> list[str]:
    """If the question asks for an order, each answer without its "and", which keeps a list in order."""
    lexicon = lexicon_of(card.language)
    asks = lexicon.phrases.asks_for_an_order
    return [in_sequence(one, lexicon) for one in card.answers] if asks and asks.search(card.question) else []


def _only_repeats_a_numeral(said: Words, card: Puzzler) -> bool:
    """XIV will do for 14, but not if the question is what XIV means."""
    asked = len(said) == 1 and is_numeral(said[0]) and said[0] in words(card.question)
    return asked and all(said[0] not in words(answer) for answer in card.answers)


def _names_two_people(said: Words, card: Puzzler) -> bool:
    """A first name may go before a surname, but not if the card has both as people to choose between."""
    offered, right = set(words(card.question)), {word for answer in card.answers for word in words(answer)}
    firsts = first_names(lexicon_of(card.language))
    return len(said) == 2 and said[0] in firsts - right and offered.issuperset(said)


def _is_near(typed: str, card: Puzzler) -> bool:
    """Near in its wording, never in its meaning. So it tells nothing of a number, an order or a choice."""
    if card.choices or _SEVERAL.search(card.answers[0] + typed):
        return False
    if any(accepts(typed, [decoy], language=card.language) for decoy in card.decoys):
        return False
    offered = " ".join((card.question, *card.decoys))
    return comes_near(typed, card.answers, offered, lexicon_of(card.language), exact=card.exact_spelling)
