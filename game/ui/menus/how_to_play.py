"""A game's rules in pictures: four lessons, and further chapters to look things up in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.i18n.messages import shown, tr
from game.mansion.model import Mansion
from game.table.games import GameEntry
from game.table.start import suits
from game.ui.input.events import Command, Input
from game.ui.menus.rule_cards import NAMES
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas, Drawing
from game.ui.render.measuring import one_size
from game.ui.screen import Screen
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, go, places_for, stepper
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

RULES = Box(1530, 24, 360, 62)
OTHER_GAME = Box(30, 24, 440, 62)
TABS = Box(30, 104, 1860, 66)
SHEET = Box(30, 186, 1860, 788)


class Lesson(NamedTuple):
    """`picture` is a file's name, or draws itself. The words are marked with `msg`, or already translated."""

    picture: str | Drawing
    heading: str
    text: str


class HelpTab(NamedTuple):
    """Its lessons stand in so many `columns`. The `title` is marked with `msg`."""

    title: str
    lessons: Callable[[HomeServices], Sequence[Lesson]]
    columns: int = 2


class Primer(NamedTuple):
    """All that How to Play says of one game. The `aim` is marked with `msg`.

    A game whose Lively rules need pages of their own has those in `lively`.
    """

    game: GameEntry
    aim: str
    lessons: tuple[Lesson, ...]
    chapters: tuple[HelpTab, ...]
    lively: "Primer | None" = None

    def title(self, ui: HomeServices) -> str:
        return ui.title_of(self.game)

    def suits(self, mansion: Mansion | None) -> bool:
        return mansion is not None and suits(self.game, mansion.board)


class HowToPlay(Screen):
    """It opens on the rules in play, or else on those last chosen. A stepper turns to the other set."""

    ui: HomeServices

    def __init__(self, ui: HomeServices, primers: Sequence[Primer], *, lively: bool | None = None) -> None:
        super().__init__(ui)
        self._primers = list(primers)
        self._chapter, self.pages = 0, Pages()
        self._lively = ui.last_setup.lively if lively is None else lively

    @property
    def _primer(self) -> Primer:
        book = self._primers[0]
        return book.lively if self._lively and book.lively else book

    def hear(self, heard: Input) -> None:
        if heard in (Command.PAGE_UP, Command.PAGE_DOWN):
            step = -1 if heard is Command.PAGE_UP else 1
            if 0 <= self.pages.number + step < self.pages.count:
                self.pages.turn(step)
            else:
                self._open((self._chapter + step) % (1 + len(self._primer.chapters)))
        super().hear(heard)

    @spread
    def draw(self, canvas: Canvas) -> None:
        primer = self._primer
        canvas.wallpaper()
        canvas.text(primer.title(self.ui), PAGE.strip(14, 80, canvas.grown(480, 540)), theme.TITLE.sized(64))
        if self._primers[0].lively:
            rules = [(lively, tr(name)) for lively, name in NAMES.items()]
            stepper(
                canvas,
                "rules",
                RULES.trimmed(left=-canvas.grown(0, 80)),
                rules,
                self._lively,
                self._choose_rules,
                name=tr("The rules"),
            )
        titles = [tr("In short"), *(tr(chapter.title) for chapter in primer.chapters)]
        tabs, style = places_for(canvas, TABS, titles, 14, 360)
        for n, (tab, title) in enumerate(zip(tabs, titles, strict=True)):
            colour = theme.OAK if n == self._chapter else theme.NIGHT
            button(canvas, tab, Option(f"chapter-{n}", title, partial(self._open, n), colour), style=style)
            if n == self._chapter:
                canvas.rounded(tab.strip(tab.height + 3, 7, 20), theme.GILT, 3)
        chapter = primer.chapters[self._chapter - 1] if self._chapter else None
        lessons = self.pages.shown(canvas, chapter.lessons(self.ui) if chapter else primer.lessons, 2)
        if canvas.large_text:
            _draw_two(canvas, lessons)
        elif chapter:
            _draw_chapter(canvas, lessons, chapter.columns)
        else:
            for card, lesson in zip(SHEET.columns(len(lessons), 24), lessons, strict=True):
                _draw_large(canvas, card, lesson)
        others = [Option("next", other.title(self.ui), self._next_game) for other in self._primers[1:2]]
        if others and canvas.large_text:
            button(canvas, OTHER_GAME, others.pop())
        prompt(
            canvas, None, tr(primer.aim), [*others, *self.pages.options(), go("done", tr("Done"), self.back)]
        )

    def _open(self, chapter: int) -> None:
        self._chapter, self.pages.item = chapter, 0

    def _choose_rules(self, lively: bool) -> None:
        self._lively = lively
        self._open(0)

    def _next_game(self) -> None:
        self._primers.append(self._primers.pop(0))
        self._open(0)


def _draw_large(canvas: Canvas, card: Box, lesson: Lesson) -> None:
    canvas.sheet(card)
    _illustrate(canvas, card.strip(28, 250, 28), lesson, 14)
    canvas.text(shown(lesson.heading), card.strip(294, 56, 24), theme.NAME.sized(40).coloured(theme.WINE))
    text = card.trimmed(32, 368, 32, 30)
    canvas.text(shown(lesson.text), text, theme.BODY.sized(33).coloured(theme.INK).left, top=True)


def _draw_two(canvas: Canvas, lessons: Sequence[Lesson]) -> None:
    """One above the other, for large text."""
    rows = SHEET.rows(2, 14)
    words = [row.trimmed(490, 88, 36, 24) for row in rows]
    style = theme.BODY.coloured(theme.INK).left
    style = one_size(canvas, style, (shown(lesson.text) for lesson in lessons), words[0])
    for row, place, lesson in zip(rows, words, lessons, strict=False):
        canvas.sheet(row)
        _illustrate(canvas, Box.around(row.column(24, 440).centre, 440, 280), lesson, 14)
        heading = row.trimmed(490, 18, 36).strip(0, 64)
        canvas.text(shown(lesson.heading), heading, theme.NAME.sized(40).coloured(theme.WINE).left)
        canvas.text(shown(lesson.text), place, style, top=True)


def _draw_chapter(canvas: Canvas, lessons: Sequence[Lesson], columns: int) -> None:
    canvas.sheet(SHEET)
    cells = SHEET.inset(32, 26).grid(columns, -(-len(lessons) // columns), 12)
    for cell, lesson in zip(cells, lessons, strict=False):
        roomy = cell.height > 160
        picture = cell.column(0, cell.height * (1.2 if roomy else 1)).inset(0, 4)
        _illustrate(canvas, picture, lesson, 9 if roomy else 6)
        words, heading = cell.trimmed(picture.width + (22 if roomy else 12), 2, 6), 50 if roomy else 32
        style = theme.NAME.sized(38 if roomy else 27).coloured(theme.WINE).left
        canvas.text(shown(lesson.heading), words.strip(0, heading), style)
        style = theme.BODY.sized(31 if roomy else 24).coloured(theme.INK).left
        canvas.text(shown(lesson.text), words.trimmed(top=heading + 6 * roomy), style, top=True)


def _illustrate(canvas: Canvas, box: Box, lesson: Lesson, frame: float) -> None:
    if isinstance(lesson.picture, str):
        canvas.cover(lesson.picture, box)
    else:
        lesson.picture(canvas, box)
    canvas.frame(box, frame)
