"""All that the game keeps in the user's own folder, and the content that it plays with."""

from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.user import UserContent
from game.storage.cast import Cast, bundled_cast
from game.storage.chronicles import Chronicles
from game.storage.endings import EndingsTold
from game.storage.json_store import JsonStore
from game.storage.profiles import LastTable, Profiles, SeenPuzzlers
from game.storage.save_folder import SaveFolder
from game.storage.settings import SETTINGS_FILE, Settings
from game.storage.warner import Warner

if TYPE_CHECKING:
    from game.content.bundled import BundledContent
    from game.storage.guest_book import GuestBook
    from game.table.parlour_memory import ParlourMemory
    from game.table.saved import SavedGame


class Home:
    """`warnings` are waiting to be shown. They may be added from any thread.

    The title needs no rules, mansion or Puzzlers, so they are imported when they are first wanted.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: list[str] = []
        self.warn = Warner(self.warnings.append)
        self.logs = folder / "logs"
        self.settings = JsonStore(folder / SETTINGS_FILE, Settings, self.warn)
        self.seen = JsonStore(folder / "seen-puzzlers.json", SeenPuzzlers, self.warn)
        self.profiles = JsonStore(folder / "profiles.json", Profiles, self.warn)
        self.endings = JsonStore(folder / "endings.json", EndingsTold, self.warn)
        self.chronicles = Chronicles(folder, self.warn)
        self.saves = SaveFolder(folder / "saves", _read_game, self.warn)
        self.user_content = UserContent(folder, self.warn, lambda: self.bundled.mansion, cache(bundled_cast))

    @cached_property
    def bundled(self) -> "BundledContent":
        from game.content.bundled import BundledContent

        return BundledContent()

    @cached_property
    def parlour(self) -> "JsonStore[ParlourMemory]":
        from game.table.parlour_memory import ParlourMemory

        return JsonStore(self.folder / "parlour.json", ParlourMemory, self.warn)

    @cached_property
    def guest_book(self) -> "GuestBook":
        from game.storage.guest_book import GuestBook

        return GuestBook(self.folder / "guest-book", self.warn)

    @property
    def cast(self) -> Cast:
        return self.user_content.names.cast

    @property
    def last_setup(self) -> LastTable:
        return self.profiles.value.table

    def forget(self, name: str) -> None:
        """Deletes all that is kept about a player. Whatever stores a name has a line here.

        The profile goes after the rest, so that after a kill they are still there to be deleted.
        """
        from game.storage.leftovers import scrub_leftovers

        self.guest_book.forget(name)
        self.settings.change(lambda settings: settings.without(name))
        self.chronicles.forget(name)
        self.parlour.change(lambda memory: memory.without(name))
        self.profiles.change(lambda profiles: profiles.without(name))
        # Any of those may have set a damaged file aside just now.
        for folder in (self.folder, self.guest_book.folder):
            scrub_leftovers(folder, name, self.warn)

    def restore_missing(self) -> None:
        """The folder may have been deleted while the game was open."""
        for store in (self.settings, self.seen, self.profiles, self.endings, self.chronicles):
            store.restore_if_missing()
        self.guest_book.restore_if_missing()
        if "parlour" in vars(self):
            self.parlour.restore_if_missing()


def _read_game(text: bytes) -> "SavedGame":
    from game.table.saved import read_saved

    return read_saved(text)
