"""What comes with the game: the main mansion and the Puzzlers."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cache, cached_property

from game.engine.board import Board
from game.engine.puzzler import Puzzler
from game.i18n.messages import ENGLISH
from game.mansion.errors import MansionError
from game.mansion.layout import Layout, layout_of
from game.mansion.loading import load_mansion
from game.mansion.model import Mansion
from game.mansion.rebuilding import rebuild_mansion
from game.paths import ASSETS, MAPS
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.generators import GENERATORS, LISTENING_GAMES
from game.puzzlers.hands_on import TOYS
from game.puzzlers.languages import written_as
from game.puzzlers.packs import load_packs
from game.puzzlers.stock import kinds_written, load_written

MAKERS = (*GENERATORS, *TOYS, *LISTENING_GAMES)


@cache
def kinds_in(language: str) -> frozenset[str]:
    """The kinds of Puzzler that can be dealt in it."""
    return frozenset({*kinds_written(language), *(one.kind for one in MAKERS if one.works_in(language))})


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
        kinds = {*(card.kind for card in self.puzzlers), *(maker.kind for maker in MAKERS)}
        without = without if kinds.difference(without) else ()
        return Dealer(
            self.puzzlers,
            MAKERS,
            dealing,
            without,
            own=own,
            host=host,
            can_show=can_show,
            written_in=self.puzzlers_in,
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
        return load_mansion(MAPS)

    @cached_property
    def puzzlers(self) -> tuple[Puzzler, ...]:
        """Those in English, which the others may adapt."""
        return load_packs(ASSETS / "puzzlers")

    def puzzlers_in(self, language: str) -> tuple[Puzzler, ...]:
        if written_as(language) == ENGLISH:
            return self.puzzlers
        if language not in self._written:
            self._written[language] = load_written(language)
        return self._written[language]


def _shows(mansion: Mansion, board: Board, layout: Layout) -> bool:
    return mansion.board == board and layout_of(mansion) == layout
