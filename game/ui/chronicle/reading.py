"""The story on paper: all of it so far, or one scene for a table that has turned the scenes off."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.seats import Seat
from game.i18n.messages import tr
from game.i18n.rewording import reworded
from game.storage.chronicles import Chronicle
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.chronicle.story.scenes import passage, scene
from game.ui.chronicle.story.tale import Part
from game.ui.chronicle.story.tales import chapter_heading, tale_of
from game.ui.input.events import Command, Input
from game.ui.midnight.pictures import misdeed_picture
from game.ui.render.canvas import Canvas
from game.ui.render.measuring import height_of
from game.ui.screen import Screen, Services
from game.ui.staging.cutscene import Cutscene
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

PANEL = Box(60, 20, 1800, 950)
PRINT = theme.BODY.sized(36).coloured(theme.INK).left
GAP = 16
UNFORESEEN = 2.0
"""Seconds before a turn of events can be skipped. It comes while the table is pressing to hurry the clock."""


class StorySection(NamedTuple):
    chapter: int
    paragraphs: Sequence[str]


def ending(*, won: bool) -> Part:
    return Part.WON if won else Part.LOST


def story_so_far(chronicle: Chronicle, names: Names) -> list[StorySection]:
    """Each chapter that has been played, with the ending that this household came to."""

    def told(number: int) -> StorySection:
        opening, twist, end = (
            passage(number, part, names)
            for part in (Part.OPENING, Part.TWIST, ending(won=number in chronicle.won))
        )
        deed = tr(tale_of(number).telling, host=names.cast.host)
        return StorySection(number, [*opening, deed, *twist, *end])

    return [told(number) for number in range(1, chronicle.played + 1)]


def tell(
    ui: Services, number: int, part: Part, names: Names, then: Callable[[], object] = lambda: None
) -> None:
    """Over whatever is on show. `then` is called once it has closed."""

    def done() -> None:
        ui.screens.close_top()
        then()

    if ui.settings.cutscenes == "never":
        ui.screens.push(Reading(ui, [StorySection(number, passage(number, part, names))], names, done))
    else:
        cutscene = Cutscene(ui, lambda: scene(number, part, names), names.seats, done)
        if part is Part.TWIST:
            cutscene.deaf_until = UNFORESEEN
        ui.screens.push(cutscene)


class Reading(Screen):
    """A page has as many paragraphs as fit. It holds to its first, whatever the size of text becomes."""

    def __init__(
        self,
        ui: Services,
        sections: Sequence[StorySection],
        names: Names,
        done: Callable[[], object],
        first: int = 0,
    ) -> None:
        super().__init__(ui)
        self._sections, self._names, self._done = sections, names, done
        self._section, self._paragraph = first, 0
        self._pages = [range(len(sections[first].paragraphs))]
        """The section's, as they were last laid out."""
        self._laid_out = False

    def reword(self) -> None:
        self._sections = [StorySection(number, [*map(reworded, text)]) for number, text in self._sections]

    @property
    def audience(self) -> Sequence[Seat]:
        return self._names.seats

    @property
    def _page(self) -> range:
        return next((page for page in self._pages if self._paragraph in page), self._pages[-1])

    def spoken(self) -> Sequence[str]:
        number, paragraphs = self._sections[self._section]
        return [chapter_heading(number), *(paragraphs[n] for n in self._page)] if self._laid_out else ()

    def back(self) -> None:
        self._done()

    def hear(self, heard: Input) -> None:
        if heard in (Command.PAGE_UP, Command.PAGE_DOWN):
            self._turn(-1 if heard is Command.PAGE_UP else 1)
        super().hear(heard)

    @spread
    def draw(self, canvas: Canvas) -> None:
        number, paragraphs = self._sections[self._section]
        canvas.wallpaper()
        sheet = headed_panel(canvas, PANEL, chapter_heading(number))
        if not canvas.large_text:
            canvas.picture(misdeed_picture(tale_of(number).misdeed), sheet.column(0, 340))
            sheet = sheet.trimmed(left=370)
        canvas.sheet(sheet)
        words, style = sheet.inset(48, 30), canvas.held_to(PRINT, 54)
        heights = [min(words.height, height_of(canvas, text, style, words.width)) for text in paragraphs]
        self._pages, self._laid_out, top = _paged(heights, words.height), True, 0.0
        for n in self._page:
            canvas.text(paragraphs[n], words.strip(top, heights[n]), style, top=True)
            top += heights[n] + GAP
        place = tr(
            "Page {number} of {total}", number=self._pages.index(self._page) + 1, total=len(self._pages)
        )
        prompt(canvas, None, place, self._options())

    def _options(self) -> list[Option]:
        first = self._section == 0 and self._page == self._pages[0]
        last = self._section == len(self._sections) - 1 and self._page == self._pages[-1]
        back = tr("Previous chapter") if self._page == self._pages[0] else tr("Previous page")
        on = tr("Next chapter") if self._page == self._pages[-1] else tr("Next page")
        earlier = [] if first else [Option("earlier", back, lambda: self._turn(-1))]
        if last:
            return [*earlier, go("done", tr("Done"), self.back)]
        return [
            Option("done", tr("Done"), self.back),
            *earlier,
            go("on", on, lambda: self._turn(1)),
        ]

    def _turn(self, step: int) -> None:
        page, section = self._pages.index(self._page) + step, self._section + step
        if 0 <= page < len(self._pages):
            self._paragraph = self._pages[page].start
        elif 0 <= section < len(self._sections):
            paragraphs = len(self._sections[section].paragraphs)
            self._section, self._paragraph = section, 0 if step > 0 else paragraphs - 1
            self._pages, self._laid_out = [range(paragraphs)], False
        else:
            return
        self.ui.sound(Cue.FLIP)
        self.settle()


def _paged(heights: Sequence[float], room: float) -> list[range]:
    pages, start, used = [], 0, 0.0
    for n, height in enumerate(heights):
        if n > start and used + height > room:
            pages.append(range(start, n))
            start, used = n, 0.0
        used += height + GAP
    return [*pages, range(start, len(heights))]
