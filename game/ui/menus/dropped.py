"""Takes in what is dropped on the window, and says what became of it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.content.dropped import Arrival, Sort, UnwelcomeError, examine, things_in
from game.content.files import legible
from game.i18n.grammar import counted
from game.storage.folders import unused_path
from game.ui.menus import missing_letters
from game.ui.menus import own_mansions as mansions
from game.ui.menus import own_packs as packs
from game.ui.menus.dialogs import Notice
from game.ui.menus.own_files import Note, Report, make, notes_on_names, report_on_names
from game.ui.menus.services import HomeServices
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go

MOST_AT_ONCE = 20
"""Each has a notice of its own to be answered."""


def welcome(ui: HomeServices, dropped: Sequence[Path]) -> None:
    things = list(dict.fromkeys(thing for path in dropped for thing in things_in(path)))
    if len(things) > MOST_AT_ONCE:
        text = (
            f"That was {len(things):,} things, and none has been added. Drop up to {MOST_AT_ONCE} at a time."
        )
        ui.screens.push(Notice(ui, "Too many at once", text))
        return
    for path in things:
        try:
            arrival = examine(path, ui.user_content)
        except UnwelcomeError as error:
            lines = (*error.mistakes, *map(Note, error.notes))
            ui.screens.push(Report(ui, f"“{error.name}” was not added", partial(tuple, lines)))
            continue
        if arrival.clashes:
            ui.screens.push(Clash(ui, arrival))
        else:
            _add(ui, arrival)


class Clash(Notice):
    ui: HomeServices

    def __init__(self, ui: HomeServices, arrival: Arrival) -> None:
        text = (
            f"You already have a different {arrival.sort.value} called “{legible(arrival.place.name)}”. "
            "If you replace it, it is moved to the folder “replaced”. Saved games are not touched."
        )
        super().__init__(ui, "Replace it?", text)
        self._arrival = arrival

    def options(self) -> Sequence[Option]:
        both = [Option("both", "Keep both", self._keep_both)] * (self._arrival.sort is not Sort.NAMES)
        instead = go("replace", "Replace it", partial(self._add, self._arrival))
        return [Option("no", "Go back", self.back), *both, instead]

    def _keep_both(self) -> None:
        self._add(replace(self._arrival, place=unused_path(self._arrival.place)))

    def _add(self, arrival: Arrival) -> None:
        self.back()
        _add(self.ui, arrival)


class Added(Notice):
    """`report` is the way to a pack's bad rows, or to the notes on what was added."""

    def __init__(self, ui: HomeServices, name: str, text: str, report: Option | None = None) -> None:
        super().__init__(ui, f"“{name}” is ready", text)
        self._report = [report] if report else []

    def options(self) -> Sequence[Option]:
        return [*self._report, *super().options()]


def _add(ui: HomeServices, arrival: Arrival) -> None:
    if place := make(ui, partial(arrival.put_in, ui.user_content)):
        tell = {Sort.MANSION: _choose_mansion, Sort.PACK: _switch_pack_on, Sort.NAMES: _tell_of_names}
        notice = tell[arrival.sort](ui, place)
        if arrival.contents:
            notice.text += "\nThe game keeps a copy, so if you change yours, drop it here again."
        ui.look_again()
        ui.screens.push(notice)


def _choose_mansion(ui: HomeServices, folder: Path) -> Notice:
    ui.user_content.mansions.refresh()
    listing = next(one for one in ui.user_content.mansions.all if one.folder == folder)
    ui.change_setup(mansion=listing.address)
    notes = mansions.notes_on(listing)
    label = f"See {counted(len(notes), 'note')}"
    report = Option("report", label, lambda: ui.screens.push(mansions.report_on(ui, listing.address)))
    text = f"{mansions.about(listing)} It is chosen for your next game."
    return Added(ui, listing.title, text, report if notes else None)


def _switch_pack_on(ui: HomeServices, file: Path) -> Notice:
    ui.user_content.packs.refresh()
    pack = next(one for one in ui.user_content.packs.all if one.name == legible(file.name))
    packs.switch(ui, pack.name, on=True)
    text = f"{packs.about(pack)} At set-up, “Our own Puzzlers” chooses how much of the deck is yours."
    notes = missing_letters.in_pack(pack)
    found = counted(len(pack.mistakes), "mistake") if pack.mistakes else counted(len(notes), "note")
    colour = theme.WINE if pack.mistakes else theme.PLUM
    report = Option("report", f"See {found}", lambda: ui.screens.push(packs.report_on(ui, pack.name)), colour)
    return Added(ui, pack.name, text, report if pack.mistakes or notes else None)


def _tell_of_names(ui: HomeServices, file: Path) -> Notice:
    text = f"From the next game on, your host is {ui.cast.host} and the victim {ui.cast.victim}."
    notes = notes_on_names(ui)
    report = Option(
        "report", f"See {counted(len(notes), 'note')}", lambda: ui.screens.push(report_on_names(ui))
    )
    return Added(ui, file.name, text, report if notes else None)
