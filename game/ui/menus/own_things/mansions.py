"""Choosing a mansion, and seeing what is wrong with one."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial

from pygame import Surface

from game.content.mansions import Listing, start_a_mansion, title_of
from game.edition import edition
from game.i18n.messages import msg, tr, tr_in, tr_n
from game.mansion.checks import serves_for_clues
from game.mansion.model import Mansion
from game.mansion.render.painting import paint_floor
from game.storage.address import Address
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Notice
from game.ui.menus.how_to_play import Primer
from game.ui.menus.own_things import missing_letters
from game.ui.menus.own_things.files import FolderList, Note, Report, try_to_write
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.render.pictures import crop_to_fill
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, pressable
from game.ui.widgets.ornaments import tick

_PREVIEW_PIXELS = 640


class _Previews:
    """A small picture of each mansion's floor with Start on it, once a worker thread has painted it."""

    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(1)
        self._asked: dict[int, tuple[Mansion, Future[Surface]]] = {}
        self._unshown: set[Future[Surface]] = set()

    @property
    def awaited(self) -> bool:
        """It stays true for one asking after the last is ready, so that a frame shows it."""
        awaited, self._unshown = bool(self._unshown), {one for one in self._unshown if not one.done()}
        return awaited

    def draw(self, canvas: Canvas, box: Box, mansion: Mansion) -> None:
        if id(mansion) not in self._asked:
            floor = mansion.floors[mansion.spots[mansion.board.start].floor]
            painting = self._painter.submit(
                paint_floor, floor, _PREVIEW_PIXELS // max(floor.width, floor.height)
            )
            self._asked[id(mansion)] = mansion, painting
        if not (painting := self._asked[id(mansion)][1]).done():
            self._unshown.add(painting)
        if painting.done() and not painting.exception():
            canvas.fill(
                box,
                lambda size: PICTURES.get((painting, size), lambda: crop_to_fill(painting.result(), size)),
            )
        else:
            canvas.rounded(box, theme.NIGHT, 4)
        canvas.frame(box, 6)


def chosen_mansion(ui: HomeServices) -> Listing | None:
    """None if the table's has been renamed or taken away."""
    return ui.user_content.mansions.find(ui.last_setup.mansion)


def about(listing: Listing) -> str:
    if not listing.mansion:
        return tr_n(
            "It cannot be played in yet: it has {count} mistake.",
            "It cannot be played in yet: it has {count} mistakes.",
            len(listing.mistakes),
        )
    board = listing.mansion.board
    rooms = tr_n("{count} room", "{count} rooms", len(board.rooms))
    if edition().left_out.games and not serves_for_clues(board):
        return tr_n("{rooms} on {count} floor.", "{rooms} on {count} floors.", len(board.floors), rooms=rooms)
    if serves_for_clues(board):
        # Translators: as in “9 rooms on 2 floors, for every game.”
        return tr_n(
            "{rooms} on {count} floor, for every game.",
            "{rooms} on {count} floors, for every game.",
            len(board.floors),
            rooms=rooms,
        )
    return tr_n(
        "{rooms} on {count} floor, for the Tour and Before Midnight.",
        "{rooms} on {count} floors, for the Tour and Before Midnight.",
        len(board.floors),
        rooms=rooms,
    )


def notes_on(listing: Listing) -> list[str]:
    return [*listing.notes, *(missing_letters.in_mansion(listing.mansion) if listing.mansion else ())]


def report_on(ui: HomeServices, address: Address, primer: Primer | None = None) -> Report:
    """A mansion's mistakes, and what it leaves out of play."""
    listing = ui.user_content.mansions.find(address)
    heading = title_of(address)
    if primer and listing and listing.mansion:
        heading = tr("Not for {game}", game=primer.title(ui))
    return Report(ui, heading, partial(_faults, ui, address))


def _faults(ui: HomeServices, address: Address) -> Sequence[str]:
    ui.user_content.mansions.refresh()
    if not (listing := ui.user_content.mansions.find(address)):
        return [tr("Its folder has been renamed or taken away.")]
    return [*listing.mistakes, *map(Note, notes_on(listing))]


class MansionsScreen(FolderList[Listing]):
    """With a `primer` it is part of that game's set-up, and choosing closes it."""

    per_page, per_large_page = 4, 3
    # Translators: the path of a folder follows, on the next line.
    how_to_add = msg(
        "Draw your own in the free map editor Tiled. Drop its folder on this window, or put it in"
    )
    how_to_start = msg("New mansion to edit")

    def __init__(self, ui: HomeServices, primer: Primer | None = None) -> None:
        super().__init__(ui, tr("Mansions"), ui.user_content.mansions.folder)
        self._primer = primer
        self._previews = _Previews()
        self._notes_on = cache(notes_on)
        self.turn_to(chosen_mansion(ui) or self.items[0])

    @property
    def items(self) -> Sequence[Listing]:
        return self.ui.user_content.mansions.all

    @property
    def moving(self) -> bool:
        return self._previews.awaited

    def look_again(self) -> None:
        self.ui.user_content.mansions.refresh()

    def start_one(self) -> None:
        if new := try_to_write(self.ui, partial(start_a_mansion, self.folder)):
            self.turn_to(listing := next(one for one in self.items if one.folder == new))
            self.ui.change_setup(mansion=listing.address)
            self.ui.look_again()
            self.ui.show_folder(new)
            text = tr(
                "“{name}” is a copy of the Gatehouse for you to change. In Tiled, open its "
                "mansion.tiled-project. Save, and come back here to see whether all is well. "
                "To rename it, rename its folder.",
                name=new.name,
            )
            self.ui.screens.push(Notice(self.ui, tr("Your mansion is begun"), text))

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: Listing) -> None:
        chosen, mansion = item is chosen_mansion(self.ui), item.mansion
        has_report = item.mistakes or self._notes_on(item)
        card = row.trimmed(right=224) if has_report else row
        colour = theme.OAK if chosen else theme.PLUM if self._will_do(item) else theme.NIGHT
        pressable(
            canvas, Control(f"mansion-{number}", card, partial(self._choose, item), default=chosen), colour
        )
        picture = card.inset(14, 11).column(0, 176)
        if mansion:
            self._previews.draw(canvas, picture, mansion)
        else:
            canvas.picture("ornaments/magnifier.png", picture.inset(16))
        name, facts = card.trimmed(214, 14, canvas.grown(210, 250), 14).rows(2)
        canvas.text(item.title, name, theme.NAME.sized(40).left)
        canvas.text(about(item), facts, theme.BODY.sized(30).left)
        if chosen:
            tick(canvas, Box.around(card.column(-canvas.grown(200, 240), 44).centre, 40), theme.CREAM)
            canvas.text(
                tr_in("mansion", "Chosen"),
                card.column(-canvas.grown(148, 188), canvas.grown(130, 170)).inset(0, 36),
                theme.NAME.sized(32).left,
            )
        if has_report:
            label = tr_in("report on a file", "Notes") if mansion else tr_in("report on a file", "Mistakes")
            colour = theme.PLUM if mansion else theme.WINE
            report = Option(
                f"report-{number}",
                label,
                lambda: self.ui.screens.push(report_on(self.ui, item.address)),
                colour,
            )
            button(canvas, row.column(-208, 208).inset(0, max(32, row.height / 2 - 50)), report)

    def _will_do(self, listing: Listing) -> bool:
        return self._primer.suits(listing.mansion) if self._primer else bool(listing.mansion)

    def _choose(self, listing: Listing) -> None:
        if not self._will_do(listing):
            self.ui.screens.push(report_on(self.ui, listing.address, self._primer))
            return
        self.ui.change_setup(mansion=listing.address)
        if self._primer:
            self.back()
            self.ui.look_again()
