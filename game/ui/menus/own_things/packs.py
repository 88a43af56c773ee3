"""Choosing which of the family's packs are dealt, and how often."""

from collections.abc import Sequence
from functools import partial

from game.content.packs import OwnPack
from game.i18n.messages import msg, tr, tr_in
from game.puzzlers.sheets import HOME_MADE
from game.ui.menus.dialogs import Notice
from game.ui.menus.own_things.files import FolderList, report_label, try_to_write
from game.ui.menus.own_things.pack_preview import preview
from game.ui.menus.own_things.pack_reports import PackReport, about, go_on_with, mistakes_of, notes_on
from game.ui.menus.own_things.waiting import percent, progress_bar
from game.ui.menus.own_things.writing.card_list import open_writing
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import OFF_OR_ON, Option, button, labelled, stepper


def _shares() -> dict[int, str]:
    """By percentage."""
    return {
        0: tr_in("share of the deck", "None"),
        10: tr_in("share of the deck", "One in ten"),
        25: tr_in("share of the deck", "A quarter"),
        50: tr_in("share of the deck", "Half"),
        75: tr_in("share of the deck", "Three in four"),
        100: tr_in("share of the deck", "All"),
    }


def own_share_in_brief(ui: HomeServices) -> str:
    table, packs = ui.last_setup, ui.user_content.packs
    on = packs.on(table.packs_off)
    if any(own.being_read and not own.reading for own in on):
        return tr("Reading: {percent}", percent=percent(packs.share_read(table.packs_off)))
    if all(own.reading and not own.reading.pack.puzzlers for own in on):
        return _shares()[0] if packs.all else tr("Add some")
    return _shares().get(table.own_share, tr("{value}%", value=table.own_share))


def look_at_packs(ui: HomeServices) -> None:
    """Lists them afresh, and sets about reading those that need it."""
    ui.user_content.packs.refresh()
    ui.user_content.packs.read(ui.last_setup.packs_off)


def keep_reading(ui: HomeServices) -> bool:
    """For a screen's every tick. It has the packs that are on read, and is False once they have been.

    One that has been put in the folder and has something to ask is then shown, once.
    """
    packs, off = ui.user_content.packs, ui.last_setup.packs_off
    if packs.read(off):
        return True
    if new := next((own for own in packs.on(off) if own.wants_a_preview), None):
        preview(ui, new)
    return False


class PacksScreen(FolderList[OwnPack]):
    per_page, per_large_page = 4, 3
    how_to_start = msg("New spreadsheet")
    # Translators: the path of a folder follows, on the next line.
    how_to_add = msg("Drop a sheet (.xlsx, .csv or tab-separated text) on this window, or put it in")

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, tr("Our Own Puzzlers"), ui.user_content.packs.folder)

    @property
    def items(self) -> Sequence[OwnPack]:
        return self.ui.user_content.packs.all

    def look_again(self) -> None:
        look_at_packs(self.ui)
        self.busy = True

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        on = self.ui.user_content.packs.on(self.ui.last_setup.packs_off)
        self.busy = keep_reading(self.ui) or any(map(go_on_with, on))

    def options(self) -> Sequence[Option]:
        write = Option("write", tr("Write a Puzzler"), partial(open_writing, self.ui), theme.OAK)
        return [write, *super().options()]

    def start_one(self) -> None:
        if new := try_to_write(self.ui, self.ui.user_content.packs.start_one):
            self.turn_to(next(pack for pack in self.items if pack.name == new.name))
            self.ui.show_folder(self.folder)
            text = tr(
                "Open “{file}” in your spreadsheet, and type over its examples. Save, and come back.",
                file=new.name,
            )
            self.ui.screens.push(Notice(self.ui, tr("Your pack is begun"), text))

    def fill(self, canvas: Canvas, inside: Box) -> None:
        if self.items:
            place = labelled(
                canvas, inside.strip(0, 66, canvas.grown(300, 200)), tr("How much of the deck is ours?"), 0.42
            )
            stepper(
                canvas, "share", place, list(_shares().items()), self.ui.last_setup.own_share, self._share
            )
            text = tr("Each comes once in a game. When they run out, the game’s own fill in.")
            canvas.text(text, inside.strip(74, 38), theme.CAPTION.sized(28))
        else:
            _draw_example(canvas, inside.inset(200, 0))
        super().fill(canvas, inside.trimmed(top=124))

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: OwnPack) -> None:
        pack, on = item.reading.pack if item.reading else None, item.name not in self.ui.last_setup.packs_off
        useless = bool(pack and not pack.puzzlers)
        canvas.panel(row, theme.PLUM if on and not useless else theme.NIGHT)
        name, facts = row.trimmed(28, 10, 700, 10).rows(2)
        buttons, wide = row.inset(18, 20), canvas.grown(1, 1.25)
        if canvas.large_text:
            # What is said of it runs under its buttons.
            buttons = row.inset(18, 12).strip(0, 70)
            name, facts = buttons.trimmed(10, 0, 690 * wide), row.trimmed(28, 88, 28, 8)
        canvas.text(item.name, name, theme.NAME.sized(34).left)
        canvas.text(about(item), facts, theme.BODY.sized(28).left)
        first = buttons.column(-664 * wide, 230 * wide)
        mistakes, notes = len(mistakes_of(item)), len(notes_on(item))
        if item.being_read and not pack:
            progress_bar(canvas, first.inset(0, 22), item.share_read)
        elif mistakes or notes:
            label, colour = report_label(mistakes, notes), theme.WINE if mistakes else theme.OAK
            report = Option(f"report-{number}", label, partial(self._report, item), colour)
            button(canvas, first, report)
        colour = theme.TEAL if pack and pack.doubts else theme.PLUM
        look = Option(f"preview-{number}", tr("Preview"), partial(preview, self.ui, item), colour)
        button(canvas, buttons.column(-420 * wide, 206 * wide), look)
        choices = [(value, tr(label)) for value, label in OFF_OR_ON]
        stepper(
            canvas,
            f"pack-{number}",
            buttons.column(-200 * wide, 200 * wide),
            choices,
            on,
            partial(self._switch, item),
        )

    def _switch(self, own: OwnPack, on: bool) -> None:
        switch(self.ui, own.name, on)
        self.look_again()

    def _report(self, own: OwnPack) -> None:
        self.ui.screens.push(PackReport(self.ui, own.name))

    def _share(self, share: int) -> None:
        self.ui.change_setup(own_share=share)


def _example() -> list[tuple[str, str, str]]:
    return [
        # Translators: a sheet's headings and levels must be words that the game reads in a sheet.
        (tr_in("in a sheet", "Question"), tr_in("in a sheet", "Answer"), tr_in("in a sheet", "Level")),
        (tr("What is our cat afraid of?"), tr("thunder | storms"), tr_in("in a sheet", "Child")),
        (tr("How many stairs lead to our attic?"), "14", tr_in("in a sheet", "Family")),
    ]


def _draw_example(canvas: Canvas, box: Box) -> None:
    canvas.cover(f"kinds/{HOME_MADE}.jpg", picture := box.strip(0, 230, box.width / 2 - 540))
    canvas.frame(picture)
    text = tr("A pack is a spreadsheet like this one. “New spreadsheet” makes one for you to fill in.")
    canvas.text(text, box.strip(246, canvas.grown(84, 96)), theme.BODY.sized(30))
    canvas.sheet(sheet := box.strip(346, 250))
    example = _example()
    for n, (row, cells) in enumerate(zip(sheet.inset(36, 26).rows(len(example)), example, strict=True)):
        style = (
            (theme.BODY.coloured(theme.INK) if n else theme.NAME.coloured(theme.WINE))
            .sized(canvas.grown(30, 42) / canvas.text_scale)
            .left
        )
        wide = row.width / 1008
        for cell, (left, width) in zip(cells, ((0, 540), (560, 270), (850, 150)), strict=True):
            canvas.text(cell, row.column(left * wide, width * wide), style)


def switch(ui: HomeServices, name: str, on: bool) -> None:
    others = (other for other in ui.last_setup.packs_off if other != name)
    ui.change_setup(packs_off=(*others, *[name] * (not on)))
    if not on and (own := ui.user_content.packs.find(name)):
        own.stop()
