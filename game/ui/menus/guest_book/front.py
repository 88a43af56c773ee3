"""The way into the guest book, and its index of players."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.i18n.messages import msg, tr
from game.storage.finished_game import FinishedGame
from game.table.player_record import PlayerRecord, Signer, signers
from game.ui.input.focus import Control
from game.ui.menus.guest_book.book import LEFT, RIGHT, Inks, OpenBook, head, pressable_line, rule_under
from game.ui.menus.guest_book.player_page import GuestBookPlayer
from game.ui.menus.guest_book.register import LONG, GameRegister
from game.ui.menus.guest_list import GuestList
from game.ui.menus.players import Players
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.widgets.buttons import Option
from game.ui.widgets.ornaments import cameo

LINES = 7


class GuestBookScreen(GameRegister):
    """Only the newest games are read to open it. The rest wait until they are wanted."""

    def __init__(self, ui: HomeServices, guests: GuestList) -> None:
        super().__init__(ui, tr("The Guest Book"), ui.home.guest_book.games(at_least=LONG))
        self._guests = guests
        self._is_whole = len(self.games) < LONG

    def reword(self) -> None:
        self.heading = tr("The Guest Book")

    def read_on(self) -> None:
        if not self._is_whole:
            self.games, self._is_whole = self.ui.home.guest_book.games(), True

    def options(self) -> Sequence[Option]:
        return [Option("players", tr("Players"), self._open_index)]

    def _open_index(self) -> None:
        self.read_on()
        self.ui.screens.push(GuestBookIndex(self.ui, self.games, self._after_deleting))

    def _after_deleting(self, name: str) -> Sequence[FinishedGame]:
        self._guests.unseat(name)
        self.games, self.leaf = self.ui.home.guest_book.games(), 0
        return self.games


class GuestBookIndex(OpenBook):
    """Names and faces, and no figures. `after_deleting` gives the games that are left."""

    turns = (msg("Previous page"), msg("Next page"))

    def __init__(
        self,
        ui: HomeServices,
        games: Sequence[FinishedGame],
        after_deleting: Callable[[str], Sequence[FinishedGame]],
    ) -> None:
        super().__init__(ui)
        self._after_deleting = after_deleting
        self._list(games)

    def _list(self, games: Sequence[FinishedGame]) -> None:
        self._games, self._signers = games, signers(games, self.ui.home.profiles.value)
        self.leaf = min(self.leaf, self.leaves - 1)

    @property
    def leaves(self) -> int:
        return max(1, ceil(len(self._signers) / (2 * LINES - 1)))

    def spoken(self) -> Sequence[str]:
        return [tr("Players")] if self._signers else [tr("Players"), tr(Players.if_empty)]

    def write(self, canvas: Canvas, inks: Inks) -> None:
        head(canvas, LEFT, tr("Players"), inks)
        if not self._signers:
            canvas.text(tr(Players.if_empty), RIGHT.inset(70, 200), inks.hand)
        rows = [*LEFT.rows(LINES, 8)[1:], *RIGHT.rows(LINES, 8)]
        for line, (row, who) in enumerate(zip(rows, self._signers[self.leaf * len(rows) :], strict=False)):
            pressable_line(canvas, Control(f"player-{line}", row, partial(self._open, who)))
            cameo(canvas, row.column(12, 90).inset(0, 5), who.guest)
            canvas.text(who.name, row.trimmed(130, 10, 10, 10), canvas.held_to(inks.hand.sized(48), 60).left)
            rule_under(canvas, row.moved(0, 3))

    def _open(self, who: Signer) -> None:
        record = PlayerRecord(who.name, self._games, self.ui.home.profiles.value)
        page = GuestBookPlayer(self.ui, who, record, lambda name: self._list(self._after_deleting(name)))
        self.ui.screens.push(page)
