"""Numbers that a synthesiser would misread. It says plain figures well, so those are left to it."""

import re
import unicodedata
from collections.abc import Callable

from game.i18n.messages import ENGLISH, language, msg, tr, tr_in, tr_n
from game.puzzlers.languages import written_as

_FRACTION_SIGNS = re.compile("[¼-¾⅐-⅞]")
_PARTS: dict[int, Callable[[int], str]] = {
    2: lambda count: tr_n("{count} half", "{count} halves", count),
    3: lambda count: tr_n("{count} third", "{count} thirds", count),
    4: lambda count: tr_n("{count} quarter", "{count} quarters", count),
    5: lambda count: tr_n("{count} fifth", "{count} fifths", count),
    6: lambda count: tr_n("{count} sixth", "{count} sixths", count),
    8: lambda count: tr_n("{count} eighth", "{count} eighths", count),
    10: lambda count: tr_n("{count} tenth", "{count} tenths", count),
}
_UNITS: dict[str, Callable[[int, str], str]] = {
    "mm": lambda count, said: tr_n("{amount} millimetre", "{amount} millimetres", count, amount=said),
    "cm": lambda count, said: tr_n("{amount} centimetre", "{amount} centimetres", count, amount=said),
    "m": lambda count, said: tr_n("{amount} metre", "{amount} metres", count, amount=said),
    "km": lambda count, said: tr_n("{amount} kilometre", "{amount} kilometres", count, amount=said),
    "g": lambda count, said: tr_n("{amount} gram", "{amount} grams", count, amount=said),
    "kg": lambda count, said: tr_n("{amount} kilogram", "{amount} kilograms", count, amount=said),
    "ml": lambda count, said: tr_n("{amount} millilitre", "{amount} millilitres", count, amount=said),
    "°C": lambda count, said: tr_n("{amount} degree Celsius", "{amount} degrees Celsius", count, amount=said),
    "°F": lambda count, said: tr_n(
        "{amount} degree Fahrenheit", "{amount} degrees Fahrenheit", count, amount=said
    ),
    "£": lambda count, said: tr_n("{amount} pound", "{amount} pounds", count, amount=said),
    "$": lambda count, said: tr_n("{amount} dollar", "{amount} dollars", count, amount=said),
    "€": lambda count, said: tr_n("{amount} euro", "{amount} euros", count, amount=said),
}
_SIGNS = {
    "+": msg("plus"),
    "−": msg("minus"),
    "-": msg("minus"),
    "–": msg("minus"),
    "×": msg("times"),
    "x": msg("times"),
    "*": msg("times"),
    "÷": msg("divided by"),
    "/": msg("divided by"),
    "=": msg("equals"),
    "<": msg("is less than"),
    ">": msg("is more than"),
}
NUMERAL = r"(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})"
# not a message
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth twenty-first twenty-second twenty-third"
)
_WORTH = {"I": 1, "V": 5, "X": 10}
# not a message
_COUNTED = "Act|Apollo|Book|Chapter|Class|Episode|Level|Mark|Part|Room|Scene|Stage|Type|Volume|War"
# not a message
_CROWNED = (
    "Alexander|Benedict|Catherine|Charles|Cleopatra|Edward|Elizabeth|Frederick|George|Henry|Ivan|James|John"
    "|Leo|Louis|Mary|Napoleon|Nicholas|Paul|Peter|Philip|Pius|Ramesses|Richard|Wilhelm|William"
)
# not a message
_BEFORE_A_YEAR = (
    r"in|since|until|till|from|by|before|after|around|about|of|year|born|died|dated|between|and|to"
    r"|January|February|March|April|May|June|July|August|September|October|November|December"
)
_YEAR = r"(10[1-9]\d|1[1-9]\d\d|20[1-9]\d)"
# not a message
_NOT_A_COUNT = r"(?![.,]?\d|\w| (?!was\b|is\b|as\b|has\b)[a-z]+s\b)"


def is_english() -> bool:
    return written_as(language()) == ENGLISH


def numbers_said(text: str) -> str:
    """
    >>> numbers_said("In 1905, at 3:05, Henry VIII had 1½ kg.")
    'In 19 oh 5, at 3 oh 5, Henry the eighth had 1 and a half kilograms.'
    """
    text = re.sub(rf"(\d?)({_FRACTION_SIGNS.pattern})", _in_figures, text)
    for pattern, reword in _IN_ENGLISH if is_english() else _IN_OTHER_LANGUAGES:
        text = re.sub(pattern, reword, text)
    return text


def _in_figures(found: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", found[2]).replace("\N{FRACTION SLASH}", "/")
    return f"{found[1]} {fraction}" if found[1] else fraction


def _fraction(found: re.Match[str]) -> str:
    whole, top, bottom = found[1], int(found[2]), int(found[3])
    if (top, bottom) == (1, 2):
        part = tr("a half")
    else:
        part = _PARTS[bottom](top) if bottom in _PARTS else tr("{top} over {bottom}", top=top, bottom=bottom)
    return tr("{whole} and {fraction}", whole=whole, fraction=part) if whole else part


def _measure(amount: str, unit: str) -> str:
    return _UNITS[unit](1 if amount == "1" else 2, amount)


def _money(found: re.Match[str]) -> str:
    whole = _measure(found[2], found[1])
    return f"{whole} {int(found[3])}" if found[3] and int(found[3]) else whole


def _in_pairs(first: str, second: str, if_round: str) -> str:
    if second == "00":
        return tr(if_round, number=int(first))
    if second[0] == "0":
        # Translators: a time or a year, such as 3:05 or 1905.
        return tr("{first} oh {second}", first=int(first), second=second[1])
    return f"{int(first)} {second}"


def _time(found: re.Match[str]) -> str:
    return _in_pairs(found[1], found[2], msg("{number} o’clock"))


def _year(year: str) -> str:
    return _in_pairs(year[:2], year[2:], msg("{number} hundred"))


def _decade(found: re.Match[str]) -> str:
    # not a message
    names = "hundreds tens twenties thirties forties fifties sixties seventies eighties nineties"
    return f"{found[1]} {names.split()[int(found[2])]}"


def _worth(numeral: str) -> int:
    worths = [_WORTH[letter] for letter in numeral]
    return sum(-one if one < after else one for one, after in zip(worths, [*worths[1:], 0], strict=True))


def _monarch(found: re.Match[str]) -> str:
    """In words, since a synthesiser spells out “2nd’s”."""
    if (number := _worth(found[2])) > len(ordinals := _ORDINALS.split()):
        return f"{found[1]} {number}"
    return f"{found[1]} the {ordinals[number - 1]}"  # not a message


def _sign(found: re.Match[str]) -> str:
    return f" {tr(_SIGNS[found[0].strip()])} "


def _range(found: re.Match[str]) -> str:
    return tr_in("a range of numbers", "{first} to {last}", first=found[1], last=found[2])


_AMOUNT = r"\d[\d,]*(?:\.\d+)?(?: \d/\d)?"
_Rewording = tuple[str, Callable[[re.Match[str]], str]]
_MEASURES: _Rewording = (
    rf"\b({_AMOUNT}) ?(mm|cm|km|kg|ml|m|g|°C|°F)\b(?![/²³’'])",
    lambda found: _measure(found[1], found[2]),
)
_FRACTIONS: _Rewording = (r"(?<![\d/])(?:(\d+) (?=\d/))?(\d{1,3})/(\d{1,3})(?![\d/])", _fraction)
_SUMS: tuple[_Rewording, ...] = (
    (r"(?<=\d)[-–](?=\d+ ?=)|(?<=\d) [-–/] (?=\d)|(?<=\d) ?[x*] ?(?=\d)|(?<![^\s(])-(?=\d)", _sign),
    (r"(\d+)–(\d+)", _range),
    (r" ?[+−×÷=] ?| [<>] ", _sign),
)
# not a message
_IN_ENGLISH: tuple[_Rewording, ...] = (
    (r"([£$€])(\d+(?:,\d{3})*)(?:\.(\d\d))?\b(?!\.\d| [mb]illion)", _money),
    _MEASURES,
    (r"(?<![\d:])([01]?\d|2[0-4]):([0-5]\d)(?!:?\d)", _time),
    _FRACTIONS,
    (r"\b(1[1-9])(\d)0’?s\b", _decade),
    (rf"\b{_YEAR}[–-]{_YEAR}\b", lambda found: f"{_year(found[1])}–{_year(found[2])}"),
    (
        rf"\b((?i:{_BEFORE_A_YEAR}),? (?:\d\d?, )?){_YEAR}{_NOT_A_COUNT}",
        lambda found: found[1] + _year(found[2]),
    ),
    (rf"^{_YEAR}(?=\.?$)", lambda found: _year(found[1])),
    (rf"\b({_COUNTED}) ({NUMERAL})\b(?![’'])", lambda found: f"{found[1]} {_worth(found[2])}"),
    (rf"\b((?:King|Queen|Pope|Tsar|Emperor) [A-Z][a-z]+|{_CROWNED}) ({NUMERAL})\b(?![’'][^s])", _monarch),
    *_SUMS,
)
_IN_OTHER_LANGUAGES = (_MEASURES, _FRACTIONS, *_SUMS)
"""Money, times, years and monarchs are said in each language's own way, which its voice knows."""
