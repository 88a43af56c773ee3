"""Notes on the letters in a family's own things that no font on this computer can draw.

They are no mistakes: the rest of the text can be read, and another computer may have the font.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

import pygame

from game.i18n.messages import tr
from game.storage.cast import Cast, names_in
from game.text_files.plain_text import quoted
from game.ui.text.fonts import file_of, has, look_up_together
from game.ui.text.letters import letters
from game.ui.text.runs import is_plain, undrawable
from game.ui.text.theme import Face

if TYPE_CHECKING:  # The title screen imports this, and needs neither.
    from game.mansion.model import Mansion
    from game.puzzlers.packs import Pack

MOST_CODES = 3
_MOMENT = 0.004


class LetterSearch:
    """`in_pack`, a moment at a time, since only the loop may open fonts."""

    def __init__(self, pack: "Pack", as_note: Callable[[str], str]) -> None:
        self.notes: list[str] = []
        self._steps, self._as_note = _search(_in_cards(pack)), as_note

    def go_on(self) -> bool:
        """False once it is done."""
        until = time.perf_counter() + _MOMENT
        for note in self._steps:
            if note:
                self.notes.append(self._as_note(note))
            if time.perf_counter() > until:
                return True
        return False


def in_pack(pack: "Pack") -> list[str]:
    return _notes(_in_cards(pack))


def in_names(cast: Cast) -> list[str]:
    return _notes(names_in(cast))


def in_mansion(mansion: "Mansion") -> list[str]:
    """The names of floors, and what is on plaques, which name the rooms too."""
    texts = (
        (floor.name, text)
        for floor in mansion.floors
        for text in (floor.name, *(label.text for label in floor.labels))
    )
    return _notes(dict.fromkeys(texts))


def _in_cards(pack: "Pack") -> Iterator[tuple[str, str]]:
    texts = (
        (card.title, card.question, *card.answers, *card.choices, *card.hints, card.explanation)
        for card in pack.puzzlers
    )
    return zip(pack.places, map(" ".join, texts), strict=True)


def _notes(texts: Iterable[tuple[str, str]]) -> list[str]:
    return list(filter(None, _search(texts)))


def _search(texts: Iterable[tuple[str, str]]) -> Iterator[str]:
    """A note for each place that has any, and an empty one after every other small step of the work."""
    pygame.font.init()
    doubtful, used, missing = [], set[str](), set[str]()
    for place, text in texts:
        if not (text.isascii() or is_plain(line := " ".join(text.split()), Face.TEXT)):
            doubtful.append((place, line))
            used.update(letters(line))
        yield ""
    for _ in look_up_together({one for one in "".join(used) if not has(file_of(Face.TEXT), one)}):
        yield ""
    for letter in used:
        if undrawable(letter):
            missing.add(letter)
        yield ""
    for place, line in doubtful if missing else ():
        lacking = [letter for letter in dict.fromkeys(letters(line)) if letter in missing]
        yield _note(place, line, lacking) if lacking else ""


def _note(place: str, line: str, lacking: list[str]) -> str:
    """Letters go by number, for a note cannot draw them either."""
    word = next((word for word in line.split() if lacking[0] in word), line)
    codes = [f"U+{ord(character):04X}" for character in "".join(lacking)]
    # Translators: the place is such as “Row 5”, and the codes such as “U+5C71 U+7530”.
    return tr(
        "{place}: {word} will show boxes, for letters that no font on this computer "
        "has ({codes}). Spell it another way, or install a font and open the game again.",
        place=place,
        word=quoted(word),
        codes=" ".join(codes[:MOST_CODES]),
    )
