"""The Puzzlers that an edition brings, from packs of any kind, and the deck that they are dealt from."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.edition import edition
from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import language, tr
from game.puzzlers.decks import OwnCards, OwnDealing, OwnDeck, Wanted
from game.puzzlers.ear.cards import suits
from game.puzzlers.packs import PackError, mistake_at
from game.puzzlers.photographs import PhotographError, photograph_in, photographs_folder
from game.puzzlers.sheets import read_pack

SPECIAL = "special"
"""The kind of those that have none of ours, as no row of a sheet has."""
_OUR_KINDS = ("riddle", "wordplay", "cryptic", "logic", "numbers", "trivia", "picture")


def edition_cards() -> OwnCards:
    """All or nothing: raises PackError. A photograph goes by its pack's name, and then its own."""
    return _read(edition().packs, language())


def edition_photograph(name: str) -> Path | None:
    """The file that one of the `edition_cards` means, unless a later version has done away with it."""
    pack_name, _, within = name.partition("/")
    for pack in edition().packs:
        if pack.name == pack_name:
            with suppress(PhotographError):
                return photograph_in(photographs_folder(pack), within)
    return None


@cache
def _read(packs: tuple[Path, ...], language: str) -> OwnCards:
    """A card with no title is given one in the `language` that is on."""
    mistakes: list[str] = []
    cards = [card for file in packs for card in _cards_in(file, mistakes)]
    if mistakes:
        raise PackError("\n".join(mistakes))
    return OwnCards(cards)


def _cards_in(file: Path, mistakes: list[str]) -> Iterator[Puzzler]:
    try:
        pack = read_pack(file)
    except PackError as error:
        mistakes.append(str(error))
        return
    mistakes += (f"{file}: {mistake}" for mistake in pack.mistakes)
    if not (pack.puzzlers or pack.mistakes):
        mistakes.append(mistake_at(str(file), tr("it holds no Puzzlers")))
    for card in pack.puzzlers:
        kind = card.kind if card.kind in _OUR_KINDS else SPECIAL
        yield replace(card, kind=kind, photograph=card.photograph and f"{file.name}/{card.photograph}")


class EditionDeck(OwnDeck):
    """As a family's deck, but that its kinds can be switched off, and that it may be all there is."""

    def __init__(
        self,
        cards: Iterable[Puzzler],
        share: int,
        dealt: tuple[str, ...],
        chance: Chance,
        seen: Iterable[str],
    ) -> None:
        super().__init__(cards, OwnDealing(share=share, dealt=dealt), chance, seen)

    def __bool__(self) -> bool:
        return bool(self._cards)

    @property
    def kinds(self) -> set[str]:
        return {card.kind for card in self._cards.values()}

    def now_and_then(self, wanted: Wanted) -> Puzzler | None:
        """As often as its share, while it has any that this game has not had."""
        return self._pick(wanted.level, self._unfit(wanted)) if self._is_due() else None

    def without_fail(self, wanted: Wanted) -> Puzzler | None:
        """At the nearest level, beginning again when all have been dealt. None only if no card is fit."""
        unfit = self._unfit(wanted)
        levels = {card.level for key, card in self._cards.items() if key not in unfit}
        if wanted.level is not Level.LITTLE_ONE:
            levels.discard(Level.LITTLE_ONE)
        if not levels:
            return None
        level = max((one for one in levels if one <= wanted.level), default=min(levels))
        if card := self._pick(level, unfit):
            return card
        # The newer half stay out, so that nothing is met again at once.
        used = [
            key for key in self._dealt if key in self and key not in unfit and self._cards[key].level is level
        ]
        for key in used[: (len(used) + 1) // 2]:
            del self._dealt[key]
        return self._pick(level, unfit)

    def _unfit(self, wanted: Wanted) -> set[str]:
        return {
            key
            for key, card in self._cards.items()
            if card.kind in wanted.without or not suits(card, wanted.listening)
        }
