"""Takes in what is dropped on the window, and says what became of it."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.content.dropped import DropError, DropKind, DroppedItem, all_things_in, examine
from game.content.files import REPLACED, legible
from game.content.pack_drafts import MOST_MEGABYTES_BROUGHT
from game.content.packs import OwnPack
from game.i18n.grammar import paragraphs, sentences
from game.i18n.messages import msg, tr, tr_n
from game.i18n.rewording import reworded
from game.puzzlers.sheets import is_pack
from game.storage.folders import unused_path
from game.ui.menus.dialogs import Notice
from game.ui.menus.own_things import mansions
from game.ui.menus.own_things.files import Note, Report, notes_on_names, report_on_names, try_to_write
from game.ui.menus.own_things.pack_preview import PackPreview
from game.ui.menus.own_things.pack_reports import PackReport, about, go_on_with, mistakes_of, notes_on
from game.ui.menus.own_things.packs import switch
from game.ui.menus.own_things.waiting import Waiting
from game.ui.menus.own_things.writing.card_list import welcome_photograph
from game.ui.menus.own_things.writing.photographs import is_picture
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
    if dropped and all(map(is_picture, dropped)):
        welcome_photograph(ui, dropped[0])
        return
    things = all_things_in(dropped)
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
        if is_pack(path) and os.path.isfile(path):  # noqa: PTH113 - `Path.is_file` raises where it may not look
            text = tr("“{name}” is being read.", name=legible(path.name))
            ui.screens.push(
                Waiting(ui, text, partial(examine, path, ui.user_content), partial(_consider, ui))
            )
        else:
            _consider(ui, partial(examine, path, ui.user_content))


def _consider(ui: HomeServices, examined: Callable[[], DroppedItem]) -> None:
    try:
        item = examined()
    except DropError as error:
        lines = (*error.mistakes, *map(Note, error.notes))
        ui.screens.push(Report(ui, tr("“{name}” was not added", name=error.name), partial(tuple, lines)))
        return
    if item.draft:
        _close_preview_of(ui, item.place)
        ui.screens.push(PackPreview(ui, item.draft, tr("Add this pack"), partial(_make_room, ui, item)))
    else:
        _make_room(ui, item)


def _close_preview_of(ui: HomeServices, place: Path) -> None:
    """It may have asked for this drop, and would be out of date after it."""
    while any(isinstance(one, PackPreview) and one.file == place for one in ui.screens[-2:]):
        ui.screens.close_top()


def _make_room(ui: HomeServices, item: DroppedItem) -> None:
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
    """`report` is the way to the notes on what was added."""

    def __init__(self, ui: HomeServices, name: str, text: str, report: Option | None = None) -> None:
        super().__init__(ui, tr("“{name}” is ready", name=name), text)
        self._report = [report] if report else []

    def reword(self) -> None:
        super().reword()
        self._report = [replace(one, label=reworded(one.label)) for one in self._report]

    def options(self) -> Sequence[Option]:
        return [*self._report, *super().options()]


class PackAdded(Notice):
    """What it says of the pack comes in as that is read."""

    busy = True

    def __init__(self, ui: HomeServices, own: OwnPack, advice: str) -> None:
        super().__init__(ui, tr("“{name}” is ready", name=own.name), advice)
        self._own, self._advice = own, advice
        self._show_report = lambda: ui.screens.push(PackReport(ui, own.name))

    def reword(self) -> None:
        super().reword()
        self._advice = reworded(self._advice)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self.busy = self.busy and go_on_with(self._own)
        self.text = sentences(about(self._own), self._advice)

    def options(self) -> Sequence[Option]:
        mistakes, notes = mistakes_of(self._own), notes_on(self._own)
        label, colour = _see_notes(notes), theme.PLUM
        if mistakes:
            label, colour = tr_n("See {count} mistake", "See {count} mistakes", len(mistakes)), theme.WINE
        return [Option("report", label, self._show_report, colour)] * bool(mistakes or notes) + [
            *super().options()
        ]


def _add(ui: HomeServices, item: DroppedItem) -> None:
    put_in = partial(item.put_in, ui.user_content)
    if item.draft:
        text = tr("“{name}” is being added.", name=item.draft.name)
        ui.screens.push(Waiting(ui, text, put_in, partial(_tell, ui, item)))
    else:
        _tell(ui, item, put_in)


def _tell(ui: HomeServices, item: DroppedItem, put_in: Callable[[], Path]) -> None:
    if not (place := try_to_write(ui, put_in)):
        return
    kept = tr("The game keeps a copy, so if you change yours, drop it here again.") if item.contents else ""
    if item.draft:
        notice = _switch_pack_on(ui, place, item.draft.left_behind, kept)
    else:
        notice = (_choose_mansion if item.kind is DropKind.MANSION else _tell_of_names)(ui, place)
        notice.text = paragraphs(notice.text, kept)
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


def _switch_pack_on(ui: HomeServices, file: Path, left_behind: int, kept: str) -> Notice:
    ui.user_content.packs.refresh()
    own = next(one for one in ui.user_content.packs.all if one.file == file)
    switch(ui, own.name, on=True)
    advice = tr("At set-up, “Our own Puzzlers” chooses how much of the deck is yours.")
    if left_behind:
        advice = tr_n(
            "A pack may bring {most} MB of photographs, so {count} was left behind.",
            "A pack may bring {most} MB of photographs, so {count} were left behind.",
            left_behind,
            most=MOST_MEGABYTES_BROUGHT,
        )
    return PackAdded(ui, own, paragraphs(advice, kept))


def _tell_of_names(ui: HomeServices, file: Path) -> Notice:
    text = tr(
        "From the next game on, your host is {host} and the victim {victim}.",
        host=ui.cast.host,
        victim=ui.cast.victim,
    )
    notes = notes_on_names(ui)
    report = Option("report", _see_notes(notes), lambda: ui.screens.push(report_on_names(ui)))
    return Added(ui, file.name, text, report if notes else None)
