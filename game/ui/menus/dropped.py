"""Takes in what is dropped on the window, and says what became of it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.content.dropped import DropError, DropKind, DroppedItem, examine, things_in
from game.content.files import REPLACED, legible
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr, tr_n
from game.storage.folders import unused_path
from game.ui.menus import missing_letters
from game.ui.menus import own_mansions as mansions
from game.ui.menus import own_packs as packs
from game.ui.menus.dialogs import Notice
from game.ui.menus.own_files import Note, Report, notes_on_names, report_on_names, try_to_write
from game.ui.menus.services import HomeServices
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go

MOST_AT_ONCE = 20
"""Each has a notice of its own to be answered."""
_ALREADY_THERE = {
    DropKind.MANSION: msg("You already have a different mansion called “{name}”."),
    DropKind.PACK: msg("You already have a different pack called “{name}”."),
    DropKind.NAMES: msg("You already have a different names file called “{name}”."),
}


def welcome(ui: HomeServices, dropped: Sequence[Path]) -> None:
    things = list(dict.fromkeys(thing for path in dropped for thing in things_in(path)))
    if len(things) > MOST_AT_ONCE:
        text = tr_n(
            "That was {count:,} thing, and none has been added. Drop up to {most} at a time.",
            "That was {count:,} things, and none has been added. Drop up to {most} at a time.",
            len(things),
            most=MOST_AT_ONCE,
        )
        ui.screens.push(Notice(ui, tr("Too many at once"), text))
        return
    for path in things:
        try:
            item = examine(path, ui.user_content)
        except DropError as error:
            lines = (*error.mistakes, *map(Note, error.notes))
            ui.screens.push(Report(ui, tr("“{name}” was not added", name=error.name), partial(tuple, lines)))
            continue
        if item.clashes:
            ui.screens.push(Clash(ui, item))
        else:
            _add(ui, item)


class Clash(Notice):
    ui: HomeServices

    def __init__(self, ui: HomeServices, item: DroppedItem) -> None:
        text = sentences(
            tr(_ALREADY_THERE[item.kind], name=legible(item.place.name)),
            tr(
                "If you replace it, it is moved to the folder “{folder}”. Saved games are not touched.",
                folder=REPLACED,
            ),
        )
        super().__init__(ui, tr("Replace it?"), text)
        self._item = item

    def options(self) -> Sequence[Option]:
        both = [Option("both", tr("Keep both"), self._keep_both)] * (self._item.kind is not DropKind.NAMES)
        instead = go("replace", tr("Replace it"), partial(self._add, self._item))
        return [Option("no", tr("Go back"), self.back), *both, instead]

    def _keep_both(self) -> None:
        self._add(replace(self._item, place=unused_path(self._item.place)))

    def _add(self, item: DroppedItem) -> None:
        self.back()
        _add(self.ui, item)


class Added(Notice):
    """`report` is the way to a pack's bad rows, or to the notes on what was added."""

    def __init__(self, ui: HomeServices, name: str, text: str, report: Option | None = None) -> None:
        super().__init__(ui, tr("“{name}” is ready", name=name), text)
        self._report = [report] if report else []

    def options(self) -> Sequence[Option]:
        return [*self._report, *super().options()]


def _add(ui: HomeServices, item: DroppedItem) -> None:
    if place := try_to_write(ui, partial(item.put_in, ui.user_content)):
        tell = {
            DropKind.MANSION: _choose_mansion,
            DropKind.PACK: _switch_pack_on,
            DropKind.NAMES: _tell_of_names,
        }
        notice = tell[item.kind](ui, place)
        if item.contents:
            notice.text += "\n" + tr("The game keeps a copy, so if you change yours, drop it here again.")
        ui.look_again()
        ui.screens.push(notice)


def _see_notes(notes: Sequence[str]) -> str:
    return tr_n("See {count} note", "See {count} notes", len(notes))


def _choose_mansion(ui: HomeServices, folder: Path) -> Notice:
    ui.user_content.mansions.refresh()
    listing = next(one for one in ui.user_content.mansions.all if one.folder == folder)
    ui.change_setup(mansion=listing.address)
    notes = mansions.notes_on(listing)
    label = _see_notes(notes)
    report = Option("report", label, lambda: ui.screens.push(mansions.report_on(ui, listing.address)))
    text = sentences(mansions.about(listing), tr("It is chosen for your next game."))
    return Added(ui, listing.title, text, report if notes else None)


def _switch_pack_on(ui: HomeServices, file: Path) -> Notice:
    ui.user_content.packs.refresh()
    pack = next(one for one in ui.user_content.packs.all if one.name == legible(file.name))
    packs.switch(ui, pack.name, on=True)
    text = sentences(
        packs.about(pack), tr("At set-up, “Our own Puzzlers” chooses how much of the deck is yours.")
    )
    notes = missing_letters.in_pack(pack)
    label, colour = _see_notes(notes), theme.PLUM
    if pack.mistakes:
        label, colour = tr_n("See {count} mistake", "See {count} mistakes", len(pack.mistakes)), theme.WINE
    report = Option("report", label, lambda: ui.screens.push(packs.report_on(ui, pack.name)), colour)
    return Added(ui, pack.name, text, report if pack.mistakes or notes else None)


def _tell_of_names(ui: HomeServices, file: Path) -> Notice:
    text = tr(
        "From the next game on, your host is {host} and the victim {victim}.",
        host=ui.cast.host,
        victim=ui.cast.victim,
    )
    notes = notes_on_names(ui)
    report = Option("report", _see_notes(notes), lambda: ui.screens.push(report_on_names(ui)))
    return Added(ui, file.name, text, report if notes else None)
