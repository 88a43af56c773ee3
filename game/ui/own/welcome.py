"""Takes in what is dropped on the window, and says what became of it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.cupboard.arrivals import Arrival, Sort, UnwelcomeError, examine, things_in
from game.cupboard.files import legible
from game.storage.folders import unused_path
from game.ui.app import App
from game.ui.draw import theme
from game.ui.english import counted
from game.ui.own import mansions, missing_letters, packs
from game.ui.own.folder import make
from game.ui.own.report import Note, Report, notes_on_names, report_on_names
from game.ui.screens.dialogs import Notice
from game.ui.widgets.buttons import Option, go

MOST_AT_ONCE = 20
"""Each has a notice of its own to be answered."""


def welcome(app: App, dropped: Sequence[Path]) -> None:
    things = list(dict.fromkeys(thing for path in dropped for thing in things_in(path)))
    if len(things) > MOST_AT_ONCE:
        text = (
            f"That was {len(things):,} things, and none has been added. Drop up to {MOST_AT_ONCE} at a time."
        )
        app.push(Notice(app, "Too many at once", text))
        return
    for path in things:
        try:
            arrival = examine(path, app.cupboard)
        except UnwelcomeError as error:
            lines = (*error.mistakes, *map(Note, error.notes))
            app.push(Report(app, f"“{error.name}” was not added", partial(tuple, lines)))
            continue
        if arrival.clashes:
            app.push(Clash(app, arrival))
        else:
            _add(app, arrival)


class Clash(Notice):
    def __init__(self, app: App, arrival: Arrival) -> None:
        text = (
            f"You already have a different {arrival.sort.value} called “{legible(arrival.place.name)}”. "
            "If you replace it, it is moved to the folder “replaced”. Saved games are not touched."
        )
        super().__init__(app, "Replace it?", text)
        self._arrival = arrival

    def options(self) -> Sequence[Option]:
        both = [Option("both", "Keep both", self._keep_both)] * (self._arrival.sort is not Sort.NAMES)
        instead = go("replace", "Replace it", partial(self._add, self._arrival))
        return [Option("no", "Go back", self.back), *both, instead]

    def _keep_both(self) -> None:
        self._add(replace(self._arrival, place=unused_path(self._arrival.place)))

    def _add(self, arrival: Arrival) -> None:
        self.back()
        _add(self.app, arrival)


class Added(Notice):
    """`report` is the way to a pack's bad rows, or to the notes on what was added."""

    def __init__(self, app: App, name: str, text: str, report: Option | None = None) -> None:
        super().__init__(app, f"“{name}” is ready", text)
        self._report = [report] if report else []

    def options(self) -> Sequence[Option]:
        return [*self._report, *super().options()]


def _add(app: App, arrival: Arrival) -> None:
    if place := make(app, partial(arrival.put_in, app.cupboard)):
        tell = {Sort.MANSION: _choose_mansion, Sort.PACK: _switch_pack_on, Sort.NAMES: _tell_of_names}
        notice = tell[arrival.sort](app, place)
        if arrival.contents:
            notice.text += "\nThe game keeps a copy, so if you change yours, drop it here again."
        app.look_again()
        app.push(notice)


def _choose_mansion(app: App, folder: Path) -> Notice:
    app.cupboard.mansions.refresh()
    listing = next(one for one in app.cupboard.mansions.all if one.folder == folder)
    app.change_table(mansion=listing.address)
    notes = mansions.notes_on(listing)
    label = f"See {counted(len(notes), 'note')}"
    report = Option("report", label, lambda: app.push(mansions.report_on(app, listing.address)))
    text = f"{mansions.about(listing)} It is chosen for your next game."
    return Added(app, listing.title, text, report if notes else None)


def _switch_pack_on(app: App, file: Path) -> Notice:
    app.cupboard.packs.refresh()
    pack = next(one for one in app.cupboard.packs.all if one.name == legible(file.name))
    packs.switch(app, pack.name, on=True)
    text = f"{packs.about(pack)} At set-up, “Our own Puzzlers” chooses how much of the deck is yours."
    notes = missing_letters.in_pack(pack)
    found = counted(len(pack.mistakes), "mistake") if pack.mistakes else counted(len(notes), "note")
    colour = theme.WINE if pack.mistakes else theme.PLUM
    report = Option("report", f"See {found}", lambda: app.push(packs.report_on(app, pack.name)), colour)
    return Added(app, pack.name, text, report if pack.mistakes or notes else None)


def _tell_of_names(app: App, file: Path) -> Notice:
    text = f"From the next game on, your host is {app.cast.host} and the victim {app.cast.victim}."
    notes = notes_on_names(app)
    report = Option("report", f"See {counted(len(notes), 'note')}", lambda: app.push(report_on_names(app)))
    return Added(app, file.name, text, report if notes else None)
