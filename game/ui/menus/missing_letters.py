"""Notes on the letters in a family's own things that no font on this computer can draw.

They are no mistakes: the rest of the text can be read, and another computer may have the font.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import pygame

from game.i18n.messages import tr
from game.storage.cast import Cast, names_in
from game.text_files.plain_text import quoted
from game.ui.text.letters import letters
from game.ui.text.runs import all_undrawable, is_plain
from game.ui.text.theme import Face

if TYPE_CHECKING:  # The title screen imports this, and needs neither.
    from game.mansion.model import Mansion
    from game.puzzlers.packs import Pack

MOST_CODES = 3


def in_pack(pack: "Pack") -> list[str]:
    texts = (
        (card.title, card.question, *card.answers, *card.choices, *card.hints, card.explanation)
        for card in pack.puzzlers
    )
    return _notes(zip(pack.places, map(" ".join, texts), strict=True))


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


def _notes(texts: Iterable[tuple[str, str]]) -> list[str]:
    """One for each place that has any. Letters go by number, for a note cannot draw them either."""
    pygame.font.init()
    lines = ((place, " ".join(text.split())) for place, text in texts)
    doubtful = [(place, line) for place, line in lines if not is_plain(line, Face.TEXT)]
    missing = all_undrawable(line for _, line in doubtful)
    notes = []
    for place, line in doubtful if missing else ():
        if lacking := [letter for letter in dict.fromkeys(letters(line)) if letter in missing]:
            word = next((word for word in line.split() if lacking[0] in word), line)
            codes = [f"U+{ord(character):04X}" for character in "".join(lacking)]
            # Translators: the place is such as “Row 5”, and the codes such as “U+5C71 U+7530”.
            note = tr(
                "{place}: {word} will show boxes, for letters that no font on this computer "
                "has ({codes}). Spell it another way, or install a font and open the game again.",
                place=place,
                word=quoted(word),
                codes=" ".join(codes[:MOST_CODES]),
            )
            notes.append(note)
    return notes
