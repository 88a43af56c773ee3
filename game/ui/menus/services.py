"""What the menus are given besides `Services`: the family's files, and the ways out of a game."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace

from game.content.user import UserContent
from game.paths import ASSETS
from game.storage.autosaver import Autosaver
from game.storage.cast import Cast, CastError, load_cast
from game.storage.profiles import LastTable
from game.table.home import Home
from game.ui.menus.dialogs import Confirmation
from game.ui.screen import Services
from game.ui.system.file_manager import show_folder
from game.ui.system.window import WindowMemory

if TYPE_CHECKING:
    from game.content.bundled import BundledContent
    from game.table.saved import SavedGame
    from game.ui.board.pictures import HousePictures


class HomeServices(Services):
    def __init__(self, window: pygame.Window, home: Home) -> None:
        super().__init__(window, home.settings)
        self.home = home
        usual_cast = cache(partial(load_cast, ASSETS / "names.toml"))
        self.user_content = UserContent(home.folder, home.warn, lambda: self.bundled.mansion, usual_cast)
        self.new_seed: Callable[[], int] = lambda: secrets.randbits(63)
        self.show_folder: Callable[[Path], None] = show_folder
        self.window_memory = WindowMemory(window, home.settings)
        self.house: HousePictures | None = None
        """The house of the game in progress, or of the one that is being set up."""
        self.autosaver: Autosaver[SavedGame] | None = None
        """Where the game in progress saves itself."""
        self.on_leaving: Callable[[], None] | None = None
        """Makes final an ending that can be taken back until then."""

    @cached_property
    def bundled(self) -> "BundledContent":
        from game.content.bundled import BundledContent

        return BundledContent()

    @property
    def cast(self) -> Cast:
        return self.user_content.names.cast

    @property
    def last_setup(self) -> LastTable:
        return self.home.profiles.value.table

    def change_setup(self, **changes: object) -> None:
        self.home.profiles.change(
            lambda profiles: replace(profiles, table=replace(profiles.table, **changes))
        )

    def look_again(self) -> None:
        """At the family's own files, which they may have been editing."""
        with suppress(CastError):  # The game's own file is reported by whatever needs it.
            self.user_content.names.refresh()
        for screen in self.screens:
            screen.look_again()

    def put_game_away(self) -> None:
        conclude, self.on_leaving = self.on_leaving, None
        if conclude:
            conclude()
        if self.autosaver:
            self.autosaver.close()
        self.autosaver = None
        self.home.seen.wait()

    def leave_game(self) -> None:
        self.put_game_away()
        self.aside.hush()
        while len(self.screens) > 1:
            self.screens.close_top()

    def quit(self) -> None:
        self.window_memory.keep()
        self.put_game_away()
        self.home.restore_missing()
        self.screens.clear()

    def unless_unsaved(self, heading: str, yes: str, then: Callable[[], None]) -> None:
        """Leaving a game that is safely saved needs no second thought."""
        if self.autosaver is None or self.on_leaving or self.autosaver.wait():
            then()
        else:
            text = "This game could not be saved, and will be lost."
            self.screens.push(Confirmation(self, heading, text, yes, then))
