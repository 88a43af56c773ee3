"""Text as the words and figures that it says. Words keep their accents, and an elided one its apostrophe."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from game.puzzlers.judge.lexicon import Lexicon, bare, changed, folded
from game.puzzlers.plain_words import APOSTROPHES, FRACTION_SIGN

Words = tuple[str, ...]
PLACE = "th"
"""After a figure, it marks a place in a row, in a language where that is not the number."""
ROUGHLY, COMMA, AND = "~", ",", "&"
_SIGNS = str.maketrans({"\N{FRACTION SLASH}": "/", "−": "-", "–": "-", ";": COMMA})
_HEDGING_SIGNS = re.compile(r"[<>≤≥~≈](?= ?\d)|(?<=\d)\+(?! ?\d)")
_ACCENTS = dict(zip("\N{ACUTE ACCENT}'`^¨~", "\u0301\u0301\u0300\u0302\u0308\u0303", strict=True))
_LOOSE_ACCENT = re.compile("(?<=[aeiou])(?<!qu)[\N{ACUTE ACCENT}'`^¨]|(?<=n)~", re.IGNORECASE)
_OPENING_QUOTE = re.compile(r"(?<!\w)['`]\w")
# not a message
_FIGURE = r"""
    (?:(?<!\w)-)?                                                       # a minus sign, unless it is a hyphen
    (?: \d+\ ?/\ ?\d+                                                   # 1/2
      | (?P<grouped>[1-9]\d{0,2}(?:[THOUSANDS\ ']\d{3})+(?![\d/]))(?:[POINT]\d+)?    # 1.000,5
      | (?<!\d[.,])\d+[.,]\d+(?![.,]?\d)                                # 1,5 and 1.5, but not 1,2,3
      | \d+ )
"""
_WORD = {
    point: re.compile(
        rf"(?P<figure>{_FIGURE.replace('THOUSANDS', thousands).replace('POINT', point)})"
        r"(?P<ending>\.?[^\W\d_]+)? | [^\W\d_]+'? | [€$£%°&,≈]",
        re.VERBOSE,
    )
    for point, thousands in (",.", ".,")
}


@lru_cache(maxsize=2048)
def words_in(text: str, lexicon: Lexicon) -> Words:
    """Each figure is as `Fraction` writes it. Commas are kept, since they part numbers."""
    found: list[str] = []
    for match in _WORD[lexicon.numbers.decimal_mark].finditer(_rewritten(text, lexicon)):
        if not match["figure"]:
            found.append(match[0].replace("≈", ROUGHLY))
            continue
        figure, ending = _figure(match["figure"], match["grouped"]), (match["ending"] or "").lstrip(".")
        if ending in lexicon.numbers.figure_endings:
            found.append(figure + PLACE * lexicon.numbers.places_differ)
        else:
            found += filter(None, (figure, ending))
    return tuple(found)


def _rewritten(text: str, lexicon: Lexicon) -> str:
    """In small letters, and by the language's own rewrites. An accent may follow its letter: "an~o"."""
    if not _OPENING_QUOTE.search(text):
        text = _LOOSE_ACCENT.sub(lambda mark: _ACCENTS[mark[0]], text)
    text = folded(FRACTION_SIGN.sub(" ", APOSTROPHES.sub("'", text))).translate(_SIGNS)
    # not a message
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = re.sub(r"([£$€]) ?(\d[\d,.]*)", r"\2\1", _HEDGING_SIGNS.sub(" ≈ ", text))
    text = re.sub(r"(?<!\w)'(.+)'(?!\w)", r"\1", text)
    text = text if lexicon.spelling.accents else bare(text)
    return changed(text, lexicon.rewrites).strip() or text


def without_commas(said: Words) -> Words:
    return tuple(word for word in said if word != COMMA)


def is_figure(word: str) -> bool:
    return any(letter.isdigit() for letter in word)


def value_of(figure: str) -> Fraction | None:
    """None for a word, or a place in a row."""
    return Fraction(figure) if re.fullmatch(r"-?\d+(?:/[1-9]\d*)?", figure) else None


def _figure(written: str, grouped: str | None) -> str:
    if grouped:
        written = written.replace(grouped, re.sub(r"\D", "", grouped), 1)
    try:
        return str(Fraction(written.replace(" ", "").replace(",", ".")))
    except ZeroDivisionError:
        return written
