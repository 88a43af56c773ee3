"""The way in to the family's own things."""

from collections.abc import Callable
from functools import partial

from game.storage.folders import real_folder
from game.ui.app import App
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.own.folder import name_the_folder
from game.ui.own.mansions import MansionsScreen
from game.ui.own.names import NamesScreen
from game.ui.own.packs import PacksScreen
from game.ui.screen import Screen
from game.ui.screens.dialogs import Dialog
from game.ui.widgets.buttons import pressable

DOORS: tuple[tuple[str, str, str, Callable[[App], Screen]], ...] = (
    ("Mansions", "Play in a map of your own house, drawn in Tiled.", "own/mansions.jpg", MansionsScreen),
    ("Puzzlers", "Ask your own questions, typed in a spreadsheet.", "kinds/home-made.jpg", PacksScreen),
    ("Names", "Rename the host, the victim, the guests and the weapons.", "own/names.jpg", NamesScreen),
)


class MakeItYourOwn(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Make It Your Own", 1560, 870)
        self._folder = real_folder(app.cupboard.folder)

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

    def _open(self, screen: Callable[[App], Screen]) -> None:
        self.app.push(screen(self.app))
