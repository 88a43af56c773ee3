"""What there is to say of one of the family's packs, which comes in as it is read and searched."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from game.content.packs import OwnPack, PackReading
from game.i18n.grammar import listed
from game.i18n.messages import msg, tr, tr_n
from game.table.names import LEVELS
from game.ui.menus.own_things.files import Note, Report
from game.ui.menus.own_things.missing_letters import LetterSearch
from game.ui.menus.own_things.waiting import percent
from game.ui.menus.services import HomeServices

_SEARCHES = WeakKeyDictionary[PackReading, LetterSearch]()


def go_on_with(own: OwnPack) -> bool:
    """Has it read, and then looks through it for a moment. False once all is known."""
    own.read()
    if own.being_read:
        return True
    if own.reading and own.reading not in _SEARCHES:
        _SEARCHES[own.reading] = LetterSearch(own.reading.pack, Note)
    return bool(own.reading and _SEARCHES[own.reading].go_on())


def mistakes_of(own: OwnPack) -> Sequence[str]:
    return own.reading.pack.mistakes if own.reading else ()


def notes_on(own: OwnPack) -> Sequence[str]:
    """Those that are known so far."""
    if not (reading := own.reading):
        return ()
    pack, search = reading.pack, _SEARCHES.get(reading)
    notes = list(pack.notes)
    if reading.album and pack.mistakes and pack.photographs:
        notes.append(tr("Its photographs are looked for in the folder “{folder}”.", folder=reading.album))
    return [*map(Note, notes), *(search.notes if search else ())]


def about(own: OwnPack) -> str:
    if not (reading := own.reading):
        if own.being_read:
            return tr("It is being read: {percent}", percent=percent(own.share_read))
        return tr("It is switched off, so it has not been read.")
    if not reading.pack.puzzlers:
        return tr("It has a question for you.") if reading.pack.doubts else tr("It cannot be used yet.")
    if len(present := [name for level, name in LEVELS.items() if reading.levels[level]]) == 1:
        return tr_n(
            "{count} Puzzler, at {level} level.",
            "{count} Puzzlers, all at {level} level.",
            reading.levels.total(),
            level=tr(present[0]),
        )
    levels = listed(
        # Translators: how many of a pack's Puzzlers are of one level, as in “3 Child”.
        tr("{count} {level}", count=count, level=tr(name))
        for level, name in LEVELS.items()
        if (count := reading.levels[level])
    )
    return tr_n(
        "{count} Puzzler: {levels}.", "{count} Puzzlers: {levels}.", reading.levels.total(), levels=levels
    )


class PackReport(Report):
    """A pack's mistakes and notes. It is read again if the family has mended it, even if it is off."""

    ui: HomeServices

    def __init__(self, ui: HomeServices, name: str) -> None:
        super().__init__(ui, name, self._known)

    def look_again(self) -> None:
        self.ui.user_content.packs.refresh()
        self.busy = True
        super().look_again()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.busy:
            own = self.ui.user_content.packs.find(self.heading)
            self.busy = bool(own and go_on_with(own))
            super().look_again()

    def _known(self) -> Sequence[str]:
        self.if_empty = msg("It is being read.") if self.busy else Report.if_empty
        own = self.ui.user_content.packs.find(self.heading)
        return (*mistakes_of(own), *notes_on(own)) if own else ()
