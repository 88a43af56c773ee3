"""One game on the menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.storage.autosaver import Autosaver
from game.storage.cast import CastError
from game.ui.menus.guest_list import GuestList
from game.ui.menus.services import HomeServices
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.menus.how_to_play import Primer


class Parts(NamedTuple):
    primer: "Primer"
    setup: Callable[[HomeServices, GuestList], Screen]
    resume: Callable[[HomeServices, Any, Autosaver[Any]], object]


class GameEntry(NamedTuple):
    """`key` names it in saves, in profiles and on the command line. Its `name` may hold the `{victim}`'s.

    `unpack` imports the game, which the title screen does not wait for.
    """

    key: str
    name: str
    blurb: str
    unpack: Callable[[], Parts]

    def title(self, ui: HomeServices) -> str:
        try:
            return self.name.format(victim=ui.cast.victim.split()[-1])
        except CastError:  # The title screen must come up, if only to say what is missing.
            return self.name.format(victim="Murder")
