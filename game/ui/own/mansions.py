"""Choosing a mansion, and seeing what is wrong with one."""

from collections.abc import Sequence
from functools import cache, partial

from game.cupboard.listing import Listing, title_of
from game.cupboard.starter import start_a_mansion
from game.mansion.needs import serves_for_clues
from game.storage.address import Address
from game.ui.app import App
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.english import counted
from game.ui.own import missing_letters
from game.ui.own.folder import make
from game.ui.own.folder_list import FolderList
from game.ui.own.glimpses import Glimpses
from game.ui.own.report import Note, Report
from game.ui.screens.dialogs import Notice
from game.ui.screens.how_to_play import Primer
from game.ui.widgets.buttons import Option, button, pressable
from game.ui.widgets.marks import tick


def chosen_mansion(app: App) -> Listing | None:
    """None if the table's has been renamed or taken away."""
    return app.cupboard.mansions.find(app.table.mansion)


def about(listing: Listing) -> str:
    if not listing.mansion:
        return f"It cannot be played in yet: it has {counted(len(listing.mistakes), 'mistake')}."
    board = listing.mansion.board
    games = "all three games" if serves_for_clues(board) else "the Tour only"
    return f"{counted(len(board.rooms), 'room')} on {counted(len(board.floors), 'floor')}, for {games}."


def notes_on(listing: Listing) -> list[str]:
    return [*listing.notes, *(missing_letters.in_mansion(listing.mansion) if listing.mansion else ())]


def report_on(app: App, address: Address, primer: Primer | None = None) -> Report:
    """A mansion's mistakes, and what it leaves out of play."""
    listing = app.cupboard.mansions.find(address)
    heading = f"Not for {primer.title(app)}" if primer and listing and listing.mansion else title_of(address)
    return Report(app, heading, partial(_faults, app, address))


def _faults(app: App, address: Address) -> Sequence[str]:
    app.cupboard.mansions.refresh()
    if not (listing := app.cupboard.mansions.find(address)):
        return ["Its folder has been renamed or taken away."]
    return [*listing.mistakes, *map(Note, notes_on(listing))]


class MansionsScreen(FolderList[Listing]):
    """With a `primer` it is part of that game's set-up, and choosing closes it."""

    per_page = 4
    if_empty = ""
    how_to_add = "Draw your own in the free map editor Tiled. Drop its folder on this window, or put it in"

    def __init__(self, app: App, primer: Primer | None = None) -> None:
        super().__init__(app, "Mansions", app.cupboard.mansions.folder)
        self._primer = primer
        self._glimpses = Glimpses()
        self._notes_on = cache(notes_on)
        self.turn_to(chosen_mansion(app) or self.items[0])

    @property
    def items(self) -> Sequence[Listing]:
        return self.app.cupboard.mansions.all

    @property
    def moving(self) -> bool:
        return self._glimpses.awaited

    def look_again(self) -> None:
        self.app.cupboard.mansions.refresh()

    def start_one(self) -> None:
        if new := make(self.app, partial(start_a_mansion, self.folder)):
            self.turn_to(listing := next(one for one in self.items if one.folder == new))
            self.app.change_table(mansion=listing.address)
            self.app.look_again()
            self.app.show_folder(new)
            text = (
                f"“{new.name}” is a copy of the Gatehouse for you to change. In Tiled, open its "
                "mansion.tiled-project. Save, and come back here to see whether all is well. "
                "To rename it, rename its folder."
            )
            self.app.push(Notice(self.app, "Your mansion is begun", text))

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: Listing) -> None:
        chosen, mansion = item is chosen_mansion(self.app), item.mansion
        has_report = item.mistakes or self._notes_on(item)
        card = row.trimmed(right=224) if has_report else row
        colour = theme.OAK if chosen else theme.PLUM if self._will_do(item) else theme.NIGHT
        pressable(
            canvas, Control(f"mansion-{number}", card, partial(self._choose, item), default=chosen), colour
        )
        picture = card.inset(14, 11).column(0, 176)
        if mansion:
            self._glimpses.draw(canvas, picture, mansion)
        else:
            canvas.picture("ornaments/magnifier.png", picture.inset(16))
        name, facts = card.trimmed(214, 14, 210, 14).rows(2)
        canvas.text(item.title, name, theme.NAME.sized(40).left)
        canvas.text(about(item), facts, theme.BODY.sized(30).left)
        if chosen:
            tick(canvas, Box.around(card.column(-200, 44).centre, 40), theme.CREAM)
            canvas.text("Chosen", card.column(-148, 130).inset(0, 36), theme.NAME.sized(32).left)
        if has_report:
            label, colour = ("Notes", theme.PLUM) if mansion else ("Mistakes", theme.WINE)
            report = Option(
                f"report-{number}", label, lambda: self.app.push(report_on(self.app, item.address)), colour
            )
            button(canvas, row.column(-208, 208).inset(0, 32), report)

    def _will_do(self, listing: Listing) -> bool:
        return self._primer.suits(listing.mansion) if self._primer else bool(listing.mansion)

    def _choose(self, listing: Listing) -> None:
        if not self._will_do(listing):
            self.app.push(report_on(self.app, listing.address, self._primer))
            return
        self.app.change_table(mansion=listing.address)
        if self._primer:
            self.back()
            self.app.look_again()
