"""Panels that open over another screen: a notice, a question, a picker, and a list in pages."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from game.i18n.messages import msg, tr
from game.i18n.rewording import reworded
from game.ui.input.events import Clicked, Command, Input
from game.ui.input.focus import Focus
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen, Services
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button_row, go
from game.ui.widgets.globe import badge_width, globe_badge
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.pages import Pages

T = TypeVar("T")

CENTRE = (960, 510)
ROOM = PAGE.inset(12, 10)
MOST_GROWTH = 1.6
SECOND_THOUGHT = 1.0
"""Seconds between two presses in one place, for the second to confirm what the first asked for."""


class Dialog(Screen):
    """A headed panel over the dimmed screen that opened it.

    It grows with the text, as far as the page allows. If `fill` takes its rows from `pages`, More turns them.
    """

    def __init__(self, ui: Services, heading: str, width: float, height: float) -> None:
        super().__init__(ui)
        self.heading = heading
        self._box = Box.around(CENTRE, width, height)
        self._under = ui.screens.top
        self.pages = Pages()

    def box(self, canvas: Canvas) -> Box:
        if not canvas.large_text:
            return self._box
        growth = min(canvas.text_scale, MOST_GROWTH)
        width, height = min(ROOM.width, self._box.width * growth), min(ROOM.height, self._box.height * growth)
        return Box.around(ROOM.centre, width, height)

    def reword(self) -> None:
        self.heading = reworded(self.heading)

    def hear(self, heard: Input) -> None:
        self.pages.hear(heard)
        super().hear(heard)

    def draw(self, canvas: Canvas) -> None:
        has_globe = canvas.has_globe
        canvas.focus, canvas.has_globe = Focus(caps=self.focus.caps), False
        self._under.draw(canvas)
        canvas.focus, canvas.has_globe = self.focus, has_globe
        canvas.dim(canvas.window, 0.7)
        box = self.box(canvas)
        inside = headed_panel(canvas, box, self.heading, clear=(badge_width(canvas) + 36) * has_globe)
        globe_badge(canvas, box.strip(22, canvas.grown(62, 76), 22))
        self.fill(canvas, inside.trimmed(bottom=92))
        button_row(canvas, inside.strip(-72, 72), [*self.pages.options(), *self.options()])

    @abstractmethod
    def fill(self, canvas: Canvas, inside: Box) -> None: ...

    def options(self) -> Sequence[Option]:
        """The buttons along the bottom."""
        return [go("done", tr("Done"), self.back)]


class Notice(Dialog):
    def __init__(self, ui: Services, heading: str, text: str) -> None:
        super().__init__(ui, heading, 1300, 520)
        self.text = text

    def reword(self) -> None:
        super().reword()
        self.text = reworded(self.text)

    def spoken(self) -> Sequence[str]:
        return [self.heading, self.text]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        canvas.text(self.text, inside, theme.BODY)

    def options(self) -> Sequence[Option]:
        return [go("ok", tr("Very well"), self.back)]


class Confirmation(Dialog):
    """Asks before something that cannot be taken back. The focus starts on the safe answer."""

    def __init__(self, ui: Services, heading: str, text: str, yes: str, then: Callable[[], object]) -> None:
        super().__init__(ui, heading, 1100, 500)
        self.text = text
        self.yes = yes
        self.then = then
        self._asked_at = 0.0

    def reword(self) -> None:
        super().reword()
        self.text, self.yes = reworded(self.text), reworded(self.yes)

    def is_stray(self, click: Clicked, key: str) -> bool:
        """Neither a slow double click nor drumming fingers may agree."""
        return click.gap < SECOND_THOUGHT if key == "yes" else super().is_stray(click, key)

    def asked_again(self) -> None:
        """What brought this up has been pressed once more. After a pause, that agrees."""
        pause, self._asked_at = self.age - self._asked_at, self.age
        if pause >= SECOND_THOUGHT:
            self._agree()

    def spoken(self) -> Sequence[str]:
        return [self.heading, self.text]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        canvas.text(self.text, inside, theme.BODY)

    def options(self) -> Sequence[Option]:
        return [
            Option("no", tr("Go back"), self.back, default=True),
            Option("yes", self.yes, self._agree, theme.WINE),
        ]

    def _agree(self) -> None:
        self.back()
        self.then()


class Picker(Dialog):
    """A dialog that picking something closes, so that its only button is the way back."""

    def options(self) -> Sequence[Option]:
        return [Option("back", tr("Go back"), self.back)]


class PagedList(Dialog, Generic[T]):
    """A list, a page at a time. `if_empty` and `turns` are marked with `msg`, and translated here."""

    per_page: int
    per_large_page: int
    """How many it shows while text is large."""
    if_empty = ""
    from_the_end = False
    """Whether it is the first page, and not the last, that may be short."""
    turns = (msg("Previous page"), msg("Next page"))

    def __init__(self, ui: Services, heading: str) -> None:
        super().__init__(ui, heading, 1560, 980)
        self._page, self._large = 0, ui.settings.text_size > 100

    @property
    @abstractmethod
    def items(self) -> Sequence[T]: ...

    @abstractmethod
    def draw_item(self, canvas: Canvas, row: Box, number: int, item: T) -> None: ...

    @property
    def _last_page(self) -> int:
        return max(0, len(self.items) - 1) // self._each

    @property
    def _each(self) -> int:
        return self.per_large_page if self._large else self.per_page

    def hear(self, heard: Input) -> None:
        if heard in (Command.PAGE_UP, Command.PAGE_DOWN):
            self.turn(-1 if heard is Command.PAGE_UP else 1)
        super().hear(heard)

    def options(self) -> Sequence[Option]:
        earlier, later = map(tr, self.turns)
        options = [Option("earlier", earlier, partial(self.turn, -1))] * (self._page > 0)
        options += [Option("later", later, partial(self.turn, 1))] * (self._page < self._last_page)
        return [*options, *super().options()]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        if canvas.large_text != self._large:
            first, self._large = self._page * self._each, canvas.large_text
            self._page = first // self._each
        self.turn(0)
        if not self.items:
            canvas.text(tr(self.if_empty), inside.inset(200, 0), theme.CAPTION.sized(34))
        end = (self._page + 1) * self._each - (-len(self.items) % self._each if self.from_the_end else 0)
        start = max(0, end - self._each)
        shown = enumerate(self.items[start:end], start)
        for row, (number, item) in zip(inside.rows(self._each, 12), shown, strict=False):
            self.draw_item(canvas, row, number, item)

    def turn_to(self, item: T) -> None:
        self._page = self.items.index(item) // self._each

    def turn(self, step: int) -> None:
        self._page = min(self._last_page, max(0, self._page + step))
