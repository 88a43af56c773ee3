"""Lists, number words, and the forms that a name takes in a sentence."""

import re
from collections.abc import Callable, Iterable
from typing import Self

from game.i18n.messages import msg, tr, translated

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
    *others, final = items
    return tr(last, others=", ".join(others), last=final) if others else final


OR = msg("{others} or {last}")
COMMA = msg("{others}, {last}")


def sentences(*whole: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, whole))


def spelt(number: int) -> str:
    """In words up to twelve, and in figures beyond."""
    return tr(_NUMBERS[number]) if 0 <= number < len(_NUMBERS) else str(number)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Noun(str):
    """A name as it usually stands in a sentence. A message may ask for another form of it.

    `{room:cap}` begins a sentence. Any other form, such as `{room:dative}`, is a context in the catalogue.
    """

    _in_form: Callable[[str], str]

    def __new__(cls, usual: str, in_form: Callable[[str], str] = lambda form: "") -> Self:
        noun = super().__new__(cls, usual)
        noun._in_form = in_form
        return noun

    def __format__(self, form: str) -> str:
        usual = str.__str__(self)
        return capitalised(usual) if form == "cap" else (form and self._in_form(form)) or usual


def name_of(name: str) -> str:
    """As it stands alone, on a plaque or a card. A name that a family made up stays as they wrote it."""
    return translated(NAME, name)


def with_english_article(name: str) -> str:
    """“the Library”, but “Anna’s Room”, “Our Kitchen”, “Bedroom 2” and “Upstairs”."""
    return name if _NEEDS_NO_ARTICLE.search(name) else f"the {name}"  # not a message


def the(name: str) -> Noun:
    """Articles and cases differ from name to name, so the catalogue has each of the game's own whole."""
    english = with_english_article(name)

    def in_form(form: str) -> str:
        return "" if (found := translated(form, english)) == english else found

    return Noun(in_form(IN_A_SENTENCE) or (name if english == name else tr("the {name}", name=name)), in_form)
