"""All that comes in the box: the mansion and the Puzzlers."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property

from game.engine.board import Board
from game.engine.puzzler import Puzzler
from game.mansion.errors import MansionError
from game.mansion.layout import Layout, layout_of
from game.mansion.loading import load_mansion
from game.mansion.model import Mansion
from game.mansion.rebuilding import rebuild_mansion
from game.paths import ASSETS, MAPS
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS
from game.puzzlers.packs import load_packs
from game.ui.board.pictures import HousePictures


class BundledContent:
    """Each part is read when it is first wanted."""

    _other: tuple[Mansion | None, HousePictures] | None = None
    """The latest house besides the main one, and the mansion that it was made from."""

    def new_dealer(
        self, dealing: Dealing, without: Collection[str], own: Sequence[Puzzler], host: str
    ) -> Dealer:
        """If a saved game's own kinds of Puzzler have all gone from the box, it is dealt the others."""
        makers = (*GENERATORS, *TOYS)
        kinds = {*(card.kind for card in self.puzzlers), *(maker.kind for maker in makers)}
        without = without if kinds.difference(without) else ()
        return Dealer(self.puzzlers, makers, dealing, without, own=own, host=host)

    def house_of(self, mansion: Mansion) -> HousePictures:
        if mansion is vars(self).get("mansion"):  # Asking for the main one would load it.
            return self.house
        if not (self._other and self._other[1].mansion is mansion):
            self._other = mansion, HousePictures(mansion)
        return self._other[1]

    def house_for(self, board: Board, layout: Layout, today: Mansion | None = None) -> HousePictures:
        """The house for a saved game, from `today`'s mansion or else the main one.

        Raises ValueError as `check_layout` does.
        """
        with suppress(MansionError):
            today = today or self.mansion
        if today and _shows(today, board, layout):
            return self.house_of(today)
        if not (self._other and self._other[0] is today and _shows(self._other[1].mansion, board, layout)):
            self._other = today, HousePictures(rebuild_mansion(board, layout, today))
        return self._other[1]

    @cached_property
    def mansion(self) -> Mansion:
        return load_mansion(MAPS)

    @cached_property
    def house(self) -> HousePictures:
        return HousePictures(self.mansion)

    @cached_property
    def puzzlers(self) -> tuple[Puzzler, ...]:
        return load_packs(ASSETS / "puzzlers")


def _shows(mansion: Mansion, board: Board, layout: Layout) -> bool:
    return mansion.board == board and layout_of(mansion) == layout
