"""The way in to the family's own mansions, packs and names."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.clues import Weapon
from game.engine.seats import Guest
from game.i18n.grammar import counted
from game.storage.folders import real_folder
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation, Dialog, Notice
from game.ui.menus.own_files import make, name_the_folder, notes_on_names, report_on_names
from game.ui.menus.own_mansions import MansionsScreen
from game.ui.menus.own_packs import PacksScreen
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, pressable
from game.ui.widgets.ornaments import HOST_CAMEO, cameo

NAME = theme.NAME.sized(30)


class NamesScreen(Dialog):
    ui: HomeServices

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, "Names", 1560, 980)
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
        options = [Option("change", "Change the names", self._change)]
        if self._names.exists:
            options.append(Option("restore", "Use the usual names", self._ask_to_restore))
        if mistakes := self._names.mistakes:
            options.append(Option("report", counted(len(mistakes), "mistake"), self._report, theme.WINE))
        elif self._notes:
            options.append(Option("report", counted(len(self._notes), "note"), self._report))
        return [*options, *super().options()]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        cast = self.ui.cast
        pair = ((HOST_CAMEO, "The host", cast.host), ("cast/boddy-cameo.png", "The victim", cast.victim))
        for box, (picture, part, name) in zip(inside.strip(0, 140, 180).columns(2, 40), pair, strict=True):
            canvas.picture(picture, box.column(0, 130))
            above, below = box.trimmed(146, 22, 0, 22).rows(2)
            canvas.text(part, above, theme.CAPTION.sized(28).left)
            canvas.text(name, below, NAME.sized(38).left)
        for box, guest in zip(inside.strip(158, 230).columns(len(Guest), 16), Guest, strict=True):
            cameo(canvas, box.strip(0, 156), guest)
            canvas.text(cast.guests[guest].name, box.strip(160, 70), NAME)
        for box, weapon in zip(inside.strip(400, 220).columns(len(Weapon), 16), Weapon, strict=True):
            canvas.cover(f"weapons/{weapon.value}.jpg", picture_box := box.strip(0, 146, 30))
            canvas.frame(picture_box, 7)
            canvas.text(cast.weapons[weapon], box.strip(150, 70), NAME)
        how = (
            "“Change the names” puts a file here. Edit it in Notepad or any text editor, save, and come back."
        )
        name_the_folder(canvas, inside.strip(-82, 78), how, self._shown)

    def _change(self) -> None:
        if file := make(self.ui, self._names.start_one):
            self.ui.show_folder(file.parent)
            text = f"Open “{file.name}” in Notepad or any text editor. Its notes say what to do."
            self.ui.screens.push(Notice(self.ui, "Your names file is ready", text))

    def _report(self) -> None:
        self.ui.screens.push(report_on_names(self.ui))

    def _ask_to_restore(self) -> None:
        restore = partial(make, self.ui, partial(self.ui.user_content.put_aside, self._names.file))
        text = "Your names file will be moved to the folder “replaced”, beside it."
        self.ui.screens.push(
            Confirmation(self.ui, "Use the usual names?", text, "Use the usual names", restore)
        )


DOORS: tuple[tuple[str, str, str, Callable[[HomeServices], Screen]], ...] = (
    ("Mansions", "Play in a map of your own house, drawn in Tiled.", "own/mansions.jpg", MansionsScreen),
    ("Puzzlers", "Ask your own questions, typed in a spreadsheet.", "kinds/home-made.jpg", PacksScreen),
    ("Names", "Rename the host, the victim, the guests and the weapons.", "own/names.jpg", NamesScreen),
)


class MakeItYourOwn(Dialog):
    ui: HomeServices

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, "Make It Your Own", 1560, 870)
        self._folder = real_folder(ui.user_content.folder)

    def fill(self, canvas: Canvas, inside: Box) -> None:
        cards = inside.trimmed(bottom=124).columns(len(DOORS), 24)
        for card, (name, about, picture, screen) in zip(cards, DOORS, strict=True):
            pressable(canvas, Control(name.lower(), card, partial(self._open, screen)), theme.NIGHT)
            canvas.cover(picture, frame := card.strip(22, 250, 22))
            canvas.frame(frame, 10)
            canvas.text(name, card.strip(284, 60, 22), theme.NAME.sized(44).coloured(theme.GILT))
            canvas.text(about, card.trimmed(26, 348, 26, 16), theme.BODY.sized(30))
        how = "Drop any of them on this window, at any time. They are kept in"
        name_the_folder(canvas, inside.strip(-106, 94), how, self._folder)

    def _open(self, screen: Callable[[HomeServices], Screen]) -> None:
        self.ui.screens.push(screen(self.ui))
