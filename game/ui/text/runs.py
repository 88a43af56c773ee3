"""Splitting a line into runs, each of which has one font, one script and one direction."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.ui.text.fonts import file_of, has, system_font
from game.ui.text.letters import is_latin, letters, pattern
from game.ui.text.theme import Face

UNSHAPED = ("Latn", "Cyrl", "Grek")  # not a message
# not a message
SCRIPTS = (
    *UNSHAPED,
    *("Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg", "Armn", "Geor", "Ethi", "Tfng"),
    *("Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym", "Sinh", "Mtei", "Cakm"),
    *("Thai", "Laoo", "Khmr", "Mymr", "Tibt", "Mong", "Java", "Bali", "Sund", "Lana", "Cham", "Hang"),
)
"""ISO 15924 codes. A letter of any other script is drawn, but not joined to its neighbours."""
_SCRIPT = "|".join(
    [
        *(rf"(?P<{code}>\p{{Script_Extensions={code}}})" for code in SCRIPTS),
        r"(?P<Hani>[\p{Script_Extensions=Hani}\p{Script_Extensions=Hira}\p{Script_Extensions=Kana}])",
        r"(?P<Zyyy>\p{Letter})",
    ]
)
_EMOJI = r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\ufe0f\u20e3\p{Emoji_Modifier}]"
_ARABIC = "Arab"  # not a message
_WITHIN_A_NAME = frozenset(" \xa0-'’.")
BOXES = Face.TEXT
"""For a letter that no font has. Marcellus would leave a gap and not a box."""


class ScriptKind(NamedTuple):
    """Spaces, digits and most signs have no script."""

    script: str = ""
    leftward: bool = False
    emoji: bool = False

    @property
    def shaping(self) -> "ScriptKind":
        """All that the shaper needs to be told."""
        return self._replace(script="") if self.script in UNSHAPED else self


@lru_cache(maxsize=4096)
def kind_of(letter: str) -> ScriptKind:
    if pattern(_EMOJI).match(letter):
        return ScriptKind(emoji=True)
    found = pattern(_SCRIPT).match(letter)
    script = found.lastgroup if found else None
    return ScriptKind(script or "", unicodedata.bidirectional(letter[0]) in ("R", "AL"))


def leftward_letters(line: Sequence[str]) -> list[bool]:
    """Which letters lie in a stretch that is read from right to left.

    The game's sentences run left to right, so a stretch ends where a name would. Unicode's own algorithm
    would draw the score in “NAME: 3”, and the next name in a list, on the wrong side.
    """
    turned = [False] * len(line)
    last: int | None = None
    for place, letter in enumerate(line):
        kind = kind_of(letter)
        if kind.leftward or (last is not None and kind.script == _ARABIC):
            first = place if last is None else last
            turned[first : place + 1] = [True] * (place + 1 - first)
            last = place
        elif letter not in _WITHIN_A_NAME:
            last = None
    return turned


class Run(NamedTuple):
    """`start` is its place in the line, in the order of typing."""

    start: int
    text: str
    file: Path
    kind: ScriptKind


def is_plain(text: str, face: Face) -> bool:
    """Whether the face can draw it all at one go, as it can nearly all of the game's own words."""
    return text.isascii() or (is_latin(text) and has(file_of(face), text))


def undrawable(text: str) -> list[str]:
    """The letters that no font on this computer has. They would be drawn as boxes."""
    return [] if text.isascii() else [one for one in letters(_spaced(text)) if not _font_for(one, Face.TEXT)]


@lru_cache(maxsize=1024)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    """In order from left to right."""
    if is_plain(text, face):
        return (Run(0, text, file_of(face), ScriptKind()),)
    pieces = list(_pieces(letters(_spaced(text)), face))
    turned = leftward_letters([piece.text for piece in pieces])
    ordered: list[Run] = []
    for leftward, stretch in groupby(zip(turned, pieces, strict=True), key=lambda pair: pair[0]):
        joined = list(_joined([piece for _, piece in stretch]))
        ordered += reversed(joined) if leftward else joined
    return tuple(ordered)


def _pieces(line: list[str], face: Face) -> Iterator[Run]:
    """One for each letter. A word keeps to one font if any has all of it."""
    start = 0
    for kind, group in groupby(line, key=kind_of):
        word = list(group)
        whole = _font_for("".join(word), face) if kind.script else None
        for letter in word:
            yield Run(start, letter, whole or _font_for(letter, face) or file_of(BOXES), kind)
            start += len(letter)


def _joined(pieces: list[Run]) -> Iterator[Run]:
    for _, group in groupby(pieces, key=lambda piece: (piece.file, piece.kind.shaping)):
        alike = list(group)
        yield alike[0]._replace(text="".join(piece.text for piece in alike))


def _font_for(text: str, face: Face) -> Path | None:
    # Joiners and selectors need no glyph, and an accent needs none if its letter has one that includes it.
    needed = unicodedata.normalize("NFC", pattern(r"\p{Default_Ignorable_Code_Point}").sub("", text))
    fallback = Face.BOLD if face in (Face.BOLD, Face.HEADING) else Face.TEXT
    ours = next((file for file in map(file_of, (face, fallback)) if has(file, needed)), None)
    if kind_of(text).emoji:
        return system_font(needed, emoji=True) or ours
    last_resort = (file for file in map(file_of, Face) if has(file, needed))
    return ours or system_font(needed, emoji=False) or next(last_resort, None)


def _spaced(text: str) -> str:
    """Every kind of space is drawn as the usual one."""
    return pattern(r"\p{Separator}").sub(" ", text)
