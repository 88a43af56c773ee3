"""The two cards with which set-up begins: By the book, and Lively."""

from functools import partial
from typing import NamedTuple

from game.i18n.messages import msg, tr
from game.i18n.rewording import reworded
from game.ui.input.focus import Control
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.render.measuring import one_size
from game.ui.screen import Screen
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, pressable
from game.ui.widgets.ornaments import flourish
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

CARDS = Box(110, 156, 1700, 800)
NAMES = {False: msg("By the book"), True: msg("Lively")}
KEYS = {False: "book", True: "lively"}


class RuleCards(NamedTuple):
    """What each set of rules means for one game, in a few messages."""

    book: tuple[str, ...]
    lively: tuple[str, ...]

    def draw(self, canvas: Canvas, box: Box, *, lively: bool) -> None:
        """The face of one card, on a panel that is already there."""
        canvas.cover(f"rules/{KEYS[lively]}.jpg", picture := box.strip(28, 340, 28))
        canvas.frame(picture, 12)
        canvas.text(tr(NAMES[lively]), box.strip(378, 92, 40), theme.TITLE.sized(72))
        points = self.lively if lively else self.book
        rows = box.trimmed(44, 480, 36, 28).rows(len(points), 6, canvas.grown(96, 120))
        style = one_size(canvas, theme.BODY.sized(34).left, map(tr, points), rows[0].trimmed(left=60))
        for row, point in zip(rows, points, strict=True):
            canvas.picture("ornaments/spark.png", row.column(0, 44))
            canvas.text(tr(point), row.trimmed(left=60), style)


class ChooseRules(Screen):
    """It lies over a game's set-up page. If it `leads_in` to that page, Back leaves both."""

    ui: HomeServices

    def __init__(self, ui: HomeServices, title: str, cards: RuleCards, *, leads_in: bool = False) -> None:
        super().__init__(ui)
        self._title, self._cards, self.leads_in = title, cards, leads_in

    def reword(self) -> None:
        self._title = reworded(self._title)

    def back(self) -> None:
        for _ in range(1 + self.leads_in):
            self.ui.screens.close_top()

    @spread
    def draw(self, canvas: Canvas) -> None:
        canvas.wallpaper()
        canvas.text(self._title, PAGE.strip(18, 76, 300), theme.TITLE.sized(62))
        flourish(canvas, PAGE.strip(94, 36))
        for box, lively in zip(CARDS.columns(2, 70), NAMES, strict=True):
            self._draw_card(canvas, box, lively)
        text = tr("Which rules shall we play by? You can change them on the next page.")
        prompt(
            canvas,
            None,
            text if self.leads_in else tr("Which rules shall we play by?"),
            [Option("back", tr("Back"), self.back)],
        )

    def _draw_card(self, canvas: Canvas, box: Box, lively: bool) -> None:
        key = KEYS[lively]
        control = Control(key, box, partial(self._choose, lively), lively == self.ui.last_setup.lively)
        canvas.shadow(box)
        pressable(canvas, control, theme.WINE if self.focus.key == key else theme.PLUM)
        self._cards.draw(canvas, box, lively=lively)

    def _choose(self, lively: bool) -> None:
        if lively != self.ui.last_setup.lively:
            self.ui.change_setup(lively=lively)
        self.ui.screens.close_top()
