"""What the menus need of one game's screens."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.table.games import GameEntry
from game.ui.menus.guest_list import GuestList
from game.ui.menus.rule_cards import RuleCards
from game.ui.menus.services import HomeServices
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.table.table import AnyTable
    from game.ui.menus.how_to_play import Primer


class GameScreens(NamedTuple):
    """`open` shows a game that is in progress. A game with no `rule_cards` has only one set of rules."""

    primer: "Primer"
    setup: Callable[[HomeServices, GuestList], Screen]
    open: Callable[[HomeServices, "AnyTable"], object]
    rule_cards: RuleCards | None = None


def screens_of(game: GameEntry) -> GameScreens:
    """Imports the game, which the title's first frame does not wait for."""
    screens: GameScreens = game.load("SCREENS")
    return screens
