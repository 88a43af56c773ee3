"""Writing one card, which is drawn beside its fields as it will be dealt."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.written import UnfinishedCard
from game.engine.chance import Chance
from game.i18n.messages import tr
from game.puzzlers.dealer import as_dealt
from game.puzzlers.photographs import PhotographError, photograph_in
from game.puzzlers.sheets.card_drafts import proofread
from game.ui.audio import Cue
from game.ui.input.events import Command, Device, Input, Typed
from game.ui.menus.dialogs import Confirmation
from game.ui.menus.own_things.writing.form import CardForm
from game.ui.menus.own_things.writing.photographs import PhotographPicker, as_jpeg
from game.ui.menus.own_things.writing.trial import Trial, draw_answer
from game.ui.menus.own_things.writing.worker_screen import WorkerScreen
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.render.photographs import Photograph
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, go
from game.ui.widgets.card_face import CARD, LARGE_CARD, draw_card
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt

if TYPE_CHECKING:
    from game.puzzlers.sheets.written_sheet import WrittenSheet

_FORM = Box(12, 14, 768, 962)
_CARD = CARD._replace(x=800)
_WIDE_FORM, _TURN = Box(12, 14, 1896, 956), Box(1480, 28, 400, 62)
"""With large text the form and the card take turns, and this button changes them over."""


def photograph_named(folder: Path, name: str) -> Photograph | None:
    with suppress(PhotographError):
        return Photograph(photograph_in(folder, name)) if name else None
    return Photograph(None)


class Editor(WorkerScreen):
    """Every change is remembered at once. `kept` is called once the card is in the sheet.

    `left` is called once it has closed without that.
    """

    def __init__(
        self,
        ui: HomeServices,
        card: UnfinishedCard,
        kept: Callable[["WrittenSheet", UnfinishedCard], object],
        left: Callable[[], object] | None = None,
    ):
        super().__init__(ui)
        self._written, self._kept, self._card = ui.user_content.written, kept, card
        self._left, self.pages = left, Pages()
        self._form = CardForm(card.draft, self.focus, self._go_to)
        self._proof = proofread(card.draft, self._written.album)
        self.photograph = photograph_named(self._written.album, card.draft.photograph)
        self._refused = self._keeping = False

    def reword(self) -> None:
        self._proof = proofread(self._card.draft, self._written.album)

    @property
    def moving(self) -> bool:
        return super().moving or bool(self.photograph and self.photograph.loading)

    def hear(self, heard: Input) -> None:
        if self._keeping and self.busy:
            return
        self._keeping = False
        if heard in (Command.PAGE_UP, Command.PAGE_DOWN) and not self.keyboard.is_open:
            self._form.turn(-1 if heard is Command.PAGE_UP else 1)
        else:
            super().hear(heard)
        self._note_changes()

    def back(self) -> None:
        if self.busy:
            return
        if self._card.has_changes:
            self.ui.screens.push(Leaving(self.ui, self._throw_away, self._leave))
        else:
            self._throw_away()

    def take_photograph(self, file: Path) -> None:
        def copy() -> str:
            return self._written.add_photograph(as_jpeg(file))

        self.send(copy, self._use_photograph, tr("The photograph was not added"))

    def draw(self, canvas: Canvas) -> None:
        canvas.wallpaper()
        for draw in self.pages.shown(canvas, [self._draw_form, self._draw_card], 1):
            draw(canvas)
        for turn in self.pages.options():
            label = tr("Carry on writing") if self.pages.number else tr("See the card")
            button(canvas, _TURN, replace(turn, label=label))
        options = [
            Option("back", tr("Go back"), self.back),
            Option("try", tr("Try it"), self._try, tip=tr("Play the card, as a guest would.")),
            go("keep", tr("Keep it"), self._keep),
        ]
        words = self.focus.tip(canvas.controls) or tr("Ask something that only your family would know.")
        prompt(canvas, None, tr("One moment…") if self.busy else words, options)

    def _draw_form(self, canvas: Canvas) -> None:
        canvas.panel(panel := _WIDE_FORM if canvas.large_text else _FORM, theme.PLUM, lit=True)
        inside = panel.inset(28, 16)
        heading = tr("Change a Puzzler") if self._card.original else tr("Write a Puzzler")
        canvas.text(heading, inside.strip(0, 60), theme.TITLE.sized(44))
        self._form.draw(canvas, inside.strip(68, 742), self._photograph_options())
        self._draw_word(canvas, inside.strip(-110, 108))

    def _draw_word(self, canvas: Canvas, box: Box) -> None:
        """A card is not scolded for being incomplete until somebody calls it done."""
        draft = self._card.draft
        if self._proof.fault and (self._refused or (draft.question and draft.answers)):
            canvas.panel(box, theme.WINE)
            text = tr("It cannot be kept yet: {fault}.", fault=self._proof.fault)
            canvas.text(text, box.inset(16, 6), theme.BODY.sized(28))
        else:
            canvas.text(self._form.advice, box, theme.CAPTION.sized(28))

    def _draw_card(self, canvas: Canvas) -> None:
        card = as_dealt(self._proof.card, Chance(0))
        hints = len(card.hints) if self._form.page == "hints" else 0
        foot = draw_card(
            canvas,
            LARGE_CARD if canvas.large_text else _CARD,
            card,
            self.photograph,
            hints=hints,
            marked=card.answers,
        )
        draw_answer(canvas, foot, card)

    def _photograph_options(self) -> list[Option]:
        def choose() -> None:
            self.ui.screens.push(PhotographPicker(self.ui, self.take_photograph))

        tip = tr("You can also drop a photograph on this window.")
        if not self._form.photograph:
            return [Option("photograph", tr("Add a photograph"), choose, theme.OAK, tip=tip)]
        return [
            Option("photograph", tr("Another photograph"), choose, theme.OAK, tip=tip),
            Option("no-photograph", tr("No photograph"), partial(self._use_photograph, ""), theme.OAK),
        ]

    def _use_photograph(self, name: str) -> None:
        self._form.photograph, self.photograph = name, photograph_named(self._written.album, name)
        self._note_changes()

    def _note_changes(self) -> None:
        if (draft := self._form.draft) != self._card.draft:
            self._card = UnfinishedCard(draft, self._card.original)
            self._proof = proofread(draft, self._written.album)
            self._written.remember(self._card)

    def _go_to(self, key: str | None) -> None:
        """Whoever finished a field on the on-screen keyboard wants it for the next."""
        self.focus.key = key or "keep"
        if key and self.ui.device is not Device.KEYBOARD:
            self.focus.call_keyboard(key)

    def _is_sound(self) -> bool:
        """If it is not, the focus goes to whatever is missing."""
        draft = self._card.draft
        self._proof = proofread(draft, self._written.album)
        if self._proof.fault:
            self._refused, self.pages.item = True, 0
            self.sound(Cue.NO)
            if not (draft.question and draft.answers):
                self._form.turn_to("card", "answer-0" if draft.question else "question")
        return not self._proof.fault

    def _try(self) -> None:
        if self._is_sound():
            allow = self._allow if self._form.spare_answer else None
            self.ui.screens.push(Trial(self.ui, self._proof.card, self.photograph, allow))

    def _allow(self, answer: str) -> None:
        if line := self._form.spare_answer:
            line.hear(Typed(answer))
            self._form.turn_to("more")
            self._note_changes()

    def _keep(self) -> None:
        if self._is_sound():
            self._keeping = True
            keep = partial(self._written.keep, self._card)
            self.change_sheet(keep, partial(self._leave_kept, self._card), tr("It was not kept"))

    def _leave_kept(self, card: UnfinishedCard, sheet: "WrittenSheet") -> None:
        self.ui.screens.close_top()
        self._kept(sheet, card)

    def _throw_away(self) -> None:
        self._written.throw_away()
        self._leave()

    def _leave(self) -> None:
        self.ui.screens.close_top()
        if self._left:
            self._left()


class Leaving(Confirmation):
    def __init__(
        self, ui: HomeServices, throw_away: Callable[[], object], leave: Callable[[], object]
    ) -> None:
        text = tr("What you have written here has not been kept, so it will not be dealt.")
        super().__init__(ui, tr("Leave this card?"), text, tr("Throw it away"), throw_away)
        self._leave = leave

    def options(self) -> list[Option]:
        stay, throw_away = super().options()
        stay = replace(stay, label=tr("Carry on writing"))
        return [stay, Option("later", tr("Finish it later"), self._finish_later), throw_away]

    def _finish_later(self) -> None:
        self.back()
        self._leave()
