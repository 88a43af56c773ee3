"""Text as the words that it says, whatever its case, accents and punctuation, and each noun's forms."""

import re
import unicodedata
from functools import lru_cache

# Unicode does not take these apart into a plain letter and an accent.
PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "&": " and ", "\N{FRACTION SLASH}": "/", "−": "-", "–": "-"}
)
APOSTROPHES = re.compile("['’‘`\N{ACUTE ACCENT}\N{MODIFIER LETTER APOSTROPHE}]")
FRACTION_SIGN = re.compile("(?=[¼-¾⅐-⅞])")
# not a message
FIGURE = r"""
    (?:(?<!\w)-)?                                           # a minus sign, unless it is a hyphen
    (?: \d+(?:st|nd|rd|th)\b                                # 21st
      | \d+\ ?/\ ?\d+                                       # 1/2
      | [1-9]\d{0,2}(?:[,\ ]\d{3})+(?![\d/])(?:\.\d+)?      # 1,000
      | (?<![\d,])(?:\d+,\d\d?|\d,\d+)(?![\d,])             # 1,5 and 0,125
      | \d+(?:\.\d+)? | (?<![\w.])\.\d+ )                   # 12, 1.5 and .5
"""
WORD = re.compile(rf"{FIGURE} | [^\W\d_]+", re.VERBOSE)

Words = tuple[str, ...]
MOST_SPARE_WORDS = 12
"""In a try, beyond those of the longest answer."""
MOST_WORDS_NEARED = 3
"""In an answer that can be nearly given."""


def words(text: str) -> Words:
    """The words and figures in `text`, in plain small letters."""
    spaced = FRACTION_SIGN.sub(" ", APOSTROPHES.sub("", text))
    apart = unicodedata.normalize("NFKD", spaced).casefold().translate(PLAIN)
    # not a message
    plain = "".join(letter for letter in apart if unicodedata.category(letter) not in ("Mn", "Cf"))
    return tuple(WORD.findall(plain))


def set_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The ending of one, and of many. An ending that starts with ^ must be the whole word.
ENDINGS = (
    ("mouse", "mice"),
    ("^louse", "lice"),
    ("goose", "geese"),
    ("tooth", "teeth"),
    ("foot", "feet"),
    ("child", "children"),
    ("person", "people"),
    ("man", "men"),
    ("^ox", "oxen"),
    ("^die", "dice"),
    ("cactus", "cacti"),
    ("fungus", "fungi"),
    ("octopus", "octopi"),
    ("fe", "ves"),
    ("lf", "lves"),
    ("af", "aves"),
    ("rf", "rves"),
    ("oof", "ooves"),
    ("ief", "ieves"),
    ("y", "ies"),
    *((ending, ending + "es") for ending in ("ss", "us", "as", "x", "z", "ch", "sh", "o")),
)
# These end in an s that makes another word, not a plural.
NOT_PLURALS = frozenset({"news", "lens", "his", "its", "yes", "mars", "goods", "chaos"})


@lru_cache(maxsize=2048)
def forms(word: str) -> frozenset[str]:
    """`word`, with whatever may be its plural or its singular."""
    found = {word}
    if len(word) > 2 and not word.endswith("s"):
        found.add(word + "s")
    elif len(word) > 3 and not word.endswith("ss"):
        found.add(word[:-1])
    for one, many in ENDINGS:
        found.add(re.sub(f"{one}$", many, word))
        found.add(re.sub(f"{'^' * one.startswith('^')}{many}$", one.lstrip("^"), word))
    return frozenset({word} if word in NOT_PLURALS else found - NOT_PLURALS)


@lru_cache(maxsize=2048)
def singular(word: str) -> str:
    """A guess, good enough to compare two words that were both guessed at."""
    return min(forms(word), key=lambda form: (len(form), form))
