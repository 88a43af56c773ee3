"""What the game can deal in one language."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.edition import WRITTEN, edition
from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level, Puzzler
from game.engine.seats import Listening
from game.i18n.messages import in_language
from game.puzzlers.decks import key
from game.puzzlers.ear.cards import suits
from game.puzzlers.languages import folder_of, words_file, written_as
from game.puzzlers.themes import Theme
from game.puzzlers.toml_packs import load_packs, packs_in
from game.text_files.plain_text import decode

_KIND = re.compile(r"""^[ \t]*kind[ \t]*=[ \t]*["'](.+?)["']""", re.MULTILINE)


class Maker(NamedTuple):
    """Makes a fresh Puzzler of one kind, at any of `levels`. Saves hold `name`, so it never changes.

    It `serves` those without sight only if every card that it makes can be solved by ear. One that
    `hides_words` works only in a language that lists some.
    """

    name: str
    kind: str
    make: Callable[[Level, Chance], Puzzler]
    levels: Sequence[Level] = READING_LEVELS
    serves: Collection[Listening] = (Listening.NO, Listening.READ_ALOUD)
    hides_words: bool = False

    def works_in(self, language: str) -> bool:
        return not self.hides_words or words_file(language, "generators").is_file()

    def make_in(self, language: str, level: Level, chance: Chance) -> Puzzler:
        with in_language(language):
            return replace(self.make(level, chance), language=language)


def load_written(language: str) -> tuple[Puzzler, ...]:
    """The game's own Puzzlers in that language, which may have none."""
    folder, code = folder_of(language), written_as(language)
    cards = load_packs(folder) if packs_in(folder) and WRITTEN not in edition().left_out.puzzlers else ()
    return tuple(
        replace(card, language=code) for card in cards if edition().left_out.keeps_written(card.kind)
    )


def kinds_written(language: str) -> set[str]:
    """Those of `load_written`, skimmed from the files. A menu cannot wait for the cards."""
    texts = (decode(file.read_bytes()) for file in packs_in(folder_of(language)))
    return set(filter(edition().left_out.keeps_written, (kind for text in texts for kind in kinds_of(text))))


def kinds_of(pack: str) -> set[str]:
    """Skimmed from a pack's text."""
    return {kind.lower() for kind in _KIND.findall(pack)}


class Stock:
    """A card that adapts an `english` one goes by its key, so that to meet either is to have met both."""

    def __init__(
        self, language: str, written: Iterable[Puzzler], makers: Iterable[Maker], english: Iterable[Puzzler]
    ) -> None:
        self.language = language
        self._originals = {card.title: card for card in english}
        self.cards = {key(self._originals.get(card.adapts, card)): card for card in written}
        self.makers = [maker for maker in makers if maker.works_in(language)]
        self._held = {listening: self._find(listening) for listening in Listening}

    def held_for(self, listening: Listening) -> set[tuple[Level, str]]:
        """The levels and kinds that there are for somebody who listens so."""
        return self._held[listening]

    def belongs(self, theme: Theme, card: Puzzler) -> bool:
        return theme.suits(card, self._originals.get(card.adapts))

    def _find(self, listening: Listening) -> set[tuple[Level, str]]:
        written = {(card.level, card.kind) for card in self.cards.values() if suits(card, listening)}
        serving = (maker for maker in self.makers if listening in maker.serves)
        return written | {(level, maker.kind) for maker in serving for level in maker.levels}
