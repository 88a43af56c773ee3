"""The book as it lies open on the desk. Each of its screens writes on the two pages."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.i18n.messages import msg, tr
from game.ui.audio import Cue
from game.ui.input.events import Command, Input
from game.ui.input.focus import Control
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button_row, focus_ring, go
from game.ui.widgets.globe import badge_width, globe_badge
from game.ui.widgets.ornaments import ink_flourish
from game.ui.widgets.pages import Pages
from game.ui.widgets.spreading import spread

BOOK = Box(30, 8, 1860, 950)
LEFT, RIGHT = Box(104, 46, 806, 870), Box(1010, 46, 806, 870)
BUTTONS = Box(30, 968, 1860, 72)
FAR = 10**9
"""More leaves than any book has."""


class Inks:
    """The book's styles. They grow less than most, since a page cannot."""

    def __init__(self, canvas: Canvas) -> None:
        self.title = canvas.held_to(theme.TITLE.sized(54).coloured(theme.WINE), 60)
        self.heading = canvas.held_to(theme.HEADING.sized(36).coloured(theme.WINE), 44)
        self.name = canvas.held_to(theme.NAME.sized(31).coloured(theme.INK), 40)
        self.body = canvas.held_to(theme.BODY.sized(28).coloured(theme.INK), 37)
        self.note = canvas.held_to(theme.CAPTION.sized(28).coloured(theme.FADED_INK), 37)
        self.hand = canvas.held_to(theme.HAND.sized(34), 40)


class OpenBook(Screen):
    """`leaf` is which of its `leaves` it is open at. `turns` name the buttons that go back and on."""

    ui: HomeServices
    turns = (msg("Newer"), msg("Older"))

    def __init__(self, ui: HomeServices, leaf: int = 0) -> None:
        super().__init__(ui)
        self.leaf = leaf
        self.pages = Pages()

    @property
    @abstractmethod
    def leaves(self) -> int: ...

    @abstractmethod
    def write(self, canvas: Canvas, inks: Inks) -> None:
        """On `LEFT` and `RIGHT`."""

    def options(self) -> Sequence[Option]:
        """Its own buttons."""
        return ()

    def turners(self) -> list[Option]:
        back, on = map(tr, self.turns)
        return [self.turner("previous", back, -1), self.turner("next", on, 1)] * (self.leaves > 1)

    def turner(self, key: str, label: str, step: int) -> Option:
        """It stays at the end of the book, darkened, so that no other button slides under a quick finger."""
        colour = theme.NIGHT if self.leaf == (0 if step < 0 else self.leaves - 1) else theme.PLUM
        return Option(key, label, partial(self.turn, step), colour)

    def turn(self, step: int) -> None:
        if (leaf := max(0, min(self.leaves - 1, self.leaf + step))) != self.leaf:
            self.leaf, self.pages.item = leaf, 0
            self.sound(Cue.FLIP)

    def hear(self, heard: Input) -> None:
        steps = {Command.PAGE_UP: -1, Command.PAGE_DOWN: 1, Command.HOME: -FAR, Command.END: FAR}
        if isinstance(heard, Command) and heard in steps:
            self.turn(steps[heard])
        super().hear(heard)

    @spread
    def draw(self, canvas: Canvas) -> None:
        canvas.cover("scenes/desk.jpg", canvas.window)
        canvas.stretch("scenes/notebook.webp", BOOK)
        self.write(canvas, Inks(canvas))
        done = go("done", tr("Done"), self.back)
        globe_badge(canvas, BUTTONS)
        room = BUTTONS.trimmed(left=(badge_width(canvas) + 20) * self.ui.has_languages)
        if turners := self.turners():
            left, room = room.columns(2, 60)
            button_row(canvas, left, turners, 300)
        button_row(canvas, room, [*self.pages.options(), *self.options(), done], 300)


def head(canvas: Canvas, page: Box, heading: str, inks: Inks) -> Box:
    """Gives the rest of the page."""
    canvas.text(heading, page.strip(0, 68), inks.title)
    ink_flourish(canvas, page.strip(68, 30))
    return page.trimmed(top=108)


def rule_under(canvas: Canvas, row: Box) -> None:
    canvas.veil(Box(row.x, row.bottom, row.width, 2), 0.25, theme.FADED_INK)


def pressable_line(canvas: Canvas, control: Control) -> None:
    """A line of the book that leads to a page. Its words are written afterwards."""
    canvas.controls.append(control)
    if control.key in (canvas.focus.key, canvas.focus.hover):
        canvas.rounded(control.box, theme.PAPER, 10)
    focus_ring(canvas, control, theme.WINE)
