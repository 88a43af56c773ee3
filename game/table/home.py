"""All that the game keeps in the user's own folder."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.json_store import JsonStore
from game.storage.profiles import Profiles
from game.storage.save_folder import SaveFolder
from game.storage.seen import SeenPuzzlers
from game.storage.settings import Settings
from game.storage.warner import Warner

if TYPE_CHECKING:
    from game.table.saved import SavedGame


class Home:
    """`warnings` are waiting to be shown. They may be added from any thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: list[str] = []
        self.warn = Warner(self.warnings.append)
        self.logs = folder / "logs"
        self.settings = JsonStore(folder / "settings.json", Settings, self.warn)
        self.seen = JsonStore(folder / "seen-puzzlers.json", SeenPuzzlers, self.warn)
        self.profiles = JsonStore(folder / "profiles.json", Profiles, self.warn)
        self.saves = SaveFolder(folder / "saves", _read_game, self.warn)

    def restore_missing(self) -> None:
        """The folder may have been deleted while the game was open."""
        for store in (self.settings, self.seen, self.profiles):
            store.restore_if_missing()


def _read_game(text: bytes) -> "SavedGame":
    """Listing the saves needs none of the rules, so they are imported only to open one."""
    from game.table.saved import read_saved

    return read_saved(text)
