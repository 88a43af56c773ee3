"""Lists, number words, and the forms that a name takes in a sentence."""

import re
from collections.abc import Iterable

from game.i18n.inflection import Series
from game.i18n.messages import catalogue, msg, shown, tr, tr_in, translated
from game.i18n.rewording import remembered, reworded

NAME, IN_A_SENTENCE = "name", "in a sentence"  # not a message
"""The catalogue's contexts for the game's own rooms, floors, guests and weapons."""
_NEEDS_NO_ARTICLE = re.compile(
    r"^(the|an?|my|our|his|her|their)\s|\w['’]s\s|s['’]\s|\s\d+$|^(upstairs|downstairs|outside)$",
    re.IGNORECASE,
)
_NUMBERS = (
    *(msg("zero"), msg("one"), msg("two"), msg("three"), msg("four"), msg("five"), msg("six")),
    *(msg("seven"), msg("eight"), msg("nine"), msg("ten"), msg("eleven"), msg("twelve")),
)


def listed(items: Iterable[str], last: str = msg("{others} and {last}")) -> str:
    """
    >>> listed(["Ada", "Ben", "Cy"]), listed(["Ada", "Ben"], OR)
    ('Ada, Ben and Cy', 'Ada or Ben')
    """
    first, *rest = items
    if not rest:
        return first
    text = catalogue().grammar.join(Series((first, *rest), shown(last), last != OR))
    return remembered(text, lambda: listed(map(reworded, (first, *rest)), last))


OR = msg("{others} or {last}")
COMMA = msg("{others}, {last}")


def sentences(*whole: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return remembered(" ".join(filter(None, whole)), lambda: sentences(*map(reworded, whole)), whole)


def paragraphs(*whole: str) -> str:
    """Each on a line of its own. Empty ones are left out."""
    return remembered("\n".join(filter(None, whole)), lambda: paragraphs(*map(reworded, whole)), whole)


def spelt(number: int) -> str:
    """In words up to twelve, and in figures beyond."""
    return tr(_NUMBERS[number]) if 0 <= number < len(_NUMBERS) else str(number)


def capitalised(text: str) -> str:
    return remembered(text[:1].upper() + text[1:], lambda: capitalised(reworded(text)), [text])


def name_of(name: str) -> str:
    """As it stands alone, on a plaque or a card. A name that a family made up stays as they wrote it."""
    return translated(NAME, name)


def with_english_article(name: str) -> str:
    """“the Library”, but “Anna’s Room”, “Our Kitchen”, “Bedroom 2” and “Upstairs”."""
    return name if _NEEDS_NO_ARTICLE.search(name) else f"the {name}"  # not a message


def the(name: str) -> str:
    """As it stands in a sentence. Articles differ, so the catalogue has each of the game's own whole."""
    return remembered(_with_article(name), lambda: the(name), [name])


def _with_article(name: str) -> str:
    english = with_english_article(name)
    if (found := translated(IN_A_SENTENCE, english)) != english:
        return found
    if english == name and name[-1:].isdigit():
        # Translators: a family's “Bedroom 2”, in a sentence. English gives it no article, but you may.
        return tr_in("a name that ends in a number", "{name}", name=name)
    # Translators: a room, floor or weapon that a family named. Your rules of grammar may guess its article.
    return name if english == name else tr("the {name}", name=name)
