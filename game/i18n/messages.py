"""All that a player reads is a whole message in a gettext catalogue, with named fields.

>>> tr("{name} rolled {face}.", name="Ada", face=7)
'Ada rolled 7.'
>>> tr_n("{count} card left", "{count} cards left", 1)
'1 card left'
"""

import gettext

from game.i18n.marker import msg
from game.paths import ASSETS

__all__ = [
    "DOMAIN",
    "LOCALES",
    "language",
    "languages",
    "msg",
    "set_language",
    "shown",
    "tr",
    "tr_in",
    "tr_n",
    "translated",
]

DOMAIN = "mansion-nights"
LOCALES = ASSETS / "locale"
ENGLISH = "en"

_language = ENGLISH
_catalogue = gettext.NullTranslations()


def languages() -> list[str]:
    return [ENGLISH, *sorted(file.parts[-3] for file in LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))]


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """One of `languages()`. What has already been worded, such as a dealt Puzzler, stays as it is."""
    global _language, _catalogue
    _catalogue = (
        gettext.NullTranslations() if code == ENGLISH else gettext.translation(DOMAIN, LOCALES, [code])
    )
    _language = code


def tr(message: str, /, **fields: object) -> str:
    """`message` must be ours. A player's own text goes in a field, where its braces mean nothing."""
    return _catalogue.gettext(message).format(**fields) if message else ""


def tr_n(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that the language uses for `count`, which is also a field."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def tr_in(context: str, message: str, /, **fields: object) -> str:
    """For words that are alike in English but have two meanings. `context` tells a translator which."""
    return _catalogue.pgettext(context, message).format(**fields)


def translated(context: str, text: str) -> str:
    """For text from a file, such as a room's name. If the catalogue does not have it, it stays as it is."""
    return _catalogue.pgettext(context, text)


def shown(text: str) -> str:
    """For a place that is given both a constant that `msg` marked, and text that is already worded."""
    return _catalogue.gettext(text) if text else ""
