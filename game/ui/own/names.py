"""The names in use, and the way to change them."""

from collections.abc import Sequence
from functools import partial

from game.engine.clues import Weapon
from game.engine.seats import Guest
from game.storage.folders import real_folder
from game.ui.app import App
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.english import counted
from game.ui.own.folder import make, name_the_folder
from game.ui.own.report import notes_on_names, report_on_names
from game.ui.screens.dialogs import Confirmation, Dialog, Notice
from game.ui.widgets.buttons import Option
from game.ui.widgets.portraits import HOST_CAMEO, cameo

NAME = theme.NAME.sized(30)


class NamesScreen(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Names", 1560, 980)
        self._names = app.cupboard.names
        self._names.refresh()
        self._shown = real_folder(self._names.file.parent) / self._names.file.name
        self.look_again()

    def look_again(self) -> None:
        self._notes = notes_on_names(self.app)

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
        cast = self.app.cast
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
        if file := make(self.app, self._names.start_one):
            self.app.show_folder(file.parent)
            text = f"Open “{file.name}” in Notepad or any text editor. Its notes say what to do."
            self.app.push(Notice(self.app, "Your names file is ready", text))

    def _report(self) -> None:
        self.app.push(report_on_names(self.app))

    def _ask_to_restore(self) -> None:
        restore = partial(make, self.app, partial(self.app.cupboard.put_aside, self._names.file))
        text = "Your names file will be moved to the folder “replaced”, beside it."
        self.app.push(Confirmation(self.app, "Use the usual names?", text, "Use the usual names", restore))
