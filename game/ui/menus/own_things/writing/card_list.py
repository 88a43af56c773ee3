"""The list of the cards that were written in the game. It shows no answer, so anybody may look."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.written import UnfinishedCard
from game.engine.puzzler import Level
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n
from game.i18n.rewording import reworded
from game.puzzlers.sheets import HOME_MADE
from game.puzzlers.sheets.card_drafts import CardDraft, proofread
from game.table.names import LEVELS
from game.text_files.plain_text import one_line, quoted, shortened
from game.ui.audio import Cue
from game.ui.menus.dialogs import Confirmation, Notice, PagedList
from game.ui.menus.own_things.writing.editor import Editor, photograph_named
from game.ui.menus.own_things.writing.trial import Trial
from game.ui.menus.own_things.writing.worker_screen import WorkerScreen
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button_row, go
from game.ui.widgets.card_face import draw_still_life, still_life_for

if TYPE_CHECKING:
    from game.puzzlers.sheets.written_sheet import WrittenCard, WrittenSheet

_LONGEST_SHOWN = 100


class CardList(WorkerScreen, PagedList["WrittenCard"]):
    """The newest card comes first."""

    per_page, per_large_page = 5, 3

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, tr("Puzzlers Written Here"))
        self._written = ui.user_content.written
        self._cards: Sequence[WrittenCard] = ()
        self._file, self._news, self._level = "", "", Level.FAMILY
        self._stale = True
        self._is_new = True
        """Until it has been read, or has opened the editor."""

    def reword(self) -> None:
        super().reword()
        self._news = reworded(self._news)

    @property
    def items(self) -> Sequence["WrittenCard"]:
        return self._cards

    @property
    def ready(self) -> bool:
        return super().ready and not self._stale

    def look_again(self) -> None:
        self._stale = True

    def tick(self, seconds: float) -> None:
        if self._stale:
            self._stale = False
            self.send(self._written.read, self._show_or_write, tr("Your Puzzlers cannot be read"))
        super().tick(seconds)

    def write(self) -> Editor:
        """Opens the unfinished card, or else a new one of the same level as the last."""
        card = self._written.unfinished or UnfinishedCard(CardDraft(level=self._level))
        # Whoever never saw the list does not want to go back to an empty one.
        unseen = self._is_new and not self._cards and not (self._stale and self._written.may_have_cards)
        self._is_new = False
        self.ui.screens.push(editor := Editor(self.ui, card, self._kept, self.back if unseen else None))
        return editor

    def options(self) -> Sequence[Option]:
        label = tr("Finish your card") if self._written.unfinished else tr("Write a Puzzler")
        return [
            go("write", label, self.write),
            *super().options()[:-1],
            Option("done", tr("Done"), self.back),
        ]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        super().fill(canvas, inside.trimmed(bottom=84))
        if self._file and not self._cards:
            draw_still_life(canvas, inside.strip(40, 320, 120), still_life_for(HOME_MADE))
            text = tr(
                "Think of a question that would puzzle your family.\nWrite it here, and it will be dealt."
            )
            canvas.text(text, inside.strip(400, 190, 120), theme.BODY.sized(40))
        canvas.text(sentences(self._news, self._about()), inside.strip(-76, 80), theme.CAPTION.sized(28))

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: "WrittenCard") -> None:
        canvas.panel(row, theme.NIGHT)
        draft, wide = item.draft, canvas.grown(1, 1.25)
        question = one_line(draft.question)
        question = shortened(question, _LONGEST_SHOWN)
        canvas.text(question, row.trimmed(26, 10, 740 * wide, 10), theme.BODY.sized(30).left)
        level = tr(LEVELS[draft.level])
        if draft.photograph:
            level = tr("{level}, with a photograph", level=level)
        canvas.text(
            level,
            row.column(-730 * wide, 176 * wide).inset(0, 10),
            canvas.held_to(theme.CAPTION.sized(26), 40),
        )
        first = Option(f"try-{number}", tr("Try it"), partial(self._try, draft))
        if item.fault:
            first = Option(f"fault-{number}", tr("Not dealt"), partial(self._explain_fault, item), theme.WINE)
        options = [
            first,
            Option(f"change-{number}", tr("Change"), partial(self._change, draft)),
            Option(f"delete-{number}", tr("Delete"), partial(self._ask_to_delete, draft)),
        ]
        button_row(
            canvas, row.column(-540 * wide, 522 * wide).inset(0, max(20, row.height / 2 - 46)), options
        )

    def _about(self) -> str:
        setup = self.ui.last_setup
        if self._written.recast:
            return tr(
                "“{file}” is not listed, as its columns were given other meanings in its preview.",
                file=self._written.recast,
            )
        if not self._cards:
            return tr("One moment…") if self.busy else ""
        if self._file in setup.packs_off or not setup.own_share:
            return tr("None of these is dealt until you switch them on, at set-up, under “Our own Puzzlers”.")
        return tr_n(
            "{count} card is in the pack “{file}”, to be dealt in your next new game.",
            "{count} cards are in the pack “{file}”, to be dealt in your next new game.",
            sum(not card.fault for card in self._cards),
            file=self._file,
        )

    def _show(self, sheet: "WrittenSheet") -> None:
        self._cards, self._file = sheet.cards[::-1], sheet.file.name

    def _show_or_write(self, sheet: "WrittenSheet") -> None:
        self._show(sheet)
        if self._is_new and not (self._cards or self._written.recast):
            self.write()
        self._is_new = False

    def _changed(self, sheet: "WrittenSheet", news: str) -> None:
        self._show(sheet)
        self.ui.look_again()
        self._stale, self._news, self.focus.key = False, news, "write"

    def _kept(self, sheet: "WrittenSheet", card: UnfinishedCard) -> None:
        if not card.original:
            off = tuple(name for name in self.ui.last_setup.packs_off if name != sheet.file.name)
            self.ui.change_setup(packs_off=off)
        self._changed(sheet, tr("Your card is kept."))
        self._level = card.draft.level
        self.sound(Cue.PENCIL)
        if kept := next((one for one in self._cards if one.draft == card.draft), None):
            self.turn_to(kept)

    def _try(self, draft: CardDraft) -> None:
        folder = self._written.album
        card = proofread(draft, folder).card
        self.ui.screens.push(Trial(self.ui, card, photograph_named(folder, card.photograph)))

    def _explain_fault(self, card: "WrittenCard") -> None:
        text = tr("Row {row} of the sheet is not dealt, because {fault}.", row=card.row, fault=card.fault)
        self.ui.screens.push(Notice(self.ui, tr("It needs mending"), text))

    def _change(self, draft: CardDraft) -> None:
        def start_afresh() -> None:
            self._written.throw_away()
            self.ui.screens.push(Editor(self.ui, UnfinishedCard(draft, draft), self._kept))

        if not (unfinished := self._written.unfinished):
            start_afresh()
        elif unfinished.original == draft:
            self.write()
        else:
            text = tr("Only one card can be unfinished at a time. To keep it, go back and finish it.")
            self._ask(tr("Throw away your unfinished card?"), text, tr("Throw it away"), start_afresh)

    def _ask_to_delete(self, draft: CardDraft) -> None:
        deleted = partial(self._changed, news=tr("The card is deleted."))
        delete = partial(
            self.change_sheet, partial(self._written.delete, draft), deleted, tr("It was not deleted")
        )
        text = tr("The card that asks {question} will be gone for good.", question=quoted(draft.question))
        self._ask(tr("Delete this card?"), text, tr("Delete"), delete)

    def _ask(self, heading: str, text: str, yes: str, then: Callable[[], object]) -> None:
        self.ui.screens.push(Confirmation(self.ui, heading, text, yes, then))


class PhotographOffer(Notice):
    """For a photograph that was dropped while no card was being written."""

    ui: HomeServices

    def __init__(self, ui: HomeServices, file: Path) -> None:
        if ui.user_content.written.unfinished:
            text = tr("You have an unfinished card. Shall {name} go on it?", name=quoted(file.name))
        else:
            text = tr("You can write a Puzzler about {name}, to be dealt with it.", name=quoted(file.name))
        super().__init__(ui, tr("Put it on a card?"), text)
        self._file = file

    def options(self) -> Sequence[Option]:
        return [Option("no", tr("Not now"), self.back), go("write", tr("Write the card"), self._write)]

    def _write(self) -> None:
        self.back()
        _list_on_top(self.ui).write().take_photograph(self._file)


def open_writing(ui: HomeServices) -> None:
    """The list or, while it would be empty, the editor."""
    ui.screens.push(cards := CardList(ui))
    if not ui.user_content.written.may_have_cards:
        cards.write()


def _list_on_top(ui: HomeServices) -> CardList:
    cards = next((screen for screen in ui.screens if isinstance(screen, CardList)), None)
    if cards is None:
        ui.screens.push(cards := CardList(ui))
    while ui.screens.top is not cards:
        ui.screens.close_top()
    return cards


def welcome_photograph(ui: HomeServices, file: Path) -> None:
    """It goes on the card that is being written, or else is offered one."""
    if editor := next((screen for screen in ui.screens if isinstance(screen, Editor)), None):
        while ui.screens.top is not editor:
            ui.screens.close_top()
        editor.take_photograph(file)
        return
    if isinstance(ui.screens.top, PhotographOffer):
        ui.screens.close_top()
    ui.screens.push(PhotographOffer(ui, file))
