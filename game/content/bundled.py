"""What comes with the game: the main mansion and the Puzzlers."""

from collections.abc import Callable, Collection, Hashable, Iterable
from contextlib import suppress
from functools import cache, cached_property
from itertools import product

from game.edition import edition
from game.engine.board import Board
from game.engine.puzzler import READING_LEVELS, Level, Puzzler
from game.engine.seats import Listening
from game.i18n.messages import ENGLISH
from game.mansion.errors import MansionError
from game.mansion.layout import Layout, layout_of
from game.mansion.loading import load_mansion
from game.mansion.model import Mansion
from game.mansion.rebuilding import rebuild_mansion
from game.paths import ASSETS
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.edition_packs import edition_cards
from game.puzzlers.generators import GENERATORS, LISTENING_GAMES
from game.puzzlers.hands_on import TOYS
from game.puzzlers.languages import written_as
from game.puzzlers.stock import Maker, kinds_written, load_written
from game.puzzlers.toml_packs import load_packs

MAKERS = (*GENERATORS, *TOYS, *LISTENING_GAMES)


def kept_makers() -> list[Maker]:
    """Those that this edition has."""
    return [maker for maker in MAKERS if maker.kind not in edition().left_out.puzzlers]


def kinds_in(language: str) -> frozenset[str]:
    """The kinds of Puzzler that can be dealt in it."""
    return frozenset(kind for _, kind in _held(language, edition().left_out, edition().packs))


def levels_in(language: str) -> frozenset[Level]:
    """The levels at which there is something to deal in it."""
    return frozenset(level for level, _ in _held(language, edition().left_out, edition().packs))


@cache
def _held(language: str, *for_edition: Hashable) -> set[tuple[Level, str]]:
    """Our written Puzzlers are only skimmed, and are taken to serve all who can read."""
    makers = (one for one in kept_makers() if one.works_in(language) and Listening.NO in one.serves)
    return {
        *product(READING_LEVELS, kinds_written(language)),
        *((level, maker.kind) for maker in makers for level in maker.levels),
        *((card.level, card.kind) for card in edition_cards()),
    }


class BundledContent:
    """Each part is read when it is first wanted."""

    _rebuilt: tuple[Mansion | None, Mansion] | None = None
    """The latest mansion that was rebuilt for a save, after the one that it was made from."""

    def __init__(self) -> None:
        self._written: dict[str, tuple[Puzzler, ...]] = {}

    def new_dealer(
        self,
        dealing: Dealing,
        without: Collection[str],
        own: Iterable[Puzzler],
        host: str,
        can_show: Callable[[Puzzler], bool] = bool,
    ) -> Dealer:
        """If a saved game's own kinds of Puzzler have all gone from the game, it is dealt the others."""
        makers, specials = kept_makers(), edition_cards()
        kinds = {*(card.kind for card in (*self.puzzlers, *specials)), *(maker.kind for maker in makers)}
        without = without if kinds.difference(without) else ()
        return Dealer(
            self.puzzlers,
            makers,
            dealing,
            without,
            own=own,
            host=host,
            can_show=can_show,
            written_in=self.puzzlers_in,
            specials=specials,
        )

    def mansion_for(self, board: Board, layout: Layout, today: Mansion | None = None) -> Mansion:
        """The mansion for a saved game, from `today`'s mansion or else the main one.

        Raises ValueError as `check_layout` does.
        """
        with suppress(MansionError):
            today = today or self.mansion
        if today and _shows(today, board, layout):
            return today
        if not (self._rebuilt and self._rebuilt[0] is today and _shows(self._rebuilt[1], board, layout)):
            self._rebuilt = today, rebuild_mansion(board, layout, today)
        return self._rebuilt[1]

    @cached_property
    def mansion(self) -> Mansion:
        return load_mansion(edition().main_mansion)

    @cached_property
    def puzzlers(self) -> tuple[Puzzler, ...]:
        """Those in English, which the others may adapt. The edition's are read with them, to be ready."""
        edition_cards()
        # With none left out, an empty folder is a damaged install.
        return load_written(ENGLISH) if edition().left_out.puzzlers else load_packs(ASSETS / "puzzlers")

    def puzzlers_in(self, language: str) -> tuple[Puzzler, ...]:
        if written_as(language) == ENGLISH:
            return self.puzzlers
        if language not in self._written:
            self._written[language] = load_written(language)
        return self._written[language]


def _shows(mansion: Mansion, board: Board, layout: Layout) -> bool:
    return mansion.board == board and layout_of(mansion) == layout
