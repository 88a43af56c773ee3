"""One game on the menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.storage.cast import CastError
from game.storage.slot import Slot
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.screens.guest_list import GuestList

if TYPE_CHECKING:
    from game.ui.screens.how_to_play import Primer


class Parts(NamedTuple):
    primer: "Primer"
    setup: Callable[[App, GuestList], Screen]
    resume: Callable[[App, Any, Slot[Any]], object]


class Offering(NamedTuple):
    """`key` names it in saves, in profiles and on the command line. Its `name` may hold the `{victim}`'s.

    `unpack` imports the game, which the title screen does not wait for.
    """

    key: str
    name: str
    blurb: str
    unpack: Callable[[], Parts]

    def title(self, app: App) -> str:
        try:
            return self.name.format(victim=app.cast.victim.split()[-1])
        except CastError:  # The title screen must come up, if only to say what is missing.
            return self.name.format(victim="Murder")
