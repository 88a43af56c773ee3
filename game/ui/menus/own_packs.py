"""Choosing which of the family's packs are dealt, and how often."""

from collections.abc import Sequence
from functools import partial

from game.i18n.grammar import counted, listed
from game.puzzlers.sheets import HOME_MADE, Pack
from game.table.names import LEVELS
from game.ui.menus import missing_letters
from game.ui.menus.dialogs import Notice
from game.ui.menus.own_files import FolderList, Note, Report, make
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import OFF_OR_ON, Option, button, labelled, stepper

SHARES = {0: "None", 10: "One in ten", 25: "A quarter", 50: "Half", 75: "Three in four", 100: "All"}
EXAMPLE = (
    ("Question", "Answer", "Level"),
    ("What is our cat afraid of?", "thunder | storms", "Child"),
    ("How many stairs lead to our attic?", "14", "Family"),
)


def own_share_in_brief(ui: HomeServices) -> str:
    table, packs = ui.last_setup, ui.user_content.packs.all
    if not any(pack.puzzlers and pack.name not in table.packs_off for pack in packs):
        return "None" if packs else "Add some"
    return SHARES.get(table.own_share, f"{table.own_share}%")


def about(pack: Pack) -> str:
    if not pack.puzzlers:
        return "It cannot be used yet."
    counts = {name: sum(card.level is level for card in pack.puzzlers) for level, name in LEVELS.items()}
    levels = listed([f"{count} {name}" for name, count in counts.items() if count])
    return f"{counted(len(pack.puzzlers), 'Puzzler')}: {levels}."


def report_on(ui: HomeServices, name: str) -> Report:
    def lines() -> Sequence[str]:
        ui.user_content.packs.refresh()
        pack = next((pack for pack in ui.user_content.packs.all if pack.name == name), None)
        return (*pack.mistakes, *map(Note, missing_letters.in_pack(pack))) if pack else ()

    return Report(ui, name, lines)


class PacksScreen(FolderList[Pack]):
    per_page = 4
    if_empty = ""
    how_to_add = "Drop a sheet (.xlsx, .csv or tab-separated text) on this window, or put it in"

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, "Our Own Puzzlers", ui.user_content.packs.folder)

    @property
    def items(self) -> Sequence[Pack]:
        return self.ui.user_content.packs.all

    def look_again(self) -> None:
        self.ui.user_content.packs.refresh()
        self._notes = {pack.name: len(missing_letters.in_pack(pack)) for pack in self.items}

    def start_one(self) -> None:
        if new := make(self.ui, self.ui.user_content.packs.start_one):
            self.turn_to(next(pack for pack in self.items if pack.name == new.name))
            self.ui.show_folder(self.folder)
            text = f"Open “{new.name}” in your spreadsheet, and type over its examples. Save, and come back."
            self.ui.screens.push(Notice(self.ui, "Your pack is begun", text))

    def fill(self, canvas: Canvas, inside: Box) -> None:
        if self.items:
            place = labelled(canvas, inside.strip(0, 66, 300), "How much of the deck is ours?", 0.42)
            stepper(canvas, "share", place, list(SHARES.items()), self.ui.last_setup.own_share, self._share)
            text = "Each comes once in a game. When they run out, the game’s own fill in."
            canvas.text(text, inside.strip(74, 38), theme.CAPTION.sized(28))
        else:
            _draw_example(canvas, inside.inset(200, 0))
        super().fill(canvas, inside.trimmed(top=124))

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: Pack) -> None:
        canvas.panel(row, theme.PLUM if item.puzzlers else theme.NIGHT)
        name, facts = row.trimmed(28, 10, 520, 10).rows(2)
        canvas.text(item.name, name, theme.NAME.sized(34).left)
        canvas.text(about(item), facts, theme.BODY.sized(28).left)
        buttons = row.inset(18, 20)
        notes = self._notes.get(item.name, 0)
        if item.mistakes or notes:
            label = counted(len(item.mistakes), "mistake") if item.mistakes else counted(notes, "note")
            colour = theme.WINE if item.mistakes else theme.OAK
            report = Option(
                f"report-{number}", label, lambda: self.ui.screens.push(report_on(self.ui, item.name)), colour
            )
            button(canvas, buttons.column(-486, 250), report)
        if item.puzzlers:
            on = item.name not in self.ui.last_setup.packs_off
            stepper(
                canvas,
                f"pack-{number}",
                buttons.column(-220, 220),
                OFF_OR_ON,
                on,
                partial(switch, self.ui, item.name),
            )

    def _share(self, share: int) -> None:
        self.ui.change_setup(own_share=share)


def _draw_example(canvas: Canvas, box: Box) -> None:
    canvas.cover(f"kinds/{HOME_MADE}.jpg", picture := box.strip(0, 230))
    canvas.frame(picture)
    text = "A pack is a spreadsheet like this one. “Start a new one” writes one for you to fill in."
    canvas.text(text, box.strip(246, 84), theme.BODY.sized(30))
    canvas.sheet(sheet := box.strip(346, 250))
    for n, (row, cells) in enumerate(zip(sheet.inset(36, 26).rows(len(EXAMPLE)), EXAMPLE, strict=True)):
        style = (theme.BODY.coloured(theme.INK) if n else theme.NAME.coloured(theme.WINE)).sized(30).left
        for cell, place in zip(
            cells, (row.column(0, 540), row.column(560, 270), row.column(850, 150)), strict=True
        ):
            canvas.text(cell, place, style)


def switch(ui: HomeServices, name: str, on: bool) -> None:
    others = (other for other in ui.last_setup.packs_off if other != name)
    ui.change_setup(packs_off=(*others, *[name] * (not on)))
