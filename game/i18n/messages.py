"""All that a player reads is a whole message in a gettext catalogue, with named fields.

>>> tr("{name} rolled {face}.", name="Ada", face=7)
'Ada rolled 7.'
>>> tr_n("{count} card left", "{count} cards left", 1)
'1 card left'
"""

import gettext
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import BinaryIO

from game.edition import edition
from game.i18n.inflection import BAR, Grammar
from game.i18n.marker import msg
from game.i18n.rewording import remembered, remembered_for_good, reworded_fields
from game.paths import ASSETS

__all__ = [
    "DOMAIN",
    "ENGLISH",
    "LOCALES",
    "PSEUDO",
    "catalogue",
    "in_language",
    "language",
    "language_name",
    "languages",
    "msg",
    "set_language",
    "shown",
    "spoken_languages",
    "tr",
    "tr_in",
    "tr_n",
    "translated",
]

DOMAIN = "mansion-nights"
LOCALES = ASSETS / "locale"
ENGLISH = "en"
PSEUDO = "pseudo"
"""A made-up language, for finding text that missed the catalogue or does not fit."""
# Translators: not to be translated. Write your language's rules for genders, cases and contractions here,
# one to a line. docs/translating.md explains them.
RULES = msg("Rules of grammar")
_FIELD_AND_STOP = re.compile(r"(\{(\w+)(?::[\w,]*)?\})\.(?!\S)")
_ENDS_A_SENTENCE = re.compile(r"([!?…]|\w\.)$")


class Catalogue(gettext.GNUTranslations):
    """A compiled language. With no file, it is English."""

    def __init__(self, file: BinaryIO | None = None) -> None:
        self._catalog: dict[object, str] = {}
        self.plural = lambda count: int(count != 1)
        super().__init__(file)
        self.grammar = Grammar(self._catalog.pop(RULES, ""))
        self._catalog |= {key: self.grammar.learn(text) for key, text in self._catalog.items() if BAR in text}

    def fill(self, message: str, fields: dict[str, object]) -> str:
        if "}." in message:
            message = _without_second_stops(message, fields)
        if ":" in message:
            fields = {
                name: _Number(value) if isinstance(value, int | float) else value
                for name, value in fields.items()
            }
        return self.grammar.fill(message, fields)


def _without_second_stops(message: str, fields: dict[str, object]) -> str:
    """A field such as “Shoo!” or “Ben Jr.” ends its sentence by itself."""
    return _FIELD_AND_STOP.sub(
        lambda found: found[1] if _ENDS_A_SENTENCE.search(str(fields.get(found[2]))) else found[0], message
    )


class _Number:
    """Python writes “1,234.5”. Other languages part their figures with other marks."""

    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, asked: str) -> str:
        if asked[:2].isalpha() and len(asked) > 1:
            # A form, such as the “1er” of a French date.
            return catalogue().grammar.inflect(str(self._value), asked)
        # Translators: only the two marks are read: the one between thousands, and the decimal one.
        marks = tr_in("how numbers are written", "1,234.5")
        return format(self._value, asked).translate({ord(","): marks[1], ord("."): marks[5]})


_language = ENGLISH
_borrowed: ContextVar[str | None] = ContextVar("borrowed", default=None)


def languages() -> list[str]:
    """English is always among them, even in an edition that does not offer it."""
    compiled = {file.parts[-3] for file in LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")}
    return [ENGLISH, *sorted(compiled.difference(edition().left_out.languages))]


def spoken_languages() -> list[str]:
    """Those that a family is offered."""
    return [code for code in languages() if code not in (PSEUDO, *edition().left_out.languages)]


def language() -> str:
    return _borrowed.get() or _language


def language_name(code: str) -> str:
    """As its own speakers know it, whichever language is on."""
    with in_language(code):
        # Translators: not “English”, but what your language calls itself, such as “Deutsch”.
        return tr_in("the name of this language", "English")


def set_language(code: str) -> None:
    """One of `languages()`. What has already been worded, such as a dealt Puzzler, stays as it is."""
    global _language
    _load(code)
    _language = code


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """For a moment and on this thread alone, as for the Puzzler of a guest with a language of their own."""
    token = _borrowed.set(code)
    try:
        yield
    finally:
        _borrowed.reset(token)


def catalogue() -> Catalogue:
    return _load(language())


@cache
def _load(code: str) -> Catalogue:
    if code == ENGLISH:
        return Catalogue()
    with (LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}.mo").open("rb") as file:
        return Catalogue(file)


def tr(message: str, /, **fields: object) -> str:
    """`message` must be ours. A player's own text goes in a field, where its braces mean nothing."""
    now = catalogue()
    text = now.fill(now.gettext(message), fields) if message else ""
    return _noted(text, lambda: tr(message, **reworded_fields(fields)), fields.values())


def tr_n(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that the language uses for `count`, which is also a field."""
    now = catalogue()
    text = now.fill(now.ngettext(singular, plural, count), fields | {"count": count})
    return _noted(text, lambda: tr_n(singular, plural, count, **reworded_fields(fields)), fields.values())


def tr_in(context: str, message: str, /, **fields: object) -> str:
    """For words that are alike in English but have two meanings. `context` tells a translator which."""
    now = catalogue()
    text = now.fill(now.pgettext(context, message), fields)
    return _noted(text, lambda: tr_in(context, message, **reworded_fields(fields)), fields.values())


def translated(context: str, text: str) -> str:
    """For text from a file, such as a room's name. If the catalogue does not have it, it stays as it is."""
    found = catalogue().pgettext(context, text)
    return found if _borrowed.get() else remembered_for_good(found, lambda: translated(context, text))


def shown(text: str) -> str:
    """For a place that is given both a constant that `msg` marked, and text that is already worded."""
    found = catalogue().gettext(text) if text else ""
    return _noted(found, lambda: shown(text), [text])


def _noted(text: str, again: Callable[[], str], parts: Collection[object] = ()) -> str:
    """What is worded in a borrowed language is not to follow the table's."""
    return text if _borrowed.get() else remembered(text, again, parts)
