"""Text as the words that it says, for telling whether two titles, questions or headings are the same.

A stored deck's keys are made of these, so they never change.
"""

import re
import unicodedata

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


def words(text: str) -> tuple[str, ...]:
    """The words and figures in `text`, in plain small letters."""
    spaced = FRACTION_SIGN.sub(" ", APOSTROPHES.sub("", text))
    apart = unicodedata.normalize("NFKD", spaced).casefold().translate(PLAIN)
    # not a message
    plain = "".join(letter for letter in apart if unicodedata.category(letter) not in ("Mn", "Cf"))
    return tuple(WORD.findall(plain))
