"""The way in to the family's own mansions, packs and names, and the screen that shows the names."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.content.files import REPLACED
from game.engine.clues import Weapon
from game.engine.seats import Guest
from game.i18n.grammar import name_of
from game.i18n.messages import msg, tr
from game.storage.folders import real_folder
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation, Dialog, Notice
from game.ui.menus.own_things.files import (
    draw_folder_path,
    notes_on_names,
    report_label,
    report_on_names,
    try_to_write,
)
from game.ui.menus.own_things.mansions import MansionsScreen
from game.ui.menus.own_things.packs import PacksScreen
from game.ui.menus.own_things.writing.card_list import open_writing
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, pressable
from game.ui.widgets.ornaments import HOST_CAMEO, cameo

PICTURE_SHAPE = 250 / 433
_NAME = theme.NAME.sized(30)


class NamesScreen(Dialog):
    ui: HomeServices

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, tr("Names"), 1560, 980)
        self._names = ui.user_content.names
        self._names.refresh()
        self._shown = real_folder(self._names.file.parent) / self._names.file.name
        self.look_again()

    def look_again(self) -> None:
        self._notes = notes_on_names(self.ui)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if not self._names.told:
            self._report()

    def options(self) -> Sequence[Option]:
        options = [Option("change", tr("Change the names"), self._change)]
        if self._names.exists:
            options.append(Option("restore", tr("Use the usual names"), self._ask_to_restore))
        mistakes, notes = len(self._names.mistakes), len(self._notes)
        if mistakes or notes:
            colour = theme.WINE if mistakes else theme.PLUM
            options.append(Option("report", report_label(mistakes, notes), self._report, colour))
        return [*options, *super().options()]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        cast = self.ui.cast
        pair = (
            (HOST_CAMEO, tr("The host"), cast.host),
            ("cast/boddy-cameo.png", tr("The victim"), cast.victim),
        )
        for box, (picture, part, name) in zip(inside.strip(0, 140, 180).columns(2, 40), pair, strict=True):
            canvas.picture(picture, box.column(0, 130))
            above, below = box.trimmed(146, 22, 0, 22).rows(2)
            canvas.text(part, above, theme.CAPTION.sized(28).left)
            canvas.text(name, below, _NAME.sized(38).left)
        for box, guest in zip(inside.strip(158, 230).columns(len(Guest), 16), Guest, strict=True):
            cameo(canvas, box.strip(0, 156), guest)
            canvas.text(
                cast.guests[guest].name, box.strip(160, canvas.grown(70, 84)), canvas.held_to(_NAME, 44)
            )
        for box, weapon in zip(
            inside.strip(canvas.grown(400, 424), 220).columns(len(Weapon), 16), Weapon, strict=True
        ):
            canvas.cover(f"weapons/{weapon.value}.jpg", picture_box := box.strip(0, 146, box.width / 2 - 87))
            canvas.frame(picture_box, 7)
            canvas.text(
                name_of(cast.weapons[weapon]), box.strip(150, canvas.grown(70, 84)), canvas.held_to(_NAME, 44)
            )
        how = tr(
            "“Change the names” puts a file here. Edit it in Notepad or any text editor, save, and come back."
        )
        draw_folder_path(canvas, inside.strip(-canvas.grown(82, 96), canvas.grown(78, 92)), how, self._shown)

    def _change(self) -> None:
        if file := try_to_write(self.ui, self._names.start_one):
            self.ui.show_folder(file.parent)
            text = tr(
                "Open “{file}” in Notepad or any text editor. Its notes say what to do.", file=file.name
            )
            self.ui.screens.push(Notice(self.ui, tr("Your names file is ready"), text))

    def _report(self) -> None:
        self.ui.screens.push(report_on_names(self.ui))

    def _ask_to_restore(self) -> None:
        restore = partial(try_to_write, self.ui, partial(self.ui.user_content.put_aside, self._names.file))
        text = tr("Your names file will be moved to the folder “{folder}”, beside it.", folder=REPLACED)
        self.ui.screens.push(
            Confirmation(self.ui, tr("Use the usual names?"), text, tr("Use the usual names"), restore)
        )


class _Section(NamedTuple):
    key: str
    title: str
    about: str
    picture: str
    screen: Callable[[HomeServices], Screen]


_SECTIONS = (
    _Section(
        "mansions",
        msg("Mansions"),
        msg("Play in a map of your own house, drawn in Tiled."),
        "own/mansions.jpg",
        MansionsScreen,
    ),
    _Section(
        "puzzlers",
        msg("Puzzlers"),
        msg("Ask your own questions, written here or in a spreadsheet."),
        "kinds/home-made.jpg",
        PacksScreen,
    ),
    _Section(
        "names",
        msg("Names"),
        msg("Rename the host, the victim, the guests and the weapons."),
        "own/names.jpg",
        NamesScreen,
    ),
)


class MakeItYourOwn(Dialog):
    ui: HomeServices

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, tr("Make It Your Own"), 1560, 870)
        self._folder = real_folder(ui.user_content.folder)

    def fill(self, canvas: Canvas, inside: Box) -> None:
        cards = inside.trimmed(bottom=124).columns(len(_SECTIONS), 24)
        for card, (key, title, about, picture, screen) in zip(cards, _SECTIONS, strict=True):
            pressable(canvas, Control(key, card, partial(self._open, screen)), theme.NIGHT)
            canvas.cover(picture, frame := card.strip(22, (card.width - 44) * PICTURE_SHAPE, 22))
            canvas.frame(frame, 10)
            canvas.text(
                tr(title), card.strip(frame.height + 34, 60, 22), theme.NAME.sized(44).coloured(theme.GILT)
            )
            canvas.text(tr(about), card.trimmed(26, frame.height + 98, 26, 16), theme.BODY.sized(30))
        # Translators: the path of a folder follows, on the next line.
        how = tr("Drop any of them on this window, at any time. They are kept in")
        draw_folder_path(canvas, inside.strip(-106, 94), how, self._folder)

    def options(self) -> Sequence[Option]:
        return [Option("write", tr("Write a Puzzler"), partial(open_writing, self.ui)), *super().options()]

    def _open(self, screen: Callable[[HomeServices], Screen]) -> None:
        self.ui.screens.push(screen(self.ui))
