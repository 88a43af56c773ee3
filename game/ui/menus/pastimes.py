"""What the title offers besides the games. Each is imported when it is chosen, as a game is."""

from importlib import import_module
from typing import NamedTuple

from game.edition import edition
from game.i18n.messages import msg
from game.ui.menus.guest_list import GuestList
from game.ui.menus.services import HomeServices


class Pastime(NamedTuple):
    """Its `module` has `open_<key>(ui, guests)`."""

    key: str
    name: str
    blurb: str
    picture: str

    @property
    def module(self) -> str:
        return f"game.ui.{self.key}.entry"

    def open(self, ui: HomeServices, guests: GuestList) -> None:
        getattr(import_module(self.module), f"open_{self.key}")(ui, guests)


CHRONICLE = Pastime(
    "chronicle", msg("The Chronicle"), msg("A story in twelve chapters"), "midnight/traces/diary.png"
)
PARLOUR = Pastime(
    "parlour", msg("The Puzzle Parlour"), msg("Five minutes, and no board"), "parlour/teapot.png"
)

PASTIMES: tuple[Pastime, ...] = (CHRONICLE, PARLOUR)


def offered_pastimes() -> list[Pastime]:
    """Those that this edition has."""
    return [pastime for pastime in PASTIMES if pastime.key not in edition().left_out.games]
