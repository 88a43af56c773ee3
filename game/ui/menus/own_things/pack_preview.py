"""A pack's preview: its first cards as they will be dealt, beside what its columns are taken for."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Lock

from game.content.jobs import Job
from game.content.pack_drafts import Forecast, PackDraft
from game.content.packs import OwnPack
from game.engine.chance import Chance
from game.engine.puzzler import Puzzler
from game.i18n.grammar import OR, listed, sentences
from game.i18n.messages import msg, tr, tr_n
from game.i18n.rewording import reworded
from game.puzzlers.dealer import as_dealt
from game.puzzlers.packs import Pack, PackError, mistake_at
from game.puzzlers.photographs import PhotographError, photograph_in
from game.puzzlers.sheets.gathering import RowOutcome
from game.table.names import LEVELS
from game.ui.input.events import Command, Input
from game.ui.menus.own_things.column_panel import ColumnPanel
from game.ui.menus.own_things.files import Note, Report, try_to_write
from game.ui.menus.own_things.waiting import Waiting
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.render.photographs import Photograph
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, go, stepper
from game.ui.widgets.card_face import CARD, LARGE_CARD, QUESTION, draw_blank, draw_card
from game.ui.widgets.choices import ROW
from game.ui.widgets.ornaments import cross, tick_badge
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt

PLACE = CARD._replace(x=22)
PANEL = Box(1140, 20, 766, 954)
WIDE_PANEL, TURN = Box(14, 14, 1892, 956), Box(1500, 34, 380, 72)
"""With large text the card and the panel take turns, and this button changes them over."""
_SMALL_PRINT = theme.BODY.sized(28).coloured(theme.INK)
_LONGEST_ANSWERS = 160
_DROP_IT_AGAIN = msg(
    "Photographs are missing. If you dropped this pack, drop the original again to bring them."
)


class PackPreview(Screen):
    """Accepting it has the whole pack read. If that gives any Puzzlers, this closes and calls `then`."""

    ui: HomeServices

    def __init__(self, ui: HomeServices, draft: PackDraft, accept: str, then: Callable[[], object]) -> None:
        super().__init__(ui)
        self._draft, self._accept_label, self._then = draft, accept, then
        self._panel = ColumnPanel(self, draft.name, draft.sections, self._changed)
        self._page = 0
        self._photograph: tuple[str, Photograph | None] = "", None
        self._check: Job[Callable[[], None]] | None = None
        self._turn = Lock()
        self._forecast = Forecast()
        self._forecasting: Job[Forecast] | None = None
        self.pages = Pages()
        self.pages.item = 0 if self._is_settled else 1
        self._turn_to(0)
        self._forecast_afresh()

    def reword(self) -> None:
        self._accept_label = reworded(self._accept_label)

    @property
    def file(self) -> Path:
        return self._draft.file

    @property
    def _is_settled(self) -> bool:
        return not any(one.open or one.lack for one in self._draft.sections)

    @property
    def outcomes(self) -> Sequence[RowOutcome]:
        return self._panel.section.outcomes if self._draft.sections else self._draft.outcomes

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._check and self._check.done:
            self._check.result()()
            self._check = None
            self._turn_to(self._page)
        if self._forecasting and self._forecasting.done:
            self._forecast, self._forecasting = self._forecasting.result(), None
        if photograph := self._photograph[1]:
            photograph.poll()
        self.busy = bool(self._check or self._forecasting or (photograph and photograph.loading))

    def hear(self, heard: Input) -> None:
        if heard in (Command.PAGE_UP, Command.PAGE_DOWN):
            self._turn_to(self._page + (-1 if heard is Command.PAGE_UP else 1))
        super().hear(heard)

    def back(self) -> None:
        if not self._panel.back():
            self._stop_forecasting()
            super().back()

    def draw(self, canvas: Canvas) -> None:
        canvas.wallpaper()
        halves = self.pages.shown(canvas, [self._draw_card, self._draw_panel], 1)
        for draw in halves:
            draw(canvas)
        for turn in self.pages.options():
            label = tr("See the card") if self.pages.number else tr("See the columns")
            button(canvas, TURN, replace(turn, label=label))
        options = [Option("back", tr("Go back"), self.back)]
        if not self._is_settled:
            text = tr("Answer the question, and see that the right answers are the ones ticked.")
            if self._panel.section.refused:
                text = tr("Change the sheet in your spreadsheet, and then try it again.")
            if not (self._panel.section.open or self._panel.section.lack):
                options.append(go("next", tr("Next question"), self._turn_to_a_question))
        else:
            text = self._advice()
            if count := len(self._forecast.mistakes):
                label = tr_n("See {count} mistake", "See {count} mistakes", count)
                options.insert(0, Option("mistakes", label, self._show_mistakes, theme.WINE))
            options.append(go("accept", self._accept_label, self._accept))
        prompt(canvas, None, self.focus.tip(canvas.controls) or text, options)

    def _draw_panel(self, canvas: Canvas) -> None:
        self._panel.draw(canvas, WIDE_PANEL if canvas.large_text else PANEL)

    def _turn_to_a_question(self) -> None:
        self.pages.item = 1
        self._panel.turn_to_a_question()

    def _advice(self) -> str:
        if self._forecast.lacks_photographs:
            return tr(_DROP_IT_AGAIN)
        if not self._forecast.mistakes:
            return tr("Are the right answers ticked? If not, press a column to say what it holds.")
        dealt = tr_n(
            "It gives {count:,} Puzzler, as whatever has a mistake is left out.",
            "It gives {count:,} Puzzlers, as whatever has a mistake is left out.",
            self._forecast.puzzlers,
        )
        return sentences(dealt, tr("Are the right answers ticked?") if self._forecast.puzzlers else "")

    def _show_mistakes(self) -> None:
        self._report(self._draft.name, self._forecast.mistakes)

    def _report(self, heading: str, mistakes: Sequence[str]) -> None:
        lines = (*mistakes, *[Note(tr(_DROP_IT_AGAIN))] * self._forecast.lacks_photographs)
        self.ui.screens.push(Report(self.ui, heading, lambda: lines))

    def _forecast_afresh(self) -> None:
        """The cards on show are only the first, and a refused row may lie far below them."""
        self._stop_forecasting()
        self._forecast = Forecast()
        if self._is_settled:
            self._forecasting, self.busy = Job(self._draft.forecaster(), self._turn), True

    def _stop_forecasting(self) -> None:
        if self._forecasting:
            self._forecasting.cancel()
        self._forecasting = None

    def _draw_card(self, canvas: Canvas) -> None:
        box = LARGE_CARD if canvas.large_text else PLACE
        if not self.outcomes:
            inside = draw_blank(canvas, box, tr("Puzzler"), tr("No Cards"))
            text = tr("As it stands, no card is made from this.")
            if self._draft.sections and self._panel.section.refused:
                # Translators: keep the headings in English.
                text = tr("Give each question one row, under such headings as\nQuestion, A, B, C, Correct")
            canvas.text(text, inside, QUESTION)
            return
        place, found = self.outcomes[self._page]
        # The sheet may have been read in another language.
        place = reworded(place)
        if isinstance(found, str):
            inside = draw_blank(canvas, box, tr("Puzzler"), tr("This Row Is Left Out"))
            cross(canvas, Box.around(inside.strip(40, 110).centre, 110))
            canvas.text(
                mistake_at(place, reworded(found)[:400]), inside.trimmed(20, 170, 20, ROW + 30), QUESTION
            )
            self._draw_pager(canvas, inside.strip(-ROW, ROW, 20), place)
            return
        card = as_dealt(found, Chance(self._page))
        room = draw_card(canvas, box, card, self._photograph[1], hints=len(card.hints), marked=card.answers)
        if not card.choices:
            _draw_answers(canvas, room.strip(0, ROW), card.answers)
        # Translators: as in “Row 2, Family level”.
        about = tr("{place}, {level} level", place=place, level=tr(LEVELS[card.level]))
        tip = tr("Shown with the answer: “{text}”", text=card.explanation) if card.explanation else ""
        self._draw_pager(canvas, room.strip(-ROW, ROW), about, tip)

    def _draw_pager(self, canvas: Canvas, row: Box, about: str, tip: str = "") -> None:
        canvas.text(about, row.trimmed(right=420), _SMALL_PRINT.left)
        count = len(self.outcomes)
        pages = [(n, tr("Card {number} of {total}", number=n + 1, total=count)) for n in range(count)]
        stepper(canvas, "card", row.column(-400, 400).inset(0, 6), pages, self._page, self._turn_to, tip)

    def _turn_to(self, page: int) -> None:
        self._page = max(0, min(page, len(self.outcomes) - 1))
        found = self.outcomes[self._page].found if self.outcomes else ""
        name = found.photograph if isinstance(found, Puzzler) else ""
        if name != self._photograph[0]:
            file = None
            with suppress(PhotographError):
                file = photograph_in(self._draft.folder, name)
            self._photograph, self.busy = (name, Photograph(file) if name else None), True

    def _changed(self) -> None:
        """The cards have changed at once. In a long section they are then checked against all its rows."""
        self._turn_to(self._page)
        section, said = self._panel.section, self._panel.section.said

        def check(_: object) -> Callable[[], None]:
            outcomes = section.exact_outcomes(said)
            return lambda: setattr(section, "outcomes", outcomes)

        self._stop_forecasting()
        if self._check:
            self._check.cancel()
        self._check = Job(check, self._turn) if section.is_long else None
        self.busy = True
        self._forecast_afresh()

    def _accept(self) -> None:
        self._stop_forecasting()
        text = tr("“{name}” is being read.", name=self._draft.name)
        self.ui.screens.push(Waiting(self.ui, text, self._draft.read, self._judge))

    def _judge(self, read: Callable[[], Pack]) -> None:
        try:
            pack = read()
        except PackError as error:
            pack = Pack("", (), tuple(str(error).splitlines()))
        if pack.puzzlers:
            self.ui.screens.close_top()
            self._then()
        else:
            heading = tr("“{name}” gives no Puzzlers like this", name=self._draft.name)
            self._report(heading, pack.mistakes)


def _draw_answers(canvas: Canvas, box: Box, answers: Sequence[str]) -> None:
    """Where one would be typed."""
    canvas.panel(box, theme.TEAL)
    shown = next(
        text
        for count in range(len(answers), 0, -1)
        if len(text := listed([*answers[:count], *["…"] * (count < len(answers))], OR)) <= _LONGEST_ANSWERS
        or count == 1
    )
    canvas.text(shown, box.inset(30, 6), theme.NAME)
    tick_badge(canvas, (box.x + 10, box.y + 6))


def preview(ui: HomeServices, own: OwnPack) -> None:
    """Of a pack that is in the folder already."""
    own.note_previewed()

    def remember(draft: PackDraft) -> None:
        keep = partial(draft.keep_at, own.file, ui.user_content)
        text = tr("“{name}” is being read.", name=own.name)
        ui.screens.push(Waiting(ui, text, keep, partial(try_to_write, ui)))

    def show(opened: Callable[[], PackDraft]) -> None:
        try:
            draft = opened()
        except PackError as error:
            ui.screens.push(Report(ui, own.name, partial(tuple, str(error).splitlines())))
        else:
            ui.screens.push(PackPreview(ui, draft, tr("Use it like this"), partial(remember, draft)))

    text = tr("“{name}” is being read.", name=own.name)
    ui.screens.push(Waiting(ui, text, partial(PackDraft, own.file, own.file), show))
