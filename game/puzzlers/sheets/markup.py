"""The HTML and the gaps that quiz sites leave in their text. It is only ever read as text."""

import html
import re
from html.entities import html5

_INLINE = ("a", "b", "big", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u")
_BLOCKS = ("div", "p", "li", "ul", "ol", "pre", "center", "h1", "h2", "h3")
_TAG = re.compile(r"</?([a-z][a-z1-3]*)(?:\s[^<>]*)?>", re.IGNORECASE)
# With a space on each side, or alone, it is more likely being asked about.
_BREAK = re.compile(r"(?<=\S)<[bh]r(?: ?/| id=[^<>]*)?>|<br ?/?>(?=[\w<])", re.IGNORECASE)
_RAISED = re.compile(r"<(su[pb])>([^<>]*)</\1>", re.IGNORECASE)
_SMALL = {"sup": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "sub": "₀₁₂₃₄₅₆₇₈₉₊₋"}
_FIGURES = "0123456789+-"
_PICTURE = re.compile(r"""<img\s[^<>]*?src=(?:"([^"<>]*)"|'([^'<>]*)'|([^\s<>]+))[^<>]*>""", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^][]*\.\w{3,4}\]")
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|\w{1,32});")
_GAP = re.compile(r"\{\{c(\d{1,3})::([^{}]*?)(?:::([^{}]*))?\}\}")
_BLANK = "_____"


def without_markup(text: str) -> str:
    """A tag that is never closed, or an unknown one, is somebody's text and stays.

    >>> without_markup("Is 10<sup>2</sup> <b>big</b> &amp; is a <c &not; d?")
    'Is 10² big & is a <c ¬ d?'
    """
    return _without_entities(_bare(text))


def pieces_of(text: str) -> list[str]:
    """What stands between its bars, without markup. A bar that is written as an entity divides nothing.

    >>> pieces_of("<b>a|b</b>|c&#124;d")
    ['a', 'b', 'c|d']
    """
    return list(map(_without_entities, _bare(text).split("|")))


def picture_in(text: str) -> str:
    """The name of the first picture that it shows, if any."""
    found = "<" in text and _PICTURE.search(text)
    return html.unescape("".join(filter(None, found.groups()))) if found else ""


def with_a_gap(text: str) -> tuple[str, str]:
    """A flashcard's sentence with its first gap blanked, and what fills that; or it as it is, and nothing."""
    if "{{c" not in text or not (first := _GAP.search(text)):
        return text, ""

    def shown(gap: re.Match[str]) -> str:
        if gap[2] != first[2]:
            return gap[2]
        return f"{_BLANK} ({gap[3]})" if gap[3] else _BLANK

    return _GAP.sub(shown, text), first[2]


def _bare(text: str) -> str:
    if "<" in text:
        text = _without_tags(text)
    return _SOUND.sub("", text) if "[sound:" in text else text


def _without_entities(text: str) -> str:
    return _ENTITY.sub(_character, text) if "&" in text else text


def _without_tags(text: str) -> str:
    text = _BREAK.sub("\n", _RAISED.sub(_raised, _PICTURE.sub(" ", text)))
    small = text.lower()
    closed = {
        name
        for name in _INLINE + _BLOCKS
        if f"</{name}>" in small
        and re.search(rf"<{name}[\s>]", small)
        and (name == "div" or not re.search(rf"<{name}>(?:\s*|\s(?:and|\.\.\.|…)\s)</{name}>", small))
    }

    def stripped(tag: re.Match[str]) -> str:
        name = tag[1].lower()
        return tag[0] if name not in closed else "\n" * (name in _BLOCKS)

    return _TAG.sub(stripped, text)


def _raised(found: re.Match[str]) -> str:
    """Without this, ten squared would read as 102."""
    tag, text = found[1].lower(), found[2].replace("−", "-")
    if not text.strip(_FIGURES):
        return text.translate(str.maketrans(_FIGURES, _SMALL[tag])) or found[0]
    if tag == "sub" or text in ("st", "nd", "rd", "th", "e", "er", "re"):
        return text
    return f"^{text}" if len(text) == 1 else f"^({text})"


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if entity[1][0] == "#" else html5.get(f"{entity[1]};", entity[0])
